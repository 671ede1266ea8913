package playwright_test

import (
	"encoding/json"
	"errors"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/export/playwright"
	"github.com/rote-dev/rote/internal/meaning"
)

var awkward = rapid.Custom(func(t *rapid.T) string {
	pieces := []string{"'", `"`, "`", "${", "}", "$", "${process.exit(9)}", `\`, `\n`, "\n", "\r", "\u2028", "\x00", "*/", "//", ".*", "(", "[a-z]+", "👩‍👧", "é", "</script>", " ", "x"}
	return "a" + strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8).Draw(t, "pieces"), "")
})

// TestTextStaysText has Node run the code against stand-ins that only note what they are given.
func TestTextStaysText(t *testing.T) {
	var want []string
	program := `const got = []; const note = (...all) => got.push(...all.filter((one) => typeof one === 'string'));
const env = () => 'VALUE', page = {}, expect = () => ({ toShow: note, toMeet: ({ target, list }) => note(target.where[0].field, list.rows[0][1]) });
const ui = { fill: (target, text) => note(target.name, text), shell: (command, { v }) => note(command, v) };
`
	for seed := range 300 {
		text := awkward.Example(seed)
		literal := meaning.Literal(text)
		program += strings.Join(playwright.Code(export.Unit{Do: meaning.Fragment{
			&meaning.Fill{Target: &meaning.Query{Name: literal}, Value: literal + " ${NAME}" + literal},
			meaning.That(nil, meaning.Showing(meaning.Contains, literal)),
			&meaning.Claim{Target: &meaning.Query{Where: []meaning.Filter{{Field: literal}}}, List: &meaning.List{Rows: [][]meaning.Value{{"", literal}}}},
			&meaning.Shell{Command: text, Errand: meaning.Errand{With: []meaning.Argument{{Name: "v", Value: literal}}}},
		}}), "\n") + "\n"
		want = append(want, text, text+" VALUE"+text, text, text, text, text, text)
	}
	node := exec.Command("node", "--input-type=module")
	node.Stdin = strings.NewReader(program + "console.log(JSON.stringify(got));")
	printed, err := node.CombinedOutput()
	var got []string
	if err = errors.Join(err, json.Unmarshal(printed, &got)); err != nil || len(got) != len(want) {
		t.Fatalf("%v: %.500s", err, printed)
	}
	for i := range want {
		if got[i] != want[i] {
			t.Fatalf("%q came out as %q", want[i], got[i])
		}
	}
}

func TestEveryActionHasCode(t *testing.T) {
	for _, kind := range slices.Concat(meaning.Kinds, meaning.ProjectActions) {
		if len(playwright.Code(export.Unit{Do: meaning.Fragment{kind.New()}})) == 0 {
			t.Errorf("%s has no code", kind.Name)
		}
	}
}

func TestAClaimKeepsTheWordsOfTheLockFile(t *testing.T) {
	saved := meaning.Showing(meaning.Contains, "Saved")
	york := &meaning.Query{Noun: meaning.Row, Where: []meaning.Filter{{Field: "Town", Test: meaning.Test{Match: meaning.Is, Value: "${TOWN}"}}}}
	name := &meaning.Fill{Target: &meaning.Query{Label: "Name"}, Value: "Ida"}
	name.Seen = &meaning.Seen{Was: &meaning.Fingerprint{Tag: "input", Native: true}}
	for want, do := range map[string]meaning.Action{
		`await expect(page).not.toShow('Saved');`:                                                    &meaning.Claim{That: []meaning.Filter{saved}, Not: true},
		`await expect(page).toMeet({ that: [{ match: 'contains', value: 'Saved' }], when: 'new' });`: &meaning.Claim{That: []meaning.Filter{saved}, When: meaning.New},
		`await expect(page).toMeet({ quantifier: 'no', target: { noun: 'row', where: [{ field: 'Town', match: 'is', value: env('TOWN') }] } }, { absence: true });`: &meaning.Claim{Quantifier: meaning.No, Target: york},
		`await expect(page).toBeTitled({ is: 'Home', cased: true });`:                                   &meaning.Title{Expectation: meaning.Expectation{Match: meaning.Is, Value: "Home", Cased: true}},
		`await page.getByLabel('Name', { exact: true }).fill('Ida'); await ui.prove({ value: 'Ida' });`: name,
	} {
		if got := strings.Join(playwright.Code(export.Unit{Do: meaning.Fragment{do}}), " "); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func step(line int, text string, background bool, do ...meaning.Action) export.Step {
	return export.Step{Keyword: "When", Text: text, Line: line, Background: background, Units: []export.Unit{{Do: do}}}
}

func suiteOf(last export.Step) export.Suite {
	open := step(3, "I open the shop", true, &meaning.GoTo{URL: "/"})
	scenario := func(steps ...export.Step) export.Scenario {
		return export.Scenario{Result: event.Scenario{Name: "Same", Tags: []string{"@smoke"}}, Steps: append([]export.Step{open}, steps...)}
	}
	save := &meaning.Click{Target: &meaning.Query{Role: "button", Name: "Save"}}
	save.Seen = &meaning.Seen{Was: &meaning.Fingerprint{Role: "button", Tag: "button", Native: true}}
	return export.Suite{Features: []export.Feature{
		{Path: "features/cart.feature", Name: "Cart", Scenarios: []export.Scenario{
			scenario(step(6, "I save", false, save), step(7, "I accept", false, &meaning.AnswerDialog{Accept: true})), scenario(last),
		}},
		{Path: "features/old/Cart.feature", Scenarios: []export.Scenario{scenario()}},
	}}
}

func TestSpec(t *testing.T) {
	suite := suiteOf(step(9, "I sign in", false, &meaning.Fill{Target: &meaning.Query{Role: "textbox", Beside: "PIN"}, Value: "${PIN}"}))
	written, err := playwright.Write(suite, "..")
	if err != nil {
		t.Fatal(err)
	}
	const want = `// Exported by rote from features/cart.feature.

import { env, expect, test } from './rote';

test.describe('Cart', () => {
  test.beforeEach(async ({ ui }) => {
    await test.step('When I open the shop', async () => {
      await ui.open('/');
    });
  });

  test('Same', { tag: ['@smoke'] }, async ({ page, ui }) => {
    await test.step('When I save', async () => {
      ui.answerNextDialog(true);
      await ui.click({ role: 'button', name: 'Save' });
    });
    await test.step('When I accept', async () => {
      await expect(page).toHaveAnsweredDialog();
    });
  });

  test('Same (2)', { tag: ['@smoke'] }, async ({ ui }) => {
    await test.step('When I sign in', async () => {
      await ui.fill({ role: 'textbox', beside: 'PIN' }, env('PIN'));
    });
  });
});
`
	if got := string(written.Files["cart.spec.ts"]); got != want {
		t.Errorf("the spec is\n%s", got)
	}
	if !slices.Equal(written.Specs, []string{"cart.spec.ts", "old-Cart.spec.ts"}) {
		t.Errorf("the specs are %q", written.Specs)
	}
	if again, _ := playwright.Write(suite, ".."); !reflect.DeepEqual(again, written) {
		t.Error("a second export differs")
	}
}

func TestAStepThatIsNotCompiledIsAnError(t *testing.T) {
	_, err := playwright.Write(suiteOf(step(9, "I do something new", false)), "..")
	if fault, ok := errors.AsType[*export.Error](err); !ok || fault.File != "features/cart.feature" || fault.Line != 9 {
		t.Errorf("the error is %v", err)
	}
}

func TestTimeLimitsOfAStepsOwnAreKept(t *testing.T) {
	seed := &meaning.Shell{Command: "seed", Errand: meaning.Errand{Timeout: 3 * time.Minute}}
	const want = "ui.setTimeout(30000); await ui.shell('seed', undefined, 180000); ui.setTimeout();"
	if got := strings.Join(playwright.Code(export.Unit{Timeout: 30 * time.Second, Do: meaning.Fragment{seed}}), " "); got != want {
		t.Errorf("got %s", got)
	}
}
