package author

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/suite"
)

// Runnable is a line that a run can be given, with a title for the control that starts it.
type Runnable struct {
	Line  int
	Title string
}

// Runnables are the headings that have a scenario under them, from the top down.
func (f *Feature) Runnables() (all []Runnable) {
	for _, heading := range f.survey.Text.Headings {
		switch {
		case heading.OfFeature:
			all = append(all, Runnable{heading.Line, "Run this feature"})
		case heading.Scenarios > 1:
			all = append(all, Runnable{heading.Line, fmt.Sprintf("Run these %d scenarios", heading.Scenarios)})
		default:
			all = append(all, Runnable{heading.Line, "Run this scenario"})
		}
	}
	slices.SortFunc(all, func(a, b Runnable) int { return a.Line - b.Line })
	return all
}

// RunnableAt returns the Examples row on a line, or else the heading that the line or its tags are under.
func (f *Feature) RunnableAt(line int) (found Runnable, ok bool) {
	for line >= 1 && line < len(f.lines) && strings.HasPrefix(strings.TrimSpace(f.lines[line-1]), "@") {
		line++
	}
	for _, runnable := range f.Runnables() {
		if runnable.Line <= line || !ok {
			found, ok = runnable, true
		}
	}
	if found.Line != line && slices.ContainsFunc(f.survey.Text.Scenarios, func(s suite.Scenario) bool { return s.Line == line }) {
		return Runnable{line, "Run this row"}, true
	}
	return found, ok
}

// Ran is what an editor shows of a run.
type Ran struct {
	Status event.Status
	// Summary is the verdict in a line or two, or why there is none.
	Summary string
	// Lines are those of the steps that were run, for which earlier Results no longer hold.
	Lines []int
	// Results tell of each step that stopped or was healed.
	Results Results
}

// Runner returns what runs the scenarios at a line, as rote run does. That may be called from another goroutine.
// It refuses a text that is not saved, since a run reads the file.
func (f *File) Runner(line int) (func(context.Context, event.Reporter) Ran, error) {
	feature := f.Feature()
	if feature == nil {
		return nil, errors.New("only a feature can be run from the editor")
	}
	saved, err := suite.ReadText(f.options.Dir, f.path)
	if err != nil || strings.TrimRight(saved, "\n") != strings.TrimRight(strings.TrimPrefix(strings.Join(feature.lines, "\n"), "\ufeff"), "\n") {
		return nil, fmt.Errorf("%s has changes that are not saved. Save it, and run it again", f.path)
	}
	options := f.options
	options.Paths = []string{f.path}
	// A line would keep a green run of the whole feature from pruning its lock file.
	if runnable, ok := feature.RunnableAt(line); ok && runnable.Line != feature.survey.Text.Line {
		options.Paths[0] += fmt.Sprint(":", runnable.Line)
	}
	return func(ctx context.Context, reporter event.Reporter) Ran {
		s, err := importer.Flags{}.Resolve(options)
		if err != nil {
			return ranOf(event.Run{}, err)
		}
		return ranOf(runner.Run(ctx, runner.Rote, s, reporter))
	}, nil
}

func ranOf(result event.Run, err error) (ran Ran) {
	ran.Status, _ = run.Outcome(result, err)
	if ran.Summary = summaryOf(result); err != nil {
		ran.Summary = strings.TrimSpace(ran.Summary + "\n" + run.WithRemedy(err).Error())
	}
	if result.Interrupted {
		return Ran{Status: event.Interrupted, Summary: "The run was stopped."}
	}
	for _, scenario := range result.Scenarios {
		if scenario.Status() == event.Skipped {
			continue
		}
		for _, step := range scenario.Steps {
			ran.Lines = append(ran.Lines, step.Line)
			for _, heal := range step.Heals {
				ran.Results = append(ran.Results, StepResult{step.Line, event.Healed, "Healed: " + failure.Moved(heal, scenario.Status().Green())})
			}
		}
		if stop, stopped := failure.Find(scenario); stopped {
			ran.Results = append(ran.Results, StepResult{scenario.Steps[stop.Step].Line, scenario.Status(), stopText(scenario, stop.Failure)})
		}
	}
	return ran
}

func summaryOf(result event.Run) string {
	ran := slices.DeleteFunc(slices.Clone(result.Scenarios), func(s event.Scenario) bool { return s.Status() == event.Skipped })
	var counts []string
	for _, status := range []event.Status{event.Failed, event.Blocked, event.Flaky, event.Healed, event.Passed} {
		if n := result.Count(status); n > 0 {
			counts = append(counts, fmt.Sprint(n, " ", status))
		}
	}
	var lines []string
	if len(ran) == 1 {
		lines = append(lines, fmt.Sprintf("%q %s in %s.", ran[0].Name, verdictOf(ran[0].Status()), layout.Duration(result.Duration)))
	} else if len(ran) > 1 {
		lines = append(lines, fmt.Sprintf("%s in %s.", strings.Join(counts, ", "), layout.Duration(result.Duration)))
	}
	for _, scenario := range ran {
		if stop, stopped := failure.Find(scenario); stopped {
			lines = append(lines, fmt.Sprintf("Line %d: %s", scenario.Steps[stop.Step].Line, stop.Cause))
			break
		}
	}
	return strings.Join(append(lines, result.Faults...), "\n")
}

func verdictOf(status event.Status) string {
	if status == event.Passed || status == event.Failed {
		return string(status)
	}
	return "was " + string(status)
}

func stopText(scenario event.Scenario, stop event.Failure) string {
	text := fmt.Sprintf("%q %s here: %s", scenario.Name, verdictOf(scenario.Status()), stop.Cause)
	for _, fact := range [][2]string{{"Expected", stop.Expected}, {"Seen", stop.Seen}, {"Near", strings.Join(stop.Candidates, ", ")}, {"Try", stop.Try}, {"Screenshot", stop.Screenshot}} {
		if fact[1] != "" {
			text += "\n" + fact[0] + ": " + fact[1]
		}
	}
	return text
}
