package live

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// Work is what a job does. The drawer shows it with the template that is named "job-" and its Kind.
type Work interface {
	Kind() string
	Title() string
	// Do tells the feed of each change, and ends soon after ctx does. It returns the fields of the last event.
	Do(ctx context.Context, feed *Feed) (result any)
	// View returns how the work stands, for its template. It is called while Do runs.
	View() any
}

// Job is work that has started. It goes on whether or not anybody follows it.
type Job struct {
	Work
	ID   string
	Feed *Feed

	ctx  context.Context
	stop context.CancelFunc
	done chan struct{}
}

// Stop returns once the work has ended, with all that it started.
func (j *Job) Stop() {
	j.stop()
	<-j.done
}

// IsRunning is true until the work has ended.
func (j *Job) IsRunning() bool {
	select {
	case <-j.done:
		return false
	default:
		return true
	}
}

// IsStopping reports whether it has been told to stop, and has not yet.
func (j *Job) IsStopping() bool { return j.IsRunning() && j.ctx.Err() != nil }

// ErrBusy says that no more jobs may run at once.
var ErrBusy = errors.New("the dashboard is busy")

// keptJobs is how many stay to be looked at. History has the runs for longer.
const keptJobs = 50

// Jobs starts jobs up to a limit, and keeps the latest.
type Jobs struct {
	slots chan struct{}

	mu     sync.Mutex
	all    []*Job
	closed bool
}

// NewJobs allows so many at once.
func NewJobs(limit int) *Jobs { return &Jobs{slots: make(chan struct{}, limit)} }

// Reserve takes a job's place for work that has no feed.
func (js *Jobs) Reserve() (release func(), err error) {
	select {
	case js.slots <- struct{}{}:
		return func() { <-js.slots }, nil
	default:
		return nil, fmt.Errorf("%w, and runs at most %d at once\n  Wait for a run to end, or stop one", ErrBusy, cap(js.slots))
	}
}

// Start begins work. Its feed opens with "started", and ends with "completed".
func (js *Jobs) Start(work Work) (*Job, error) {
	js.mu.Lock()
	defer js.mu.Unlock()
	if js.closed {
		return nil, fmt.Errorf("%w shutting down", ErrBusy)
	}
	release, err := js.Reserve()
	if err != nil {
		return nil, err
	}
	j := &Job{Work: work, ID: strings.ToLower(rand.Text()[:10]), Feed: newFeed(), done: make(chan struct{})}
	j.ctx, j.stop = context.WithCancel(context.Background())
	if oldest := slices.IndexFunc(js.all, func(j *Job) bool { return !j.IsRunning() }); len(js.all) >= keptJobs && oldest >= 0 {
		js.all = slices.Delete(js.all, oldest, oldest+1)
	}
	js.all = append(js.all, j)
	j.Feed.Add("started", Fields{"jobId": j.ID, "kind": work.Kind(), "title": work.Title()})
	go func() {
		defer j.stop()
		result := work.Do(j.ctx, j.Feed)
		// Whoever hears of the end may start the next job at once.
		release()
		close(j.done)
		j.Feed.Add("completed", Fields{"result": result})
		j.Feed.close()
	}()
	return j, nil
}

// Find returns nil for a job that is not kept.
func (js *Jobs) Find(id string) *Job {
	return append(js.where(func(j *Job) bool { return j.ID == id }), nil)[0]
}

// Running returns the jobs that have not ended, the oldest first.
func (js *Jobs) Running() []*Job { return js.where((*Job).IsRunning) }

func (js *Jobs) where(fits func(*Job) bool) []*Job {
	js.mu.Lock()
	defer js.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(js.all), func(j *Job) bool { return !fits(j) })
}

// Close stops every job, and starts no more.
func (js *Jobs) Close() {
	js.mu.Lock()
	js.closed = true
	js.mu.Unlock()
	var group sync.WaitGroup
	for _, j := range js.Running() {
		group.Go(j.Stop)
	}
	group.Wait()
}
