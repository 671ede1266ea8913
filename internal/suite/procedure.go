package suite

import (
	"net/url"
	"time"

	"github.com/rote-dev/rote/internal/event"
)

// Procedure is one scenario that is given as a list of instructions, and not in Gherkin. It goes on
// to the next instruction after one has stopped.
type Procedure struct {
	// Path is its file, and Feature what reports call that.
	Path, Feature string
	// Key and Name are as a Scenario has them.
	Key, Name string
	// Start returns the address to open first. base is the run's base URL, or nil.
	Start        func(base *url.URL) (*url.URL, error)
	Instructions []Instruction
	Warnings     []string
	// FindFile is asked first where a file to upload is. It returns "" if it does not know.
	FindFile func(path string) string
	// ViewsFolder gets a copy of each page that a model is shown.
	ViewsFolder string
	// OwnVerdict marks the cause of a failure that the procedure has declared itself, and that is never retried.
	OwnVerdict string
	// Reporter returns one of its own, beside the run's. starts has the index of each instruction's first step.
	Reporter func(starts []int) event.Reporter
}

// Instruction is a step that does something, followed by those that say what is then expected.
type Instruction struct {
	Steps []Step
	// Timeout, if set, replaces the run's.
	Timeout time.Duration
	StandIn *StandIn
}

// StandIn is a script that takes the place of some of an instruction's steps, until the lock file has them all.
type StandIn struct {
	Code, File string
	// Covers says of each step whether the script sees to it.
	Covers []bool
	// Always uses it whatever the lock file has.
	Always bool
}
