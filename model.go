package rote

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/rote-dev/rote/internal/model"
)

// Model makes one call to a language model, and may be called from several goroutines at once. An
// error blocks the step. Its answers are held to the same rules as any model's, so it cannot pass a step.
//
// The prompts and the tools are no part of this API: each request describes its own.
type Model func(ctx context.Context, request Request) (Reply, error)

// Request is a conversation so far, which the model answers by calling tools. It holds no secret.
type Request struct {
	System   string
	Messages []Message
	Tools    []Tool
}

// Message is one turn of a conversation.
type Message struct {
	// Role is "user", "assistant" for an earlier Reply, or "tool" for the answer to the call with CallID.
	Role   string
	Text   string
	PNGs   [][]byte
	Calls  []Call
	CallID string
}

// Tool is something that a model may call. Schema is the JSON Schema of its arguments.
type Tool struct {
	Name, Description string
	Schema            json.RawMessage
}

// Call is a model's call of a tool. One with no ID is given one.
type Call struct {
	ID, Name  string
	Arguments json.RawMessage
}

// Reply is a model's turn.
type Reply struct {
	Text                      string
	Calls                     []Call
	InputTokens, OutputTokens int
}

// client makes a Model look like a provider's.
type client struct{ model Model }

func (c client) Complete(ctx context.Context, inner model.Request, _ func(string)) (model.Reply, error) {
	request := Request{System: inner.System}
	for _, tool := range inner.Tools {
		request.Tools = append(request.Tools, Tool{tool.Name, tool.Description, tool.Schema})
	}
	for _, m := range inner.Messages {
		request.Messages = append(request.Messages, messagesOf(m)...)
	}
	reply, err := c.model(ctx, request)
	turn := model.Message{Role: model.Assistant, Text: reply.Text}
	for i, call := range reply.Calls {
		if call.ID == "" {
			call.ID = fmt.Sprintf("call_%d_%d", len(inner.Messages), i)
		}
		turn.Calls = append(turn.Calls, model.Call{ID: call.ID, Name: call.Name, Arguments: call.Arguments})
	}
	return model.Reply{Message: turn, Usage: model.Usage{Input: reply.InputTokens, Output: reply.OutputTokens}}, err
}

func messagesOf(m model.Message) (messages []Message) {
	for _, result := range m.Results {
		messages = append(messages, Message{Role: "tool", CallID: result.ID, Text: result.Text, PNGs: pngsOf(result.Images)})
	}
	if len(messages) > 0 && m.Text == "" {
		return messages
	}
	turn := Message{Role: string(m.Role), Text: m.Text, PNGs: pngsOf(m.Images)}
	for _, call := range m.Calls {
		turn.Calls = append(turn.Calls, Call{call.ID, call.Name, call.Arguments})
	}
	return append(messages, turn)
}

func pngsOf(images []model.Image) (pngs [][]byte) {
	for _, image := range images {
		pngs = append(pngs, image.Data)
	}
	return pngs
}
