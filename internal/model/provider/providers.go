package provider

import (
	"context"
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/anthropic"
	"github.com/rote-dev/rote/internal/model/gemini"
	"github.com/rote-dev/rote/internal/model/responses"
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
		name: "anthropic", defaultModel: "claude-sonnet-5-5", defaultURL: "https://api.anthropic.com",
		keyVariables: []string{"ANTHROPIC_API_KEY"}, needsKey: true,
		locate: without("/messages", "/v1"), connect: connectAnthropic,
	},
	{
		name: "openai", defaultModel: "gpt-6.2-sol", defaultURL: "https://api.openai.com/v1",
		keyVariables: []string{"OPENAI_API_KEY"}, needsKey: true,
		locate: without("/responses"), connect: connectOpenAI,
	},
	{
		name: "azure", exampleURL: "https://RESOURCE.openai.azure.com", urlFromEnv: azureURL,
		keyVariables: []string{azureKey, azureToken}, needsKey: true,
		locate: locateAzure, connect: connectAzure,
	},
	{
		name: "google", defaultModel: "gemini-3.8-flash", defaultURL: "https://generativelanguage.googleapis.com",
		// In the SDK's order, as it logs that it uses the first when both are set.
		keyVariables: []string{"GOOGLE_API_KEY", "GEMINI_API_KEY"}, needsKey: true,
		locate: without("/v1beta"), connect: connectGoogle,
	},
	{
		name: "ollama", defaultURL: "http://127.0.0.1:11434", urlFromEnv: ollamaURL,
		keyVariables: []string{"OLLAMA_API_KEY"}, local: true,
		locate: without("/chat/completions", "/v1", "/chat", "/api"), connect: connectOllama,
	},
	{
		name: "lmstudio", defaultURL: "http://127.0.0.1:1234", urlFromEnv: func(env environment) string { return env.get("LMSTUDIO_BASE_URL") },
		keyVariables: []string{"LM_API_TOKEN"}, local: true,
		locate: without("/chat/completions", "/v1"), connect: connectLMStudio,
	},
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

func connectAnthropic(_ context.Context, endpoint wire.Endpoint, env environment) (model.Client, error) {
	return anthropic.New(endpoint, env.get(wire.WorkspaceVariable)), nil
}

func connectOpenAI(_ context.Context, endpoint wire.Endpoint, _ environment) (model.Client, error) {
	return responses.New(endpoint), nil
}

func connectGoogle(ctx context.Context, endpoint wire.Endpoint, _ environment) (model.Client, error) {
	return gemini.New(ctx, endpoint)
}
