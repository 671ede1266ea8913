// Package inbox holds the mail that an app sends during a run. It catches that over SMTP, or reads it from Mailpit.
package inbox

import (
	"context"
	"net/url"
	"slices"
	"sync"
	"time"
)

// Options says where mail comes in, and how it is treated. Exactly one of Listen and Mailpit is set.
type Options struct {
	// Listen is a host and a port.
	Listen   string
	StartTLS bool
	Mailpit  *url.URL
	// Exclusive says that no other shard's mail goes to that Mailpit.
	Exclusive bool
	// Wait is how long mail may take to come. Zero stands for a step's timeout.
	Wait time.Duration
	// LinkOrigins are where links may lead besides the app.
	LinkOrigins []string
}

// Place names where the mail is, with no password.
func (o Options) Place() string {
	if o.Mailpit != nil {
		return o.Mailpit.Redacted()
	}
	return o.Listen
}

// Inbox is the mail of one place, in the order in which it came. It is safe for concurrent use.
type Inbox struct {
	// look brings in what has come, where that takes asking.
	look func(context.Context) error
	stop func()
	// users is guarded by open.
	users int

	mu   sync.Mutex
	mail []*Mail
	// dropped counts the mail that is no longer kept, and size the bytes of the rest.
	dropped, size int
}

// mostKept bounds the bytes of mail in memory.
const mostKept = 10 * LargestMail

// open holds this process's inboxes by place, since a dashboard has several runs at once and a port has one listener.
var open = struct {
	sync.Mutex
	inboxes map[string]*Inbox
}{inboxes: map[string]*Inbox{}}

// Open starts to catch or to read mail, until release is called.
func Open(ctx context.Context, o Options) (in *Inbox, release func(), err error) {
	open.Lock()
	defer open.Unlock()
	if in = open.inboxes[o.Place()]; in == nil {
		in = &Inbox{look: func(context.Context) error { return nil }, stop: func() {}}
		if o.Mailpit != nil {
			err = in.readMailpit(ctx, o.Mailpit)
		} else {
			err = in.catch(o.Listen, o.StartTLS)
		}
		if err != nil {
			return nil, nil, err
		}
		open.inboxes[o.Place()] = in
	}
	in.users++
	return in, sync.OnceFunc(func() {
		open.Lock()
		defer open.Unlock()
		if in.users--; in.users == 0 {
			in.stop()
			delete(open.inboxes, o.Place())
		}
	}), nil
}

func (in *Inbox) add(m *Mail) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.mail, in.size = append(in.mail, m), in.size+m.size
	for in.size > mostKept {
		in.size -= in.mail[0].size
		in.mail, in.dropped = slices.Delete(in.mail, 0, 1), in.dropped+1
	}
}

// SetupError says why there is no inbox, and what to do.
type SetupError struct{ Cause, Remedy string }

func (e *SetupError) Error() string { return e.Cause }
