// Package ollama speaks Ollama's native API. Its OpenAI-compatible one cannot set the size
// of the context, and cuts a long prompt without a word.
package ollama

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

// ContextVariable sets the size of the context, in tokens.
const ContextVariable = "OLLAMA_CONTEXT_LENGTH"

// DefaultContext holds a few pages. Ollama lowers it to the model's own maximum.
const DefaultContext = 32_768

type client struct {
	endpoint    wire.Endpoint
	contextSize int
}

// New makes a client and sends nothing.
func New(endpoint wire.Endpoint, contextSize int) model.Client {
	return &client{endpoint, contextSize}
}

func (c *client) Complete(ctx context.Context, request model.Request, onText func(string)) (model.Reply, error) {
	var t turn
	err := c.stream(ctx, request, &t, onText)
	if failure, ok := errors.AsType[*model.Error](err); ok && failure.Kind == model.TooLong && t.last.DoneReason == "" {
		failure.Remedy = fmt.Sprintf("set %s above %d, or choose a model with a larger context", ContextVariable, c.contextSize)
	}
	return c.endpoint.Finish(ctx, t.reply(request), err)
}

func (c *client) stream(ctx context.Context, request model.Request, t *turn, onText func(string)) error {
	body, err := c.endpoint.Send(ctx, "api/chat", c.params(request))
	if err != nil {
		return err
	}
	defer body.Close()
	for lines := json.NewDecoder(body); ; {
		var next chunk
		switch err := lines.Decode(&next); {
		case errors.Is(err, io.EOF):
			return t.stopError()
		case err != nil:
			return err
		case next.Error != nil:
			return wire.StreamError(next.Error)
		}
		t.add(next, onText)
	}
}

// Lacks asks the server what the model cannot do.
func Lacks(ctx context.Context, endpoint wire.Endpoint) wire.Lacks {
	var shown struct{ Capabilities []string }
	err := endpoint.Ask(ctx, "api/show", map[string]string{"model": endpoint.Model}, &shown)
	if err != nil || len(shown.Capabilities) == 0 {
		return wire.Lacks{}
	}
	return wire.Lacks{Tools: !slices.Contains(shown.Capabilities, "tools"), Vision: !slices.Contains(shown.Capabilities, "vision")}
}
