package run

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/compile"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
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
	// keeper is nil under Frozen.
	keeper    *compile.Keeper
	interfere Interference
	// broken says that it stopped because the app or the browser was down.
	broken bool
}

func (r *runner) newAttempt(index int) *attempt {
	return &attempt{runner: r, job: r.jobs[index], index: index, result: r.notRun(r.jobs[index])}
}

func (r *runner) runScenario(ctx context.Context, index int) event.Status {
	j := r.jobs[index]
	r.emit(event.ScenarioStarted{Index: index, File: j.feature.Path, Line: j.Line, Name: j.Name, Steps: len(j.Steps)})
	a := r.newAttempt(index)
	for a.run(ctx); len(a.result.Earlier) < r.Retries && a.isWorthRetrying() && ctx.Err() == nil; a.run(ctx) {
		last, earlier := a.result, a.result.Earlier
		last.Earlier = nil
		a = r.newAttempt(index)
		a.result.Earlier = append(earlier, last)
	}
	r.mu.Lock()
	r.results[index] = a.result
	r.changes[j.feature] = append(r.changes[j.feature], a.keepable()...)
	if a.result.Status().Green() {
		r.heals[j.feature] = append(r.heals[j.feature], a.healed...)
	}
	r.mu.Unlock()
	r.emit(event.ScenarioFinished{Index: index, Result: a.result})
	return a.result.Status()
}

// isWorthRetrying is false for a step that a model compiled. To ask again would be to shop for a pass.
func (a *attempt) isWorthRetrying() bool {
	at := a.result.Stopped()
	return at >= 0 && a.result.Steps[at].Source != event.FromModel && (a.broken || a.result.Status() == event.Failed)
}

func (a *attempt) run(ctx context.Context) {
	started := time.Now()
	defer func() { a.result.Duration = time.Since(started) }()
	session, err := a.browser.NewSession(ctx, a.Timeout, record.Options{Trace: a.Trace, Video: a.Video, Title: a.Name, Secrets: a.secrets})
	if err != nil {
		a.stop(ctx, 0, fmt.Errorf("could not open a browser window: %w", err))
		a.broken = true
		return
	}
	a.player = replay.NewPlayer(session, replay.Options{
		Timeout: a.Timeout, BaseURL: a.baseURL, Dir: filepath.Dir(a.feature.Path), Env: a.Env, Secrets: a.secrets,
	})
	a.runSteps(ctx)
	failed := !a.result.Status().Green()
	dir := ""
	if failed && (a.Trace != record.Off || a.Video != record.Off) || a.Trace == record.On || a.Video == record.On {
		dir = a.folder()
	}
	kept := session.Close(dir, failed)
	a.result.Trace, a.result.Video = kept.Trace, kept.Video
	a.note(kept.Notes...)
}

func (a *attempt) runSteps(ctx context.Context) {
	onStep := func(int) {}
	if a.interfere != nil {
		var err error
		if onStep, err = a.interfere(ctx, a.player); err != nil {
			a.stop(ctx, 0, err)
			return
		}
	}
	if !a.Frozen {
		a.keeper = compile.NewKeeper(a.player, a.model)
	}
	for i := range a.Steps {
		if onStep(i); !a.runStep(ctx, i) {
			// The steps that did pass may be saved, and need their effects.
			brief, cancel := context.WithTimeout(ctx, time.Second)
			defer cancel()
			_ = a.keeper.Close(brief) // the scenario has stopped already
			return
		}
	}
}

func (a *attempt) folder() string {
	folder := a.artifacts.folder(a.feature.Path, a.Line)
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

// runStep reports whether the scenario can go on.
func (a *attempt) runStep(ctx context.Context, i int) bool {
	started := time.Now()
	result := &a.result.Steps[i]
	a.emit(event.StepStarted{Index: a.index, Step: i})
	a.player.Session.Step(result.Keyword + " " + result.Text)
	a.player.SaveScreenshot = func(name string, png []byte) error {
		path, err := a.artifacts.save(a.folder(), fmt.Sprintf("step-%d-%s.png", i+1, slug(a.secrets.Redact(name))), png)
		result.Screenshots = append(result.Screenshots, path)
		return err
	}
	a.player.LookBack = a.mayInfer(i)
	done, err := a.perform(ctx, i)
	if err == nil && i == len(a.Steps)-1 {
		if err = a.player.Owed(ctx); err == nil {
			err = a.keeper.Close(ctx)
		}
	}
	result.Heals = done.heals
	result.Source, result.Actions, result.Inferred, result.Usage = done.source, done.words(), done.inferred, done.usage
	if err != nil {
		a.stop(ctx, i, err)
	} else {
		if result.Status = event.Passed; len(done.heals) > 0 {
			result.Status = event.Healed
		}
		a.learn(i, done)
	}
	result.Duration = time.Since(started)
	a.emit(event.StepFinished{Index: a.index, Step: i, Result: *result})
	return err == nil
}

// stop records why a step went no further, with what the browser can add.
func (a *attempt) stop(ctx context.Context, i int, err error) {
	result := &a.result.Steps[i]
	result.Status, result.Failure = event.Blocked, &event.Failure{Cause: err.Error()}
	if ctx.Err() != nil {
		result.Failure.Cause = "The run was interrupted."
		return
	}
	if stop, ok := errors.AsType[*replay.Error](err); ok {
		result.Status, result.Failure, a.broken = stop.Status(), new(stop.Failure), stop.Kind == replay.Broken
	}
	if a.player != nil && a.interfere == nil {
		a.gatherEvidence(ctx, i, err)
	}
}
