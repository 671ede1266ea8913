package run

import (
	"context"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
)

// mending follows the pauses of one scenario, and has the rest of the run use each line that is mended in them.
// A run that pauses has one worker, so nothing else reads the lineup meanwhile.
type mending struct {
	*scheduler
	index int
	// steps holds the index of each step that has been reworded, and notes tells of those.
	steps []int
	notes []string
	// anew is that of the last mend, until the scenario has started again.
	anew string
}

func (m *mending) pauseAt(ctx context.Context, stopped attempt.Stopped) *attempt.Mend {
	stopped.PassedIn = m.passedElsewhere(stopped)
	aside := m.rig.aside(m.rig.lineup.Aside())
	mend := m.pause(ctx, stopped, aside)
	m.rig.Spend(aside.Usage())
	if mend == nil {
		return nil
	}
	m.adopt(stopped.Job.Feature, mend.Job.Feature)
	was, added := stopped.Job.Shown[stopped.Step], len(mend.Job.Shown)-len(stopped.Job.Shown)
	note := fmt.Sprintf("Line %d was fixed: `%s` is now", was.Line, was.Text)
	for i := stopped.Step; i <= stopped.Step+added; i++ {
		if m.steps = append(m.steps, i); i > stopped.Step {
			note += " and then"
		}
		note += " `" + mend.Job.Shown[i].Text + "`"
	}
	m.notes, m.anew = append(m.notes, note+"."), mend.Anew
	return mend
}

// passedElsewhere finds a scenario whose verdict would no longer be that of its steps if the line were reworded.
func (m *mending) passedElsewhere(stopped attempt.Stopped) (scenarioLine int) {
	line := stopped.Job.Shown[stopped.Step].Line
	for i, j := range m.rig.lineup.Jobs {
		if j.Feature == stopped.Job.Feature && slices.ContainsFunc(m.results[i].Steps, func(s event.Step) bool { return s.Line == line && s.Status.Green() }) {
			return j.Line
		}
	}
	return 0
}

func (m *mending) adopt(old, reworded *lineup.Feature) {
	l := m.rig.lineup
	l.Replace(old, reworded)
	m.rig.ledger.move(old, reworded)
	for i, j := range l.Jobs {
		if j.Feature == reworded && m.results[i].Started.IsZero() {
			m.results[i] = l.NotRun(j)
		}
	}
}

// conclude starts the scenario again for as long as its mends call for that, and tells of them in its result.
func (m *mending) conclude(ctx context.Context, outcome attempt.Outcome, options attempt.Options) attempt.Outcome {
	if len(m.steps) == 0 {
		return outcome
	}
	for options.Attended = true; m.anew != "" && ctx.Err() == nil; {
		m.notes, m.anew = append(m.notes, "The scenario was then started again, since "+m.anew+"."), ""
		m.rig.Spend(usageOf(event.Scenario{Steps: outcome.Result.Steps}))
		outcome = m.rig.tryMoving(ctx, m.rig.lineup.Jobs[m.index], outcome.Result.Earlier, nil, options)
	}
	// An attempt that stopped at words which are gone does not show the scenario to be flaky.
	outcome.Result.Earlier = slices.DeleteFunc(outcome.Result.Earlier, func(earlier event.Scenario) bool {
		isMended := slices.Contains(m.steps, earlier.Stopped())
		if isMended {
			m.rig.Spend(usageOf(earlier))
		}
		return isMended
	})
	j := m.rig.lineup.Jobs[m.index]
	shared, lacking := m.rig.lineup.ForSharers(j, m.steps, outcome.Vouched)
	if len(lacking) > 0 {
		m.notes = append(m.notes, fmt.Sprintf("The scenario on line %d has a fixed line too, and no lock entry for it. Run all of %s once, so that it can be replayed.", lacking[0], j.Feature.Path))
	}
	outcome.Result.Notes, outcome.Vouched = slices.Concat(m.notes, outcome.Result.Notes), append(outcome.Vouched, shared...)
	return outcome
}
