package agent

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/model"
)

// Tool is something that a model may call, with the code behind it.
type Tool struct {
	model.Tool
	// Run is always given a JSON object. It returns a *Mistake for the model to
	// correct; any other error ends the task.
	Run func(ctx context.Context, arguments json.RawMessage) (Output, error)
}

// Output is a tool's answer to the model.
type Output struct {
	Text   string
	Images []model.Image
	// Done ends the task at once, with no further call of a tool or the model.
	Done bool
}

// Mistake is an error that is told to the model, so that it can try again.
type Mistake struct{ Text string }

func (m *Mistake) Error() string { return m.Text }

// Mistakef returns a *Mistake.
func Mistakef(format string, args ...any) error { return &Mistake{fmt.Sprintf(format, args...)} }

// Say returns a text as a tool's Run does.
func Say(format string, args ...any) (Output, error) {
	return Output{Text: fmt.Sprintf(format, args...)}, nil
}

// Shorten keeps one answer from filling a model's context. Redact it first: half a secret would not be recognised.
func Shorten(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return fmt.Sprintf("%s\n[%d more bytes are left out]", strings.ToValidUTF8(text[:most], ""), len(text)-most)
}

// Decode reads a call's arguments into a struct. Anything but one JSON object with
// known fields of the right types is a *Mistake.
func Decode(arguments json.RawMessage, into any) error {
	object, err := asObject(arguments)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(object))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return &Mistake{fmt.Sprintf("Invalid arguments: %q does not take this %s. Follow the tool's schema.", wrong.Field, wrong.Value)}
	}
	if err != nil {
		return &Mistake{"Invalid arguments: " + strings.TrimPrefix(err.Error(), "json: ") + "."}
	}
	return nil
}

func asObject(arguments json.RawMessage) (json.RawMessage, error) {
	arguments = bytes.TrimSpace(arguments)
	if len(arguments) == 0 { // how some providers stream a call with no arguments
		return json.RawMessage("{}"), nil
	}
	if arguments[0] != '{' || !json.Valid(arguments) {
		return nil, &Mistake{"Invalid arguments: they must be one valid JSON object."}
	}
	return arguments, nil
}

func runCall(ctx context.Context, tools []Tool, call model.Call) (Output, error) {
	if err := ctx.Err(); err != nil {
		return Output{}, err
	}
	i := slices.IndexFunc(tools, func(tool Tool) bool { return tool.Name == call.Name })
	if i < 0 {
		return Output{}, &Mistake{fmt.Sprintf("There is no tool %q. The tools are: %s.", call.Name, toolNames(tools))}
	}
	arguments, err := asObject(call.Arguments)
	if err != nil {
		return Output{}, err
	}
	return tools[i].Run(ctx, arguments)
}

func toolNames(tools []Tool) string {
	names := make([]string, len(tools))
	for i, tool := range tools {
		names[i] = tool.Name
	}
	return strings.Join(names, ", ")
}
