package browser

import (
	"cmp"
	"context"
	"errors"
	"html"
	"net/http"
	"strings"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/ambient"
	"github.com/rote-dev/rote/internal/page"
)

// shortestNavigationTimeout lets a server that has just started load its first page.
const shortestNavigationTimeout = 30 * time.Second

// timePerKey allows for typing a long text on a slow machine.
const timePerKey = 100 * time.Millisecond

func (s *Session) navigationTimeout() time.Duration { return max(s.timeout, shortestNavigationTimeout) }

// Direction is a move in a tab's history.
type Direction int

// The directions.
const (
	Back Direction = iota
	Forward
	Reload
)

// GoTo opens an address, and returns the status of the answer, or 0 when there was none.
func (s *Session) GoTo(ctx context.Context, url string) (int, error) {
	s.resetFlood()
	url, err := s.withoutLogin(ctx, url)
	if err != nil {
		return 0, err
	}
	response, err := call(ctx, s, s.navigationTimeout(), func() (playwright.Response, error) {
		return s.tab().Goto(url, playwright.PageGotoOptions{WaitUntil: playwright.WaitUntilStateCommit, Timeout: new(milliseconds(s.navigationTimeout()))})
	})
	if _, opened := errors.AsType[*DialogOpenError](err); opened || err != nil && strings.Contains(err.Error(), "Download is starting") {
		return 0, nil
	}
	if err != nil {
		// Playwright may tell of the failed request only after this.
		if setting := ambient.SettingFor(err.Error(), url); setting != "" {
			s.update(func() { s.noteOutcome(setting, url, true) })
		}
	}
	if err != nil || response == nil {
		return 0, err
	}
	return response.Status(), s.failedHandshake(ctx, response)
}

// failedHandshake sees through the page that Playwright serves in the app's place when it has a client certificate and cannot connect.
func (s *Session) failedHandshake(ctx context.Context, response playwright.Response) error {
	if len(s.in.Certificates) == 0 || response.Status() != http.StatusServiceUnavailable {
		return nil
	}
	body, _ := call(ctx, s, s.timeout, response.Text) // with no body, the status speaks for itself
	cause, failed := strings.CutPrefix(body, ambient.HandshakeFailure)
	if !failed {
		return nil
	}
	cause = html.UnescapeString(cause)
	s.update(func() { s.noteOutcome(ambient.SettingFor(cause, response.URL()), response.URL(), true) })
	return errors.New(cause)
}

// ErrNoHistory says that there is no page to go back or forward to.
var ErrNoHistory = errors.New("the tab has no such page in its history")

// Move goes back, goes forward or reloads.
func (s *Session) Move(ctx context.Context, direction Direction) error {
	until, limit := playwright.WaitUntilStateCommit, new(milliseconds(s.navigationTimeout()))
	return s.act(ctx, s.navigationTimeout(), func() (err error) {
		if direction == Reload {
			_, err = s.tab().Reload(playwright.PageReloadOptions{WaitUntil: until, Timeout: limit})
			return err
		}
		// A move inside one document has no response, and may keep its address. Only the page knows of those.
		staysInPage, _ := s.tab().Evaluate("(back) => globalThis.navigation?.[back ? 'canGoBack' : 'canGoForward']", direction == Back)
		before := s.URL()
		var response playwright.Response
		if direction == Back {
			response, err = s.tab().GoBack(playwright.PageGoBackOptions{WaitUntil: until, Timeout: limit})
		} else {
			response, err = s.tab().GoForward(playwright.PageGoForwardOptions{WaitUntil: until, Timeout: limit})
		}
		if err == nil && response == nil && staysInPage == false && s.URL() == before {
			return ErrNoHistory
		}
		return err
	})
}

// URL returns the address of the current tab.
func (s *Session) URL() string { return cmp.Or(s.pdfIn(s.tab()), s.tab().URL()) }

// IsBlank reports whether the current tab shows no page yet.
func (s *Session) IsBlank() bool { return s.URL() == "about:blank" && len(s.Tabs()) <= 1 }

// Title returns the title of the current tab.
func (s *Session) Title(ctx context.Context) (string, error) {
	// Playwright's own Title makes one up for a page that has crashed or is between documents.
	value, err := steadily(ctx, s, func() (any, error) {
		evaluate := s.evaluator(s.tab().MainFrame())
		return call(ctx, s, 0, func() (any, error) { return evaluate("Reflect.get(Document.prototype, 'title', document)") })
	})
	title, _ := value.(string)
	return title, err
}

// Type presses the keys of a text, wherever the focus is.
func (s *Session) Type(ctx context.Context, text string) error {
	return s.act(ctx, s.timeout+time.Duration(len(text))*timePerKey, func() error { return s.tab().Keyboard().Type(text) })
}

// Press presses a key or a chord, wherever the focus is.
func (s *Session) Press(ctx context.Context, key string) error {
	return s.act(ctx, s.timeout, func() error { return s.tab().Keyboard().Press(key) })
}

// Scroll scrolls an element, or the page when there is none.
func (s *Session) Scroll(ctx context.Context, id *page.ID, direction string) error {
	frame, request := s.tab().MainFrame(), map[string]any{"direction": direction}
	if id != nil {
		frame, request["ref"] = s.frames.known[id.Frame], id.Ref
	}
	return s.ask(ctx, frame, 0, "scrollOn", request, nil)
}

// Resize sets the size of the current tab.
func (s *Session) Resize(ctx context.Context, width, height int) error {
	if err := s.draw(ctx); err != nil {
		return err
	}
	return s.do(ctx, s.timeout, func() error { return s.tab().SetViewportSize(width, height) })
}
