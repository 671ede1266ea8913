package interactive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/suite"
)

// SaveOptions say where a page's sentences go.
type SaveOptions struct {
	// Path is a feature, new or not. A bare name is one in the features folder.
	Path string
	// Name is the scenario's. The default is its last sentence.
	Name string
	// Unproven skips the replay, for a scenario that cannot run twice on the same data.
	Unproven bool
	// Tags have their @. Comments stand above them.
	Tags, Comments []string
}

// Saved tells of a scenario that has been written.
type Saved struct {
	Path, Name string
	Line       int
	// Variables stand where passwords were typed, and are not set yet.
	Variables []string
	Warnings  []string
}

// ReplayError says that the kept sentences do not pass from the start, so nothing was written.
type ReplayError struct{ Scenario event.Scenario }

func (e *ReplayError) Error() string {
	return "the scenario does not pass from the start: " + e.Scenario.Steps[max(e.Scenario.Stopped(), 0)].Failure.Cause
}

// Save adds the kept sentences to a feature as a scenario, with their lock entries. It first replays
// that in a fresh browser context, since the page may owe its state to a sentence that was
// undone or failed, or to a person's own clicks.
func (p *Page) Save(ctx context.Context, options SaveOptions) (Saved, error) {
	d, err := p.draft(options)
	if err != nil {
		return Saved{}, p.redacted(err)
	}
	staged, changes, err := p.stage(d)
	if err != nil {
		return Saved{}, p.redacted(err)
	}
	if !options.Unproven {
		result, learned := p.rig.Rehearse(ctx, staged, true)
		if !result.Status().Green() {
			return Saved{}, &ReplayError{result}
		}
		changes, staged.Warnings = append(changes, learned...), append(staged.Warnings, result.Notes...)
	}
	return p.write(d, staged, changes)
}

// Rehearsal is a replay of a scenario that is yet to be saved.
type Rehearsal struct {
	Result event.Scenario
	// learned holds the entries of the hooks and the Background.
	learned []lock.Change
}

func (p *Page) write(d *draft, staged *lineup.Lineup, changes []lock.Change) (Saved, error) {
	j := staged.Jobs[0]
	if err := d.write(); err != nil {
		return Saved{}, err
	}
	p.saved = true
	saved := Saved{Path: d.Path, Name: j.Name, Line: j.Line, Warnings: staged.Warnings}
	for _, name := range slices.Sorted(maps.Keys(d.variables)) {
		if _, set := p.lineup.Settings.Env(name); !set && p.profile.Variables[name] == "" {
			saved.Variables = append(saved.Variables, name)
		}
	}
	_, err := p.lineup.Settings.Locks().Save(lock.Web, d.Path, j.Feature.Locked, changes, false)
	if err = errors.Join(err, p.rig.SaveOwn()); err != nil {
		return saved, fmt.Errorf("the scenario is in %s, but its compiled steps were not saved: %w", d.Path, err)
	}
	return saved, nil
}

// stage returns a lineup whose one job is the draft's scenario, with the kept entries.
func (p *Page) stage(d *draft) (*lineup.Lineup, []lock.Change, error) {
	return p.lineup.ForDraft(lineup.Draft{Feature: d.Feature, Profile: p.profile, Variables: d.variables, Entries: p.entriesFor})
}

// entriesFor leaves out the steps of hooks and of a Background, and any whose words a variable has changed. The replay compiles those.
func (p *Page) entriesFor(j lineup.Job) (changes []lock.Change) {
	unit, next := 0, 0
	for _, step := range j.Shown {
		if step.Line > j.Line {
			for i, u := range step.Units {
				entry, learned := p.kept[next].entries[i]
				if _, fits := entry.Bind(u.Sentence); learned && fits {
					changes = append(changes, lock.Change{Scenario: j.Place, Step: unit + i, Entry: p.scrubbed(entry), Replace: true})
				}
			}
			next++
		}
		unit += len(step.Units)
	}
	return changes
}

// scrubbed masks what the page showed of a password before that was typed. A run knows it from the start.
func (p *Page) scrubbed(entry lock.Entry) lock.Entry {
	entry.Do = entry.Do.Clone()
	for _, gesture := range entry.Do.Gestures() {
		if memory := gesture.Remembers(); memory.Seen != nil {
			memory.Seen = event.Redact(memory.Seen, p.lineup.Secrets.RedactStored)
		}
	}
	return entry
}

func (p *Page) draft(options SaveOptions) (*draft, error) {
	switch {
	case !p.ownsRig:
		return nil, errors.New("steps cannot be saved from a paused run, because they depend on its scenario\n  Copy the steps into that scenario")
	case len(p.kept) == 0:
		return nil, errors.New("no step has passed yet, so there is nothing to save")
	}
	d, err := p.openDraft(options.Path)
	if err != nil {
		return nil, err
	}
	sentences, variables := p.withoutPasswords(d.old)
	d.variables = variables
	name := cmp.Or(oneLine(options.Name), sentences[len(sentences)-1].Text)
	if d.has(name) {
		return nil, &suite.Error{File: d.Path, Cause: fmt.Sprintf("it has a scenario %q already", name), Remedy: "Give this one another name."}
	}
	return d, d.add(name, options, sentences)
}
