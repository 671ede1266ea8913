package run

import (
	"reflect"
	"testing"

	"github.com/rote-dev/rote/internal/phrase"
)

func TestATypedSentenceGetsItsPhase(t *testing.T) {
	for text, want := range map[string]phrase.Phase{
		`I click "Save"`:                phrase.When,
		`I check "Remember me"`:         phrase.When,
		`I open "/cart"`:                phrase.When,
		`I see "Saved"`:                 phrase.Then,
		`I am on "/cart"`:               phrase.Then,
		`given I am on "/cart"`:         phrase.Given,
		`And I click "Save"`:            phrase.Any,
		`all should have gone smoothly`: phrase.Then,
		`I haggle over "what I should"`: phrase.When,
	} {
		if step, err := readTyped(text, phrase.Any); err != nil || step.Phase != want {
			t.Errorf("%s is %q (%v), want %q", text, step.Phase, err, want)
		}
	}
}

func TestATextThatIsNotOneStepIsRefused(t *testing.T) {
	for _, text := range []string{"", "Then", "| a |", "I wait\nThen I wait", "I wait\nand more words", "I wait\nScenario: two\n* I wait", "caf\xe9"} {
		if step, err := readTyped(text, phrase.Given); err == nil {
			t.Errorf("%q was read as %q", text, step.Text)
		}
	}
}

func TestAWrittenStepIsReadBackTheSame(t *testing.T) {
	for _, s := range []phrase.Sentence{
		{Phase: phrase.When, Text: "I fill in:", Table: [][]string{{`a|b`, `c\d`}, {"two\nlines", ""}}},
		{Phase: phrase.Then, Text: "I see:", DocString: new("  indented\n\n\"\"\"\nend")},
	} {
		text := gherkinOf([]phrase.Sentence{s})[0]
		if step, err := readTyped(text, phrase.Given); err != nil || !reflect.DeepEqual(step.Sentence, s) {
			t.Errorf("%s\nwas read as %+v (%v)", text, step.Sentence, err)
		}
	}
}

func TestOnlyAPasswordsValueBecomesAVariable(t *testing.T) {
	for _, c := range []struct{ text, password, want string }{
		{`I type "password" into the password field`, "password", `I type "${P}" into the password field`},
		{`I log in with the password hunter2`, "hunter2", `I log in with the password "${P}"`},
		{`I open "/in?key=long-enough"`, "long-enough", `I open "/in?key=${P}"`},
		{`I click "teapot"`, "tea", `I click "teapot"`},
	} {
		if got, _ := replaceValue(phrase.Sentence{Text: c.text}, c.password, "${P}", true); got.Text != c.want {
			t.Errorf("%s became %s, want %s", c.text, got.Text, c.want)
		}
	}
}
