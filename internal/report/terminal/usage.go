package terminal

import (
	"fmt"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
)

// spending counts what was written to a cache as input, since the model had to read it.
func spending(u event.Usage) string {
	return fmt.Sprintf("%d input, %d cached, %d output tokens; %s",
		u.InputTokens+u.CacheWriteTokens, u.CachedTokens, u.OutputTokens, cost(u))
}

// cost never shows a paid or unpriced call as free.
func cost(u event.Usage) string {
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

func stepUsage(u event.Usage) string {
	return layout.Count(u.ModelCalls, "call") + "; " + spending(u)
}
