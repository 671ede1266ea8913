// Package rote runs browser tests written in plain English, as the rote command does.
//
// [Run] returns the result of a run, and [Events] tells of it as it goes. Both work from the
// process's working folder, where they read rote.yaml and .env, and both are safe for concurrent use.
//
// The structs here may gain fields, and [Event] may gain types.
package rote

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
)

// ErrBadInput marks the error of a run that could not start as it was asked for: a feature
// that cannot be read, say, or a selection with no scenario. Test for it with [errors.Is].
var ErrBadInput = errors.New("rote: bad input")

// Run runs the selected scenarios. A scenario that fails is a result and no error, so look at both.
//
// With an error the status is never green. The error is ctx's if that has ended, and by then
// the browser has too. Otherwise the run could not start, or could not do all that it was asked.
func Run(ctx context.Context, options Options) (Result, error) {
	return runTelling(ctx, options, func(Event) {})
}

// Events runs the selected scenarios each time that it is ranged over. The last event is always
// [RunFinished], and comes with the error that [Run] would return; no other has one.
//
// The run waits for the body of the loop. Leaving the loop interrupts the run, and waits until it has ended.
func Events(ctx context.Context, options Options) iter.Seq2[Event, error] {
	return func(yield func(Event, error) bool) {
		ctx, interrupt := context.WithCancel(ctx)
		events := make(chan Event)
		var result Result
		var err error
		go func() {
			defer close(events)
			result, err = runTelling(ctx, options, func(e Event) { events <- e })
		}()
		defer func() {
			interrupt()
			for range events {
				// The run cannot end until its events are taken.
			}
		}()
		for e := range events {
			if !yield(e, nil) {
				return
			}
		}
		yield(RunFinished{Result: result}, err)
	}
}

func runTelling(ctx context.Context, options Options, tell func(Event)) (Result, error) {
	s, err := options.resolve()
	var ran event.Run
	if err == nil {
		ran, err = runner.Run(ctx, runner.Name(options.Target), s, &teller{tell: tell})
	}
	status, _ := run.Outcome(ran, err)
	if _, bad := errors.AsType[*settings.InputError](err); bad {
		err = fmt.Errorf("%w: %w", ErrBadInput, err)
	} else {
		err = run.WithRemedy(err)
	}
	if ran.Interrupted {
		err = errors.Join(ctx.Err(), err)
	}
	return resultOf(ran, status), err
}
