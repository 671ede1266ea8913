package interactive

import (
	"cmp"
	"context"
	"slices"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/suite"
)

// paused is a run's scenario while it waits on a page.
type paused struct {
	attempt.Stopped
	// refusal says why its step's line cannot be rewritten.
	refusal error
	// sight is the page as the step has left it.
	sight sight
	mend  *attempt.Mend
}

// Pause returns what hands a run's stopped scenario to use, with its page. Once the step is mended, use is to return.
func Pause(use func(ctx context.Context, stopped event.Scenario, page *Page)) run.Pause {
	return func(ctx context.Context, stopped attempt.Stopped, rig *run.Rig) *attempt.Mend {
		j := stopped.Job
		page := &Page{
			rig: rig, lineup: rig.Lineup(), profile: j.Profile, live: attempt.NewLive(rig.Kit(), stopped.Player),
			path: j.Feature.Path, earlier: slices.Clone(j.Shown[:stopped.Step]),
			stop: newStop(j.Shown[stopped.Step], stopped.Why), paused: &paused{Stopped: stopped, refusal: whyNotRewritten(stopped)},
		}
		if page.paused.refusal == nil {
			page.paused.sight = sightOf(ctx, stopped.Player)
		}
		use(ctx, stopped.Result, page)
		page.live.Keeper.Release()
		return page.paused.mend
	}
}

// startAnew keeps the first reason.
func (p *paused) startAnew(why string) { p.Anew = cmp.Or(p.Anew, why) }

// retryLine runs a new wording in the place of the paused scenario's step, and writes it to the feature if it passes.
func (p *Page) retryLine(ctx context.Context, rewording string) (Retry, error) {
	at := p.paused
	change, err := rewrite(p.lineup, at.Job, at.Step, rewording)
	if err != nil {
		return Retry{}, err
	}
	if !at.sight.holds(sightOf(ctx, at.Player)) {
		at.startAnew("the page had changed during the pause")
	}
	added, acted := len(change.job.Shown)-len(at.Job.Shown), at.Player.Actions()
	if added > 0 {
		at.startAnew("one step had become several")
	}
	mend, retry := &attempt.Mend{Job: change.job}, Retry{}
	for step := at.Step; step <= at.Step+added; step++ {
		p.runAs(ctx, mend, step)
		retry.Steps = append(retry.Steps, event.Redact(mend.Result, p.lineup.Secrets.Redact))
		if !mend.Result.Status.Green() {
			break
		}
	}
	if mend.Result.Status.Green() {
		err = change.write()
		retry.Mended = err == nil
	}
	if !retry.Mended {
		if at.Player.Actions() > acted {
			at.startAnew("a discarded wording had already acted on the page")
		}
		return retry, err
	}
	mend.Anew, at.mend = at.Anew, mend
	retry.Path, retry.Line, retry.Sharers, retry.Anew = p.path, p.stop.step.Line, sharersOf(at.Job, p.stop.step.Line), at.Anew
	return retry, nil
}

// runAs knows of the steps that follow, one of which may answer a dialog. The evidence of the stop stays as it is.
func (p *Page) runAs(ctx context.Context, mend *attempt.Mend, step int) {
	p.tried++
	p.lineup.Secrets.Written(mend.Job.Shown[step].Text)
	result, entries := p.live.DoAt(ctx, p.jobOf(&suite.Scenario{Name: "try", Line: p.tried}, mend.Job.Shown), step)
	p.rig.Spend(result.Usage)
	mend.Result, mend.Entries = result, entries
}

// sharersOf counts the other scenarios that have a line, by a Background or an Outline.
func sharersOf(j lineup.Job, line int) (others int) {
	for place, s := range j.Feature.Scenarios {
		if place != j.Place && slices.ContainsFunc(s.Steps, func(step suite.Step) bool { return step.Line == line }) {
			others++
		}
	}
	return others
}
