package failure

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
)

const (
	neighbours = 2 // steps shown on each side of the stopped one
	notRun     = "(not run)"
)

// excerpt shows the stopped step among its neighbours, as in the user's file.
func (v view) excerpt() []string {
	first := max(0, v.stop.Step-neighbours)
	shown := v.scenario.Steps[first:min(len(v.scenario.Steps), v.stop.Step+neighbours+1)]
	digits := 0
	for _, step := range shown {
		digits = max(digits, len(strconv.Itoa(step.Line)))
	}
	var lines []string
	for i, step := range shown {
		lines = append(lines, v.quote(step, first+i == v.stop.Step, digits)...)
	}
	return lines
}

func (v view) quote(step event.Step, stopped bool, digits int) []string {
	gutter := func(mark, number string) string {
		return "  " + mark + " " + v.Palette.Faint.Apply(fmt.Sprintf("%*s |", digits, number)) + " "
	}
	continued := gutter(" ", "") + "  "
	width := v.Width - layout.Width(continued)
	mark, text := " ", layout.Paragraph(Sentence(step), width)
	switch {
	case stopped:
		mark, text = v.alarm().Apply(">"), append(v.alarm().Each(text), argument(step, width)...)
	case step.Status == event.Skipped:
		text = v.Palette.Faint.Each(markNotRun(text, width))
	}
	lead := gutter(mark, strconv.Itoa(step.Line))
	for i, line := range text {
		text[i], lead = strings.TrimRight(lead+line, " "), continued
	}
	return text
}

// Sentence returns a step as it was written, on one printable line.
func Sentence(step event.Step) string {
	return layout.Line(strings.TrimSpace(step.Keyword + " " + step.Text))
}

func markNotRun(lines []string, width int) []string {
	last := len(lines) - 1
	if last < 0 || layout.Width(lines[last]+"  "+notRun) > width {
		return append(lines, notRun)
	}
	lines[last] += "  " + notRun
	return lines
}

// argument shows the step's table or doc string, which holds what it expects.
func argument(step event.Step, width int) []string {
	if step.DocString != "" {
		return append(append([]string{`"""`}, layout.Paragraph(step.DocString, width)...), `"""`)
	}
	rows, more := firstFew(step.Table)
	columns := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			columns[i] = max(columns[i], layout.Width(layout.Line(cell)))
		}
	}
	var lines []string
	for _, row := range rows {
		line := "|"
		for i, cell := range row {
			line += " " + layout.Pad(layout.Line(cell), columns[i]) + " |"
		}
		lines = append(lines, layout.Fit(line, width))
	}
	return append(lines, more...)
}
