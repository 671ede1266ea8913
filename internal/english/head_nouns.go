package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// withNoun reads a built-in noun with a name before it, after it, or with none.
func (n nominal) withNoun(r run) []naming {
	if kind, plural, ok := builtIn(r); ok {
		return []naming{{kind, plural}}
	}
	var all []naming
	for length := min(3, len(r)-1); length > 0; length-- {
		all = slices.Concat(all, n.nameThenNoun(r[:len(r)-length], r[len(r)-length:]), n.nounThenName(r[:length], r[length:].skip(":")))
		// The longest noun is the one, or "error message" would also be a message called "error".
		if len(all) > 0 && (r.hasData() || len(all[0].Where) > 0) {
			break
		}
	}
	if len(all) > 0 || len(r) < 3 || !r.last().isData() {
		return all
	}
	// In `the welcome message "Hi"`, the plain words say what the message is for.
	return keep(n.withNoun(r[:len(r)-1].skipEnd(":")), func(h *naming) bool {
		return isA(&h.Query, messages...) && h.call(meaning.Query{Called: meaning.Written(r.last().text)})
	})
}

func (n nominal) nameThenNoun(name, noun run) []naming {
	kind, plural, ok := builtIn(noun)
	if !ok || holdsScope(name) || kind.Word == "content" && !name.isData() {
		return nil
	}
	// Between "the" and a control, "about" and "no" can only start its name.
	if n.determiner == definite && isA(&kind, controls...) && !plural && len(name) < 4 && isPlainWords(name) && name[0].isLower("about", "all", "no", "your", "my") {
		kind.Called, kind.Unquoted = meaning.Written(n.source(name)), true
		return []naming{{Query: kind}}
	}
	isPosition := len(name) == 1 && ordinal(name[0]) != 0 && !name[0].isCopied()
	if isPosition || name[0].isLower(qualifiers...) || name[0].isLower("more", "other", "extra", "additional") {
		return nil
	}
	all := n.named(kind, plural, name)
	if !isA(&kind, messages...) || name.isData() {
		return all
	}
	// "The Email field error" is the one beside that field, and so may "the Email error" be.
	switch kind.Near = n.thing(name); {
	case isA(kind.Near, fields...):
		return []naming{{kind, plural}}
	case isBare(kind.Near) && len(kind.Where) > 0 && len(all) > 0:
		return append(all, naming{kind, plural})
	}
	return all
}

func (n nominal) nounThenName(noun, name run) []naming {
	kind, plural, ok := builtIn(noun)
	if name.starts("text") && name[1:].isData() && isA(&kind, meaning.Link, meaning.Button) {
		name = name[1:]
	}
	// Some write "the button login".
	_, _, follows := ownNoun(name)
	follows = follows && kind.Noun == meaning.Button && !name.last().endsThing() && !name.has("name|state|status|size|caption")
	if !ok || len(name) == 0 || !name.isData() && (!looksLiteral(name) && !follows || noun[0].isCopied() || holdsScope(name) || plural) {
		return nil
	}
	return n.named(kind, plural, name)
}

func (n nominal) named(kind meaning.Query, plural bool, r run) []naming {
	name, ok := n.name(r)
	h := naming{kind, plural}
	// In `the buttons "Save, Cancel"`, the quote lists several names.
	isList := plural && r.isData() && strings.Contains(r[0].text, ", ") && !n.wantsKind() && len(slices.DeleteFunc(slices.Clone(n.tokens), func(t token) bool { return !t.isData() })) == 1
	if !ok || isList || !h.call(name) {
		return nil
	}
	if r.isData() && h.Called != "" && isA(&kind, controls...) && looksLikeCSS(r[0].text, false) {
		kind.CSS = h.Called
		return []naming{h, {kind, plural}}
	}
	return []naming{h}
}

// call gives the thing its name. That of a message is words that it holds.
func (h *naming) call(name meaning.Query) bool {
	switch selector, isSelector := selectorOf(name.Called); {
	case name.Unquoted:
	case isSelector, h.Noun == meaning.Element && h.Word == "" && looksLikeCSS(string(name.Called), true):
		if h.CSS = selector; h.Noun == meaning.Element && h.Word == "" {
			h.Noun = ""
		}
		return true
	case isA(&h.Query, messages...):
		h.Where = append(slices.Clip(h.Where), meaning.Showing(meaning.Contains, name.Called))
		return true
	}
	if h.Called != "" {
		return false
	}
	h.Called, h.Unquoted = name.Called, name.Unquoted
	return true
}

// withOwnNoun reads `the todo "Buy milk"` and `the "Buy milk" todo`.
func (n nominal) withOwnNoun(r run) []naming {
	noun, name := r[:len(r)-1].skipEnd(":"), r[len(r)-1:]
	if r[0].isData() {
		noun, name = r[1:], r[:1]
	}
	// In `the user enters "Ada"`, there is no noun "user enter".
	if !name.isData() || len(noun) > 1 && noun.last().isInflected() && slices.Contains(gestures, noun.last().verb) {
		return nil
	}
	word, plural, ok := ownNoun(noun)
	if _, isNumber := number(name); isNumber && noun.is("page [number]") && !r[0].isData() {
		return []naming{{Query: meaning.Query{Noun: meaning.Page, Called: meaning.Written(name[0].text)}}}
	}
	if noun.is("attribute") || noun.is("color|colour") && r[0].isData() {
		word, ok = meaning.Value(noun[0].lower), true
	}
	// `"3" copies` is an amount, and no copy called 3.
	if _, isNumber := number(name); !ok || isNumber && r[0].isData() && (plural || word == "quantity") {
		return nil
	}
	kind, _, _ := builtIn(noun[len(noun)-1:])
	scope, _, _ := builtIn(noun[:len(noun)-1])
	switch {
	case isA(&kind, controls...) && isA(&scope, meaning.Sidebar, meaning.Footer, meaning.Header, meaning.Toolbar, meaning.Dialog, meaning.Navigation):
		// The "footer link" is a link in the footer.
		kind.Within = &scope
	case isA(&kind, meaning.Field, meaning.Dropdown, meaning.Checkbox):
		// An "autocomplete field" is a field.
		kind.Word = word
	default:
		kind = meaning.Query{Word: word}
	}
	return n.named(kind, plural, name)
}

// afterScope reads `the pagination "Next" link` and `"Ann" row "Town" column`.
func (n nominal) afterScope(r run) []naming {
	at := len(r) - 2
	if at < 1 || !r[at].isData() || !r.last().isNoun() {
		return nil
	}
	_, _, isNoun := ownNoun(r[:at])
	scope := n.thing(r[:at])
	if scope == nil || scope.Noun == "" && (!isNoun || at > 1) || isA(scope, controls...) && !isA(scope, meaning.Dropdown) {
		return nil
	}
	return keep(n.withNoun(r[at:]), func(h *naming) bool { h.Within = scope; return true })
}
