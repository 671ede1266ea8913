package english

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// key is a key or a chord, by Playwright's name.
type key struct {
	name meaning.Value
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

func (p *parser) key(r run) (key, bool) {
	if len(r) > 1 {
		r = r.skip("the")
	}
	bare := r.skip("[keyboard] key").skipEnd("key|keys|[key] on (the|my) keyboard")
	if len(bare) == 0 || len(bare) > 5 {
		return key{}, false
	}
	written := p.source(bare)
	if len(bare) == 1 {
		written = bare[0].text
	}
	k, ok := parseKey(written)
	// A quoted "Enter" is the key too, since few buttons are called that.
	plainly := slices.Contains([]meaning.Value{"Enter", "Escape", "Tab", "Backspace"}, k.name) || strings.HasPrefix(string(k.name), "Arrow")
	k.certain = len(bare) < len(r) || k.certain && (bare[0].kind != quoted || plainly || strings.Contains(string(k.name), "+"))
	return k, ok
}

// KeyName returns Playwright's name for a key or chord as people write it.
func KeyName(written string) (meaning.Value, bool) {
	k, ok := parseKey(written)
	return k.name, ok
}

func parseKey(written string) (key, bool) {
	text := strings.ToLower(written)
	// "Shift Tab" is a chord, where "Option A" and "Control Home" may be names.
	if first, rest, ok := strings.Cut(text, " "); ok && (first == "shift" || first == "ctrl") && rest != "" && isAlnum(rune(rest[0])) {
		if k, isKey := parseKey(rest); isKey && (k.certain || first == "ctrl") {
			text = first + "+" + rest
		}
	}
	text = strings.ReplaceAll(text, " ", "")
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
		k, ok = key{meaning.Value(strings.ToUpper(text)), true}, true
	case len(text) == 1:
		k, ok = key{name: meaning.Value(text)}, true
	}
	return key{meaning.Value(chord) + k.name, k.certain || chord != ""}, ok
}
