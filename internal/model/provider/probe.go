package provider

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/rote-dev/rote/internal/model"
)

var probe = model.Request{
	Tools: []model.Tool{{
		Name: "report", Description: "Report a word.",
		Schema: json.RawMessage(`{"type":"object","properties":{"word":{"type":"string"}},"required":["word"]}`),
	}},
	Messages: []model.Message{{Role: model.User, Text: `Call the report tool with the word "ready".`}},
	// Thinking counts against the limit, so a tight one would fail a good model.
	MaxTokens: 8192,
}

// Probe makes one small, real call. It returns the call's *model.Error, or a *SetupError
// if the reply is not a valid tool call.
func Probe(ctx context.Context, m *Model) error {
	reply, err := m.Complete(ctx, probe, nil)
	if err != nil {
		return err
	}
	for _, call := range reply.Message.Calls {
		var arguments struct{ Word string }
		if call.Name == probe.Tools[0].Name && json.Unmarshal(call.Arguments, &arguments) == nil && arguments.Word != "" {
			return nil
		}
	}
	return &SetupError{NoTools, fmt.Sprintf("%s/%s answered, but not with the tool call that it was asked for", m.Provider, m.Name), chooseToolModel}
}

const chooseToolModel = "choose a model that is trained to call tools"
