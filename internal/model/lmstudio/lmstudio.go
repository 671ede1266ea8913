// Package lmstudio asks LM Studio about its models. The calls themselves are Chat Completions.
package lmstudio

import (
	"context"
	"slices"

	"github.com/rote-dev/rote/internal/model/wire"
)

// Lacks asks the server, whose root is the endpoint's URL, what the model cannot do.
func Lacks(ctx context.Context, endpoint wire.Endpoint) wire.Lacks {
	var listing struct{ Models []listed }
	// Before 0.4.0, an unknown path gives a 200 that lists nothing.
	if endpoint.Ask(ctx, "api/v1/models", nil, &listing) != nil || listing.Models == nil {
		return oldLacks(ctx, endpoint)
	}
	for _, m := range listing.Models {
		if m.Key == endpoint.Model || slices.Contains(m.Instances, instance{endpoint.Model}) {
			return wire.Lacks{Tools: m.Type == "embedding" || wire.Denied(m.Capabilities.Tools), Vision: wire.Denied(m.Capabilities.Vision)}
		}
	}
	return wire.Lacks{}
}

type listed struct {
	Key, Type    string
	Instances    []instance `json:"loaded_instances"`
	Capabilities struct {
		Tools  *bool `json:"trained_for_tool_use"`
		Vision *bool
	}
}

type instance struct{ ID string }

func oldLacks(ctx context.Context, endpoint wire.Endpoint) wire.Lacks {
	var listing struct {
		Data []struct {
			ID           string
			Capabilities []string
		}
	}
	if endpoint.Ask(ctx, "api/v0/models", nil, &listing) != nil {
		return wire.Lacks{}
	}
	for _, m := range listing.Data {
		if m.ID == endpoint.Model && m.Capabilities != nil {
			return wire.Lacks{Tools: !slices.Contains(m.Capabilities, "tool_use")}
		}
	}
	return wire.Lacks{}
}
