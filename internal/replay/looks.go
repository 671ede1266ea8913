package replay

import (
	"context"
	"slices"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/comparison"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
)

// mostLooks is how many are taken in a row for two that are alike.
const mostLooks = 3

// steadyLook returns a look that is the wanted PNG, or that the page has given twice in a row.
func (p *Player) steadyLook(ctx context.Context, c *meaning.Picture, wanted func(browser.Look) []byte) (browser.Look, error) {
	var last []byte
	for range mostLooks {
		look, err := p.look(ctx, c)
		if err != nil || look.PNG != nil && comparison.Indistinct(look.PNG, wanted(look)) {
			return look, err
		}
		if look.PNG != nil && last != nil {
			if moved, err := p.Session.Compare(ctx, last, look.PNG); err != nil || moved == nil {
				return look, err
			}
		}
		// Scrolling to it may have had the app load more.
		if last, err = look.PNG, p.settle(ctx, AbsenceHorizon); err != nil {
			return look, err
		}
	}
	return browser.Look{}, noPicture(c, browser.Look{Fault: "it keeps changing", Remedy: `leaving out what moves, as in: … looks as before except the "Clock" section`, MayPass: true})
}

// look has no PNG if the page has not held still.
func (p *Player) look(ctx context.Context, c *meaning.Picture) (look browser.Look, err error) {
	defer func() {
		if !p.Session.EndSitting(ctx) {
			look.PNG = nil
		}
	}()
	var subject *browser.Match
	if c.Target != nil {
		match, err := p.readOne(ctx, browser.Question{Target: c.Target, Want: browser.WantSubject, Purpose: bind.PurposeOf(c)})
		if err != nil {
			return look, err
		}
		subject = &match
	}
	for i, part := range slices.Concat(c.Without, p.Pictures.LeftOut) {
		// The project's parts are left out wherever they are, and need not be anywhere.
		if found, err := p.leaveOut(ctx, c, part); err != nil {
			return look, err
		} else if !found && i < len(c.Without) {
			return look, noPicture(c, browser.Look{Fault: the(part) + ", which the picture should leave out, is not on the page", Remedy: "listing it under pictures.leave_out in rote.yaml, if it is not always there", MayPass: true})
		}
	}
	if look, err = p.Session.Look(ctx, subject, p.hovers); err == nil && look.Fault != "" {
		err = noPicture(c, look)
	}
	return look, err
}

// leaveOut takes the first reading of a part that finds anything, and what is in the subject before what is not.
func (p *Player) leaveOut(ctx context.Context, c *meaning.Picture, part *meaning.Query) (found bool, err error) {
	var inside []*meaning.Query
	for _, reading := range part.Readings() {
		if placed := *reading; c.Target != nil && placed.Within == nil {
			placed.Within = c.Target
			inside = append(inside, &placed)
		}
	}
	for _, q := range append(inside, part.Readings()...) {
		reading, err := p.Session.Read(ctx, browser.Question{Target: q, One: true, Want: browser.WantLeftOut, Purpose: bind.PurposeOf(c)})
		if err != nil || len(reading.Matches) > 0 {
			return err == nil, err
		}
	}
	return false, nil
}

func noPicture(c *meaning.Picture, look browser.Look) *Error {
	return &Error{Kind: Unclear, Final: !look.MayPass, Failure: event.Failure{Cause: sentence("no picture can be taken of %s: %s", the(c.Target), look.Fault), Try: look.Remedy}}
}
