package compile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/phrase"
	"github.com/rote-dev/rote/internal/replay"
)

const mostMoves = 200

func (g *goal) act(ctx context.Context, arguments json.RawMessage) (agent.Output, error) {
	var call struct {
		Moves []move      `json:"moves"`
		Table tableLayout `json:"table"`
		Done  bool        `json:"done"`
	}
	if err := agent.Decode(arguments, &call); err != nil {
		return agent.Output{}, err
	}
	if len(call.Moves) > mostMoves {
		return agent.Output{}, mistake("One call takes at most %d moves.", mostMoves)
	}
	if call.Table != "" {
		g.layout = call.Table
	}
	moves, err := g.plan(ctx, call.Moves)
	if err == nil && call.Done {
		err = g.accountFor(moves)
	}
	if wrong, ok := errors.AsType[*agent.Mistake](err); ok {
		return agent.Output{}, mistake("%s\nNone of these moves has run.", wrong.Text)
	}
	if err != nil {
		return agent.Output{}, replay.Explain(ctx, reading{}, err)
	}
	return g.perform(ctx, moves, call.Done)
}

func (g *goal) perform(ctx context.Context, moves []planned, done bool) (agent.Output, error) {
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
	view, err := g.view(ctx, lookRequest{})
	if err != nil {
		return agent.Output{}, replay.Explain(ctx, reading{}, err)
	}
	progress := fmt.Sprintf("So far %d moves of the step have run.\n%s", len(g.asked), view)
	if isMistake {
		return agent.Output{}, mistake("%s\n%s", wrong.Text, progress)
	}
	return agent.Output{Text: progress}, nil
}

// runMove runs one move. If that goes wrong before it has touched the app, the model may try again.
func (g *goal) runMove(ctx context.Context, m planned) error {
	if m.part == rowPart && g.rowStart < 0 {
		g.rowStart = len(g.done)
	} else if m.part != rowPart {
		if err := g.repeatRows(ctx); err != nil {
			return err
		}
	}
	_, isCheck := m.Action.(action.Check)
	if !isCheck {
		if err := g.origins.guard(ctx); err != nil {
			return err
		}
	}
	length, acted := len(g.done), g.player.Actions()
	inferred := !g.isGrounded(m.Action)
	err := g.run(ctx, []action.Fragment{{m.Action}})
	if err == nil && inferred && isCheck {
		err = confirmNew(ctx, g.player, g.done[len(g.done)-1].(action.Check))
	}
	stop, explained := errors.AsType[*replay.Error](err)
	switch {
	case err == nil:
		g.asked, g.inferred = append(g.asked, m.Action), g.inferred || inferred
		return nil
	case !explained || g.player.Actions() != acted || stop.Kind == replay.Obstructed || stop.Kind == replay.Broken:
		return err
	case isCheck && !inferred && stop.Status() == event.Failed:
		// Another try would be a search for some check that passes.
		return err
	case action.NameOf(m.Action) == "fail":
		return err
	}
	g.done = g.done[:length]
	return mistake("%s", strings.TrimSpace(g.values.hide(strings.Join(append([]string{stop.Cause}, stop.Candidates...), " Near: "))))
}

// hide takes hidden values out of a message for the model.
func (vs values) hide(text string) string {
	for i, v := range vs {
		if v.hidden {
			text = strings.ReplaceAll(text, v.text, string(action.Slot(i+1)))
		}
	}
	return text
}

// accountFor refuses to end a step while a value of it has been dropped.
func (g *goal) accountFor(last []planned) error {
	all, repeats := slices.Clone(g.asked), g.repeated || g.rowStart >= 0
	for _, m := range last {
		all, repeats = append(all, m.Action), repeats || m.part == rowPart
	}
	switch {
	case len(all) == 0:
		return mistake("A step needs at least one move. If all is so already, check that.")
	case g.Phase == phrase.Then && !all.Checks():
		return mistake("A Then step needs a check.")
	}
	for i, v := range g.values {
		if g.needs(v, repeats) && !v.isUsedBy(all) {
			shown := v.written().Quote()
			if v.hidden {
				shown = string(action.Slot(i + 1))
			}
			return mistake("No move uses the step's value %s, as a value or as the whole name of an element.", shown)
		}
	}
	return g.accountForNumbers(all)
}

// accountForNumbers keeps "2 items are left" from passing on a check with no 2 in it.
func (g *goal) accountForNumbers(all action.Fragment) error {
	if g.Phase != phrase.Then {
		return nil
	}
	var used []float64
	for _, text := range all.Strings() {
		used = append(used, words.Numbers(text)...)
	}
	for _, slot := range phrase.Slots(g.Sentence) {
		if n, err := strconv.ParseFloat(slot.Text, 64); err == nil && !slot.Quoted && n != 0 && !slices.Contains(used, n) {
			return mistake("No check has the step's number %s.", slot.Text)
		}
	}
	return nil
}
