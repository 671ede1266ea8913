package chat

import (
	"cmp"
	"encoding/json"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/packages/respjson"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

// native is an assistant's turn, with the fields beyond OpenAI's that compatible servers want back.
type native struct {
	Role             string       `json:"role"`
	Content          string       `json:"content"`
	Reasoning        string       `json:"reasoning,omitempty"`
	ReasoningContent string       `json:"reasoning_content,omitempty"`
	ReasoningDetails details      `json:"reasoning_details,omitempty"`
	Calls            []nativeCall `json:"tool_calls,omitempty"`
}

type nativeCall struct {
	ID       string          `json:"id"`
	Type     string          `json:"type"`
	Function function        `json:"function"`
	Extra    json.RawMessage `json:"extra_content,omitempty"` // where Gemini puts its thought signature
	index    int64
}

type function struct {
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
}

// turn gathers a stream. The SDK's accumulator would drop the extra fields.
type turn struct {
	said                            native
	model, finish, refusal, badCall string
	usage                           model.Usage
}

func (t *turn) add(chunk openai.ChatCompletionChunk, onText func(string)) {
	t.model = cmp.Or(chunk.Model, t.model)
	if u := chunk.Usage; chunk.JSON.Usage.Valid() {
		t.usage = wire.InclusiveUsage(u.PromptTokens, u.PromptTokensDetails.CachedTokens, u.PromptTokensDetails.CacheWriteTokens, u.CompletionTokens)
	}
	for _, choice := range chunk.Choices {
		delta := choice.Delta
		t.finish = cmp.Or(choice.FinishReason, t.finish)
		// OpenRouter gives a bad call as "error" or as "stop", with the provider's own reason beside it.
		if own := extra[string](choice.JSON.ExtraFields, "native_finish_reason"); wire.IsBadCall(own) {
			t.badCall = own
		}
		t.refusal += delta.Refusal
		t.said.Content += delta.Content
		t.said.Reasoning += extra[string](delta.JSON.ExtraFields, "reasoning")
		t.said.ReasoningContent += extra[string](delta.JSON.ExtraFields, "reasoning_content")
		t.said.ReasoningDetails.add(extra[details](delta.JSON.ExtraFields, "reasoning_details"))
		wire.Emit(onText, delta.Content)
		for _, piece := range delta.ToolCalls {
			t.addToCall(piece)
		}
	}
}

func extra[T any](fields map[string]respjson.Field, name string) (value T) {
	_ = json.Unmarshal([]byte(fields[name].Raw()), &value) // absent on most servers
	return value
}

func (t *turn) addToCall(piece openai.ChatCompletionChunkChoiceDeltaToolCall) {
	call := t.callOf(piece)
	call.ID = cmp.Or(call.ID, piece.ID)
	call.Function.Name = cmp.Or(call.Function.Name, piece.Function.Name)
	call.Function.Arguments += piece.Function.Arguments
	if content := piece.JSON.ExtraFields["extra_content"].Raw(); content != "" {
		call.Extra = json.RawMessage(content)
	}
}

// callOf also goes by id, since some servers give every call the index 0.
func (t *turn) callOf(piece openai.ChatCompletionChunkChoiceDeltaToolCall) *nativeCall {
	for i := len(t.said.Calls) - 1; i >= 0; i-- {
		call := &t.said.Calls[i]
		if call.index == piece.Index && (piece.ID == "" || piece.ID == call.ID || piece.Function.Name == "") {
			return call
		}
	}
	t.said.Calls = append(t.said.Calls, nativeCall{Type: "function", index: piece.Index})
	return &t.said.Calls[len(t.said.Calls)-1]
}

func (t *turn) stopError() error {
	if t.refusal != "" {
		return wire.Refused(t.refusal)
	}
	if t.badCall != "" {
		return wire.Unfinished(t.badCall)
	}
	switch t.finish {
	case "stop", "tool_calls":
		return nil
	case "length":
		return wire.TooLong(t.finish)
	case "content_filter":
		return wire.Refused(t.finish)
	}
	return wire.Unfinished(t.finish)
}

func (t *turn) reply(request model.Request) model.Reply {
	t.said.Role = "assistant"
	var calls []model.Call
	for i := range t.said.Calls {
		call := &t.said.Calls[i]
		call.ID = cmp.Or(call.ID, wire.MadeUpID(request, i))
		arguments := wire.Arguments(call.Function.Arguments)
		call.Function.Arguments = string(arguments)
		if !json.Valid(arguments) {
			// Servers that parse the calls in a history would fail every later request.
			call.Function.Arguments = "{}"
		}
		calls = append(calls, model.Call{ID: call.ID, Name: call.Function.Name, Arguments: arguments})
	}
	return model.Reply{Message: model.Message{Text: t.said.Content, Calls: calls, Native: t.said}, Usage: t.usage, Model: t.model}
}
