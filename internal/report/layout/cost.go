package layout

import (
	"fmt"

	"github.com/rote-dev/rote/internal/event"
)

// Spending counts what was written to a cache as input, since the model had to read it.
func Spending(u event.Usage) string {
	return fmt.Sprintf("%d input, %d cached, %d output tokens; %s",
		u.InputTokens+u.CacheWriteTokens, u.CachedTokens, u.OutputTokens, Cost(u))
}

// Cost never shows a paid or unpriced call as free.
func Cost(u event.Usage) string {
	switch {
	case u.UnpricedCalls > 0:
		return "cost unknown"
	case u.Dollars == 0 || u.Dollars >= 1:
		return fmt.Sprintf("$%.2f", u.Dollars)
	case u.Dollars < 0.0001:
		return "under $0.0001"
	}
	return fmt.Sprintf("$%.4f", u.Dollars)
}

// Calls writes how often a model was called, and what that took.
func Calls(u event.Usage) string { return Count(u.ModelCalls, "call") + "; " + Spending(u) }
