package suite

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

// rewriteAt rewords the step on a line, as the first scenario that has it reads it.
func rewriteAt(text string, line int, rewording string) (string, error) {
	feature, err := Parse("a.feature", text)
	if err != nil {
		return "", err
	}
	for _, s := range feature.Scenarios {
		if at := slices.IndexFunc(s.Steps, func(step Step) bool { return step.Line == line }); at >= 0 {
			got, err := Rewrite("a.feature", []byte(text), s.Steps[at], rewording)
			return string(got), err
		}
	}
	panic("no step on that line")
}

func TestARewriteChangesOnlyItsStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pick := func(label string, from ...string) string { return rapid.SampledFrom(from).Draw(t, label) }
		end, indent := pick("end", "\n", "\r\n", "\r"), pick("indent", "", "    ", "\t", "\u00a0 ")
		keyword, gap := pick("keyword", "Given", "When", "Then", "But", "*"), pick("gap", " ", "  ", "\u00a0")
		head := pick("mark", "", "\ufeff") + strings.Join([]string{"# top", "Feature: F", pick("kind", "Background:", "Scenario: A"), "  Given I open \"/\"", "  # why", ""}, end)
		argument := pick("argument", "", "\n  | a | b |", "\n # note\n  \"\"\"\n  When x\n  \"\"\"")
		tail := pick("blanks", "", " \t") + strings.ReplaceAll(argument+pick("rest", "", "\n", "\n\nScenario: B\n  When I go back\n"), "\n", end)
		if strings.Contains(head, "Background") {
			tail += end + "Scenario: C" + end + "  When I reload"
		}
		texts := rapid.SliceOfN(rapid.StringMatching(`[a-zé"<|#@\\]([a-z "<>|#$\\]{0,10}[a-z>"])?`), 1, 3).Draw(t, "steps")

		got, err := rewriteAt(head+indent+keyword+gap+"I clik it"+tail, 6, strings.Join(texts, "\n"))

		and := map[bool]string{true: "* ", false: "And "}[keyword == "*"]
		if want := head + indent + keyword + gap + strings.Join(texts, end+indent+and) + tail; err != nil || got != want {
			t.Fatalf("got %q, %v\nwant %q", got, err, want)
		}
	})
}

func TestAStepOfAnOutlineKeepsItsPlaceholdersOrIsNotRewritten(t *testing.T) {
	outline := func(step string) string {
		return "Feature: F\nScenario Outline: O\n  When " + step + "\nExamples:\n | n | town | none |\n | 1 | York | |\n | 2 | Hull | x |\n"
	}
	for _, c := range []struct{ written, rewording, want string }{
		{`I entr "<town>" in Town`, `I enter "York" in Town`, `I enter "<town>" in Town`},
		{`I enter "<n>" in Qty`, `I enter "1" in the "Item 1" field`, `I enter "<n>" in the "Item 1" field`},
		{`I enter <n> in "<town>" now`, `I fill in "York" with 1`, `I fill in "<town>" with <n>`},
		{`I entr "<none>" in Town`, `I enter "" in Town`, `I enter "<none>" in Town`},
		{`I entr "\<b><town>" in Town`, `I enter "<b>York" in Town`, `I enter "\<b><town>" in Town`},
		{`I tick <town> and click <n>`, "I tick York\nI click 1", "I tick <town>\n  And I click <n>"},
		{`I clik "York"`, `I click "York"`, `I click "York"`},
		{`I click "<town>"`, `I click "Yorkshire"`, ""},
		{`I click "<town>"`, `I click the first link`, ""},
		{`I click <n> now`, `I press "1" in row 1`, ""},
		{`I click Save`, `I click "<town>"`, ""},
	} {
		got, err := rewriteAt(outline(c.written), 3, c.rewording)
		if c.want == "" && err == nil || c.want != "" && got != outline(c.want) {
			t.Errorf("%s as %s: got %q, %v", c.written, c.rewording, got, err)
		}
	}
}

func TestARewriteThatWouldNotReadBackIsRefused(t *testing.T) {
	const text = "Feature: F\nScenario: A\n  When I clik it\n"
	for _, rewording := range []string{"", " I click it", "I click it\n", "I click it\rScenario: B"} {
		if got, err := rewriteAt(text, 3, rewording); err == nil || !strings.HasPrefix(err.Error(), "a.feature:3: ") {
			t.Errorf("%q: got %q, %v", rewording, got, err)
		}
	}
	stale := Step{Line: 3}
	stale.Text = "I clik that"
	if _, err := Rewrite("a.feature", []byte(text), stale, "I click that"); err == nil || !strings.Contains(err.Error(), "no longer holds") {
		t.Errorf("a line that has changed: %v", err)
	}
}

func TestARewriteKeepsTheLanguageAndTheEncoding(t *testing.T) {
	const text = "# language: de\nFunktionalität: F\nSzenario: A\n  Wenn I clik it\n"
	encode := func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
	feature, _ := Parse("a.feature", text)
	got, err := Rewrite("a.feature", []byte(encode(text)), feature.Scenarios[0].Steps[0], "I click it\nI go back")
	if want := encode(strings.Replace(text, "clik it", "click it\n  Und I go back", 1)); err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
}
