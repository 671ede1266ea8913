//go:build unix

package maintain_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/rote-dev/rote/internal/model/modeltest"
)

func TestReviewVerifiesEachPlaceAndOverwritesNothing(t *testing.T) {
	content := wrongApp()
	content[".qa-agent.json"], content["app/other.js"] = "\ufeff"+`{"model": "a", "reviewModel": "b", "files": ["`+spec+`"]}`, "unlisted"
	p := newProject(t, content)
	finding := func(title string, line int, quote string) args {
		return args{"kind": "critical", "title": title, "file": spec, "line": line, "quote": quote, "problem": "It is so.", "fix": "Mend it."}
	}
	review := calls("finish", args{"summary": "Weak.", "findings": []args{finding("No assertion", 2, "test('other', () => {});"), finding("Invented", 3, "waitForTimeout(1)")}})
	chatters := func(modeltest.Request) modeltest.Reply {
		return modeltest.Reply{Text: "Let me look.", Calls: []modeltest.Call{{Name: "search", Arguments: args{"pattern": "8\\.5"}}}}
	}
	p.script(chatters, review, review, review, review)
	p.wantIn(p.rote(0, "review"), "│ Let me look. → search", spec+":6 No assertion", "Left out: 1 finding")
	p.told("app/total.js:1|", spec+":3 does not have the code")
	p.rote(0, "review", "--files=app/total.js, "+spec)
	asked, reports := p.model.Requests(), p.reports("test-review")
	p.wantIn(asked[3].Prompt, "exports.total")
	if strings.Contains(asked[0].Prompt, "exports.total") || !slices.Equal(asked[0].Tools, []string{"list_files", "search", "read_file", "finish"}) {
		t.Errorf("the model got %v and %s", asked[0].Tools, asked[0].Prompt)
	}
	if len(reports) != 2 || strings.Contains(reports[0], "Invented") || strings.Contains(reports[1], "Let me look") {
		t.Errorf("the reports are %q", reports)
	}
}

func TestBugAttachesTheScenarioThatReproducesIt(t *testing.T) {
	const page = `<p id=sum>0</p><button onclick="sum.textContent = 18">Add</button>`
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, page) }))
	t.Cleanup(app.Close)
	p := newProject(t, files{"index.html": page, "rote.yaml": "timeout: 2s"})
	plain, reproduced := bugAt("index.html", 1, "textContent = 18"), bugAt("index.html", 1, "textContent = 18")
	reproduced["finding"] = 1
	p.script(calls("report_bug", reproduced), calls("report_bug", plain),
		func(r modeltest.Request) modeltest.Reply {
			return modeltest.Tool("click", args{"element": r.Ref(`"Add"`)})
		},
		calls("report_finding", args{"title": "One too many", "expected": "17", "seen": "18", "check": args{"expect": "text", "value": "17"}}),
		calls("finish", args{"outcome": "not_reached", "summary": "It shows."}), calls("report_bug", reproduced))
	p.wantIn(p.rote(0, "bug", "it adds up to 18"), "There is no finding 1", "Not tried")
	p.wantIn(p.rote(0, "bug", "--base-url", app.URL, "it adds up to 18"), "On the app Reproduced.")
	p.wantIn(strings.Join(p.reports("bug-report"), ""), "Not tried", "```gherkin Scenario: One too many", `Then I should see "17"`, "index.html:1", "## Severity High")
}

func TestFlakySortsSpecsInNestedDescribesWithNoKey(t *testing.T) {
	p := newProject(t, files{
		"playwright.config.js": "module.exports = { retries: 2, workers: 1, projects: [{ name: 'a' }, { name: 'b', grep: /steady/ }] };",
		"a.spec.js": head + counting + `console.log('{"noise"');
test.describe('outer', () => test.describe('inner', () => {
  test('steady', () => {});
  test.skip('idle', () => {});
  test('one in three', () => expect(count('runs')).not.toBe(2));
  test('broken | <b>', () => expect(process.pid).toBe(0));
}));`})
	p.wantIn(p.rote(1, "flaky", "3"), "outer › inner › one in three [a] Rating flaky: passed 2 of 3 (66%)", "always failing: passed 0 of 3 (0%) 3 times",
		"3 runs: 5 tracked, 1 flaky, 1 always failing, 2 stable, 1 skipped.", "No causes are given")
	p.wantIn(p.reports("flaky-report")[0], `broken \| \<b\> \[a\] | always failing`, `steady \[b\] | stable | passed 3 of 3`)
}

func TestFlakyRetriesNoFeatureAndAModelAddsTheCause(t *testing.T) {
	var visits atomic.Int64
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, map[bool]string{true: "<p>Closed", false: "<p>Open"}[r.URL.Path == "/" && visits.Add(1) == 1])
	}))
	t.Cleanup(app.Close)
	p := newProject(t, files{"rote.yaml": "retries: 2\ntimeout: 2s\ntrace: off", "features/a.feature": "Feature: A\n  Scenario: Door\n    Given I open \"/\"\n    Then I see \"Open\"\n"})
	p.script(calls("finish", args{"diagnoses": []args{{"test": 1, "cause": "It opens late.", "evidence": "Only the first run failed.", "fix": "Open it first.",
		"file": "features/a.feature", "line": 4, "quote": `I see "Open"`}}}))
	p.wantIn(p.rote(1, "flaky", "--base-url", app.URL, "1"), "features/a.feature:2 › Door Rating always failing: passed 0 of 1")
	p.wantIn(p.reports("flaky-report")[0], "**Root cause:** It opens late.", "features/a.feature:4")
}

func TestASuiteThatDidNotRunIsNotStable(t *testing.T) {
	p := newProject(t, files{"a.spec.js": head + "test('a', () => {"})
	if output := p.rote(3, "flaky"); !strings.Contains(output, "run 1 of 5 did not take place") || strings.Contains(output, "stable") {
		t.Error(output)
	}
}

func TestBadInput(t *testing.T) {
	for want, c := range map[string]struct {
		content   files
		arguments []string
	}{
		".qa-agent.json:2:":        {files{".qa-agent.json": "{\n  model: 1}"}, []string{"review"}},
		`unknown field "colour"`:   {files{".qa-agent.json": `{"colour": "a"}`}, []string{"review"}},
		`"gone.js": file does not`: {wrongApp(), []string{"review", "--files", "gone.js"}},
		`".env" may hold secrets`:  {wrongApp(), []string{"review", "--files", ".env"}},
		"set ANTHROPIC_API_KEY":    {wrongApp(), []string{"review"}},
		"set OPENAI_API_KEY":       {files{".qa-agent.json": `{"model": "openai/a"}`, "rote.yaml": "model: google"}, []string{"bug", "x"}},
		"no test to review":        {nil, []string{"review"}},
		"no suite to run":          {nil, []string{"flaky"}},
		"must be from 1 to 1000":   {nil, []string{"flaky", "0"}},
		"is not described":         {nil, []string{"generate", " "}},
		"needs quotes":             {nil, []string{"bug", "two", "words"}},
		"Say where that is":        {nil, []string{"generate", "--gherkin", "x"}},
		"Name a spec by its path":  {nil, []string{"fix", "../a.spec.js"}},
	} {
		t.Run(want, func(t *testing.T) {
			p := newProject(t, c.content)
			p.wantIn(p.rote(2, c.arguments...), want)
		})
	}
}
