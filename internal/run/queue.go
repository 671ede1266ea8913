package run

import (
	"sync"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/lineup"
)

// queue hands scenarios to workers in the order of their files.
type queue struct {
	jobs    []lineup.Job
	browser *browser.Browser

	mu      sync.Mutex
	waiting []int
	// spare is the session of the first that waits.
	spare *browser.Spare
}

func newQueue(jobs []lineup.Job, serial bool, b *browser.Browser) *queue {
	q := &queue{jobs: jobs, browser: b}
	for i, j := range jobs {
		if j.Selected && j.IsSerial() == serial {
			q.waiting = append(q.waiting, i)
		}
	}
	return q
}

// take returns the index of the next job, with its session if that is open. It has the session of the one after it opened.
func (q *queue) take() (index int, spare *browser.Spare, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.waiting) == 0 {
		return 0, nil, false
	}
	index, spare, q.spare = q.waiting[0], q.spare, nil
	if q.waiting = q.waiting[1:]; len(q.waiting) > 0 && !q.jobs[q.waiting[0]].IsUnwritten() {
		next := q.jobs[q.waiting[0]].Profile
		q.spare = q.browser.NewSpare(next.Surroundings, next.Timeout)
	}
	return index, spare, true
}
