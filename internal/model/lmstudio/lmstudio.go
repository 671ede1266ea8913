// Package lmstudio asks LM Studio about its models. The calls themselves are Chat Completions.
package lmstudio

import (
	"context"
	"slices"

	"github.com/rote-dev/rote/internal/model/wire"
)

// Lacks asks the server, whose root is the endpoint's URL, what the model cannot do. Any language
// model can call tools: for one that is not trained to, LM Studio has a prompt and a parser of its own.
func Lacks(ctx context.Context, endpoint wire.Endpoint) wire.Lacks {
	var listing struct{ Models []listed }
	// Before 0.4.0, this path gives a 200 that lists nothing.
	if endpoint.Ask(ctx, "api/v1/models", nil, &listing) != nil {
		return wire.Lacks{}
	}
	for _, m := range listing.Models {
		if m.Key == endpoint.Model || slices.Contains(m.Instances, instance{endpoint.Model}) {
			return wire.Lacks{Tools: m.Type == "embedding", Vision: wire.Denied(m.Capabilities.Vision)}
		}
	}
	return wire.Lacks{}
}

type listed struct {
	Key, Type    string
	Instances    []instance `json:"loaded_instances"`
	Capabilities struct{ Vision *bool }
}

type instance struct{ ID string }
