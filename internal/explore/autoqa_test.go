package explore

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheVariablesOfAutoQA(t *testing.T) {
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
		p := mission{Options: Options{Objective: map[bool]string{true: "by flag"}[env["OBJECTIVE"] == ""]}}
		err := p.readAutoQA(func(name string) string { return env[name] }, false, env["DISPLAY"] != "")
		if got := fmt.Sprint(p.Model.Name, " ", p.MaxTurns, " ", p.Browser.Headed, " ", p.warnings); err != nil || got != want {
			t.Errorf("%s: %s, %v", variables, got, err)
		}
	}
}
