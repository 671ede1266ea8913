package provider

import (
	"context"
	"slices"

	"github.com/rote-dev/rote/internal/model"
)

// textOnly tells a model that cannot see about an image, where its server would fail the call.
type textOnly struct{ model.Client }

func (c textOnly) Complete(ctx context.Context, request model.Request, onText func(string)) (model.Reply, error) {
	request.Messages = slices.Clone(request.Messages)
	for i := range request.Messages {
		turn := &request.Messages[i]
		turn.Text, turn.Images = noteImages(turn.Text, turn.Images), nil
		turn.Results = slices.Clone(turn.Results)
		for j := range turn.Results {
			result := &turn.Results[j]
			result.Text, result.Images = noteImages(result.Text, result.Images), nil
		}
	}
	return c.Client.Complete(ctx, request, onText)
}

func noteImages(text string, images []model.Image) string {
	if len(images) == 0 {
		return text
	}
	return text + "\n(An image was left out, as you cannot see images.)"
}
