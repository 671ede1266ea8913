package browser

import (
	"time"
)

// longestSaving is how long a trace and a video may take to save.
const longestSaving = 2 * time.Minute

// Server names where the session's browser is, with no token. It is empty for this machine.
func (s *Session) Server() string { return s.link.Server }

// IsLost reports whether the browser itself, its driver or its server is gone or silent. It is
// false for a page that has crashed or hangs, since the question that it asks needs no page.
func (s *Session) IsLost() bool {
	if s.link.isAlive() && !s.isFlooded() && isDeath(within(s, 2*grace, s.ping)) {
		s.link.abandon()
	}
	return !s.link.isAlive()
}

// ping does not use the session's own context, which a script may have closed.
func (s *Session) ping() error {
	context, err := s.link.Browser.NewContext()
	if err != nil {
		return err
	}
	return context.Close()
}

// within makes a call that has no timeout of its own, and that a dialog does not hold up.
func within(s *Session, limit time.Duration, fn func() error) error {
	done := make(chan error, 1)
	go func() { done <- fn() }()
	select {
	case err := <-done:
		return typed(err)
	case <-s.link.ended:
		return ErrClosed
	case <-time.After(limit):
		return ErrHung
	}
}

// record makes a call of the recording, and gives that up for good if the call does not return.
func (s *Session) record(limit time.Duration, fn func()) {
	if s.unrecorded || s.isFlooded() {
		return
	}
	if !s.link.isAlive() {
		limit = time.Second
	}
	err := within(s, limit, func() error {
		fn()
		return nil
	})
	s.unrecorded = err != nil
}
