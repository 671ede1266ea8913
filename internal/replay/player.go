// Package replay runs stored fragments in a browser session. It is the only code
// that acts or judges, for a step that has just been compiled as for any other.
package replay

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/secret"
)

// Options is what a player needs besides a session.
type Options struct {
	// Timeout is how long to wait for a target or for a check to hold.
	Timeout time.Duration
	// BaseURL may be nil when all addresses are absolute.
	BaseURL *url.URL
	// Dir is where the files to upload are.
	Dir     string
	Env     func(name string) (string, bool)
	Secrets *secret.Set
	// Variables come after Env, and are no secrets unless they were added as such.
	Variables map[string]string
	// Environ holds the NAME=value pairs that commands get besides the process's own.
	Environ  []string
	Overlays []Overlay
	// LogIn gives the session the state of a named login.
	LogIn func(ctx context.Context, name string) error
	// FindFile, if set, is asked first where a file to upload is. It returns "" if it does not know.
	FindFile func(path string) string
	// SaveScreenshot keeps a picture that a step asked for.
	SaveScreenshot func(name string, png []byte) error
}

// Player plays the steps of one scenario.
type Player struct {
	Options
	Session *browser.Session
	// LookBack keeps the page as it is ahead of each action, at the cost of a snapshot.
	LookBack bool
	Observer Observer
	// Impatient gives up on a missing target as soon as nothing on the page could still bring it up.
	Impatient bool
	// CleaningUp goes on past what earlier steps have left undone.
	CleaningUp bool

	before     *Moment
	inputs     Inputs
	row        map[string]string
	remembered map[string]string
	passwords  []string
	typed      []string
	// element is what the action at hand has reached.
	element *page.ID
	detour  bool
	// matched holds the targets that have matched something in this scenario.
	matched  map[string]bool
	response *browser.Response
	// hurried makes checks look only once, as the condition of an if does.
	hurried bool
	// unsure is a request that was given up on, and that could still bring something up.
	unsure string
	acted  int
	// switchedAt is the count of actions at the last switch of tabs.
	switchedAt int
	// refused is the failure of a Request that no check has looked at yet.
	refused *Error
}

// NewPlayer returns a player for a session.
func NewPlayer(session *browser.Session, options Options) *Player {
	return &Player{Options: options, Session: session, before: &Moment{}, remembered: map[string]string{}, matched: map[string]bool{}}
}

// Inputs are the values that a step gives its fragment.
type Inputs struct {
	Slots []action.Value
	Table [][]action.Value
}

// Begin starts a step.
func (p *Player) Begin(inputs Inputs) { p.inputs = inputs }

// Actions counts the actions that may have changed the app so far.
func (p *Player) Actions() int { return p.acted }

// Passwords returns what has been typed into password fields, or compared with them.
func (p *Player) Passwords() []string { return p.passwords }

// HasResponse reports whether the last action was a Request.
func (p *Player) HasResponse() bool { return p.response != nil }

// Play runs a fragment. Its error is an *Error, or the context's.
func (p *Player) Play(ctx context.Context, f action.Fragment) error {
	for _, stored := range f {
		if err := p.playStored(ctx, stored); err != nil {
			return Explain(ctx, stored, err)
		}
	}
	return nil
}

func (p *Player) play(ctx context.Context, a action.Action) error {
	if check, ok := a.(action.Check); ok {
		return p.check(ctx, check)
	}
	switch a := a.(type) {
	case *action.Fill:
		p.typed = append(p.typed, string(a.Value))
	case *action.Type:
		p.typed = append(p.typed, string(a.Value))
	case *action.EachRow:
		return p.eachRow(ctx, a)
	case *action.If:
		holds, err := p.Holds(ctx, a.Check)
		if err != nil {
			return err
		}
		if holds {
			return p.Play(ctx, a.Then)
		}
		return p.Play(ctx, a.Else)
	}
	if handled, err := p.command(ctx, a); handled {
		return err
	}
	if handled, err := p.gesture(ctx, a); handled {
		return err
	}
	if handled, err := p.deed(ctx, a); handled {
		return err
	}
	return fmt.Errorf("%w: %s", errNoPlayer, action.NameOf(a))
}

var errNoPlayer = errors.New("replay does not know the action")

// Holds looks once at the settled page, and reports whether all the checks hold.
func (p *Player) Holds(ctx context.Context, checks action.Fragment) (bool, error) {
	p.hurried = true
	defer func() { p.hurried = false }()
	err := p.Play(ctx, checks)
	if stop, ok := errors.AsType[*Error](err); ok && (stop.Kind == False || stop.Kind == Missing) {
		return false, nil
	}
	return err == nil, err
}

func (p *Player) eachRow(ctx context.Context, a *action.EachRow) error {
	rows := p.inputs.Table
	if a.Header && len(rows) > 0 {
		rows = rows[1:]
	}
	if len(rows) == 0 {
		return unclear("The step has no table row to act on.", "adding a table under the step")
	}
	defer func() { p.row = nil }()
	for _, cells := range rows {
		row := map[string]string{}
		for i, cell := range cells {
			text, err := p.Expand(cell)
			if err != nil {
				return err
			}
			row[fmt.Sprint(i+1)] = text
			if a.Header {
				row[string(p.inputs.Table[0][i])] = text
			}
		}
		p.row = row
		if err := p.Play(ctx, a.Do); err != nil {
			return err
		}
	}
	return nil
}
