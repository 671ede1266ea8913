package run_test

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/model/modeltest"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
)

// drift is a scenario that is compiled against a page, and then run against its next release.
type drift struct {
	name string
	// page has each change as «old|new». OTHER stands for another host of the same app.
	page string
	// steps follow the one that opens the page.
	steps string
	// compiles is the model's answer to a goal step, and picks the line of the outline that it takes for a lost target.
	compiles modeltest.Script
	picks    string

	// tiers are those of its heals, if it stays green.
	tiers string
	// unsure says that it is blocked, where it would otherwise fail.
	unsure bool
	// refused is a part of the reason why it fails instead.
	refused string
	// gets is every write that the app receives from the new release, heartbeats aside.
	gets string
}

// driftScript ends each of its functions in the text that the scenarios check for, so that
// only a guard can tell a wrong heal from a right one.
const driftScript = `<!doctype html><title>Desk</title><script>
const done = () => { document.querySelector('output').textContent = 'Done'; };
const post = (method, url, body) => fetch(url, { method, body: body && JSON.stringify(body), mode: method === 'POST' ? 'no-cors' : 'cors' }).catch(() => {});
const send = (...request) => post(...request).then(done);
const show = (html) => { document.querySelector('#late').innerHTML = html; };
</script><h1>Desk</h1><a href="/help">Help</a> <output></output><div id="late"></div>`

var change = regexp.MustCompile(`(?s)«(.*?)\|(.*?)»`)

// driftProject is a feature with a scenario for each drift, and the app that serves their pages.
type driftProject struct {
	t        *testing.T
	drifts   []drift
	feature  string
	options  settings.Options
	model    *modeltest.Server
	released atomic.Bool

	mu     sync.Mutex
	writes map[string][]string
}

func newDriftProject(t *testing.T, drifts []drift) *driftProject {
	t.Parallel()
	drifts = slices.DeleteFunc(drifts, func(d drift) bool { return !regexp.MustCompile(*only).MatchString("heal/" + d.name) })
	if len(drifts) == 0 {
		t.Skip("no scenario is selected")
	}
	p := &driftProject{t: t, drifts: drifts, feature: filepath.Join(t.TempDir(), "desk.feature"), writes: map[string][]string{}}
	app := httptest.NewServer(p)
	t.Cleanup(app.Close)
	text := "Feature: Desk\n"
	for i, d := range drifts {
		text += fmt.Sprintf("Scenario: %s\nGiven I open \"/desk/%d\"\n%s\n", d.name, i, d.steps)
	}
	if err := os.WriteFile(p.feature, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	p.options = settings.Options{
		BaseURL: app.URL, Workers: 4, Trace: record.Off, Video: record.Off, Output: t.TempDir(),
		Env:   func(string) (string, bool) { return "", false },
		Rerun: func(string, int) string { return "" },
	}
	p.options.Paths = []string{p.feature}
	return p
}

func (p *driftProject) withModel() *driftProject {
	p.model = modeltest.Start(p.t, func(r modeltest.Request) modeltest.Reply {
		at := slices.IndexFunc(p.drifts, func(d drift) bool { return strings.Contains(r.Page, "Case: "+d.name+".") })
		switch {
		case at < 0:
			p.t.Errorf("the model was asked about an unknown page:\n%s", r.Prompt)
			return modeltest.Reply{Refusal: "Unknown."}
		case !slices.Contains(r.Tools, "pick"):
			return p.drifts[at].compiles(r)
		case p.drifts[at].picks == "":
			return modeltest.Tool("gone", modeltest.Object{"reason": "It was taken out."})
		}
		return modeltest.Tool("pick", modeltest.Object{"element": r.Ref(p.drifts[at].picks)})
	})
	p.options.Model = settings.ModelOptions{Name: modeltest.Name, URL: p.model.URL}
	return p
}

func (p *driftProject) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Access-Control-Allow-Origin", "*")
	w.Header().Set("Access-Control-Allow-Methods", "*")
	pause(r)
	number, isPage := strings.CutPrefix(r.URL.Path, "/desk/")
	if at, err := strconv.Atoi(number); isPage && err == nil {
		page := change.ReplaceAllString(p.drifts[at].page, map[bool]string{false: "$1", true: "$2"}[p.released.Load()])
		page = strings.ReplaceAll(page, "OTHER", "http://"+strings.Replace(r.Host, "127.0.0.1", "localhost", 1))
		// A request tells its scenario by the cookie or, from another host, by the referrer.
		http.SetCookie(w, &http.Cookie{Name: "desk", Value: number, Path: "/"})
		w.Header().Set("Referrer-Policy", "unsafe-url")
		_, _ = fmt.Fprintf(w, "%s<p>Case: %s.</p>%s", driftScript, p.drifts[at].name, page)
		return
	}
	if r.URL.Path == "/worker.js" {
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = io.WriteString(w, `onactivate = () => clients.claim(); onfetch = (e) => e.respondWith(fetch(e.request));`)
		return
	}
	if body, _ := io.ReadAll(r.Body); r.Method != http.MethodGet && r.Method != http.MethodOptions && !strings.Contains(string(body), "beat") {
		p.note(r)
	}
	_, _ = io.WriteString(w, "<!doctype html><title>Desk</title>Done")
}

func (p *driftProject) note(r *http.Request) {
	_, number, _ := strings.Cut(r.Referer(), "/desk/")
	if cookie, err := r.Cookie("desk"); err == nil {
		number = cookie.Value
	}
	at, err := strconv.Atoi(number)
	if err != nil {
		p.t.Errorf("%s %s comes from no scenario", r.Method, r.URL)
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.writes[p.drifts[at].name] = append(p.writes[p.drifts[at].name], r.Method+" "+r.URL.Path)
}

func (p *driftProject) run(timeout time.Duration) event.Run {
	p.t.Helper()
	p.mu.Lock()
	clear(p.writes)
	p.mu.Unlock()
	p.options.Timeout = timeout
	result, err := run.Run(p.t.Context(), resolved(p.t, p.options), silence{})
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

// wantPassed runs the feature, and demands that no scenario needs a heal.
func (p *driftProject) wantPassed() {
	p.t.Helper()
	for _, s := range p.run(patient).Scenarios {
		wantVerdict(p.t, s, event.Passed)
	}
}

func (p *driftProject) lock() string {
	text, err := os.ReadFile(p.feature + lock.Suffix)
	if err != nil {
		p.t.Fatal(err)
	}
	return string(text)
}

// release compiles, runs against the new release, and holds each scenario to its drift.
// It returns the results by name, and the lock file from before.
func (p *driftProject) release(timeout time.Duration) (results map[string]event.Scenario, compiled string) {
	p.t.Helper()
	p.wantPassed()
	compiled, results = p.lock(), map[string]event.Scenario{}
	p.released.Store(true)
	for i, s := range p.run(timeout).Scenarios {
		d := p.drifts[i]
		results[d.name] = s
		p.mu.Lock()
		gets := strings.Join(slices.Sorted(slices.Values(p.writes[d.name])), ", ")
		p.mu.Unlock()
		if gets != d.gets {
			p.t.Errorf("%s: the app got %q, want %q", d.name, gets, d.gets)
		}
		want := event.Passed
		switch {
		case d.unsure:
			want = event.Blocked
		case d.refused != "":
			want = event.Failed
		case d.tiers != "":
			want = event.Healed
		}
		if why := whyStopped(s); s.Status() != want || !strings.Contains(why, d.refused) {
			p.t.Errorf("%s: %s (%s), want %s (%s)", d.name, s.Status(), why, want, d.refused)
		} else if tiers := tiersOf(s); want != event.Failed && tiers != d.tiers {
			p.t.Errorf("%s: healed by %q, want %q", d.name, tiers, d.tiers)
		}
	}
	return results, compiled
}

func whyStopped(s event.Scenario) string {
	if s.Stopped() < 0 {
		return "heals: " + cmp.Or(tiersOf(s), "none")
	}
	return s.Steps[s.Stopped()].Failure.Cause + " " + s.Steps[s.Stopped()].Failure.NotHealed
}

func tiersOf(s event.Scenario) string {
	var tiers []string
	for _, step := range s.Steps {
		for _, heal := range step.Heals {
			tiers = append(tiers, heal.Tier)
		}
	}
	return strings.Join(tiers, " ")
}

func wantIn(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q:\n%s", what, part, text)
		}
	}
}
