package prove

import (
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/report/terminal"
)

// Printer is a Listener that writes for a person.
type Printer terminal.Prose

const indent = "          "

func (p Printer) say(lead, text string) { terminal.Prose(p).Say(lead, text) }

// Report prints a notice.
func (p Printer) Report(e event.Event) error { return terminal.Prose(p).Report(e) }

// Counted says what is about to be done to the app.
func (p Printer) Counted(scenarios int) {
	p.say("", fmt.Sprintf("Proving %s. Each runs many times against the app: once as it is, once without each action, and once with each data-changing request failing.",
		layout.Count(scenarios, "scenario")))
	_, _ = fmt.Fprintln(p.Out)
}

// Proved prints one scenario, and each break that it did not notice.
func (p Printer) Proved(s Scenario) {
	word, status := "sound", event.Passed
	switch {
	case s.Baseline.Status().Green() && len(s.Mutants) == 0:
		word, status = "skipped", event.Skipped
	case !s.Baseline.Status().Green() || s.Count(Survived) == 0 && s.Count(Unknown) > 0:
		word, status = "unproved", event.Blocked
	case s.Count(Survived) > 0:
		word, status = "weak", event.Failed
	}
	count := ""
	if len(s.Mutants) > 0 {
		count = fmt.Sprintf(", %d of %d noticed", s.Count(Noticed), len(s.Mutants))
	}
	p.say(p.Palette.Of(status).Apply(layout.Pad(word, len(indent))), fmt.Sprintf("%s (%s:%d%s)", failure.Title(s.Baseline), s.Baseline.File, s.Baseline.Line, count))
	if stop, stopped := failure.Find(s.Baseline); stopped {
		why := "It does not pass even when nothing is broken."
		if s.Unrepeatable {
			why = "It passed once and now fails when nothing is broken, so its failures prove nothing."
		}
		p.say(indent, fmt.Sprintf("%s Line %d: %s", why, s.Baseline.Steps[stop.Step].Line, stop.Cause))
		_, _ = fmt.Fprintln(p.Out, indent+"rerun: "+layout.Line(s.Baseline.Rerun))
	} else if len(s.Mutants) == 0 {
		p.say(indent, "It has no action to skip and no data-changing request to fail.")
	}
	for _, m := range s.Mutants {
		switch m.Outcome {
		case Survived:
			p.say(indent+"- ", "still passes "+s.describe(m))
		case Unknown:
			p.say(indent+"? ", "could not be run "+s.describe(m))
		}
	}
}

func (s Scenario) describe(m Mutant) string {
	step := s.Baseline.Steps[m.Step]
	line := fmt.Sprintf("line %d: %s", step.Line, step.Text)
	switch {
	case m.Write != "":
		return fmt.Sprintf("when %s fails in %s", m.Write, line)
	case len(step.Actions) != 1 || strings.HasPrefix(step.Actions[0], "for each") || strings.HasPrefix(step.Actions[0], "if ("):
		return fmt.Sprintf("without `%s` in %s", m.Action, line)
	}
	return "without " + line
}

// Summary prints the score.
func (p Printer) Summary(r Result, minScore float64) {
	score, ok := r.Score()
	text := "There is no score, since there was nothing to break."
	if ok {
		text = fmt.Sprintf("Score %d%%: %d of %d breaks were noticed.", int(score), r.Count(Noticed), r.Count(Noticed)+r.Count(Survived))
	}
	if ok && score < minScore {
		text += fmt.Sprintf(" That is below --min-score %g.", minScore)
	}
	if r.Interrupted {
		text = "The proof was interrupted, so there is no score."
	}
	_, _ = fmt.Fprintln(p.Out)
	p.say("", text)
}
