package messages

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	cucumber "github.com/cucumber/messages/go/v34"
	"github.com/google/jsonschema-go/jsonschema"
	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/reporttest"
)

func check(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func envelopesOf[T any](t rapid.TB, run event.Run) (envelopes []T) {
	t.Helper()
	data, err := Marshal(run)
	check(t, err)
	for line := range strings.Lines(string(data)) {
		var envelope T
		check(t, json.Unmarshal([]byte(line), &envelope))
		envelopes = append(envelopes, envelope)
	}
	return envelopes
}

const cart = `Feature: Cart
  Background:
    Given I open "/"
  Rule: Empty
  Rule: Tea
    Scenario Outline: Add <n>
      When I add <n>
      Examples:
        | n |
        | 2 |
`

func ranCart() event.Run {
	run := reporttest.Run()
	run.FeatureFiles = []event.FeatureFile{{Path: "cart.feature", Text: cart}}
	run.Scenarios = []event.Scenario{{File: "cart.feature", Line: 10, Feature: "Cart", FeatureLine: 1, Name: "Add 2", Steps: []event.Step{
		{Keyword: event.BeforeKeyword, Text: "Seed", Line: 6, Status: event.Passed},
		{Keyword: "Given", Text: `I open "/"`, Line: 3, Status: event.Passed},
		{Keyword: "When", Text: "I add 2", Line: 7, Status: event.Passed},
	}}}
	return run
}

func TestEveryEnvelopeFitsTheSchemaAndFollowsWhatItRefersTo(t *testing.T) {
	data, err := os.ReadFile("../../../node_modules/@cucumber/messages/messages.schema.json")
	check(t, err)
	var schema jsonschema.Schema
	check(t, json.Unmarshal(data, &schema))
	resolved, err := schema.Resolve(nil)
	check(t, err)

	run := ranCart()
	run.Scenarios = slices.Concat(run.Scenarios, reporttest.Run().Scenarios,
		[]event.Scenario{reporttest.Healed(), reporttest.Flaky(), reporttest.Interrupted(), reporttest.Saying(reporttest.HostileText)})
	run.Interrupted, run.Faults, run.Warnings = true, []string{"a hook"}, []string{"a server is away"}
	known := map[any]bool{}
	var kinds []string
	for _, envelope := range envelopesOf[map[string]any](t, run) {
		check(t, resolved.Validate(envelope))
		followIDs(t, envelope, known)
		for kind := range envelope {
			if !slices.Contains(kinds, kind) {
				kinds = append(kinds, kind)
			}
		}
	}
	const want = "meta source gherkinDocument pickle hook testRunStarted testCase testCaseStarted testStepStarted testStepFinished testCaseFinished attachment testRunFinished"
	if got := strings.Join(kinds, " "); got != want {
		t.Errorf("the kinds first come in the order %s", got)
	}
}

// followIDs demands that each id is new, and that each reference is to a known one.
func followIDs(t *testing.T, value any, known map[any]bool) {
	items, _ := value.([]any)
	for _, item := range items {
		followIDs(t, item, known)
	}
	fields, _ := value.(map[string]any)
	for name, field := range fields {
		references, _ := field.([]any)
		switch {
		case name == "id" && known[field]:
			t.Errorf("the id %s is given twice", field)
		case name == "id":
			known[field] = true
		case strings.HasSuffix(name, "Id") && !known[field],
			strings.HasSuffix(name, "Ids") && slices.ContainsFunc(references, func(id any) bool { return !known[id] }):
			t.Errorf("%s %v refers to nothing before it", name, field)
		}
		followIDs(t, field, known)
	}
}

func TestTheProtocolVersionIsThatOfTheTypesAndTheSchema(t *testing.T) {
	for path, want := range map[string]string{"go.mod": "messages/go/v34 v%s\n", "package.json": `"@cucumber/messages": "%s"`} {
		data, err := os.ReadFile("../../../" + path)
		if check(t, err); !strings.Contains(string(data), fmt.Sprintf(want, protocolVersion)) {
			t.Errorf("%s has another version than %s", path, protocolVersion)
		}
	}
}

// verdictsOf gives each attempt its worst step's status, as Cucumber's tools do.
func verdictsOf(envelopes []cucumber.Envelope) (verdicts []string) {
	order, worst := []string{"PASSED", "SKIPPED", "FAILED"}, 0
	for _, e := range envelopes {
		if step := e.TestStepFinished; step != nil {
			worst = max(worst, slices.Index(order, step.TestStepResult.Status.String()))
		} else if end := e.TestCaseFinished; end != nil {
			verdicts, worst = append(verdicts, fmt.Sprint(order[worst], " retried:", end.WillBeRetried)), 0
		}
	}
	return verdicts
}

func TestAScenarioPassesIfAndOnlyIfItIsGreen(t *testing.T) {
	step := rapid.Custom(func(t *rapid.T) event.Step {
		return event.Step{
			Keyword: rapid.SampledFrom([]string{"When", event.BeforeKeyword, event.AfterKeyword}).Draw(t, "keyword"),
			Status:  rapid.SampledFrom([]event.Status{event.Passed, event.Healed, event.Skipped, event.Failed, event.Blocked, "unheard of"}).Draw(t, "status"),
		}
	})
	attempt := rapid.Map(rapid.SliceOfN(step, 1, 3), func(steps []event.Step) event.Scenario { return event.Scenario{Steps: steps} })
	stopped := attempt.Filter(func(s event.Scenario) bool { return s.Status() == event.Failed || s.Status() == event.Blocked })
	rapid.Check(t, func(t *rapid.T) {
		scenario := attempt.Draw(t, "last")
		scenario.Earlier = rapid.SliceOfN(stopped, 0, 2).Draw(t, "earlier")
		last := "FAILED"
		if scenario.Status().Green() {
			last = "PASSED"
		} else if scenario.Status() == event.Skipped {
			last = "SKIPPED"
		}
		want := append(slices.Repeat([]string{"FAILED retried:true"}, len(scenario.Earlier)), last+" retried:false")
		if got := verdictsOf(envelopesOf[cucumber.Envelope](t, event.Run{Scenarios: []event.Scenario{scenario}})); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestTheRunSucceedsOnlyWithExitCodeZero(t *testing.T) {
	healed := []event.Scenario{reporttest.Healed()}
	for _, c := range []struct {
		run     event.Run
		success bool
		says    string
	}{
		{event.Run{Scenarios: healed}, true, ""},
		{event.Run{Shard: &event.Shard{Index: 2, Total: 2}}, true, ""},
		{event.Run{Scenarios: healed, FailOnHeal: true}, false, "--fail-on-heal"},
		{event.Run{Scenarios: healed, Interrupted: true}, false, "interrupted"},
		{event.Run{Scenarios: healed, Faults: []string{"a hook"}}, false, ""},
		{event.Run{Scenarios: []event.Scenario{reporttest.Skipped()}}, false, "No scenario ran"},
	} {
		envelopes := envelopesOf[cucumber.Envelope](t, c.run)
		if end := envelopes[len(envelopes)-1].TestRunFinished; end.Success != c.success || !strings.Contains(end.Message, c.says) {
			t.Errorf("a %s run ends with %+v", c.run.Status(), end)
		}
		if c.says != "" && !strings.Contains(envelopes[1].GherkinDocument.Feature.Description, c.says) {
			t.Errorf("the first feature of a %s run does not say %q", c.run.Status(), c.says)
		}
	}
}

func TestAFileIsShownAsWrittenOnlyIfThatIsWhatRan(t *testing.T) {
	for name, change := range map[string]func(*event.Run){
		"as it is":  func(*event.Run) {},
		"no text":   func(r *event.Run) { r.FeatureFiles = nil },
		"no parse":  func(r *event.Run) { r.FeatureFiles[0].Text = "{}" },
		"moved":     func(r *event.Run) { r.Scenarios[0].Line++ },
		"reworded":  func(r *event.Run) { r.Scenarios[0].Steps[1].Text = `I open "/cart"` },
		"shortened": func(r *event.Run) { r.Scenarios[0].Steps = r.Scenarios[0].Steps[:2] },
		"run twice": func(r *event.Run) { r.Scenarios = append(r.Scenarios, r.Scenarios[0]) },
	} {
		run := ranCart()
		change(&run)
		var sourced, ruled bool
		var opened []string
		for _, e := range envelopesOf[cucumber.Envelope](t, run) {
			sourced = sourced || e.Source != nil
			ruled = ruled || e.GherkinDocument != nil && slices.ContainsFunc(e.GherkinDocument.Feature.Children, func(c *cucumber.FeatureChild) bool { return c.Rule != nil })
			if e.Pickle != nil {
				opened = append(opened, e.Pickle.Steps[0].Text)
			}
		}
		want := slices.Repeat([]string{run.Scenarios[0].Steps[1].Text}, len(run.Scenarios))
		if written := name == "as it is"; sourced != written || ruled != written || !slices.Equal(opened, want) {
			t.Errorf("%s: source %t, rule %t, first steps %q", name, sourced, ruled, opened)
		}
	}
}
