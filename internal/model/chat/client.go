// Package chat speaks OpenAI's Chat Completions, as LM Studio, Azure's dated URLs and
// most other servers do.
package chat

import (
	"context"
	"errors"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
	"github.com/openai/openai-go/v3/packages/ssestream"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

// Dialect says which field limits a reply. Each kind of server ignores or rejects the other's.
type Dialect int

// The dialects.
const (
	Compatible Dialect = iota // max_tokens
	Azure                     // max_completion_tokens
)

type client struct {
	endpoint wire.Endpoint
	dialect  Dialect
	service  openai.ChatCompletionService
}

// New makes a client and sends nothing.
func New(endpoint wire.Endpoint, dialect Dialect) model.Client {
	// Not openai.NewClient, which would send the process's OPENAI_API_KEY to any server.
	service := openai.NewChatCompletionService(
		option.WithBaseURL(endpoint.Base()),
		option.WithHTTPClient(endpoint.HTTPClient()),
		option.WithMaxRetries(0),
	)
	return &client{endpoint, dialect, service}
}

func (c *client) Complete(ctx context.Context, request model.Request, onText func(string)) (model.Reply, error) {
	stream := c.service.NewStreaming(ctx, c.params(request))
	defer stream.Close()
	var t turn
	for stream.Next() {
		t.add(stream.Current(), onText)
	}
	err := stream.Err()
	if inStream, ok := errors.AsType[*ssestream.StreamError](err); ok {
		err = wire.StreamError(inStream.Event.Data)
	} else if err == nil {
		err = t.stopError()
	}
	return c.endpoint.Finish(ctx, t.reply(request), err)
}
