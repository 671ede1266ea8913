package provider

import (
	"errors"
	"strings"
	"testing"
)

// variables takes NAME=value pairs, parted by spaces.
func variables(pairs string) func(string) (string, bool) {
	return func(name string) (string, bool) {
		for pair := range strings.FieldsSeq(pairs) {
			if value, ok := strings.CutPrefix(pair, name+"="); ok {
				return value, true
			}
		}
		return "", false
	}
}

// resolve sends nothing, so these may name real hosts.
func TestAChoiceIsReadAsUsersWriteIt(t *testing.T) {
	const keys = "ANTHROPIC_API_KEY=k OPENAI_API_KEY=k AZURE_OPENAI_API_KEY=k GEMINI_API_KEY=k "
	for _, c := range []struct{ spec, url, env, wantModel, wantURL string }{
		{"anthropic", "", "ANTHROPIC_BASE_URL=https://x.test", "claude-sonnet-5-5", "https://api.anthropic.com"},
		{"anthropic/m", "https://x.test/v1/messages/", "", "m", "https://x.test"},
		{"openai", "", "OPENAI_BASE_URL=https://x.test", "gpt-6.2-sol", "https://api.openai.com/v1"},
		{"google", "https://x.test/v1beta", "", "gemini-3.8-flash", "https://x.test"},
		{"azure/d", "", "AZURE_OPENAI_ENDPOINT=https://x.test/", "d", "https://x.test/openai/v1"},
		{"azure/d", "https://x.test/openai/v1/responses?api-version=preview", "", "d", "https://x.test/openai/v1?api-version=preview"},
		{"azure/d", "https://x.test?api-version=2024-10-21", "", "d", "https://x.test/openai/deployments/d?api-version=2024-10-21"},
		{"azure", "https://x.test/team/openai/deployments/d/chat/completions", "", "d", "https://x.test/team/openai/v1"},
		{"ollama/org/m:8b", "", "", "org/m:8b", "http://127.0.0.1:11434"},
		{"ollama/m", "", "OLLAMA_HOST=0.0.0.0", "m", "http://127.0.0.1:11434"},
		{"ollama/m", "", "OLLAMA_HOST=box.test:99", "m", "http://box.test:99"},
		{"ollama/m", "http://x.test/v1", "OLLAMA_HOST=box.test", "m", "http://x.test"},
		{"lmstudio/m", "http://x.test/v1/", "", "m", "http://x.test"},
		{"openai-compatible/m", "http://x.test/v1/chat/completions", "", "m", "http://x.test/v1"},
	} {
		got, err := resolve(Choice{Spec: c.spec, URL: c.url, Env: variables(keys + c.env)})
		if err != nil {
			t.Errorf("%+v: %v", c, err)
		} else if got.endpoint.Model != c.wantModel || got.endpoint.URL.String() != c.wantURL {
			t.Errorf("%+v: got %s at %s", c, got.endpoint.Model, got.endpoint.URL)
		}
	}
}

func TestABadChoiceIsRefusedWithARemedy(t *testing.T) {
	for _, c := range []struct {
		spec, url, env string
		problem        Problem
		remedy         string
	}{
		{"gpt-4o", "", "", UnknownProvider, "openai-compatible"},
		{"ollama", "", "", NoName, "--model ollama/NAME"},
		{"azure", "https://x.test", "", NoName, "azure/DEPLOYMENT"},
		{"azure/a", "https://x.test/openai/deployments/b", "", BadURL, "--model azure alone"},
		{"google", "", "GEMINI_API_KEY=", NoKey, "GEMINI_API_KEY"},
		{"openai-compatible/m", "", "", NoURL, "--model-url"},
		{"openai-compatible/m", "x.test:8080/hunter2", "", BadURL, "http://"},
		{"openai-compatible/m", "http://me:hunter2@x.test", "", BadURL, "ROTE_MODEL_KEY"},
		{"ollama/m", "http://x.test", "OLLAMA_CONTEXT_LENGTH=32k", BadSetting, "32768"},
	} {
		_, err := Open(t.Context(), Choice{Spec: c.spec, URL: c.url, Env: variables(c.env)})
		refused, ok := errors.AsType[*SetupError](err)
		if !ok || refused.Problem != c.problem || !strings.Contains(refused.Remedy, c.remedy) || strings.Contains(refused.Cause+refused.Remedy, "hunter2") {
			t.Errorf("%+v: got %#v", c, err)
		}
	}
}

func TestOnlyAHostedProviderWithAKeyIsSuggested(t *testing.T) {
	for env, want := range map[string]string{
		"":                                     "",
		"OLLAMA_API_KEY=k ROTE_MODEL_KEY=k":    "",
		"GEMINI_API_KEY=k":                     "google",
		"OPENAI_API_KEY=k ANTHROPIC_API_KEY=k": "anthropic",
		"AZURE_OPENAI_API_KEY=k":               "azure/NAME",
		"AZURE_OPENAI_API_KEY=k AZURE_OPENAI_ENDPOINT=https://x.test/openai/deployments/d": "azure",
	} {
		if got := Suggest(variables(env)); got != want {
			t.Errorf("with %q: got %q, want %q", env, got, want)
		}
	}
}
