package browser

import (
	"context"
	"fmt"
	"sync"

	"github.com/mxschmitt/playwright-go"
)

// devtools is a session's own line to its first tab, in a Chromium on this machine.
// A call on it passes less of Playwright, and a trace takes no snapshots of the page for it.
type devtools struct {
	tab playwright.Page
	cdp playwright.CDPSession
	// crashed is closed when the tab crashes, after which the line gives no answer.
	crashed chan struct{}
	// undrawn says that the browser paints one pixel of the tab.
	undrawn bool
}

// openDevtools leaves the line unset if it cannot be had. Playwright then carries the calls.
func (s *Session) openDevtools(tab playwright.Page, isMobile bool) {
	if !s.browser.isChromium() || !s.browser.isLocal() {
		return
	}
	cdp, err := s.context.NewCDPSession(tab)
	if err != nil {
		return
	}
	d := &devtools{tab: tab, cdp: cdp, crashed: make(chan struct{})}
	crash := sync.OnceFunc(func() { close(d.crashed) })
	tab.OnCrash(func(playwright.Page) { crash() })
	// Verdicts come from the layout, which keeps its size, so painting is wasted until someone looks.
	// A phone's page is scaled to what is painted.
	d.undrawn = !s.browser.options.Headed && !isMobile && d.paint(playwright.Size{Width: 1, Height: 1}) == nil
	s.devtools = d
}

func (d *devtools) send(method string, params map[string]any) (any, error) {
	type answer struct {
		value any
		err   error
	}
	answered := make(chan answer, 1)
	go func() {
		value, err := d.cdp.Send(method, params)
		answered <- answer{value, err}
	}()
	select {
	case a := <-answered:
		return a.value, a.err
	case <-d.crashed:
		return nil, ErrClosed
	}
}

func (d *devtools) paint(size playwright.Size) error {
	_, err := d.send("Emulation.setVisibleSize", map[string]any{"width": size.Width, "height": size.Height})
	return err
}

// draw has the whole tab painted from now on. Pictures need that, and so does the mouse
// once there are frames, since the browser finds the one under it in what it has painted.
func (s *Session) draw(ctx context.Context) error {
	d := s.devtools
	if d == nil || !d.undrawn || d.tab.IsClosed() {
		return nil
	}
	err := s.do(ctx, s.timeout, func() error { return d.paint(*d.tab.ViewportSize()) })
	d.undrawn = err != nil
	return err
}

// evaluator returns what gives the value of an expression in a frame. The value is a text, or nil.
func (s *Session) evaluator(frame playwright.Frame) func(expression string) (any, error) {
	d := s.devtools
	if d == nil || frame != d.tab.MainFrame() {
		return func(expression string) (any, error) { return frame.Evaluate(expression) }
	}
	return func(expression string) (any, error) {
		// Playwright's calls count as a user's gesture too.
		reply, err := d.send("Runtime.evaluate", map[string]any{"expression": expression, "awaitPromise": true, "userGesture": true})
		if thrown := fieldOf(reply, "exceptionDetails"); thrown != nil {
			return nil, fmt.Errorf("%v", fieldOf(thrown, "exception", "description"))
		}
		return fieldOf(reply, "result", "value"), err
	}
}

func fieldOf(value any, path ...string) any {
	for _, name := range path {
		fields, _ := value.(map[string]any)
		value = fields[name]
	}
	return value
}
