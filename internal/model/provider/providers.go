package provider

import (
	"context"
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/chat"
	"github.com/rote-dev/rote/internal/model/wire"
)

type provider struct {
	name, defaultModel string
	// exampleURL is for a provider with no default.
	defaultURL, exampleURL string
	urlFromEnv             func(environment) string
	keyVariables           []string
	needsKey, local        bool
	// locate turns a URL as users write it into the one that the adapter wants.
	locate  func(wire.Endpoint) (wire.Endpoint, error)
	connect func(context.Context, wire.Endpoint, environment) (model.Client, error)
}

// providers is in the order in which Suggest prefers them.
var providers = []provider{
	{
		name: "openai-compatible", exampleURL: "http://127.0.0.1:8080/v1",
		keyVariables: []string{"ROTE_MODEL_KEY"},
		locate:       without("/chat/completions"), connect: connectCompatible,
	},
}

func named(name string) (provider, error) {
	var names []string
	for _, p := range providers {
		if p.name == name {
			return p, nil
		}
		names = append(names, p.name)
	}
	return provider{}, &SetupError{
		UnknownProvider, fmt.Sprintf("unknown model provider %q", name),
		"use --model PROVIDER or PROVIDER/NAME, where PROVIDER is one of " + strings.Join(names, ", "),
	}
}

// without drops, in order, the ends of a path that the adapter adds by itself.
func without(suffixes ...string) func(wire.Endpoint) (wire.Endpoint, error) {
	return func(endpoint wire.Endpoint) (wire.Endpoint, error) {
		for _, suffix := range suffixes {
			endpoint.URL.Path = strings.TrimSuffix(endpoint.URL.Path, suffix)
		}
		return endpoint, nil
	}
}

func connectCompatible(_ context.Context, endpoint wire.Endpoint, _ environment) (model.Client, error) {
	return chat.New(endpoint, chat.Compatible), nil
}
