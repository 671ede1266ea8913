package mobile

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/rote-dev/rote/internal/action"
)

// move is one action as a model writes it.
type move struct {
	Do        string       `json:"do"`
	Text      action.Value `json:"text"`
	ID        action.Value `json:"id"`
	Value     action.Value `json:"value"`
	Direction string       `json:"direction"`
}

// verbs is all that a model may ask for.
var verbs = map[string]func(m move, t *action.Target) action.Action{
	"launch":        func(move, *action.Target) action.Action { return &action.Launch{} },
	"back":          func(move, *action.Target) action.Action { return &action.Back{} },
	"hide_keyboard": func(move, *action.Target) action.Action { return &action.HideKeyboard{} },
	"tap":           func(_ move, t *action.Target) action.Action { return &action.Click{Target: t} },
	"double_tap":    func(_ move, t *action.Target) action.Action { return &action.Click{Target: t, Double: true} },
	"long_press":    func(_ move, t *action.Target) action.Action { return &action.LongPress{Target: t} },
	"clear":         func(_ move, t *action.Target) action.Action { return &action.Clear{Target: t} },
	"fill":          func(m move, t *action.Target) action.Action { return &action.Fill{Target: t, Value: m.Value} },
	"type":          func(m move, t *action.Target) action.Action { return &action.Type{Target: t, Value: m.Value} },
	"press":         func(m move, t *action.Target) action.Action { return &action.Press{Target: t, Key: m.Value} },
	"open_link":     func(m move, _ *action.Target) action.Action { return &action.GoTo{URL: m.Value} },
	"swipe":         func(m move, t *action.Target) action.Action { return &action.Swipe{Target: t, Direction: m.Direction} },
	"scroll_to": func(m move, t *action.Target) action.Action {
		return &action.ScrollUntil{Target: t, Direction: m.Direction}
	},
	"see":     func(m move, _ *action.Target) action.Action { return sees(m.Value, false) },
	"not_see": func(m move, _ *action.Target) action.Action { return sees(m.Value, true) },
}

func sees(value action.Value, not bool) action.Action {
	return &action.Text{Expectation: action.Expectation{Match: action.Contains, Value: value}, Polarity: action.Polarity{Not: not}}
}

func (m move) action() (action.Action, error) {
	build, known := verbs[m.Do]
	if !known {
		return nil, fmt.Errorf("there is no move %q", m.Do)
	}
	var t *action.Target
	if m.Text+m.ID != "" {
		t = &action.Target{Name: m.Text, TestID: m.ID}
	}
	// A field that the move has no use for would be a part of the step that is silently dropped.
	a, usesValue := build(m, t), slices.Contains([]string{"fill", "type", "press", "open_link", "see", "not_see"}, m.Do)
	switch {
	case t != nil && len(action.Targets(a)) == 0:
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
