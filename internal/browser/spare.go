package browser

import (
	"context"
	"time"

	"github.com/rote-dev/rote/internal/browser/record"
)

// Spare is a session that opens in the background. A new context needs a new process, and
// there is time to start one while another scenario waits for its page.
type Spare struct {
	browser *Browser
	in      Surroundings
	timeout time.Duration
	// opened is closed once session is set, or stays nil for good.
	opened  chan struct{}
	session *Session
}

// NewSpare starts to open a session. One that is never taken ends with the browser.
func (b *Browser) NewSpare(in Surroundings, timeout time.Duration) *Spare {
	spare := &Spare{browser: b, in: in, timeout: timeout, opened: make(chan struct{})}
	go func() {
		defer close(spare.opened)
		// A window would come up in front of the one that is watched, and a server is chosen by its load at the time.
		// In an installed Firefox it would cost a whole browser.
		if !b.options.Headed && b.isLocal() && !b.installedFirefox {
			spare.session, _ = b.newSession(b.life, in, timeout) // Take meets the error again
		}
	}()
	return spare
}

// Take returns the session, or a new one if that has died while it waited. Call it once.
func (sp *Spare) Take(ctx context.Context, recording record.Options) (*Session, error) {
	select {
	case <-sp.opened:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if s := sp.session; s != nil {
		if _, err := s.Title(ctx); err == nil && s.link.isAlive() {
			s.startRecording(ctx, recording)
			return s, nil
		}
		s.Close("", false)
	}
	return sp.browser.NewSessionIn(ctx, sp.in, sp.timeout, recording)
}
