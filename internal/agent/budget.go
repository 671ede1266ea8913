package agent

import (
	"errors"
	"fmt"
	"sync"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/model"
)

// Budget limits what a run spends. No call starts once it is spent, but calls under
// way are finished, so it can be passed by one call for each concurrent task.
// It is safe for concurrent use.
type Budget struct {
	mu           sync.Mutex
	limit, spent float64
	unpriced     bool
}

// NewBudget returns a budget of so many dollars. One of zero allows no call.
func NewBudget(dollars float64) *Budget { return &Budget{limit: dollars} }

// allow returns the reason why no call may start, if there is one.
func (b *Budget) allow() error {
	if b == nil {
		return nil
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case b.unpriced:
		return noPrice()
	case b.spent < b.limit:
		return nil
	}
	cause := fmt.Sprintf("the run has spent $%.4f, and its limit is $%g", b.spent, b.limit)
	return &Error{Kind: OverBudget, Cause: cause, Remedy: "raising --max-cost"}
}

// charge books a call, and returns an error if its cost is unknown.
func (b *Budget) charge(call event.Usage) error {
	if b == nil {
		return nil
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.spent += call.Dollars
	if call.UnpricedCalls == 0 {
		return nil
	}
	b.unpriced = true
	return noPrice()
}

func noPrice() *Error {
	return &Error{
		Kind:   UnknownCost,
		Cause:  "the cost limit cannot be kept: the model has no known price, or does not report its tokens",
		Remedy: "giving the model's rates under prices in rote.yaml, or running without --max-cost",
	}
}

// account adds a call to usage and to the budget. failure is the call's error, if any.
func (a *Agent) account(reply model.Reply, failure error, usage *event.Usage) error {
	uncounted := failure != nil && reply.Usage == model.Usage{}
	if uncounted && !beganToAnswer(failure) {
		return nil
	}
	call := a.usageOf(reply)
	usage.Add(call)
	if uncounted && call.UnpricedCalls > 0 && a.Budget != nil {
		// The model's other calls may well have a price, so only this task stops.
		stop := modelFailed("the cost limit cannot be kept, as a call failed without reporting its tokens", failure)
		stop.Kind = UnknownCost
		return stop
	}
	return a.Budget.charge(call)
}

// beganToAnswer tells a call that is billed although it failed from one that was turned away.
func beganToAnswer(failure error) bool {
	cause, ok := errors.AsType[*model.Error](failure)
	return ok && (cause.Kind == model.Cut || cause.Kind == model.Malformed || cause.Kind == model.BadCall || cause.Stopped)
}

func (a *Agent) usageOf(reply model.Reply) event.Usage {
	call := event.Usage{
		ModelCalls:       1,
		InputTokens:      reply.Usage.Input,
		CachedTokens:     reply.Usage.CacheRead,
		CacheWriteTokens: reply.Usage.CacheWrite,
		OutputTokens:     reply.Usage.Output,
		UnpricedCalls:    1,
	}
	if a.Price == nil {
		return call
	}
	if dollars, known := a.Price(reply); known {
		call.Dollars, call.UnpricedCalls = dollars, 0
	}
	return call
}
