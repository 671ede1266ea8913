// Package attempt takes one scenario through its steps, once. It looks each up in the lock file or works it
// out, plays it, and gathers the evidence of one that stops. It starts no browser and saves no entry.
package attempt

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/heal"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/picture"
	"github.com/rote-dev/rote/internal/replay"
)

// Options are those of one attempt. Only Open is needed.
type Options struct {
	// Open returns the page. A player that comes with an error is closed too.
	Open func(context.Context) (*replay.Player, error)
	// Unready, if set, blocks the first step, and no page is opened.
	Unready *event.Failure
	// Emit is told of each step, as one of the scenario at Index.
	Emit         func(event.Event)
	Index        int
	Interference Interference
	// Last is done once all steps but those of clean-up have passed.
	Last func(context.Context, *replay.Player) error
	// Pause is called at the step that stops, unless a retry will follow. It returns nil if the stop stands.
	Pause func(context.Context, Stopped) *Mend
	// Review is set for a scenario of a run. Only that stores pictures.
	Review *picture.Review
	// Attended says that a person has mended the scenario, so that no retry will follow.
	Attended bool
	// NoEvidence leaves out the screenshot and the logs of a step that stops.
	NoEvidence bool
}

// Interference follows one try at a scenario, and may break it.
type Interference interface {
	// Attach is given the player before the first step, and again with each further person's session.
	Attach(ctx context.Context, player *replay.Player) error
	// Begin is told the index of each step as that begins, and -1 for clean-up.
	Begin(step int)
	// Skips is asked about each action and check, but for those of clean-up.
	Skips(stored meaning.Action) bool
	// Acting is told just before the action that it was last asked about touches the app.
	Acting()
}

// attempt is one pass through one scenario.
type attempt struct {
	kit     Kit
	options Options
	job     lineup.Job
	player  *replay.Player
	// keeper is nil under Frozen.
	keeper *heal.Keeper
	result event.Scenario
	// learned holds the entries for steps that had none, and proven how many of them
	// a check that held has followed.
	learned []lock.Change
	proven  int
	healed  []lock.Change
	// broken, timedOut and lost are as an Outcome has them.
	broken, timedOut, lost bool
	// askedModel says that a model compiled the step that stopped.
	askedModel bool
	// why is the error of that step, and actedBefore the player's count of actions as it began.
	why         *replay.Error
	actedBefore int
	// scouted is what a scout has found from that step on, and wentOn says that it has touched the app.
	scouted []Finding
	wentOn  bool
	// loginHeals are those of a login that the step at hand has had made.
	loginHeals []event.Heal
	// unending says that any step may follow the last, and paused that a person has had the page.
	unending, paused bool
	stubs            map[string]bool
	// views holds what a model was shown for a procedure.
	views map[string]string
}

// Run makes one attempt at a job. It fills in notRun, which has the results of any earlier attempts.
func Run(ctx context.Context, kit Kit, job lineup.Job, notRun event.Scenario, options Options) Outcome {
	a := &attempt{kit: kit, options: options, job: job, result: notRun}
	started := time.Now()
	a.run(ctx)
	a.result.Started, a.result.Duration = started, time.Since(started)
	a.proposeEach()
	return a.outcome()
}

func (a *attempt) run(ctx context.Context) {
	if a.job.IsUnwritten() {
		a.result = lineup.BlockedAsUnwritten(a.result)
		return
	}
	if unready := a.options.Unready; unready != nil {
		a.result.Steps[0].Status, a.result.Steps[0].Failure = event.Blocked, new(*unready)
		return
	}
	var err error
	if a.player, err = a.options.Open(ctx); err != nil {
		a.stop(ctx, 0, err)
		a.broken = a.player == nil
	} else {
		a.takeKeeper()
		a.runSteps(ctx)
		a.concludePictures(a.options.Review)
		a.noteNames(ctx)
	}
	if a.player != nil {
		a.end()
	}
}

func (a *attempt) takeKeeper() {
	if !a.kit.Policy.Frozen {
		a.keeper = a.kit.Compiler.newKeeper(a.player)
	}
}

func (a *attempt) emit(e event.Event) {
	if a.options.Emit != nil {
		a.options.Emit(e)
	}
}

// runSteps stops at the first step that is not green, but for the hooks that clean up.
func (a *attempt) runSteps(ctx context.Context) {
	if a.options.Interference != nil {
		if err := a.options.Interference.Attach(ctx, a.player); err != nil {
			a.stop(ctx, 0, err)
			return
		}
	}
	patient, cancel := Outliving(ctx)
	defer cancel()
	going, unit := true, 0
	for i, step := range a.job.Shown {
		a.player.CleaningUp = isCleanUp(step)
		switch {
		case a.player.CleaningUp:
			a.announce(-1)
			a.player.BeginCleanUp()
			a.runStep(patient, i, unit)
			a.excuseCleanUp(i)
		case going && !a.paused && !a.isMoot(i):
			a.announce(i)
			if going = a.runStep(ctx, i, unit) || a.carriesOn(ctx, i); !going {
				a.scoutFrom(ctx, i)
				a.closeKeeper(ctx)
			}
		}
		going = a.pauseAfter(ctx, i) || going
		unit += len(step.Units)
	}
	a.closeKeeper(patient)
}

func (a *attempt) announce(step int) {
	if a.options.Interference != nil {
		a.options.Interference.Begin(step)
	}
}

// closeKeeper gives the steps that have passed their effects, in case they are saved.
func (a *attempt) closeKeeper(ctx context.Context) {
	brief, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	_ = a.keeper.Close(brief) // the verdict is in already
}

func (a *attempt) folder() string {
	folder := a.kit.Artifacts.Folder(a.job.Feature.Path, a.job.Line, a.job.Name)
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
