package contract

import (
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/model"
)

func TestReasoningDetailsGoBackWholeAndInOrder(t *testing.T) {
	g := targetNamed("compatible")
	var frames []string
	for _, piece := range []string{
		`{"type":"reasoning.text","text":"Let me ","signature":"","format":"anthropic-claude-v1","index":0}`,
		`{"type":"reasoning.text","text":"think.","index":0}`,
		`{"type":"reasoning.text","signature":"first","index":0}`,
		`{"type":"reasoning.text","text":"Again.","signature":"second","index":1}`,
		`{"type":"reasoning.encrypted","data":"AAA","id":"call_1"},{"type":"reasoning.encrypted","data":"BBB","id":"call_2"}`,
	} {
		frames = append(frames, data(`{"choices":[{"index":0,"delta":{"reasoning_details":[`+piece+`]}}]}`))
	}
	start, end := g.dialect.frames(justText)
	s := serve(t, g.streams(append(append(frames, start...), end...)...), g.answers(justText))
	client, request := g.at(t, s.URL), asking("Add a tea.")
	request.Messages = append(request.Messages, complete(t, client, request).Message, model.Message{Role: model.User, Text: "Go on."})
	complete(t, client, request)
	wantFields(t, s.call(t, 1).body, map[string]string{`messages.#(role=="assistant").reasoning_details`: `[` +
		`{"format":"anthropic-claude-v1","index":0,"signature":"first","text":"Let me think.","type":"reasoning.text"},` +
		`{"index":1,"signature":"second","text":"Again.","type":"reasoning.text"},` +
		`{"data":"AAA","id":"call_1","type":"reasoning.encrypted"},{"data":"BBB","id":"call_2","type":"reasoning.encrypted"}]`})
}

func TestAGatewaysErrorShowsItsProvidersReason(t *testing.T) {
	g := targetNamed("compatible")
	const own = `{"error":{"message":"prompt is too long"}}`
	for _, raw := range []string{own, fill("?", own), `"prompt is too long"`} {
		body := `{"error":{"code":400,"message":"Provider returned error","metadata":{"provider_name":"Anthropic","raw":` + raw + `}}}`
		client := g.at(t, serve(t, responds(400, body), g.streams(data(body))).URL)
		for range 2 {
			if failure, _ := wantFailure(t, client, addTea, model.TooLong); !strings.HasSuffix(failure.Cause, "Provider returned error (Anthropic: prompt is too long)") {
				t.Errorf("the cause is %q", failure.Cause)
			}
		}
	}
}

func TestABadCallShowsInTheProvidersOwnStopReason(t *testing.T) {
	g := targetNamed("compatible")
	for _, reason := range []string{"error", "stop"} {
		stop := data(`{"choices":[{"index":0,"delta":{},"finish_reason":?,"native_finish_reason":"MALFORMED_FUNCTION_CALL"}]}`, reason)
		wantFailure(t, g.at(t, serve(t, g.streams(stop)).URL), addTea, model.BadCall)
	}
}
