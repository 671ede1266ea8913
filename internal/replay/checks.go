package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
)

// check waits until a check holds on the settled page.
func (p *Player) check(ctx context.Context, c meaning.Check) error {
	if err := (meaning.Fragment{meaning.Rewrite(c, func(v meaning.Value) meaning.Value { return meaning.Literal(string(v)) })}).Validate(); err != nil {
		return unclear(sentence("%v", errors.Unwrap(err)), "")
	}
	if _, isResponse := c.(*meaning.Response); !isResponse && p.Session.IsBlank() {
		return NoPage()
	}
	picture, isPicture := c.(*meaning.Picture)
	if err := p.awaitOthers(ctx, p.Unchanged || IsAbsence(c) || isPicture); err != nil {
		return err
	}
	if isPicture {
		p.judged = true
		return p.checkPicture(ctx, picture)
	}
	horizon := CheckHorizon
	if IsAbsence(c) {
		horizon = AbsenceHorizon
	}
	err := p.Until(ctx, horizon, func() error {
		if err := p.judge(ctx, c); err != nil {
			return err
		}
		return p.doubtWhileUnanswered(ctx, c)
	})
	if stop, ok := errors.AsType[*Error](err); ok && stop.Unbound != nil && !p.hurried {
		p.offerLookalikes(ctx, stop, stop.Unbound, bind.PurposeOf(c))
	}
	p.doubtAcrossMidnight(err)
	p.judged = true
	return err
}

// doubtWhileUnanswered keeps a check from passing on a page that is still waiting for what would overturn it.
func (p *Player) doubtWhileUnanswered(ctx context.Context, c meaning.Check) error {
	prospect := browser.Present
	if IsAbsence(c) {
		prospect = browser.Absent
	}
	if !p.gaveUp && !p.Session.IsLoading() {
		return nil
	}
	claim, _ := c.(*meaning.Claim)
	if label := p.Session.Pending(ctx, prospect, claim); label != "" {
		return &Error{Kind: Unclear, awaits: label, Failure: event.Failure{Cause: "The check passes so far."}}
	}
	return nil
}

// IsAbsence reports whether a check would hold on a page where nothing has happened yet.
func IsAbsence(c meaning.Check) bool {
	switch c := c.(type) {
	case *meaning.NoConsoleErrors, *meaning.Accessible:
		return !c.Negated()
	case *meaning.Picture:
		return true
	case *meaning.Clipboard:
		return c.Not != (c.Value == "" && !c.Address)
	case *meaning.Claim:
		return c.IsAbsence()
	}
	return c.Negated()
}

func (p *Player) judge(ctx context.Context, c meaning.Check) error {
	switch c := c.(type) {
	case *meaning.Claim:
		err := p.judgeClaim(ctx, c)
		if stop, ok := errors.AsType[*Error](err); ok {
			stop.Claim = c
		}
		return err
	case *meaning.URL:
		return p.judgeURL(c)
	case *meaning.Title:
		return p.judgeTitle(ctx, c)
	case *meaning.Response:
		return p.judgeResponse(ctx, c)
	case *meaning.Download:
		return p.judgeDownload(ctx, c)
	case *meaning.DownloadHolds:
		return p.judgeDownloadHolds(ctx, c)
	case *meaning.Clipboard:
		return p.judgeClipboard(c)
	case *meaning.DialogText:
		return p.judgeDialog(c)
	case *meaning.NoConsoleErrors:
		return p.judgeConsole(c)
	case *meaning.Accessible:
		return p.judgeAccessible(ctx, c)
	}
	return fmt.Errorf("%w: %s", errNoPlayer, meaning.NameOf(c))
}

// compare returns nil when what was met is what the check wants.
func compare(met bool, c meaning.Check, e meaning.Expectation, subject, seen string) error {
	if met != c.Negated() {
		return nil
	}
	return untrue(sentence("%s %s", subject, e.Says(!c.Negated())), e.Says(c.Negated()), seen)
}

// judgeClaim only words what the evaluator in the page has answered.
func (p *Player) judgeClaim(ctx context.Context, c *meaning.Claim) error {
	j, err := p.Session.Judge(ctx, c, p.known, p.hurried)
	if open, ok := errors.AsType[*browser.DialogOpenError](err); ok && saidBy(open.Dialog, c) {
		j, err = browser.Judgement{Answer: cmp.Or(when(c.Not, browser.No), browser.Yes), Seen: quote(open.Dialog.Message)}, nil
	}
	if err != nil {
		return err
	}
	for _, text := range j.Secrets {
		p.keepSecret(text)
	}
	p.known = slices.Compact(slices.Sorted(slices.Values(append(p.known, j.Matched...))))
	switch {
	case j.Answer == browser.Yes:
		return nil
	case len(j.Rivals) > 0:
		rivals := make([]browser.Match, len(j.Rivals))
		for i, what := range j.Rivals {
			rivals[i].What = what
		}
		return ambiguous(outward(c.Target, j.Missing), rivals)
	case j.Answer == browser.Unsure:
		// One with a remedy proves nothing however it is read, so neither waiting nor a model can help.
		stop := unclear("rote cannot tell whether "+c.Statement()+". "+j.Why, j.Remedy)
		stop.Seen, stop.Final, stop.Unbound = j.Seen, j.Remedy != "", named(c)
		return stop
	case j.Missing > 0:
		return missing(outward(c.Target, j.Missing), 1)
	}
	return refuted(c, j)
}

// saidBy reports whether a claim looks for the words of a native dialog, behind which the page cannot be read.
func saidBy(dialog browser.Dialog, c *meaning.Claim) bool {
	f, sole := c.Sole()
	return sole && c.Target == nil && f == meaning.Showing(meaning.Contains, f.Value) &&
		meaning.Expectation{Match: meaning.Contains, Value: f.Value}.MetBy(dialog.Message)
}

// outward returns a query for 1, its container for 2, and so on.
func outward(q *meaning.Query, n int) *meaning.Query {
	for ; n > 1 && q.Within != nil; n-- {
		q = q.Within
	}
	return q
}

// refuted says what is so instead.
func refuted(c *meaning.Claim, j browser.Judgement) *Error {
	opposite := meaning.Clone(c)
	opposite.Negate()
	cause, expected := opposite.Statement(), c.Statement()
	if f, sole := c.Sole(); sole {
		f.Not = f.Not != c.Not
		cause, expected = the(c.Target)+cause[len(c.Target.String()):], f.String()
	}
	stop := untrue(cmp.Or(j.Why, sentence("%s", cause)), expected, j.Seen)
	if c.Quantifier == meaning.Some && len(c.That) == 0 {
		stop.Unbound = named(c)
	}
	return stop
}

// named returns the thing that a claim says is there by its name, for which there may be a lookalike.
func named(c *meaning.Claim) *meaning.Query {
	if c.Target == nil || c.Target.Called == "" || c.IsAbsence() {
		return nil
	}
	return c.Target
}
