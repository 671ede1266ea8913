package interactive

import (
	"reflect"
	"testing"

	"github.com/rote-dev/rote/internal/english"
)

func TestATypedSentenceGetsItsPhase(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]english.Phase{
		`I click "Save"`:                english.When,
		`I check "Remember me"`:         english.When,
		`I open "/cart"`:                english.When,
		`I see "Saved"`:                 english.Then,
		`I am on "/cart"`:               english.Then,
		`given I am on "/cart"`:         english.Given,
		`And I click "Save"`:            english.Any,
		`all should have gone smoothly`: english.Then,
		`I haggle over "what I should"`: english.When,
	} {
		if step, err := readTyped(text, english.Any); err != nil || step.Phase != want {
			t.Errorf("%s is %q (%v), want %q", text, step.Phase, err, want)
		}
	}
}

func TestATextThatIsNotOneStepIsRefused(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"", "Then", "| a |", "I wait\nThen I wait", "I wait\nand more words", "I wait\nScenario: two\n* I wait", "caf\xe9"} {
		if step, err := readTyped(text, english.Given); err == nil {
			t.Errorf("%q was read as %q", text, step.Text)
		}
	}
}

func TestAWrittenStepIsReadBackTheSame(t *testing.T) {
	t.Parallel()
	for _, s := range []english.Sentence{
		{Phase: english.When, Text: "I fill in:", Table: [][]string{{`a|b`, `c\d`}, {"two\nlines", ""}}},
		{Phase: english.Then, Text: "I see:", DocString: new("  indented\n\n\"\"\"\nend")},
	} {
		text := gherkinOf([]english.Sentence{s})[0]
		if step, err := readTyped(text, english.Given); err != nil || !reflect.DeepEqual(step.Sentence, s) {
			t.Errorf("%s\nwas read as %+v (%v)", text, step.Sentence, err)
		}
	}
}

func TestOnlyAPasswordsValueBecomesAVariable(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ text, password, want string }{
		{`I type "password" into the password field`, "password", `I type "${P}" into the password field`},
		{`I log in with the password hunter2`, "hunter2", `I log in with the password "${P}"`},
		{`I open "/in?key=long-enough"`, "long-enough", `I open "/in?key=${P}"`},
		{`I click "teapot"`, "tea", `I click "teapot"`},
	} {
		if got, _ := replaceValue(english.Sentence{Text: c.text}, c.password, "${P}", true); got.Text != c.want {
			t.Errorf("%s became %s, want %s", c.text, got.Text, c.want)
		}
	}
}
