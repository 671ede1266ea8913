// Package run takes scenarios through their steps on several workers, and tells
// what happens as events.
//
// Run, Check, Load, OpenProject, OpenStage, Open and OpenGuided all settle their options
// and make a plan in the same way. They differ in how far they go from there.
package run

import (
	"fmt"
	"net/url"
	"path"
	"runtime"
	"strings"
	"time"
	_ "time/tzdata" // for machines with no list of time zones

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/suite"
)

// Options says what to run and how. What it leaves at zero comes from the environment,
// then from a plan, then from rote.yaml, and then has a default.
type Options struct {
	suite.Selection
	BaseURL string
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
	Workers   int
	Timeout   time.Duration
	FailFast  bool
	Heal      Healing
	// Retries is how often a scenario that has failed is run again.
	Retries *int
	// Only, if set, keeps to the scenarios that it is true of. They keep the settings of their plan.
	Only func(file string, line int) bool
	// LastFailed keeps to the scenarios that were not green when they last ran.
	LastFailed              bool
	FailOnHeal, FailOnFlaky bool
	Model                   ModelOptions
	Pack                    PackOptions
	// Timings is the path of an earlier JSON report, by which Shard is balanced.
	Shard   Shard
	Timings string

	Browser      browser.Options
	Trace, Video record.Mode

	// Usual counts where neither a plan nor rote.yaml has a say, before the defaults do.
	Usual config.Habits

	// Output is the folder for screenshots, traces and videos.
	Output string
	// Folder, if set, is asked for the folder of this run's files when the first is saved. It may return nothing.
	Folder func() string
	// Locks is where the lock files are.
	Locks lock.Shelf
	// Features is the folder that is run when no path is given.
	Features string
	// Compiled is the folder for exported specs and flows. If it is empty, each export has its own.
	Compiled string
	// History is the path of the database, or NoHistory. If it is empty, package history chooses.
	History string
	// Verbose says that the environment asks for each step to be listed.
	Verbose bool
	// Env looks in the process's variables. Those of .env come behind them.
	Env func(name string) (string, bool)
	// Rerun returns the command that runs one scenario again. Line 0 stands for the whole file.
	Rerun func(file string, line int) string
	// Pause, if set, is called at each scenario that stops. The run then has one worker.
	Pause Pause

	purpose purpose
}

// DefaultTimeout is how long a step waits for its target or its check.
const DefaultTimeout = 5 * time.Second

// defaultWorkers leaves cores for the browser's own processes and for the app. Even two cores
// have room for a third worker, since scenarios spend a third of their time waiting for their pages.
func defaultWorkers() int { return min(max(runtime.NumCPU()/2, 3), 8) }

// workersPerServer keeps every remote browser busy, however few cores this machine has.
const workersPerServer = 2

// parseBaseURL takes a last segment with no extension for a folder.
func parseBaseURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	base, err := url.Parse(strings.TrimSpace(text))
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, fmt.Errorf("the base URL %q is not an http or https address\n  Write it in full, as in http://localhost:3000", passwordInAddress.ReplaceAllString(text, "$1***$3"))
	}
	// A browser spells an origin so, and stubs go by its spelling.
	base.Host = strings.TrimSuffix(strings.ToLower(base.Host), map[string]string{"http": ":80", "https": ":443"}[base.Scheme])
	if !strings.HasSuffix(base.Path, "/") && path.Ext(base.Path) == "" {
		base.Path += "/"
	}
	return base, nil
}
