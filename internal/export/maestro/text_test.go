package maestro_test

import (
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/export/maestro"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// probe is a flow that looks for a text, taps it and types it, with a screen to try that on.
type probe struct {
	text   string
	value  meaning.Value
	env    map[string]string
	screen []string
}

// finding is what one command of a probe comes to.
type finding struct {
	Typed   string
	Matches []bool
}

var hostileText = rapid.Custom(func(t *rapid.T) string {
	parts := rapid.SliceOfN(rapid.SampledFrom([]string{
		`"`, "'", "`", "${", "${1+1}", "${HOME}", `\${A}`, "$", "{", "}", `\`, `\E`, `\d`, ".", ".*", "+", "?", "(", ")", "[", "]", "^", "|",
		"\n", "\t", " ", "\u00a0", "#", ": ", "-", "&", "*", "🍵", "👍🏽", "é", "茶", "Tea", "a", "1.50", "2", "null",
	}), 1, 7).Draw(t, "parts")
	return strings.Join(parts, "")
}).Filter(func(text string) bool { return len(words.Split(text)) > 0 })

// probeOf takes the text from the step or, given a name, partly from that variable.
func probeOf(text, tail, variable string) probe {
	p := probe{text: text, value: meaning.Literal(text), env: map[string]string{}}
	// A run refuses a variable that holds "${", and a feature cannot write "$" before one.
	if variable != "" && !strings.Contains(text, "${") {
		text = strings.TrimSpace(text)
		p = probe{text: text + " " + tail, value: meaning.Ref(variable) + " " + meaning.Literal(tail), env: map[string]string{"MAESTRO_" + variable: text}}
	}
	p.screen = []string{p.text, "x " + p.text + " y", "x" + p.text, p.text + "y", "1" + p.text, p.text + ".5", "-" + p.text, "茶" + p.text + "茶", "other", ""}
	return p
}

func (p probe) flow(t rapid.TB) []byte {
	do := meaning.Fragment{
		meaning.That(nil, meaning.Showing(meaning.Contains, p.value)),
		&meaning.Click{Target: &meaning.Query{Name: p.value, Nth: 1}}, &meaning.Type{Value: p.value},
	}
	flow, refusal := (&maestro.Writer{AppID: "org.example.tea"}).Flow(export.Scenario{
		Result: event.Scenario{File: "a.feature", Name: p.text, Tags: []string{"@" + p.text}},
		Steps:  []export.Step{{Keyword: "When", Text: p.text, Units: []export.Unit{{Do: do}}}},
	})
	if refusal != nil {
		t.Fatalf("%q: %v", p.text, refusal.Err.Cause)
	}
	return flow.YAML
}

// verify demands the verdicts that a browser run would give.
func (p probe) verify(t rapid.TB, found []finding) {
	if len(found) != 3 || found[2].Typed != p.text {
		t.Fatalf("%q came to %+v\n%s", p.text, found, p.flow(t))
	}
	for i, shown := range p.screen {
		if want := words.Contains(shown, p.text); found[0].Matches[i] != want {
			t.Errorf("seeing %q in %q is %t, want %t\n%s", p.text, shown, !want, want, p.flow(t))
		}
		if want := words.Equal(shown, p.text); found[1].Matches[i] != want {
			t.Errorf("tapping %q finds %q: %t, want %t\n%s", p.text, shown, !want, want, p.flow(t))
		}
	}
}

// textsIn returns what a probe's flow types and selects, as a YAML reader gets it.
func textsIn(t rapid.TB, flow []byte) (texts []map[string]string) {
	var commands []struct {
		RunFlow struct {
			Label    string
			Commands []struct {
				AssertVisible struct{ Text, Label string } `yaml:"assertVisible"`
				TapOn         struct{ Text, Label string } `yaml:"tapOn"`
				InputText     string                       `yaml:"inputText"`
			}
		} `yaml:"runFlow"`
	}
	header, body, _ := strings.Cut(string(flow), "\n---\n")
	if err := yaml.Unmarshal([]byte(body), &commands); err != nil {
		t.Fatalf("%v\n%s", err, flow)
	}
	step := commands[len(commands)-1].RunFlow
	for _, c := range step.Commands {
		if strings.Contains(header+step.Label+c.AssertVisible.Label+c.TapOn.Label, "${") {
			t.Fatalf("Maestro would evaluate a label:\n%s", flow)
		}
		texts = append(texts, map[string]string{"typed": c.InputText, "pattern": c.AssertVisible.Text + c.TapOn.Text})
	}
	return texts
}

// startEvaluator runs Maestro's rules as testdata/evaluate.cjs has them. The opt-in tests ask Maestro itself.
func startEvaluator(t *testing.T) func(rapid.TB, probe) []finding {
	node := exec.Command("node", "testdata/evaluate.cjs")
	in, _ := node.StdinPipe()
	out, _ := node.StdoutPipe()
	node.Stderr = t.Output()
	if err := node.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = in.Close(); _ = node.Wait() })
	answers := json.NewDecoder(out)
	return func(t rapid.TB, p probe) (found []finding) {
		err := json.NewEncoder(in).Encode(map[string]any{"commands": textsIn(t, p.flow(t)), "screen": p.screen, "env": p.env})
		if err == nil {
			err = answers.Decode(&found)
		}
		if err != nil {
			t.Fatalf("%v\n%s", err, p.flow(t))
		}
		return found
	}
}

func TestTextStaysText(t *testing.T) {
	evaluate := startEvaluator(t)
	rapid.Check(t, func(t *rapid.T) {
		p := probeOf(hostileText.Draw(t, "text"), hostileText.Draw(t, "tail"), rapid.SampledFrom([]string{"", "NAME"}).Draw(t, "variable"))
		p.verify(t, evaluate(t, p))
	})
}

func wordProbes() (probes []probe) {
	for text, screen := range map[string][]string{
		"2 items":   {"12 items", "2 items left", "2\u00a0ITEMS", "1,2 items", "-2 items", "3-2 items", "2\nitems"},
		"40":        {"40.50", "€40", "40.", "140", "共40件", "1:40"},
		"Cart (2)":  {"Cart 2", "cart (2)", "My Cart (2) now"},
		"1.5":       {"125", "1.5", "1.55"},
		"$5":        {"Pay $5", "Pay $50"},
		"can":       {"can't", "can’t", "scan", "I can.", "can-do"},
		"don't":     {"Don’t go"},
		"Saving...": {"Saving…"},
		"Чай":       {"чай и кофе", "чайник"},
		"차":         {"녹차", "차 한 잔"},
	} {
		probes = append(probes, probe{text: text, value: meaning.Literal(text), screen: screen})
	}
	return probes
}

func TestSeeingMeansWholeWords(t *testing.T) {
	evaluate := startEvaluator(t)
	for _, p := range wordProbes() {
		p.verify(t, evaluate(t, p))
	}
}
