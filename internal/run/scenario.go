package run

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/heal"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/replay"
)

// attempt is one pass through one scenario.
type attempt struct {
	*runner
	job
	index  int
	player *replay.Player
	result event.Scenario
	// learned holds the entries for steps that had none, and proven how many of them
	// a check that held has followed.
	learned []lock.Change
	proven  int
	healed  []lock.Change
	// spare, if set, is its session, opened ahead of time.
	spare *browser.Spare
	// keeper is nil under Frozen.
	keeper    *heal.Keeper
	interfere Interference
	// broken says that it stopped because the app or the browser was down.
	broken bool
	// timedOut says that it stopped because the app had not answered.
	timedOut bool
	// lost says that it stopped because its browser was gone.
	lost bool
	// askedModel says that a model compiled the step that stopped.
	askedModel bool
	// last is done after the last step of one of rote.yaml's scenarios.
	last func(context.Context, *attempt) error
	// loginHeals are those of a login that the step at hand has had made.
	loginHeals []event.Heal
	// unending says that any step may follow the last, and paused that a person has had the page.
	unending, paused bool
	// views holds what a model was shown for a steps file.
	views map[string]string
}

func (r *runner) newAttempt(index int) *attempt {
	return &attempt{runner: r, job: r.jobs[index], index: index, result: r.notRun(r.jobs[index])}
}

func (r *runner) runScenario(ctx context.Context, a *attempt) event.Status {
	index, j := a.index, a.job
	r.emit(event.ScenarioStarted{Index: index, File: j.feature.Path, Line: j.Line, Name: j.Name, Steps: len(j.shown)})
	for a.runMoving(ctx); len(a.result.Earlier) < j.setting.retries && a.isWorthRetrying() && ctx.Err() == nil; a.runMoving(ctx) {
		last, earlier := a.result, a.result.Earlier
		last.Earlier = nil
		a = r.newAttempt(index)
		a.result.Earlier = slices.Concat(earlier, []event.Scenario{last})
	}
	a.proposeEach()
	r.mu.Lock()
	r.results[index] = a.result
	r.keep(a)
	r.mu.Unlock()
	r.emit(event.ScenarioFinished{Index: index, Result: a.result})
	return a.result.Status()
}

// isWorthRetrying is false where a model compiled the step, or was asked to heal one. To ask again would be to shop for a pass.
func (a *attempt) isWorthRetrying() bool {
	if slices.ContainsFunc(a.result.Steps, func(s event.Step) bool { return s.Source == event.FromLock && s.Usage.ModelCalls > 0 }) {
		return false
	}
	return a.result.Stopped() >= 0 && !a.paused && !a.askedModel && !a.threwVerdict() && (a.broken || a.timedOut || a.result.Status() == event.Failed)
}

// keep notes what an attempt has to save. The caller holds mu.
func (r *runner) keep(a *attempt) {
	r.changes[a.feature] = append(r.changes[a.feature], a.keepable()...)
	if a.result.Status().Green() {
		r.heals[a.feature] = append(r.heals[a.feature], a.healed...)
	}
}

// emit tells nothing of rote.yaml's own scenarios.
func (a *attempt) emit(e event.Event) {
	if a.index >= 0 {
		a.runner.emit(e)
	}
}

func (a *attempt) run(ctx context.Context) {
	started := time.Now()
	defer func() { a.result.Started, a.result.Duration = started, time.Since(started) }()
	if a.isUnwritten() {
		a.result = a.blockedAsUnwritten(a.job)
		return
	}
	if a.unready != nil && (a.index >= 0 || a.Key != afterRun) {
		a.result.Steps[0].Status, a.result.Steps[0].Failure = event.Blocked, new(*a.unready)
		return
	}
	if err := a.begin(ctx); err != nil {
		a.stop(ctx, 0, err)
		a.broken = a.player == nil
	} else {
		a.runSteps(ctx)
	}
	if a.player != nil {
		a.end()
	}
}

// begin opens the scenario's session, with all that the project puts around it.
func (a *attempt) begin(ctx context.Context) error {
	recording := record.Options{Trace: a.Trace, Video: a.Video, Title: a.Name, Secrets: a.secrets}
	session, err := a.openSession(ctx, recording)
	if err != nil {
		return fmt.Errorf("could not open a browser window: %w", err)
	}
	a.player = replay.NewPlayer(session, replay.Options{
		Timeout: a.setting.timeout, BaseURL: a.setting.baseURL, Dir: filepath.Dir(a.feature.Path), Secrets: a.secrets,
		Env: a.Env, Variables: a.setting.variables, Environ: a.environ(a.setting), FindFile: a.findFile(),
	})
	for name, value := range a.shared {
		a.player.Remember(name, value)
	}
	for _, overlay := range a.file.Overlays {
		if !slices.Contains(a.Tags, keepOverlaysTag) {
			a.player.Overlays = append(a.player.Overlays, replay.Overlay(overlay))
		}
	}
	if err := a.player.Play(ctx, a.project.Stubs(a.Tags)); err != nil {
		return err
	}
	if !a.Frozen {
		a.keeper = a.newKeeper(a.player)
	}
	return nil
}

// The tags that mean something to a run.
const (
	serialTag       = "@serial"
	keepOverlaysTag = "@keep-overlays"
)

func (a *attempt) end() {
	a.saveViews()
	// A browser that is gone has taken its trace with it.
	failed := !a.result.Status().Green() && !a.lost
	dir := ""
	if failed && (a.Trace != record.Off || a.Video != record.Off) || a.Trace == record.On || a.Video == record.On {
		dir = a.folder()
	}
	kept := a.player.Session.Close(dir, failed)
	a.result.Trace, a.result.Video = kept.Trace, kept.Video
	a.note(kept.Notes...)
}

// runSteps stops at the first step that is not green, but for the hooks that clean up.
func (a *attempt) runSteps(ctx context.Context) {
	if a.interfere != nil {
		if err := a.interfere.Attach(ctx, a.player); err != nil {
			a.stop(ctx, 0, err)
			return
		}
	}
	patient, cancel := outliving(ctx)
	defer cancel()
	going, unit := true, 0
	for i, step := range a.shown {
		a.player.CleaningUp = step.Keyword == project.After && step.Own
		switch {
		case a.player.CleaningUp:
			a.announce(-1)
			a.player.BeginCleanUp()
			a.runStep(patient, i, unit)
		case going && !a.paused && !a.isMoot(i):
			a.announce(i)
			if going = a.runStep(ctx, i, unit) || a.carriesOn(ctx, i); !going {
				a.closeKeeper(ctx)
			}
		}
		a.pauseAfter(ctx, i)
		unit += len(step.Units)
	}
	a.closeKeeper(patient)
}

func (a *attempt) announce(step int) {
	if a.interfere != nil {
		a.interfere.Begin(step)
	}
}

// closeKeeper gives the steps that have passed their effects, in case they are saved.
func (a *attempt) closeKeeper(ctx context.Context) {
	brief, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	_ = a.keeper.Close(brief) // the verdict is in already
}

func (a *attempt) folder() string {
	folder := a.artifacts.folder(a.feature.Path, a.Line, a.Name)
	if n := len(a.result.Earlier); n > 0 {
		return filepath.Join(folder, fmt.Sprintf("retry-%d", n))
	}
	return folder
}

func (a *attempt) note(notes ...string) {
	for _, note := range notes {
		if !slices.Contains(a.result.Notes, note) {
			a.result.Notes = append(a.result.Notes, note)
		}
	}
}
