// Package gemini speaks Google's generateContent API.
package gemini

import (
	"context"
	"encoding/json"
	"errors"

	"google.golang.org/genai"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

type client struct {
	endpoint wire.Endpoint
	models   *genai.Models
}

// New makes a client and sends nothing.
func New(ctx context.Context, endpoint wire.Endpoint) (model.Client, error) {
	endpoint.KeyHeader = "X-Goog-Api-Key"
	httpClient := endpoint.HTTPClient()
	httpClient.Transport = quietTransport{httpClient.Transport}
	// The SDK fills any of these that is left out from the process's environment.
	sdk, err := genai.NewClient(ctx, &genai.ClientConfig{
		APIKey:      "set by the transport", // the SDK prints its configuration in errors
		Backend:     genai.BackendGeminiAPI,
		HTTPClient:  httpClient,
		HTTPOptions: genai.HTTPOptions{BaseURL: endpoint.Base(), APIVersion: "v1beta"},
	})
	if err != nil {
		return nil, &model.Error{Kind: model.Rejected, Cause: err.Error()}
	}
	return &client{endpoint, sdk.Models}, nil
}

func (c *client) Complete(ctx context.Context, request model.Request, onText func(string)) (model.Reply, error) {
	var t turn
	err := c.stream(ctx, request, &t, onText)
	return c.endpoint.Finish(ctx, t.reply(request), err)
}

func (c *client) stream(ctx context.Context, request model.Request, t *turn, onText func(string)) error {
	contents, config := contents(request), config(request)
	config.HTTPOptions = &genai.HTTPOptions{ExtrasRequestProvider: restore(config.Tools, contents)}
	for chunk, err := range c.models.GenerateContentStream(ctx, c.endpoint.Model, contents, config) {
		if inStream, ok := errors.AsType[genai.APIError](err); ok {
			body, _ := json.Marshal(inStream) // it was read from JSON
			return wire.StreamError(body)
		}
		if err != nil {
			return err
		}
		t.add(chunk, onText)
	}
	return t.stopError()
}
