package maestro

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// typing is a text that has gone into a field, or with none to the focus. Maestro reads a field as any other text.
type typing struct {
	text  meaning.Value
	field *meaning.Query
}

func holding(all []typing, expected meaning.Value) []typing {
	return slices.DeleteFunc(slices.Clone(all), func(t typing) bool { return !words.Contains(string(t.text), string(expected)) })
}

// mindTyped refuses a text that is sure to be in its field still.
func (c *scribe) mindTyped(expected meaning.Value) error {
	if len(holding(c.unsent, expected)) > 0 {
		return cannot("tell "+expected.Quote()+" on the screen from what was just typed into a field", "Check for a text that the app itself shows.")
	}
	return nil
}

// outsideFields follows a check for a text that was typed earlier. If its field still holds it, it must be on the screen twice.
func (c *scribe) outsideFields(selector object, a meaning.Check) []any {
	expected, _, isText := screenText(a)
	typed := holding(c.typed, expected)
	if !isText || len(typed) == 0 {
		return nil
	}
	flag, set := c.newFlag()
	// Maestro answers "notVisible" at once when it holds, and would wait 7 seconds to deny "visible".
	inNoField := when("notVisible", append(slices.Clip(selector), field{"focused", true}), []any{set(false)})
	for _, t := range typed {
		if t.field != nil {
			// A field keeps its hint and its id while it is filled, and "childOf" takes in the parent itself.
			own, _ := c.selector(t.field, named) // it was written for the typing
			inNoField = when("notVisible", append(slices.Clip(selector), field{"childOf", own}), []any{inNoField})
		}
	}
	again := c.labelled(second(selector), a.String()+", outside its field", a, false)
	c.parts[len(c.parts)-1].OutsideField = true
	return []any{set(true), inNoField, when("true", "${"+flag+"}", []any{command("assertVisible", again)})}
}
