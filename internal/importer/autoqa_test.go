package importer

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/settings"
)

func TestTheVariablesOfAutoQA(t *testing.T) {
	t.Parallel()
	for variables, want := range map[string]string{
		"OBJECTIVE=go": "ollama/gemma4:31b-cloud 0 false []",
		"OBJECTIVE=go LLM=OpenAI HEADLESS=false DISPLAY=:0": "openai 0 true []",
		"LLM=lmstudio LLM_MODEL=a/b RECURSION_LIMIT=100":    "lmstudio/a/b 33 false []",
		"LLM=lmstudio":             "lmstudio/local-model 0 false []",
		"HEADLESS=TRUE DISPLAY=:0": " 0 false []",
		"HEADLESS=false":           " 0 false [HEADLESS asks for a window, but there is no display, so none opens.]",
	} {
		env := map[string]string{}
		for pair := range strings.FieldsSeq(variables) {
			name, value, _ := strings.Cut(pair, "=")
			env[name] = value
		}
		var s settings.Settings
		s.Env = config.Environment(nil, env)
		x := Exploration{Objective: map[bool]string{true: "by flag"}[env["OBJECTIVE"] == ""]}
		err := x.ReadAutoQA(&s, env["DISPLAY"] != "")
		if got := fmt.Sprint(s.Model.Name, " ", x.MaxTurns, " ", s.Browser.Headed, " ", x.Warnings); err != nil || got != want {
			t.Errorf("%s: %s, %v", variables, got, err)
		}
	}
}
