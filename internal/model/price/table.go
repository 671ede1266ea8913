// Package price says what a model's tokens cost, or that this is unknown.
package price

import (
	"regexp"
	"time"

	"github.com/rote-dev/rote/internal/model"
)

// Rates are in dollars per million tokens. A nil rate is unknown, and so is the
// cost of a call that used tokens of its kind.
type Rates struct {
	Input      float64  `yaml:"input"`
	CacheRead  *float64 `yaml:"cache_read"`
	CacheWrite *float64 `yaml:"cache_write"`
	Output     float64  `yaml:"output"`
}

// Table is the built-in prices behind a user's own. It is safe for concurrent use.
type Table struct{ overrides map[string]Rates }

// NewTable returns a table in which each override replaces all that is built in for
// a model and its dated ids, at every date and size.
func NewTable(overrides map[string]Rates) *Table { return &Table{overrides} }

var dateSuffix = regexp.MustCompile(`-20\d\d(\d{4}|-\d\d-\d\d)$`)

// Cost returns the cost of one call. modelName has no provider before it.
func (t *Table) Cost(modelName string, usage model.Usage, at time.Time) (dollars float64, known bool) {
	if usage == (model.Usage{}) { // no call is free of tokens, so they were not reported
		return 0, false
	}
	family := dateSuffix.ReplaceAllString(modelName, "")
	for _, name := range []string{modelName, family} {
		if rates, ok := t.overrides[name]; ok {
			return rates.cost(usage, untiered)
		}
	}
	if l, ok := listed(modelName); ok {
		return l.cost(usage, at)
	}
	if l, ok := listed(family); ok && l.Dated {
		return l.cost(usage, at)
	}
	return 0, false
}

var untiered = tier{Input: 1, Output: 1}

func (r Rates) cost(usage model.Usage, factor tier) (dollars float64, known bool) {
	read, readKnown := times(usage.CacheRead, r.CacheRead)
	written, writeKnown := times(usage.CacheWrite, r.CacheWrite)
	if !readKnown || !writeKnown {
		return 0, false
	}
	input, output := float64(usage.Input)*r.Input+read+written, float64(usage.Output)*r.Output
	return (input*factor.Input + output*factor.Output) / 1e6, true
}

func times(tokens int, rate *float64) (product float64, known bool) {
	if rate == nil {
		return 0, tokens == 0
	}
	return float64(tokens) * *rate, true
}
