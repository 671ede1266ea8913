package wire

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rote-dev/rote/internal/model"
)

// pauses is a server that waits the first before its headers, and each other before a byte.
type pauses []time.Duration

func (p pauses) RoundTrip(request *http.Request) (*http.Response, error) {
	if err := pause(request.Context(), p[0]); err != nil {
		return nil, err
	}
	body, out := io.Pipe()
	go func() {
		defer out.Close()
		for _, length := range p[1:] {
			if err := pause(request.Context(), length); err != nil {
				out.CloseWithError(err)
				return
			}
			_, _ = out.Write([]byte("."))
		}
	}()
	return &http.Response{Body: body}, nil
}

func pause(ctx context.Context, length time.Duration) error {
	select {
	case <-time.After(length):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func TestOnlyASilenceEndsACall(t *testing.T) {
	const limit, short, long = time.Minute, 50 * time.Second, time.Hour
	const cause = "models.example sent nothing for 1m0s"
	for name, c := range map[string]struct {
		limit  time.Duration
		server pauses
		want   model.Error
	}{
		"slow":               {limit, pauses{short, short, short, short}, model.Error{}},
		"no limit":           {0, pauses{long, long}, model.Error{}},
		"before the headers": {limit, pauses{long}, model.Error{Kind: model.Unavailable, Cause: cause}},
		"in mid-stream":      {limit, pauses{short, short, long}, model.Error{Kind: model.Cut, Cause: cause}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				endpoint := Endpoint{URL: &url.URL{Host: "models.example"}, LongestSilence: c.limit}
				response, err := endpoint.watched(c.server, new(http.Request))
				if err == nil {
					defer response.Body.Close()
					_, err = io.ReadAll(response.Body)
				}
				got := &model.Error{}
				if err != nil && !errors.As(err, &got) || *got != c.want {
					t.Errorf("got %#v, want %#v", err, c.want)
				}
			})
		})
	}
}
