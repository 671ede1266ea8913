package contract

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/model"
)

// The fields are not in alphabetical order, as models fill them in the order given.
const clickSchema = `{"type":"object","properties":{"why":{"type":"string"},"ref":{"type":"string"}},"required":["ref"]}`

var (
	clickCall  = model.Call{ID: "call_1", Name: "click", Arguments: json.RawMessage(`{"ref":"e7","why":"añade \"té\""}`)}
	lookCall   = model.Call{ID: "call_2", Name: "look", Arguments: json.RawMessage(`{"at":"cart"}`)}
	twoCalls   = answer{texts: []string{"Adding ", "the té."}, calls: []model.Call{clickCall, lookCall}}
	justText   = answer{texts: []string{"Done."}}
	screenshot = model.Image{MediaType: "image/png", Data: []byte("\x89PNG\xff\xfe")}
)

const screenshotLine = "image: iVBOR//+"

// asking is a conversation's first request.
func asking(text string) model.Request {
	return model.Request{
		System: "You test web pages.",
		Tools: []model.Tool{
			{Name: "click", Description: "Click it.", Schema: json.RawMessage(clickSchema)},
			{Name: "look", Description: "Look at it.", Schema: json.RawMessage(`{"type":"object","properties":{"at":{"type":"string"}}}`)},
		},
		Messages:  []model.Message{{Role: model.User, Text: text}},
		MaxTokens: 512,
	}
}

var addTea = asking("Add a tea.")

var addTeaLines = []string{
	"system: You test web pages.",
	"tool: click Click it. " + clickSchema,
	`tool: look Look at it. {"type":"object","properties":{"at":{"type":"string"}}}`,
	"user: Add a tea.",
}

var twoResults = model.Message{Role: model.User, Results: []model.Result{
	{ID: "call_1", Name: "click", Text: "Clicked."},
	{ID: "call_2", Name: "look", Text: "No cart.", IsError: true},
}}

var twoCallsAndResultsLines = []string{
	"assistant: Adding the té.",
	"call: call_1 click " + string(clickCall.Arguments),
	`call: call_2 look {"at":"cart"}`,
	"result: call_1 Clicked.",
	"error: call_2 No cart.",
}

func followedBy(request model.Request, messages ...model.Message) model.Request {
	request.Messages = slices.Concat(request.Messages, messages)
	return request
}

func complete(t *testing.T, client model.Client, request model.Request) model.Reply {
	t.Helper()
	reply, err := client.Complete(t.Context(), request, nil)
	if err != nil {
		t.Fatalf("the call failed: %#v", err)
	}
	return reply
}

func wantLines(t *testing.T, got, want []string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got\n  %s\nwant\n  %s", strings.Join(got, "\n  "), strings.Join(want, "\n  "))
	}
}
