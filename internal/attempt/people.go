package attempt

import (
	"context"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/replay"
)

// turnTo gives a unit its person's browser. What goes wrong on the way is told of the page that is being left.
func (a *attempt) turnTo(ctx context.Context, unit project.Unit) error {
	if unit.Doubt != "" {
		return Blocked(unit.Doubt, project.DoubtRemedy)
	}
	a.player.Unchanged = unit.SaysUnchanged()
	if unit.Person == a.player.Person {
		return nil
	}
	if err := a.player.Leave(ctx); err != nil {
		return err
	}
	if err := a.keeper.Leave(ctx); err != nil {
		return err
	}
	a.player.TurnTo(unit.Person)
	return nil
}

func (a *attempt) admit(ctx context.Context, people *meaning.People) error {
	return a.player.Admit(ctx, people, func() error {
		if a.options.Interference == nil {
			return nil
		}
		return a.options.Interference.Attach(ctx, a.player)
	})
}

// whose names the person at whose page a scenario stands, if it has several.
func whose(player *replay.Player) string {
	if player.Person == "" && len(player.Sessions()) > 1 {
		return meaning.Me
	}
	return player.Person
}
