package run

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/browser/record"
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
}

func (r *runner) runScenario(ctx context.Context, index int) event.Status {
	j := r.jobs[index]
	r.emit(event.ScenarioStarted{Index: index, File: j.feature.Path, Line: j.Line, Name: j.Name, Steps: len(j.Steps)})
	a := &attempt{runner: r, job: j, index: index, result: r.notRun(j)}
	a.run(ctx)
	r.mu.Lock()
	r.results[index] = a.result
	r.changes[j.feature] = append(r.changes[j.feature], a.keepable()...)
	r.mu.Unlock()
	r.emit(event.ScenarioFinished{Index: index, Result: a.result})
	return a.result.Status()
}

func (a *attempt) run(ctx context.Context) {
	started := time.Now()
	defer func() { a.result.Duration = time.Since(started) }()
	session, err := a.browser.NewSession(ctx, a.Timeout, record.Options{Trace: a.Trace, Video: a.Video, Title: a.Name, Secrets: a.secrets})
	if err != nil {
		a.stop(ctx, 0, fmt.Errorf("could not open a browser window: %w", err))
		return
	}
	a.player = replay.NewPlayer(session, replay.Options{
		Timeout: a.Timeout, BaseURL: a.baseURL, Dir: filepath.Dir(a.feature.Path), Env: a.Env, Secrets: a.secrets,
	})
	for i := range a.Steps {
		if !a.runStep(ctx, i) {
			break
		}
	}
	failed := !a.result.Status().Green()
	dir := ""
	if failed && (a.Trace != record.Off || a.Video != record.Off) || a.Trace == record.On || a.Video == record.On {
		dir = a.folder()
	}
	kept := session.Close(dir, failed)
	a.result.Trace, a.result.Video = kept.Trace, kept.Video
	a.note(kept.Notes...)
}

func (a *attempt) folder() string { return a.artifacts.folder(a.feature.Path, a.Line) }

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
		err = a.player.Owed(ctx)
	}
	result.Source, result.Actions, result.Inferred, result.Usage = done.source, done.words(), done.inferred, done.usage
	if err != nil {
		a.stop(ctx, i, err)
	} else {
		result.Status = event.Passed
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
		result.Status, result.Failure = stop.Status(), new(stop.Failure)
	}
	if a.player != nil {
		a.gatherEvidence(ctx, i, err)
	}
}
