package author

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/terminal"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

// doorPage counts its clicks. It tells the test when something is laid over it, as when rote waits for a click.
const doorPage = `<!doctype html><title>Door</title><body style="margin:0">
<button style="width:200px;height:100px" onclick="count.textContent++">Knock</button><p>Knocks: <b id=count>0</b></p>
<script>new MutationObserver((changes) => changes.some((c) => c.addedNodes.length) && document.readyState === 'complete' && fetch('/picking'))
  .observe(document.documentElement, {childList: true})</script>`

// window is a browser that rote connects to, and in which the test moves the mouse from outside, as a person would.
type window struct {
	*testing.T
	devtools *url.URL
	app      string
}

func (w *window) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func openWindow(t *testing.T) *window {
	w := &window{T: t}
	found, err := launch.Start(t.Context(), launch.Options{})
	w.must(err)
	if found.Close(); found.Executable == "" {
		t.Skip("only Playwright knows where its own build is")
	}
	profile, err := os.MkdirTemp("", "profile")
	w.must(err)
	cmd := exec.Command(found.Executable, "--headless", "--no-sandbox", "--disable-background-networking", "--remote-debugging-port=0", "--user-data-dir="+profile)
	output, err := cmd.StderrPipe()
	w.must(err)
	w.must(cmd.Start())
	t.Cleanup(func() {
		_ = w.call(context.Background(), w.devtools.String(), object{"method": "Browser.close"}) // it may end before it answers
		_ = cmd.Wait()
		_ = os.RemoveAll(profile)
	})
	address := ""
	for lines := bufio.NewScanner(output); address == "" && lines.Scan(); {
		address = regexp.MustCompile(`ws://\S+`).FindString(lines.Text())
	}
	go func() { _, _ = io.Copy(io.Discard, output) }()
	w.devtools, err = url.Parse(address)
	w.must(err)
	app := httptest.NewServer(http.HandlerFunc(func(answer http.ResponseWriter, r *http.Request) {
		if fmt.Fprint(answer, doorPage); r.URL.Path == "/picking" {
			if err := w.click(); err != nil {
				t.Error(err)
			}
		}
	}))
	t.Cleanup(app.Close)
	w.app = app.URL
	return w
}

type object = map[string]any

func (w *window) call(ctx context.Context, address string, commands ...object) error {
	socket, _, err := websocket.Dial(ctx, address, nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		return err
	}
	defer func() { _ = socket.CloseNow() }()
	for i, command := range commands {
		command["id"] = i
		if err = wsjson.Write(ctx, socket, command); err == nil {
			_, _, err = socket.Read(ctx)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *window) click() error {
	listing, err := http.Get("http://" + w.devtools.Host + "/json/list")
	if err != nil {
		return err
	}
	defer listing.Body.Close()
	var tabs []struct{ URL, WebSocketDebuggerURL string }
	if err := json.NewDecoder(listing.Body).Decode(&tabs); err != nil {
		return err
	}
	mouse := func(kind string) object {
		return object{"method": "Input.dispatchMouseEvent", "params": object{"type": kind, "x": 50, "y": 50, "button": "left", "clickCount": 1}}
	}
	for _, tab := range tabs {
		if strings.HasPrefix(tab.URL, w.app) {
			return w.call(w.Context(), tab.WebSocketDebuggerURL, mouse("mousePressed"), mouse("mouseReleased"))
		}
	}
	return fmt.Errorf("the app is in none of %v", tabs)
}

func TestAClickInTheWindowMendsAStepAtEitherPrompt(t *testing.T) {
	t.Parallel()
	w, dir := openWindow(t), t.TempDir()
	options := settings.Options{Dir: workdir.Dir(dir), BaseURL: w.app, Timeout: 2 * time.Second, Trace: record.Off, Selection: suite.Selection{Paths: []string{"a.feature"}}}
	options.Browser.Connect = []string{w.devtools.String()}
	const feature = "Feature: Door\nScenario: Knock\nGiven I open \"/\"\nWhen I click %s\nThen I see \"Knocks: 1\"\n"
	w.must(os.WriteFile(filepath.Join(dir, "a.feature"), fmt.Appendf(nil, feature, `"Ring"`), 0o600))
	s, err := settings.Resolve(options)
	w.must(err)

	// A click that is lost would leave the prompt waiting for ever.
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	var printed strings.Builder
	prompt := func(typed string) *Prompt {
		return NewPrompt(strings.NewReader(typed), &printed, terminal.Options{Width: 80})
	}
	result, err := run.Pausing(ctx, s, report.All(), prompt(":point\n").Pause(func() {}))
	w.must(err)
	mended, _ := os.ReadFile(filepath.Join(dir, "a.feature"))
	if result.Status() != event.Passed || string(mended) != fmt.Sprintf(feature, `the "Knock" button`) {
		t.Errorf("the run has %s, and left\n%s\n%s", result.Status(), mended, &printed)
	}

	printed.Reset()
	code, err := prompt(":point\nI click \"Ring\"\n:point\nI see \"Knocks: 1\"\n:list\n").Try(ctx, s, "")
	w.must(err)
	if code != event.ExitGreen || !strings.Contains(printed.String(), `that is  the "Knock" button`) || !strings.Contains(printed.String(), "\n    When I click the \"Knock\" button\n") {
		t.Errorf("the exit code is %d\n%s", code, &printed)
	}
}
