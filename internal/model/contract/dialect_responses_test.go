package contract

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/rote-dev/rote/internal/model"
)

type responses struct{ sse }

func (responses) frames(a answer) (start, end []string) {
	start = []string{
		event(`{"type":"response.created","response":{"id":"resp_1","status":"in_progress"}}`),
		event(`{"type":"response.output_item.added","item":{"type":"reasoning","id":"rs_1","summary":[],"encrypted_content":"c2Vh"}}`),
		event(`{"type":"response.output_item.done","item":{"type":"reasoning","id":"rs_1","summary":[],"encrypted_content":"c2VhbGVk"}}`),
	}
	for _, text := range a.texts {
		start = append(start, event(`{"type":"response.output_text.delta","item_id":"msg_1","delta":?}`, text))
	}
	part := fill(`{"type":"output_text","text":?,"annotations":[]}`, strings.Join(a.texts, ""))
	if a.stop == refusal {
		part = `{"type":"refusal","refusal":"I cannot help with that."}`
	}
	start = append(start, event(`{"type":"response.output_item.done","item":{"type":"message","id":"msg_1","role":"assistant","status":"completed","content":[`+part+`]}}`))
	for _, call := range a.calls {
		for _, half := range halves(call.Arguments) {
			start = append(start, event(`{"type":"response.function_call_arguments.delta","item_id":?,"delta":?}`, "fc_"+call.ID, half))
		}
		start = append(start, event(`{"type":"response.output_item.done","item":{"type":"function_call","id":?,"call_id":?,"name":?,"arguments":?}}`,
			"fc_"+call.ID, call.ID, call.Name, string(call.Arguments)))
	}
	status, details := "completed", "null"
	if a.stop != "" && a.stop != refusal {
		status, details = "incomplete", fill(`{"reason":?}`, a.stop)
	}
	return start, []string{event(`{"type":?,"response":{"id":"resp_1","status":?,"model":?,"incomplete_details":`+details+`,"usage":{"input_tokens":1000,`+
		`"input_tokens_details":{"cached_tokens":700,"cache_write_tokens":200},"output_tokens":50,"output_tokens_details":{"reasoning_tokens":30}}}}`,
		"response."+status, status, answeringModel)}
}

func (responses) overloaded() string {
	return event(`{"type":"response.failed","response":{"status":"failed","error":{"code":"server_error","message":"Overloaded"}}}`)
}

func (responses) stops() map[string]model.Kind {
	return map[string]model.Kind{"max_output_tokens": model.TooLong, "content_filter": model.Refused, refusal: model.Refused, "something_new": model.Malformed}
}

func (responses) usage() model.Usage {
	return model.Usage{Input: 100, CacheRead: 700, CacheWrite: 200, Output: 50}
}

func (responses) state() []string { return []string{"state: rs_1 c2VhbGVk"} }

func (responses) transcript(body gjson.Result) []string {
	var l lines
	l.add("system", body.Get("instructions"))
	for _, tool := range body.Get("tools").Array() {
		l.add("tool", tool.Get("name"), tool.Get("description"), tool.Get("parameters"))
	}
	for _, item := range body.Get("input").Array() {
		switch item.Get("type").Str {
		case "message":
			l.addOpenAIContent(item.Get("role").Str, item.Get("content"))
		case "reasoning":
			l.add("state", item.Get("id"), item.Get("encrypted_content"))
		case "function_call":
			l.add("call", item.Get("call_id"), item.Get("name"), item.Get("arguments"))
		case "function_call_output":
			if output := item.Get("output"); output.IsArray() {
				l.addPlainResult(item.Get("call_id"), output.Get("0.text"))
				l.addImageURL(output.Get("1.image_url"))
			} else {
				l.addPlainResult(item.Get("call_id"), output)
			}
		}
	}
	return l
}

// addOpenAIContent reads a string, or the parts of either of OpenAI's APIs.
func (l *lines) addOpenAIContent(role string, content gjson.Result) {
	if !content.IsArray() {
		l.add(role, content)
		return
	}
	for _, part := range content.Array() {
		switch part.Get("type").Str {
		case "input_image":
			l.addImageURL(part.Get("image_url"))
		case "image_url":
			l.addImageURL(part.Get("image_url.url"))
		default:
			l.add(role, part.Get("text"))
		}
	}
}

// addPlainResult reads a result of an API that can mark an error only in words.
func (l *lines) addPlainResult(id, output gjson.Result) {
	text, failed := strings.CutPrefix(output.Str, "Error: ")
	*l = append(*l, resultKind(failed)+": "+id.Str+" "+text)
}

func (responses) checkRules(t *testing.T, r request) {
	wantFields(t, r.body, map[string]string{
		"model": `"tester"`, "stream": "true", "tools.0.strict": "false",
		"store": "false", "previous_response_id": "", "include": `["reasoning.encrypted_content"]`,
	})
	if key := r.body.Get("prompt_cache_key").Str; key == "" || len(key) > 64 {
		t.Errorf("prompt_cache_key is %q, want 1 to 64 characters", key)
	}
}
