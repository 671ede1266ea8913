package failure_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/report/reporttest"
)

func TestWording(t *testing.T) {
	for name, scenario := range map[string]event.Scenario{
		"failed":      reporttest.Failed(),
		"blocked":     reporttest.Blocked(),
		"interrupted": reporttest.Interrupted(),
		"hostile":     reporttest.Saying(reporttest.HostileText),
		"long":        longWinded(),
	} {
		t.Run(name, func(t *testing.T) {
			reporttest.Golden(t, name+".txt", failure.Render(scenario, failure.Options{}))
		})
	}
}

func longWinded() event.Scenario {
	s := reporttest.Blocked()
	s.Steps[0].DocString = "Dear shop,\n  thank you."
	s.Steps[1].Text = "I see " + strings.Repeat("a great many ", 8) + "items"
	s.Steps[0].Failure = &event.Failure{
		Cause:   "The text differs.",
		Seen:    strings.Repeat("lorem ipsum ", 500),
		Console: slices.Repeat([]string{"Error: boom\nat cart.js:3"}, 30),
		Waits:   append(slices.Repeat([]event.Wait{{State: "loading"}}, 20), event.Wait{State: "the last state"}),
	}
	return s
}

func TestOnlyAStoppedScenarioIsRendered(t *testing.T) {
	for _, scenario := range []event.Scenario{reporttest.Passed(), reporttest.Skipped(), {}} {
		if got := failure.Render(scenario, failure.Options{}); got != "" {
			t.Errorf("a %s scenario gave:\n%s", scenario.Status(), got)
		}
	}
}

func TestOnlyPathsAndCommandsExceedTheWidth(t *testing.T) {
	s := reporttest.Failed()
	stop, _ := failure.Find(s)
	whole := []string{s.Rerun, s.Trace, s.Video, stop.Screenshot, stop.Page}
	for width := 36; width <= 100; width++ {
		text := failure.Render(s, failure.Options{Width: width})
		for _, value := range whole {
			if !strings.Contains(text, value+"\n") {
				t.Errorf("width %d broke %q", width, value)
			}
			text = strings.Replace(text, value, "", 1)
		}
		for line := range strings.Lines(text) {
			if layout.Width(line) > width {
				t.Errorf("width %d is exceeded by %q", width, line)
			}
		}
	}
}

func TestNoTextCanDriveTheTerminal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scenario := reporttest.Saying(reporttest.AnyText().Draw(t, "text"))
		got := failure.Render(scenario, failure.Options{Width: rapid.IntRange(0, 120).Draw(t, "width")})
		if !reporttest.Printable(got) {
			t.Fatalf("unprintable output: %q", got)
		}
	})
}
