package flaky

import (
	"cmp"
	"fmt"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/report/terminal"
)

// Printer is a Listener that writes for a person.
type Printer terminal.Prose

const indent = "         "

func (p Printer) say(lead, text string) { terminal.Prose(p).Say(lead, text) }

func (p Printer) heading(word string, status event.Status, text string) {
	_, _ = fmt.Fprintln(p.Out)
	p.say(p.Palette.Of(status).Apply(layout.Pad(word, len(indent))), text)
}

// Report prints a notice.
func (p Printer) Report(e event.Event) error { return terminal.Prose(p).Report(e) }

// Chose says what is about to be done to the app.
func (p Printer) Chose(s event.Scenario) {
	p.say("", fmt.Sprintf("Why is %s (%s:%d) flaky?", failure.Title(s), s.File, s.Line))
	p.say("", fmt.Sprintf("It runs many times against the app, with one thing changed each time: some 40 to 60 runs, and %d at most. A change that fails takes about 20 more.", mostRuns))
}

// Began prints a heading.
func (p Printer) Began(what string) {
	_, _ = fmt.Fprintln(p.Out)
	p.say("", what)
}

// Ran prints one line.
func (p Printer) Ran(number int, c Change, result event.Scenario) {
	words := cmp.Or(c.Words, "unchanged")
	if c.patient {
		words += ", with a longer timeout"
	}
	status := result.Status()
	p.say(fmt.Sprintf("%4d ", number)+p.Palette.Of(status).Apply(layout.Pad(string(status), len("blocked "))), words)
}

// Summary prints the verdict.
func (p Printer) Summary(r Result) {
	unchanged := fmt.Sprintf("Unchanged, it passed %d of %s.", r.Unchanged.Passed, layout.Count(r.Unchanged.Runs(), "run"))
	for _, cause := range r.Causes {
		p.heading(string(Caused), event.Failed, fmt.Sprintf("It fails every time when %s: %s in a row.", cause.Words, layout.Count(cause.Times, "run")))
		for _, detail := range cause.Details {
			p.say(indent, detail)
		}
		p.stop(cause.Failed)
		_, _ = fmt.Fprintln(p.Out, "\nTo repeat it:\n  "+layout.Line(cause.Repeat))
	}
	switch r.Verdict {
	case Stable:
		p.heading(string(r.Verdict), event.Passed, "No cause was found: nothing that was varied makes it fail.")
	case Random:
		p.heading(string(r.Verdict), event.Flaky, fmt.Sprintf("It fails now and then whatever is varied, in %d of %d runs, so no cause was found. Look for randomness in the app or its data.", r.Failures, r.Runs))
	case Always:
		p.heading(string(r.Verdict), r.Failed.Status(), "It has never passed, so it is failing, not flaky.")
	case Spoilt:
		p.heading(string(r.Verdict), event.Blocked, "It passed at first, and now fails with no change. So its failures prove nothing, and no cause was found.")
	}
	if r.Verdict == Random || r.Verdict == Always || r.Verdict == Spoilt {
		p.stop(r.Failed)
	}
	_, _ = fmt.Fprintln(p.Out)
	for _, note := range r.Notes {
		p.say("", note)
		_, _ = fmt.Fprintln(p.Out)
	}
	if r.Verdict == "" {
		p.say("", fmt.Sprintf("The experiment was cut short after %s.", layout.Count(r.Runs, "run")))
	} else {
		p.say("", fmt.Sprintf("%s in all. %s", layout.Count(r.Runs, "run"), unchanged))
	}
}

func (p Printer) stop(s event.Scenario) {
	if stop, stopped := failure.Find(s); stopped {
		step := s.Steps[stop.Step]
		p.say(indent, fmt.Sprintf("Line %d: %s %s", step.Line, step.Keyword, step.Text))
		p.say(indent, stop.Cause)
		if stop.Seen != "" {
			p.say(indent+"Seen: ", layout.Fit(layout.Line(stop.Seen), 2*p.Width))
		}
	}
}
