package browser

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/ambient"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/secret"
)

// grace is how long past its own limit a call may take before the page counts as hung.
const grace = 10 * time.Second

// shortestAction keeps a short timeout from failing input on a busy machine. rote has found the element usable by then.
const shortestAction = 4 * time.Second

// Session is one scenario's browser context, with its tabs. Its methods are for
// one goroutine at a time.
type Session struct {
	context   playwright.BrowserContext
	recording *record.Recording
	timeout   time.Duration
	browser   *Browser
	link      *link
	// release gives up its place on the browser.
	release func()
	// borrowed says that the context is a person's own, which stays open.
	borrowed bool
	// unrecorded says that a call of the recording has never returned, so it gets no other.
	unrecorded bool
	in         Surroundings
	zone       *time.Location
	scripts    *scriptHost
	devtools   *devtools
	inert      inertPage
	// mark is set when the browser's hops add the headers, and tabMark when they confine its tabs.
	mark, tabMark string
	// seeded lists the origins whose sessionStorage a login has filled.
	seeded  []string
	secrets *secret.Set
	// filming says that a video is made, and exposed that its latest frames may show a secret.
	filming, exposed bool

	// Playwright's listeners write what follows. They only ever take the lock and
	// store: a protocol call from one would deadlock.
	mu        sync.Mutex
	changed   chan struct{} // closed and replaced on each event
	tabs      tabs
	frames    frames
	dialogs   dialogs
	traffic   traffic
	effects   effects
	flood     flood
	pdfs      pdfs
	needs     needs
	clipboard clipboard
	witness   *Witness

	disclosures disclosures
	trial       trial
	// interceptors is replaced, never changed. routed says that requests are put to it.
	interceptors []*Interceptor
	routed       bool
}

// NewSession opens a context with one blank tab. timeout bounds each action.
func (b *Browser) NewSession(ctx context.Context, timeout time.Duration, recording record.Options) (*Session, error) {
	return b.NewSessionIn(ctx, Surroundings{}, timeout, recording)
}

// NewSessionIn is NewSession in other surroundings than the browser's own.
func (b *Browser) NewSessionIn(ctx context.Context, in Surroundings, timeout time.Duration, recording record.Options) (*Session, error) {
	// Each browser may have died since its last session.
	for left := b.Servers(); ; left-- {
		s, err := b.newSession(ctx, in, timeout)
		if err == nil {
			s.startRecording(ctx, recording)
		}
		if left == 0 || !isDeath(err) {
			return s, err
		}
	}
}

func (b *Browser) newSession(ctx context.Context, in Surroundings, timeout time.Duration) (*Session, error) {
	options, err := b.contextIn(in)
	if err != nil {
		return nil, err
	}
	l, release, err := b.take(ctx)
	if err != nil {
		return nil, err
	}
	s := &Session{browser: b, in: in, link: l, release: release, recording: &record.Recording{}, timeout: timeout, changed: make(chan struct{})}
	s.dialogs.opened, s.flood.over = make(chan struct{}), make(chan struct{})
	err = s.do(ctx, 3*grace, func() (err error) {
		if s.context = l.ownContext(in); s.context != nil {
			s.borrowed = true
		} else if s.context, err = l.Browser.NewContext(options); err != nil {
			return err
		}
		s.context.SetDefaultTimeout(milliseconds(max(timeout, shortestAction)))
		s.listenToTabs()
		s.listenToFrames()
		s.listenToDialogs()
		s.listenToTraffic()
		s.listenForSecrets()
		if err := s.listenForDeeds(); err != nil {
			return err
		}
		if s.borrowed {
			return s.borrowTab()
		}
		if err := s.context.AddInitScript(playwright.Script{Content: new(in.script() + quotaScript + ambient.Script(in.Permissions) + l.inputScript())}); err != nil {
			return err
		}
		if err := s.surround(ctx, in); err != nil {
			return err
		}
		if err := s.joinTrial(ctx); err != nil {
			return err
		}
		first, err := s.context.NewPage()
		if err == nil {
			err = s.slowDown(first)
			s.show(first)
			s.openDevtools(first, options.IsMobile != nil && *options.IsMobile)
		}
		return err
	})
	if err != nil {
		if release(); ctx.Err() == nil && isDeath(err) {
			l.abandon()
		}
		return nil, err
	}
	return s, nil
}

func (s *Session) startRecording(ctx context.Context, options record.Options) {
	s.secrets = options.Secrets
	if options.NeedsFrames() {
		_ = s.draw(ctx) // the next call will show what is wrong
	}
	// A trace that was asked for has the page at each look, not only at each input.
	if options.Trace == record.On {
		s.devtools = nil
	}
	started := make(chan *record.Recording, 1)
	if s.record(2*grace, func() { started <- record.Start(s.context, options) }); len(started) > 0 {
		s.recording = <-started
		s.filming = s.recording.Films()
		s.show(s.tab())
	}
}

// SetTimeout changes how long each action may take.
func (s *Session) SetTimeout(timeout time.Duration) {
	if timeout != s.timeout {
		s.timeout = timeout
		_ = within(s, grace, func() error { // the next call will show what is wrong
			s.context.SetDefaultTimeout(milliseconds(max(timeout, shortestAction)))
			return nil
		})
	}
}

// Step groups what follows under a title in the trace.
func (s *Session) Step(title string) { s.record(2*grace, func() { s.recording.Step(title) }) }

// Close keeps what is due of the trace and the video in dir, and ends the context.
func (s *Session) Close(dir string, failed bool) record.Result {
	s.stopScriptHost()
	s.closeInert()
	defer s.release()
	if s.borrowed {
		return record.Result{}
	}
	if dir != "" {
		s.endVideo()
	}
	finished := make(chan record.Result, 1)
	s.record(longestSaving, func() { finished <- s.recording.Finish(dir, failed) })
	// A context that will not close goes with its browser: at once, if its flood is holding that up.
	if err := within(s, grace, func() error { return s.context.Close() }); errors.Is(err, ErrHung) && s.isFlooded() {
		s.link.Close()
	}
	select {
	case result := <-finished:
		return result
	default:
	}
	if dir == "" {
		return record.Result{}
	}
	return record.Result{Notes: []string{"no trace or video: the browser does not answer"}}
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// update runs a listener's change, and wakes whoever waits for one.
func (s *Session) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	close(s.changed)
	s.changed = make(chan struct{})
}

func locked[T any](s *Session, read func() T) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return read()
}

// AwaitEvent returns at the next browser event, and at the latest after limit.
func (s *Session) AwaitEvent(ctx context.Context, limit time.Duration) {
	select {
	case <-locked(s, func() chan struct{} { return s.changed }):
	case <-time.After(limit):
	case <-ctx.Done():
	}
}

// call makes a Playwright call, which takes no context and does not return while
// a native dialog is open. It stops waiting for one in either case.
func call[T any](ctx context.Context, s *Session, limit time.Duration, fn func() (T, error)) (T, error) {
	var none T
	if err := ctx.Err(); err != nil {
		return none, err
	}
	if s.isFlooded() {
		return none, errFlooded
	}
	if dialog, open := s.OpenDialog(); open {
		return none, &DialogOpenError{dialog}
	}
	type result struct {
		value T
		err   error
	}
	opened := locked(s, func() chan struct{} { return s.dialogs.opened })
	done := make(chan result, 1)
	go func() {
		value, err := fn()
		done <- result{value, err}
	}()
	timer := time.NewTimer(limit + grace)
	defer timer.Stop()
	select {
	case r := <-done:
		return r.value, typed(r.err)
	case <-opened:
		dialog, _ := s.OpenDialog()
		return none, &DialogOpenError{dialog}
	case <-s.flood.over:
		return none, errFlooded
	case <-s.link.ended:
		return none, ErrClosed
	case <-timer.C:
		return none, ErrHung
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

func (s *Session) do(ctx context.Context, limit time.Duration, fn func() error) error {
	_, err := call(ctx, s, limit, func() (any, error) { return nil, fn() })
	return err
}

// act is do for input. Input that opens a dialog, or closes its own tab, has done its part.
func (s *Session) act(ctx context.Context, limit time.Duration, fn func() error) error {
	if dialog, open := s.OpenDialog(); open {
		return &DialogOpenError{dialog}
	}
	s.resetFlood()
	tab := s.tab()
	err := s.do(ctx, limit, fn)
	if _, opened := errors.AsType[*DialogOpenError](err); opened || errors.Is(err, ErrClosed) && s.tab() != tab && !s.IsLost() {
		return nil
	}
	return err
}
