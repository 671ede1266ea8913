package lock_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
)

// story is a scenario, or a row if its name is empty, with the button that each step is to click.
type story struct {
	name           string
	steps, buttons []string
}

func scenariosOf(stories []story) (all []lock.Scenario) {
	rows := 0
	for _, s := range stories {
		if s.name == "" {
			rows++
			s.name = fmt.Sprintf("Outline (row %d)", rows)
		}
		all = append(all, scenario(s.name, s.steps...))
	}
	return all
}

// compile saves as a green run would. A quoted value is a slot, so the file does not tell such steps apart.
func compile(t fataler, path string, stories []story) string {
	all := scenariosOf(stories)
	var changes []lock.Change
	for i, s := range stories {
		for step, button := range s.buttons {
			do := click(button)
			if strings.Contains(s.steps[step], "twice") {
				do = slices.Concat(click("More"), click("More"), click("More"), click("More"), do)
			}
			do.Gestures()[0].Remembers().Seen = &meaning.Seen{Among: []string{"Back"}, Rest: "YvJ", Does: []string{"go /next"}}
			entry := lock.NewEntry(all[i].Steps[step], event.FromModel, do, []string{"a", "b", "c", "d", "e", "f"})
			entry.OnlyHere, entry.Inferred = true, true
			changes = append(changes, lock.Change{Scenario: i, Step: step, Entry: entry})
		}
	}
	return save(t, path, all, true, changes...)
}

// buttonsIn returns what each step would click under --frozen.
func buttonsIn(t fataler, path string, stories []story) (buttons [][]string) {
	all := scenariosOf(stories)
	file := must[*lock.File](t)(lock.Open(path)).For(all)
	for _, s := range all {
		names := make([]string, len(s.Steps))
		for step := range s.Steps {
			if found, ok := file.Lookup(s, step); ok {
				names[step] = string(found.Do[len(found.Do)-1].(*meaning.Click).Target.Name)
			}
		}
		buttons = append(buttons, names)
	}
	return buttons
}

func wantOwnButtons(t fataler, path string, stories []story) {
	for i, got := range buttonsIn(t, path, stories) {
		if !slices.Equal(got, stories[i].buttons) {
			text, _ := os.ReadFile(path + lock.Suffix)
			t.Fatal(fmt.Sprintf("scenario %d of %v has %q in\n%s", i, stories, got, text))
		}
	}
}

// drawStories gives stories that share most steps, and differ at least in the value of one slot.
func drawStories(t *rapid.T, values string) (stories []story) {
	for _, value := range values {
		s := story{name: rapid.SampledFrom([]string{"", "Story " + string(value)}).Draw(t, "name")}
		s.steps = rapid.SliceOfN(rapid.SampledFrom([]string{"I go on", "I go on twice", "I pay"}), 0, 3).Draw(t, "steps")
		s.steps = slices.Insert(s.steps, rapid.IntRange(0, len(s.steps)).Draw(t, "at"), fmt.Sprintf(`I add "%c"`, value))
		s.buttons = rapid.SliceOfN(rapid.SampledFrom([]string{"Next", "Next", "Done"}), len(s.steps), len(s.steps)).Draw(t, "buttons")
		stories = append(stories, s)
	}
	return stories
}

func TestRenamedAndReorderedScenariosKeepTheirOwnEntries(t *testing.T) {
	path := newFeature(t)
	rapid.Check(t, func(t *rapid.T) {
		_ = os.Remove(path + lock.Suffix)
		stories := drawStories(t, "abcde")
		compile(t, path, stories)
		stories = rapid.Permutation(stories).Draw(t, "order")
		for i, name := range rapid.Permutation([]string{"", "", "", "Story a", "Story b", "New", "Newer"}).Draw(t, "names")[:len(stories)] {
			stories[i].name = name
		}
		wantOwnButtons(t, path, stories)
		all := scenariosOf(stories)
		if stale := must[*lock.File](t)(lock.Open(path)).Stale(all); len(stale) > 0 {
			t.Fatalf("stale: %v", stale)
		}
		saved := save(t, path, all, rapid.Bool().Draw(t, "prune"))
		if wantOwnButtons(t, path, stories); compile(t, path, stories) != saved {
			t.Fatal("a second run changed the file")
		}
	})
}

func TestNoEntryIsGivenByGuess(t *testing.T) {
	of := func(name, steps, buttons string) story {
		return story{name, strings.Split(steps, ","), strings.Split(buttons, ",")}
	}
	for name, c := range map[string]struct{ was, now []story }{
		"twins that are both renamed keep what they agree on": {
			[]story{of("A", "I go on,I pay", "Next,Card"), of("B", "I go on,I pay", "Next,Cash")},
			[]story{of("C", "I go on,I pay", "Next,"), of("D", "I go on,I pay", "Next,")}},
		"one twin is renamed": {
			[]story{of("A", "I pay", "Card"), of("B", "I pay", "Cash")},
			[]story{of("C", "I pay", "Card"), of("B", "I pay", "Cash")}},
		"a new scenario takes the place of another": {
			[]story{of("A", "I go on,I pay", "Next,Card")},
			[]story{of("B", "I go on,I go back,I pay", ",,")}},
		"rows that the file cannot tell apart are swapped and edited": {
			[]story{of("", `I add "a",I pay,I wait`, "Add,Card,X"), of("", `I add "b",I pay,I wait`, "Add,Cash,X")},
			[]story{of("", `I add "b",I pay`, "Add,"), of("", `I add "a",I pay`, "Add,")}},
		"rows that it can tell apart are swapped and get a step": {
			[]story{of("", "I fly,I pay", "Air,Card"), of("", "I sail,I pay", "Sea,Cash")},
			[]story{of("", "I sail,I pay,I wait", "Sea,Cash,"), of("", "I fly,I pay,I wait", "Air,Card,")}},
		"one row is edited": {
			[]story{of("", `I add "a",I pay`, "Add,Card"), of("", `I add "b",I pay`, "Add,Cash")},
			[]story{of("", `I add "a",I pay`, "Add,Card"), of("", `I add "c",I pay`, "Add,Cash")}},
	} {
		t.Run(name, func(t *testing.T) {
			path := newFeature(t)
			compile(t, path, c.was)
			wantOwnButtons(t, path, c.now)
			save(t, path, scenariosOf(c.now), false)
			wantOwnButtons(t, path, c.now)
		})
	}
}

func TestAFileWithNoSumsKnowsAScenarioByItsEntries(t *testing.T) {
	path := newFeature(t)
	text := "version: 1\nsteps:\n"
	for _, e := range [][3]string{
		{"I go on", "Next", "Old, Outline (row 1), Outline (row 2)"}, {"I pay", "Card", "Old, Outline (row 1)"}, {"I pay", "Cash", "Outline (row 2)"},
		{"I fly", "Air", "Outline (row 1)"}, {"I sail", "Sea", "Outline (row 2)"},
	} {
		text += fmt.Sprintf("  - {step: When %s, do: [{click: {target: {name: %s}}}], in: [%s]}\n", e[0], e[1], e[2])
	}
	if err := os.WriteFile(path+lock.Suffix, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	stories := []story{
		{"New", []string{"I go on", "I pay"}, []string{"Next", "Card"}},
		{"", []string{"I go on", "I sail", "I pay"}, []string{"Next", "Sea", "Cash"}},
		{"", []string{"I go on", "I fly", "I pay"}, []string{"Next", "Air", "Card"}},
		{"Longer", []string{"I go on", "I wait", "I pay"}, []string{"", "", ""}},
	}
	wantOwnButtons(t, path, stories)
	save(t, path, scenariosOf(stories), false)
	wantOwnButtons(t, path, stories)
}
