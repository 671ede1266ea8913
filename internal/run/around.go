package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/shell"
	"github.com/rote-dev/rote/internal/suite"
)

// The keys of rote.yaml's own scenarios in its lock file.
const (
	beforeRun   = "before_run"
	afterRun    = "after_run"
	loginPrefix = "login "
)

const defaultAppStart = time.Minute

// addOwn makes scenarios of the run's hooks and the logins, so that they compile, replay and heal like any other.
func (p *plan) addOwn() (err error) {
	p.own = &feature{Feature: suite.Feature{Path: SettingsFile}}
	if p.own.lock, err = p.Locks.Open(lock.Web, SettingsFile); err != nil {
		return err
	}
	add := func(key string, steps []project.Step) {
		if len(steps) > 0 {
			p.own.add(&suite.Scenario{Key: key, Name: key, Line: steps[0].Line, Selected: true}, steps)
		}
	}
	add(beforeRun, p.project.Hooks(p.file.Hooks.BeforeRun, project.Before, nil))
	for _, name := range slices.Sorted(maps.Keys(p.file.Logins)) {
		add(loginPrefix+name, p.project.Login(name))
	}
	add(afterRun, p.project.Hooks(p.file.Hooks.AfterRun, project.After, nil))
	if len(p.own.jobs) > 0 {
		p.features = append(p.features, p.own)
	}
	return nil
}

func (p *plan) ownJob(key string, setting *setting) (job, bool) {
	at := slices.IndexFunc(p.own.jobs, func(j job) bool { return j.Key == key })
	if at < 0 {
		return job{}, false
	}
	j := p.own.jobs[at]
	j.setting = setting
	return j, true
}

// runOwn runs one of rote.yaml's scenarios, of which no event tells. last, if set, gets the attempt once all its steps have passed.
func (r *runner) runOwn(ctx context.Context, j job, last func(context.Context, *attempt) error) *attempt {
	a := &attempt{runner: r, job: j, index: -1, result: r.notRun(j), last: last}
	a.runMoving(ctx)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.keep(a)
	r.ownUsage.Add(usageOf([]event.Scenario{a.result}))
	return a
}

// whyStopped says where one of rote.yaml's scenarios went wrong.
func whyStopped(s event.Scenario) event.Failure {
	step := s.Steps[max(s.Stopped(), 0)]
	failure := *cmp.Or(step.Failure, &event.Failure{Cause: "It was interrupted."})
	failure.Cause = fmt.Sprintf("%s:%d: %s", SettingsFile, step.Line, failure.Cause)
	return failure
}

// open starts the app and the browser, and runs the hooks that come first. finish undoes all that, whatever the error.
func (r *runner) open(ctx context.Context) (finish func(), err error) {
	if r.shard != nil && len(r.shard.Own) == 0 {
		return func() {}, nil
	}
	stopApps, err := r.startApps(ctx)
	if err == nil {
		err = r.startBrowser(ctx)
	}
	if err != nil {
		return stopApps, err
	}
	// Closing the browser ends whatever call a scenario is still in. Clean-up needs it for longer.
	grace := interruptGrace
	if len(r.file.Hooks.AfterRun)+len(r.file.Hooks.AfterScenario) > 0 {
		grace += 2 * longestCleanUp
	}
	unwatch := context.AfterFunc(ctx, func() { time.AfterFunc(grace, r.browser.Close) })
	if j, ok := r.ownJob(beforeRun, r.usual); ok {
		a := r.runOwn(ctx, j, func(_ context.Context, a *attempt) error {
			r.shared = a.player.Remembered()
			// Each scenario makes up its own.
			maps.DeleteFunc(r.shared, func(name, _ string) bool { return !action.IsVariable(name) })
			return nil
		})
		if r.tellHeals(a.result); !a.result.Status().Green() {
			r.unready = new(whyStopped(a.result))
			r.unready.Cause = "A hook before the run went wrong at " + r.unready.Cause
		}
	}
	return func() {
		r.cleanUp(ctx)
		unwatch()
		r.browser.Close()
		stopApps()
	}, nil
}

func (r *runner) cleanUp(ctx context.Context) {
	j, ok := r.ownJob(afterRun, r.usual)
	if !ok {
		return
	}
	patient, cancel := outliving(ctx)
	defer cancel()
	a := r.runOwn(patient, j, nil)
	if r.tellHeals(a.result); !a.result.Status().Green() {
		failure := whyStopped(a.result)
		r.faults = append(r.faults, errors.New(r.secrets.Redact("a hook after the run went wrong at "+failure.Cause+"\n  "+failure.Seen)))
	}
}

// tellHeals shows those of the run's hooks, which belong to no scenario of a report.
func (r *runner) tellHeals(s event.Scenario) {
	for _, step := range s.Steps {
		for _, heal := range step.Heals {
			text := fmt.Sprintf("%s:%d: a hook was healed: %s is now %s", SettingsFile, step.Line, heal.Was, heal.Now)
			if r.FailOnHeal {
				r.faults = append(r.faults, errors.New(r.secrets.Redact(text)))
			} else {
				r.emit(event.Notice{Warning: true, Text: text})
			}
		}
	}
}

// keepPrivate makes a folder that only its owner can open, and that git passes over.
func keepPrivate(dir string) error {
	if err := errors.Join(os.MkdirAll(filepath.Dir(dir), 0o755), os.MkdirAll(dir, 0o700)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, ".gitignore"), []byte("*\n"), 0o600)
}

// longestCleanUp is how long hooks may go on after Ctrl-C. A second one ends rote at once.
const longestCleanUp = 30 * time.Second

func outliving(ctx context.Context) (context.Context, context.CancelFunc) {
	patient, cancel := context.WithCancel(context.WithoutCancel(ctx))
	unwatch := context.AfterFunc(ctx, func() { time.AfterFunc(longestCleanUp, cancel) })
	return patient, func() {
		unwatch()
		cancel()
	}
}

// startApps leaves alone an app that answers already.
func (r *runner) startApps(ctx context.Context) (stop func(), err error) {
	var stops []func()
	var seen []string
	stop = func() {
		for _, stop := range slices.Backward(stops) {
			stop()
		}
	}
	for _, setting := range r.settings() {
		if setting.app == nil {
			continue
		}
		app := shell.App{
			Command: shell.Command{Line: setting.app.Start, Env: r.environ(setting)}, ReadyURL: setting.app.ReadyURL,
			Timeout: cmp.Or(setting.app.Timeout, defaultAppStart), Redact: r.secrets.Redact,
			Log: filepath.Join(r.Output, "app", fmt.Sprintf("%d.log", len(stops)+1)),
		}
		if setting.baseURL != nil {
			if ready, err := setting.baseURL.Parse(app.ReadyURL); err == nil {
				app.ReadyURL = ready.String()
			}
		}
		if slices.Contains(seen, app.ReadyURL) {
			continue
		}
		if seen = append(seen, app.ReadyURL); app.IsUp(ctx) {
			r.emit(event.Notice{Text: "Using the app that already answers at " + app.ReadyURL})
			continue
		}
		if err := keepPrivate(filepath.Dir(app.Log)); err != nil {
			return stop, &launch.SetupError{Err: err, Fix: "make " + r.Output + " writable"}
		}
		r.emit(event.Notice{Text: "Starting the app: " + app.Line})
		stopOne, err := app.Start(ctx)
		if failed, ok := errors.AsType[*shell.Error](err); ok {
			cause := r.secrets.Redact(fmt.Sprintf("the app did not start: %v\n%s", failed, failed.Output))
			return stop, &launch.SetupError{Err: errors.New(cause), Fix: "see " + app.Log + `, and "app" in ` + SettingsFile}
		}
		stops = append(stops, stopOne)
	}
	return stop, nil
}

// settings returns each that a selected scenario has.
func (p *plan) settings() []*setting {
	var all []*setting
	for _, j := range p.jobs {
		if j.Selected && !slices.Contains(all, j.setting) {
			all = append(all, j.setting)
		}
	}
	if len(all) == 0 {
		return []*setting{p.usual}
	}
	return all
}
