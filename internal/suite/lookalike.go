package suite

import (
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
)

// spelling is how a line writes the step keyword that it starts with.
type spelling int

const (
	exact     spelling = iota
	lowerCase          // as prose has it too
	mangled            // GIVEN, Given: or Given with nothing after it
)

// stepLike describes a line that starts with something like a step keyword.
type stepLike struct {
	keyword  string
	kind     messages.StepKeywordType
	spelling spelling
}

func likeStep(text string, dialect *gherkin.Dialect) (stepLike, bool) {
	for _, keyword := range dialect.StepKeywords() {
		word := strings.TrimSuffix(keyword, " ")
		rest, ok := cutPrefixFold(text, word)
		// Some keywords take no space: Lorsqu', and those of Chinese and Japanese.
		if !ok || word != keyword && rest != "" && rest[0] != ' ' && rest[0] != ':' {
			continue
		}
		step := stepLike{keyword: word, kind: dialect.StepKeywordType(keyword), spelling: mangled}
		switch {
		case strings.HasPrefix(text, keyword):
			step.spelling = exact
		case strings.HasPrefix(text, strings.ToLower(word)) && !strings.HasPrefix(rest, ":"):
			step.spelling = lowerCase
		}
		return step, true
	}
	return stepLike{}, false
}

// startsWithSlip reports whether a line starts with a typing error for Given, When or Then.
func startsWithSlip(text string, dialect *gherkin.Dialect) bool {
	first, _, _ := strings.Cut(strings.ToLower(text), " ")
	if slices.Contains([]string{"the", "they", "them"}, first) {
		return false
	}
	return slices.ContainsFunc(dialect.StepKeywords(), func(keyword string) bool {
		return stepLike{kind: dialect.StepKeywordType(keyword)}.opens() && withinOneSlip(first, strings.ToLower(strings.TrimSpace(keyword)))
	})
}

// opens tells Given, When and Then from And, But and *, which lists use too.
func (s stepLike) opens() bool {
	return s.kind != messages.StepKeywordType_CONJUNCTION && s.kind != messages.StepKeywordType_UNKNOWN
}

func (s stepLike) remedy() string {
	return "Write `" + s.keyword + "` in exactly that way, with no colon, and the step after it."
}

// likeHeading finds the longest keyword that starts the line, in any letter
// case and with or without its colon.
func likeHeading(text string, keywords []string) (longest string, found bool) {
	for _, keyword := range keywords {
		rest, ok := cutPrefixFold(text, keyword)
		if ok && (rest == "" || rest[0] == ':' || rest[0] == ' ') && len(keyword) > len(longest) {
			longest = keyword
		}
	}
	return longest, longest != ""
}

func headingKeywords(d *gherkin.Dialect) []string {
	return slices.Concat(d.FeatureKeywords(), d.RuleKeywords(), d.BackgroundKeywords(),
		d.ScenarioKeywords(), d.ScenarioOutlineKeywords(), d.ExamplesKeywords())
}

func headingRemedy(keyword string) string {
	return "Write `" + keyword + ":` in exactly that way, with the colon."
}

func cutPrefixFold(text, prefix string) (rest string, ok bool) {
	if len(text) < len(prefix) || !strings.EqualFold(text[:len(prefix)], prefix) {
		return "", false
	}
	return text[len(prefix):], true
}
