package record

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rote-dev/rote/internal/secret"
)

// keystroke is a call that typed something, and where that lies in all that was typed.
type keystroke struct {
	call       object
	param      string
	start, end int
}

// maskKeystrokes masks the calls that between them typed a secret, or were typing one
// when the trace ended, and returns those secrets.
func (a *archive) maskKeystrokes(secrets []string) (typed []string) {
	events := a.logs["trace.trace"]
	strokes, text := keystrokes(events)
	masked := map[string]bool{}
	for _, value := range secrets {
		for at := range len(text) {
			length := commonPrefix(text[at:], value)
			cutShort := length >= secret.MinLength && at+length == len(text)
			if length < len(value) && !cutShort {
				continue
			}
			typed = append(typed, value)
			for _, stroke := range strokes {
				if stroke.start < at+length && at < stroke.end {
					stroke.call["params"].(object)[stroke.param] = secret.Mask
					masked[textOf(stroke.call, "callId")] = true
				}
			}
		}
	}
	for _, event := range events {
		if event["type"] == "log" && masked[textOf(event, "callId")] {
			event["message"] = secret.Mask // it quotes the key
		}
	}
	return slices.Compact(typed)
}

func keystrokes(events []object) (strokes []keystroke, text string) {
	var all strings.Builder
	for _, event := range events {
		if param, typed := typedBy(event); typed != "" {
			strokes = append(strokes, keystroke{event, param, all.Len(), all.Len() + len(typed)})
			all.WriteString(typed)
		}
	}
	return strokes, all.String()
}

func typedBy(event object) (param, typed string) {
	params, _ := event["params"].(object)
	switch textOf(event, "method") {
	case "type", "keyboardType", "keyboardInsertText":
		return "text", textOf(params, "text")
	case "press", "keyboardPress":
		key := strings.TrimPrefix(textOf(params, "key"), "Shift+")
		if key == "Space" {
			key = " "
		}
		return "key", ifOneCharacter(key)
	case "fill": // a code that is entered one box at a time
		return "value", ifOneCharacter(textOf(params, "value"))
	}
	return "", ""
}

func ifOneCharacter(text string) string {
	if utf8.RuneCountInString(text) == 1 {
		return text
	}
	return ""
}

func commonPrefix(a, b string) int {
	length := 0
	for length < len(a) && length < len(b) && a[length] == b[length] {
		length++
	}
	return length
}

// prefixes lists the states that a field goes through while values are typed into it.
// A page may send or show each of them.
func prefixes(values []string) (all []string) {
	for _, value := range values {
		for end := range value {
			all = append(all, value[:end])
		}
	}
	return all
}

// maskFields masks, in DOM snapshots, what password fields hold and any piece of a typed secret.
func (a *archive) maskFields(typed []string) {
	const valueAttribute = "__playwright_value_"
	a.eachObject(func(attributes object) {
		value := textOf(attributes, valueAttribute)
		if value == "" {
			return
		}
		isPiece := slices.ContainsFunc(typed, func(whole string) bool { return strings.Contains(whole, value) })
		if isPiece || strings.EqualFold(textOf(attributes, "type"), "password") {
			attributes[valueAttribute] = secret.Mask
		}
	})
}
