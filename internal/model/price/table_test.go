package price

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/model"
)

func TestCost(t *testing.T) {
	const unknown = -1
	table := NewTable(map[string]Rates{
		"local":           {},
		"claude-opus-5-5": {Input: 1, CacheRead: new(0.5), Output: 2},
		"gpt-6-luna":      {Input: 1, Output: 1},
	})
	newYear := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	plain := model.Usage{Input: 1000, Output: 100}
	for _, c := range []struct {
		why, name string
		usage     model.Usage
		early     time.Duration // before newYear
		want      float64
	}{
		{"each kind at its rate", "claude-sonnet-5-5", model.Usage{Input: 1000, CacheRead: 2000, CacheWrite: 400, Output: 100}, 0, 0.0042},
		{"unlisted", "llama", plain, 0, unknown},
		{"no usage", "claude-sonnet-5-5", model.Usage{}, 0, unknown},
		{"unknown rate, unused", "gpt-6-luna", plain, 0, 0.0011},
		{"unknown read rate", "gpt-6-luna", model.Usage{CacheRead: 1}, 0, unknown},
		{"the default of openai, cached", "gpt-6.2-sol", model.Usage{CacheRead: 10_000, CacheWrite: 1000}, 0, 0.0035},
		{"before a rise", "gemini-3.8-flash", plain, time.Second, 0.001125},
		{"at a rise", "gemini-3.8-flash", plain, 0, 0.00225},
		{"at a tier", "claude-haiku-5-5", model.Usage{Input: 100_000}, 0, 0.01},
		{"cached tokens pass a tier", "claude-haiku-5-5", model.Usage{Input: 100_000, CacheRead: 1000}, 0, 0.05005},
		{"a tier with two factors", "gpt-6.1-sol", model.Usage{Input: 300_000, Output: 1000}, 0, 1.215},
		{"dated", "claude-sonnet-5-5-20261001", plain, 0, 0.003},
		{"dated with dashes", "gpt-6.1-sol-2026-10-01", plain, 0, 0.003},
		{"a dearer snapshot", "gpt-4o-2024-05-13", plain, 0, unknown},
		{"a longer name", "gpt-4o-mini", plain, 0, unknown},
		{"free by override", "local", plain, 0, 0},
		{"an override covers dated ids", "claude-opus-5-5-20261001", model.Usage{Input: 1000, CacheRead: 1000}, 0, 0.0015},
		{"an override inherits no rate", "claude-opus-5-5", model.Usage{CacheWrite: 1}, 0, unknown},
		{"an override has no tier", "gpt-6-luna", model.Usage{Input: 1_000_000}, 0, 1},
	} {
		got, known := table.Cost(c.name, c.usage, newYear.Add(-c.early))
		if !known {
			got = unknown
		}
		if math.Abs(got-c.want) > 1e-12 {
			t.Errorf("%s: got %v, want %v", c.why, got, c.want)
		}
	}
}

func TestListingsAreSound(t *testing.T) {
	seen := map[string]bool{}
	for _, l := range listings() {
		for _, name := range l.Names {
			if seen[name] {
				t.Errorf("%s is listed twice", name)
			}
			seen[name] = true
		}
		if len(l.Periods) == 0 || !slices.IsSortedFunc(l.Periods, func(a, b period) int { return a.From.Compare(b.From) }) {
			t.Errorf("%v: periods are missing or out of order", l.Names)
		}
		if slices.ContainsFunc(l.Periods, func(p period) bool { return p.Input <= 0 || p.Output <= 0 }) {
			t.Errorf("%v: a missing rate would show as free", l.Names)
		}
		if slices.ContainsFunc(l.Periods, func(p period) bool { return p.CacheRead == nil || p.CacheWrite == nil }) {
			t.Errorf("%v: providers cache by themselves, so a missing cache rate would block --max-cost", l.Names)
		}
	}
}
