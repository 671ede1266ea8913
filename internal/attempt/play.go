package attempt

import (
	"context"
	"fmt"

	"github.com/rote-dev/rote/internal/artifact"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

// play runs a stored fragment, under the attempt's keeper or its interference if it has one.
func (a *attempt) play(ctx context.Context, f meaning.Fragment) error {
	for stored, err := range a.player.Unroll(ctx, f) {
		if err == nil {
			err = a.playAction(ctx, stored)
		}
		if err != nil {
			return replay.Explain(ctx, stored, err)
		}
	}
	return nil
}

func (a *attempt) playAction(ctx context.Context, stored meaning.Action) error {
	interfering := a.options.Interference != nil && !a.player.CleaningUp
	if interfering && a.options.Interference.Skips(stored) {
		return nil
	}
	if people, ok := stored.(*meaning.People); ok {
		return a.admit(ctx, people)
	}
	if login, ok := stored.(*meaning.LogIn); ok {
		// The last action's requests must go out as whoever was signed in then.
		if err := a.player.Settle(ctx, replay.ActionHorizon); err != nil {
			return err
		}
		heals, err := a.kit.LogIn(ctx, login, a.player, a.job.Profile)
		if a.loginHeals = append(a.loginHeals, heals...); err != nil {
			return err
		}
	}
	if a.keeper != nil {
		return a.keeper.Do(ctx, stored)
	}
	move, err := a.player.Prepare(ctx, stored)
	if err != nil {
		return err
	}
	if interfering && move.Acts {
		a.options.Interference.Acting()
	}
	return move.Perform(ctx)
}

// saveScreenshots keeps the screenshots that step i has asked for.
func (a *attempt) saveScreenshots(i int) error {
	for _, shot := range a.player.TakeScreenshots() {
		path, err := a.kit.Artifacts.Save(a.folder(), fmt.Sprintf("step-%d-%s.png", i+1, artifact.Slug(a.kit.Secrets.Redact(shot.Name))), shot.PNG)
		if err != nil {
			return Blocked(fmt.Sprintf("The screenshot could not be saved: %v.", err), "")
		}
		a.result.Steps[i].Screenshots = append(a.result.Steps[i].Screenshots, path)
	}
	return nil
}
