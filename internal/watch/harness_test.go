package watch_test

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/watch"
	"github.com/rote-dev/rote/internal/workdir"
)

// patience only keeps a test that has gone wrong from hanging.
const patience = 3 * time.Minute

// watched is a project under watch. Its app's page shows "Tea" and "Milk", and /held waits for a word on held.
type watched struct {
	testing.TB
	dir  string
	keys io.Writer
	// told has each run's scenarios with their statuses, and each mistake.
	told chan string
	// began has the time of each run's first step.
	began chan time.Time
	held  chan struct{}
	// reminded has what is said of a mistake that still stands.
	reminded chan string
}

func startWatch(t testing.TB, files map[string]string, options settings.Options) *watched {
	w := &watched{TB: t, dir: t.TempDir(), told: make(chan string, 100), began: make(chan time.Time, 1000), held: make(chan struct{})}
	w.reminded = make(chan string, 100)
	app := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		for i := 0; i < 2 && r.URL.Path == "/held"; i++ {
			select {
			case w.held <- struct{}{}:
			case <-r.Context().Done():
			}
		}
		_, _ = io.WriteString(out, `<!doctype html><title>Shop</title><h1>Shop</h1><p>Tea</p><p>Milk</p>`)
	}))
	t.Cleanup(app.Close)
	for name, text := range files {
		w.write(name, text)
	}
	options.Dir, options.Env, options.BaseURL, options.History = workdir.Dir(w.dir), os.LookupEnv, app.URL, cmp.Or(options.History, settings.NoHistory)
	keys, typed := io.Pipe()
	w.keys = typed
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() {
		ended <- watch.Run(ctx, watch.Options{
			Given: options, Resolve: func() (settings.Settings, error) { return settings.Resolve(options) },
			Reporter: func(settings.Settings) event.Reporter { return &listener{watched: w} }, Keys: keys, Out: reminders(w.reminded), Errors: w,
		})
	}()
	t.Cleanup(func() {
		cancel()
		_ = typed.Close()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return w
}

type reminders chan string

func (r reminders) Write(said []byte) (int, error) {
	if strings.HasPrefix(string(said), "Nothing runs") {
		r <- string(said)
	}
	return len(said), nil
}

type listener struct {
	*watched
	stepped bool
}

func (l *listener) Report(e event.Event) error {
	switch e := e.(type) {
	case event.StepStarted:
		if !l.stepped {
			l.began <- time.Now()
		}
		l.stepped = true
	case event.RunFinished:
		var ran []string
		for _, s := range e.Result.Scenarios {
			if s.Status() != event.Skipped {
				ran = append(ran, fmt.Sprint(s.Name, " ", s.Status()))
			}
		}
		l.told <- strings.Join(ran, ", ")
	}
	return nil
}

func (w *watched) Write(mistake []byte) (int, error) {
	place, _, _ := strings.Cut(string(mistake), ": ")
	w.told <- "mistake in " + filepath.ToSlash(place)
	return len(mistake), nil
}

// next requires what comes next. So a run that should not have been shows at the one after it, with no wait for nothing.
func (w *watched) next(want string) {
	w.Helper()
	select {
	case got := <-w.told:
		if got != want {
			w.Fatalf("got %q, want %q", got, want)
		}
	case <-time.After(patience):
		w.Fatalf("nothing has come, want %q", want)
	}
}

func (w *watched) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// write saves as many editors do, by renaming. So a busy machine cannot show the watch half a file.
func (w *watched) write(name, text string) {
	w.Helper()
	path := filepath.Join(w.dir, name)
	w.must(os.MkdirAll(filepath.Dir(path), 0o755))
	w.must(os.WriteFile(path+"~", []byte(text), 0o644))
	w.must(os.Rename(path+"~", path))
}

func (w *watched) edit(name, was, now string) {
	w.Helper()
	text, err := os.ReadFile(filepath.Join(w.dir, name))
	if w.must(err); !strings.Contains(string(text), was) {
		w.Fatalf("%s lacks %q:\n%s", name, was, text)
	}
	w.write(name, strings.Replace(string(text), was, now, 1))
}

func (w *watched) appendInPlace(name, text string) {
	w.Helper()
	file, err := os.OpenFile(filepath.Join(w.dir, name), os.O_APPEND|os.O_WRONLY, 0)
	w.must(err)
	_, err = file.WriteString(text)
	w.must(err)
	w.must(file.Close())
}

func scenario(name, text string) string {
	return fmt.Sprintf("  Scenario: %s\n    Given I open \"/\"\n    Then I should see %q\n", name, text)
}
