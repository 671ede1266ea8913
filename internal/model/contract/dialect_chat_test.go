package contract

import (
	"cmp"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/rote-dev/rote/internal/model"
)

type chat struct{ sse }

func (chat) frames(a answer) (start, end []string) {
	// Azure sends chunks with no choices, no id or no delta.
	start = []string{data(`{"id":"","model":"","choices":[],"prompt_filter_results":[]}`), data(`{"id":"","choices":[{"index":0}]}`), ": keep-alive\n\n"}
	delta := func(format string, values ...any) {
		start = append(start, data(`{"id":"c1","model":?,"usage":null,"choices":[{"index":0,"finish_reason":null,"delta":`+fill(format, values...)+`}]}`, answeringModel))
	}
	delta(`{"role":"assistant","content":null,"reasoning_content":"Let me "}`)
	delta(`{"reasoning_content":"think."}`)
	for _, text := range a.texts {
		delta(`{"content":?}`, text)
	}
	success := "stop"
	for i, call := range a.calls {
		success = "tool_calls"
		delta(`{"tool_calls":[{"index":?,"id":?,"type":"function","function":{"name":?,"arguments":""}}]}`, i, call.ID, call.Name)
		for _, half := range halves(call.Arguments) {
			delta(`{"tool_calls":[{"index":?,"function":{"arguments":?}}]}`, i, half)
		}
	}
	if a.stop == refusal {
		delta(`{"refusal":"I cannot help with that."}`)
		a.stop = "stop"
	}
	return start, []string{
		data(`{"id":"c1","choices":[{"index":0,"delta":{},"finish_reason":?}]}`, cmp.Or(a.stop, success)),
		data(`{"id":"c1","choices":[],"usage":{"prompt_tokens":1000,"prompt_tokens_details":{"cached_tokens":700,"cache_write_tokens":200},` +
			`"completion_tokens":50,"completion_tokens_details":{"reasoning_tokens":30}}}`),
		data("[DONE]"),
	}
}

func (chat) overloaded() string {
	return data(`{"error":{"type":"server_error","message":"Overloaded"}}`)
}

func (chat) stops() map[string]model.Kind {
	return map[string]model.Kind{
		"length": model.TooLong, "content_filter": model.Refused, refusal: model.Refused, "something_new": model.Malformed,
		"function_call_filter: MALFORMED_FUNCTION_CALL": model.BadCall,
	}
}

func (chat) usage() model.Usage {
	return model.Usage{Input: 100, CacheRead: 700, CacheWrite: 200, Output: 50}
}

func (chat) state() []string { return []string{"state: Let me think."} }

func (chat) transcript(body gjson.Result) []string {
	var l lines
	for i, message := range body.Get("messages").Array() {
		l.add("state", message.Get("reasoning_content"))
		l.addChatMessage(message)
		if i == 0 {
			l.addFunctions(body)
		}
	}
	return l
}

// addChatMessage and addFunctions read Ollama's requests too.
func (l *lines) addChatMessage(message gjson.Result) {
	if role := message.Get("role").Str; role == "tool" {
		l.addPlainResult(message.Get("tool_call_id"), message.Get("content"))
	} else {
		l.addOpenAIContent(role, message.Get("content"))
	}
	for _, call := range message.Get("tool_calls").Array() {
		l.add("call", call.Get("id"), call.Get("function.name"), call.Get("function.arguments"))
	}
}

func (l *lines) addFunctions(body gjson.Result) {
	for _, tool := range body.Get("tools.#.function").Array() {
		l.add("tool", tool.Get("name"), tool.Get("description"), tool.Get("parameters"))
	}
}

func (chat) checkRules(t *testing.T, r request) {
	wantFields(t, r.body, map[string]string{
		"model": `"tester"`, "stream": "true", "stream_options.include_usage": "true", "tools.0.function.strict": "false",
	})
	for _, content := range r.body.Get(`messages.#(role=="tool")#.content`).Array() {
		if content.Type != gjson.String {
			t.Errorf("a tool's message holds more than text: %s", content.Raw)
		}
	}
	// llama.cpp parses the calls in a history, and fails the request if it cannot.
	for _, arguments := range r.body.Get("messages.#.tool_calls.#.function.arguments|@flatten").Array() {
		if !gjson.Valid(arguments.Str) {
			t.Errorf("a call's arguments are not JSON: %s", arguments.Raw)
		}
	}
}
