package contract

import (
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/model/provider"
)

// target is one way in which a user can name a model.
type target struct {
	name, spec string
	// url follows the server's origin in --model-url, and wantURL in the request.
	url, wantURL           string
	keyVariable, keyHeader string
	// limitField is the one field that may limit the reply.
	limitField string
	dialect    dialect
}

var targets = []target{
	{"anthropic", "anthropic/tester", "", "/v1/messages",
		"ANTHROPIC_API_KEY", "Authorization", "max_tokens", anthropic{}},
	{"openai", "openai/tester", "/v1", "/v1/responses",
		"OPENAI_API_KEY", "Authorization", "max_output_tokens", responses{}},
	{"azure-resource", "azure/tester", "", "/openai/v1/responses",
		"AZURE_OPENAI_API_KEY", "Api-Key", "max_output_tokens", responses{}},
	{"azure-deployment", "azure", "/openai/deployments/tester", "/openai/v1/responses",
		"AZURE_OPENAI_API_KEY", "Api-Key", "max_output_tokens", responses{}},
	{"azure-dated", "azure", "/openai/deployments/tester/chat/completions?api-version=2024-10-21", "/openai/deployments/tester/chat/completions?api-version=2024-10-21",
		"AZURE_OPENAI_API_KEY", "Api-Key", "max_completion_tokens", chat{}},
	{"google", "google/tester", "", "/v1beta/models/tester:streamGenerateContent?alt=sse",
		"GOOGLE_API_KEY", "X-Goog-Api-Key", "generationConfig.maxOutputTokens", gemini{}},
	{"ollama", "ollama/tester", "", "/api/chat",
		"OLLAMA_API_KEY", "Authorization", "options.num_predict", ollama{}},
	{"lmstudio", "lmstudio/tester", "", "/v1/chat/completions",
		"LM_API_TOKEN", "Authorization", "max_tokens", chat{}},
	{"compatible", "openai-compatible/tester", "/v1", "/v1/chat/completions",
		"ROTE_MODEL_KEY", "Authorization", "max_tokens", chat{}},
}

func eachTarget(t *testing.T, test func(*testing.T, target)) {
	t.Helper()
	for _, target := range targets {
		t.Run(target.name, func(t *testing.T) { test(t, target) })
	}
}

const keyPrefix = "made-up-key-for-"

// everyKey is a project in which each provider has a key, and each key says whose it is.
func everyKey(name string) (string, bool) {
	if strings.HasSuffix(name, "_KEY") || strings.HasSuffix(name, "_TOKEN") {
		return keyPrefix + name, true
	}
	return "", false
}

func only(variables map[string]string) func(string) (string, bool) {
	return func(name string) (string, bool) {
		value, ok := variables[name]
		return value, ok
	}
}

func (g target) at(t *testing.T, origin string) *provider.Model {
	t.Helper()
	return open(t, provider.Choice{Spec: g.spec, URL: origin + g.url, Env: everyKey})
}

func open(t *testing.T, choice provider.Choice) *provider.Model {
	t.Helper()
	m, err := provider.Open(t.Context(), choice)
	if err != nil {
		t.Fatalf("opening %s: %v", choice.Spec, err)
	}
	return m
}

func targetNamed(name string) target {
	return targets[slices.IndexFunc(targets, func(g target) bool { return g.name == name })]
}
