package run

import (
	"context"
	"errors"
	"sync"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/report"
)

// Stage replays compiled scenarios as often as its caller likes, for jobs that interfere with
// them. It never compiles, heals or writes. It is safe for concurrent use.
type Stage struct {
	runner *runner
	finish func()
	// alone keeps a @serial scenario from overlapping any other.
	alone sync.RWMutex
}

// Interference follows one try at a scenario, and may break it.
type Interference interface {
	// Attach is given the player before the first step.
	Attach(ctx context.Context, player *replay.Player) error
	// Begin is told the index of each step as that begins, and -1 for clean-up.
	Begin(step int)
	// Skips is asked about each action and check, but for those of clean-up.
	Skips(stored meaning.Action) bool
	// Acting is told just before the action that it was last asked about touches the app.
	Acting()
}

// OpenStage loads the scenarios and starts a browser. The reporter gets notices alone. Its errors are those of Run.
func OpenStage(ctx context.Context, options Options, reporter event.Reporter) (*Stage, error) {
	options.Frozen, options.Trace, options.Video = true, record.Off, record.Off
	r, err := prepare(ctx, options, report.NoticesOnly(reporter))
	if err != nil {
		return nil, err
	}
	finish, err := r.open(ctx)
	if err != nil {
		finish()
		return nil, err
	}
	return &Stage{runner: r, finish: finish}, nil
}

// Close runs the hooks that come last, and ends the browser and the app. Its error says that a hook went wrong.
func (s *Stage) Close() error {
	s.finish()
	return errors.Join(s.runner.faults...)
}

// Workers is how many scenarios may run at once.
func (s *Stage) Workers() int { return s.runner.Workers }

// Selected returns the index of each selected scenario.
func (s *Stage) Selected() []int {
	var indexes []int
	for i, j := range s.runner.jobs {
		if j.Selected {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Redact takes the run's secrets out of a text.
func (s *Stage) Redact(text string) string { return s.runner.secrets.Redact(text) }

// Try runs a scenario once, and keeps no evidence. broken says that it stopped because the app or the browser was down.
func (s *Stage) Try(ctx context.Context, index int, interfere Interference) (result event.Scenario, broken bool) {
	if s.runner.jobs[index].isSerial() {
		s.alone.Lock()
		defer s.alone.Unlock()
	} else {
		s.alone.RLock()
		defer s.alone.RUnlock()
	}
	a := s.runner.newAttempt(index)
	a.interfere = interfere
	a.run(ctx)
	return event.Redact(a.result, s.Redact), a.broken
}
