package flaky

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/vary"
)

// The tests here put the reasoning to thousands of runs, more than a browser could make. cmd/rote has those on a browser.

// world says whether a scenario fails under a change.
type world func(c Change) (fails bool)

var monday = time.Date(2030, 4, 8, 10, 0, 0, 0, time.UTC)

// experimentOn has a scenario that asks for /user, /cart and 30 pictures, which are answered in that order unless one is late.
func experimentOn(fails world) Result {
	paths := []string{"/user", "/cart"}
	e := &experiment{listener: Printer{Out: io.Discard, Width: 80}}
	e.subject = subject{timeout: 5 * time.Second, now: monday, zone: time.UTC, canSlowDown: true, actionLines: []int{4}, redact: func(text string) string { return text }}
	for i := range 30 {
		paths, e.others = append(paths, fmt.Sprintf("/p%d.png", i)), append(e.others, fmt.Sprintf("a.feature:%d", i))
	}
	e.try = func(c Change) (o observation, _ error) {
		for i, path := range paths {
			x := vary.Exchange{Method: "GET", URL: "http://app" + path, Kind: "image", Sent: monday, Answered: monday.Add(time.Duration(i) + lateness(c, path))}
			if i < 2 {
				x.Kind = "fetch"
			}
			o.exchanges = append(o.exchanges, x)
		}
		if o.scenario.Steps = []event.Step{{Status: event.Passed}}; fails(c) {
			o.scenario.Steps = []event.Step{{Status: event.Failed, Failure: &event.Failure{}}}
		}
		return o, nil
	}
	e.conduct(Kinds)
	return e.result
}

func lateness(c Change, path string) time.Duration {
	for _, d := range c.Delays {
		if d.Request.Path == path && d.Until != nil {
			return time.Millisecond
		} else if d.Request.Path == path {
			return d.For
		}
	}
	return 0
}

// clockOf returns the time on the page as the scenario ends.
func clockOf(c Change) time.Time {
	if len(c.Clock) == 0 {
		return monday
	}
	return c.Clock[len(c.Clock)-1].Time
}

func flagsOf(r Result) string {
	var all []string
	for _, cause := range r.Causes {
		all = append(all, cause.Arguments()...)
	}
	return strings.Join(all, " ")
}

func TestTheSmallestCauseIsNamed(t *testing.T) {
	for want, fails := range map[string]world{
		"--delay GET /user until GET /cart":                              func(c Change) bool { return lateness(c, "/user") > lateness(c, "/cart") },
		"--delay GET /user for 650ms":                                    func(c Change) bool { return lateness(c, "/user") > 450*time.Millisecond },
		"--delay GET /p21.png for 150ms":                                 func(c Change) bool { return lateness(c, "/p21.png") > 80*time.Millisecond },
		"--slow-cpu 4":                                                   func(c Change) bool { return c.Slowdown >= 3 },
		"--slow-cpu 12":                                                  func(c Change) bool { return c.Slowdown >= 7 },
		"--clock 2030-04-08T23:59:00Z":                                   func(c Change) bool { return clockOf(c).Hour() == 23 },
		"--clock 2030-04-14T10:00:00Z":                                   func(c Change) bool { return clockOf(c).Weekday() == time.Sunday },
		"--clock 2030-05-31T10:00:00Z":                                   func(c Change) bool { return clockOf(c).Day() == 31 },
		"--clock 2032-02-29T10:00:00Z":                                   func(c Change) bool { return clockOf(c).AddDate(1, 0, 0).Day() != clockOf(c).Day() },
		"--clock 2030-04-08T05:30:00Z":                                   func(c Change) bool { return clockOf(c).Hour() < 6 || clockOf(c).Hour() == 12 },
		"--clock 2030-04-08T17:30:00Z":                                   func(c Change) bool { return clockOf(c).Hour() >= 17 },
		"--clock 2030-04-08T14:30:00Z":                                   func(c Change) bool { return clockOf(c).Hour() >= 14 && clockOf(c).Hour() < 16 },
		"--after a.feature:3":                                            func(c Change) bool { return slices.Contains(c.After, "a.feature:3") },
		"--after a.feature:27":                                           func(c Change) bool { return slices.Contains(c.After, "a.feature:27") },
		"--time-zone America/New_York --clock 2030-04-08T20:10:00-04:00": func(c Change) bool { return clockOf(c).Day() != clockOf(c).UTC().Day() },
		"--time-zone America/New_York --clock 2030-11-03T00:30:00-04:00": func(c Change) bool { return clockOf(c).Add(24*time.Hour).Day() == clockOf(c).Day() },
		"--clock 2030-04-08T23:59:00Z --clock 2030-04-09T00:00:00Z at line 4": func(c Change) bool {
			return len(c.Clock) > 0 && c.Clock[0].Time.Day() != clockOf(c).Day()
		},
	} {
		if r := experimentOn(fails); r.Verdict != Caused || flagsOf(r) != want || r.Runs > 75 {
			t.Errorf("got %s with %q after %d runs, want %q", r.Verdict, flagsOf(r), r.Runs, want)
		}
	}
}

func TestWhatWouldFailAnyTestIsNoCause(t *testing.T) {
	runs := 0
	for name, c := range map[string]struct {
		fails world
		want  Verdict
	}{
		"nothing":           {func(Change) bool { return false }, Stable},
		"a slow processor":  {func(c Change) bool { return c.Slowdown > 3 && !c.patient }, Stable},
		"a late answer":     {func(c Change) bool { return lateness(c, "/cart") > time.Second && !c.patient }, Stable},
		"routing":           {func(c Change) bool { return len(c.Delays) > 0 && c.Delays[0].Request.Path == "/cart" }, Stable},
		"an expired token":  {func(c Change) bool { return clockOf(c).Sub(monday).Abs() > time.Hour }, Stable},
		"the server's date": {func(c Change) bool { return clockOf(c).Format(time.DateOnly) != monday.Format(time.DateOnly) }, Stable},
		"another zone":      {func(c Change) bool { return c.TimeZone != "" }, Stable},
		"everything":        {func(Change) bool { return true }, Always},
		"used-up data":      {func(Change) bool { runs++; return runs > 1 }, Spoilt},
		"an app that broke": {func(Change) bool { runs++; return runs > 6 }, Spoilt},
		"every second run":  {func(Change) bool { runs++; return runs%2 == 0 }, Random},
		"two runs in three": {func(Change) bool { runs++; return runs%3 != 1 }, Random},
	} {
		runs = 0
		if r := experimentOn(c.fails); r.Verdict != c.want || len(r.Causes) > 0 {
			t.Errorf("%s: got %s with %q, want %s", name, r.Verdict, flagsOf(r), c.want)
		}
	}
}

func TestOrderIsToldEvenWhereNothingIsUndone(t *testing.T) {
	for _, isUndone := range []bool{true, false} {
		for words, failsWith := range map[string]bool{"it runs after a.feature:2": true, "it runs without a.feature:2": false} {
			isLeft := false
			r := experimentOn(func(c Change) bool {
				isLeft = isLeft && !isUndone || slices.Contains(c.After, "a.feature:2")
				return isLeft == failsWith
			})
			if len(r.Causes) != 1 || r.Causes[0].Words != words || strings.Contains(fmt.Sprint(r.Causes[0].Details), "could not be undone") == isUndone {
				t.Errorf("undone %t: got %+v, want %q", isUndone, r.Causes, words)
			}
		}
	}
}

func TestChanceIsSeldomBlamedAndHidesFewCauses(t *testing.T) {
	const experiments = 50
	for _, rate := range []float64{0.1, 0.3, 0.5, 0.7} {
		random := rand.New(rand.NewPCG(1, uint64(100*rate)))
		blamed, races, slowdowns, runs := 0, 0, 0, 0
		for range experiments {
			r := experimentOn(func(Change) bool { return random.Float64() < rate })
			blamed, runs = blamed+len(r.Causes), runs+r.Runs
			if strings.HasPrefix(flagsOf(experimentOn(func(c Change) bool {
				lead := lateness(c, "/user") - lateness(c, "/cart")
				return lead > 0 || lead == 0 && random.Float64() < rate
			})), "--delay GET /user ") {
				races++
			}
			if strings.HasPrefix(flagsOf(experimentOn(func(c Change) bool { return c.Slowdown >= 3 || random.Float64() < rate })), "--slow-cpu") {
				slowdowns++
			}
		}
		t.Logf("failing %g of the time: %d blamed in %d runs each, %d races and %d slowdowns named", rate, blamed, runs/experiments, races, slowdowns)
		if blamed > experiments/50 || rate <= 0.5 && min(races, slowdowns) < experiments*9/10 {
			t.Errorf("at %g, of %d: %d blamed, %d races and %d slowdowns named", rate, experiments, blamed, races, slowdowns)
		}
	}
}

func TestARequestsNameLastsAndHoldsNoSecret(t *testing.T) {
	sent := func(addresses ...string) (all []vary.Exchange) {
		for _, address := range addresses {
			all = append(all, vary.Exchange{Method: "GET", URL: address})
		}
		return all
	}
	same := []string{"http://app/", "http://app/find?q=a", "http://app/find?q=b", "http://app/keys/hush/x", "http://app/a/sh/ush", "http://app/my%20caf%C3%A9's%3F", "http://cdn.example/lib.js"}
	first, again := sent(append(same, "http://app/notes/otter", "http://app/orders/17")...), sent(append(same, "http://app/notes/heron", "http://app/orders/17")...)
	var got []string
	for i, name := range namesOf(first, again, strings.NewReplacer("hush", "***", "sh/ush", "***").Replace) {
		read, err := vary.ParseDelay(name.String()+" for 1s", false)
		if got = append(got, name.String()); err != nil || !slices.Equal(read.Request.Among(again), []int{i}) {
			t.Errorf("%s finds %v, want %d: %v", name, read.Request.Among(again), i, err)
		}
	}
	want := []string{"GET /", "GET /find #1", "GET /find #2", "GET /keys/*/x", "GET /a/*/*", "GET /my%20caf%C3%A9%27s%3F", "GET //cdn.example/lib.js", "GET /notes/*", "GET /orders/*"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
