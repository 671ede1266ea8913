package goal

import (
	"context"
	"errors"
	"slices"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

// Pilot carries out a model's moves one at a time, towards an objective that is no single step.
// Targets are derived and played as those of a goal step are.
type Pilot struct {
	g *goal
	// uploading says that the move at hand is an upload, and has not merely turned into one.
	uploading bool
}

// Moved is what a move has come to.
type Moved struct {
	// Do is what has run, also when it stopped.
	Do meaning.Fragment
	// Gist is one action that says what Do does, by what is on screen.
	Gist meaning.Action
	// News says that a check did not hold before the last action, and Named that the objective gives what it expects.
	News, Named bool
}

// Pilot keeps the tabs to the app, the open page's origin, the allowed origins and the sites from now on.
func (m *Model) Pilot(ctx context.Context, player *replay.Player, worker Worker, objective string, sites []string) (*Pilot, error) {
	s := english.Sentence{Phase: english.Any, Text: objective}
	g := &goal{
		player: player, worker: worker, Step: Step{Sentence: s}, values: valuesOf(s, nil, player), shape: m.Shape,
		origins: newOrigins(player, english.Sentence{}, slices.Concat(m.Origins, sites)), journalled: true,
	}
	for _, v := range g.values {
		v.hidden = false // the caller has put variables in the place of passwords
	}
	p := &Pilot{g: g}
	g.vet = func(a meaning.Action) error {
		if _, uploads := a.(*meaning.Upload); uploads && !p.uploading {
			return stopped(replay.Unclear, "That is a file field, which only upload can use.", "")
		}
		return nil
	}
	return p, player.Session.Confine(ctx, g.origins.admit)
}

// Look writes the settled page down. Later moves refer to that.
func (p *Pilot) Look(ctx context.Context, request Look) (agent.Output, error) {
	return p.g.show(ctx, request)
}

// Do runs one move. Its error is a *replay.Error, or an *agent.Mistake if nothing has run.
// The caller vouches for the files of an upload.
func (p *Pilot) Do(ctx context.Context, m Move) (Moved, error) {
	g := p.g
	planner := &resolver{goal: g, ctx: ctx}
	a, err := planner.build(m, true)
	if goTo, ok := a.(*meaning.GoTo); ok {
		err = planner.permitAddress(goTo.URL)
	}
	if _, isMistake := errors.AsType[*agent.Mistake](err); isMistake {
		return Moved{}, err
	} else if err != nil {
		return Moved{}, replay.Explain(ctx, reading{}, err)
	}
	g.done, g.earlier, p.uploading = nil, g.player.Remembered(), m.Do == "upload"
	a = planner.inNamedPlace(m, a)
	spoken := planner.spokenTargets(a)
	err = g.run(ctx, a)
	if len(g.done) == 0 {
		return Moved{}, err
	}
	moved := Moved{Do: g.done, Gist: gistOf(a, g.done)}
	if check, ok := moved.Gist.(meaning.Check); ok && err == nil {
		before, known := g.player.Before()
		moved.News = known && before.Tree != nil && confirmNew(ctx, g.player, check) == nil
		moved.Named = g.isGrounded(check)
	}
	moved.Gist = reworded(moved.Gist, spoken)
	return moved, err
}

// gistOf keeps to what was asked where that took several actions, as a choice in a styled dropdown does.
func gistOf(asked meaning.Action, done meaning.Fragment) meaning.Action {
	if len(done) == 1 || len(meaning.Targets(asked)) == 0 {
		return done[len(done)-1]
	}
	*meaning.Targets(asked)[0] = *meaning.Targets(done[0])[0]
	return asked
}

// TurnedAway returns the origin that a tab has been kept from since the last call, if any.
// Where a redirect has got through, it takes the tab back.
func (p *Pilot) TurnedAway(ctx context.Context) (origin string, err error) {
	o := p.g.origins
	if address := p.g.player.Session.URL(); !o.admit(address) {
		err = p.g.worker.Play(ctx, meaning.Fragment{&meaning.Back{}})
	}
	if refused := o.refused.Swap(nil); refused != nil {
		origin = originOf(*refused)
	}
	return origin, err
}
