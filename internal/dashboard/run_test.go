package dashboard

import (
	"cmp"
	"fmt"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/dashboard/wire"
	"github.com/rote-dev/rote/internal/demo"
	"github.com/rote-dev/rote/internal/model/modeltest"
	"github.com/rote-dev/rote/internal/settings"
)

// patience is for a step that waits for a browser to start or end on a busy machine.
const patience = 40 * time.Second

// serveDemo serves the project of rote demo --dashboard, and its shop.
func serveDemo(t testing.TB, options Options) *board {
	shop := httptest.NewServer(demo.Handler(demo.Options{}))
	t.Cleanup(shop.Close)
	options.Run.BaseURL = shop.URL
	b := serve(t, options, nil)
	check(t, demo.WriteProject("."))
	return b
}

// TestAPlanRunsAndThePageShowsIt shares one run between the API's checks and the page's, since browsers are slow to start.
func TestAPlanRunsAndThePageShowsIt(t *testing.T) {
	model := modeltest.Start(t, func(r modeltest.Request) modeltest.Reply {
		if slices.Contains(r.Tools, "save_feature") {
			return modeltest.Tool("save_feature", object{"gherkin": "Feature: Written\nScenario: S\nThen I see '" + markup + "'"})
		}
		return modeltest.Done(object{"do": "click", "element": r.Ref(`link "Cart`)})
	})
	b := serveDemo(t, Options{Run: settings.Options{Workers: 4, Model: settings.ModelOptions{Name: modeltest.Name, URL: model.URL}}})
	write(t, map[string]string{
		"features/goal.feature": "Feature: A goal\nScenario: S\nGiven I open \"/\"\nWhen I review what I am about to buy\nThen the URL should end with \"/cart\"\n",
		"features/slow.feature": "Feature: A slow test\nScenario: S\nGiven I wait 50 seconds\nThen I see \"Tea\"\n",
		"mixed.plan.yaml":       "tests: [features/demo-shop-fail.feature, features/demo-shop-heal.feature, features/demo-shop-pass.feature, features/goal.feature]",
	})
	const healedLock = "features/demo-shop-heal.feature.lock"
	before := read(healedLock)
	events, result := b.runToEnd("POST /api/plans/run", `{"name": "mixed"}`)
	checkPlanEvents(t, events, result)
	b.want("GET /jobs/"+events[0].JobID, "", 200, ">from the lock<", ">by model<", "1 model call", "14 of 17 steps in the lock",
		"rote run features/demo-shop-fail.feature:3 --base-url "+b.baseURL+" --heal propose")
	b.want("GET /api/runs/1/playwright-result", "", 200, `"ok":false`, `"seen":"\"€8.50\""`, `"proposal":"/artifacts/runs/1/`)
	listed := decode[struct{ Screenshots, Traces []struct{ URL string } }](b.want("GET /api/runs/1/screenshots", "", 200).body)
	if len(listed.Screenshots) != 2 || len(listed.Traces) != 1 || read(healedLock) != before {
		t.Fatalf("the run has written its heal, or left %+v", listed)
	}
	b.want("GET "+listed.Screenshots[0].URL, "", 200, "PNG")

	b.drive("dashboard.feature")
	after := read(healedLock)
	if !strings.Contains(after, "name: Go to checkout") {
		t.Error("Accept has not changed the lock file")
	}
	proposal := encode(object{"proposal": "/artifacts/runs/1/demo-shop-heal-3/step-4-heal.json"})
	b.want("POST /api/heals/reject", proposal, 409, "in the lock file already")
	check(t, os.WriteFile(healedLock, []byte(strings.Replace(before, "name: Checkout}", "name: Pay}", 1)), 0o644))
	b.want("POST /api/heals/accept", proposal, 409, "has changed since")
	check(t, os.WriteFile(healedLock, []byte(before), 0o644))
	b.want("POST /api/heals/reject", proposal, 200, "rejected")
	if b.want("POST /api/heals/accept", proposal, 409, "rejected"); read(healedLock) != before {
		t.Error("a refused heal has changed the lock file")
	}
	// Another run makes the same change.
	check(t, os.WriteFile(healedLock, []byte(after), 0o644))
	if page := b.want("GET /runs/1", "", 200, ">Rejected<").body; strings.Contains(page, ">Accepted<") {
		t.Error("the rejected heal reads as accepted")
	}
}

func checkPlanEvents(t *testing.T, events []told, result wire.Result) {
	var tests, marks []string
	for _, test := range result.Tests {
		tests = append(tests, fmt.Sprint(test.Status, " via ", test.Via))
	}
	for _, e := range events {
		if e.Type == "phase" || e.Type == "ai_step_compiled" || strings.HasPrefix(e.Type, "replay_") || e.Type == "step_healed" {
			marks = append(marks, e.Type+" "+cmp.Or(e.Phase, e.By, strings.TrimPrefix(strings.TrimSuffix(e.File, ".feature"), "features/demo-shop-")))
		}
	}
	slices.Sort(marks)
	got := fmt.Sprintf("%s %d %+v\n%s\n%s", result.Status, result.ExitCode, result.CacheStats, strings.Join(tests, ", "), strings.Join(marks, ", "))
	if want := `failed 1 {Total:17 Hits:14 Misses:3 ByGrammar:2 ByModel:1 Healed:1}
failed via lock, healed via lock, passed via lock, passed via model
ai_step_compiled grammar, ai_step_compiled grammar, ai_step_compiled model, ` +
		`phase ai, phase complete, phase init, phase plan, phase replay, replay_failed fail, replay_failed heal, replay_passed pass, step_healed heal`; got != want {
		t.Fatalf("got  %s\nwant %s\n%s", got, want, encode(events))
	}
}
