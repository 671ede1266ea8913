package goal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

const mostMoves = 200

func (g *goal) act(ctx context.Context, arguments json.RawMessage) (agent.Output, error) {
	var call struct {
		Moves []Move      `json:"moves"`
		Table tableLayout `json:"table"`
		Done  bool        `json:"done"`
	}
	if err := agent.Decode(arguments, &call); err != nil {
		return agent.Output{}, err
	}
	if len(call.Moves) > mostMoves {
		return agent.Output{}, agent.Mistakef("One call takes at most %d moves.", mostMoves)
	}
	if call.Table != "" {
		g.layout = call.Table
	}
	moves, err := g.resolve(ctx, call.Moves)
	if err == nil && call.Done {
		err = g.accountFor(moves)
	}
	if wrong, ok := errors.AsType[*agent.Mistake](err); ok {
		return agent.Output{}, agent.Mistakef("%s\nNone of these moves has run.", g.values.hide(wrong.Text))
	}
	if err != nil {
		return agent.Output{}, replay.Explain(ctx, reading{}, err)
	}
	return g.perform(ctx, moves, call.Done)
}

func (g *goal) perform(ctx context.Context, moves []resolved, done bool) (agent.Output, error) {
	var err error
	for i := 0; i < len(moves) && err == nil; i++ {
		err = g.runMove(ctx, moves[i])
	}
	if err == nil && done {
		err = g.repeatRows(ctx)
	}
	if left := g.origins.check(ctx); left != nil {
		return agent.Output{}, left
	}
	wrong, isMistake := errors.AsType[*agent.Mistake](err)
	if err != nil && !isMistake || err == nil && done {
		return agent.Output{Done: err == nil}, err
	}
	view, err := g.view(ctx, Look{})
	if err != nil {
		return agent.Output{}, replay.Explain(ctx, reading{}, err)
	}
	progress := fmt.Sprintf("So far %d moves of the step have run.\n%s", len(g.asked), view)
	if isMistake {
		return agent.Output{}, agent.Mistakef("%s\n%s", g.values.hide(wrong.Text), progress)
	}
	return agent.Output{Text: progress}, nil
}

// runMove runs one move. If that goes wrong before it has touched the app, the model may try again.
func (g *goal) runMove(ctx context.Context, m resolved) error {
	if m.part != rowPart {
		if err := g.repeatRows(ctx); err != nil {
			return err
		}
	}
	_, isCheck := m.Action.(meaning.Check)
	if !isCheck {
		if err := g.origins.guard(ctx); err != nil {
			return err
		}
	}
	length, acted := len(g.done), g.player.Actions()
	inferred := !g.isGrounded(m.Action)
	if isCheck && g.echoes(m.Action) {
		g.owed = m.Action
		return agent.Mistakef("That compares the page with itself.")
	}
	err := g.run(ctx, m.Action)
	if err == nil && inferred && isCheck && !g.says(lastingWords) {
		err = confirmNew(ctx, g.player, g.done[len(g.done)-1].(meaning.Check))
	}
	stop, explained := errors.AsType[*replay.Error](err)
	switch {
	case err == nil:
		if m.part == rowPart && g.rowStart < 0 {
			g.rowStart = length
		}
		if g.owed != nil && g.makesUp(m.Action) {
			g.owed = nil
		}
		g.asked, g.inferred = append(g.asked, m.Action), g.inferred || inferred
		return nil
	case !explained || g.player.Actions() != acted || stop.Kind == replay.Obstructed || stop.Kind == replay.Broken:
		return err
	case meaning.Fragment{m.Action}.Checks() && (!isCheck || !inferred) && stop.Status() == event.Failed:
		// Another try would be a search for some check that passes.
		return err
	}
	g.done, g.owed = g.done[:length], m.Action
	return agent.Mistakef("%s", strings.TrimSpace(strings.Join(append([]string{stop.Cause}, stop.Candidates...), " Near: ")))
}
