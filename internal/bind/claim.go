package bind

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning"
)

// claim finds what a claim is about by the sentence's words alone. What it expects plays no part in that.
func (b Binder) claim(c *meaning.Claim) (err error) {
	if c.That, err = b.filters(c.That); err != nil || c.Target == nil {
		return err
	}
	if c.Quantifier != meaning.The || c.List != nil {
		return b.quantified(c)
	}
	bound, err := b.definite(c.Target, c.Purpose())
	if err != nil {
		return err
	}
	c.Target = bound.Query
	if f, sole := c.Sole(); sole && c.Not && f == meaning.Showing(meaning.Contains, f.Value) && bound.Things[0].Widget == Native {
		return b.lacking(c, f)
	}
	return nil
}

// lacking binds `the dropdown does not contain "X"`, which may be about its choice or its options.
// Where no option has it, it is stored as about them all, so that one which turns up later fails the step.
func (b Binder) lacking(c *meaning.Claim, f meaning.Filter) error {
	survey, err := b.Page.Survey(&meaning.Query{Noun: meaning.Option, Where: []meaning.Filter{f}, Within: c.Target}, meaning.ToLook)
	if len(survey.Things) == 0 {
		c.That[0].Part = meaning.PartOptions
	}
	return err
}

func (b Binder) quantified(c *meaning.Claim) error {
	target, survey, err := b.indefinite(c.Target, c.Purpose())
	if err != nil {
		return err
	}
	if isBareText(target) && len(c.That) == 0 && c.List == nil && c.Count == nil {
		return b.bareText(c, target)
	}
	c.Target = target
	switch {
	case target.Noun == meaning.Page && len(survey.best()) == 0 && !c.IsAbsence():
		return missOf(target, c.Purpose(), survey)
	case len(survey.Things) > 0 || isSure(target) && (c.IsAbsence() || !target.Unquoted):
	case c.IsAbsence() && survey.Unseen == "":
		c.Known = true
	case c.Quantifier == meaning.No && isSure(target.Own()):
	default:
		return missOf(target, c.Purpose(), survey)
	}
	return nil
}

// isBareText is true of the words in `I see Welcome back`, which are copied from the screen.
func isBareText(q *meaning.Query) bool {
	first, _, _ := strings.Cut(strings.ToLower(q.Written), " ")
	return q.Unquoted && q.Noun == "" && q.Word == "" && q.Nth == 0 && len(q.Where) == 0 && looksCopied(q.Called) &&
		!slices.Contains([]string{"the", "a", "an", "my", "our", "their"}, first)
}

// bareText takes the words for a text. If that is not there, they may as well describe something else.
func (b Binder) bareText(c *meaning.Claim, words *meaning.Query) error {
	c.Target = &meaning.Query{Noun: meaning.Words, Mentions: words.Called, Within: words.Within, Near: words.Near}
	survey, err := b.Page.Survey(c.Target, meaning.ToLook)
	if err != nil || len(survey.Things) > 0 {
		return err
	}
	if survey, err = b.Page.Survey(words, meaning.ToLook); err == nil && len(survey.Things) > 0 {
		c.Target = words
	} else if err == nil && !c.Negated() {
		return missOf(words, meaning.ToLook, survey)
	}
	return err
}

func looksCopied(name meaning.Value) bool {
	first := append([]rune(string(name)), ' ')[0]
	return unicode.IsUpper(first) || unicode.IsDigit(first)
}

// guessedNouns are the kinds that a page may draw with nothing to know them by.
var guessedNouns = []meaning.Noun{
	meaning.Icon, meaning.Element, meaning.Spinner, meaning.Tooltip, meaning.Calendar, meaning.Sidebar, meaning.Menu, meaning.Toolbar,
	meaning.TopBar, meaning.Navigation, meaning.Footer, meaning.Main, meaning.Suggestion, meaning.Box,
}

// isSure reports whether finding nothing shows that there is nothing. Otherwise the words may fit nothing that the app ever shows.
func isSure(q *meaning.Query) bool {
	switch {
	case q.Noun == meaning.Icon, q.Noun == meaning.Page:
		return false
	case q.Called == "" && q.Noun == "":
		return true // the page says so itself when the app's own noun stands for nothing
	case q.Called == "":
		return !slices.Contains(guessedNouns, q.Noun) && (q.Noun != meaning.Image || q.Word == "") && q.Noun != meaning.Section
	case q.Unquoted:
		return looksCopied(q.Called) && q.Noun != "" && !slices.Contains([]meaning.Noun{meaning.Element, meaning.Image, meaning.Message, meaning.Toast}, q.Noun)
	}
	return true
}
