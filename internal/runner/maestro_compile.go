package runner

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/rote-dev/rote/internal/artifact"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export"
	flows "github.com/rote-dev/rote/internal/export/maestro"
	"github.com/rote-dev/rote/internal/goal/mobile"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/maestro"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
)

// phone is one export for Maestro, or one run on it.
type phone struct {
	*lineup.Catalogue
	reporter  event.Reporter
	artifacts *artifact.Store
	writer    *flows.Writer
	// cli is nil when Maestro is not installed, and missing then says so.
	cli     *maestro.CLI
	missing error
	// model is nil unless one was named. modelHint is then what to name.
	model     *mobile.Model
	modelHint string
	usage     event.Usage
	trips     []*trip
	warned    []string
}

// trip is a scenario on its way through Maestro.
type trip struct {
	export.Scenario
	place int // among its feature's scenarios
	uses  []*use
	flow  *flows.Flow
	// result is final once stopped is set, or the flow has run.
	result  event.Scenario
	stopped bool
	runs    int
}

// use is one unit of a scenario. A project action has no entry.
type use struct {
	step, unit int
	hit        lock.Hit
	source     event.Source
	// isNew says that the lock file does not have this entry for it yet.
	isNew bool
	err   error
	heals []event.Heal
}

func (t *trip) unitOf(u *use) *export.Unit { return &t.Steps[u.step].Units[u.unit] }

func (t *trip) adopt(u *use, entry lock.Entry, source event.Source) {
	unit := t.unitOf(u)
	slots, _ := entry.Bind(unit.Sentence) // it was made or found for this sentence
	u.hit, u.source, u.isNew, u.err = lock.Hit{Entry: entry, Slots: slots}, source, true, nil
	unit.Do, unit.By, unit.Inferred = u.hit.Filled(), entry.By, entry.Inferred
}

func (t *trip) stop(step int, failure *event.Failure) {
	t.result, t.stopped = stoppedAt(t.Result, step, event.Blocked, failure), true
}

// loadPhone reads the scenarios and compiles what needs no model.
func loadPhone(s settings.Settings, reporter event.Reporter) (*phone, error) {
	// The device of rote.yaml is one for a browser to emulate.
	device := s.Given.Browser.Device
	s.Given.Browser.Device, s.Browser.Device = "", ""
	catalogue, err := lineup.Load(s)
	if err != nil {
		return nil, err
	}
	if s.AppID == "" {
		return nil, &settings.InputError{Err: errors.New("there is no app for Maestro to drive\n  Name it, as in --app-id com.example.shop")}
	}
	if catalogue.Secrets().Holds([]byte(s.AppID)) || flows.IsWeb(s.AppID) && hasPassword(s.AppID) {
		return nil, &settings.InputError{Err: errors.New("the app id holds a secret, and it is written into every flow\n  Give one without it")}
	}
	if hooks := slices.Concat(catalogue.BeforeRun, catalogue.AfterRun); len(hooks) > 0 {
		return nil, &settings.InputError{Err: &export.Error{File: settings.File, Line: hooks[0].Line,
			Cause: "Maestro cannot run a before_run or after_run hook.", Remedy: "Run it yourself, or keep the phone's features in a folder with its own " + settings.File + "."}}
	}
	p := &phone{Catalogue: catalogue, reporter: reporter, artifacts: artifact.NewStore(s.Dir, s.Output, s.RunFolder)}
	p.writer = &flows.Writer{AppID: s.AppID, BaseURL: catalogue.Profile.BaseURL, Secrets: catalogue.Secrets()}
	if s.Given.Timeout > 0 || catalogue.Profile.Timeout != settings.DefaultTimeout {
		p.writer.Timeout = catalogue.Profile.Timeout
	}
	if p.cli, p.missing = maestro.Find(); p.cli != nil {
		p.cli.Device, p.cli.Headless = device, flows.IsWeb(s.AppID) && !s.Browser.Headed
	}
	files := make([]*lock.File, len(p.Features))
	for i, f := range p.Features {
		if files[i], err = p.Settings.Locks().Open(lock.Maestro, f.Path); err != nil {
			return nil, &settings.InputError{Err: err}
		}
		files[i] = files[i].For(p.Locked(f.Path))
	}
	library := p.Settings.Locks().Library(lock.Maestro, files)
	for i, f := range p.Features {
		for _, scenario := range f.Scenarios {
			p.trips = append(p.trips, p.tripOf(scenario, files[i], library))
		}
	}
	return p, nil
}

func (p *phone) isSecret(text string) bool { return p.Secrets().Holds([]byte(text)) }

func (p *phone) tripOf(s export.Scenario, file *lock.File, library *lock.Library) *trip {
	locked := p.Locked(s.Result.File)
	t := &trip{Scenario: s, result: s.Result, place: slices.IndexFunc(locked, func(l lock.Scenario) bool { return l.Key == s.Key })}
	for i, step := range s.Steps {
		for n, unit := range step.Units {
			u := &use{step: i, unit: n, source: event.FromProject}
			t.uses = append(t.uses, u)
			if unit.By == event.FromProject && unit.Do != nil {
				continue
			}
			t.unitOf(u).Do = nil // it was the web's
			if hit, ok := file.Lookup(locked[t.place], len(t.uses)-1); ok && !p.Settings.Recompile {
				t.adopt(u, hit.Entry, event.FromLock)
				u.isNew = false
			} else {
				p.compile(t, u, library)
			}
		}
	}
	return t
}

func (p *phone) compile(t *trip, u *use, library *lock.Library) {
	if p.Settings.Frozen {
		u.err = &mobile.Error{Cause: "The lock file has no entry for this step on Maestro, and --frozen compiles nothing.", Try: "running once without --frozen"}
		return
	}
	s := t.unitOf(u).Sentence
	entry, err := mobile.ByGrammar(s, p.isSecret)
	if u.err = err; err == nil {
		t.adopt(u, entry, event.FromGrammar)
	} else if isGoal(err) && (!p.Settings.Recompile || p.Settings.Model.Name == "") {
		if offers := library.Offers(s); len(offers) > 0 {
			t.adopt(u, offers[0].Entry, event.FromLock)
		}
	}
}

func isGoal(err error) bool {
	unread, ok := errors.AsType[*mobile.Error](err)
	return ok && unread.Goal
}

// askModel makes one call for each feature that has goals left.
func (p *phone) askModel(ctx context.Context) error {
	loop, err := run.OpenModel(ctx, p.Settings, p.Secrets(), p.reporter)
	if p.modelHint = p.Settings.ModelHint(); loop == nil {
		return err
	}
	p.model = &mobile.Model{Agent: loop, IsSecret: p.isSecret}
	var screen *maestro.Node
	looked := p.cli == nil || flows.IsWeb(p.writer.AppID)
	var learnt []lock.Entry
	for _, f := range p.Features {
		var goals []mobile.Goal
		var takers []func(mobile.Answer)
		for _, t := range p.tripsOf(f) {
			// A scenario that is refused anyway is not worth paying for.
			doomed := slices.ContainsFunc(t.uses, func(u *use) bool { return u.err != nil && !isGoal(u.err) })
			for i, u := range t.uses {
				if !isGoal(u.err) || doomed {
					continue
				}
				if offers := lock.Offers(learnt, t.unitOf(u).Sentence); len(offers) > 0 {
					t.adopt(u, offers[0].Entry, event.FromLock)
					continue
				}
				goals = append(goals, mobile.Goal{Scenario: p.Locked(f.Path)[t.place].Steps, Step: i})
				takers = append(takers, func(answer mobile.Answer) {
					if u.err = answer.Err; u.err == nil {
						t.adopt(u, answer.Entry, event.FromModel)
						learnt = append(learnt, answer.Entry)
					}
				})
			}
		}
		if len(goals) == 0 {
			continue
		}
		if !looked {
			screen, _ = p.cli.Hierarchy(ctx) // with no device, the model goes by the words
			looked = true
		}
		answers, usage := p.model.Compile(ctx, goals, screen)
		p.usage.Add(usage)
		for i, take := range takers {
			take(answers[i])
		}
	}
	return nil
}

func (p *phone) tripsOf(f export.Feature) []*trip {
	return slices.DeleteFunc(slices.Clone(p.trips), func(t *trip) bool { return t.Result.File != f.Path })
}

// writeFlows gives each scenario its flow, or stops it at the step that has none.
func (p *phone) writeFlows() {
	for _, t := range p.trips {
		for _, u := range t.uses {
			p.hidePasswords(t.unitOf(u).Do)
		}
	}
	for _, t := range p.trips {
		p.writeFlow(t)
	}
}

func (p *phone) writeFlow(t *trip) {
	// What is refused comes first: no model would help that scenario.
	at := slices.IndexFunc(t.uses, func(u *use) bool { return u.err != nil && !isGoal(u.err) })
	if at < 0 {
		at = slices.IndexFunc(t.uses, func(u *use) bool { return u.err != nil })
	}
	if at >= 0 {
		why, _ := errors.AsType[*mobile.Error](t.uses[at].err)
		failure := &event.Failure{Cause: why.Cause, Try: why.Try}
		if why.Goal && p.model == nil {
			failure.Try += ". Or let a model work it out: --model " + cmp.Or(p.modelHint, "PROVIDER")
		}
		t.stop(t.uses[at].step, failure)
		return
	}
	var refusal *flows.Refusal
	if t.flow, refusal = p.writer.Flow(t.Scenario); refusal != nil {
		t.stop(refusal.Step, &event.Failure{Cause: mobile.Refused(refusal.Err.Cause, refusal.Err.Remedy).Cause})
	}
}

// hidePasswords is for those that only a model's moves show to be passwords.
func (p *phone) hidePasswords(f meaning.Fragment) {
	for _, password := range mobile.Passwords(f) {
		p.Secrets().AddPassword(password)
	}
}
