package run_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

// twins is a project with its own rote.yaml, whose tags are those of TestBehaviour. One that is @exported is also
// run by Playwright Test, and if it @breaks, against the broken app too. @doubts is @breaks for a verdict of blocked.
type twins struct{ *project }

func newTwins(t *testing.T, folder string) twins {
	p := newProjectFrom(t, filepath.Join("testdata/twins", folder))
	modules, err := filepath.Abs("../../node_modules")
	if err == nil {
		err = os.Symlink(modules, filepath.Join(p.dir, "node_modules"))
	}
	if err != nil {
		t.Fatal(err)
	}
	return twins{p}
}

// play returns the results of the scenarios that must stop, by name.
func (p twins) play(t *testing.T) map[string]event.Scenario {
	working, broken := startApp(t, false), startApp(t, true)
	in := func(baseURL string, timeout time.Duration) settings.Options {
		return settings.Options{Dir: workdir.Dir(p.dir), BaseURL: baseURL, Timeout: timeout}
	}
	for _, result := range p.run(t, in(working, patient), p.tagged("@passed")) {
		wantVerdict(t, result, event.Passed)
	}
	stopped := map[string]event.Scenario{}
	for _, result := range p.runToStop(t, in(working, 0), p.tagged("@failed", "@blocked")) {
		wantVerdict(t, result, verdictsOf(result.Tags)...)
		stopped[result.Name] = result
	}
	wantBroken := func(result event.Scenario) {
		wantVerdict(t, result, map[bool]event.Status{false: event.Failed, true: event.Blocked}[slices.Contains(result.Tags, "@doubts")])
	}
	frozen := in(broken, 0)
	frozen.Frozen = true
	for _, result := range p.runToStop(t, frozen, p.tagged("@breaks", "@doubts")) {
		wantBroken(result)
	}
	for _, result := range p.exported(t, in(working, patient), p.tagged("@exported")) {
		wantVerdict(t, result, event.Passed)
	}
	breaking := slices.DeleteFunc(p.tagged("@breaks", "@doubts"), func(s scenario) bool { return !slices.Contains(s.Tags, "@exported") })
	for _, result := range p.exported(t, in(broken, patient/4), breaking) {
		wantBroken(result)
	}
	return stopped
}

func (p twins) exported(t *testing.T, options settings.Options, scenarios []scenario) []event.Scenario {
	if len(scenarios) == 0 {
		return nil
	}
	options.Frozen, options.Workers, options.Output = true, 2, filepath.Join(p.dir, ".rote")
	for _, s := range scenarios {
		options.Paths = append(options.Paths, fmt.Sprintf("%s:%d", s.file, s.Line))
	}
	result, err := runner.Run(t.Context(), runner.Playwright, resolved(t, options), silence{})
	if err != nil || len(result.Scenarios) != len(scenarios) {
		t.Fatalf("%d of %d scenarios came back: %v", len(result.Scenarios), len(scenarios), err)
	}
	return result.Scenarios
}

// TestDates also replays on another day, which shows that no lock entry holds the day of its compiling.
func TestDates(t *testing.T) {
	t.Parallel()
	p := newTwins(t, "dates")
	p.play(t)
	writeOwn(t, workdir.Dir(p.dir), "rote.yaml", "clock: 2031-12-31T12:00:00Z\n")
	for _, result := range p.run(t, settings.Options{Dir: workdir.Dir(p.dir), BaseURL: startApp(t, false), Timeout: patient, Frozen: true}, p.tagged("@any-day")) {
		wantVerdict(t, result, event.Passed)
	}
}

// TestMidnight has the pages' clock, which runs, pass midnight in each scenario.
func TestMidnight(t *testing.T) {
	t.Parallel()
	p := newTwins(t, "midnight")
	// The zone is an hour or two short of midnight, and the machine is never so slow that this runs out.
	offset := (22-time.Now().UTC().Hour()+36)%24 - 12
	writeOwn(t, workdir.Dir(p.dir), "rote.yaml", fmt.Sprintf("time_zone: Etc/GMT%+d\n", -offset))
	p.play(t)
}

func TestAccessibility(t *testing.T) {
	t.Parallel()
	failure := newTwins(t, "accessibility").play(t)["Each rule, element and remedy is told"]
	told := strings.Join(failure.Steps[failure.Stopped()].Failure.Violations, "\n")
	for _, want := range []string{"image-alt (critical): Images must have", "at #logo", "does not have an alt attribute", "button-name", "at #frame >> #mute", "at #closed >> #inner"} {
		if !strings.Contains(told, want) {
			t.Errorf("the failure lacks %q:\n%s", want, told)
		}
	}
}
