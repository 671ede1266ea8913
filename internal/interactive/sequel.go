package interactive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// Sequel is a live page on which a scenario has run up to some step. What a person does there is saved after that step.
type Sequel struct {
	Player *replay.Player
	// Path is the feature's, and Ran the scenario's steps that have run, as Gherkin.
	Path string
	Ran  []string

	page *Page
	// opening starts a new scenario. It is nil for one that is in the feature.
	opening []english.Sentence
	// name is as the user gave it. key is the scenario's, and own its steps that have run.
	name, key string
	own       []suite.Step
	job       lineup.Job
	// learned holds the new entries of what has run: from the job's first unit, or back from its last for the hooks after it.
	learned map[int]lock.Entry
}

// Beginning says where a sequel starts.
type Beginning struct {
	// Feature and Name are as in SaveOptions. Line, if set, is that of a scenario or a step to go on from.
	Feature, Name string
	Line          int
	// Address and Login are for a new scenario, as in Start.
	Address, Login string
}

// OpenSequel runs the scenario as far as it goes, with its hooks and its Background. Its errors are those of Open.
func OpenSequel(ctx context.Context, given settings.Settings, b Beginning, reporter event.Reporter) (*Sequel, error) {
	if usual, err := given.ProfileFor(config.PlanItem{}); err == nil && usual.BaseURL == nil && b.Address == "" {
		return nil, &settings.InputError{Err: errors.New("there is no base URL\n  Say where the app is, as in: rote record http://localhost:3000 --save cart")}
	}
	p, opening, err := newPage(ctx, given, b.Address, reporter)
	if err != nil {
		return nil, err
	}
	s := &Sequel{page: p, name: b.Name, learned: map[int]lock.Entry{}}
	if err := s.plan(b, opening); err != nil {
		return nil, p.redacted(err)
	}
	if err := s.begin(ctx); err != nil {
		return nil, errors.Join(err, s.Close(ctx))
	}
	return s, nil
}

// plan refuses all that would keep the steps from being saved, before a person has made any.
func (s *Sequel) plan(b Beginning, opening string) error {
	p := s.page
	d, err := p.openDraft(b.Feature)
	if err != nil {
		return err
	}
	s.Path, p.path = d.Path, d.Path
	if b.Line > 0 {
		err = s.goOnFrom(d, b.Line)
	} else {
		err = s.startWith(b.Login, opening)
	}
	if err != nil {
		return err
	}
	if _, _, err := s.draft([]Observed{{Sentence: english.Sentence{Phase: english.When, Text: "I go back"}}}); err != nil {
		return err
	}
	d, at, err := s.draft(nil)
	if err != nil {
		return err
	}
	if s.opening != nil {
		s.own = ownSteps(d.Scenarios[at])
	}
	staged, _, err := p.lineup.ForDraft(lineup.Draft{Feature: d.Feature, Later: len(d.Scenarios) - 1 - at, Profile: p.profile, Entries: func(lineup.Job) []lock.Change { return nil }})
	if err == nil {
		s.job = staged.Jobs[0]
	}
	return err
}

func (s *Sequel) startWith(login, opening string) error {
	steps, err := s.page.signingIn(login)
	if err != nil {
		return err
	}
	for _, text := range append(steps, opening) {
		step, err := readTyped(text, english.Given)
		if err != nil {
			return err
		}
		s.opening = append(s.opening, step.Sentence)
	}
	return nil
}

// goOnFrom takes the line of a scenario for that of its last step.
func (s *Sequel) goOnFrom(d *draft, line int) error {
	for _, scenario := range d.Scenarios {
		own := ownSteps(scenario)
		at := slices.IndexFunc(own, func(step suite.Step) bool { return step.Line == line })
		if scenario.Line == line {
			at = len(own) - 1
		}
		if at >= 0 {
			s.key, s.own = scenario.Key, own[:at+1]
			return nil
		}
	}
	return &suite.Error{File: d.Path, Line: line, Cause: "no scenario has a step of its own there", Remedy: "Give the line of a step or of its scenario. With no line, a new scenario is recorded."}
}

func ownSteps(scenario suite.Scenario) []suite.Step {
	return slices.DeleteFunc(slices.Clone(scenario.Steps), func(step suite.Step) bool { return step.Background })
}

func (s *Sequel) begin(ctx context.Context) (err error) {
	p := s.page
	if err := p.startRig(ctx); err != nil {
		return err
	}
	last := slices.IndexFunc(s.job.Shown, func(step project.Step) bool { return step.Line == s.own[len(s.own)-1].Line })
	if s.Player, err = p.rig.OpenPlayer(ctx, s.witnessed(s.job.Shown[:last+1])); err != nil {
		return err
	}
	p.live = attempt.NewLive(p.rig.Kit(), s.Player)
	for i := range last + 1 {
		if result := s.run(ctx, i, 0); !result.Status.Green() {
			return &StoppedError{result}
		}
	}
	// The keeper would hold a person's requests to what the last step sent.
	p.live.Keeper.Release()
	for _, step := range s.own {
		s.Ran = append(s.Ran, s.Redact(step.Keyword+" "+step.Text))
	}
	return nil
}

// witnessed returns the job as its browser context is to be. A connected browser lends its own, unless a login would replace the cookies there.
func (s *Sequel) witnessed(first []project.Step) lineup.Job {
	j := s.job
	j.Profile = new(*j.Profile)
	j.Profile.Surroundings.Witnessed = true
	logsIn := slices.ContainsFunc(first, func(step project.Step) bool {
		return slices.ContainsFunc(step.Units, func(unit project.Unit) bool {
			return slices.ContainsFunc(unit.Do, func(a meaning.Action) bool { _, is := a.(*meaning.LogIn); return is })
		})
	})
	if base := j.Profile.BaseURL; len(s.page.lineup.Settings.Browser.Connect) > 0 && !logsIn && base != nil {
		j.Profile.Surroundings.Borrow = base.String()
		if opened, _ := english.ReadBest(s.own[0].Sentence); len(opened) == 1 { // any other step opens no address
			if goTo, ok := opened[0].(*meaning.GoTo); ok {
				address, _ := base.Parse(string(goTo.URL))
				j.Profile.Surroundings.Borrow = cmp.Or(address, base).String()
			}
		}
	}
	return j
}

// run runs one of the job's steps, and keeps its entries under the index of their units less an offset.
func (s *Sequel) run(ctx context.Context, step, offset int) event.Step {
	j := s.job
	units := 0
	for _, shown := range j.Shown[:step+1] {
		units += len(shown.Units)
	}
	j.Shown, j.Units = j.Shown[:step+1], j.Units[:units]
	result, entries := s.page.live.Do(ctx, j)
	s.page.rig.Spend(result.Usage)
	for i, entry := range entries {
		s.learned[units-len(j.Shown[step].Units)+i-offset] = s.page.scrubbed(entry)
	}
	return event.Redact(result, s.Redact)
}

// CleanUp runs the hooks that come after the scenario. Their faults come with Close.
func (s *Sequel) CleanUp(ctx context.Context) {
	p := s.page
	if p.live == nil {
		return
	}
	patient, cancel := attempt.Outliving(ctx)
	defer cancel()
	p.live = attempt.NewLive(p.rig.Kit(), s.Player)
	for i, step := range s.job.Shown {
		if !step.Own || step.Keyword != project.After {
			continue
		}
		s.Player.BeginCleanUp()
		if result := s.run(patient, i, len(s.job.Units)); !result.Status.Green() {
			p.faults = append(p.faults, fmt.Errorf("a hook after the scenario failed at %s: %s", result.Text, result.Failure.Cause))
		}
	}
	p.live = nil
}

// Close ends the browser, unless that is a person's own, and the app.
func (s *Sequel) Close(ctx context.Context) error {
	if s.CleanUp(ctx); s.Player != nil {
		s.Player.Close()
	}
	return s.page.Close(ctx)
}

// Redact takes the project's secrets out of a text.
func (s *Sequel) Redact(text string) string { return s.page.lineup.Secrets.Redact(text) }

// VariableFor returns a name for a password that is free in the feature and among those taken, or that has this value already.
func (s *Sequel) VariableFor(password string, taken map[string]string) string {
	text, _ := s.page.lineup.Settings.Dir.ReadFile(s.Path) // a new feature has none
	return s.page.variableFor(password, taken, string(text))
}
