package run_test

import (
	"context"
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

// slowApp serves waiting.html. Once broken, it refuses the requests that are marked "breaks".
func slowApp(t *testing.T, dir workdir.Dir, broken *atomic.Bool) string {
	mux := http.NewServeMux()
	mux.Handle("/", ownSite(dir))
	mux.HandleFunc("/socket", chatter)
	mux.HandleFunc("/events", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		w.(http.Flusher).Flush()
		time.Sleep(700 * time.Millisecond)
		_, _ = w.Write([]byte("event: verdict\ndata: 1\n\n"))
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	mux.HandleFunc("/slow.js", func(w http.ResponseWriter, r *http.Request) {
		pause(r)
		w.Header().Set("Content-Type", "text/javascript")
	})
	mux.HandleFunc("/api/", func(w http.ResponseWriter, r *http.Request) {
		switch query := r.URL.Query(); {
		case query.Has("drop"):
			panic(http.ErrAbortHandler)
		case query.Has("breaks") && broken.Load():
			w.WriteHeader(http.StatusInternalServerError)
		default:
			answer(w, r)
		}
	})
	return serveOwn(t, mux)
}

// chatter ticks unasked, and sends a receipt ahead of each real reply.
func chatter(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	send := func(kind string) error {
		return socket.Write(ctx, websocket.MessageText, []byte(`{"type":"`+kind+`"}`))
	}
	go func() {
		for send("tick") == nil {
			time.Sleep(100 * time.Millisecond)
		}
	}()
	for {
		_, message, err := socket.Read(ctx)
		if err != nil {
			return
		}
		if !strings.Contains(string(message), "ignore") {
			_ = send("receipt")
			time.Sleep(map[bool]time.Duration{true: 1300, false: 400}[strings.Contains(string(message), "late")] * time.Millisecond)
			_ = send(map[bool]string{true: "refused", false: "accepted"}[strings.Contains(string(message), "refuse")])
		}
	}
}

func TestNoVerdictBeforeTheAppHasAnswered(t *testing.T) {
	t.Parallel()
	dir := ownFolder(t)
	app := slowApp(t, dir, new(atomic.Bool))
	for _, on := range bothRunners {
		// These scenarios spend their time waiting, so many can run at once.
		options := settings.Options{Dir: dir, BaseURL: app, Timeout: patient / 4, Workers: 6, Trace: record.Off, History: settings.NoHistory, Frozen: on == runner.Playwright}
		options.Paths = []string{"waiting.feature"}
		result, err := runner.Run(t.Context(), on, resolved(t, options), silence{})
		if err != nil || len(result.Scenarios) == 0 {
			t.Fatal("nothing ran: ", err)
		}
		for _, s := range result.Scenarios {
			if !wantVerdict(t, s, verdictsOf(s.Tags)...) {
				t.Log("that was on", on)
			} else if on == runner.Rote && s.Name == "A script that never comes" {
				wantIn(t, "the failure", whyStopped(s)+s.Steps[1].Failure.Try, "GET "+app+"/slow.js", "--timeout")
			}
		}
		lockStopped(t, dir, "waiting.feature")
	}
}

func TestAWriteIsHeldToItsRecordedAnswer(t *testing.T) {
	t.Parallel()
	dir := ownFolder(t)
	var broken atomic.Bool
	app := slowApp(t, dir, &broken)
	for _, s := range runOwn(t, dir, runner.Rote, "answers.feature", app, record.Off) {
		wantVerdict(t, s, event.Passed)
	}
	broken.Store(true)
	for _, on := range bothRunners {
		for _, s := range runOwn(t, dir, on, "answers.feature", app, record.Off) {
			wantVerdict(t, s, verdictsOf(s.Tags)...)
		}
	}

	feature, _ := dir.ReadFile("answers.feature")
	writeOwn(t, dir, "answers.feature", strings.Replace(string(feature), `Then I should not see "Ann"`, `Then a DELETE request to "/api/guests/1" returns 500`, 1))
	for _, on := range bothRunners {
		wantVerdict(t, runOwn(t, dir, on, "answers.feature:4", app, record.Off)[0], event.Passed)
	}

	// Version 1 of the lock file has no answers.
	writeOwn(t, dir, "answers.feature", string(feature))
	locked, _ := dir.ReadFile("answers.feature.lock")
	writeOwn(t, dir, "answers.feature.lock", regexp.MustCompile(`(?m)^ *answers: .*\n`).ReplaceAllString(string(locked), ""))
	for i, s := range runOwn(t, dir, runner.Rote, "answers.feature", app, record.Off) {
		wantVerdict(t, s, []event.Status{event.Blocked, event.Passed, event.Passed, event.Blocked}[i])
	}
}

func TestALoginThatTimesOutBlocksItsScenarios(t *testing.T) {
	t.Parallel()
	dir := ownFolder(t)
	app := slowApp(t, dir, new(atomic.Bool))
	writeOwn(t, dir, settings.File, `logins: {ann: {steps: [I open "/waiting.html", I click "Refresh for ever", Then I see "Hello Ann"]}}`)
	writeOwn(t, dir, "login.feature", "Feature: A slow login\nScenario: One\nGiven I am logged in as ann\n")
	wantAdvice(t, runOwn(t, dir, runner.Rote, "login.feature", app, record.Off)[0], event.Blocked, "--timeout")
}
