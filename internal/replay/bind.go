package replay

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
)

// livePage answers package bind from the browser.
type livePage struct {
	*Player
	ctx context.Context
}

func (l livePage) Survey(q *meaning.Query, purpose meaning.Purpose) (bind.Survey, error) {
	plain, err := l.ExpandTarget(q)
	if err != nil {
		return bind.Survey{}, err
	}
	return l.Session.Survey(l.ctx, plain, purpose)
}

func (p *Player) binder(ctx context.Context) bind.Binder {
	_, open := p.Session.OpenDialog()
	return bind.Binder{Page: livePage{p, ctx}, Scene: bind.Scene{
		Blank: p.Session.IsBlank(), DialogOpen: open, DialogUnanswered: p.Session.HasDialogToAnswer(),
		DialogSeen: len(p.Session.RecentDialogs()) > 0, Responded: p.HasResponse(), Touched: p.touched,
		Downloaded: p.Session.Downloading(), ItIsFile: p.itIsFile,
		HasInbox: p.Post != nil, HasEmail: p.Post != nil && p.Post.last != nil, EmailIsOpen: p.Post != nil && p.Post.isOpen,
	}}
}

// Bind waits until the page allows the next action of one of a step's readings.
func (p *Player) Bind(ctx context.Context, readings []meaning.Fragment) (choice bind.Choice, err error) {
	horizon := ActionHorizon
	if _, isCheck := readings[0][0].(meaning.Check); isCheck {
		horizon = CheckHorizon
	}
	var miss *bind.Miss
	maySeek := horizon == ActionHorizon
	err = p.Until(ctx, horizon, func() (err error) {
		choice, err = p.binder(ctx).Next(readings)
		// A list that draws only some of its rows is scrolled for a gesture. A check never changes the page.
		if miss, _ = errors.AsType[*bind.Miss](err); maySeek && miss != nil && miss.Undrawn {
			maySeek = false
			if target, err := p.ExpandTarget(miss.Query); err == nil && p.lookFor(ctx, browser.SeekInWindows, target, miss.Purpose) == nil {
				choice, err = p.binder(ctx).Next(readings)
				miss, _ = errors.AsType[*bind.Miss](err)
				return stopFor(err)
			}
		}
		return stopFor(err)
	})
	if err == nil {
		return choice, nil
	}
	if stop, ok := errors.AsType[*Error](err); ok && miss != nil && stop.Kind != Ambiguous && miss.Query != nil {
		p.offerLookalikes(ctx, stop, miss.Query, miss.Purpose)
	}
	return choice, Explain(ctx, readings[0][0], err)
}

// BindNow is Bind with one look at the page.
func (p *Player) BindNow(ctx context.Context, readings []meaning.Fragment) (bind.Choice, error) {
	choice, err := p.binder(ctx).Next(readings)
	return choice, stopFor(err)
}

// BindQuery binds a query to one thing, with one look at the page.
func (p *Player) BindQuery(ctx context.Context, q *meaning.Query, purpose meaning.Purpose) (*meaning.Query, []page.ID, error) {
	bound, err := p.binder(ctx).One(q, purpose)
	var ids []page.ID
	for _, thing := range bound.Things {
		ids = append(ids, page.ID{Frame: thing.Frame, Ref: thing.Ref})
	}
	return bound.Query, ids, stopFor(err)
}

// stopFor words a miss. It is the app's fault only where the words were exact.
func stopFor(err error) error {
	miss, ok := errors.AsType[*bind.Miss](err)
	if !ok {
		return err
	}
	stop := &Error{Kind: Unclear, Unbound: miss.Query, Final: miss.Reason == bind.Unfit, Failure: event.Failure{Cause: miss.Cause, Try: miss.Remedy}}
	switch miss.Reason {
	case bind.NoPage:
		return NoPage()
	case bind.NoDialog:
		return NoDialog()
	case bind.Ambiguous:
		matches := make([]browser.Match, len(miss.Things))
		for i, thing := range miss.Things {
			matches[i].What = thing.What
		}
		stop = Several(miss.Query.String(), matches)
		stop.Unbound, stop.Instead = miss.Query, tellApart(miss.Query, miss.Things)
	case bind.Absent:
		stop.Kind, stop.Cause = Missing, sentence("%s is not on the page", miss.Query)
	default:
		if miss.Query != nil && miss.Remedy == "" {
			stop.Cause = "Nothing on the page " + when(len(miss.Things) > 0, "clearly ") + "matches " + miss.Query.String() + "." + when(miss.Cause != "", " "+miss.Cause)
			stop.Try = "quoting the name as the page shows it"
		}
	}
	return stop
}

// tellApart returns ways to name each of some twins: by its place, or else by its position.
func tellApart(q *meaning.Query, twins []bind.Thing) (ways []*meaning.Query) {
	for i, twin := range twins {
		placed, counted := q.Own(), q.Own()
		placed.Within, counted.Nth = twin.Place, i+1
		if ways = append(ways, counted); twin.Place != nil {
			ways = slices.Insert(ways, len(ways)-i-1, placed)
		}
	}
	return ways
}

// offerLookalikes adds the things that a looser query would have taken. They are for the user to choose from.
func (p *Player) offerLookalikes(ctx context.Context, stop *Error, q *meaning.Query, purpose meaning.Purpose) {
	for _, like := range p.lookalikes(ctx, q, purpose) {
		// Where the app has lost a thing, only a slip of the pen is worth a rewording.
		if stop.Candidates = append(stop.Candidates, like.What); like.Close || stop.Kind == Unclear {
			stop.Instead = append(stop.Instead, like.Query)
		}
	}
}

func (p *Player) lookalikes(ctx context.Context, q *meaning.Query, purpose meaning.Purpose) []bind.Lookalike {
	plain, err := p.ExpandTarget(q)
	if err != nil {
		return nil
	}
	near, _ := p.Session.Nearby(ctx, plain, cmp.Or(purpose, meaning.ToLook)) // a page that cannot be read offers none
	return near
}

// Nearby describes the things on the page that come closest to a stored target that is missing.
func (p *Player) Nearby(ctx context.Context, q *meaning.Query) (near []string) {
	for _, like := range p.lookalikes(ctx, q, "") {
		near = append(near, like.What)
	}
	return near
}

// Touched returns what "it" or "that field" stands for now, or nil.
func (p *Player) Touched(noun meaning.Noun) *meaning.Query { return bind.Latest(p.touched, noun) }

// note keeps the thing that an action was about, for a later "it".
func (p *Player) note(stored meaning.Action) {
	p.itIsFile = speaksOfFile(stored)
	used := bind.Used(stored)
	if used == nil {
		return
	}
	// A slot means nothing outside its own step.
	p.touched = append(slices.Clip(p.touched), meaning.Rewrite(used, func(v meaning.Value) meaning.Value {
		if slices.ContainsFunc(v.Refs(), func(name string) bool { return !meaning.IsVariable(name) }) && !v.IsDate() {
			text, _ := p.Expand(v) // it has just been played
			return meaning.Literal(text)
		}
		return v
	}))
}
