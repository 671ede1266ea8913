package agent_test

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"testing"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/model"
)

var tokens = model.Usage{Input: 1, CacheRead: 2, CacheWrite: 3, Output: 4}

type turn struct {
	reply model.Reply
	err   error
}

// script is a Client that plays its turns, and then the last one for ever.
type script struct {
	mu       sync.Mutex
	turns    []turn
	requests []model.Request
}

func play(turns ...turn) *script { return &script{turns: turns} }

func (s *script) Complete(_ context.Context, request model.Request, _ func(string)) (model.Reply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	next := s.turns[min(len(s.requests), len(s.turns)-1)]
	s.requests = append(s.requests, request)
	return next.reply, next.err
}

func calling(names ...string) turn {
	message := model.Message{Role: model.Assistant, Native: "native"}
	for _, name := range names {
		message.Calls = append(message.Calls, model.Call{ID: "id-" + name, Name: name})
	}
	return turn{reply: model.Reply{Message: message, Usage: tokens}}
}

var errApp = errors.New("the app is down")

// task has a tool for each way that a call can end, and logs the calls in ran.
func task(ran *[]string) agent.Task {
	tool := func(name string, output agent.Output, err error) agent.Tool {
		return agent.Tool{
			Tool: model.Tool{Name: name, Description: "hunter2"},
			Run: func(ctx context.Context, _ json.RawMessage) (agent.Output, error) {
				if ran != nil {
					*ran = append(*ran, name)
				}
				if name == "hang" {
					<-ctx.Done()
				}
				return output, err
			},
		}
	}
	return agent.Task{System: "system hunter2", Prompt: "prompt hunter2", Tools: []agent.Tool{
		tool("look", agent.Output{Text: "page hunter2", Images: []model.Image{{MediaType: "image/png"}}}, nil),
		tool("done", agent.Output{Done: true}, nil),
		tool("slip", agent.Output{}, &agent.Mistake{Text: "no field hunter2"}),
		tool("crash", agent.Output{}, errApp),
		tool("hang", agent.Output{}, errApp),
	}}
}

func aDollar(reply model.Reply) (float64, bool) { return 1, reply.Usage != model.Usage{} }

func wantKind(t *testing.T, err error, kind agent.Kind) {
	t.Helper()
	if got, ok := errors.AsType[*agent.Error](err); !ok || got.Kind != kind {
		t.Fatalf("got %#v, want an Error of kind %d", err, kind)
	}
}
