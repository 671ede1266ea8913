package mobile

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// move is one action as a model writes it.
type move struct {
	Do        string        `json:"do"`
	Text      meaning.Value `json:"text"`
	ID        meaning.Value `json:"id"`
	Value     meaning.Value `json:"value"`
	Direction string        `json:"direction"`
}

// verbs is all that a model may ask for.
var verbs = map[string]func(m move, t *meaning.Query) meaning.Action{
	"launch":        func(move, *meaning.Query) meaning.Action { return &meaning.Launch{} },
	"back":          func(move, *meaning.Query) meaning.Action { return &meaning.Back{} },
	"hide_keyboard": func(move, *meaning.Query) meaning.Action { return &meaning.HideKeyboard{} },
	"tap":           func(_ move, t *meaning.Query) meaning.Action { return &meaning.Click{Target: t} },
	"double_tap":    func(_ move, t *meaning.Query) meaning.Action { return &meaning.Click{Target: t, Double: true} },
	"long_press":    func(_ move, t *meaning.Query) meaning.Action { return &meaning.LongPress{Target: t} },
	"clear":         func(_ move, t *meaning.Query) meaning.Action { return &meaning.Clear{Target: t} },
	"fill":          func(m move, t *meaning.Query) meaning.Action { return &meaning.Fill{Target: t, Value: m.Value} },
	"type":          func(m move, t *meaning.Query) meaning.Action { return &meaning.Type{Target: t, Value: m.Value} },
	"press":         func(m move, t *meaning.Query) meaning.Action { return &meaning.Press{Target: t, Key: m.Value} },
	"open_link":     func(m move, _ *meaning.Query) meaning.Action { return &meaning.GoTo{URL: m.Value} },
	"swipe": func(m move, t *meaning.Query) meaning.Action {
		return &meaning.Swipe{Target: t, Direction: m.Direction}
	},
	"scroll_to": func(m move, t *meaning.Query) meaning.Action {
		return &meaning.ScrollUntil{Target: t, Direction: m.Direction}
	},
	"see":     func(m move, _ *meaning.Query) meaning.Action { return sees(m.Value, false) },
	"not_see": func(m move, _ *meaning.Query) meaning.Action { return sees(m.Value, true) },
}

func sees(value meaning.Value, not bool) meaning.Action {
	claim := meaning.That(nil, meaning.Showing(meaning.Contains, value))
	claim.Not = not
	return claim
}

func (m move) action() (meaning.Action, error) {
	build, known := verbs[m.Do]
	if !known {
		return nil, fmt.Errorf("there is no move %q", m.Do)
	}
	var t *meaning.Query
	if m.Text+m.ID != "" {
		t = &meaning.Query{Name: m.Text, TestID: m.ID}
	}
	// A field that the move has no use for would be a part of the step that is silently dropped.
	a, usesValue := build(m, t), slices.Contains([]string{"fill", "type", "press", "open_link", "see", "not_see"}, m.Do)
	switch {
	case t != nil && len(meaning.Targets(a)) == 0:
		return nil, fmt.Errorf(`%s takes no "text" and no "id"`, m.Do)
	case usesValue != (m.Value != ""):
		return nil, fmt.Errorf(`%s %s "value"`, m.Do, map[bool]string{true: "needs a", false: "takes no"}[usesValue])
	}
	return a, nil
}

type schema = map[string]any

func stringOf(description string) schema { return schema{"type": "string", "description": description} }

func objectOf(properties schema, required ...string) schema {
	object := schema{"type": "object", "properties": properties}
	if len(required) > 0 {
		object["required"] = required
	}
	return object
}

func encoded(s schema) json.RawMessage {
	data, _ := json.Marshal(s) // it holds only texts
	return data
}

var compileSchema = encoded(objectOf(schema{"steps": schema{"type": "array", "items": objectOf(schema{
	"step":   schema{"type": "integer"},
	"cannot": stringOf("Why the moves cannot do this step."),
	"moves": schema{"type": "array", "items": objectOf(schema{
		"do":        schema{"type": "string", "enum": slices.Sorted(maps.Keys(verbs))},
		"text":      stringOf("The whole text of the element to act on."),
		"id":        stringOf("The id of the element to act on."),
		"value":     stringOf("What to fill in, type, see or not see; the link to open; or the key to press: Enter, Backspace or Escape."),
		"direction": schema{"type": "string", "enum": []string{"up", "down", "left", "right"}, "description": "For swipe and scroll_to."},
	}, "do")},
}, "step")}}, "steps"))
