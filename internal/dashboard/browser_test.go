package dashboard

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/model/modeltest"
	"github.com/rote-dev/rote/internal/report/terminal"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

// testdata is found before a test changes the working folder.
var testdata = must(filepath.Abs("testdata"))

// backstage does for a feature's steps what happens outside the browser. testdata/rote.yaml has their words.
func (b *board) backstage(w http.ResponseWriter, r *http.Request) {
	var asked struct{ Path, Line string }
	_ = json.NewDecoder(r.Body).Decode(&asked) // some have no body
	switch r.URL.Path {
	case "/append":
		_ = os.WriteFile(asked.Path, []byte(read(asked.Path)+asked.Line+"\n"), 0o644) // the scenario's next check tells
	case "/stop":
		b.stop()
	case "/start":
		options := b.options
		options.Port = fmt.Sprint(b.listener.Addr().(*net.TCPAddr).Port)
		start(b.t, options)
	}
	_, _ = io.WriteString(w, "{}")
}

// drive has rote itself run one of the features of testdata against the page.
func (b *board) drive(feature string) {
	b.t.Helper()
	backstage := httptest.NewServer(http.HandlerFunc(b.backstage))
	defer backstage.Close()
	dir := b.t.TempDir()
	write(b.t, map[string]string{
		filepath.Join(dir, "features", feature): read(filepath.Join(testdata, feature)),
		filepath.Join(dir, "rote.yaml"):         strings.ReplaceAll(read(filepath.Join(testdata, "rote.yaml")), "http://backstage", backstage.URL),
	})
	options := settings.Options{Dir: workdir.Dir(dir), BaseURL: b.origin, Timeout: patience, Trace: "off"}
	var printed strings.Builder
	if own, err := run.Run(b.t.Context(), must(settings.Resolve(options)), terminal.New(&printed, terminal.Options{})); err != nil || own.ExitCode() != 0 {
		b.t.Fatalf("%v\n%s", err, &printed)
	}
}

func TestEditingInABrowser(t *testing.T) {
	named := func(name string) string { return strings.Replace(cart, "Cart", name, 1) }
	typo := "\ufeffFeature: Typo\r\n  Scenario: S\r\n    Given I open \"/\"\r\n    When I fill in \"Café ☕\" with \"x\" and prss Enter\r\n    Then I see \"Paid\"\r\n"
	b := serve(t, Options{}, map[string]string{
		"features/typo.feature": typo, "features/shared.feature": named("Shared"), "features/kept.feature": named("Kept"),
		"features/old.feature": named("Old"), "features/old.feature.lock": "version: 1", "features/cart.feature": cart,
		"plans/night.plan.yaml": "name: Night\ntests: [features/old.feature]\n", "plans/day.plan.yaml": "name: Day\ntests: [features/cart.feature]\n",
	})
	b.remember("features/cart.feature", ended(event.Failed, "It is not so."))
	b.drive("editing.feature")
	for path, want := range map[string]string{
		"features/typo.feature": strings.Replace(typo, "prss", "press", 1), "features/kept.feature": named("Kept"),
		"features/shared.feature": "# mine\n" + named("Shared") + "# theirs\n", "features/cart.feature": strings.Replace(cart, `"/"`, `"/" again`, 1),
		"features/fresh.feature": "Feature: Fresh\n\n  Scenario: Fresh\n    Given I open \"/\"\n    Then I see \"Tea\"\n",
	} {
		if got := read(path); got != want {
			t.Errorf("%s holds %q", path, got)
		}
	}
	if left := slices.Concat(must(filepath.Glob("features/old*")), must(filepath.Glob("plans/day*"))); len(left) > 0 {
		t.Errorf("%q is left", left)
	}
}

func TestWritingAndExploringWithAModelInABrowser(t *testing.T) {
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><button onclick="this.after('Brewed'); throw Error('The pot is cracked')">Brew</button>`)
	}))
	t.Cleanup(app.Close)
	model := modeltest.Start(t, func(r modeltest.Request) modeltest.Reply {
		switch {
		case !slices.Contains(r.Tools, "save_feature"):
			return modeltest.Reply{Calls: []modeltest.Call{
				{Name: "click", Arguments: object{"element": r.Ref("Brew")}}, {Name: "check", Arguments: object{"expect": "text", "value": "Brewed"}},
				{Name: "finish", Arguments: object{"outcome": "reached", "summary": "The tea is made."}},
			}}
		case strings.Contains(r.Prompt, "Keep each word for word") && r.Turn > 1:
			return modeltest.Tool("save_feature", object{"gherkin": "Feature: Mixed\nScenario: S\nGiven I open \"/\"\nWhen I click \"Brew\"\nThen I see \"Brewed\""})
		}
		return modeltest.Tool("save_feature", object{"gherkin": "Feature: Described\nScenario: S\nGiven I open \"/\"\nThen I see the \"Brew\" button"})
	})
	var options Options
	options.Run.Model.Name, options.Run.Model.URL, options.Run.BaseURL = modeltest.Name, model.URL, app.URL
	serve(t, options, nil).drive("model.feature")
	for path, want := range map[string]string{"described": `"Brew" button`, "mixed": `When I click "Brew"`, "brewing": "@finding"} {
		if got := read("features/" + path + ".feature"); !strings.Contains(got, want) {
			t.Errorf("%s holds %q", path, got)
		}
	}
}

func TestReloadsRestartsAndTheKeyboardInABrowser(t *testing.T) {
	b := serveDemo(t, Options{})
	write(t, map[string]string{"features/slow.feature": "Feature: A slow test\nScenario: S\nGiven I wait 55 seconds\nThen I see \"Tea\"\n"})
	b.runToEnd("POST /api/runs/hybrid", `{"featurePath": "demo-shop-heal.feature"}`)
	b.drive("carrying-on.feature")
}
