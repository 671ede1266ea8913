package terminal

import (
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/report/reporttest"
)

func TestCostIsZeroOnlyWhenFree(t *testing.T) {
	for want, usage := range map[string]event.Usage{
		"$0.00":         {},
		"under $0.0001": {Dollars: 0.00002},
		"$0.0123":       {Dollars: 0.01234},
		"$12.35":        {Dollars: 12.349},
		"cost unknown":  {Dollars: 3, UnpricedCalls: 1},
	} {
		if got := layout.Cost(usage); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestARunWithoutAModelShowsNoTokens(t *testing.T) {
	run := reporttest.Run()
	run.Usage = event.Usage{}
	if got := output(t, Options{}, eventsOf(run)); strings.Contains(got, "tokens") {
		t.Error(got)
	}
}
