package anthropic

import (
	"cmp"
	"encoding/base64"

	sdk "github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/packages/param"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

// The API requires a limit.
const defaultMaxTokens = 16_000

type block = sdk.ContentBlockParamUnion

func params(name string, request model.Request) sdk.MessageNewParams {
	params := sdk.MessageNewParams{
		Model:     name,
		MaxTokens: int64(cmp.Or(request.MaxTokens, defaultMaxTokens)),
		// Caches the conversation for its next turn.
		CacheControl: sdk.NewCacheControlEphemeralParam(),
	}
	if request.System != "" {
		// Caches the tools and the system prompt for other conversations.
		params.System = []sdk.TextBlockParam{{Text: request.System, CacheControl: sdk.NewCacheControlEphemeralParam()}}
	}
	for _, tool := range request.Tools {
		params.Tools = append(params.Tools, sdk.ToolUnionParam{OfTool: &sdk.ToolParam{
			Name: tool.Name, Description: sdk.String(tool.Description),
			InputSchema: param.Override[sdk.ToolInputSchemaParam](tool.Schema),
		}})
	}
	for _, turn := range request.Messages {
		if turn.Role != model.Assistant {
			params.Messages = append(params.Messages, sdk.NewUserMessage(userBlocks(turn)...))
		} else if blocks := assistantBlocks(turn); len(blocks) > 0 { // the API can give an empty turn, but takes none
			params.Messages = append(params.Messages, sdk.NewAssistantMessage(blocks...))
		}
	}
	return params
}

func assistantBlocks(turn model.Message) []block {
	if blocks, ok := turn.Native.([]block); ok {
		return blocks
	}
	var blocks []block
	if turn.Text != "" {
		blocks = append(blocks, sdk.NewTextBlock(turn.Text))
	}
	for _, call := range turn.Calls {
		blocks = append(blocks, sdk.NewToolUseBlock(call.ID, wire.ArgumentObject(call), call.Name))
	}
	return blocks
}

// userBlocks puts the results first, as the API demands.
func userBlocks(turn model.Message) []block {
	var blocks []block
	for _, result := range turn.Results {
		blocks = append(blocks, resultBlock(result))
	}
	for _, image := range turn.Images {
		blocks = append(blocks, imageBlock(image))
	}
	if turn.Text != "" {
		blocks = append(blocks, sdk.NewTextBlock(turn.Text))
	}
	return blocks
}

func resultBlock(result model.Result) block {
	answer := sdk.ToolResultBlockParam{ToolUseID: result.ID, IsError: sdk.Bool(result.IsError)}
	if result.Text != "" {
		answer.Content = append(answer.Content, sdk.ToolResultBlockParamContentUnion{OfText: &sdk.TextBlockParam{Text: result.Text}})
	}
	for _, image := range result.Images {
		answer.Content = append(answer.Content, sdk.ToolResultBlockParamContentUnion{OfImage: imageBlock(image).OfImage})
	}
	return block{OfToolResult: &answer}
}

func imageBlock(image model.Image) block {
	return sdk.NewImageBlockBase64(image.MediaType, base64.StdEncoding.EncodeToString(image.Data))
}
