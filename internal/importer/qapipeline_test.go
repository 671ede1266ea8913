package importer

import (
	"fmt"
	"testing"

	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

func TestQAPipelineVariablesRankBetweenRotesOwnAndTheFile(t *testing.T) {
	t.Parallel()
	dir := workdir.Dir(t.TempDir())
	if err := dir.WriteFile(settings.File, []byte("features: e2e\nhistory: off\nmodel: ollama\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	variables := map[string]string{}
	for _, step := range []struct{ name, value, want string }{
		{"", "", "[e2e] off ollama"},
		{"QA_PIPELINE_FEATURES_DIR", "./tests", "[./tests] off ollama"},
		{"QA_PIPELINE_DB_PATH", "qa.db", "[./tests] qa.db ollama"},
		{"ROTE_HISTORY", "own.db", "[./tests] own.db ollama"},
		{"QA_PIPELINE_MODEL_SIMPLE", "small", "[./tests] own.db ollama"},
		{"ANTHROPIC_API_KEY", "made-up", "[./tests] own.db anthropic/small"},
		{"QA_PIPELINE_MODEL_DEFAULT", "large", "[./tests] own.db anthropic/large"},
		{"ROTE_MODEL", "openai", "[./tests] own.db openai"},
	} {
		variables[step.name] = step.value
		got, err := Resolve(settings.Options{Dir: dir, Env: func(name string) (string, bool) {
			value, set := variables[name]
			return value, set
		}})
		if text := fmt.Sprint(got.Roots(), " ", got.History, " ", got.Model.Name); err != nil || text != step.want {
			t.Errorf("with %s: got %s and %v, want %s", step.name, text, err, step.want)
		}
	}
}
