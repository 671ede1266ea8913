// Package responses speaks OpenAI's Responses API, which Azure serves too, under /openai/v1.
package responses

import (
	"context"
	"errors"

	"github.com/openai/openai-go/v3/option"
	"github.com/openai/openai-go/v3/packages/ssestream"
	sdk "github.com/openai/openai-go/v3/responses"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

type client struct {
	endpoint wire.Endpoint
	service  sdk.ResponseService
}

// New makes a client and sends nothing.
func New(endpoint wire.Endpoint) model.Client {
	// Not openai.NewClient, which would send the process's OPENAI_API_KEY to Azure.
	service := sdk.NewResponseService(
		option.WithBaseURL(endpoint.Base()),
		option.WithHTTPClient(endpoint.HTTPClient()),
		option.WithMaxRetries(0),
	)
	return &client{endpoint, service}
}

func (c *client) Complete(ctx context.Context, request model.Request, onText func(string)) (model.Reply, error) {
	stream := c.service.NewStreaming(ctx, params(c.endpoint.Model, request))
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
	return c.endpoint.Finish(ctx, t.reply(), err)
}
