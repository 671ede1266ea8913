package lock_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
)

var onDisk lock.Shelf

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

type fataler interface{ Fatal(...any) }

func must[T any](t fataler) func(T, error) T {
	return func(value T, err error) T {
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func newFeature(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "cart.feature")
	if err := os.WriteFile(path, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func when(text string) english.Sentence { return english.Sentence{Phase: english.When, Text: text} }

func scenario(key string, steps ...string) lock.Scenario {
	s := lock.Scenario{Key: key}
	for _, step := range steps {
		s.Steps = append(s.Steps, when(step))
	}
	return s
}

func click(name string) meaning.Fragment {
	return meaning.Fragment{&meaning.Click{Target: &meaning.Query{Role: "button", Name: meaning.Literal(name)}}}
}

func clicking(all []lock.Scenario, scenario, step int, name string) lock.Change {
	return lock.Change{Scenario: scenario, Step: step, Entry: lock.NewEntry(all[scenario].Steps[step], event.FromGrammar, click(name), nil)}
}

func save(t fataler, path string, all []lock.Scenario, prune bool, changes ...lock.Change) string {
	must[bool](t)(onDisk.Save(lock.Web, path, all, changes, prune))
	return string(must[[]byte](t)(os.ReadFile(path + lock.Suffix)))
}

func lookedUp(t fataler, path string, s lock.Scenario, step int) string {
	found, _ := must[*lock.File](t)(lock.Open(path)).Lookup(s, step)
	return strings.Join(found.Do.Strings(), "; ")
}

func TestEachUseHasItsOwnFragment(t *testing.T) {
	path := newFeature(t)
	all := []lock.Scenario{scenario("Pay", `I click "Next"`, `I click "Next"`), scenario("Browse: fast", `I click "Next"`)}
	got := save(t, path, all, true, clicking(all, 1, 0, "Next"), clicking(all, 0, 1, "Next step"), clicking(all, 0, 0, "Next"))
	const want = `# What each step compiled to. Commit this file; rote keeps it up to date.
version: 2
steps:

  - {scenario: Pay, sum: eoohhs7u, mark: g5tnl}
  - step: When I click "Next"
    by: grammar
    do:
      - click: {target: {role: button, name: Next}} #~g5tnl.1
    in: [g5tnl]
  - step: When I click "Next"
    by: grammar
    do:
      - click: {target: {role: button, name: Next step}} #~g5tnl.1
    in: ["g5tnl #2"]

  - {scenario: "Browse: fast", sum: fcdqd535, mark: mwsz6}
  - step: When I click "Next"
    by: grammar
    do:
      - click: {target: {role: button, name: Next}} #~mwsz6.1
    in: [mwsz6]

# End of the entries.
`
	if got != want {
		t.Errorf("got\n%s", got)
	}
	longer := scenario("Pay", `I click "Back"`, `I click "Next"`, `I click "Help"`, `I click "Next"`)
	if got := lookedUp(t, path, longer, 3); got != `click button "Next step"` {
		t.Errorf("after steps were added, the second use has %q", got)
	}
	if got := lookedUp(t, path, longer, 0); got != "" {
		t.Errorf("a new step has %q", got)
	}
}

func TestEntriesGoOnlyWhenPruned(t *testing.T) {
	path := newFeature(t)
	all := []lock.Scenario{scenario("Pay", `I click "A"`, `I click "B"`)}
	save(t, path, all, true, clicking(all, 0, 0, "A"), clicking(all, 0, 1, "B"))
	edited := []lock.Scenario{scenario("Pay", `I click "A"`)}
	if !strings.Contains(save(t, path, edited, false), `"B"`) || strings.Contains(save(t, path, edited, true), `"B"`) {
		t.Error("the entry must stay without prune and go with it")
	}
}

func TestAChangeReplacesAnEntryOnlyWhenAllowed(t *testing.T) {
	path := newFeature(t)
	all := []lock.Scenario{scenario("Pay", `I click "A"`)}
	save(t, path, all, true, clicking(all, 0, 0, "good"))
	change := clicking(all, 0, 0, "other")
	if strings.Contains(save(t, path, all, true, change), "other") {
		t.Error("a good fragment was replaced")
	}
	if change.Replace = true; !strings.Contains(save(t, path, all, true, change), "other") {
		t.Error("it was not replaced")
	}
}

func TestAnEditedFileIsLeftAloneWhenNothingIsNew(t *testing.T) {
	path := newFeature(t)
	all := []lock.Scenario{scenario("Pay", `I pay`)}
	text := "\ufeff# mine\r\nversion: 2\r\nsteps:\r\n- step: When I pay\r\n  in: [Pay]\r\n  do:\r\n  - click:\r\n      target:\r\n        name: 15\r\n"
	if err := os.WriteFile(path+lock.Suffix, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	if got := lookedUp(t, path, all[0], 0); got != `click element "15"` || save(t, path, all, true) != text {
		t.Errorf("got %q, or the file was rewritten", got)
	}
}

func TestASlotStandsForOneValueAndKeepsItOutOfTheFile(t *testing.T) {
	fill := meaning.Fragment{&meaning.Fill{Target: &meaning.Query{Name: "PIN"}, Value: "hunter2"}}
	entry := lock.NewEntry(when(`I type "hunter2" into "PIN"`), event.FromGrammar, fill, []string{"hunter2"})
	if text := fmt.Sprint(entry.Step, entry.Do.Strings()); strings.Contains(text, "hunter2") {
		t.Errorf("the entry holds the value: %s", text)
	}
	if slots, ok := entry.Bind(when(`I type "a b" into "PIN"`)); !ok || !slices.Equal(slots, []meaning.Value{"a b"}) {
		t.Errorf("got %q, %v", slots, ok)
	}
	for _, other := range []english.Sentence{
		when(`I type "a" into "Name"`), when(`I type "a" into "X" and "b" into "PIN"`), when(`I type "a" into "PIN" twice`),
		{Phase: english.Then, Text: `I type "a" into "PIN"`}, {Phase: english.When, Text: `I type "a" into "PIN"`, Table: [][]string{{"x"}}},
	} {
		if _, ok := entry.Bind(other); ok {
			t.Errorf("the entry also fits %v", other)
		}
	}
}

func TestRunsAtOnceLoseNothing(t *testing.T) {
	path := newFeature(t)
	var all []lock.Scenario
	for i := range 12 {
		all = append(all, scenario(fmt.Sprint("S", i), fmt.Sprintf(`I click "%d"`, i)))
	}
	var group sync.WaitGroup
	for i := range all {
		group.Go(func() {
			if _, err := onDisk.Save(lock.Web, path, all, []lock.Change{clicking(all, i, 0, "x")}, true); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	for i, s := range all {
		if lookedUp(t, path, s, 0) == "" {
			t.Errorf("scenario %d lost its entry", i)
		}
	}
}

func TestABrokenFileNamesItsLineAndIsNotTouched(t *testing.T) {
	for text, want := range map[string]string{
		"version: 3\nsteps: []\n":            "format version 3",
		"steps: []\n":                        `no "version"`,
		"\xff\xfev\x00":                      "not UTF-8",
		"version: 1\nsteps:\n<<<<<<< HEAD\n": ":3: it has an unresolved merge conflict",
		"version: 1\nsteps:\n  - step: When a\n    do: [{text: {match: contains}}]\n":             ":3: text: the expected text is empty",
		"version: 2\nsteps:\n  - step: When a\n    do: [{expect: {that: [{match: contains}]}}]\n": ":3: expect: the expected text is empty",
		"version: 2\nsteps:\n  - step: When a\n    do: [{expect: {target: {name: a}}}]\n":         `:3: expect: "that" is missing`,
		"version: 2\nsteps:\n  - step: When a\n    do: [{expect: {that: [{stat: empty}]}}]\n":     `:3: expect: unknown field "stat"`,
		"version: 1\nsteps:\n  - step: When a\n    dos: []\n":                                     `:4: unknown field "dos"`,
		"version: 1\nsteps:\n  - step: a\n    do: [{back: {}}]\n":                                 "must start with Given",
		"version: 1\nsteps:\n  - step: \"When a\n":                                                ":3:",
	} {
		path := newFeature(t)
		if err := os.WriteFile(path+lock.Suffix, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		_, err := onDisk.Save(lock.Web, path, nil, nil, true)
		if _, typed := errors.AsType[*lock.Error](err); !typed || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
		if after, _ := os.ReadFile(path + lock.Suffix); string(after) != text {
			t.Errorf("%q was rewritten", text)
		}
	}
}

func TestAnyTextComesBackAsItWas(t *testing.T) {
	path := newFeature(t)
	pieces := rapid.SampledFrom([]string{"a", "É", "1", "0x1", " ", "  ", "\"", "'", "\\", ": ", " #", " #2", "\n", "\t", "${1}", "$", "{", "}", "[", ",", "-", "null", "~", "&", "*", "!", "😀", "\u0085", "\x01", "<<", "?", "|", ".5"})
	text := rapid.Custom(func(t *rapid.T) string { return strings.Join(rapid.SliceOfN(pieces, 1, 5).Draw(t, "pieces"), "") })
	rapid.Check(t, func(t *rapid.T) {
		_ = os.Remove(path + lock.Suffix)
		step := english.Sentence{Phase: english.Any, Text: text.Draw(t, "step"), Table: [][]string{{text.Draw(t, "cell")}}, DocString: new(text.Draw(t, "doc"))}
		all := []lock.Scenario{{Key: text.Draw(t, "key"), Steps: []english.Sentence{step}}}
		name := text.Draw(t, "name")
		first := save(t, path, all, true, clicking(all, 0, 0, name))
		if got, want := lookedUp(t, path, all[0], 0), click(name)[0].String(); got != want || save(t, path, all, true) != first {
			t.Fatalf("got %q, want %q, from\n%s", got, want, first)
		}
	})
}

func TestTheLibraryOffersWhatTheGrammarCannotMakeAgain(t *testing.T) {
	path := newFeature(t)
	all := []lock.Scenario{scenario("Add", `I add "Milk"`, `I click "Milk"`)}
	goal := lock.NewEntry(all[0].Steps[0], event.FromModel, click("Milk"), []string{"Milk"})
	save(t, path, all, true, lock.Change{Entry: goal}, clicking(all, 0, 1, "Milk"))
	library := lock.NewLibrary(lock.Web, nil, filepath.Dir(path))
	if offers := library.Offers(when(`I add "Eggs"`)); len(offers) != 1 || offers[0].Slots[0] != "Eggs" {
		t.Errorf("got %v", offers)
	}
	if offers := library.Offers(all[0].Steps[1]); len(offers) != 0 {
		t.Errorf("got %v", offers)
	}
}

func FuzzOpen(f *testing.F) {
	f.Add("version: 1\nsteps:\n  - step: When I type \"${1}\"\n    in: [a]\n    do: [{type: {value: \"${1}\"}}]\n")
	f.Fuzz(func(t *testing.T, text string) {
		path := newFeature(t)
		if err := os.WriteFile(path+lock.Suffix, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		file, err := lock.Open(path)
		if _, typed := errors.AsType[*lock.Error](err); err != nil && !typed {
			t.Fatalf("an untyped error: %v", err)
		}
		if err == nil {
			file.Lookup(scenario("a", `I type "x"`), 0)
		}
	})
}
