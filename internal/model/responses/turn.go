package responses

import (
	"cmp"
	"encoding/json"

	"github.com/openai/openai-go/v3/packages/param"
	sdk "github.com/openai/openai-go/v3/responses"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

// turn gathers a stream.
type turn struct {
	said    model.Message
	native  []item
	refusal string
	failure error
	last    sdk.Response // empty until the stream has ended properly
}

func (t *turn) add(event sdk.ResponseStreamEventUnion, onText func(string)) {
	switch event.Type {
	case "response.output_text.delta":
		wire.Emit(onText, event.Delta)
	case "response.output_item.done": // the copy in .added may lack part of the encrypted reasoning
		t.addItem(event.Item)
	case "response.completed", "response.incomplete", "response.failed":
		t.last = event.Response
	case "error":
		t.failure = wire.StreamError([]byte(event.RawJSON()))
	}
}

func (t *turn) addItem(output sdk.ResponseOutputItemUnion) {
	t.native = append(t.native, param.Override[item](json.RawMessage(output.RawJSON())))
	switch output.Type {
	case "function_call":
		call := output.AsFunctionCall()
		t.said.Calls = append(t.said.Calls, model.Call{ID: call.CallID, Name: call.Name, Arguments: wire.Arguments(call.Arguments)})
	case "message":
		for _, part := range output.AsMessage().Content {
			t.said.Text += part.Text
			if part.Type == "refusal" {
				t.refusal = cmp.Or(part.Refusal, part.Type)
			}
		}
	}
}

func (t *turn) stopError() error {
	status, reason := t.last.Status, t.last.IncompleteDetails.Reason
	switch {
	case t.failure != nil:
		return t.failure
	case t.refusal != "":
		return wire.Refused(t.refusal)
	case status == sdk.ResponseStatusCompleted:
		return nil
	case status == sdk.ResponseStatusFailed:
		return wire.StreamError([]byte(t.last.Error.RawJSON()))
	case reason == "max_output_tokens":
		return wire.TooLong(reason)
	case reason == "content_filter":
		return wire.Refused(reason)
	}
	return wire.Unfinished(cmp.Or(reason, string(status)))
}

func (t *turn) reply() model.Reply {
	t.said.Native = t.native
	u := t.last.Usage
	return model.Reply{
		Message: t.said,
		Usage:   wire.InclusiveUsage(u.InputTokens, u.InputTokensDetails.CachedTokens, u.InputTokensDetails.CacheWriteTokens, u.OutputTokens),
		Model:   t.last.Model,
	}
}
