package replay

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
)

// Kind is the cause of an Error.
type Kind int

// The causes. The first three are the app's fault.
const (
	False      Kind = iota // a check does not hold
	Missing                // a target matches nothing
	Obstructed             // a target is there, but disabled or covered
	Ambiguous              // a target matches several elements
	Unclear                // rote cannot tell what is meant, or what is so
	Broken                 // the browser has crashed, or the app is down
)

// Error says why a step stopped.
type Error struct {
	Kind Kind
	event.Failure
	// Target is the target that was missing, obstructed or ambiguous.
	Target *meaning.Query
	// Claim is the one that did not hold, with its values expanded.
	Claim *meaning.Claim
	// Unbound is the part of a sentence that nothing on the page fits, and Instead the things that come close.
	Unbound *meaning.Query
	Instead []*meaning.Query
	// Final says that waiting cannot change the outcome.
	Final bool
	// TimedOut says that the app had not answered in time.
	TimedOut bool
	// awaits is a request without whose answer a check that holds proves nothing.
	awaits string
}

func (e *Error) Error() string { return e.Cause }

// About returns a claim about the thing at fault, or nil if the error is about no thing.
func (e *Error) About() *meaning.Claim {
	if e.Claim == nil && e.Target != nil {
		return meaning.There(e.Target)
	}
	return e.Claim
}

// Status is the verdict that the error calls for.
func (e *Error) Status() event.Status {
	if e.Kind <= Obstructed {
		return event.Failed
	}
	return event.Blocked
}

func unclear(cause, try string) *Error {
	return &Error{Kind: Unclear, Failure: event.Failure{Cause: cause, Try: try}, Final: true}
}

func untrue(cause, expected, seen string) *Error {
	return &Error{Kind: False, Failure: event.Failure{Cause: cause, Expected: expected, Seen: seen}}
}

// Explain turns any error of an action into an *Error, except that of a cancelled context.
func Explain(ctx context.Context, a fmt.Stringer, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if stop, ok := errors.AsType[*Error](err); ok {
		return stop
	}
	stop := &Error{Kind: Unclear, Failure: event.Failure{Cause: fmt.Sprintf("Could not %s: %v.", a, err)}, Final: true}
	if open, ok := errors.AsType[*browser.DialogOpenError](err); ok {
		stop.Kind, stop.Seen = Obstructed, quote(open.Dialog.Message)
		stop.Try = `answering it first: "I accept the dialog" or "I dismiss the dialog"`
	}
	if late, ok := errors.AsType[*browser.TimeoutError](err); ok {
		stop.Kind, stop.Cause = Obstructed, fmt.Sprintf("Could not %s: %s.", a, late.Obstacle)
		// With nothing in its way, the browser was only slow.
		if late.Obstacle == browser.NotReady {
			stop.Kind, stop.TimedOut, stop.Try = Unclear, true, "a longer --timeout, or fewer --workers on a busy machine"
		}
	}
	if errors.Is(err, browser.ErrClosed) || errors.Is(err, browser.ErrHung) {
		stop.Kind = Broken
	}
	return stop
}

func quote(text string) string { return `"` + strings.Join(strings.Fields(text), " ") + `"` }

// sentence gives a clause its capital and its full stop.
func sentence(format string, args ...any) string {
	text := []rune(fmt.Sprintf(format, args...))
	return strings.ToUpper(string(text[0])) + string(text[1:]) + "."
}

// the names a target at the start of a clause.
func the(t *meaning.Query) string {
	if text := t.String(); !strings.HasPrefix(text, "the ") {
		return "the " + text
	}
	return t.String()
}

func missing(t *meaning.Query, scopes int) *Error {
	if scopes == 0 && t.Within != nil {
		t = t.Within
	}
	return &Error{Kind: Missing, Target: t, Failure: event.Failure{Cause: sentence("%s is not on the page", the(t))}}
}

// Several returns the error for words that fit several elements.
func Several(what string, matches []browser.Match) *Error {
	stop := &Error{Kind: Ambiguous, Failure: event.Failure{
		Cause: sentence("%d elements match %s, and rote will not guess which", len(matches), what),
		Try:   `saying where it is (in the row for "…", in the "…" section, next to "…") or its position (the first …)`,
	}}
	for _, m := range matches {
		if m.What != "" {
			stop.Candidates = append(stop.Candidates, m.What)
		}
	}
	return stop
}

func ambiguous(t *meaning.Query, matches []browser.Match) *Error {
	stop := Several(the(t), matches)
	stop.Target = t
	return stop
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
