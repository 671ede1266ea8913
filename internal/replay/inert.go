package replay

import (
	"context"
	"errors"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// judgeInert puts a claim, whose values must be expanded, to the evaluator on some HTML that is no page of the app.
// subject names that in messages, as "the email" does. The error is not Final: the caller knows whether other HTML may come.
func (p *Player) judgeInert(ctx context.Context, html string, c *meaning.Claim, subject string) error {
	session, err := p.Session.Inert(ctx, html)
	if err != nil {
		return err
	}
	// All of it is there, so a text's absence means something even if it is blank or speaks of an error.
	reader := NewPlayer(session, p.Options)
	reader.hurried = p.hurried || c.Target == nil
	err = reader.judgeClaim(ctx, c)
	stop, ok := errors.AsType[*Error](err)
	if !ok {
		return err
	}
	// There is nothing to heal or to look for on the app's page.
	stop.Target, stop.Unbound, stop.Final = nil, nil, false
	if stop.Kind == Missing {
		stop.Kind = False
	}
	if rest, found := strings.CutPrefix(stop.Cause, "The page "); found {
		stop.Cause = strings.TrimSuffix(sentence("%s", subject), ".") + " " + rest
	} else if rest, found := strings.CutSuffix(stop.Cause, " on the page."); found {
		stop.Cause = rest + " in " + subject + "."
	} else {
		stop.Cause = "In " + subject + ": " + stop.Cause
	}
	return stop
}
