package browser

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/inpage"
	"github.com/rote-dev/rote/internal/secret"
)

// Log names one of a journal's lists.
type Log int

// The logs.
const (
	NetworkLog Log = iota // fetches, XHRs, documents, WebSocket messages, and any request that went wrong
	ConsoleLog
	MessageLog // toasts, alerts and native dialogs
)

// JournalLength is how many entries each log keeps, and how many can wait as news.
const JournalLength = 200

// Entry is one thing that a page has done.
type Entry struct {
	Log  Log
	Text string
	// Trouble marks an error in the console, or a request that went wrong.
	Trouble, Uncaught bool
	// The rest is for requests. Status is 0 where no answer came, and Resource is Playwright's word for the type.
	Method, URL, Resource string
	Status                int
}

// Journal follows all the tabs and frames of a session. It is safe for concurrent use.
type Journal struct {
	mu   sync.Mutex
	logs [MessageLog + 1][]Entry
	news []Entry
	// refusals are by URL, of the last request for it.
	refusals map[string]refusal
}

// refusal is what is known of a file that the server would not give. On a busy machine Playwright may report only
// that the request was aborted, and then the browser's line in the console has the status.
type refusal struct {
	aborted playwright.Request
	status  int
	noted   bool
}

var refusedLine = regexp.MustCompile(`^Failed to load resource: the server responded with a status of (\d{3})`)

// learn adds to what is known of a refusal, and notes it once that is complete.
func (j *Journal) learn(url string, change func(*refusal)) {
	j.mu.Lock()
	known := j.refusals[url]
	change(&known)
	isNews := known.aborted != nil && known.status != 0 && !known.noted
	known.noted = known.noted || isNews
	if j.refusals[url] = known; known == (refusal{}) {
		delete(j.refusals, url)
	}
	j.mu.Unlock()
	if isNews {
		j.request(known.aborted, known.status, strconv.Itoa(known.status))
	}
}

// messageMark starts the console line by which a page tells of a toast.
const messageMark = "rote:message "

// KeepJournal starts a journal. Toasts are noted on the pages that load from now on.
func (s *Session) KeepJournal(ctx context.Context) (*Journal, error) {
	j := &Journal{refusals: map[string]refusal{}}
	return j, s.do(ctx, s.timeout, func() error {
		// The console's line may come before Playwright tells of the request.
		s.context.OnRequest(func(r playwright.Request) { j.learn(r.URL(), func(k *refusal) { *k = refusal{status: k.status} }) })
		s.context.OnResponse(func(r playwright.Response) {
			j.learn(r.URL(), func(k *refusal) { *k = refusal{noted: r.Status() >= 400} })
			j.request(r.Request(), r.Status(), fmt.Sprint(r.Status()))
		})
		s.context.OnRequestFailed(func(r playwright.Request) {
			if cause := fmt.Sprint(r.Failure()); !isAbort(cause) {
				j.request(r, 0, cause)
			} else {
				j.learn(r.URL(), func(k *refusal) { k.aborted = r })
			}
		})
		s.context.OnConsole(j.console)
		s.context.OnWebError(func(e playwright.WebError) {
			j.add(Entry{Log: ConsoleLog, Text: uncaught(e), Trouble: true, Uncaught: true})
		})
		s.context.OnDialog(func(d playwright.Dialog) {
			j.add(Entry{Log: MessageLog, Text: "native " + d.Type() + ": " + d.Message()})
		})
		s.context.OnPage(j.followSockets)
		for _, tab := range s.Tabs() {
			j.followSockets(tab.page)
		}
		return s.context.AddInitScript(playwright.Script{Content: new(inpage.TellMessages)})
	})
}

func (j *Journal) request(r playwright.Request, status int, outcome string) {
	trouble := status == 0 || status >= 400
	if isFavicon(r.URL()) || !trouble && (r.Method() == "OPTIONS" || !slices.Contains([]string{"fetch", "xhr", "document"}, r.ResourceType())) {
		return
	}
	j.add(Entry{
		Log: NetworkLog, Text: fmt.Sprintf("%s %s: %s", r.Method(), clip(r.URL()), outcome), Trouble: trouble,
		Method: r.Method(), URL: clip(r.URL()), Resource: r.ResourceType(), Status: status,
	})
}

func (j *Journal) console(m playwright.ConsoleMessage) {
	if text, isMessage := strings.CutPrefix(m.Text(), messageMark); isMessage {
		j.add(Entry{Log: MessageLog, Text: text})
	} else if found := refusedLine.FindStringSubmatch(text); found != nil && m.Location() != nil {
		status, _ := strconv.Atoi(found[1]) // three digits
		j.learn(m.Location().URL, func(k *refusal) { k.status = status })
	} else if !strings.HasPrefix(text, "rote:") && !strings.HasPrefix(text, "Failed to load resource") { // the network log has those
		j.add(Entry{Log: ConsoleLog, Text: m.Type() + ": " + text, Trouble: m.Type() == "error"})
	}
}

func (j *Journal) followSockets(tab playwright.Page) {
	tab.OnWebSocket(func(socket playwright.WebSocket) {
		note := func(what string) func([]byte) {
			return func(data []byte) {
				if !utf8.Valid(data) {
					data = fmt.Appendf(nil, "%d bytes", len(data))
				}
				j.add(Entry{Log: NetworkLog, Text: fmt.Sprintf("WebSocket %s %s %s", socket.URL(), what, data)})
			}
		}
		note("opened")(nil)
		socket.OnFrameSent(note("sent"))
		socket.OnFrameReceived(note("received"))
		socket.OnSocketError(func(cause string) { note("failed:")([]byte(cause)) })
	})
}

func (j *Journal) add(e Entry) {
	e.Text = clip(secret.MaskFields(e.Text))
	j.mu.Lock()
	defer j.mu.Unlock()
	j.logs[e.Log] = keepLast(j.logs[e.Log], e, JournalLength)
	// A page that repeats one error must not crowd out the next.
	if (e.Trouble || e.Log == MessageLog) && len(j.news) < JournalLength && !slices.Contains(j.news, e) {
		j.news = append(j.news, e)
	}
}

// Read returns a log's last entries, the oldest first.
func (j *Journal) Read(log Log) []Entry {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.Clone(j.logs[log])
}

// TakeNews returns the troubles and messages since it was last called, each once.
func (j *Journal) TakeNews() []Entry {
	j.mu.Lock()
	defer j.mu.Unlock()
	news := j.news
	j.news = nil
	return news
}
