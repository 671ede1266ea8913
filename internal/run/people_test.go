package run_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pquerna/otp"
	"github.com/pquerna/otp/totp"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

const deskKey = "JBSWY3DPEHPK3PXPJBSWY3DP"

// desk keeps a list of notes for each room, and takes each one-time code once.
type desk struct {
	// broken sends private notes to everybody, loses the others, and has another key.
	broken bool
	mu     sync.Mutex
	notes  map[string][]string
	used   map[string]bool
}

func serveDesk(t *testing.T, dir workdir.Dir, broken bool) string {
	d := &desk{broken: broken, notes: map[string][]string{}, used: map[string]bool{}}
	mux := http.NewServeMux()
	mux.Handle("/", ownSite(dir))
	mux.HandleFunc("/notes", func(w http.ResponseWriter, r *http.Request) {
		d.mu.Lock()
		defer d.mu.Unlock()
		room := r.FormValue("room")
		if r.Method == http.MethodPost && (r.FormValue("private") == "true") == d.broken {
			d.notes[room] = append(d.notes[room], r.FormValue("note"))
		}
		_, _ = fmt.Fprint(w, strings.Join(d.notes[room], "\n"))
	})
	mux.HandleFunc("POST /code", func(w http.ResponseWriter, r *http.Request) {
		d.mu.Lock()
		defer d.mu.Unlock()
		code := r.FormValue("code")
		valid, _ := totp.ValidateCustom(code, deskKey, time.Now(), totp.ValidateOpts{Period: 3, Skew: 20, Digits: otp.DigitsEight, Algorithm: otp.AlgorithmSHA256})
		_, _ = fmt.Fprint(w, map[bool]string{true: "Verified", false: "Wrong code"}[valid && !d.used[code] && !d.broken])
		d.used[code] = true
	})
	return serveOwn(t, mux)
}

const deskSettings = `logins:
  editor: {steps: [I open "/account.html", I type "Eddie" into "User", I click "Sign in", Then I see "Hello Eddie"]}
  guarded:
    steps: [I open "/desk.html", 'I type the one-time code for "${TOTP_SECRET}" into "Code"', I click "Verify", Then I see "Verified"]
steps:
  - phrase: I send {note} to room {room} in private
    request: {url: "/notes?room=${room}", form: {note: "${note}", private: "true"}}
  - phrase: I post {note}
    steps: ['I type "${note}" into "Note"', I click "Post"]
`

// TestPeopleAndCodes compiles on a desk that works. On a broken one, @at-NAME says at whose page a scenario must fail.
func TestPeopleAndCodes(t *testing.T) {
	t.Parallel()
	dir := ownFolder(t)
	writeOwn(t, dir, settings.File, deskSettings)
	writeOwn(t, dir, ".env", "TOTP_SECRET='otpauth://totp/Desk:ann?secret="+strings.ToLower(deskKey)+"&period=3&digits=8&algorithm=SHA256'\n")
	for _, on := range bothRunners {
		for _, s := range runOwn(t, dir, on, "people.feature", serveDesk(t, dir, false), record.Off) {
			wantVerdict(t, s, event.Passed)
		}
		for _, s := range runOwn(t, dir, on, "people_broken.feature", serveDesk(t, dir, false), record.Off) {
			wantVerdict(t, s, event.Passed)
		}
		for _, s := range runOwn(t, dir, on, "people_broken.feature", serveDesk(t, dir, true), record.Off) {
			if !wantVerdict(t, s, event.Failed) {
				t.Log("that was on", on)
			} else if person := s.Steps[s.Stopped()].Failure.Person; !slices.Contains(s.Tags, "@at-"+person) {
				t.Errorf("%s on %s: it failed at the page of %q, with the tags %v", s.Name, on, person, s.Tags)
			}
		}
	}
}

func TestAHealInOneBrowserGuardsTheOthers(t *testing.T) {
	t.Parallel()
	dir := ownFolder(t)
	writeOwn(t, dir, "heal.feature", `Feature: Heal
  Scenario: Both write
    Given Ann and Bo are in separate browsers
    And both visit "/desk.html"
    When Ann types "Mine" into "Note" and clicks "Post"
    And Bo clicks "Verify"
    Then Bo sees "Wrong code"
`)
	page, err := dir.ReadFile("site/desk.html")
	if err != nil {
		t.Fatal(err)
	}
	runWith := func(swaps ...string) event.Scenario {
		writeOwn(t, dir, "site/desk.html", strings.NewReplacer(swaps...).Replace(string(page)))
		return runOwn(t, dir, runner.Rote, "heal.feature", serveDesk(t, dir, false), record.Off)[0]
	}
	wantVerdict(t, runWith(), event.Passed)
	strayed := runWith(">Post<", ">Post note<", "send('/code'", "send('/code/all'")
	if at := strayed.Stopped(); strayed.Status() != event.Failed || !strings.Contains(strayed.Steps[at].Failure.NotHealed, "stopped that request before it reached the app") {
		t.Errorf("Bo's other write was not stopped: %s, %+v", strayed.Status(), strayed.Steps[max(at, 0)].Failure)
	}
	wantVerdict(t, runWith(">Post<", ">Post note<"), event.Healed)
}
