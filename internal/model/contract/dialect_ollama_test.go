package contract

import (
	"cmp"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/rote-dev/rote/internal/model"
)

type ollama struct{}

func (ollama) contentType() string { return "application/x-ndjson" }

func (ollama) frames(a answer) (start, end []string) {
	line := func(format string, values ...any) {
		start = append(start, fill(`{"model":?,"done":false,"message":{"role":"assistant",`+fill(format, values...)+"}}\n", answeringModel))
	}
	line(`"content":"","thinking":"Let me "`)
	line(`"content":"","thinking":"think."`)
	for _, text := range a.texts {
		line(`"content":?`, text)
	}
	for i, call := range a.calls {
		line(`"content":"","tool_calls":[{"id":?,"function":{"index":?,"name":?,"arguments":?}}]`, call.ID, i, call.Name, call.Arguments)
	}
	return start, []string{fill(`{"model":?,"message":{"role":"assistant","content":""},"done":true,"done_reason":?,"prompt_eval_count":1000,"eval_count":50}`+"\n",
		answeringModel, cmp.Or(a.stop, "stop"))}
}

func (ollama) overloaded() string { return `{"error":"Overloaded"}` + "\n" }

func (ollama) stops() map[string]model.Kind {
	return map[string]model.Kind{"length": model.TooLong, "unload": model.Malformed}
}

func (ollama) usage() model.Usage { return model.Usage{Input: 1000, Output: 50} }

func (ollama) state() []string { return []string{"state: Let me think."} }

func (ollama) transcript(body gjson.Result) []string {
	var l lines
	for i, message := range body.Get("messages").Array() {
		l.add("state", message.Get("thinking"))
		l.addChatMessage(message)
		for _, image := range message.Get("images").Array() {
			l.add("image", image)
		}
		if i == 0 {
			l.addFunctions(body)
		}
	}
	return l
}

func (ollama) checkRules(t *testing.T, r request) {
	// Without these three, a long prompt loses its start and the call still succeeds.
	wantFields(t, r.body, map[string]string{"model": `"tester"`, "stream": "true", "truncate": "false", "shift": "false", "options.num_ctx": "32768"})
	for _, arguments := range r.body.Get("messages.#.tool_calls.#.function.arguments|@flatten").Array() {
		if !arguments.IsObject() {
			t.Errorf("a call's arguments are no object: %s", arguments.Raw)
		}
	}
}
