// Package llamacpp asks llama.cpp's server about its model. The calls themselves are Chat
// Completions. It must be asked, as it drops tools without a word and answers an image with a 500.
package llamacpp

import (
	"context"

	"github.com/rote-dev/rote/internal/model/wire"
)

// Lacks asks the server, whose root is the endpoint's URL, what its model cannot do.
// Any other kind of server says nothing.
func Lacks(ctx context.Context, endpoint wire.Endpoint) wire.Lacks {
	var props struct {
		Modalities struct{ Vision *bool }
		Template   struct {
			Tools *bool `json:"supports_tools"`
		} `json:"chat_template_caps"`
		// Some models keep a second template for tools, which the above says nothing of.
		ToolTemplate string `json:"chat_template_tool_use"`
	}
	if endpoint.Ask(ctx, "props", nil, &props) != nil {
		return wire.Lacks{}
	}
	return wire.Lacks{Tools: wire.Denied(props.Template.Tools) && props.ToolTemplate == "", Vision: wire.Denied(props.Modalities.Vision)}
}
