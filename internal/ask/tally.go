package ask

import (
	"fmt"
	"maps"
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/run"
)

// tally is what the runs of a conversation have found, whatever the model makes of them.
type tally struct {
	runs []outcome
	// unstarted says that the last try at a run came to nothing.
	unstarted bool
}

func (t *tally) add(o outcome) {
	if t.unstarted = len(o.result.Scenarios) == 0; !t.unstarted {
		t.runs = append(t.runs, o)
	}
}

func (o outcome) status() event.Status {
	status, _ := run.Outcome(o.result, o.err)
	return status
}

// exitCode lets a later run clear a scenario that was blocked, but not one that failed: a model must not shop for a pass.
func (t *tally) exitCode() int {
	last := map[string]event.Status{}
	for _, o := range t.runs {
		for _, s := range o.result.Scenarios {
			status := s.Status()
			if status.Green() && (o.err != nil || o.result.Interrupted) {
				status = event.Blocked
			}
			if key := fmt.Sprintln(o.runner, o.options.BaseURL, o.options.AppID, s.File, s.Line); status != event.Skipped && last[key] != event.Failed {
				last[key] = status
			}
		}
	}
	switch statuses := slices.Collect(maps.Values(last)); {
	case slices.Contains(statuses, event.Failed):
		return event.ExitFailed
	case slices.Contains(statuses, event.Blocked), t.unstarted:
		return event.ExitBlocked
	}
	return event.ExitGreen
}
