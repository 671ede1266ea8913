package anthropic

import (
	"cmp"
	"strings"

	sdk "github.com/anthropics/anthropic-sdk-go/v2"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

// turn gathers a stream.
type turn struct {
	message sdk.Message
	// arguments is kept apart, by block, as the SDK turns invalid JSON into a valid {}.
	arguments map[int64]string
}

func (t *turn) add(event sdk.MessageStreamEventUnion, onText func(string)) error {
	if event.Type == "content_block_delta" {
		t.arguments[event.Index] += event.Delta.PartialJSON
		wire.Emit(onText, event.Delta.Text)
	}
	return t.message.Accumulate(event)
}

func (t *turn) stopError() error {
	switch reason := t.message.StopReason; reason {
	case sdk.StopReasonEndTurn, sdk.StopReasonToolUse, sdk.StopReasonStopSequence:
		return nil
	case sdk.StopReasonMaxTokens, sdk.StopReasonModelContextWindowExceeded:
		return wire.TooLong(string(reason))
	case sdk.StopReasonRefusal:
		return wire.Refused(cmp.Or(t.message.StopDetails.Explanation, string(reason)))
	case sdk.StopReasonPauseTurn:
		// Only server-side tools pause a turn, and rote has none; so asking again is enough.
		return &model.Error{Kind: model.Cut, Cause: "the model paused before the end of its reply"}
	default:
		return wire.Unfinished(string(reason))
	}
}

func (t *turn) reply() model.Reply {
	var said model.Message
	var native []block
	for i, content := range t.message.Content {
		switch content.Type {
		case "text":
			said.Text += content.Text
			if strings.TrimSpace(content.Text) == "" {
				continue // the API rejects a blank text block, even its own
			}
		case "tool_use":
			arguments := wire.Arguments(cmp.Or(t.arguments[int64(i)], string(content.Input)))
			said.Calls = append(said.Calls, model.Call{ID: content.ID, Name: content.Name, Arguments: arguments})
		}
		native = append(native, content.ToParam())
	}
	said.Native = native
	usage := t.message.Usage
	return model.Reply{Message: said, Model: t.message.Model, Usage: model.Usage{
		Input:      int(usage.InputTokens),
		CacheRead:  int(usage.CacheReadInputTokens),
		CacheWrite: int(usage.CacheCreationInputTokens),
		Output:     int(usage.OutputTokens),
	}}
}
