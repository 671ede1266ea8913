package goal

import (
	"errors"
	"testing"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

// withheld gives the reason for each kind of action that a model cannot ask for.
var withheld = map[string]string{
	"receive_email":     "the model sees no mail, and which scenarios may overlap is decided from their words",
	"email":             "the model sees no mail",
	"follow_email_link": "the model sees no mail",
	"read_email_code":   "the model sees no mail",
	"request":           "it would go round the page with the user's cookies, to wherever a page's text says",
	"response":          "the model sees no traffic, so it could only guess at it",
	"copy":              "it would stand in for the page's own copying, which a later check is to prove",
	"one_time_code":     "it would choose where a key goes, and only a step names one",
	"accessible":        "a step that asks for it is read with no model, and no goal implies it",
	"pass_time":         "it would skip a wait that the user cannot skip",
	"download_holds":    "the model sees no file, so it could only guess at it",
	"picture":           "its first run compares nothing, so it could stand for any check",
	"viewport":          "another size would work around a control that the user cannot reach",
}

func TestEachKindOfActionHasAVerbOrIsWithheld(t *testing.T) {
	reachable := map[string]bool{}
	for _, v := range verbs {
		reachable[meaning.NameOf(v.build(operands{}))] = true
	}
	// These two come from a move's part.
	gathered, err := gatherCondition([]resolved{{&meaning.Title{}, condition}, {&meaning.Back{}, thenPart}})
	if err != nil {
		t.Fatal(err)
	}
	reachable[meaning.NameOf(gathered[0].Action)] = true
	g := &goal{values: values{{text: "Tea", row: 1, column: 1}}, layout: bare}
	g.Table, g.done = [][]string{{"Tea"}}, meaning.Fragment{&meaning.Type{Value: "Tea"}}
	if err := g.repeatRows(t.Context()); err != nil {
		t.Fatal(err)
	}
	reachable[meaning.NameOf(g.done[0])] = true

	listed := 0
	for _, kind := range meaning.Kinds {
		if withheld[kind.Name] != "" {
			listed++
		}
		if reachable[kind.Name] == (withheld[kind.Name] != "") {
			t.Errorf("%s needs either a verb or a reason in withheld, and not both", kind.Name)
		}
	}
	if listed != len(withheld) {
		t.Error("withheld names something that is no kind of action")
	}
}

func TestACheckIsNotTurnedIntoAWeakerOne(t *testing.T) {
	for _, m := range []Move{
		{Do: "expect_text", Test: "equals", Value: "Order 5"},
		{Do: "expect_number", Name: "Total", Test: "contains", Value: "5"},
		{Do: "expect_value", Value: "Ada"},
		{Do: "expect_attribute", Name: "Help", Values: []string{"", "Help"}},
		{Do: "expect_list", Name: "Price", Test: "all"},
		{Do: "expect_table", Name: "Teas"},
	} {
		a, err := (&resolver{goal: &goal{player: &replay.Player{}}}).build(m, true)
		if _, isMistake := errors.AsType[*agent.Mistake](err); !isMistake {
			t.Errorf("%+v: got %v, %v; want a mistake", m, a, err)
		}
	}
}
