package browser

import (
	_ "embed" // for quota.js
	"errors"
)

// quotaScript comes after the in-page script, which keeps the console's own methods for itself.
//
//go:embed quota.js
var quotaScript string

// A worker, or a page that keeps reloading, gets past the quota. It would fill the driver's memory
// and starve every other scenario of it, and only closing the page stops that.
const (
	mostLogged      = 10_000
	mostLoggedBytes = 50 << 20
)

var errFlooded = errors.New("the page logged over 10,000 messages or 50 MB after one action, so rote closed it")

// flood counts console messages and uncaught errors since the last input.
type flood struct {
	messages, bytes int
	// over is closed once they are too many.
	over chan struct{}
}

func (s *Session) noteLogged(text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f := &s.flood
	f.messages, f.bytes = f.messages+1, f.bytes+len(text)
	if (f.messages > mostLogged || f.bytes > mostLoggedBytes) && !s.isFlooded() {
		close(f.over)
		go func() { _ = s.context.Close() }() // Close will try again
	}
}

func (s *Session) resetFlood() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.flood.messages, s.flood.bytes = 0, 0
}

func (s *Session) isFlooded() bool {
	select {
	case <-s.flood.over:
		return true
	default:
		return false
	}
}
