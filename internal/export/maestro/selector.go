package maestro

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// Inexpressible says what Maestro cannot do.
type Inexpressible struct{ Cause, Remedy string }

func (e *Inexpressible) Error() string { return e.Cause + " " + e.Remedy }

const (
	elsewhere = "Word it another way, or tag the scenario and leave it out with --tags."
	byID      = "Name it by its id, as in: the switch with id #alerts."
)

func cannot(what, remedy string) error { return &Inexpressible{"Maestro cannot " + what + ".", remedy} }

// selector finds a target by its text or its id. Maestro knows no roles and no containers.
func (c *scribe) selector(t *meaning.Query, match meaning.Match) (object, error) {
	rest := *t
	rest.Name, rest.Mentions, rest.TestID, rest.Focused, rest.Nth = "", "", "", false, 0
	switch {
	case t.Within != nil || t.Near != nil:
		return nil, cannot("tell what is inside or next to something, as in "+t.String(), `Use a text that is on the screen once, an id, or a position: the second "Add" button.`)
	case !reflect.ValueOf(rest).IsZero() || t.Name != "" && t.Mentions != "" || t.Name+t.Mentions+t.TestID == "" && !t.Focused:
		return nil, cannot("find "+t.String(), "Name it by its text or its id.")
	case t.Nth < 0:
		return nil, cannot("count from the end, as in "+t.String(), "Count from the top.")
	}
	var selector object
	if t.Mentions != "" {
		match = meaning.Contains
	}
	if text := cmp.Or(t.Name, t.Mentions); text != "" {
		pattern, err := c.pattern(match, text)
		if err != nil {
			return nil, err
		}
		selector = append(selector, field{"text", pattern})
	}
	if len(t.TestID.Refs()) > 0 {
		pattern, err := c.pattern(meaning.Is, t.TestID)
		if err != nil {
			return nil, err
		}
		selector = append(selector, field{"id", pattern})
	} else if t.TestID != "" {
		selector = append(selector, field{"id", "^" + regexp.QuoteMeta(t.TestID.Expand(nil)) + "$"})
	}
	if t.Focused {
		selector = append(selector, field{"focused", true})
	}
	if t.Nth > 0 {
		selector = append(selector, field{"index", t.Nth - 1})
	}
	return selector, nil
}

// present is selector for an element that has to be there, so that its id is known to be a real one.
func (c *scribe) present(t *meaning.Query) (object, error) {
	if t.TestID != "" {
		c.matched = append(c.matched, t.TestID)
	}
	return c.selector(t, named)
}

// labelled names a command, which is how a failure finds its way back to the action.
func (c *scribe) labelled(fields object, words string, a meaning.Action, taps bool) object {
	part := Part{Label: c.label(words), Unit: c.unit, Action: a, Taps: taps}
	c.parts = append(c.parts, part)
	return append(slices.Clip(fields), field{"label", part.Label})
}
