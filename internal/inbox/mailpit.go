package inbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"
)

const (
	mailpitPage    = 50
	mailpitTimeout = 10 * time.Second
)

// mailpit reads a server's mail, and changes nothing there. It goes by the server's clock alone.
type mailpit struct {
	address *url.URL

	mu   sync.Mutex
	seen map[string]bool
	// floor is the time of the newest mail that was there at the start.
	floor time.Time
}

type summary struct {
	ID      string
	Created time.Time
	// Bcc has the recipients that no header names, too.
	To, Cc, Bcc []struct{ Address string }
}

func (in *Inbox) readMailpit(ctx context.Context, address *url.URL) error {
	server := &mailpit{address: address, seen: map[string]bool{}}
	before, err := server.list(ctx, 0)
	if err != nil {
		return &SetupError{err.Error(), `start Mailpit, and give "inbox" the address of its web page, such as http://localhost:8025`}
	}
	for _, one := range before {
		server.seen[one.ID], server.floor = true, before[0].Created
	}
	in.look = func(ctx context.Context) error { return server.bringInto(ctx, in) }
	return nil
}

func (m *mailpit) bringInto(ctx context.Context, in *Inbox) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	isOld := func(one summary) bool { return m.seen[one.ID] || one.Created.Before(m.floor) }
	var latest []summary
	for more := true; more; {
		page, err := m.list(ctx, len(latest))
		if err != nil {
			return err
		}
		latest, more = append(latest, page...), len(page) == mailpitPage && !isOld(page[len(page)-1])
	}
	for _, one := range slices.Backward(latest) {
		if isOld(one) {
			continue
		}
		var recipients []string
		for _, to := range slices.Concat(one.To, one.Cc, one.Bcc) {
			recipients = append(recipients, to.Address)
		}
		m.seen[one.ID] = true
		in.add(newMail(recipients, 0, func(ctx context.Context) ([]byte, error) {
			return m.get(ctx, "", "message", url.PathEscape(one.ID), "raw")
		}))
	}
	return nil
}

// list gives a page of mail, newest first.
func (m *mailpit) list(ctx context.Context, start int) ([]summary, error) {
	body, err := m.get(ctx, fmt.Sprintf("start=%d&limit=%d", start, mailpitPage), "messages")
	if err != nil {
		return nil, err
	}
	var answer struct{ Messages *[]summary }
	if json.Unmarshal(body, &answer) != nil || answer.Messages == nil {
		return nil, fmt.Errorf("what answers at %s is not Mailpit", m.address.Redacted())
	}
	return *answer.Messages, nil
}

func (m *mailpit) get(ctx context.Context, query string, path ...string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, mailpitTimeout)
	defer cancel()
	address := m.address.JoinPath("api", "v1").JoinPath(path...)
	address.RawQuery = query
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil) // the address has been parsed
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, fmt.Errorf("there is no answer from Mailpit at %s: %w", m.address.Redacted(), errors.Unwrap(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the answer from Mailpit at %s is %s", m.address.Redacted(), response.Status)
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, LargestMail+1))
	if len(body) > LargestMail {
		return nil, errTooLarge
	}
	return body, err
}
