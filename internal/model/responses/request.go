package responses

import (
	"crypto/sha256"
	"fmt"

	"github.com/openai/openai-go/v3/packages/param"
	sdk "github.com/openai/openai-go/v3/responses"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

type item = sdk.ResponseInputItemUnionParam

func params(name string, request model.Request) sdk.ResponseNewParams {
	params := sdk.ResponseNewParams{
		Model: name,
		// The default would keep the user's pages on the server. So reasoning must travel with us.
		Store:          param.NewOpt(false),
		Include:        []sdk.ResponseIncludable{sdk.ResponseIncludableReasoningEncryptedContent},
		PromptCacheKey: param.NewOpt(cacheKey(request)),
	}
	if request.System != "" {
		params.Instructions = param.NewOpt(request.System)
	}
	if request.MaxTokens > 0 {
		params.MaxOutputTokens = param.NewOpt(int64(request.MaxTokens))
	}
	for _, tool := range request.Tools {
		// Left out, strict would be on, and every optional field required.
		function := sdk.FunctionToolParam{Name: tool.Name, Description: param.NewOpt(tool.Description), Strict: param.NewOpt(false)}
		// As written, since a map would sort the fields, and models fill them in order.
		function.SetExtraFields(map[string]any{"parameters": tool.Schema})
		params.Tools = append(params.Tools, sdk.ToolUnionParam{OfFunction: &function})
	}
	for _, turn := range request.Messages {
		params.Input.OfInputItemList = append(params.Input.OfInputItemList, items(turn)...)
	}
	return params
}

// cacheKey is the same for all conversations that start the same way.
func cacheKey(request model.Request) string {
	hash := sha256.New()
	fmt.Fprint(hash, request.System, request.Tools)
	return fmt.Sprintf("rote-%.8x", hash.Sum(nil))
}

func items(turn model.Message) []item {
	if turn.Role == model.Assistant {
		return assistantItems(turn)
	}
	var all []item
	for _, result := range turn.Results {
		all = append(all, resultItem(result))
	}
	var content sdk.ResponseInputMessageContentListParam
	if turn.Text != "" {
		content = append(content, sdk.ResponseInputContentParamOfInputText(turn.Text))
	}
	for _, image := range turn.Images {
		content = append(content, sdk.ResponseInputContentUnionParam{OfInputImage: &sdk.ResponseInputImageParam{
			ImageURL: param.NewOpt(wire.DataURL(image)), Detail: sdk.ResponseInputImageDetailAuto,
		}})
	}
	if len(content) > 0 {
		all = append(all, message(content, sdk.EasyInputMessageRoleUser))
	}
	return all
}

func assistantItems(turn model.Message) []item {
	if native, ok := turn.Native.([]item); ok {
		return native
	}
	var all []item
	if turn.Text != "" {
		all = append(all, message(turn.Text, sdk.EasyInputMessageRoleAssistant))
	}
	for _, call := range turn.Calls {
		all = append(all, item{OfFunctionCall: &sdk.ResponseFunctionToolCallParam{CallID: call.ID, Name: call.Name, Arguments: string(call.Arguments)}})
	}
	return all
}

// message spells out the type, which OpenAI infers but not every Azure endpoint does.
func message[T string | sdk.ResponseInputMessageContentListParam](content T, role sdk.EasyInputMessageRole) item {
	message := sdk.ResponseInputItemParamOfMessage(content, role)
	message.OfMessage.Type = sdk.EasyInputMessageTypeMessage
	return message
}

func resultItem(result model.Result) item {
	output := &sdk.ResponseInputItemFunctionCallOutputParam{CallID: param.NewOpt(result.ID)}
	text := wire.ResultText(result)
	if len(result.Images) == 0 {
		output.Output.OfString = param.NewOpt(text)
		return item{OfFunctionCallOutput: output}
	}
	parts := sdk.ResponseFunctionCallOutputItemListParam{{OfInputText: &sdk.ResponseInputTextContentParam{Text: text}}}
	for _, image := range result.Images {
		parts = append(parts, sdk.ResponseFunctionCallOutputItemUnionParam{
			OfInputImage: &sdk.ResponseInputImageContentParam{ImageURL: param.NewOpt(wire.DataURL(image))},
		})
	}
	output.Output.OfResponseFunctionCallOutputItemArray = parts
	return item{OfFunctionCallOutput: output}
}
