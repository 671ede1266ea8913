package agent

import (
	"context"
	"fmt"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/model"
)

// The tokens that a reply may have, thinking included. It starts with little, since a small
// server rejects a limit that its context cannot hold. Current hosted models allow the most.
const (
	firstRoom = 8192
	mostRoom  = 64_000
	growth    = 4
)

// completeWhole asks again, with more room, for a reply that the limit has cut. The room that was enough
// holds for the rest of the run, so a model that thinks at length is not cut in each task.
func (a *Agent) completeWhole(ctx context.Context, request model.Request, usage *event.Usage) (model.Reply, error) {
	request.MaxTokens = max(request.MaxTokens, int(a.room.Load()))
	reply, err := a.complete(ctx, request, usage)
	for request.MaxTokens < mostRoom && ranOutOfRoom(reply, err, request.MaxTokens) {
		cut, had := err, request.MaxTokens
		request.MaxTokens = min(growth*had, mostRoom)
		if a.Notify != nil {
			a.Notify(fmt.Sprintf("the model's reply was cut at %d tokens; asking again with room for %d", had, request.MaxTokens))
		}
		reply, err = a.complete(ctx, request, usage)
		if cause := modelsFault(err); cause != nil && (cause.Kind == model.Rejected || cause.Kind == model.TooLong && !cause.Stopped) {
			return reply, modelFailed(fmt.Sprintf("%v, and was allowed no more than %d tokens", cut, had), cause)
		}
		if err == nil {
			a.room.Store(int64(request.MaxTokens))
		}
	}
	return reply, err
}

// ranOutOfRoom is false for a reply that stopped far short of its limit, as one does when the context is full.
func ranOutOfRoom(reply model.Reply, err error, room int) bool {
	cause, used := modelsFault(err), reply.Usage.Output
	return cause != nil && cause.Stopped && (used == 0 || used > room/2)
}
