package record_test

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/browsertest"
	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/record"
	"github.com/rote-dev/rote/internal/report/terminal"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const patience = 60 * time.Second

var chromium = sync.OnceValues(func() (string, error) {
	found, err := launch.Start(context.Background(), launch.Options{})
	if err != nil {
		return "", err
	}
	defer found.Close()
	return found.Executable, nil
})

// desk is a person at an open browser, with a project and an app.
type desk struct {
	*testing.T
	dir, endpoint string
	app           *httptest.Server
	env           map[string]string
	browser       playwright.Browser
	page          playwright.Page

	mu       sync.Mutex
	output   strings.Builder
	stop     context.CancelFunc
	finished chan error
}

func newDesk(t *testing.T, app http.Handler) *desk {
	t.Parallel()
	executable, err := chromium()
	d := &desk{T: t, dir: t.TempDir(), app: serve(t, app), env: map[string]string{}}
	if d.must(err); executable == "" {
		t.Skip("only Playwright knows where its own build is")
	}
	profile, err := os.MkdirTemp("", "profile") // the browser's helpers may write to it after it has ended
	d.must(err)
	cmd := exec.Command(executable, "--headless", "--no-sandbox", "--disable-background-networking", "--disable-component-update", "--no-first-run",
		"--window-size=1280,860", "--remote-debugging-port=0", "--user-data-dir="+profile, "about:blank")
	stderr, err := cmd.StderrPipe()
	d.must(err)
	d.must(cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		_ = os.RemoveAll(profile)
	})
	for lines := bufio.NewScanner(stderr); d.endpoint == "" && lines.Scan(); {
		d.endpoint = regexp.MustCompile(`ws://\S+`).FindString(lines.Text())
	}
	hand, err := launch.Start(t.Context(), launch.Options{Endpoint: d.endpoint})
	d.must(err)
	t.Cleanup(hand.Close)
	d.browser = hand.Browser
	own := d.browser.Contexts()[0]
	own.SetDefaultTimeout(float64(patience.Milliseconds()))
	d.until("a tab", func() bool { return len(own.Pages()) > 0 })
	d.page = own.Pages()[0]
	return d
}

func serve(t *testing.T, app http.Handler) *httptest.Server {
	server := httptest.NewServer(app)
	t.Cleanup(server.Close)
	return server
}

func pages(files map[string]string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		page, found := files[r.URL.Path]
		if !found {
			data, _ := os.ReadFile(filepath.Join("testdata", filepath.Base(r.URL.Path)+".html"))
			page = string(data)
		}
		fmt.Fprint(w, "<!doctype html>", page)
	})
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatalf("%v\n%s", err, d.printed())
	}
}

func (d *desk) until(what string, holds func() bool) {
	d.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatalf("waited in vain for %s\n%s", what, d.printed())
		}
	}
}

func (d *desk) Write(p []byte) (int, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.output.Write(p)
}

func (d *desk) printed() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.output.String()
}

func (d *desk) awaitLine(text string) {
	d.Helper()
	d.until(text, func() bool { return strings.Contains(d.printed(), text) || len(d.finished) > 0 })
	if !strings.Contains(d.printed(), text) {
		d.Fatalf("the recording has ended before %q: %v\n%s", text, <-d.finished, d.printed())
	}
}

func (d *desk) settings(options settings.Options) settings.Settings {
	options.Dir, options.BaseURL, options.Timeout = workdir.Dir(d.dir), d.app.URL, 20*time.Second
	options.Env = func(name string) (string, bool) { value, ok := d.env[name]; return value, ok }
	s, err := settings.Resolve(options)
	d.must(err)
	return s
}

// start begins a recording, and does not wait for it.
func (d *desk) start(b interactive.Beginning) {
	var options settings.Options
	options.Browser.Connect = []string{d.endpoint}
	ctx, stop := context.WithCancel(context.Background())
	s := d.settings(options)
	d.stop, d.finished = stop, make(chan error, 1)
	d.Cleanup(stop)
	d.output.Reset()
	go func() {
		code, err := record.Run(ctx, s, record.Options{Beginning: b, Out: d, Display: terminal.Options{Width: 200}})
		if err == nil && code != event.ExitGreen {
			err = fmt.Errorf("exit code %d", code)
		}
		d.finished <- err
	}()
}

func (d *desk) record(b interactive.Beginning) {
	d.start(b)
	d.awaitLine("Recording.")
}

func (d *desk) interrupt() {
	d.stop()
	d.must(<-d.finished)
}

func (d *desk) at(selector string) playwright.Locator { return d.page.Locator(selector) }

func (d *desk) click(selectors ...string) {
	d.Helper()
	for _, selector := range selectors {
		d.must(d.at(selector).Click())
	}
}

func (d *desk) write(selector, text string) {
	d.Helper()
	d.click(selector)
	d.must(d.page.Keyboard().Type(text))
}

func (d *desk) press(keys ...string) {
	d.Helper()
	for _, key := range keys {
		d.must(d.page.Keyboard().Press(key))
	}
}

// useBar clicks a button of the bar, which only the browser's own tools can find.
func (d *desk) useBar(label string) {
	d.Helper()
	tools, err := d.page.Context().NewCDPSession(d.page)
	d.must(err)
	defer tools.Detach() //nolint:errcheck // Save may have closed the tab
	var quad []any
	d.until("the bar's "+label, func() bool {
		document, _ := tools.Send("DOM.getDocument", map[string]any{"depth": -1, "pierce": true})
		box, _ := tools.Send("DOM.getContentQuads", map[string]any{"nodeId": buttonIn(field(document, "root"), label, false)})
		quads, _ := field(box, "quads").([]any)
		quad, _ = append(quads, nil)[0].([]any)
		return quad != nil
	})
	number := func(v any) float64 {
		whole, _ := v.(int)
		fraction, _ := v.(float64)
		return float64(whole) + fraction
	}
	d.must(d.page.Mouse().Click(number(quad[0])+8, number(quad[1])+8))
}

func field(value any, name string) any {
	fields, _ := value.(map[string]any)
	return fields[name]
}

func buttonIn(node any, label string, inBar bool) any {
	children, _ := field(node, "children").([]any)
	roots, _ := field(node, "shadowRoots").([]any)
	if inBar && field(node, "localName") == "button" && field(children[0], "nodeValue") == label {
		return field(node, "nodeId")
	}
	for _, child := range append(roots, children...) {
		if id := buttonIn(child, label, inBar || field(node, "localName") == "rote-overlay"); id != nil {
			return id
		}
	}
	return nil
}

// check points at an element, and waits for its step.
func (d *desk) check(selector, step string) {
	d.Helper()
	d.useBar("Check")
	d.must(d.at(selector).Click(playwright.LocatorClickOptions{Force: new(true)}))
	d.awaitLine(step)
}

func (d *desk) file(path string) string {
	data, _ := os.ReadFile(filepath.Join(d.dir, path))
	return string(data)
}

func (d *desk) put(path, text string) {
	d.must(os.MkdirAll(filepath.Dir(filepath.Join(d.dir, path)), 0o755))
	d.must(os.WriteFile(filepath.Join(d.dir, path), []byte(text), 0o644))
}

// wantSteps compares all that follows the scenario's line.
func (d *desk) wantSteps(path, want string) {
	d.Helper()
	_, steps, _ := strings.Cut(d.file(path), "Scenario: ")
	_, steps, _ = strings.Cut(steps, "\n")
	trimmed := func(text string) string {
		return strings.TrimSpace(regexp.MustCompile(`(?m)^\s+`).ReplaceAllString(text, ""))
	}
	if trimmed(steps) != trimmed(want) {
		d.Errorf("the steps are\n%s\nwant\n%s", trimmed(steps), trimmed(want))
	}
}

// replay runs the project, and wants it green.
func (d *desk) replay(frozen bool) event.Run {
	d.Helper()
	var out strings.Builder
	result, err := run.Run(d.Context(), d.settings(settings.Options{Frozen: frozen, Browser: browsertest.Shared()}), terminal.New(&out, terminal.Options{Width: 100}))
	if err != nil || result.ExitCode() != event.ExitGreen {
		d.Fatalf("the replay is not green: %v\n%s", err, out.String())
	}
	return result
}
