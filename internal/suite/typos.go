package suite

import (
	"slices"
	"strings"
	"unicode"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
)

// ordinaryWords are one typing error away from an English keyword, and honest prose starts with them.
var ordinaryWords = strings.Fields(`the them they than thin ten hen wen wren whet whey give gives giver riven liven
	an ad add aid any ant end band hand land sand wand bit bat bet bot bug bus bun bud buy butt cut gut hut nut out put tub`)

// mistypedKeyword returns the keyword that a line of description starts with but for one typing error. Many words of
// any language are that near to a keyword, so most errors count only if the line goes on as the steps under it do.
func mistypedKeyword(text string, dialect *gherkin.Dialect, steps []*messages.Step) (keyword string, found bool) {
	line := []rune(strings.ToLower(text))
	for _, written := range dialect.StepKeywords() {
		keyword = strings.TrimSpace(written)
		word, spaced := []rune(strings.ToLower(keyword)), keyword != written
		// Every short word is one slip from "Y" or "Et".
		if len(word) < 2 || spaced && len(word) < 3 {
			continue
		}
		opens := stepLike{kind: dialect.StepKeywordType(written)}.opens()
		for length := max(len(word)-1, 1); length <= min(len(word)+1, len(line)-1); length++ {
			s := slip{meant: string(word), typed: string(line[:length]), rest: strings.TrimSpace(string(line[length:]))}
			switch {
			case !withinOneSlip(s.typed, s.meant):
			case spaced && !unicode.IsSpace(line[length]):
				// The space is missing, as in "ThenI see", but not in "Whenever".
				if s.typed == s.meant && unicode.IsUpper([]rune(text)[length]) && s.goesOnAs(steps) {
					return keyword, true
				}
			case s.typed != s.meant && s.isMeant(opens, steps):
				return keyword, true
			}
		}
	}
	return "", false
}

// slip is the start of a line beside the keyword that it is near to, all in lower case.
type slip struct{ typed, meant, rest string }

func (s slip) isMeant(opens bool, steps []*messages.Step) bool {
	quotes := strings.ContainsAny(s.rest, `"<“`)
	unfinished := !endsSentence(s.rest)
	switch {
	case strings.TrimRight(s.typed, ",，、") == s.meant:
		return quotes && unfinished && s.goesOnAs(steps)
	case slices.Contains(ordinaryWords, s.typed):
		return opening(s.rest) == "i" && (unfinished || quotes)
	case len([]rune(s.meant)) > 3 && s.isFumble():
		return true
	}
	return opens && quotes && unfinished || s.goesOnAs(steps) && (unfinished || quotes || opening(s.rest) == "i") || s.isFumble() && unfinished
}

// isFumble tells swapped and doubled letters, which hardly ever make another word.
func (s slip) isFumble() bool {
	typed, meant := []rune(s.typed), []rune(s.meant)
	if len(typed) == len(meant) {
		slices.Sort(typed)
		slices.Sort(meant)
		return slices.Equal(typed, meant)
	}
	return len(typed) > len(meant) && slices.Equal(slices.Compact(typed), slices.Compact(meant))
}

func (s slip) goesOnAs(steps []*messages.Step) bool {
	first := opening(s.rest)
	return first == "i" || slices.ContainsFunc(steps, func(step *messages.Step) bool { return opening(strings.ToLower(step.Text)) == first })
}

// opening is a text's first word or, in a script without spaces, its first letter.
func opening(text string) string {
	for at, r := range text {
		if at == 0 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai) {
			return string(r)
		}
		if unicode.IsSpace(r) || r == '\'' || r == '’' {
			return text[:at]
		}
	}
	return text
}
