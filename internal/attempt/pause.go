package attempt

import (
	"context"
	"maps"
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/replay"
)

// Stopped is a scenario that waits at the step where it has stopped.
type Stopped struct {
	// Result is redacted, and Why is not. Why is nil for a cause that replay does not know.
	Result event.Scenario
	Why    *replay.Error
	Job    lineup.Job
	Step   int
	Player *replay.Player
	// Anew, if set, says why the scenario must start again if the step is mended.
	Anew string
	// FrozenBy is the flag for which the run writes nothing, if there is one.
	FrozenBy string
	// PassedIn is the line of another scenario of the run in which the step's line has passed, or 0.
	PassedIn int
}

// Mend is a step that has been reworded in its file, and has passed on the page where it had stopped.
type Mend struct {
	// Job is the scenario as it is now written.
	Job lineup.Job
	// Result and Entries are what Live has given for the step.
	Result  event.Step
	Entries map[int]lock.Entry
	// Anew, if set, says why what follows on this page would prove nothing. The attempt then ends as it had stopped.
	Anew string
}

// pauseAfter is told of each step in turn. It reports whether the step was mended, so that the scenario goes on.
func (a *attempt) pauseAfter(ctx context.Context, i int) (mended bool) {
	step := &a.result.Steps[i]
	switch {
	case a.options.Pause == nil || step.Failure == nil:
	case a.paused:
		// The hook may have failed for what was typed.
		a.note("After the pause, " + step.Text + " went wrong: " + step.Failure.Cause)
		step.Status, step.Failure = event.Skipped, nil
	case a.broken || ctx.Err() != nil:
	case len(a.result.Earlier) < a.job.Profile.Retries && a.isWorthRetrying():
		// What is typed now could make the retry pass.
	default:
		mend := a.pause(ctx, i)
		return mend != nil && mend.Anew == "" && (a.resume(ctx, i, mend) || a.pauseAfter(ctx, i))
	}
	return false
}

func (a *attempt) pause(ctx context.Context, i int) *Mend {
	// The scenario's keeper could still change its entries, so it sees nothing from here on.
	a.closeKeeper(ctx)
	a.keeper.Release()
	defer a.takeKeeper()
	stopped := Stopped{Result: event.Redact(a.result, a.kit.Secrets.Redact), Why: a.why, Job: a.job, Step: i, Player: a.player, Anew: a.whyAnew(ctx)}
	if a.kit.Policy.Frozen {
		stopped.FrozenBy = a.kit.Policy.FrozenBy
	}
	a.paused, a.player.CleaningUp = true, false
	a.player.Forgive()
	return a.options.Pause(ctx, stopped)
}

// whyAnew finds what a run of the mended scenario would meet otherwise, or would be held to and the rest of this one not.
func (a *attempt) whyAnew(ctx context.Context) string {
	switch {
	case a.player.Actions() > a.actedBefore:
		return "the step had already acted on the page before it stopped"
	case slices.ContainsFunc(a.result.Steps, func(s event.Step) bool { return len(s.Heals) > 0 }):
		return "an earlier heal has to be confirmed by a complete run"
	case a.player.Refused(ctx) != nil:
		return "a request from an earlier step had failed"
	}
	return ""
}

// resume puts the mended step in the place of the one that stopped. It reports whether the scenario can go on.
func (a *attempt) resume(ctx context.Context, i int, mend *Mend) bool {
	a.job, a.options.Attended = mend.Job, true
	a.paused, a.timedOut, a.askedModel = false, false, false
	result, spent := &a.result.Steps[i], a.result.Steps[i].Usage
	// Whoever has run the new step has counted what that spent.
	*result = mend.Result
	result.Usage = spent
	for _, unit := range slices.Sorted(maps.Keys(mend.Entries)) {
		entry := mend.Entries[unit]
		a.learn(a.job.FirstUnit(i)+unit, performed{fragment: entry.Do, entry: &entry})
	}
	if a.isLast(i) {
		if err := a.conclude(ctx); err != nil {
			a.stop(ctx, i, err)
		}
	}
	a.emit(event.StepFinished{Index: a.options.Index, Step: i, Result: *result})
	return result.Failure == nil
}
