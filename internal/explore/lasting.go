package explore

import (
	"context"
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/goal"
)

// mostMends is how often the model is asked to mend a way that does not replay.
const mostMends = 2

// reached is a way to the objective, as it would be saved.
type reached struct {
	script
	way way
	// troubles says where each of its replays has stopped.
	troubles string
}

// rehearseObjective replays the way on the data that it has left behind. It prefers one whose data is new on each run.
func (e *explorer) rehearseObjective(ctx context.Context) *reached {
	r := &reached{way: e.way.clone()}
	judge := func(replayed event.Scenario, _ bool) string { return whyNotGreen(replayed) }
	// With no replay, nothing would show that the app takes the longer texts.
	if unique, differs := e.withUniqueData(e.way); differs && !e.NoReplay {
		if r.script = e.rehearse(ctx, e.title(), unique, nil, judge); r.doubt == "" {
			return r
		}
		r.troubles = "With a made-up word in each new text, " + r.doubt + "\n"
		e.emit(event.Notice{Text: strings.TrimSpace(r.troubles)})
	}
	if r.script = e.rehearse(ctx, e.title(), e.way, nil, judge); r.doubt == "" && e.way.mayWrite() {
		// The replay has written too, and the next run starts from there.
		if again, err := e.page.Rehearse(ctx, r.Name, r.steps); err == nil {
			r.doubt = whyNotGreen(again.Result)
		}
	}
	r.troubles += "As it was typed, " + r.doubt + "\n"
	return r
}

// arrive ends an exploration whose objective is reached, unless its steps are to be saved and the model may still make them last.
func (e *explorer) arrive(ctx context.Context) (agent.Output, error) {
	if e.Save != "" {
		e.reached = e.rehearseObjective(ctx)
		if doubt := e.reached.doubt; doubt != "" && !e.NoReplay && ctx.Err() == nil && e.mends < mostMends && e.sight.turns+1 < e.MaxTurns {
			e.mends, e.sight.idle = e.mends+1, 0
			e.emit(event.Notice{Text: "The objective is reached, but " + doubt})
			return agent.Output{}, agent.Mistakef("The objective is reached, but your steps do not pass when they run again on the data that they have left.\n%s"+
				"If a check is at fault, make one that lasts, and finish with the old one's number in dead_ends. Otherwise call start_over.", goal.FromApp("replay", e.redact(e.reached.troubles)))
		}
	}
	e.ending = &ending{status: event.Passed}
	return agent.Output{Done: true}, nil
}

// fallBack keeps an objective that was reached, whatever has become of the attempt to make its steps last.
func (e *explorer) fallBack(ctx context.Context) {
	if e.reached != nil && e.ending.status != event.Passed && ctx.Err() == nil {
		e.way, e.ending, e.sitesDone = e.reached.way, &ending{status: event.Passed}, len(e.objective.sites)
	}
}

// startOver drops the steps so far, and opens the first page in a new browser context. The app keeps its data.
func (e *explorer) startOver(ctx context.Context, _ struct{}) (agent.Output, error) {
	if e.restarts >= mostMends {
		return agent.Output{}, agent.Mistakef("You cannot start over again.")
	}
	e.gather(ctx)
	if err := e.page.Restart(ctx); err != nil {
		return agent.Output{}, err
	}
	e.emit(event.Notice{Text: "Starting over."})
	e.restarts, e.sitesDone, e.sight.known = e.restarts+1, 0, nil
	e.way = way{}
	err := e.setOut(ctx)
	return agent.Output{Text: fmt.Sprintf("You are back at the start, with new made-up values. Your next step is number %d.", len(e.way.steps)+1)}, err
}
