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

// maskKeystrokes masks the calls that typed a secret, at once or between them, or were typing
// one when the trace ended. It returns the secrets that a page has got key by key, and those of them that took several calls.
func (a *archive) maskKeystrokes(secrets []string) (typed, split []string) {
	events := a.logs["trace.trace"]
	strokes, text := keystrokes(events)
	masked := map[string]bool{}
	for _, value := range secrets {
		// The boxes of a code take no gaps.
		for _, value := range slices.Compact([]string{value, secret.Ungrouped(value)}) {
			for _, stroke := range strokesOf(value, strokes, text) {
				stroke.call["params"].(object)[stroke.param] = secret.Mask
				masked[textOf(stroke.call, "callId")] = true
				if stroke.call["method"] != "keyboardInsertText" && !slices.Contains(typed, value) {
					typed = append(typed, value)
				}
				if stroke.end-stroke.start < len(value) && !slices.Contains(split, value) {
					split = append(split, value)
				}
			}
		}
	}
	for _, event := range events {
		params, _ := event["params"].(object)
		if event["method"] == "fill" && slices.Contains(secrets, textOf(params, "value")) {
			params["value"], masked[textOf(event, "callId")] = secret.Mask, true
		}
		if event["type"] == "log" && masked[textOf(event, "callId")] {
			event["message"] = secret.Mask // it quotes the key
		}
	}
	return typed, split
}

// strokesOf takes only whole calls. A secret inside a longer text is masked as in any text.
func strokesOf(value string, strokes []keystroke, text string) (found []keystroke) {
	for i, first := range strokes {
		end := first.start + commonPrefix(text[first.start:], value)
		cutShort := end-first.start > secret.MinLength && end == len(text)
		last := slices.IndexFunc(strokes[i:], func(stroke keystroke) bool { return stroke.end >= end })
		if value != "" && (end-first.start == len(value) || cutShort) && (strokes[i+last].end == end || last > 0) {
			found = append(found, strokes[i:i+last+1]...)
		}
	}
	return found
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

// addPieces adds what a page may show or send of a secret: each state that a field goes
// through as it is typed, and the groups of a card's number.
func addPieces(set *secret.Set, typed, entered []string) {
	const distinct, group = 8, 4
	for _, value := range typed {
		for end := range value {
			if end >= distinct {
				set.Add(value[:end])
			} else if end >= secret.MinLength {
				set.AddPiece(value[:end])
			}
		}
	}
	for _, value := range entered {
		if digits := secret.Ungrouped(value); len(digits) >= 3*group && strings.Trim(digits, "0123456789") == "" {
			for part := range slices.Chunk([]byte(digits[:len(digits)/group*group]), group) {
				set.AddPiece(string(part))
			}
		}
	}
}

// sentForms returns what a request may carry of the fields that held secrets, however short or ordinary.
// A page that has sent a secret's first three keys will have sent the first and the second too.
func (a *archive) sentForms(typed, entered []string) *secret.Set {
	sent := new(secret.Set)
	for _, value := range entered {
		sent.AddPiece(value)
	}
	for _, value := range typed {
		if keys := []rune(value); len(keys) > secret.MinLength && a.hasValue(string(keys[:secret.MinLength])) {
			sent.AddPiece(string(keys[:1]))
			sent.AddPiece(string(keys[:2]))
		}
	}
	return sent
}

func (a *archive) hasValue(value string) (found bool) {
	var only secret.Set
	only.AddPiece(value)
	for _, event := range a.logs["trace.network"] {
		rewriteStrings(event, func(text string) string {
			found = found || only.Holds([]byte(text))
			return text
		})
	}
	for name, data := range a.files {
		found = found || isData(name) && only.Holds(data)
	}
	return found
}

const valueAttribute = "__playwright_value_"

// maskFields masks, in DOM snapshots, what password fields hold, what secrets were entered as, and any piece of a split one.
func (a *archive) maskFields(split, entered []string) {
	a.eachObject(func(attributes object) {
		value := textOf(attributes, valueAttribute)
		if value == "" || slices.Contains([]string{"checkbox", "radio", "submit", "button"}, textOf(attributes, "type")) {
			return
		}
		isPiece := slices.ContainsFunc(split, func(whole string) bool { return strings.Contains(whole, value) })
		if isPiece || slices.Contains(entered, value) || strings.EqualFold(textOf(attributes, "type"), "password") {
			// Some frameworks keep the attribute in step.
			if attributes[valueAttribute] = secret.Mask; attributes["value"] == value {
				attributes["value"] = secret.Mask
			}
		}
	})
}
