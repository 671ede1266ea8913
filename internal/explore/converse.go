package explore

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/replay"
)

//go:embed prompt.md
var instructions string

const (
	// conversationRoom is the bytes that one conversation is sent. Some providers refuse a history
	// that has been edited, so a full one gives way to a new one, which starts from a summary.
	conversationRoom = 100_000
	mostMistakes     = 20
)

// converse lets the model work until there is an ending, or an error.
func (e *explorer) converse(ctx context.Context) error {
	deadline, room := time.Now().Add(e.MaxTime), conversationRoom
	for e.ending == nil {
		e.sight.forget(room)
		seen, err := e.observe(ctx)
		if err != nil || e.ending != nil {
			return err
		}
		usage, err := e.page.Model.Agent.Run(ctx, agent.Task{
			System: fmt.Sprintf(instructions, strings.Join(replay.Generated(), ", ")), Prompt: e.briefing() + seen.Text,
			Tools: e.tools(), Observe: e.afterTurn, MaxTurns: e.MaxTurns, MaxMistakes: mostMistakes, MaxTime: max(time.Until(deadline), 1),
		})
		e.usage.Add(usage)
		if failed, ok := errors.AsType[*model.Error](err); ok && failed.Kind == model.TooLong && e.sight.turnsHere > 0 {
			room = (room - e.sight.room) / 2
		} else if err != nil {
			return err
		}
	}
	return nil
}

// briefing is all that a new conversation knows of the ones before it.
func (e *explorer) briefing() string {
	var out strings.Builder
	fmt.Fprintf(&out, "THE OBJECTIVE:\n%s\n\n", e.objective.text)
	if len(e.uploads.names) > 0 {
		fmt.Fprintf(&out, "Files to upload: %q\n", e.uploads.names)
	}
	out.WriteString("Steps so far:\n")
	for i, step := range e.way.steps {
		fmt.Fprintf(&out, "  %d. %s\n", i+1, shorten(e.redact(step.Result.Text), 200))
	}
	for _, f := range e.findings {
		fmt.Fprintf(&out, "Reported already: %q\n", f.Title)
	}
	return out.String() + "\n"
}

// conclude gives an ending to an exploration that has stopped with an error.
func (e *explorer) conclude(ctx context.Context, err error) {
	gaveUp, isLimit := errors.AsType[*agent.Error](err)
	stop, isPage := errors.AsType[*replay.Error](err)
	switch {
	case ctx.Err() != nil:
		e.end(event.Blocked, event.InterruptedCause, "")
		return
	case isLimit && gaveUp.Kind == agent.OutOfTime:
		e.end(event.Blocked, fmt.Sprintf("The time limit of %s has run out.", e.MaxTime), "raising --max-time")
	case isLimit && gaveUp.Kind == agent.TooManyMistakes:
		e.end(event.Blocked, sentence(gaveUp.Cause), "a more capable model")
	case isLimit:
		e.end(event.Blocked, sentence(gaveUp.Cause), gaveUp.Remedy)
	case isPage:
		e.end(event.Blocked, stop.Cause, stop.Try)
	case err != nil:
		e.end(event.Blocked, sentence(err.Error()), "")
	}
	e.gather(ctx)
	if failure := e.ending.failure; failure != nil {
		failure.Page, failure.Screenshot = e.page.Player.Session.URL(), e.page.Screenshot(ctx, "end")
	}
}

func (e *explorer) end(status event.Status, cause, try string) {
	e.ending = &ending{status, &event.Failure{Cause: cause, Try: try}}
}

func sentence(cause string) string {
	cause, _, _ = strings.Cut(cause, "\n")
	return strings.ToUpper(cause[:min(len(cause), 1)]) + strings.TrimSuffix(cause[min(len(cause), 1):], ".") + "."
}
