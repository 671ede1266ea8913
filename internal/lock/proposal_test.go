package lock

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
)

func TestAProposalMovesItsOwnUseUnlessThatHasChanged(t *testing.T) {
	feature := filepath.Join(t.TempDir(), "a.feature")
	step := english.Sentence{Phase: english.When, Text: "I go on"}
	scenarios := []Scenario{{Key: "A", Steps: []english.Sentence{step, step}}, {Key: "B", Steps: []english.Sentence{step}}}
	to := func(scenario, at int, url meaning.Value) []Change {
		return []Change{{scenario, at, NewEntry(step, event.FromModel, meaning.Fragment{&meaning.GoTo{URL: url}}, nil), true}}
	}
	ok := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	ok(nil, os.WriteFile(feature, nil, 0o644))
	ok(Shelf{}.Save(Web, feature, scenarios, append(append(to(0, 0, "/old"), to(0, 1, "/old")...), to(1, 0, "/old")...), false))
	file, err := Open(feature)
	ok(nil, err)
	propose := func(changes []Change) (p Proposal) {
		stored, err := json.Marshal(file.Propose(feature, scenarios, changes))
		ok(nil, errors.Join(err, json.Unmarshal(stored, &p)))
		return p
	}
	second, other := propose(to(0, 1, "/new")), propose(to(1, 0, "/new"))
	ok(nil, errors.Join(second.Accept(""), second.Accept("")))
	if second.Standing("") != Accepted || other.Standing("") != Pending {
		t.Errorf("they are %s and %s", second.Standing(""), other.Standing(""))
	}
	ok(Shelf{}.Save(Web, feature, scenarios, to(1, 0, "/edited"), false))
	if err := other.Accept(""); !errors.Is(err, ErrOutdated) {
		t.Errorf("got %v", err)
	}
	file, err = Open(feature)
	ok(nil, err)
	for use, want := range map[[2]int]meaning.Value{{0, 0}: "/old", {0, 1}: "/new", {1, 0}: "/edited"} {
		if hit, _ := file.Lookup(scenarios[use[0]], use[1]); hit.Do[0].(*meaning.GoTo).URL != want {
			t.Errorf("%v is %s", use, hit.Do.Strings())
		}
	}
}
