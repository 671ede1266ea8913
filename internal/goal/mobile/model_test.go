package mobile_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/goal/mobile"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/maestro"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/model"
)

// stubborn gives the same arguments however often it is asked.
type stubborn struct {
	arguments string
	prompts   []string
}

func (s *stubborn) Complete(_ context.Context, request model.Request, _ func(string)) (model.Reply, error) {
	s.prompts = append(s.prompts, request.Messages[0].Text)
	call := model.Call{ID: "1", Name: request.Tools[0].Name, Arguments: json.RawMessage(s.arguments)}
	return model.Reply{Message: model.Message{Role: model.Assistant, Calls: []model.Call{call}}}, nil
}

func (s *stubborn) model() *mobile.Model {
	return &mobile.Model{Agent: &agent.Agent{Client: s}, IsSecret: noSecret}
}

func goals(steps ...string) (all []mobile.Goal) {
	for _, step := range steps {
		all = append(all, mobile.Goal{Scenario: []english.Sentence{sentence(step)}})
	}
	return all
}

func TestOneCallServesEveryValueOfASentence(t *testing.T) {
	client := &stubborn{arguments: `{"steps": [
		{"step": 1, "moves": [{"do": "tap", "text": "Pack of ${1}"}, {"do": "tap", "text": "Sencha"}]},
		{"step": 2, "moves": [{"do": "see", "value": "Thank you"}]},
		{"step": 3, "moves": [{"do": "fill", "id": "secret", "value": "${1}"}]}]}`}
	asked := goals(`When I order "2" packs of "Sencha"`, `Then the order went through`, `When I order "3" packs of "Chai"`, `When I unlock it with the password "abc"`)
	answers, usage := client.model().Compile(t.Context(), asked, nil)
	for i, want := range []string{
		`click element "Pack of 2"; click element "Sencha" false`, `check that the page contains "Thank you" true`,
		`click element "Pack of 3"; click element "Chai" false`, `fill element with test id "secret" with "abc" false`,
	} {
		if answers[i].Err != nil {
			t.Fatal(answers[i].Err)
		}
		hit := lock.Offers([]lock.Entry{answers[i].Entry}, asked[i].Scenario[0])[0]
		if got := fmt.Sprint(strings.Join(hit.Filled().Strings(), "; "), " ", hit.Inferred); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if usage.ModelCalls != 1 || strings.Contains(client.prompts[0], "abc") || strings.Contains(client.prompts[0], "STEP 4") {
		t.Errorf("%d calls, the first with\n%s", usage.ModelCalls, client.prompts[0])
	}
}

func TestAnAnswerThatWeakensAStepIsRefused(t *testing.T) {
	for _, c := range []struct{ step, moves, want string }{
		{`When I pay`, ``, "there is no action"},
		{`When I pay`, `{"do": "evalScript", "value": "1"}`, "there is no move"},
		{`When I pay`, `{"do": "tap"}`, `"target" is missing`},
		{`When I pay`, `{"do": "tap", "text": "Pay", "optional": true}`, "unknown field"},
		{`When I pay`, `{"do": "fill", "text": "Card", "value": "${AWS_KEY}"}`, "has no ${AWS_KEY}"},
		{`When I pay`, `{"do": "open_link", "value": "https://elsewhere.example"}`, "only a link that the step gives"},
		{`When I pay`, `{"do": "press", "value": "F5"}`, "Maestro cannot"},
		{`When I pay`, `{"do": "tap", "text": "Pay"}, {"do": "see", "value": "Paid"}`, "only for its own values"},
		{`When I pay "5"`, `{"do": "tap", "text": "Pay 5"}`, "no move uses ${1}"},
		{"When I pay with\n| Card | Visa |\n| Cvc | 123 |", `{"do": "tap", "text": "Cvc"}`, `no move uses the cell "123"`},
		{`Then I have paid`, `{"do": "tap", "text": "Pay"}`, "may only check"},
		{`Then I have not paid`, `{"do": "not_see", "value": "Zzz"}`, "not_see takes only"},
		{`Then I have paid for "Tea"`, `{"do": "not_see", "value": "${1}"}`, "not_see takes only"},
		{`Then I have not paid for "Tea"`, `{"do": "see", "value": "${1}"}`, "the opposite"},
		{`Then I have paid`, `{"do": "see", "value": "Paid", "id": "status"}`, `takes no "text"`},
	} {
		client := &stubborn{arguments: `{"steps": [{"step": 1, "moves": [` + c.moves + `]}]}`}
		answers, _ := client.model().Compile(t.Context(), goals(c.step), nil)
		if err := answers[0].Err; err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s, %s: got %v, want %q", c.step, c.moves, err, c.want)
		}
	}
}

func TestARepairMustBeTheSameControl(t *testing.T) {
	screen := &maestro.Node{}
	for _, text := range []string{"Approve claim", "Reject", "Zebra", "Twin", "Twin"} {
		screen.Children = append(screen.Children, &maestro.Node{Attributes: map[string]any{"text": text}})
	}
	gone := mobile.Gone{Target: &meaning.Query{Name: "Approve"}, Screen: screen, Others: []*meaning.Query{{Name: "Zebra"}}}
	for arguments, want := range map[string]string{
		`{"text": "Approve claim"}`: `element "Approve claim" <nil>`,
		`{"text": "Reject"}`:        "means something else",
		`{"text": "Zebra"}`:         "another step",
		`{"text": "Twin"}`:          "2 elements",
		`{"text": "Invented"}`:      "0 elements",
		`{}`:                        "0 elements",
		`{"cannot": "It is gone"}`:  "It is gone",
	} {
		found, _, err := (&stubborn{arguments: arguments}).model().Repair(t.Context(), gone)
		if got := fmt.Sprint(found, err); !strings.Contains(got, want) || (found == nil) == (err == nil) {
			t.Errorf("%s: got %s, want %s", arguments, got, want)
		}
	}
}
