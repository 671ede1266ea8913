// Package replay runs stored fragments in a browser session. It is the only code
// that acts or judges, for a step that has just been compiled as for any other.
package replay

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/workdir"
)

// Options is what a player needs besides a session.
type Options struct {
	// Timeout is how long to wait for a target or for a check to hold.
	Timeout time.Duration
	// BaseURL may be nil when all addresses are absolute.
	BaseURL *url.URL
	// Dir is where the files to upload are, and WorkDir where commands and scripts run.
	Dir     string
	WorkDir workdir.Dir
	Env     func(name string) (string, bool)
	Secrets *secret.Set
	// Variables come after Env, and are no secrets unless they were added as such.
	Variables map[string]string
	// Environ holds the NAME=value pairs that commands get besides the process's own.
	Environ  []string
	Overlays []Overlay
	Pictures Pictures
	// KnownViolations fail no check of accessibility.
	KnownViolations []config.KnownViolation
	// NewSession opens a browser context for one more person.
	NewSession func(context.Context) (*browser.Session, error)
	// Post is nil if the project has no inbox.
	Post *Post
	// FindFile, if set, is asked first where a file to upload is. It returns "" if it does not know.
	FindFile func(path string) string
}

// Player plays the steps of one scenario.
type Player struct {
	Options
	// seat is that of the person whose turn it is.
	*seat
	// LookBack keeps the page as it is ahead of each action, at the cost of a snapshot.
	LookBack bool
	// Impatient gives up on a missing target as soon as nothing on the page could still bring it up.
	Impatient bool
	// CleaningUp goes on past what earlier steps have left undone.
	CleaningUp bool
	// Unchanged says that the step's checks are of something that should not have changed.
	Unchanged bool

	seats map[string]*seat

	clock       clock
	stubs       []*standIn
	inputs      Inputs
	row         map[string]string
	remembered  map[string]string
	passwords   []string
	typed       []string
	fromEnv     []string
	screenshots []Screenshot
	compared    []Compared
	// emptyVariables names the environment variables that a step has used and that hold nothing.
	emptyVariables []string
	// looks holds what each subject of a picture has last been seen to look like.
	looks map[string][]byte
	// detour is the Detour of the move that is being prepared.
	detour bool
	// known holds what the page has said of the queries that matched in this scenario.
	known []string
	// touched holds the things that the scenario has used, the latest last.
	touched []*meaning.Query
	// itIsFile says that the last check was of a download, with no action since.
	itIsFile bool
	lastRead readDownload
	// hurried makes checks look only once, as the condition of an if does.
	hurried bool
	// waitsUntil is zero before a move's first wait.
	waitsUntil time.Time
	acted      int
}

// NewPlayer returns a player for a session.
func NewPlayer(session *browser.Session, options Options) *Player {
	own := &seat{Session: session, before: &Moment{}}
	return &Player{Options: options, clock: clock{began: time.Now()}, seat: own, seats: map[string]*seat{"": own}, remembered: map[string]string{}, looks: map[string][]byte{}}
}

// Inputs are the values that a step gives its fragment.
type Inputs struct {
	Slots []meaning.Value
	Table [][]meaning.Value
}

// Begin starts a step.
func (p *Player) Begin(inputs Inputs) { p.inputs, p.waitsUntil = inputs, time.Time{} }

// Actions counts the actions that may have changed the app so far.
func (p *Player) Actions() int { return p.acted }

// Passwords returns what has been typed into password fields, or compared with them.
func (p *Player) Passwords() []string { return p.passwords }

// HasResponse reports whether the last action was a Request.
func (p *Player) HasResponse() bool { return p.response != nil }

// Data returns the texts that the scenario has typed, remembered or made up.
func (p *Player) Data() []string {
	return slices.AppendSeq(slices.Clone(p.typed), maps.Values(p.remembered))
}

// Screenshot is one that a step has asked for.
type Screenshot struct {
	Name string
	PNG  []byte
}

// TakeScreenshots hands over the screenshots since the last call.
func (p *Player) TakeScreenshots() []Screenshot {
	screenshots := p.screenshots
	p.screenshots = nil
	return screenshots
}

// StillLoading says what shows that the page is not complete, however long it has been given.
func (p *Player) StillLoading(ctx context.Context) string {
	if label := p.Session.Pending(ctx, browser.Absent, nil); label != "" {
		return label + " has not been answered"
	}
	return when(p.Session.LooksBusy(ctx), "the page shows that it is loading")
}

// Forgive drops a refused or lost request that no check has expected, which would stop each later action.
func (p *Player) Forgive() {
	p.refused = nil
	p.Session.ExcuseAll()
}
