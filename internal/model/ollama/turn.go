package ollama

import (
	"cmp"
	"encoding/json"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

// chunk is one line of a stream.
type chunk struct {
	Model        string
	Message      message
	Error        json.RawMessage
	DoneReason   string `json:"done_reason"`
	InputTokens  int    `json:"prompt_eval_count"`
	OutputTokens int    `json:"eval_count"`
}

// turn gathers a stream.
type turn struct {
	said message
	last chunk
}

func (t *turn) add(next chunk, onText func(string)) {
	t.last = next
	t.said.Content += next.Message.Content
	t.said.Thinking += next.Message.Thinking
	t.said.Calls = append(t.said.Calls, next.Message.Calls...)
	wire.Emit(onText, next.Message.Content)
}

func (t *turn) stopError() error {
	switch t.last.DoneReason {
	case "stop":
		return nil
	case "length":
		return wire.TooLong(t.last.DoneReason)
	}
	return wire.Unfinished(t.last.DoneReason)
}

func (t *turn) reply(request model.Request) model.Reply {
	t.said.Role = "assistant"
	said := model.Message{Text: t.said.Content, Native: t.said}
	for i, c := range t.said.Calls {
		id := cmp.Or(c.ID, wire.MadeUpID(request, i))
		said.Calls = append(said.Calls, model.Call{ID: id, Name: c.Function.Name, Arguments: wire.Arguments(string(c.Function.Arguments))})
	}
	return model.Reply{Message: said, Model: t.last.Model, Usage: model.Usage{Input: t.last.InputTokens, Output: t.last.OutputTokens}}
}
