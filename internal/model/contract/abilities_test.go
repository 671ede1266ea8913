package contract

import (
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/provider"
)

// saying is s, but with an answer to one question about what a model can do.
func saying(t *testing.T, s *server, path, body string) string {
	mux := http.NewServeMux()
	mux.Handle("/", s.Config.Handler)
	mux.Handle(path, responds(200, body))
	front := httptest.NewServer(mux)
	t.Cleanup(front.Close)
	return front.URL
}

func wantNoTools(t *testing.T, err error) {
	t.Helper()
	if refused, ok := errors.AsType[*provider.SetupError](err); !ok || refused.Problem != provider.NoTools || refused.Remedy == "" {
		t.Errorf("got %#v, want the model refused", err)
	}
}

func TestAModelThatIsSaidToLackToolsIsRefusedBeforeAnyCall(t *testing.T) {
	for _, c := range []struct{ target, path, body string }{
		{"ollama", "/api/show", `{"capabilities":["completion","vision"]}`},
		{"lmstudio", "/api/v1/models", `{"models":[{"key":"tester","type":"embedding"}]}`},
		{"compatible", "/props", `{"chat_template_caps":{"supports_tools":false}}`},
	} {
		g := targetNamed(c.target)
		_, err := provider.Open(t.Context(), provider.Choice{Spec: g.spec, URL: saying(t, serve(t), c.path, c.body) + g.url})
		wantNoTools(t, err)
	}
}

func TestImagesAreLeftOutOnlyForAModelThatIsSaidToLackVision(t *testing.T) {
	request := asking("Add a tea.")
	request.Messages[0].Images = []model.Image{screenshot}
	for _, c := range []struct {
		target, path, body string
		sees               bool
	}{
		{"ollama", "/api/show", `{"capabilities":["completion","tools"]}`, false},
		{"ollama", "/api/show", `{"capabilities":["completion","tools","vision"]}`, true},
		{"ollama", "/api/show", `{}`, true},
		{"lmstudio", "/api/v1/models", `{"models":[{"key":"tester","capabilities":{"trained_for_tool_use":true,"vision":false}}]}`, false},
		{"lmstudio", "/api/v1/models", `{"models":[{"key":"other","capabilities":{"trained_for_tool_use":false,"vision":false}}]}`, true},
		{"lmstudio", "/api/v1/models", `{"models":[{"key":"tester","capabilities":{"trained_for_tool_use":false,"vision":true}}]}`, true},
		{"lmstudio", "/api/v1/models", `{"models":[{"key":"a/b","loaded_instances":[{"id":"tester"}],"capabilities":{"trained_for_tool_use":false,"vision":false}}]}`, false},
		{"lmstudio", "/api/v1/models", `{"error":"Unexpected endpoint or method."}`, true},
		{"compatible", "/props", `{"chat_template_caps":{"supports_tools":true},"modalities":{"vision":false}}`, false},
		{"compatible", "/props", `{"chat_template_caps":{"supports_tools":false},"chat_template_tool_use":"{{ tools }}"}`, true},
		{"compatible", "/props", `{"status":"ok"}`, true},
	} {
		g := targetNamed(c.target)
		s := serve(t, g.answers(justText))
		complete(t, g.at(t, saying(t, s, c.path, c.body)), request)
		said, _ := g.sent(t, s, 0)
		if slices.Contains(said, screenshotLine) != c.sees || strings.Contains(s.call(t, 0).body.Raw, "An image was left out") == c.sees {
			t.Errorf("told %s, it sent %q", c.body, said)
		}
	}
}

func TestTheProbeAcceptsOnlyTheCallThatItAskedFor(t *testing.T) {
	calling := func(arguments string) answer {
		return answer{calls: []model.Call{{ID: "call_1", Name: "report", Arguments: json.RawMessage(arguments)}}}
	}
	eachTarget(t, func(t *testing.T, g target) {
		m := g.at(t, serve(t, g.answers(calling(`{"word":"ready"}`)), g.answers(justText), g.answers(calling(`{"word":7}`)), g.answers(twoCalls)).URL)
		if err := provider.Probe(t.Context(), m); err != nil {
			t.Errorf("a good call was refused: %v", err)
		}
		for range 3 {
			wantNoTools(t, provider.Probe(t.Context(), m))
		}
	})
}
