package agent

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/model"
)

const (
	maxTries      = 4
	firstBackoff  = 2 * time.Second
	maxRetryAfter = time.Minute
)

// complete gets one reply, trying again after temporary errors. It is the only
// retry layer: clients have none.
func (a *Agent) complete(ctx context.Context, request model.Request, usage *event.Usage) (model.Reply, error) {
	for try := 1; ; try++ {
		if err := a.mayCall(ctx); err != nil {
			return model.Reply{}, err
		}
		reply, failure := a.Client.Complete(ctx, request, a.OnText)
		if err := a.account(reply, failure, usage); err != nil || failure == nil {
			return reply, err
		}
		cause, ok := errors.AsType[*model.Error](failure)
		if !ok || !cause.Temporary() {
			return reply, modelFailed("the model gave no usable answer", failure)
		}
		if err := a.backOff(ctx, try, cause); err != nil {
			return reply, err
		}
	}
}

func (a *Agent) mayCall(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := a.Budget.allow(); err != nil {
		return err
	}
	return a.outage.allow()
}

// backOff waits for the next try, or says why there will be none.
func (a *Agent) backOff(ctx context.Context, try int, cause *model.Error) error {
	if err := a.mayCall(ctx); err != nil {
		return err
	}
	if try == maxTries {
		a.outage.note(cause)
		return modelFailed(fmt.Sprintf("the model gave no answer in %d tries", try), cause)
	}
	if cause.RetryAfter > maxRetryAfter {
		a.outage.note(cause)
		return modelFailed(fmt.Sprintf("the provider asks for a wait of %s, and rote waits %s at most", cause.RetryAfter, maxRetryAfter), cause)
	}
	wait := delay(try, cause.RetryAfter)
	if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) <= wait {
		return modelFailed("no time is left to try the model again", cause)
	}
	if a.Notify != nil {
		a.Notify(a.redact(fmt.Sprintf("waiting %s for the model, then try %d of %d: %s", wait, try+1, maxTries, cause.Cause)))
	}
	select {
	case <-time.After(wait):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// delay has jitter, so that workers that were turned away together do not return together.
func delay(try int, retryAfter time.Duration) time.Duration {
	const step = 100 * time.Millisecond
	if retryAfter > 0 {
		return retryAfter + rand.N(retryAfter/10+1).Truncate(step)
	}
	half := firstBackoff << (try - 1) / 2
	return half + rand.N(half).Truncate(step)
}
