package modeltest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
)

// The tokens that every whole reply reports. InputTokens leaves out the cached ones.
const (
	InputTokens  = 1000
	CachedTokens = 400
	OutputTokens = 50
)

// Reply is the model's turn, or the way in which it fails.
type Reply struct {
	Text  string
	Calls []Call
	// Refusal is the model's reason for not answering.
	Refusal string
	// Finish replaces the usual reason for stopping, as "length" does.
	Finish string
	// Cut ends the stream before any reason for stopping.
	Cut bool
	// Status answers with an HTTP error, and RetryAfter is that answer's header.
	Status     int
	RetryAfter string
}

// Call is a call of a tool. Arguments are sent as JSON, but for a string, which is sent as it is.
type Call struct {
	Name      string
	Arguments any
}

// Object is a tool's arguments, or one move among them.
type Object = map[string]any

// Tool returns the reply that calls one tool.
func Tool(name string, arguments any) Reply { return Reply{Calls: []Call{{name, arguments}}} }

// Act returns moves after which the model wants to see the page.
func Act(moves ...Object) Reply { return Tool("act", Object{"moves": moves, "done": false}) }

// Done returns the moves that finish a step.
func Done(moves ...Object) Reply { return Tool("act", Object{"moves": moves, "done": true}) }

func (r Reply) write(w http.ResponseWriter, request Request) {
	if r.Status != 0 {
		w.Header().Set("Content-Type", "application/json")
		if r.RetryAfter != "" {
			w.Header().Set("Retry-After", r.RetryAfter)
		}
		w.WriteHeader(r.Status)
		_, _ = fmt.Fprint(w, encode(Object{"error": Object{"message": http.StatusText(r.Status)}}))
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	send := func(chunk Object) {
		chunk["id"], chunk["model"] = "scripted", request.Model
		_, _ = fmt.Fprintf(w, "data: %s\n\n", encode(chunk))
	}
	delta := func(d Object) { send(Object{"choices": []Object{{"index": 0, "delta": d}}}) }
	delta(Object{"role": "assistant", "content": r.Text, "refusal": r.Refusal})
	finish := "stop"
	for i, call := range r.Calls {
		arguments, isText := call.Arguments.(string)
		if !isText {
			arguments = encode(call.Arguments)
		}
		id := fmt.Sprintf("call_%d_%d", request.Turn, i)
		delta(Object{"tool_calls": []Object{{"index": i, "id": id, "type": "function", "function": Object{"name": call.Name}}}})
		delta(Object{"tool_calls": []Object{{"index": i, "function": Object{"arguments": arguments}}}})
		finish = "tool_calls"
	}
	if r.Cut {
		return
	}
	send(Object{"choices": []Object{{"index": 0, "delta": Object{}, "finish_reason": cmp.Or(r.Finish, finish)}}})
	send(Object{"choices": []Object{}, "usage": Object{
		"prompt_tokens": InputTokens + CachedTokens, "prompt_tokens_details": Object{"cached_tokens": CachedTokens}, "completion_tokens": OutputTokens,
	}})
	_, _ = fmt.Fprint(w, "data: [DONE]\n\n")
}

func encode(v any) string {
	encoded, err := json.Marshal(v)
	if err != nil {
		panic(err) // a mistake in the script
	}
	return string(encoded)
}
