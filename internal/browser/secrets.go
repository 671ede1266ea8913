package browser

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/secret"
)

const (
	// mostDisclosures is how many requests, and how many socket messages, wait to be searched for secrets.
	mostDisclosures = 300
	longestMessage  = 1 << 16
	// learningTime keeps a slow browser from holding up a failure for the bodies of its responses.
	learningTime = 1500 * time.Millisecond
)

// disclosures is the traffic that may hold secrets of the app's own. It is only kept, and is
// searched once something is to be shown or stored, so a replayed step that passes pays nothing for it.
type disclosures struct {
	requests  []playwright.Request
	responses []playwright.Response
	// finished holds the requests whose bodies can be read with no wait.
	finished []playwright.Request
	messages [][]byte
}

func carriesData(r playwright.Request) bool {
	return slices.Contains([]string{"fetch", "xhr", "document", "eventsource", "ping"}, r.ResourceType())
}

func (s *Session) listenForSecrets() {
	d := &s.disclosures
	keep := func(r playwright.Request, change func()) {
		if carriesData(r) {
			s.mu.Lock()
			defer s.mu.Unlock()
			change()
		}
	}
	s.context.OnRequest(func(r playwright.Request) { keep(r, func() { d.requests = keepLast(d.requests, r, mostDisclosures) }) })
	s.context.OnRequestFinished(func(r playwright.Request) { keep(r, func() { d.finished = keepLast(d.finished, r, mostDisclosures) }) })
	s.context.OnResponse(func(r playwright.Response) {
		keep(r.Request(), func() { d.responses = keepLast(d.responses, r, mostDisclosures) })
	})
	message := func(data []byte) {
		s.mu.Lock()
		defer s.mu.Unlock()
		d.messages = keepLast(d.messages, slices.Clone(data[:min(len(data), longestMessage)]), mostDisclosures)
	}
	s.context.OnPage(func(tab playwright.Page) {
		tab.OnWebSocket(func(socket playwright.WebSocket) {
			message([]byte(socket.URL()))
			socket.OnFrameSent(message)
			socket.OnFrameReceived(message)
		})
	})
}

// LearnSecrets makes secrets of the tokens that the app and its pages have exchanged since it was last called,
// and of what the page's fields hold under telling names.
func (s *Session) LearnSecrets(ctx context.Context) {
	d := locked(s, func() (taken disclosures) {
		taken, s.disclosures = s.disclosures, disclosures{}
		// A body that is still on its way is read the next time.
		s.disclosures.responses = slices.DeleteFunc(slices.Clone(taken.responses), func(r playwright.Response) bool { return slices.Contains(taken.finished, r.Request()) })
		return taken
	})
	s.secrets.Learn(s.URL())
	for _, message := range d.messages {
		s.secrets.Learn(string(message))
	}
	for _, r := range d.requests {
		body, _ := r.PostData() // the browser may not have told of it
		s.secrets.Learn(r.URL() + "\n" + body)
		s.learnHeaders(r.Headers())
	}
	brief, cancel := context.WithTimeout(ctx, learningTime)
	defer cancel()
	var fields [][2]string
	_ = s.ask(brief, s.tab().MainFrame(), 0, "namedValues", nil, &fields) // a page that cannot be asked shows none
	for _, field := range fields {
		s.secrets.LearnField(field[0], field[1])
	}
	if len(d.requests)+len(d.finished) == 0 {
		return
	}
	// What the browser no longer has stays unknown, as does all behind a native dialog.
	_ = s.do(brief, s.timeout, func() error {
		var reads sync.WaitGroup
		for _, r := range slices.Backward(d.responses) {
			s.learnHeaders(r.Headers())
			if kind := r.Headers()["content-type"]; slices.Contains(d.finished, r.Request()) && holdsFields(kind) {
				reads.Go(func() {
					body, _ := r.Text()
					s.secrets.Learn(body)
				})
			}
		}
		cookies, err := s.context.Cookies()
		for _, cookie := range cookies {
			s.secrets.LearnCookie(cookie.Name, cookie.Value, cookie.HttpOnly)
		}
		reads.Wait()
		return err
	})
}

func holdsFields(contentType string) bool {
	return contentType == "" || slices.ContainsFunc([]string{"json", "form", "text/plain", "/xml"}, func(kind string) bool { return strings.Contains(contentType, kind) })
}

func (s *Session) learnHeaders(headers map[string]string) {
	for name, value := range headers {
		s.secrets.LearnField(name, value)
	}
}

// Conceal says that a secret has been typed into the element. From then on pictures and outlines
// leave out what it holds, and the trace has neither the text nor what the field has made of it.
func (e Element) Conceal(ctx context.Context, text string, isPassword bool) {
	s, held := e.session, ""
	if !isPassword {
		_ = e.ask(ctx, "conceal", &held) // a page that has gone shows nothing
		s.exposed = true
	}
	// A field that has refused the text may hold anything.
	if isFormOf(held, text) && !s.secrets.Has(held) && !s.secrets.Holds([]byte(held)) && s.secrets.Holds([]byte(text)) {
		s.secrets.AddFound(held)
	}
	s.record(grace, func() { s.recording.Entered(text, held) })
}

// isFormOf reports whether a field holds a text with other gaps or capitals, or cut short.
func isFormOf(held, text string) bool {
	signs := func(text string) string {
		return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
	}
	held, text = signs(held), signs(text)
	return len(held) >= secret.MinLength && text != "" && (strings.Contains(text, held) || strings.Contains(held, text))
}
