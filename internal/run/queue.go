package run

import (
	"context"
	"sync"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/record"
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

// dropSpare closes the session of a job that was never taken. Left alone, it lasts as long as its browser.
func (q *queue) dropSpare(ctx context.Context) {
	if q.spare == nil {
		return
	}
	if session, err := q.spare.Take(ctx, record.Options{Trace: record.Off, Video: record.Off}); err == nil {
		session.Close("", false)
	}
}
