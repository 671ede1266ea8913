package runjson

import (
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/event"
)

func TestCostIsNullOnlyWhenUnknown(t *testing.T) {
	for want, used := range map[string]event.Usage{
		`"cost_usd": null`:       {ModelCalls: 2, Dollars: 1, UnpricedCalls: 1},
		`"cost_usd": 0` + "\n":   {},
		`"cost_usd": 0.3` + "\n": {ModelCalls: 2, Dollars: 0.30000000000000004},
	} {
		if got, err := Marshal(event.Run{Usage: used}); err != nil || !strings.Contains(string(got), want) {
			t.Errorf("want %s in %s, error %v", want, got, err)
		}
	}
}
