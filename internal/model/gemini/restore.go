package gemini

import (
	"reflect"

	"google.golang.org/genai"
)

// restore undoes two things that the SDK does to a request. It sorts a schema's fields, which
// models fill in order. And it drops the empty text that a signature often comes on, which
// leaves a part with no data.
func restore(tools []*genai.Tool, contents []*genai.Content) genai.ExtrasRequestProvider {
	return func(body map[string]any) map[string]any {
		if len(tools) > 0 {
			body["tools"] = tools
		}
		var turns []any
		for _, content := range contents {
			turns = append(turns, map[string]any{"role": content.Role, "parts": withEmptyTexts(content.Parts)})
		}
		body["contents"] = turns
		return body
	}
}

func withEmptyTexts(parts []*genai.Part) []any {
	type emptyText struct {
		*genai.Part
		Text string `json:"text"`
	}
	all := make([]any, len(parts))
	for i, part := range parts {
		all[i] = part
		data := *part
		if data.Thought, data.ThoughtSignature = false, nil; reflect.ValueOf(data).IsZero() {
			all[i] = emptyText{Part: part}
		}
	}
	return all
}
