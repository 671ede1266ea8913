package run_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

func inEngine(name string) browser.Options {
	return browser.Options{Options: launch.Options{Engine: name}}
}

func runIn(t *testing.T, engine string, dir workdir.Dir, feature, baseURL string) []event.Scenario {
	t.Helper()
	options := settings.Options{Dir: dir, BaseURL: baseURL, Browser: inEngine(engine), Timeout: patient / 2, Workers: 2}
	options.Paths = []string{feature}
	result, err := run.Run(t.Context(), resolved(t, options), silence{})
	if err != nil || len(result.Scenarios) == 0 {
		t.Fatal("nothing ran: ", err)
	}
	return result.Scenarios
}

func TestFirefoxHasChromiumsVerdictsAndLockFile(t *testing.T) {
	var locks []string
	for _, engine := range []string{launch.Chromium, launch.Firefox} {
		dir := ownFolder(t)
		for _, s := range runIn(t, engine, dir, "board.feature", serveOwn(t, ownSite(dir))) {
			if !wantVerdict(t, s, verdictsOf(s.Tags)...) {
				t.Log("that was in", engine)
			}
		}
		text, _ := dir.ReadFile("board.feature.lock")
		locks = append(locks, string(text))
	}
	if locks[0] != locks[1] || !strings.Contains(locks[1], "nickname=*") {
		t.Errorf("Chromium wrote\n%s\nand Firefox\n%s", locks[0], locks[1])
	}
}

func TestTrapsInFirefox(t *testing.T) {
	p := newProject(t)
	p.scenarios = slices.DeleteFunc(p.scenarios, func(s scenario) bool { return !strings.HasSuffix(s.file, "traps.feature") })
	options := settings.Options{BaseURL: startApp(t, false), Browser: inEngine(launch.Firefox), Timeout: patient}
	for _, s := range slices.Concat(p.run(t, options, p.tagged("@passed")), p.runToStop(t, options, p.tagged("@failed", "@blocked"))) {
		wantVerdict(t, s, verdictsOf(s.Tags)...)
	}
}

func TestFirefoxHealsUnderTheWriteGuard(t *testing.T) {
	keeps := `send('PATCH', '/api/notes/4', {state: 'kept'})`
	p := newDriftProject(t, []drift{
		{name: "the same request", page: swapped(keeps, keeps), steps: clickSave, tiers: "likeness", gets: "PATCH /api/notes/4"},
		{name: "another body", page: swapped(keeps, strings.Replace(keeps, "kept", "binned", 1)), steps: clickSave, refused: "state=binned"},
		{
			name: "past a service worker", unsure: true, refused: "service worker",
			page:  `<p hidden id=ready>` + swapped(saves, deletes) + `</p><script>navigator.serviceWorker.register('/worker.js'); navigator.serviceWorker.oncontrollerchange = () => ready.hidden = false</script>`,
			steps: `Then I should see text matching /Save/` + "\n" + clickSave,
		},
	})
	p.options.Browser = inEngine(launch.Firefox)
	p.release(patient / 2)
}

func TestFirefoxAnswersAChallengeForAPassword(t *testing.T) {
	dir := ownFolder(t)
	app := serveOwn(t, behindPassword(withPartner(t, ownSite(dir))))
	writeOwn(t, dir, settings.File, "http_credentials: {username: ann, password: "+sitePassword+"}")
	wantVerdict(t, runIn(t, launch.Firefox, dir, "private.feature", app)[0], event.Passed)
	writeOwn(t, dir, settings.File, "http_credentials: {username: ann, password: a-wrong-one}")
	wantAdvice(t, runIn(t, launch.Firefox, dir, "private.feature", app)[0], event.Blocked, "http_credentials")
}

func TestFirefoxSaysWhyAPageDoesNotOpen(t *testing.T) {
	gone := httptest.NewServer(nil)
	gone.Close()
	dir := ownFolder(t)
	writeOwn(t, dir, "gone.feature", "Feature: Gone\nScenario: Gone\nGiven I open \""+gone.URL+"\"")
	if s := runIn(t, launch.Firefox, dir, "gone.feature", "")[0]; wantVerdict(t, s, event.Blocked) {
		wantIn(t, "the cause", s.Steps[0].Failure.Cause, "NS_ERROR_CONNECTION_REFUSED")
	}
}

func TestHeadersStayWithTheAppThroughRedirects(t *testing.T) {
	const header = "X-Preview-Token"
	var app string
	other := serveOwn(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get(header) != "" {
			t.Errorf("another origin got the header with %s", r.URL)
		}
		if r.URL.Path == "/back" {
			http.Redirect(w, r, app+"/home", http.StatusFound)
			return
		}
		w.Header().Set("Access-Control-Allow-Origin", "*")
		_, _ = fmt.Fprint(w, "<!doctype html><p>Elsewhere</p>")
	}))
	redirects := map[string]string{"/moved": "/home", "/away": other + "/", "/twice": "/away", "/round": other + "/back"}
	app = serveOwn(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch to := redirects[r.URL.Path]; {
		case r.Header.Get(header) != "let-me-in":
			http.Error(w, "No token", http.StatusForbidden)
		case to != "":
			http.Redirect(w, r, to, http.StatusTemporaryRedirect)
		default:
			_, _ = fmt.Fprint(w, `<!doctype html><h1>Home</h1><img src="/away" alt=""><form method="post" action="/away"><button>Pay</button></form>
				<button onclick="fetch('/twice').then((r) => this.after('Fetched ' + r.status))">Fetch</button>`)
		}
	}))
	dir := workdir.Dir(t.TempDir())
	writeOwn(t, dir, settings.File, "headers: {"+header+": let-me-in}")
	writeOwn(t, dir, "hops.feature", `Feature: Hops
  Scenario: Within the app, away from it, and back
    When I open "/moved"
    And I click "Fetch"
    Then I see "Fetched 200"
    When I open "/twice"
    Then I see "Elsewhere"
    When I open "/round"
    Then I see "Home"
    When I click "Pay"
    Then I see "Elsewhere"
`)
	for _, engine := range []string{launch.Chromium, launch.Firefox} {
		wantVerdict(t, runIn(t, engine, dir, "hops.feature", app)[0], event.Passed)
	}
}
