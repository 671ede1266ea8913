package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/event"
	flows "github.com/rote-dev/rote/internal/export/maestro"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/maestro"
	"github.com/rote-dev/rote/internal/settings"
)

// runMaestro compiles what is missing, and runs the flows on a device. It returns as run.Run does.
func runMaestro(ctx context.Context, s settings.Settings, reporter event.Reporter) (event.Run, error) {
	result := event.Run{Started: time.Now()}
	p, err := loadPhone(s, reporter)
	if err != nil {
		return event.Run{}, err
	}
	for _, warning := range p.Warnings() {
		p.notify(true, warning)
	}
	if p.Profile.AppStart != "" {
		p.notify(true, settings.File+": a run on Maestro does not start the app's server. Start it yourself.")
	}
	if p.cli != nil && !flows.IsWeb(p.writer.AppID) {
		p.missing = p.cli.CheckDevice(ctx)
	}
	if p.missing != nil {
		for _, t := range p.trips {
			t.stop(0, failureFrom(p.missing))
		}
	} else if err := p.askModel(ctx); err != nil {
		return event.Run{}, err
	} else {
		p.writeFlows()
		p.runAll(ctx)
	}
	for _, t := range p.trips {
		result.Scenarios = append(result.Scenarios, t.result)
	}
	result.Scenarios = append(result.Scenarios, p.Unwritten...)
	var fault error
	result.Patch, fault = p.saveLocks(ctx.Err() != nil)
	if warning := p.SaveLastFailed(result.Scenarios); warning != "" {
		p.notify(true, warning)
	}
	result.HadSecrets = len(p.Secrets().Values()) > 0
	result.FailOnHeal, result.FailOnFlaky = p.Settings.FailOnHeal, p.Settings.FailOnFlaky
	result.Usage, result.Duration, result.Interrupted = p.usage, time.Since(result.Started), ctx.Err() != nil
	result.Warn(p.warned...)
	result.Fault(fault)
	result.FeatureFiles = p.FeatureFiles()
	result = event.Redact(result, p.Redact)
	return result, errors.Join(fault, Tell(result, reporter))
}

func (p *phone) notify(warning bool, text string) {
	if warning {
		p.warned = append(p.warned, text)
	}
	_ = p.reporter.Report(event.Notice{Warning: warning, Text: p.Redact(text)}) // a fault shows at the next event
}

func failureFrom(err error) *event.Failure {
	if e, ok := errors.AsType[*maestro.Error](err); ok {
		return &event.Failure{Cause: e.Cause, Seen: e.Printed, Try: e.Remedy}
	}
	return &event.Failure{Cause: err.Error()}
}

// runAll starts Maestro once for all flows, since it takes seconds to reach a device. To stop early it has to go one by one.
func (p *phone) runAll(ctx context.Context) {
	size := max(len(p.trips), 1)
	if p.Settings.FailFast {
		size = 1
	}
	p.notify(false, "Running with Maestro on "+p.writer.AppID)
	for batch := range slices.Chunk(p.trips, size) {
		for i, outcome := range p.attempt(ctx, batch) {
			if t := batch[i]; outcome != nil {
				t.result = p.retry(ctx, t, p.heal(ctx, t, outcome))
			}
		}
		if p.Settings.FailFast && !batch[0].result.Status().Green() {
			for _, t := range p.trips[slices.Index(p.trips, batch[0])+1:] {
				t.result = t.Result
			}
			return
		}
	}
}

func (p *phone) retry(ctx context.Context, t *trip, result event.Scenario) event.Scenario {
	var earlier []event.Scenario
	for len(earlier) < p.Profile.Retries && result.Status() == event.Failed {
		again := p.attempt(ctx, []*trip{t})[0]
		if again == nil {
			break
		}
		earlier, result = append(earlier, result), again.result
	}
	result.Earlier = earlier
	return result
}

// attempt runs some scenarios once. One that is stopped, or that an interrupt has kept from running, has no outcome.
func (p *phone) attempt(ctx context.Context, trips []*trip) []*outcome {
	outcomes := make([]*outcome, len(trips))
	var files []maestro.Flow
	var env []string
	for _, t := range trips {
		if env = append(env, p.environment(t)...); !t.stopped {
			files = append(files, maestro.Flow{Name: t.flow.Name, YAML: t.flow.YAML})
		}
	}
	if len(files) == 0 || ctx.Err() != nil {
		return outcomes
	}
	results, err := p.cli.Test(ctx, files, env)
	for i, t := range trips {
		switch {
		case t.stopped:
		case results[t.flow.Name] != nil:
			outcomes[i] = p.readBack(t, results[t.flow.Name])
			if crash := results[t.flow.Name].Crash; crash != "" {
				// What is gone with the app has not moved, so nothing is healed.
				outcomes[i] = &outcome{result: crashed(outcomes[i].result, crash)}
			}
		case ctx.Err() == nil:
			outcomes[i] = &outcome{result: stoppedAt(t.Result, 0, event.Blocked, failureFrom(err))}
		}
	}
	return outcomes
}

// environment returns the variables of a flow, and stops a scenario whose values Maestro would not take as they are.
func (p *phone) environment(t *trip) (pairs []string) {
	if t.stopped {
		return nil
	}
	for _, v := range t.flow.Variables {
		value, what := v.Secret, "A secret of this step"
		if v.From != "" {
			value, _ = p.Variable(v.From)
			what = "${" + v.From + "}"
		}
		switch {
		case strings.TrimSpace(value) == "":
			t.stop(v.Step, &event.Failure{Cause: what + " has no value.", Try: "setting it in the environment or in .env"})
			return nil
		case strings.Contains(value, "${"):
			t.stop(v.Step, &event.Failure{Cause: what + ` holds "${", and Maestro would run what follows as JavaScript.`, Try: "another value"})
			return nil
		}
		if _, fromOutside := p.Settings.Env(v.From); fromOutside {
			p.Secrets().Add(value)
		}
		pairs = append(pairs, v.Name+"="+value)
	}
	return pairs
}

// saveLocks returns the path of the patch, if heals are only proposed.
func (p *phone) saveLocks(interrupted bool) (path string, fault error) {
	if p.Settings.Frozen {
		return "", nil
	}
	var patch []byte
	for _, f := range p.Features {
		var changes []lock.Change
		prune, healed := !p.Filtered() && !interrupted, false
		for _, t := range p.tripsOf(f) {
			changes = append(changes, t.changes()...)
			prune, healed = prune && t.result.Status().Green(), healed || event.Verdict(t.result.Steps) == event.Healed
		}
		var err error
		if healed && p.Settings.Heal == settings.HealPropose && p.Settings.Dir.Has(f.Path+lock.Suffix) {
			var diff []byte
			diff, err = p.Settings.Locks().Patch(lock.Maestro, f.Path, p.Locked(f.Path), changes)
			patch = append(patch, diff...)
		} else if len(changes) > 0 || prune {
			_, err = p.Settings.Locks().Save(lock.Maestro, f.Path, p.Locked(f.Path), changes, prune)
		}
		if err != nil {
			fault = errors.Join(fault, fmt.Errorf("the compiled steps were not saved: %w", err))
		}
	}
	if len(patch) == 0 {
		return "", fault
	}
	path, err := p.artifacts.Replace("heals.patch", patch)
	return path, errors.Join(fault, err)
}

// changes returns what a green scenario has learnt. Of any other it keeps the steps up to the
// last check that held, and replaces nothing.
func (t *trip) changes() (changes []lock.Change) {
	green, proven := t.result.Status().Green(), -1
	for i, u := range t.uses {
		if green || t.result.Steps[u.step].Status == event.Passed && t.unitOf(u).Do.Checks() {
			proven = i
		}
	}
	for i, u := range t.uses[:proven+1] {
		if u.isNew {
			changes = append(changes, lock.Change{Scenario: t.place, Step: i, Entry: u.hit.Entry, Replace: green})
		}
	}
	return changes
}
