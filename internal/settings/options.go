// Package settings turns flags, variables, a plan and rote.yaml into one value. It reads them once, from a
// folder and an environment that are passed in.
package settings

import (
	"runtime"
	"time"
	_ "time/tzdata" // for machines with no list of time zones

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/vary"
	"github.com/rote-dev/rote/internal/workdir"
)

// Options says what to run and how. What it leaves at zero comes from the environment,
// then from a plan, then from rote.yaml, and then has a default.
type Options struct {
	// Dir is the project's folder. rote.yaml and .env are there, and all relative paths start from it.
	Dir workdir.Dir
	// Env looks in the process's variables. Those of .env come behind them.
	Env config.Lookup
	// EnvFiles are read after .env, and beat it.
	EnvFiles []string

	suite.Selection
	BaseURL string
	// Inbox is an address to catch mail at, or the URL of a Mailpit.
	Inbox string
	// AppID names the app on a phone, for Maestro.
	AppID string
	// Environment names one of rote.yaml's.
	Environment string
	// NoSettings leaves rote.yaml and its hooks out of it.
	NoSettings bool
	// Frozen replays only: nothing is compiled or written.
	Frozen bool
	// Recompile works each step out again, whatever the lock file holds.
	Recompile bool
	// UpdatePictures replaces those that differ, in scenarios that are then green.
	UpdatePictures bool
	Workers        int
	Timeout        time.Duration
	FailFast       bool
	Heal           Healing
	// Suggest writes a patch that mends the steps which stop, and saves no lock file.
	Suggest bool
	// Trial, if set, varies the run on purpose. Such a run heals, retries and saves nothing, and asks no model.
	Trial *vary.Trial
	// Retries is how often a scenario that has failed is run again.
	Retries *int
	// Only, if set, keeps to the scenarios that it is true of. They keep the settings of their plan.
	Only func(file string, line int) bool
	// LastFailed keeps to the scenarios that were not green when they last ran.
	LastFailed              bool
	FailOnHeal, FailOnFlaky bool
	Model                   ModelOptions
	// Timings is the path of an earlier JSON report, by which Shard is balanced.
	Shard   Shard
	Timings string

	Browser      browser.Options
	Trace, Video record.Mode

	// Usual counts where neither a plan nor rote.yaml has a say, before the defaults do.
	Usual config.Habits

	// Output is the folder for screenshots, traces and videos.
	Output string
	// RunFolder, if set, is asked for the folder of this run's files when the first is saved. It may return nothing.
	RunFolder func() string
	// Store, if set, keeps the lock files in place of the disk.
	Store lock.Store
	// LockCache is for work that only reads the lock files, time and again.
	LockCache *lock.Cache
	// Features is the folder that is run when no path is given.
	Features string
	// Compiled is the folder for exported specs and flows. If it is empty, each export has its own.
	Compiled string
	// History is the path of the database, or NoHistory. If it is empty, package history chooses.
	History string
	// Verbose says that the environment asks for each step to be listed.
	Verbose bool
	// Rerun returns the command that runs one scenario again. Line 0 stands for the whole file.
	Rerun func(file string, line int) string
}

// DefaultTimeout is how long a step waits for its target or its check.
const DefaultTimeout = 5 * time.Second

// defaultWorkers leaves cores for the browser's own processes and for the app. Even two cores
// have room for a third worker, since scenarios spend a third of their time waiting for their pages.
func defaultWorkers() int { return min(max(runtime.NumCPU()/2, 3), 8) }

// workersPerServer keeps every remote browser busy, however few cores this machine has.
const workersPerServer = 2

// Healing says what becomes of a target that is gone.
type Healing string

// The ways to heal. The zero value is HealWrite.
const (
	HealWrite   Healing = "write"   // find it again, and update the lock file
	HealPropose Healing = "propose" // find it again, and write a patch
	HealOff     Healing = "off"     // fail
)
