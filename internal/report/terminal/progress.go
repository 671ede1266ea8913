package terminal

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

const (
	// Lines that scroll off the top of the screen can no longer be erased.
	maxRunningLines = 6
	barWidth        = 20
)

// progress is what the redrawn lines show.
type progress struct {
	total    int
	done     int
	byStatus map[event.Status]int
	running  map[int]running // by scenario index
}

type running struct {
	name        string
	step, steps int
}

func newProgress(total int) *progress {
	return &progress{total: total, byStatus: map[event.Status]int{}, running: map[int]running{}}
}

func (p *progress) follow(e event.Event) {
	switch e := e.(type) {
	case event.ScenarioStarted:
		name := failure.Title(event.Scenario{Name: e.Name, Line: e.Line})
		p.running[e.Index] = running{name: name, step: 1, steps: e.Steps}
	case event.StepStarted:
		if scenario, ok := p.running[e.Index]; ok {
			scenario.step = e.Step + 1
			p.running[e.Index] = scenario
		}
	case event.ScenarioFinished:
		delete(p.running, e.Index)
		p.done++
		p.byStatus[e.Result.Status()]++
	}
}

// lines are never wider than width: a line that wrapped would be erased in part.
func (p *progress) lines(width int, palette failure.Palette) []string {
	var lines []string
	for i, index := range slices.Sorted(maps.Keys(p.running)) {
		if i == maxRunningLines {
			lines = append(lines, palette.Faint.Apply(fmt.Sprintf("  … and %d more", len(p.running)-i)))
			break
		}
		scenario := p.running[index]
		step := palette.Faint.Apply(fmt.Sprintf("step %d of %d", scenario.step, scenario.steps))
		lines = append(lines, spread(palette.Link.Apply("› running")+"  "+scenario.name, step, width))
	}
	lines = append(lines, "", p.counts(palette))
	for i, line := range lines {
		lines[i] = layout.Fit(line, width)
	}
	return lines
}

func (p *progress) counts(palette failure.Palette) string {
	filled := min(barWidth, barWidth*p.done/max(p.total, 1))
	bar := palette.Link.Apply(strings.Repeat("━", filled)) + palette.Faint.Apply(strings.Repeat("─", barWidth-filled))
	line := fmt.Sprintf("%s  %d of %d", bar, p.done, p.total)
	if p.done == 0 {
		return line
	}
	return line + "  " + tally(func(s event.Status) int { return p.byStatus[s] }, palette)
}

// spread sets right against the right margin, and cuts left to make room.
func spread(left, right string, width int) string {
	room := width - layout.Width(right) - 2
	return layout.Pad(layout.Fit(left, room), room) + "  " + right
}
