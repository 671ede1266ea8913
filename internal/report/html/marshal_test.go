package html

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/reporttest"
)

func pageOf(t interface{ Fatal(...any) }, run event.Run) string {
	page, err := Marshal(run)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestTheWorstComeFirstWithTheirEvidence(t *testing.T) {
	run := reporttest.Run()
	run.Scenarios = append(run.Scenarios, reporttest.Healed(), reporttest.Flaky(), reporttest.Interrupted())
	page := pageOf(t, run)
	var order []string
	for _, match := range regexp.MustCompile(`data-status="(\w+)"`).FindAllStringSubmatch(page, -1) {
		order = append(order, match[1])
	}
	if !slices.Equal(order, []string{"failed", "blocked", "blocked", "flaky", "healed", "passed", "skipped"}) {
		t.Errorf("the order is %q", order)
	}
	for _, part := range []string{
		"1 scenario failed", "a dialog covers it", "GET /api/consent 500", "(23 checks)", "This step did not finish", "85 output tokens; $0.0036",
		"<ins>+ button &#34;Add to cart&#34;</ins>", "An earlier attempt: failed", ">inferred<", "<td>a gift</td>", "rote run features/cart.feature:12",
		"<dt>Line</dt><dd><code>features/checkout.feature:10</code>",
	} {
		if !strings.Contains(page, part) {
			t.Errorf("the page lacks %q", part)
		}
	}
}

func TestTheHeadingIsGreenOnlyWithTheExitCode(t *testing.T) {
	green, healed := []event.Scenario{reporttest.Passed()}, []event.Scenario{reporttest.Healed()}
	for want, run := range map[string]event.Run{
		"Green":              {Scenarios: healed},
		"Failed, as heals":   {Scenarios: healed, FailOnHeal: true},
		"Interrupted":        {Scenarios: green, Interrupted: true},
		"1 scenario blocked": {Scenarios: append(green, reporttest.Blocked())},
		"No scenario ran":    {Scenarios: []event.Scenario{reporttest.Skipped()}},
	} {
		if page := pageOf(t, run); !strings.Contains(page, "<title>rote: "+want) || strings.Contains(page, `<h1 class="passed">`) != (want == "Green") {
			t.Errorf("%s: %s", want, regexp.MustCompile(`<h1.*`).FindString(page))
		}
	}
}

func TestTextMakesNoMarkup(t *testing.T) {
	markup := func(t *rapid.T, text string) []string {
		s := reporttest.Saying(text)
		s.Steps[0].Code, s.Steps[0].Heals = []string{text}, []event.Heal{{Was: text, Now: text, Tier: text, Wording: text, Screenshot: text}}
		tags := regexp.MustCompile(`<[^>]*>`).FindAllString(pageOf(t, event.Run{Scenarios: []event.Scenario{s}, Patch: text}), -1)
		return slices.DeleteFunc(tags, regexp.MustCompile(`^<(i class="(note|value|keyword|call)"|/i)>$`).MatchString)
	}
	rapid.Check(t, func(t *rapid.T) {
		if got := markup(t, reporttest.AnyText().Draw(t, "text")+`"><script>alert(1)</script>`); !slices.Equal(got, markup(t, "plain")) {
			t.Fatalf("the tags are %q", got)
		}
	})
}

func TestColouringKeepsEveryCharacter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`(await|[a-z1 ('"\\\n]|//)*`).Draw(t, "text")
		var joined string
		for _, token := range codeTokens(text) {
			joined += token.Text
		}
		if joined != text {
			t.Fatalf("got %q", joined)
		}
	})
}

func TestOnlyImagesThatFitAreEmbedded(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{"a.png": "\x89PNG\r\n\x1a\n", "b.png": "<svg/>"} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	small := &embedder{room: 15}
	var got []string
	for _, name := range []string{"b.png", "gone.png", "a.png", "a.png"} {
		got = append(got, string(small.image(name).Data))
	}
	if !slices.Equal(got, []string{"", "", "data:image/png;base64,iVBORw0KGgo=", ""}) {
		t.Errorf("got %q", got)
	}
}
