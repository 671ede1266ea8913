package maestro_test

import (
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/export/maestro"
	"github.com/rote-dev/rote/internal/goal/mobile"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/suite"
)

var update = flag.Bool("update", false, "write the golden flows again")

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func write(t *testing.T, path string, data []byte) {
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

// scenarioOf compiles sentences by the grammar. Each is on the line of its number.
func scenarioOf(t *testing.T, sentences ...english.Sentence) export.Scenario {
	s := export.Scenario{Result: event.Scenario{File: "phone.feature"}}
	for i, sentence := range sentences {
		entry, err := mobile.ByGrammar(sentence, func(string) bool { return false })
		if err != nil {
			t.Fatalf("%s: %v", sentence.Text, err)
		}
		hit := lock.Offers([]lock.Entry{entry}, sentence)[0]
		s.Steps = append(s.Steps, export.Step{Keyword: string(sentence.Phase), Text: sentence.Text, Line: i + 1, Units: []export.Unit{{Sentence: sentence, Do: hit.Filled()}}})
	}
	return s
}

func steps(texts ...string) (sentences []english.Sentence) {
	for _, text := range texts {
		sentences = append(sentences, english.Example(text))
	}
	return sentences
}

func TestGoldenFlows(t *testing.T) {
	loaded, err := suite.Load("", suite.Selection{Paths: []string{"testdata/phone.feature"}})
	if err != nil {
		t.Fatal(err)
	}
	writer := &maestro.Writer{AppID: "org.example.tea", BaseURL: "https://tea.example/shop/"}
	var scenarios []export.Scenario
	for _, scenario := range loaded.Features[0].Scenarios {
		var sentences []english.Sentence
		for _, step := range scenario.Steps {
			sentences = append(sentences, step.Sentence)
		}
		s := scenarioOf(t, sentences...)
		s.Result.Name, s.Result.Tags = scenario.Name, scenario.Tags
		scenarios = append(scenarios, s)
	}
	inferred := scenarioOf(t, steps(`I tap "Pay"`, `I should see "Thank you"`, `I should no longer see "Paying"`)...)
	inferred.Result.Name, inferred.Steps[1].Units[0].Inferred = "An inferred check on the web, with a timeout", true
	for i, s := range append(scenarios, inferred) {
		if i == len(scenarios) {
			writer = &maestro.Writer{AppID: "https://tea.example/", Timeout: 8e9}
		}
		flow, refusal := writer.Flow(s)
		if refusal != nil {
			t.Fatal(&refusal.Err)
		}
		path := filepath.Join("testdata", "golden", flow.Name+".yaml")
		if *update {
			write(t, path, flow.YAML)
		}
		if want, _ := os.ReadFile(path); string(want) != string(flow.YAML) {
			t.Errorf("%s differs; -update writes it again:\n%s", path, flow.YAML)
		}
	}
}

func TestAStepThatWouldPassForNothingIsRefusedWithItsLine(t *testing.T) {
	for want, texts := range map[string][]string{
		"what was just typed": {`I type "green tea" into "Search"`, `I should see "tea"`},
		"was never there":     {`I tap "Close"`, `the element with id #banner is not visible`},
		"gone or was never":   {`I tap the button with id #banner if it is visible`, `the element with id #banner is not visible`},
		"which is relative":   {`I tap "Close"`, `I open "/cart"`},
	} {
		_, refusal := (&maestro.Writer{AppID: "a"}).Flow(scenarioOf(t, steps(texts...)...))
		if refusal == nil || refusal.Step != 1 || !strings.HasPrefix(refusal.Err.Error(), "phone.feature:2: ") || !strings.Contains(refusal.Err.Cause, want) {
			t.Errorf("%s: got %+v, want %q at line 2", texts, refusal, want)
		}
	}
}

func TestEveryActionIsWrittenOrRefused(t *testing.T) {
	kinds := slices.Concat(meaning.Kinds, meaning.ProjectActions, meaning.Touches)
	written := " back launch hide_keyboard type erase device_key swipe wait screenshot fail go_to click long_press fill clear scroll scroll_until expect "
	for _, kind := range kinds {
		a := kind.New()
		if field := reflect.ValueOf(a).Elem().FieldByName("Target"); field.IsValid() {
			field.Set(reflect.ValueOf(&meaning.Query{Name: "Save"}))
		}
		if claim, ok := a.(*meaning.Claim); ok {
			claim.Quantifier = meaning.Some
		}
		if err := maestro.Express(meaning.Fragment{a}); (err == nil) != strings.Contains(written, " "+kind.Name+" ") {
			t.Errorf("%s: %v", kind.Name, err)
		}
	}
}

func TestSecretsGoByVariable(t *testing.T) {
	secrets := &secret.Set{}
	secrets.Add("t0ken-value")
	s := scenarioOf(t, steps(`I type "abc" into the Password field`, `I tap "Go"`, `I should not see "Key t0ken-value"`)...)
	s.Result.Name = "With t0ken-value"
	flow, refusal := (&maestro.Writer{AppID: "a", Secrets: secrets}).Flow(s)
	if refusal != nil {
		t.Fatal(&refusal.Err)
	}
	if text := flow.Name + string(flow.YAML); strings.Contains(text, "abc") || strings.Contains(text, "t0ken") {
		t.Errorf("a secret is in\n%s", text)
	}
	if len(flow.Variables) != 2 || flow.Variables[0].Secret != "abc" || flow.Variables[1].Secret != "Key t0ken-value" {
		t.Errorf("the variables are %+v", flow.Variables)
	}
}

func TestAVariableHasNoNameThatMaestroOverwrites(t *testing.T) {
	flow, refusal := (&maestro.Writer{AppID: "a"}).Flow(scenarioOf(t, steps(`I should not see "${FILENAME}"`)...))
	if refusal != nil {
		t.Fatal(&refusal.Err)
	}
	if want := []maestro.Variable{{Name: "MAESTRO_ROTE_FILENAME", From: "FILENAME"}}; !slices.Equal(flow.Variables, want) || strings.Contains(string(flow.YAML), "MAESTRO_FILENAME") {
		t.Errorf("the variables are %+v, in\n%s", flow.Variables, flow.YAML)
	}
}

func TestTabIsRefused(t *testing.T) {
	if err := maestro.Express(meaning.Fragment{&meaning.Press{Key: "Tab"}}); err == nil || !strings.Contains(err.Error(), "types a space") {
		t.Errorf("got %v", err)
	}
}
