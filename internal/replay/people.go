package replay

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
)

// seat is what a player knows of one person's browser. All else is the scenario's.
type seat struct {
	Session *browser.Session
	// Person is empty for the scenario's own browser.
	Person string
	// Landing is where the steps of the last login have ended, if on a page.
	Landing string

	before   *Moment
	response *browser.Response
	// gaveUp says that something has outlasted the wait for it since the last action, and judged that a check has followed that action.
	gaveUp, judged bool
	// answers holds the recorded statuses of the last action's writes.
	answers map[string]int
	// reroutes says that a script of the scenario may be answering requests, or cutting them off.
	reroutes bool
	// hovers says that the last action was to put the mouse on something.
	hovers bool
	// switchedAt is the count of actions at the last switch of tabs.
	switchedAt int
	// refused is the failure of a Request that no check has looked at yet.
	refused *Error
	// othersActed is when the last turn has ended in which another person did something, and stirred says that this one has in this turn.
	othersActed time.Time
	stirred     bool
	// awaited holds the others who have not acted since this one has.
	awaited []*seat
}

// Sessions returns each person's, and under "" the scenario's own.
func (p *Player) Sessions() map[string]*browser.Session {
	all := map[string]*browser.Session{}
	for person, s := range p.seats {
		all[person] = s.Session
	}
	return all
}

// Close ends each person's browser context, and keeps no recording.
func (p *Player) Close() {
	for _, s := range p.seats {
		s.Session.Close("", false)
	}
}

// Admit opens a browser context for each of some people who has none, with the stubs of the scenario's own.
// opened is called while it is the player's Session.
func (p *Player) Admit(ctx context.Context, people *meaning.People, opened func() error) error {
	defer func(current *seat) { p.seat = current }(p.seat)
	for _, name := range people.Names {
		if name == meaning.Me || p.seats[name] != nil {
			continue
		}
		session, err := p.NewSession(ctx)
		if err != nil {
			return appDown(sentence("could not open a browser for %s: %v", name, err))
		}
		p.seat = &seat{Session: session, Person: name, before: &Moment{}}
		p.seats[name] = p.seat
		if p.clock.passed > 0 {
			if err := session.SetTimePassed(ctx, p.clock.passed); err != nil {
				return err
			}
		}
		for _, s := range p.stubs {
			if s.person == "" {
				if _, err := session.Intercept(ctx, s.answer); err != nil {
					return err
				}
			}
		}
		if err := opened(); err != nil {
			return err
		}
	}
	return nil
}

// Leave waits until the page has finished with the last action, which another person's page may depend on.
func (p *Player) Leave(ctx context.Context) error {
	if p.CleaningUp || p.Session.IsBlank() {
		return nil
	}
	if err := p.Settle(ctx, CheckHorizon); err != nil {
		return err
	}
	return p.Refused(ctx)
}

// TurnTo makes a person's browser the one that steps go to. One who has none yet leaves it as it is.
func (p *Player) TurnTo(person string) {
	for _, other := range p.others() {
		if p.stirred {
			other.othersActed = time.Now()
		}
	}
	p.stirred = false
	p.seat = cmp.Or(p.seats[person], p.seat)
}

func (p *Player) others() []*seat {
	return slices.DeleteFunc(slices.Collect(maps.Values(p.seats)), func(s *seat) bool { return s == p.seat })
}

// stir notes that this person does something of which news may reach the others.
func (p *Player) stir(ctx context.Context) {
	p.stirred = true
	for _, other := range p.others() {
		other.Session.ExpectNews(ctx)
	}
}

// noteAction counts an action. A toast that has come and gone on another person's page is then of the past,
// unless that person's own action is yet to be checked, as in `both click "Copy"` and `both see "Copied"`.
func (p *Player) noteAction(ctx context.Context) {
	p.acted, p.awaited = p.acted+1, p.others()
	p.stir(ctx)
	for _, other := range p.others() {
		if at := slices.Index(other.awaited, p.seat); at >= 0 && !other.judged {
			other.awaited = slices.Delete(other.awaited, at, at+1)
		} else {
			other.Session.MarkOthersAction(ctx)
		}
	}
}

// awaitOthers gives another person's action time to reach this page, which has no way to know that news is coming.
// Until the page changes, and for a check that says that it has not, that is as long as the opposite would be waited for.
func (p *Player) awaitOthers(ctx context.Context, unchanged bool) error {
	for {
		waited := time.Since(p.othersActed)
		if waited >= CheckHorizon && (p.hurried || waited >= p.Timeout || !unchanged && p.Session.HasNews(ctx)) {
			return nil
		}
		if err := p.wait(ctx, newsPause); err != nil {
			return err
		}
	}
}

const newsPause = 100 * time.Millisecond
