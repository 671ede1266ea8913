package maestro

import (
	"reflect"
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// AsScreenText returns a claim that a text or a message is there as one about the whole screen, where
// Maestro can check no more than that and the sentence asks no more. Any other claim comes back as it is.
func AsScreenText(c *meaning.Claim) *meaning.Claim {
	if c.Target == nil || c.Quantifier != meaning.Some && c.Quantifier != meaning.No {
		return c
	}
	text, plain := messageText(c)
	// That a text is nowhere is more than that it is in no toast, or in no error.
	if text == "" || !plain && !c.Negated() {
		return c
	}
	screen := meaning.That(nil, meaning.Showing(meaning.Contains, text))
	screen.When, screen.Not = c.When, c.Negated()
	return screen
}

// messageText returns the one text by which a claim knows a message, and whether any kind of message will do.
func messageText(c *meaning.Claim) (text meaning.Value, plain bool) {
	t := c.Target
	rest := *t
	rest.Noun, rest.Word, rest.Called, rest.Mentions, rest.Where, rest.Else, rest.Written = "", "", "", "", nil, nil, ""
	if !slices.Contains([]meaning.Noun{meaning.Words, meaning.Message, meaning.Toast}, t.Noun) || !reflect.ValueOf(rest).IsZero() {
		return "", false
	}
	texts := slices.DeleteFunc([]meaning.Value{t.Called, t.Mentions}, func(v meaning.Value) bool { return v == "" })
	plain = t.Noun != meaning.Toast
	for _, f := range slices.Concat(t.Where, c.That) {
		switch {
		case f.Mood != "":
			plain = false
		case f == meaning.Showing(meaning.Contains, f.Value), f == meaning.Showing(meaning.Shows, f.Value):
			texts = append(texts, f.Value)
		default:
			return "", false
		}
	}
	if len(texts) != 1 {
		return "", false
	}
	return texts[0], plain
}

// condition returns the selector that a check is about, and whether nothing may match it.
func (c *scribe) condition(check meaning.Check) (selector object, absent bool, err error) {
	claim, ok := check.(*meaning.Claim)
	if !ok {
		return nil, false, noCommandFor(check)
	}
	claim = AsScreenText(claim)
	f, sole := claim.Sole()
	not := f.Not != claim.Not
	switch {
	case claim.When == meaning.New && !claim.Negated(), isAboutMessage(claim):
		return nil, false, cannot("tell a toast, a new message or its kind from any other text on the screen", `Write: I should see "…".`)
	case sole && f.Field+f.Attribute == "" && f.Part == "" && f.State != "" && claim.Target != nil:
		selector, err = c.stateSelector(claim.Target, f.State, !not)
		return selector, false, err
	case sole && f.Field+f.Attribute == "" && f.Part == "" && f.Match != "" && f.Match != meaning.Names && !f.Match.IsNumeric():
		selector, err = c.textSelector(claim, f.Test, not)
		return selector, not, err
	case len(claim.That) > 0, claim.Quantifier != meaning.Some && claim.Quantifier != meaning.No:
		return nil, false, noCommandFor(check)
	case claim.Negated():
		selector, err = c.absentSelector(claim)
		return selector, true, err
	}
	selector, err = c.present(claim.Target)
	return selector, false, err
}

func noCommandFor(check meaning.Check) error {
	return cannot(check.String(), "Check for a text on the screen, or tag the scenario and leave it out with --tags.")
}

func isAboutMessage(c *meaning.Claim) bool {
	return c.Target != nil && (c.Target.Noun == meaning.Message || c.Target.Noun == meaning.Toast)
}

// screenText returns the words that a check looks for anywhere on the screen, if that is what it does.
func screenText(a meaning.Action) (text meaning.Value, absent, ok bool) {
	claim, ok := a.(*meaning.Claim)
	if !ok {
		return "", false, false
	}
	claim = AsScreenText(claim)
	f, sole := claim.Sole()
	return f.Value, f.Not != claim.Not, sole && claim.Target == nil
}
