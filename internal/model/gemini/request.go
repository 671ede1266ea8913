package gemini

import (
	"google.golang.org/genai"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

// foreignSignature marks a call that Gemini did not make. The SDK writes it in base64.
const foreignSignature = "skip_thought_signature_validator"

func config(request model.Request) *genai.GenerateContentConfig {
	config := &genai.GenerateContentConfig{
		MaxOutputTokens: int32(request.MaxTokens),
		// Or the SDK repeats the request by itself, and each repeat is billed.
		AutomaticContinuation: new(false),
	}
	if request.System != "" {
		config.SystemInstruction = &genai.Content{Parts: []*genai.Part{{Text: request.System}}}
	}
	var functions []*genai.FunctionDeclaration
	for _, tool := range request.Tools {
		functions = append(functions, &genai.FunctionDeclaration{Name: tool.Name, Description: tool.Description, ParametersJsonSchema: tool.Schema})
	}
	if len(functions) > 0 {
		config.Tools = []*genai.Tool{{FunctionDeclarations: functions}}
	}
	return config
}

func contents(request model.Request) []*genai.Content {
	var all []*genai.Content
	for _, turn := range request.Messages {
		if turn.Role != model.Assistant {
			all = append(all, &genai.Content{Role: genai.RoleUser, Parts: userParts(turn)})
		} else if parts := assistantParts(turn); len(parts) > 0 { // the API can give an empty turn, but takes none
			all = append(all, &genai.Content{Role: genai.RoleModel, Parts: parts})
		}
	}
	return all
}

func assistantParts(turn model.Message) []*genai.Part {
	if parts, ok := turn.Native.([]*genai.Part); ok {
		return parts
	}
	var parts []*genai.Part
	if turn.Text != "" {
		parts = append(parts, genai.NewPartFromText(turn.Text))
	}
	for _, call := range turn.Calls {
		parts = append(parts, &genai.Part{
			FunctionCall:     &genai.FunctionCall{ID: wire.ProvidersID(call.ID), Name: call.Name, Args: wire.ArgumentObject(call)},
			ThoughtSignature: []byte(foreignSignature),
		})
	}
	return parts
}

func userParts(turn model.Message) []*genai.Part {
	var parts []*genai.Part
	for _, result := range turn.Results {
		parts = append(parts, resultPart(result))
	}
	for _, image := range turn.Images {
		parts = append(parts, genai.NewPartFromBytes(image.Data, image.MediaType))
	}
	if turn.Text != "" {
		parts = append(parts, genai.NewPartFromText(turn.Text))
	}
	return parts
}

func resultPart(result model.Result) *genai.Part {
	field := "output"
	if result.IsError {
		field = "error"
	}
	response := &genai.FunctionResponse{ID: wire.ProvidersID(result.ID), Name: result.Name, Response: map[string]any{field: result.Text}}
	for _, image := range result.Images {
		response.Parts = append(response.Parts, genai.NewFunctionResponsePartFromBytes(image.Data, image.MediaType))
	}
	return &genai.Part{FunctionResponse: response}
}
