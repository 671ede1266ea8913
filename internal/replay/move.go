package replay

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
)

// Move is an action or a check that is ready to be performed. Until then the app has not been touched.
type Move struct {
	// Acts says that what the page does from then on is this move's effect, and no longer the last one's.
	Acts bool
	// Element is what it will operate. It is nil if it has no target.
	Element *page.ID
	// Detour says that a plain click would not do: the element showed only on hover, must be clicked off its middle, or has a result to prove.
	Detour bool

	player *Player
	stored meaning.Action
	do     work
}

// work is what is left of an action once it is prepared.
type work func(context.Context) error

// aside returns a move that leaves the last action's toasts, responses and effects as they are.
func aside(do work) (*Move, error) { return &Move{do: do}, nil }

// Prepare waits until an action can be performed, and finds its element. The action is one that
// Unroll gives. Its error is an *Error, or the context's.
func (p *Player) Prepare(ctx context.Context, stored meaning.Action) (*Move, error) {
	p.detour = false
	a, err := p.expandAction(stored)
	if err != nil {
		return nil, Explain(ctx, stored, err)
	}
	if picture, ok := a.(*meaning.Picture); ok {
		picture.Label = p.labelOf(stored.(*meaning.Picture))
	}
	move, err := p.prepare(ctx, a)
	if err == nil && move.Acts {
		err = p.Refused(ctx)
	}
	if err != nil {
		return nil, Explain(ctx, stored, err)
	}
	move.player, move.stored, move.Detour = p, stored, p.detour
	return move, nil
}

var errNoPlayer = errors.New("replay does not know the action")

func (p *Player) prepare(ctx context.Context, a meaning.Action) (*Move, error) {
	if meaning.AboutMail(a) != nil {
		return p.email(ctx, a)
	}
	if check, ok := a.(meaning.Check); ok {
		return aside(func(ctx context.Context) error { return p.check(ctx, check) })
	}
	for _, family := range []func(context.Context, meaning.Action) (*Move, error){p.command, p.gesture, p.projectAction} {
		if move, err := family(ctx, a); !errors.Is(err, errNoPlayer) {
			return move, err
		}
	}
	return nil, fmt.Errorf("%w: %s", errNoPlayer, meaning.NameOf(a))
}

// onPage returns a move that acts on no element, once the last action has settled.
func (p *Player) onPage(ctx context.Context, do work) (*Move, error) {
	if err := p.settle(ctx, ActionHorizon); err != nil {
		return nil, err
	}
	p.dismissOverlays(ctx)
	return &Move{Acts: true, do: do}, nil
}

// Perform does it, once, and waits for the proof of its result. Its error is an *Error, or the context's.
func (m *Move) Perform(ctx context.Context) error {
	var err error
	defer func() { m.player.waitsUntil = time.Time{} }()
	if m.Acts {
		err = m.player.markAction(ctx, m.stored)
	}
	if err == nil {
		err = m.do(ctx)
	}
	if err != nil {
		return Explain(ctx, m.stored, err)
	}
	m.player.note(m.stored)
	return nil
}

func (p *Player) markAction(ctx context.Context, a meaning.Action) error {
	p.lookBack(ctx)
	p.Session.VetVideo(ctx)
	if err := p.Session.MarkAction(ctx); err != nil {
		return err
	}
	p.response, p.gaveUp, p.judged, p.answers = nil, false, false, recordedAnswers(a)
	p.waitsUntil = time.Time{}
	_, p.hovers = a.(*meaning.Hover)
	p.noteAction(ctx)
	return nil
}
