package run

import (
	"context"
	"sync"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/record"
)

// queue hands scenarios to workers in the order of their files.
type queue struct {
	runner *runner

	mu      sync.Mutex
	waiting []int
	// spare is the session of the first that waits.
	spare *browser.Spare
}

func (r *runner) queueOf(serial bool) *queue {
	q := &queue{runner: r}
	for i, j := range r.jobs {
		if j.Selected && j.isSerial() == serial {
			q.waiting = append(q.waiting, i)
		}
	}
	return q
}

// take returns the first attempt at the next scenario, or nil, and has the session of the one after it opened.
func (q *queue) take() *attempt {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.waiting) == 0 {
		return nil
	}
	a := q.runner.newAttempt(q.waiting[0])
	a.spare, q.spare = q.spare, nil
	if q.waiting = q.waiting[1:]; len(q.waiting) > 0 && !q.runner.jobs[q.waiting[0]].isUnwritten() {
		next := q.runner.jobs[q.waiting[0]].setting
		q.spare = q.runner.browser.NewSpare(next.in, next.timeout)
	}
	return a
}

func (a *attempt) openSession(ctx context.Context, recording record.Options) (*browser.Session, error) {
	if a.spare != nil {
		return a.spare.Take(ctx, recording)
	}
	return a.browser.NewSessionIn(ctx, a.setting.in, a.setting.timeout, recording)
}
