package agent_test

import (
	"sync"
	"testing"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/model"
)

func TestNoCallStartsOnceTheBudgetIsSpent(t *testing.T) {
	for dollars, calls := range map[float64]int{0: 0, 2: 2, 2.5: 3} {
		client := play(calling("look"))
		a := agent.Agent{Client: client, Price: aDollar, Budget: agent.NewBudget(dollars)}
		for range 2 {
			_, err := a.Run(t.Context(), task(nil))
			wantKind(t, err, agent.OverBudget)
		}
		if len(client.requests) != calls {
			t.Errorf("$%v paid for %d calls", dollars, len(client.requests))
		}
	}
}

func TestConcurrentTasksShareABudget(t *testing.T) {
	client := play(calling("look"))
	a := agent.Agent{Client: client, Price: aDollar, Budget: agent.NewBudget(10)}
	errs := make([]error, 4)
	var group sync.WaitGroup
	for i := range errs {
		group.Go(func() { _, errs[i] = a.Run(t.Context(), task(nil)) })
	}
	group.Wait()
	for _, err := range errs {
		wantKind(t, err, agent.OverBudget)
	}
	if n := len(client.requests); n < 10 || n >= 10+len(errs) {
		t.Errorf("%d calls", n)
	}
}

func TestAnUnknownPriceClosesTheBudget(t *testing.T) {
	client := play(calling("done"))
	a := agent.Agent{Client: client, Budget: agent.NewBudget(10)}
	for range 2 {
		_, err := a.Run(t.Context(), task(nil))
		wantKind(t, err, agent.UnknownCost)
	}
	if len(client.requests) != 1 {
		t.Errorf("%d calls", len(client.requests))
	}
}

func TestAnUncountedCutStopsOnlyItsTask(t *testing.T) {
	a := agent.Agent{Client: play(turn{err: &model.Error{Kind: model.Cut}}, calling("done")), Price: aDollar, Budget: agent.NewBudget(10)}
	usage, err := a.Run(t.Context(), task(nil))
	wantKind(t, err, agent.UnknownCost)
	if _, err := a.Run(t.Context(), task(nil)); err != nil || usage.UnpricedCalls != 1 {
		t.Errorf("used %+v, then %v", usage, err)
	}
}
