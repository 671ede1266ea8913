package failure

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
)

const (
	labelWidth = len("  Screenshot  ")
	maxItems   = 8 // of one list
)

// Inferred marks a step whose sentence does not say what its check expects.
const Inferred = "inferred: a model chose what to expect"

// Moved says what a heal has changed. It counts only if the rest of its scenario has passed.
func Moved(heal event.Heal, counts bool) string {
	text := fmt.Sprintf("%s is now %s (found by %s)", heal.Was, heal.Now, map[bool]string{false: "the "}[heal.Tier == "likeness"]+heal.Tier)
	if !counts {
		text += "; not saved, since the scenario stopped"
	}
	return text
}

func (v view) facts() []string {
	return slices.Concat(
		v.violations(),
		v.text("Expected", v.stop.Expected),
		v.text("Seen", v.stop.Seen),
		v.text("Person", v.stop.Person),
		v.whole("Page", layout.Cut(v.stop.Page), nil),
		v.labelled("Action", v.actions()),
		v.labelled("Near", v.list(v.stop.Candidates)),
	)
}

// violations are never cut, since each is a job to do.
func (v view) violations() (lines []string) {
	for _, violation := range v.stop.Violations {
		rule, details, _ := strings.Cut(violation, "\n")
		lines = append(lines, layout.Hang("  ", v.Palette.Strong.Each(layout.Whole(rule, v.Width-2)))...)
		for detail := range strings.Lines(details) {
			text, isElement := strings.CutPrefix(detail, "- ")
			lines = append(lines, layout.Hang(map[bool]string{true: "    - ", false: "      "}[isElement], layout.Whole(text, v.Width-6))...)
		}
		lines = append(lines, "")
	}
	return lines
}

func (v view) actions() []string {
	lines := v.list(v.step().Actions)
	if source := v.step().Source; source != "" {
		lines = append(lines, v.Palette.Faint.Each(layout.Paragraph(origin(source), v.Width-labelWidth))...)
	}
	if v.step().Inferred {
		lines = append(lines, v.Palette.Warning.Each(layout.Paragraph("("+Inferred+")", v.Width-labelWidth))...)
	}
	return lines
}

func origin(source event.Source) string {
	switch source {
	case event.FromLock:
		return "(replayed from the lock file)"
	case event.FromProject:
		return "(a custom step of this project)"
	case event.FromGrammar:
		return "(compiled from built-in steps)"
	case event.FromModel:
		return "(compiled by a model)"
	}
	return "(source: " + string(source) + ")"
}

func (v view) waits() []string {
	waits := v.stop.Waits
	if v.stop.Waited == 0 && len(waits) == 0 {
		return nil
	}
	heading := "Waited"
	if v.stop.Waited > 0 {
		heading += " " + layout.Duration(v.stop.Waited)
	}
	lines := []string{"  " + v.Palette.Faint.Apply(heading)}
	// The last states are the ones that explain the failure.
	if earlier := len(waits) - maxItems; earlier > 0 {
		lines = append(lines, "    … "+layout.Count(earlier, "earlier state"))
		waits = waits[earlier:]
	}
	for _, wait := range waits {
		lines = append(lines, v.wait(wait)...)
	}
	return lines
}

func (v view) wait(wait event.Wait) []string {
	state := wait.State
	if wait.Checks > 1 {
		state += " (" + layout.Count(wait.Checks, "check") + ")"
	}
	lead := v.Palette.Faint.Apply(fmt.Sprintf("%7.1fs", wait.After.Seconds())) + "  "
	return layout.Hang(lead, layout.Paragraph(state, v.Width-layout.Width(lead)))
}

func (v view) pageErrors() []string {
	return slices.Concat(
		v.labelled("Console", v.list(v.stop.Console)),
		v.labelled("Network", v.list(v.stop.Network)),
	)
}

func (v view) nextSteps() []string {
	return slices.Concat(
		v.text("Not healed", v.stop.NotHealed),
		v.text("Try", v.stop.Try),
		v.whole("Before", v.step().StoppingPicture().Before, v.Palette.Link),
		v.whole("After", v.step().StoppingPicture().After, v.Palette.Link),
		v.whole("Diff", v.step().StoppingPicture().Diff, v.Palette.Link),
		v.whole("Screenshot", v.stop.Screenshot, v.Palette.Link),
		v.whole("Trace", v.scenario.Trace, v.Palette.Link),
		v.whole("Video", v.scenario.Video, v.Palette.Link),
		v.whole("Rerun", v.scenario.Rerun, v.Palette.Strong),
	)
}

func (v view) text(label, value string) []string {
	return v.labelled(label, layout.Paragraph(value, v.Width-labelWidth))
}

// whole keeps a value on one line however long, so that it can be copied.
func (v view) whole(label, value string, style Style) []string {
	if value == "" {
		return nil
	}
	return v.labelled(label, []string{style.Apply(layout.Line(value))})
}

func (v view) labelled(label string, lines []string) []string {
	return layout.Hang(layout.Pad("  "+v.Palette.Faint.Apply(label), labelWidth), lines)
}

// list indents the continuation of an item, to tell it from the next item.
func (v view) list(items []string) []string {
	items, more := firstFew(items)
	var lines []string
	for _, item := range items {
		for i, line := range layout.Paragraph(item, v.Width-labelWidth-2) {
			if i > 0 {
				line = "  " + line
			}
			lines = append(lines, line)
		}
	}
	return append(lines, more...)
}

// firstFew returns the head of a long list, and a line that counts the rest.
func firstFew[T any](items []T) (head []T, more []string) {
	if len(items) <= maxItems {
		return items, nil
	}
	return items[:maxItems], []string{fmt.Sprintf("… and %d more", len(items)-maxItems)}
}
