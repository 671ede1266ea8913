// Package live holds the jobs that the dashboard has started: what each has told so far, and how it stands now.
package live

import (
	"context"
	"encoding/json"
	"iter"
	"maps"
	"sync"
)

// Fields are those of an event besides its type.
type Fields = map[string]any

// Feed is a job's events as JSON. It only grows, and each reader keeps its own place, so the job waits for none.
type Feed struct {
	mu     sync.Mutex
	events []json.RawMessage
	closed bool
	// changed is closed and replaced at each change.
	changed chan struct{}
}

func newFeed() *Feed { return &Feed{changed: make(chan struct{})} }

// Add appends an event.
func (f *Feed) Add(kind string, fields Fields) {
	whole := Fields{"type": kind}
	maps.Copy(whole, fields)
	encoded, _ := json.Marshal(whole) // events are plain data
	f.change(func() { f.events = append(f.events, encoded) })
}

func (f *Feed) close() { f.change(func() { f.closed = true }) }

func (f *Feed) change(do func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	do()
	close(f.changed)
	f.changed = make(chan struct{})
}

func (f *Feed) since(seen int) (events []json.RawMessage, closed bool, changed <-chan struct{}) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.events[min(seen, len(f.events)):], f.closed, f.changed
}

// IsSpent reports whether no event will ever follow the first so many.
func (f *Feed) IsSpent(seen int) bool {
	events, closed, _ := f.since(seen)
	return closed && len(events) == 0
}

// Follow yields the events after the first so many, with their numbers from 1, until the job or ctx ends.
func (f *Feed) Follow(ctx context.Context, seen int) iter.Seq2[int, json.RawMessage] {
	return func(yield func(int, json.RawMessage) bool) {
		for {
			events, closed, changed := f.since(seen)
			for _, e := range events {
				if seen++; !yield(seen, e) {
					return
				}
			}
			if closed {
				return
			}
			select {
			case <-changed:
			case <-ctx.Done():
				return
			}
		}
	}
}
