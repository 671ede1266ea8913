package explore

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

var expectations = strings.Fields("text value state number count list url title dialog download")

type checkCall struct {
	Expect   string        `json:"expect"`
	Element  string        `json:"element"`
	Position int           `json:"position"`
	Column   string        `json:"column"`
	Value    meaning.Value `json:"value"`
	Values   []string      `json:"values"`
	Test     string        `json:"test"`
	Not      bool          `json:"not"`
}

// judge runs a check. untrue is set if that has run and does not hold.
func (e *explorer) judge(ctx context.Context, c checkCall) (step taken, untrue *replay.Error, err error) {
	if !slices.Contains(expectations, c.Expect) {
		return step, nil, agent.Mistakef("expect must be one of: %s.", strings.Join(expectations, ", "))
	}
	if c.Expect == "url" {
		c.Value = meaning.Value(e.relative(string(c.Value)))
	}
	step, moved, err := e.perform(ctx, goal.Move{
		Do: "expect_" + c.Expect, Element: c.Element, Position: c.Position, Name: c.Column, Value: c.Value, Values: c.Values, Test: c.Test, Not: c.Not,
	})
	if stop, ok := errors.AsType[*replay.Error](err); ok && stop.Kind == replay.False && len(moved.Do) > 0 {
		return step, stop, nil
	}
	step.supports = moved.News || moved.Named && e.objective.onlyLooks && c.Not == e.objective.denies
	return step, nil, e.told(ctx, err)
}

func (e *explorer) check(ctx context.Context, c checkCall) (agent.Output, error) {
	step, untrue, err := e.judge(ctx, c)
	if err != nil {
		return agent.Output{}, err
	}
	if untrue != nil {
		e.emit(event.Notice{Text: "Does not hold: " + step.Result.Text})
		return agent.Output{}, agent.Mistakef("It does not hold. If the app is at fault, report that.\n%s", e.account(untrue))
	}
	e.take(step)
	e.sight.learn(step.Result.Text)
	if !step.supports {
		return agent.Output{Text: e.lastStep() + "\nIt holds, but is no evidence: your last action did not bring it about."}, nil
	}
	if sites := e.objective.sites; e.sitesDone < len(sites) && isAt(sites[e.sitesDone], e.page.Player.Session.URL()) {
		e.sitesDone++
	}
	return agent.Output{Text: e.lastStep() + "\nIt holds."}, nil
}

type finishCall struct {
	Outcome  string `json:"outcome"`
	Summary  string `json:"summary"`
	DeadEnds []int  `json:"dead_ends"`
}

// finish takes the model's word for anything but "reached". An empty claim gets one chance to be made good.
func (e *explorer) finish(ctx context.Context, c finishCall) (agent.Output, error) {
	e.summary, e.way.deadEnds = clip(c.Summary), c.DeadEnds
	switch lack := e.lack(); {
	case c.Outcome == "not_reached":
		e.end(event.Failed, "The model found no way to the objective.", "")
	case c.Outcome == "blocked":
		e.end(event.Blocked, "The model says that it cannot go on.", "")
	case c.Outcome != "reached":
		return agent.Output{}, agent.Mistakef("outcome must be reached, not_reached or blocked.")
	case lack == "":
		return e.arrive(ctx)
	case e.claims == 0:
		e.claims++
		return agent.Output{}, agent.Mistakef("That is not shown: %s. Run a check that shows it, or finish with not_reached.", lack)
	default:
		e.end(event.Failed, "The model says that the objective is reached, but "+lack+".", "")
	}
	return agent.Output{Done: true}, nil
}

// lack says what keeps the objective from counting as reached.
func (e *explorer) lack() string {
	switch sites := e.objective.sites; {
	case len(e.way.evidence()) == 0:
		return "no check has shown anything that the last action brought about"
	case e.sitesDone < len(sites):
		return fmt.Sprintf("no check has shown progress on %s in its turn", sites[e.sitesDone])
	}
	return ""
}
