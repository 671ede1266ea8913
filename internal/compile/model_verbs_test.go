package compile

import (
	"testing"

	"github.com/rote-dev/rote/internal/action"
)

// withheld gives the reason for each kind of action that a model cannot ask for.
var withheld = map[string]string{
	"request":  "it would go round the page with the user's cookies, to wherever a page's text says",
	"response": "the model sees no traffic, so it could only guess at it",
	"viewport": "another size would work around a control that the user cannot reach",
}

func TestEachKindOfActionHasAVerbOrIsWithheld(t *testing.T) {
	reachable := map[string]bool{}
	for _, v := range verbs {
		reachable[action.NameOf(v.build(operands{}))] = true
	}
	// These two come from a move's part.
	gathered, err := gatherCondition([]planned{{&action.Title{}, condition}, {&action.Back{}, thenPart}})
	if err != nil {
		t.Fatal(err)
	}
	reachable[action.NameOf(gathered[0].Action)] = true
	g := &goal{values: values{{text: "Tea", row: 1, column: 1}}, layout: bare}
	g.Table, g.done = [][]string{{"Tea"}}, action.Fragment{&action.Type{Value: "Tea"}}
	if err := g.repeatRows(t.Context()); err != nil {
		t.Fatal(err)
	}
	reachable[action.NameOf(g.done[0])] = true

	listed := 0
	for _, kind := range action.Kinds {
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
