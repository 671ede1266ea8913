package run

import (
	"context"
	"sync"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/settings"
)

// Stage replays compiled scenarios as often as its caller likes, for jobs that interfere with
// them. It never compiles, heals or writes. It is safe for concurrent use.
type Stage struct {
	rig *Rig
	// alone keeps a @serial scenario from overlapping any other.
	alone sync.RWMutex
}

// OpenStage loads the scenarios and starts a browser. The reporter gets notices alone. Its errors are those of Run.
func OpenStage(ctx context.Context, s settings.Settings, reporter event.Reporter) (*Stage, error) {
	s.Frozen, s.Trace, s.Video = true, record.Off, record.Off
	l, err := lineup.Make(s)
	if err != nil {
		return nil, err
	}
	rig, err := NewRig(ctx, l, report.NoticesOnly(reporter))
	if err != nil {
		return nil, err
	}
	if err := rig.Start(ctx); err != nil {
		rig.stop()
		return nil, err
	}
	return &Stage{rig: rig}, nil
}

// Close runs the hooks that come last, and ends the browser and the app. Its error says that a hook went wrong.
func (s *Stage) Close() error { return s.rig.Stop() }

// Workers is how many scenarios may run at once.
func (s *Stage) Workers() int { return s.rig.lineup.Settings.Workers }

// Selected returns the index of each selected scenario.
func (s *Stage) Selected() []int {
	var indexes []int
	for i, j := range s.rig.lineup.Jobs {
		if j.Selected {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Redact takes the run's secrets out of a text.
func (s *Stage) Redact(text string) string { return s.rig.lineup.Secrets.Redact(text) }

// Try runs a scenario once, and keeps no evidence. broken says that it stopped because the app or the browser was down.
func (s *Stage) Try(ctx context.Context, index int, interfere attempt.Interference) (result event.Scenario, broken bool) {
	j := s.rig.lineup.Jobs[index]
	// Two tries at one scenario would get each other's mail.
	if j.IsSerial() || j.Addressing != lineup.Unshared {
		s.alone.Lock()
		defer s.alone.Unlock()
	} else {
		s.alone.RLock()
		defer s.alone.RUnlock()
	}
	outcome := s.rig.try(ctx, j, s.rig.lineup.NotRun(j), nil, attempt.Options{Interference: interfere, NoEvidence: true})
	return event.Redact(outcome.Result, s.Redact), outcome.Broken
}
