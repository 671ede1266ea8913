package dashboard

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/dashboard/wire"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
)

const markup = `<script>document.title="owned"</script>`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t testing.TB, files map[string]string) {
	for name, text := range files {
		check(t, os.MkdirAll(filepath.Dir(name), 0o755))
		check(t, os.WriteFile(name, []byte(text), 0o644))
	}
}

func read(name string) string { return string(must(os.ReadFile(name))) }

// board is a dashboard on a free loopback port. Each answer of its API is held against openapi.yaml.
type board struct {
	*Server
	t      testing.TB
	origin string
	// stop may be called again.
	stop func()
}

// serve starts one in a new working folder with these files.
func serve(t testing.TB, options Options, files map[string]string) *board {
	t.Chdir(t.TempDir())
	write(t, files)
	options.Port, options.Run.Video = "0", record.Off
	return start(t, options)
}

func start(t testing.TB, options Options) *board {
	server := must(Listen(options))
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- server.Serve(ctx) }()
	stop := sync.OnceFunc(func() {
		cancel()
		check(t, <-ended)
	})
	t.Cleanup(stop)
	return &board{server, t, "http://" + server.listener.Addr().String(), stop}
}

type answer struct {
	status int
	header http.Header
	body   string
}

// open takes a line such as "GET /", and headers as names and values in turn. It follows no redirect.
func (b *board) open(line, body string, headers ...string) *http.Response {
	method, path, _ := strings.Cut(line, " ")
	request := must(http.NewRequest(method, b.origin+path, strings.NewReader(body)))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host, request.Close = request.Header.Get("Host"), true
	return must(http.DefaultTransport.RoundTrip(request))
}

func (b *board) ask(line, body string, headers ...string) answer {
	b.t.Helper()
	response := b.open(line, body, headers...)
	defer response.Body.Close()
	got := answer{response.StatusCode, response.Header, string(must(io.ReadAll(response.Body)))}
	if strings.Contains(line, " /api/") && got.header.Get("Content-Type") == "application/json" {
		conforms(b.t, schemaFor(b.t, line, got.status), got.body)
	}
	return got
}

// want asks, and expects a status and some parts of the body.
func (b *board) want(line, body string, status int, parts ...string) answer {
	b.t.Helper()
	got := b.ask(line, body)
	if got.status != status {
		b.t.Errorf("%s %.80s: got %d, want %d: %.300s", line, body, got.status, status, got.body)
	}
	for _, part := range parts {
		if !strings.Contains(got.body, part) {
			b.t.Errorf("%s %.80s: no %q in %s", line, body, part, got.body)
		}
	}
	return got
}

type told struct {
	Type, JobID, Phase, File, By string
	Scenario                     wire.Scenario
	Result                       wire.Result
}

func (b *board) events(stream io.Reader) (events []told) {
	for lines := bufio.NewScanner(stream); lines.Scan(); {
		if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
			conforms(b.t, map[string]any{"$ref": "#/components/schemas/Event"}, data)
			events = append(events, decode[told](data))
		}
	}
	return events
}

func (b *board) runToEnd(line, body string) ([]told, wire.Result) {
	b.t.Helper()
	events := b.events(strings.NewReader(b.want(line, body, http.StatusOK, `"completed"`).body))
	return events, events[len(events)-1].Result
}

func decode[T any](text string) (value T) {
	err := json.Unmarshal([]byte(text), &value)
	return must(value, err)
}

func encode(value any) string { return string(must(json.Marshal(value))) }

// remember enters a run in history.
func (b *board) remember(path string, scenarios ...event.Scenario) {
	b.rememberRun(path, event.Run{Scenarios: scenarios})
}

func (b *board) rememberRun(path string, result event.Run) {
	recorder := must(b.history.Begin(history.Start{Kind: history.KindRun, Paths: []string{path}, Runner: "rote"}))
	check(b.t, recorder.Report(event.RunFinished{Result: result}))
	check(b.t, recorder.End(nil))
}
