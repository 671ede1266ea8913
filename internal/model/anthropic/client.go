// Package anthropic speaks Anthropic's Messages API.
package anthropic

import (
	"context"
	"errors"

	sdk "github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

type client struct {
	endpoint wire.Endpoint
	service  sdk.MessageService
}

// New makes a client and sends nothing. A key that belongs to one workspace needs none named.
func New(endpoint wire.Endpoint, workspace string) model.Client {
	options := []option.RequestOption{
		option.WithBaseURL(endpoint.Base()),
		option.WithHTTPClient(endpoint.HTTPClient()),
		option.WithMaxRetries(0),
	}
	if workspace != "" {
		options = append(options, option.WithHeader("anthropic-workspace-id", workspace))
	}
	// Not sdk.NewClient, which reads the environment and profile files.
	return &client{endpoint, sdk.NewMessageService(options...)}
}

func (c *client) Complete(ctx context.Context, request model.Request, onText func(string)) (model.Reply, error) {
	t := turn{arguments: map[int64]string{}}
	err := c.stream(ctx, request, &t, onText)
	return c.endpoint.Finish(ctx, t.reply(), err)
}

func (c *client) stream(ctx context.Context, request model.Request, t *turn, onText func(string)) error {
	stream := c.service.NewStreaming(ctx, params(c.endpoint.Model, request))
	defer stream.Close()
	for stream.Next() {
		if err := t.add(stream.Current(), onText); err != nil {
			return err
		}
	}
	if inStream, ok := errors.AsType[*sdk.Error](stream.Err()); ok {
		return wire.StreamError([]byte(inStream.RawJSON()))
	}
	if err := stream.Err(); err != nil {
		return err
	}
	return t.stopError()
}
