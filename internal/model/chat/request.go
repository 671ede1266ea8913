package chat

import (
	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/packages/param"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

type message = openai.ChatCompletionMessageParamUnion

func (c *client) params(request model.Request) openai.ChatCompletionNewParams {
	params := openai.ChatCompletionNewParams{
		Model:         c.endpoint.Model,
		Messages:      messages(request),
		StreamOptions: openai.ChatCompletionStreamOptionsParam{IncludeUsage: openai.Bool(true)},
	}
	for _, tool := range request.Tools {
		function := openai.FunctionDefinitionParam{Name: tool.Name, Description: openai.String(tool.Description), Strict: openai.Bool(false)}
		// As written, since a map would sort the fields, and models fill them in order.
		function.SetExtraFields(map[string]any{"parameters": tool.Schema})
		params.Tools = append(params.Tools, openai.ChatCompletionFunctionTool(function))
	}
	switch limit := openai.Int(int64(request.MaxTokens)); {
	case request.MaxTokens == 0:
	case c.dialect == Azure:
		params.MaxCompletionTokens = limit
	default:
		params.MaxTokens = limit
	}
	return params
}

func messages(request model.Request) []message {
	var all []message
	if request.System != "" {
		all = append(all, openai.SystemMessage(request.System))
	}
	for _, turn := range request.Messages {
		if turn.Role == model.Assistant {
			all = append(all, assistantMessage(turn))
		} else {
			all = append(all, userMessages(turn)...)
		}
	}
	return all
}

func assistantMessage(turn model.Message) message {
	said, ok := turn.Native.(native)
	if !ok {
		said = native{Role: "assistant", Content: turn.Text}
		for _, call := range turn.Calls {
			said.Calls = append(said.Calls, nativeCall{ID: call.ID, Type: "function", Function: function{call.Name, string(call.Arguments)}})
		}
	}
	return param.Override[message](said)
}

func userMessages(turn model.Message) []message {
	var all []message
	for _, result := range turn.Results {
		all = append(all, openai.ToolMessage(wire.ResultText(result), result.ID))
	}
	text, images := wire.AfterResults(turn)
	switch {
	case len(images) > 0:
		return append(all, openai.UserMessage(parts(text, images)))
	case text != "":
		// A plain string, as text-only servers may not take parts.
		return append(all, openai.UserMessage(text))
	}
	return all
}

func parts(text string, images []model.Image) []openai.ChatCompletionContentPartUnionParam {
	var all []openai.ChatCompletionContentPartUnionParam
	if text != "" {
		all = append(all, openai.TextContentPart(text))
	}
	for _, image := range images {
		all = append(all, openai.ImageContentPart(openai.ChatCompletionContentPartImageImageURLParam{URL: wire.DataURL(image)}))
	}
	return all
}
