package run

import (
	"context"
	"fmt"

	"github.com/rote-dev/rote/internal/heal"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

func (r *runner) newKeeper(player *replay.Player) *heal.Keeper {
	if r.model == nil {
		return heal.NewKeeper(player, nil)
	}
	return heal.NewKeeper(player, &heal.Model{Agent: r.model.Agent, Attempts: r.model.Attempts})
}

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
	interfering := a.interfere != nil && !a.player.CleaningUp
	if interfering && a.interfere.Skips(stored) {
		return nil
	}
	if login, ok := stored.(*meaning.LogIn); ok {
		// The last action's requests must go out as whoever was signed in then.
		if err := a.player.Settle(ctx, replay.ActionHorizon); err != nil {
			return err
		}
		if err := a.logIn(ctx, login); err != nil {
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
		a.interfere.Acting()
	}
	return move.Perform(ctx)
}

// savePictures keeps the screenshots that step i has asked for.
func (a *attempt) savePictures(i int) error {
	for _, picture := range a.player.TakePictures() {
		path, err := a.artifacts.save(a.folder(), fmt.Sprintf("step-%d-%s.png", i+1, slug(a.secrets.Redact(picture.Name))), picture.PNG)
		if err != nil {
			return blocked(fmt.Sprintf("The screenshot could not be saved: %v.", err), "")
		}
		a.result.Steps[i].Screenshots = append(a.result.Steps[i].Screenshots, path)
	}
	return nil
}
