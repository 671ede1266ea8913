package ask

import (
	"errors"
	"testing"

	"github.com/rote-dev/rote/internal/event"
)

func TestNoLaterRunHidesAFailure(t *testing.T) {
	ran := func(file string, status event.Status) outcome {
		return outcome{result: event.Run{Scenarios: []event.Scenario{{File: file, Steps: []event.Step{{Status: status}}}}}}
	}
	faulty := ran("a", event.Passed)
	faulty.err = errors.New("a hook failed")
	for name, c := range map[string]struct {
		runs []outcome
		want int
	}{
		"failed, then passed":         {[]outcome{ran("a", event.Failed), ran("a", event.Passed)}, event.ExitFailed},
		"blocked, then passed":        {[]outcome{ran("a", event.Blocked), ran("a", event.Passed)}, event.ExitGreen},
		"blocked, then another":       {[]outcome{ran("a", event.Blocked), ran("b", event.Passed)}, event.ExitBlocked},
		"passed with a fault":         {[]outcome{faulty}, event.ExitBlocked},
		"passed, then one never runs": {[]outcome{ran("a", event.Passed), {err: errors.New("no browser")}}, event.ExitBlocked},
	} {
		var counted tally
		for _, o := range c.runs {
			counted.add(o)
		}
		if got := counted.exitCode(); got != c.want {
			t.Errorf("%s: the exit code is %d, want %d", name, got, c.want)
		}
	}
}

func TestOnlyAHostThatWasNamedIsPermitted(t *testing.T) {
	b := &Toolbox{}
	b.allow(wordsOf(`Run the cart on “https://Staging.example/shop”, then on localhost:3000. See trace.zip`))
	for address, want := range map[string]bool{
		"https://staging.example": true, "http://localhost:3000/a": true, "http://localhost:4000": false, "http://cart": false,
		"https://staging.example.other.example": false, "https://staging.example@other.example": false, "staging.example": false, "https://trace.zip": false, "http://staging.example": false,
	} {
		if err := b.permit(address); (err == nil) != want {
			t.Errorf("%s: %v", address, err)
		}
	}
}
