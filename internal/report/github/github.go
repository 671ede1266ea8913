// Package github tells GitHub Actions of a run: annotations on the lines of the features, and a job summary.
// It also keeps all other output from being taken for commands.
package github

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

// Job is the reporter. Outside GitHub Actions, only Out is set.
type Job struct {
	// Out must not be behind a Guard.
	Out io.Writer
	// Summary is $GITHUB_STEP_SUMMARY, and Workspace is $GITHUB_WORKSPACE.
	Summary, Workspace string
}

// Report writes when the run has finished.
func (j Job) Report(e event.Event) error {
	finished, ok := e.(event.RunFinished)
	if !ok {
		return nil
	}
	remarks := remarksOn(finished.Result)
	_, err := io.WriteString(j.Out, j.annotations(remarks))
	if j.Summary == "" {
		return err
	}
	return errors.Join(err, appendTo(j.Summary, summary(finished.Result, remarks)))
}

func appendTo(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return fmt.Errorf("write the job summary: %w", err)
	}
	_, err = io.WriteString(file, text)
	return errors.Join(err, file.Close())
}

// remark is something to look at on one line of a feature.
type remark struct {
	scenario      event.Scenario
	status        event.Status
	level         string
	line          int
	cause, detail string
}

func remarksOn(run event.Run) (remarks []remark) {
	stopped := func(s event.Scenario, status event.Status, level string) {
		if stop, ok := failure.Find(s); ok {
			remarks = append(remarks, remark{s, status, level, s.Steps[stop.Step].Line, layout.Line(stop.Cause), failure.Render(s, failure.Options{})})
		}
	}
	for _, s := range layout.WorstFirst(run.Scenarios) {
		stopped(s, s.Status(), "error")
		if s.Status() == event.Flaky {
			stopped(s.Earlier[0], event.Flaky, errorIf(run.FailOnFlaky))
		}
		for _, step := range s.Steps {
			for _, heal := range step.Heals {
				if moved := layout.Line(failure.Moved(heal, true)); s.Status().Green() {
					remarks = append(remarks, remark{s, event.Healed, errorIf(run.FailOnHeal), step.Line, moved, moved})
				}
			}
		}
	}
	for _, fault := range run.Faults {
		remarks = append(remarks, remarkOnRun(event.Blocked, "error", fault))
	}
	for _, warning := range run.Warnings {
		remarks = append(remarks, remarkOnRun("warning", "warning", warning))
	}
	return remarks
}

var aboutALine = regexp.MustCompile(`^([^:]+\.\w+):(\d+): `)

// remarkOnRun has a file only if its text starts with one.
func remarkOnRun(status event.Status, level, text string) remark {
	r := remark{event.Scenario{Name: "The run"}, status, level, 0, layout.Line(text), layout.Line(text)}
	if place := aboutALine.FindStringSubmatch(text); place != nil {
		r.scenario.File = place[1]
		r.line, _ = strconv.Atoi(place[2]) // it is digits
	}
	return r
}

// place is empty for a remark on the run as a whole.
func (r remark) place(file string) string {
	if r.scenario.File == "" {
		return ""
	}
	return fmt.Sprintf("%s:%d", file, r.line)
}

func errorIf(fails bool) string {
	if fails {
		return "error"
	}
	return "warning"
}
