package terminal

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/report/reporttest"
)

// redraw moves the cursor up some lines, and erases all below it.
var redraw = regexp.MustCompile("\r\x1b\\[(\\d*)A\x1b\\[J")

// screen returns what a terminal shows once it has obeyed each redraw.
func screen(written string) string {
	parts := redraw.Split(written, -1)
	shown := parts[0]
	for i, match := range redraw.FindAllStringSubmatch(written, -1) {
		up, _ := strconv.Atoi(match[1])
		lines := strings.SplitAfter(shown, "\n")
		shown = strings.Join(lines[:len(lines)-1-max(up, 1)], "") + parts[i+1]
	}
	return shown
}

func TestLiveScreenDuringARun(t *testing.T) {
	events := eventsOf(reporttest.Run())[:8]
	events = append(events, event.Notice{Text: "A notice goes above the progress."})
	reporttest.Golden(t, "live-running.txt", screen(output(t, Options{Live: true}, events)))
}

func TestLiveScreenAfterARun(t *testing.T) {
	run := reporttest.Run()
	run.Scenarios = run.Scenarios[:2]
	reporttest.Golden(t, "live-finished.txt", screen(output(t, Options{Live: true}, eventsOf(run))))
}

func TestProgressStaysSmallEnoughToErase(t *testing.T) {
	p := newProgress(50)
	for i := range 50 {
		p.follow(event.ScenarioStarted{Index: i, Name: strings.Repeat("茶 tea ", 40), Steps: 12})
	}
	p.follow(event.ScenarioFinished{Result: reporttest.Failed()})
	for width := 1; width <= 120; width++ {
		lines := p.lines(width, Options{Color: true}.Palette())
		if len(lines) > maxRunningLines+3 {
			t.Fatalf("%d lines", len(lines))
		}
		for _, line := range lines {
			if layout.Width(line) > width {
				t.Errorf("width %d is exceeded by %q", width, line)
			}
		}
	}
}
