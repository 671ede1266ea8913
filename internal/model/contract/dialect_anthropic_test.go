package contract

import (
	"cmp"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/rote-dev/rote/internal/model"
)

type anthropic struct{ sse }

func (anthropic) frames(a answer) (start, end []string) {
	start = []string{event(`{"type":"message_start","message":{"id":"msg_1","type":"message","role":"assistant","model":?,"content":[],`+
		`"usage":{"input_tokens":100,"cache_read_input_tokens":700,"cache_creation_input_tokens":200,"output_tokens":1}}}`, answeringModel), event(`{"type":"ping"}`)}
	index := 0
	block := func(opening string, deltas ...string) {
		start = append(start, event(`{"type":"content_block_start","index":?,"content_block":`+opening+`}`, index))
		for _, delta := range deltas {
			start = append(start, event(`{"type":"content_block_delta","index":?,"delta":`+delta+`}`, index))
		}
		start = append(start, event(`{"type":"content_block_stop","index":?}`, index))
		index++
	}
	// Newer models leave the text of their thinking out.
	block(`{"type":"thinking","thinking":"","signature":""}`, `{"type":"signature_delta","signature":"c2lnbmVk"}`)
	block(`{"type":"redacted_thinking","data":"c2VhbGVk"}`)
	var deltas []string
	for _, text := range a.texts {
		deltas = append(deltas, fill(`{"type":"text_delta","text":?}`, text))
	}
	block(`{"type":"text","text":""}`, deltas...)
	success := "end_turn"
	for _, call := range a.calls {
		success, deltas = "tool_use", nil
		for _, half := range halves(call.Arguments) {
			deltas = append(deltas, fill(`{"type":"input_json_delta","partial_json":?}`, half))
		}
		block(fill(`{"type":"tool_use","id":?,"name":?,"input":{}}`, call.ID, call.Name), deltas...)
	}
	return start, []string{
		event(`{"type":"message_delta","delta":{"stop_reason":?},"usage":{"output_tokens":50}}`, cmp.Or(a.stop, success)),
		event(`{"type":"message_stop"}`),
	}
}

func (anthropic) overloaded() string {
	return event(`{"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}`)
}

func (anthropic) stops() map[string]model.Kind {
	return map[string]model.Kind{
		"max_tokens": model.TooLong, "model_context_window_exceeded": model.TooLong,
		"refusal": model.Refused, "pause_turn": model.Cut, "something_new": model.Malformed,
	}
}

func (anthropic) usage() model.Usage {
	return model.Usage{Input: 100, CacheRead: 700, CacheWrite: 200, Output: 50}
}

func (anthropic) state() []string { return []string{`state: [""] c2lnbmVk`, "state: c2VhbGVk"} }

func (anthropic) transcript(body gjson.Result) []string {
	var l lines
	l.add("system", body.Get("system.0.text"))
	for _, tool := range body.Get("tools").Array() {
		l.add("tool", tool.Get("name"), tool.Get("description"), tool.Get("input_schema"))
	}
	for _, message := range body.Get("messages").Array() {
		for _, block := range message.Get("content").Array() {
			l.addAnthropicBlock(message.Get("role").Str, block)
		}
	}
	return l
}

func (l *lines) addAnthropicBlock(role string, block gjson.Result) {
	switch block.Get("type").Str {
	case "text":
		l.add(role, block.Get("text"))
	case "image":
		l.add("image", block.Get("source.data"))
	case "thinking":
		l.add("state", block.Get("[thinking]"), block.Get("signature"))
	case "redacted_thinking":
		l.add("state", block.Get("data"))
	case "tool_use":
		l.add("call", block.Get("id"), block.Get("name"), block.Get("input"))
	case "tool_result":
		l.add(resultKind(block.Get("is_error").Bool()), block.Get("tool_use_id"), block.Get("content.0.text"))
		l.add("image", block.Get("content.1.source.data"))
	}
}

func resultKind(failed bool) string {
	if failed {
		return "error"
	}
	return "result"
}

func (anthropic) checkRules(t *testing.T, r request) {
	wantFields(t, r.body, map[string]string{
		"model": `"tester"`, "stream": "true", "thinking": "",
		// Caching is opt-in.
		"cache_control.type": `"ephemeral"`, "system.0.cache_control.type": `"ephemeral"`,
	})
	if markers := r.count("cache_control"); markers > 4 {
		t.Errorf("%d cache markers, and the API takes 4", markers)
	}
	if r.header.Get("Anthropic-Version") == "" {
		t.Error("no anthropic-version header")
	}
	for _, block := range r.body.Get("messages.#.content|@flatten").Array() {
		if block.Get("type").Str == "text" && block.Get("text").Str == "" {
			t.Error("an empty text block, which the API rejects")
		}
		if block.Get("type").Str == "tool_use" && !block.Get("input").IsObject() {
			t.Errorf("a call's input is no object: %s", block.Raw)
		}
	}
}
