package browser

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/ambient"
)

const (
	mostErrors    = 50
	mostResponses = 500
)

type traffic struct {
	// loads holds the documents, scripts and style sheets on their way. The page's own
	// script cannot see those.
	loads   map[playwright.Request]load
	started int
	newTab  newTab
	// acting says that the current document has seen an action.
	acting bool
	// answering holds the origins that have answered a request.
	answering map[string]bool
	// workerScripts holds the labels of the requests that are no loads of a page.
	workerScripts map[string]bool
	// sockets counts the open sockets, and every event stream so far.
	sockets int
	// heartbeats holds the method, address and digest of each write that a page sends from a loop.
	heartbeats []string

	consoleErrors, networkErrors []string
	// responses and downloads are those since the last action.
	responses []playwright.Response
	downloads downloads
	swept     []Message
	// downloaded names the downloads of all actions.
	downloaded []string
	// statuses holds the HTTP status of each tab's document.
	statuses map[playwright.Page]int
}

func keepLast[T any](list []T, item T, most int) []T {
	return append(list[max(len(list)-most+1, 0):], item)
}

func clip(text string) string {
	if len(text) > 4000 {
		return strings.ToValidUTF8(text[:4000], "") + "…"
	}
	return text
}

func (s *Session) listenToTraffic() {
	t := &s.traffic
	t.loads, t.statuses = map[playwright.Request]load{}, map[playwright.Page]int{}
	t.answering, t.workerScripts = map[string]bool{}, map[string]bool{}
	s.pdfs.shown = map[playwright.Page]string{}
	s.context.OnRequest(func(r playwright.Request) {
		if isWrite(r.Method()) {
			s.update(func() {
				s.effects.writes = keepLast(slices.Clip(s.effects.writes), &sentWrite{request: r}, mostResponses)
			})
		}
		if slices.Contains([]string{"document", "script", "stylesheet"}, r.ResourceType()) {
			s.update(func() {
				if t.started++; !t.workerScripts[labelOf(r)] {
					t.loads[r] = t.newLoad(r)
				}
			})
		}
	})
	s.context.OnRequestFinished(func(r playwright.Request) { s.update(func() { delete(t.loads, r) }) })
	s.context.OnRequestFailed(func(r playwright.Request) {
		s.update(func() {
			l := t.loads[r]
			delete(t.loads, r)
			cause := fmt.Sprint(r.Failure())
			if l.bringsFile && isAbort(cause) {
				t.downloads.expect(Unfinished{Label: "a download"}, slowestForeignLoad)
			}
			s.effects.note(r, func(w *sentWrite) { w.failure = cause })
			if !isAbort(cause) {
				if setting := ambient.SettingFor(cause, r.URL()); setting != "" {
					s.noteOutcome(setting, r.URL(), l.forTab)
				}
				t.networkErrors = keepLast(t.networkErrors, clip(r.Method()+" "+r.URL())+": "+cause, mostErrors)
			}
		})
	})
	s.context.OnResponse(func(r playwright.Response) {
		s.update(func() {
			t.responses = keepLast(t.responses, r, mostResponses)
			s.effects.note(r.Request(), func(w *sentWrite) { w.status = r.Status() })
			t.answering[OriginOf(r.URL())] = true
			l := t.loads[r.Request()]
			t.noteAnswer(r)
			if l.tab != nil {
				t.statuses[l.tab] = r.Status()
			}
			if s.noteOutcome(challengeIn(r.Status(), r.Headers), r.URL(), l.forTab); l.forTab {
				s.pdfs.note(r, l.tab)
			}
			if r.Request().ResourceType() == "eventsource" {
				t.sockets++
			}
			if r.Status() >= 400 && !isFavicon(r.URL()) {
				t.networkErrors = keepLast(t.networkErrors, fmt.Sprintf("%s %s: %d", r.Request().Method(), clip(r.URL()), r.Status()), mostErrors)
			}
		})
	})
	s.context.OnPage(func(tab playwright.Page) {
		tab.OnWebSocket(func(socket playwright.WebSocket) {
			s.update(func() { t.sockets++ })
			socket.OnClose(func(playwright.WebSocket) { s.update(func() { t.sockets-- }) })
		})
	})
	s.context.OnDownload(func(d playwright.Download) {
		s.update(func() {
			t.downloads.begun, t.downloaded = keepLast(t.downloads.begun, d, mostErrors), keepLast(t.downloaded, d.SuggestedFilename(), mostErrors)
		})
	})
	logError := func(text string) {
		s.update(func() { t.consoleErrors = keepLast(t.consoleErrors, clip(text), mostErrors) })
	}
	s.context.OnConsole(func(m playwright.ConsoleMessage) {
		s.noteLogged(m.Text())
		if m.Type() == "error" && !isFavicon(m.Location().URL) {
			logError(m.Text())
		}
		if m.Type() == "debug" {
			s.noteSwept(m.Text())
			s.noteHeartbeat(m.Text())
			s.noteWorker(m.Text())
			s.noteTab(m.Text())
			s.noteDownloadLink(m.Text())
		}
	})
	s.context.OnWebError(func(e playwright.WebError) {
		s.noteLogged(uncaught(e))
		logError(uncaught(e))
	})
}

// isAbort is no fault: pages abort their own requests, and so does leaving a page. The second word is WebKit's.
func isAbort(cause string) bool {
	return strings.Contains(cause, "ABORTED") || strings.Contains(cause, "cancelled")
}

// isFavicon tells the request that the browser makes by itself.
func isFavicon(address string) bool { return strings.HasSuffix(address, "/favicon.ico") }

func uncaught(e playwright.WebError) string {
	return "Uncaught: " + strings.TrimPrefix(e.Error().Error(), "playwright: ")
}

// ConsoleErrors returns the last errors that the scenario's pages logged or threw.
func (s *Session) ConsoleErrors() []string {
	return locked(s, func() []string { return slices.Clone(s.traffic.consoleErrors) })
}

// NetworkErrors returns the last requests that failed or were answered with an error.
func (s *Session) NetworkErrors() []string {
	return locked(s, func() []string { return slices.Clone(s.traffic.networkErrors) })
}

// Response is the answer to a request.
type Response struct {
	Method, URL string
	Status      int
	Body        func(context.Context) (string, error)
	request     playwright.Request
}

// Responses returns the answers that the page has had since the last action.
func (s *Session) Responses() []Response {
	var all []Response
	for _, r := range locked(s, func() []playwright.Response { return slices.Clone(s.traffic.responses) }) {
		body := func(ctx context.Context) (string, error) { return call(ctx, s, s.timeout, r.Text) }
		all = append(all, Response{r.Request().Method(), r.URL(), r.Status(), body, r.Request()})
	}
	return all
}
