package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/suite"
)

// SaveOptions say where a session's sentences go.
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
func (s *Session) Save(ctx context.Context, options SaveOptions) (Saved, error) {
	d, err := s.draft(options)
	if err != nil {
		return Saved{}, s.redacted(err)
	}
	r, changes, err := s.stage(d)
	if err != nil {
		return Saved{}, s.redacted(err)
	}
	if !options.Unproven {
		rehearsal := s.rehearse(ctx, r)
		if !rehearsal.Result.Status().Green() {
			return Saved{}, &ReplayError{rehearsal.Result}
		}
		changes, r.warnings = append(changes, rehearsal.learned...), append(r.warnings, rehearsal.Result.Notes...)
	}
	return s.write(d, r, changes)
}

// Rehearsal is a replay of a scenario that is yet to be saved.
type Rehearsal struct {
	Result event.Scenario
	// learned holds the entries of the hooks and the Background.
	learned []lock.Change
}

func (s *Session) rehearse(ctx context.Context, staged *runner) Rehearsal {
	a := staged.newAttempt(0)
	a.run(ctx)
	s.runner.ownUsage.Add(usageOf([]event.Scenario{a.result}))
	s.runner.ownUsage.Add(staged.ownUsage)
	s.runner.changes[staged.own] = append(s.runner.changes[staged.own], staged.changes[staged.own]...)
	a.result.Rerun, a.proven = "", len(a.learned)
	return Rehearsal{event.Redact(a.result, staged.secrets.Redact), a.keepable()}
}

func (s *Session) write(d *draft, r *runner, changes []lock.Change) (Saved, error) {
	j := r.jobs[0]
	if err := d.write(); err != nil {
		return Saved{}, err
	}
	s.saved = true
	saved := Saved{Path: d.Path, Name: j.Name, Line: j.Line, Warnings: r.warnings}
	for _, name := range slices.Sorted(maps.Keys(d.variables)) {
		if _, set := s.runner.Env(name); !set && s.setting.variables[name] == "" {
			saved.Variables = append(saved.Variables, name)
		}
	}
	_, err := s.runner.Locks.Save(lock.Web, d.Path, j.feature.scenarios, changes, false)
	if err = errors.Join(err, s.saveOwn()); err != nil {
		return saved, fmt.Errorf("the scenario is in %s, but its compiled steps were not saved: %w", d.Path, err)
	}
	return saved, nil
}

// stage returns a runner whose one job is the draft's scenario, with the kept entries.
func (s *Session) stage(d *draft) (r *runner, entries []lock.Change, err error) {
	r = s.runner.aside(func(p *plan) {
		p.features, p.warnings = nil, nil
		p.Env = func(name string) (string, bool) {
			if value, ok := d.variables[name]; ok {
				return value, true
			}
			return s.runner.Env(name)
		}
	})
	r.reporter = report.NoticesOnly(r.reporter)
	f, err := r.featureOf(d.Feature)
	if err != nil {
		return nil, nil, err
	}
	j := f.jobs[len(f.jobs)-1]
	j.Selected, j.setting = true, s.setting
	entries = s.entriesFor(j)
	f.lock, r.jobs = f.lock.With(f.scenarios, entries), []job{j}
	err = r.review()
	r.foreseePasswords()
	return r, entries, err
}

// entriesFor leaves out the steps of hooks and of a Background, and any whose words a variable has changed. The replay compiles those.
func (s *Session) entriesFor(j job) (changes []lock.Change) {
	unit, next := 0, 0
	for _, step := range j.shown {
		if step.Line > j.Line {
			for i, u := range step.Units {
				entry, learned := s.kept[next].entries[i]
				if _, fits := entry.Bind(u.Sentence); learned && fits {
					changes = append(changes, lock.Change{Scenario: j.place, Step: unit + i, Entry: s.scrubbed(entry), Replace: true})
				}
			}
			next++
		}
		unit += len(step.Units)
	}
	return changes
}

// scrubbed masks what the page showed of a password before that was typed. A run knows it from the start.
func (s *Session) scrubbed(entry lock.Entry) lock.Entry {
	entry.Do = entry.Do.Clone()
	for _, gesture := range entry.Do.Gestures() {
		if memory := gesture.Remembers(); memory.Seen != nil {
			memory.Seen = event.Redact(memory.Seen, s.runner.secrets.RedactStored)
		}
	}
	return entry
}

// saveOwn stores the logins and run hooks that were compiled, which --frozen needs too.
func (s *Session) saveOwn() error {
	own := s.runner.own
	if len(s.runner.changes[own]) == 0 {
		return nil
	}
	_, err := s.runner.Locks.Save(lock.Web, own.Path, own.scenarios, s.runner.changes[own], false)
	return err
}

func (s *Session) draft(options SaveOptions) (*draft, error) {
	switch {
	case s.finish == nil:
		return nil, errors.New("nothing can be saved from a paused run, whose page its scenario has set up\n  Copy the sentences into that scenario")
	case len(s.kept) == 0:
		return nil, errors.New("no sentence has passed yet, so there is nothing to save")
	}
	d, err := openDraft(s.runner.Features, options.Path)
	if err != nil {
		return nil, err
	}
	sentences, variables := s.withoutPasswords(d.old)
	d.variables = variables
	name := cmp.Or(oneLine(options.Name), sentences[len(sentences)-1].Text)
	if d.has(name) {
		return nil, &suite.Error{File: d.Path, Cause: fmt.Sprintf("it has a scenario %q already", name), Remedy: "Give this one another name."}
	}
	return d, d.add(name, options, sentences)
}
