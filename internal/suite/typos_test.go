package suite

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	gherkin "github.com/cucumber/gherkin/go/v42"
	"pgregory.net/rapid"
)

//nolint:misspell // the typos are the subject
func TestAFirstStepWithAMistypedKeywordIsRefused(t *testing.T) {
	for line, refused := range map[string]bool{
		`Thne I should see "Saved"`: true, `Thne the total is 4.`: true, `Gvien a cart`: true, `Whenn it rains`: true, `Thn the title is "Cart"`: true,
		`Them I should see the cart`: true, `The I see "Saved"`: true, `Adn I pay`: true, `ThenI see the cart`: true, `Then, I see "Saved"`: true, `thne I pay`: true,
		`Them`: false, `Them and us, side by side`: false, `Then, the order ships`: false, `Then, I want to leave.`: false, `An admin can do this`: false,
		`The cart is kept for a day`: false, `They pay by "Card"`: false, `Give the admin a way out`: false, `Add the "Tea" twice`: false, `Ten items fit`: false,
		`Ann pays for both`: false, `Chen is our first customer.`: false, `Whenever I like`: false, `Android only`: false, `Bug 12 came from this`: false,
	} {
		for _, heading := range []string{"Scenario: A\n%s\nWhen I open the cart\nThen the cart shows", "Background:\n%s\nGiven I open the cart\nScenario: A\nThen I see it"} {
			if said, got := messagesAbout(t, "Feature: F\n"+fmt.Sprintf(heading, line)); got != refused || refused && !strings.Contains(said, ":3: ") {
				t.Errorf("%s: refused is %v: %s", line, got, said)
			}
		}
	}
}

func TestATypingErrorIsFoundInOtherDialects(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	languages := strings.Fields("en de fr es pt it nl ru pl sv fi tr uk cs el he ar hi id vi ja ko zh-CN zh-TW")
	rapid.Check(t, func(rt *rapid.T) {
		language := rapid.SampledFrom(languages).Draw(rt, "language")
		d := gherkin.DialectsBuiltin().GetDialect(language)
		keyword := rapid.SampledFrom(d.StepKeywords()).Draw(rt, "keyword")
		letters := []rune(strings.TrimSpace(keyword))
		if len(letters) < 3 && !unicode.Is(unicode.Han, letters[0]) || len(letters) < 2 {
			rt.Skip("too short to tell from a word")
		}
		at := rapid.IntRange(0, len(letters)-2).Draw(rt, "at")
		switch rapid.IntRange(0, 3).Draw(rt, "error") {
		case 0:
			letters[at], letters[at+1] = letters[at+1], letters[at]
		case 1:
			letters = slices.Insert(letters, at, letters[at])
		case 2:
			letters = slices.Delete(letters, at, at+1)
		case 3:
			letters[at] = 'q'
		}
		line := string(letters) + keyword[len(strings.TrimSpace(keyword)):] + `I see "A"`
		if _, isStep := likeStep(line, d); isStep || unicode.IsSpace(letters[0]) {
			rt.Skip("another keyword, or a whole word is gone")
		}
		text := fmt.Sprintf("# language: %s\n%s: F\n%s: S\n%s\n%sI see \"B\"\n", language, d.FeatureKeywords()[0], d.ScenarioKeywords()[0], line, keyword)
		found := &findings{}
		if doc, ok := parse(strings.Split(text, "\n"), found); ok {
			newFlatFeature(found).addFeature(doc)
		}
		if len(found.errors) != 1 || found.errors[0].Line != 4 {
			rt.Fatalf("got %v for\n%s", found.errors, text)
		}
	})
}

func TestABackgroundWhoseOnlyStepIsMistypedIsRefused(t *testing.T) {
	if said, refused := messagesAbout(t, "Feature: F\nBackground:\nGievn I am signed in\nScenario: A\nThen I see it"); !refused || !strings.Contains(said, ":3: ") {
		t.Error(said)
	}
}
