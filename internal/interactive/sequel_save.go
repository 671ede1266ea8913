package interactive

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/atomicfile"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/suite"
)

// Observed is a step that a person has carried out by hand, with what it is bound to. One with no sentence is only a comment.
type Observed struct {
	english.Sentence
	Do      meaning.Fragment
	Comment string
}

// GherkinOf writes each as a feature has it, after a step of the given phase.
func GherkinOf(before english.Phase, steps []Observed) []string {
	lines := make([]string, len(steps))
	for i, step := range steps {
		if lines[i] = "# " + oneLine(step.Comment); step.Text != "" {
			lines[i], before = gherkinOf([]english.Sentence{{Phase: before}, step.Sentence})[1], step.Phase
		}
	}
	return lines
}

// Phase is that of the last step that has run.
func (s *Sequel) Phase() english.Phase { return s.own[len(s.own)-1].Phase }

// draft returns the feature as it is on disk now with the steps added, and the index of their scenario.
func (s *Sequel) draft(steps []Observed) (d *draft, at int, err error) {
	if d, err = s.page.openDraft(s.Path); err != nil {
		return nil, 0, err
	}
	ran := len(s.own)
	if s.opening != nil {
		name := cmp.Or(oneLine(s.name), titleOf(d.Path))
		for n, first := 2, name; d.has(name); n++ {
			name = fmt.Sprintf("%s (%d)", first, n)
		}
		err = d.add(name, SaveOptions{}, s.opening)
		at, ran = len(d.Scenarios)-1, len(s.opening)
	} else if at = slices.IndexFunc(d.Scenarios, s.isTheScenario); at < 0 {
		err = &suite.Error{File: d.Path, Cause: "the steps that the recording went on from have changed", Remedy: "Copy the new steps in by hand."}
	}
	if err != nil {
		return nil, 0, err
	}
	after := ownSteps(d.Scenarios[at])[ran-1]
	text, err := suite.Insert(d.Path, d.old+d.added, after, GherkinOf(after.Phase, steps), sentencesIn(steps))
	if err != nil {
		return nil, 0, err
	}
	d.old, d.added = text, ""
	d.Feature, err = suite.Parse(d.Path, text)
	return d, at, err
}

func (s *Sequel) isTheScenario(scenario suite.Scenario) bool {
	own := ownSteps(scenario)
	return scenario.Key == s.key && slices.EqualFunc(own[:min(len(own), len(s.own))], s.own, func(a, b suite.Step) bool { return a.Text == b.Text })
}

func sentencesIn(steps []Observed) (sentences []english.Sentence) {
	for _, step := range steps {
		if step.Text != "" {
			sentences = append(sentences, step.Sentence)
		}
	}
	return sentences
}

// ErrUnlocked says that the steps are in their feature, though not in its lock file.
var ErrUnlocked = errors.New("its compiled steps were not saved")

// Save writes the steps and their lock entries. It replays nothing, which would repeat a person's writes to the app.
func (s *Sequel) Save(steps []Observed, variables map[string]string) (Saved, error) {
	p, dir := s.page, s.page.lineup.Settings.Dir
	for _, password := range variables {
		p.lineup.Secrets.AddPassword(password)
	}
	d, at, err := s.draft(steps)
	if err != nil {
		return Saved{}, p.redacted(err)
	}
	if err = dir.MkdirAll(filepath.Dir(d.Path), 0o755); err == nil {
		err = atomicfile.Write(dir.Path(d.Path), []byte(d.old), 0o644)
	}
	if err != nil {
		return Saved{}, p.redacted(unsavable(d.Path, err))
	}
	p.saved = true
	saved := Saved{Path: d.Path, Name: d.Scenarios[at].Name, Line: d.Scenarios[at].Line}
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		if _, set := p.lineup.Settings.Variable(p.profile, name); !set {
			saved.Variables = append(saved.Variables, name)
		}
	}
	after := ownSteps(d.Scenarios[at])[len(s.own)-1].Line
	entries := func(j lineup.Job) []lock.Change { return s.entriesFor(j, after, steps) }
	staged, changes, err := p.lineup.ForDraft(lineup.Draft{Feature: d.Feature, Later: len(d.Scenarios) - 1 - at, Profile: p.profile, Variables: variables, Entries: entries})
	if staged != nil {
		saved.Warnings = staged.Warnings
		_, unsaved := p.lineup.Settings.Locks().Save(lock.Web, d.Path, staged.Jobs[0].Feature.Locked, changes, false)
		err = errors.Join(err, unsaved, p.rig.SaveOwn())
	}
	if err != nil {
		return saved, fmt.Errorf("the scenario is in %s, but %w: %w", d.Path, ErrUnlocked, p.redacted(err))
	}
	return saved, nil
}

// entriesFor returns those of what has run, and those of the steps that follow a line.
func (s *Sequel) entriesFor(j lineup.Job, after int, steps []Observed) (changes []lock.Change) {
	add := func(unit int, entry lock.Entry) {
		if unit < 0 || unit >= len(j.Units) || j.Units[unit].Do != nil {
			return
		}
		// The Background or the project's own steps may have changed meanwhile.
		if _, fits := entry.Bind(j.Units[unit].Sentence); fits {
			changes = append(changes, lock.Change{Scenario: j.Place, Step: unit, Entry: entry, Replace: true})
		}
	}
	for _, unit := range slices.Sorted(maps.Keys(s.learned)) {
		if unit < 0 {
			add(len(j.Units)+unit, s.learned[unit])
		} else {
			add(unit, s.learned[unit])
		}
	}
	steps = slices.DeleteFunc(slices.Clone(steps), func(step Observed) bool { return strings.TrimSpace(step.Text) == "" })
	unit := 0
	for _, shown := range j.Shown {
		if shown.Line > after && len(steps) > 0 && shown.Text == steps[0].Text {
			add(unit, lock.NewEntry(shown.Sentence, event.FromGrammar, steps[0].Do, slices.Concat(english.Passwords(shown.Sentence), lineup.LabelledSecrets(shown.Sentence))))
			steps = steps[1:]
		}
		unit += len(shown.Units)
	}
	return changes
}
