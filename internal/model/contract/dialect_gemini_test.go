package contract

import (
	"cmp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/rote-dev/rote/internal/model"
)

type gemini struct{ sse }

const blockedPrompt = "a blocked prompt"

func (gemini) frames(a answer) (start, end []string) {
	const usage = `"usageMetadata":{"promptTokenCount":1000,"cachedContentTokenCount":700,"candidatesTokenCount":20,"thoughtsTokenCount":30}`
	if a.stop == blockedPrompt {
		return nil, []string{data(`{"promptFeedback":{"blockReason":"PROHIBITED_CONTENT"},` + usage + `}`)}
	}
	part := func(format string, values ...any) {
		// Each chunk has the counts so far, so they must not be added up.
		start = append(start, data(`{"candidates":[{"content":{"role":"model","parts":[`+fill(format, values...)+`]}}],`+
			`"usageMetadata":{"promptTokenCount":1000,"candidatesTokenCount":3},"modelVersion":?}`, answeringModel))
	}
	part(`{"text":"Let me think.","thought":true}`)
	for _, text := range a.texts {
		part(`{"text":?}`, text)
	}
	signature := `,"thoughtSignature":"c2lnbmVk"`
	for _, call := range a.calls {
		part(`{"functionCall":{"id":?,"name":?,"args":?}`+signature+`}`, call.ID, call.Name, call.Arguments)
		signature = ""
	}
	return start, []string{data(`{"candidates":[{"content":{"role":"model","parts":[{"text":""`+signature+`}]},"finishReason":?}],`+usage+`}`, cmp.Or(a.stop, "STOP"))}
}

func (gemini) overloaded() string {
	return data(`{"error":{"code":503,"message":"Overloaded","status":"UNAVAILABLE"}}`)
}

func (gemini) stops() map[string]model.Kind {
	return map[string]model.Kind{
		"MAX_TOKENS": model.TooLong, "CONTINUATION": model.TooLong,
		"SAFETY": model.Refused, "RECITATION": model.Refused, blockedPrompt: model.Refused,
		"MISSING_THOUGHT_SIGNATURE": model.Rejected,
		"MALFORMED_FUNCTION_CALL":   model.BadCall, "UNEXPECTED_TOOL_CALL": model.BadCall, "SOMETHING_NEW": model.Malformed,
	}
}

func (gemini) usage() model.Usage { return model.Usage{Input: 300, CacheRead: 700, Output: 50} }

func (gemini) state() []string { return []string{"state: Let me think.", "state: c2lnbmVk call_1"} }

func (gemini) transcript(body gjson.Result) []string {
	var l lines
	l.add("system", body.Get("systemInstruction.parts.0.text"))
	for _, tool := range body.Get("tools.0.functionDeclarations").Array() {
		l.add("tool", tool.Get("name"), tool.Get("description"), tool.Get("parametersJsonSchema"))
	}
	for _, content := range body.Get("contents").Array() {
		role := map[string]string{"user": "user", "model": "assistant"}[content.Get("role").Str]
		for _, part := range content.Get("parts").Array() {
			l.addGeminiPart(role, part)
		}
	}
	return l
}

func (l *lines) addGeminiPart(role string, part gjson.Result) {
	call, result := part.Get("functionCall"), part.Get("functionResponse")
	if signature := part.Get("thoughtSignature"); signature.Exists() {
		l.add("state", signature, call.Get("id"))
	}
	switch {
	case part.Get("thought").Bool():
		l.add("state", part.Get("text"))
	case call.Exists():
		l.add("call", call.Get("id"), call.Get("name"), call.Get("args"))
	case result.Exists():
		l.add(resultKind(result.Get("response.error").Exists()), result.Get("id"), result.Get("response.*"))
		l.add("image", result.Get("parts.0.inlineData.data"))
	case role == "assistant" && strings.HasPrefix((*l)[len(*l)-1], "assistant:"):
		// The pieces of a stream go back as they came.
		(*l)[len(*l)-1] += part.Get("text").Str
	default:
		l.add(role, part.Get("text"))
		l.add("image", part.Get("inlineData.data"))
	}
}

func (gemini) checkRules(t *testing.T, r request) {
	wantFields(t, r.body, map[string]string{"toolConfig": "", "generationConfig.thinkingConfig": ""})
	for _, part := range r.body.Get("contents.#.parts|@flatten").Array() {
		if !part.Get("text").Exists() && !part.Get("function*").Exists() && !part.Get("inlineData").Exists() {
			t.Errorf("a part has no data, which the API rejects: %s", part.Raw)
		}
		if result := part.Get("functionResponse"); result.Exists() && result.Get("name").Str == "" {
			t.Errorf("a result does not name its function: %s", part.Raw)
		}
	}
	for _, parts := range r.body.Get("contents.#.parts").Array() {
		if first := parts.Get("#(functionCall)"); first.Exists() && first.Get("thoughtSignature").Str == "" {
			t.Errorf("a turn's first call has no signature: %s", first.Raw)
		}
	}
}
