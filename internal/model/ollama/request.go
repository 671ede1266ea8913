package ollama

import (
	"encoding/json"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

type params struct {
	Model    string    `json:"model"`
	Messages []message `json:"messages"`
	Tools    []tool    `json:"tools,omitempty"`
	Stream   bool      `json:"stream"`
	// Both are sent as false, which turns a silent loss of the prompt's start into an error.
	Truncate bool    `json:"truncate"`
	Shift    bool    `json:"shift"`
	Options  options `json:"options"`
}

type options struct {
	Context   int `json:"num_ctx"`
	MaxTokens int `json:"num_predict,omitempty"`
}

type tool struct {
	Type     string      `json:"type"`
	Function declaration `json:"function"`
}

type declaration struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Parameters  json.RawMessage `json:"parameters"`
}

type message struct {
	Role     string   `json:"role"`
	Content  string   `json:"content"`
	Thinking string   `json:"thinking,omitempty"`
	Images   [][]byte `json:"images,omitempty"`
	Calls    []call   `json:"tool_calls,omitempty"`
	ToolName string   `json:"tool_name,omitempty"`
	CallID   string   `json:"tool_call_id,omitempty"`
}

type call struct {
	ID       string   `json:"id,omitempty"`
	Function function `json:"function"`
}

type function struct {
	Index     int             `json:"index,omitempty"`
	Name      string          `json:"name"`
	Arguments json.RawMessage `json:"arguments"`
}

func (c *client) params(request model.Request) params {
	p := params{Model: c.endpoint.Model, Stream: true, Options: options{c.contextSize, request.MaxTokens}}
	for _, t := range request.Tools {
		p.Tools = append(p.Tools, tool{"function", declaration{t.Name, t.Description, t.Schema}})
	}
	if request.System != "" {
		p.Messages = append(p.Messages, message{Role: "system", Content: request.System})
	}
	for _, turn := range request.Messages {
		if turn.Role == model.Assistant {
			p.Messages = append(p.Messages, assistantMessage(turn))
		} else {
			p.Messages = append(p.Messages, userMessages(turn)...)
		}
	}
	return p
}

func assistantMessage(turn model.Message) message {
	if native, ok := turn.Native.(message); ok {
		return native
	}
	said := message{Role: "assistant", Content: turn.Text}
	for _, c := range turn.Calls {
		arguments, _ := json.Marshal(wire.ArgumentObject(c)) // they were read from JSON
		said.Calls = append(said.Calls, call{wire.ProvidersID(c.ID), function{Name: c.Name, Arguments: arguments}})
	}
	return said
}

func userMessages(turn model.Message) []message {
	var all []message
	for _, result := range turn.Results {
		all = append(all, message{Role: "tool", Content: wire.ResultText(result), ToolName: result.Name, CallID: wire.ProvidersID(result.ID)})
	}
	// Not every model's template shows the images of a tool's message.
	text, images := wire.AfterResults(turn)
	if text == "" && len(images) == 0 {
		return all
	}
	own := message{Role: "user", Content: text}
	for _, image := range images {
		own.Images = append(own.Images, image.Data)
	}
	return append(all, own)
}
