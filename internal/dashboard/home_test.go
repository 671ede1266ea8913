package dashboard

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/reporttest"
)

func TestATestShowsWhereEachStepComesFrom(t *testing.T) {
	b := serve(t, Options{}, map[string]string{
		"rote.yaml":               "steps:\n  - {phrase: the shop is reset, shell: 'true'}\n",
		"features/broken.feature": "Feature: Broken\n  Scenario No colon\nGiven a",
		"features/a.feature":      "Feature: A\nScenario: S\nGiven the shop is reset\nAnd I open \"/\"\nThen the order went through\nAnd I see \"Tea\"\n",
		"features/a.feature.lock": `version: 1
steps:
  - {step: 'Given I open "/"', by: grammar, do: [go_to: {url: /}], in: [S]}
  - {step: Then the order went through, by: model, inferred: true, do: [url: {match: ends, value: /done}], in: [S]}
`,
	})
	steps := strings.Split(b.want("GET /tests/a.feature", "", 200, "1 step to compile", "Never run").body, `<li class="step">`)[1:]
	for i, parts := range [][]string{{">project step<"}, {">grammar<", ">goto<"}, {">model<", ">inferred<", "/done"}, {">not compiled<"}} {
		for _, part := range parts {
			if !strings.Contains(steps[i], part) {
				t.Errorf("no %q in %s", part, steps[i])
			}
		}
	}
	b.want("GET /tests/broken.feature", "", 200, "broken.feature:2", ">invalid<")
	b.want("GET /tests/gone.feature", "", 404, "There is nothing at")
}

func TestRunsArePagedAndAnOldOneOpensByItsLink(t *testing.T) {
	b := serve(t, Options{}, map[string]string{"features/cart.feature": cart})
	for i := range runsPerPage + 2 {
		status := map[bool]event.Status{true: event.Failed, false: event.Passed}[i%10 == 0]
		b.remember("features", event.Scenario{File: "features/cart.feature", Name: fmt.Sprint("Run ", i+1), Steps: []event.Step{{Status: status}}})
	}
	b.want("GET /api/runs", "", 200, `"before":3`)
	if older := b.want("GET /api/runs?before=3&status=failed", "", 200, `"runId":1,`).body; strings.Count(older, "runId") != 1 {
		t.Errorf("got %s", older)
	}
	b.want("GET /runs/1", "", 200, "<b>Run 1</b>", "<dt>Runs</dt><dd>22<", "<dt>Passed</dt><dd>19<", "<dt>Failed</dt><dd>3<")
	b.want("GET /?before=3", "", 200, `href="/runs/2?before=3&amp;status="`)
	b.want("GET /tests/cart.feature", "", 200, "10 of 12 recent runs passed")
	b.want("GET /api/runs/99/screenshots", "", 404)
}

func TestTextMakesNoMarkup(t *testing.T) {
	b := serve(t, Options{Title: markup}, map[string]string{
		"features/a.feature": fmt.Sprintf("Feature: %[1]s\nScenario: %[1]s\nGiven %[1]s\n| %[1]s |\n", markup),
		"features/b.feature": markup,
		"a.plan.yaml":        fmt.Sprintf("name: '%[1]s'\ndescription: '%[1]s'\ntests: [features/a.feature]", markup),
	})
	scenario := reporttest.Saying(markup)
	scenario.Steps[0].Code, scenario.Steps[0].Heals = []string{markup}, []event.Heal{{Was: markup, Now: markup, Tier: markup, Wording: markup, Screenshot: markup}}
	b.remember(markup, scenario)
	events, _ := b.runToEnd("POST /api/plans/run", encode(object{"name": "a", "baseUrl": markup}))
	for _, path := range []string{"/", "/tests/a.feature", "/tests/b.feature", "/plans/a", "/runs/1", "/jobs/" + events[0].JobID, "/tests/%3Cscript%3E?status=%22%3E%3Cscript%3E"} {
		if page := b.ask("GET "+path, "").body; strings.Contains(page, "<script>") || !strings.Contains(page, "&lt;script&gt;") {
			t.Errorf("%s: %s", path, page)
		}
	}
}

// BenchmarkHome asks for the home page of a project with 50 tests and 10,000 runs.
func BenchmarkHome(b *testing.B) {
	files := map[string]string{}
	for i := range 50 {
		files[fmt.Sprintf("features/%d.feature", i)] = cart
	}
	board := serve(b, Options{}, files)
	for i := range 10_000 {
		scenarios := []event.Scenario{reporttest.Passed(), reporttest.Passed(), reporttest.Healed()}
		for n := range scenarios {
			scenarios[n].File = fmt.Sprintf("features/%d.feature", (i+n)%50)
		}
		board.remember("features", scenarios...)
	}
	for b.Loop() {
		board.want("GET /", "", 200, "<dd>10000<")
	}
}

func ended(status event.Status, cause string) event.Scenario {
	step := event.Step{Status: status, Line: 3}
	if cause != "" {
		step.Failure = &event.Failure{Cause: cause}
	}
	return event.Scenario{File: "features/cart.feature", Line: 2, Name: "S", Steps: []event.Step{step}}
}

func TestFailuresListsBlockedRunsToo(t *testing.T) {
	b := serve(t, Options{}, map[string]string{"features/cart.feature": cart})
	for _, status := range []event.Status{event.Failed, event.Passed, event.Blocked} {
		b.remember("features", ended(status, ""))
	}
	b.want("GET /", "", 200, `href="/?status=failures"`)
	if page := b.want("GET /?status=failures", "", 200, `id="run-1"`, `id="run-3"`).body; strings.Contains(page, `id="run-2"`) {
		t.Error("it lists a run that passed")
	}
	for status, runs := range map[string]int{"failures": 2, "failed": 1} {
		if got := b.want("GET /api/runs?status="+status, "", 200).body; strings.Count(got, "runId") != runs {
			t.Errorf("%s: %s", status, got)
		}
	}
}

func TestAStoppedRunCountsOnlyWhereItFoundAFault(t *testing.T) {
	b := serve(t, Options{}, map[string]string{"features/cart.feature": cart})
	stop := func(scenarios ...event.Scenario) {
		b.rememberRun("features", event.Run{Scenarios: scenarios, Interrupted: true})
	}
	b.remember("features", ended(event.Passed, ""))
	stop(ended(event.Passed, ""), ended(event.Blocked, event.InterruptedCause))
	stop(ended(event.Blocked, `The login "admin" failed at rote.yaml:3: `+event.InterruptedCause))
	b.want("GET /tests/cart.feature", "", 200, `class="mark passed" role="img" aria-label="passed"`, "1 of 1 recent run passed")
	if page := b.want("GET /runs/2", "", 200, `data-status="interrupted"`).body; strings.Contains(page, `status blocked`) || strings.Contains(page, "mark blocked") {
		t.Errorf("something is blocked in %s", page)
	}
	stop(ended(event.Blocked, "It is unclear."), ended(event.Blocked, event.InterruptedCause))
	b.want("GET /tests/cart.feature", "", 200, `class="mark blocked"`, "1 of 2 recent runs passed")
}

func TestAFailedStepShowsItsLine(t *testing.T) {
	b := serve(t, Options{}, map[string]string{"features/cart.feature": cart})
	b.remember("features", ended(event.Failed, "It is not so."))
	b.want("GET /runs/1", "", 200, "<dt>Line</dt><dd><code>features/cart.feature:3</code>")
}

func TestAJobThatIsGoneShowsItsRun(t *testing.T) {
	b := serve(t, Options{}, nil)
	b.remember("features", ended(event.Failed, "It is not so."))
	b.want("GET /jobs/gone?run=1", "", 200, "It is not so.", `href="/runs/1"`)
	b.want("GET /jobs/gone?run=2", "", 404, "This run is gone", `aria-label="Close"`)
}
