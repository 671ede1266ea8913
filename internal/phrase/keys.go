package phrase

import (
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/action"
)

// key is a key or a chord, by Playwright's name.
type key struct {
	name action.Value
	// certain is false for a word such as Delete, which is as often a button's name.
	certain bool
}

var keyNames = map[string]key{
	"enter": {"Enter", true}, "escape": {"Escape", true}, "esc": {"Escape", true}, "tab": {"Tab", true},
	"backspace": {"Backspace", true}, "spacebar": {"Space", true}, "space": {"Space", true},
	"arrowup": {"ArrowUp", true}, "arrowdown": {"ArrowDown", true}, "arrowleft": {"ArrowLeft", true}, "arrowright": {"ArrowRight", true},
	"uparrow": {"ArrowUp", true}, "downarrow": {"ArrowDown", true}, "leftarrow": {"ArrowLeft", true}, "rightarrow": {"ArrowRight", true},
	"pageup": {"PageUp", true}, "pagedown": {"PageDown", true},
	"return": {"Enter", false}, "delete": {"Delete", false}, "del": {"Delete", false}, "home": {"Home", false}, "end": {"End", false},
	"insert": {"Insert", false}, "up": {"ArrowUp", false}, "down": {"ArrowDown", false}, "left": {"ArrowLeft", false}, "right": {"ArrowRight", false},
}

// Ctrl and Cmd both mean the shortcut key of the machine, so that one feature
// file serves a Mac and a Linux build server.
var modifiers = map[string]string{
	"ctrl": "ControlOrMeta", "control": "ControlOrMeta", "cmd": "ControlOrMeta", "command": "ControlOrMeta",
	"meta": "Meta", "alt": "Alt", "option": "Alt", "shift": "Shift",
}

var functionKey = regexp.MustCompile(`^f([1-9]|1[0-2])$`)

func (r *reader) key(tokens, _ []token) []any {
	if len(tokens) > 1 && tokens[0].is("the") {
		tokens = tokens[1:]
	}
	sure := len(tokens) > 1 && (tokens[len(tokens)-1].is("key", "keys") || tokens[0].is("key"))
	if sure && tokens[0].is("key") {
		tokens = tokens[1:]
	} else if sure {
		tokens = tokens[:len(tokens)-1]
	}
	if len(tokens) == 0 || len(tokens) > 5 {
		return nil
	}
	k, ok := parseKey(r.source(tokens))
	k.certain = sure || k.certain && (tokens[0].kind != quoted || strings.Contains(string(k.name), "+"))
	return one(k, ok)
}

// KeyName returns Playwright's name for a key or chord as people write it.
func KeyName(written string) (action.Value, bool) {
	k, ok := parseKey(written)
	return k.name, ok
}

func parseKey(written string) (key, bool) {
	text := strings.ToLower(strings.ReplaceAll(written, " ", ""))
	chord := ""
	for {
		at := strings.IndexAny(text, "+-")
		if at < 0 || modifiers[text[:at]] == "" {
			break
		}
		chord, text = chord+modifiers[text[:at]]+"+", text[at+1:]
	}
	k, ok := keyNames[text]
	switch {
	case functionKey.MatchString(text):
		k, ok = key{action.Value(strings.ToUpper(text)), true}, true
	case len(text) == 1:
		k, ok = key{name: action.Value(text)}, true
	}
	return key{action.Value(chord) + k.name, k.certain || chord != ""}, ok
}
