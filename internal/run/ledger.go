package run

import (
	"maps"
	"slices"
	"sync"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
)

// ledger gathers what attempts have learnt and spent. Workers may add to it at once.
type ledger struct {
	mu             sync.Mutex
	changes, heals map[*lineup.Feature][]lock.Change
	findings       map[*lineup.Feature][]attempt.Finding
	// usage is that of the attempts which no scenario of a report shows.
	usage event.Usage
	// stubs tells of each whether it has answered a request.
	stubs map[string]bool
}

func newLedger() *ledger {
	return &ledger{
		changes: map[*lineup.Feature][]lock.Change{}, heals: map[*lineup.Feature][]lock.Change{},
		findings: map[*lineup.Feature][]attempt.Finding{}, stubs: map[string]bool{},
	}
}

func (l *ledger) keep(f *lineup.Feature, changes, heals []lock.Change) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.changes[f], l.heals[f] = append(l.changes[f], changes...), append(l.heals[f], heals...)
}

// move gives a feature that has been reworded what was learnt of it before.
func (l *ledger) move(from, to *lineup.Feature) {
	l.keep(to, l.changes[from], l.heals[from])
}

func (l *ledger) find(f *lineup.Feature, findings []attempt.Finding) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.findings[f] = append(l.findings[f], findings...)
}

func (l *ledger) spend(usage event.Usage) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.usage.Add(usage)
}

func (l *ledger) noteStubs(stubs map[string]bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for stub, answered := range stubs {
		l.stubs[stub] = l.stubs[stub] || answered
	}
}

func (l *ledger) idleStubs() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(l.stubs)), func(stub string) bool { return l.stubs[stub] })
}

func usageOf(scenarios ...event.Scenario) (total event.Usage) {
	for _, scenario := range scenarios {
		total.Add(usageOf(scenario.Earlier...))
		for _, step := range scenario.Steps {
			total.Add(step.Usage)
		}
	}
	return total
}
