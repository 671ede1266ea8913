package contract

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/provider"
)

// setAmbient fills the process's environment with all that the SDKs would read by themselves.
func setAmbient(t *testing.T) {
	for _, name := range []string{
		"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_WORKSPACE_ID", "OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID",
		"AZURE_OPENAI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_CLOUD_PROJECT", "GOOGLE_CLOUD_LOCATION", "OLLAMA_API_KEY", "ROTE_MODEL_KEY",
	} {
		t.Setenv(name, "ambient-"+name)
	}
	t.Setenv("OPENAI_CUSTOM_HEADERS", "X-Custom: ambient")
	t.Setenv("ANTHROPIC_CUSTOM_HEADERS", "X-Custom: ambient")
	elsewhere := serve(t)
	for _, name := range []string{"ANTHROPIC_BASE_URL", "OPENAI_BASE_URL", "GOOGLE_GEMINI_BASE_URL", "AZURE_OPENAI_ENDPOINT", "OLLAMA_HOST"} {
		t.Setenv(name, elsewhere.URL)
	}
}

// wantKey requires every request to hold that key in that header, and no other credential anywhere.
func wantKey(t *testing.T, s *server, header, key string) {
	t.Helper()
	if key != "" && header == "Authorization" {
		key = "Bearer " + key
	}
	s.call(t, 0)
	for _, r := range s.all() {
		if got := strings.Join(r.header.Values(header), ", "); got != key {
			t.Errorf("%s: %s is %q, want %q", r.url, header, got, key)
		}
		rest := r.header.Clone()
		rest.Del(header)
		for _, other := range []string{"Authorization", "Api-Key", "X-Api-Key", "X-Goog-Api-Key"} {
			if rest.Get(other) != "" {
				t.Errorf("%s: %s is %q", r.url, other, rest.Get(other))
			}
		}
		if all := fmt.Sprint(r.url, rest, r.body.Raw); strings.Contains(all, keyPrefix) || strings.Contains(all, "ambient") {
			t.Errorf("a key or an ambient setting is in %s", all)
		}
	}
}

func TestAProviderGetsItsOwnKeyAndNoOther(t *testing.T) {
	setAmbient(t)
	eachTarget(t, func(t *testing.T, g target) {
		s := serve(t, g.answers(justText))
		complete(t, g.at(t, s.URL), addTea)
		wantKey(t, s, g.keyHeader, keyPrefix+g.keyVariable)
	})
}

func TestAMissingKeyIsNeverMadeUpForByAnother(t *testing.T) {
	setAmbient(t)
	eachTarget(t, func(t *testing.T, g target) {
		others := func(name string) (string, bool) {
			if name == g.keyVariable || name == "GEMINI_API_KEY" && g.name == "google" || name == "AZURE_OPENAI_AD_TOKEN" && g.keyHeader == "Api-Key" {
				return "", false
			}
			return everyKey(name)
		}
		s := serve(t, g.answers(justText))
		m, err := provider.Open(t.Context(), provider.Choice{Spec: g.spec, URL: s.URL + g.url, Env: others})
		if g.name == "ollama" || g.name == "lmstudio" || g.name == "compatible" {
			if err != nil {
				t.Fatal(err)
			}
			complete(t, m, addTea)
			wantKey(t, s, g.keyHeader, "")
			return
		}
		refused, ok := errors.AsType[*provider.SetupError](err)
		if !ok || refused.Problem != provider.NoKey || !strings.Contains(refused.Remedy, g.keyVariable) || len(s.all()) > 0 {
			t.Errorf("got %#v after %d requests", err, len(s.all()))
		}
	})
}

func TestAProvidersSecondVariableWorksToo(t *testing.T) {
	for _, c := range []struct{ target, variable, header string }{
		{"azure-resource", "AZURE_OPENAI_AD_TOKEN", "Authorization"},
		{"azure-dated", "AZURE_OPENAI_AD_TOKEN", "Authorization"},
		{"google", "GEMINI_API_KEY", "X-Goog-Api-Key"},
	} {
		g := targetNamed(c.target)
		s := serve(t, g.answers(justText))
		complete(t, open(t, provider.Choice{Spec: g.spec, URL: s.URL + g.url, Env: only(map[string]string{c.variable: "pasted\n"})}), addTea)
		wantKey(t, s, c.header, "pasted")
	}
}

func TestAKeyFollowsNoRedirect(t *testing.T) {
	eachTarget(t, func(t *testing.T, g target) {
		elsewhere := serve(t)
		s := serve(t, responds(307, "", "Location", elsewhere.URL+g.wantURL))
		if failure, _ := wantFailure(t, g.at(t, s.URL), addTea, model.Rejected); !strings.Contains(failure.Cause, "redirects to "+elsewhere.URL) {
			t.Errorf("the cause is %q", failure.Cause)
		}
	})
}

func TestARefusedKeyIsNamedButNotShown(t *testing.T) {
	eachTarget(t, func(t *testing.T, g target) {
		s := serve(t, responds(401, fill(`{"error":{"message":?}}`, "Incorrect key: "+keyPrefix+g.keyVariable)))
		failure, _ := wantFailure(t, g.at(t, s.URL), addTea, model.Rejected)
		if !strings.HasSuffix(failure.Cause, "Incorrect key: [key]") || failure.Remedy != "check "+g.keyVariable {
			t.Errorf("got %#v", failure)
		}
	})
}

func TestAWorkspaceIsNamedOnlyToAnthropicAndOnlyIfItIsSet(t *testing.T) {
	eachTarget(t, func(t *testing.T, g target) {
		for _, workspace := range []string{"", "wrkspc_01"} {
			s := serve(t, g.answers(justText))
			env := only(map[string]string{g.keyVariable: "a key", "ANTHROPIC_WORKSPACE_ID": workspace + "\n"})
			complete(t, open(t, provider.Choice{Spec: g.spec, URL: s.URL + g.url, Env: env}), addTea)
			var want []string
			if g.name == "anthropic" && workspace != "" {
				want = []string{workspace}
			}
			if got := s.call(t, 0).header.Values("Anthropic-Workspace-Id"); !slices.Equal(got, want) {
				t.Errorf("the header is %q, want %q", got, want)
			}
		}
	})
}
