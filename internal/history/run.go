package history

import (
	"time"

	"github.com/rote-dev/rote/internal/event"
)

// Kind says what a run was given.
type Kind string

// The kinds of run.
const (
	KindRun     Kind = "run"
	KindPlan    Kind = "plan"
	KindExplore Kind = "explore"
)

// Running is the status of a run that has not ended.
const Running event.Status = "running"

// Statuses lists those that a run can have.
var Statuses = []event.Status{event.Passed, event.Healed, event.Flaky, event.Failed, event.Blocked, event.Interrupted, Running}

// Counts says how many scenarios have each status.
type Counts struct {
	Passed, Healed, Flaky, Failed, Blocked, Skipped int
}

// Green counts the scenarios whose every check held.
func (c Counts) Green() int { return c.Passed + c.Healed + c.Flaky }

// Summary is a run without its scenarios. While it is Running, its counts and usage are those so far.
type Summary struct {
	ID   int64
	Kind Kind
	// Paths is what the run was given: files and folders, or one plan.
	Paths    []string
	Runner   string
	Status   event.Status
	Started  time.Time
	Duration time.Duration
	Counts   Counts
	Usage    event.Usage
	// Folder holds the run's files. It is empty if there never were any.
	Folder string
	// Problem is a fault that no scenario shows, such as a hook that failed after the run.
	Problem string
}

// Run is a run in full. Status is its verdict: of one that is Running or was killed, Result
// has only the scenarios that had finished.
type Run struct {
	Summary
	// Result names no file that is gone.
	Result    event.Run
	Artifacts []Artifact
}

// ArtifactKind says what a file of a run is.
type ArtifactKind string

// The kinds of artifact.
const (
	Screenshot ArtifactKind = "screenshot"
	Trace      ArtifactKind = "trace"
	Video      ArtifactKind = "video"
)

// Artifact is a file that a scenario left. Scenario is an index into Result.Scenarios.
type Artifact struct {
	Scenario int
	Kind     ArtifactKind
	Path     string
}

// eachFile visits the place of each path in a scenario and its earlier attempts.
func eachFile(s *event.Scenario, visit func(ArtifactKind, *string)) {
	named := func(kind ArtifactKind, path *string) {
		if *path != "" {
			visit(kind, path)
		}
	}
	for _, step := range s.Steps {
		for i := range step.Screenshots {
			named(Screenshot, &step.Screenshots[i])
		}
		for i := range step.Pictures {
			p := &step.Pictures[i]
			for _, path := range []*string{&p.Before, &p.After, &p.Diff} {
				named(Screenshot, path)
			}
		}
		for i := range step.Heals {
			named(Screenshot, &step.Heals[i].Screenshot)
		}
		if step.Failure != nil {
			named(Screenshot, &step.Failure.Screenshot)
		}
	}
	named(Trace, &s.Trace)
	named(Video, &s.Video)
	for i := range s.Earlier {
		eachFile(&s.Earlier[i], visit)
	}
}
