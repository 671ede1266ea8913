package page

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
)

// likeness is how an element bears a name.
type likeness int

const (
	unnamed    likeness = iota
	bySynonym           // its icon stands for the name
	byHint              // its markup has the words
	byPart              // the name is the telling part of a field's label
	byCode              // the name is its id
	bySpelling          // the same but for spaces, a count or a noun
	byFarText           // a text further from an unlabelled field
	byNearText
	byName
)

func isLetter(r rune) bool { return unicode.IsLetter(r) }

// name is a description's name, prepared for many comparisons.
type name struct {
	action.Description
	label    string
	squeezed string
	words    []string
}

var camel = regexp.MustCompile(`([a-z\d])([A-Z])`)

// codeWords splits text as it would be split in a class or an id.
func codeWords(text string) []string {
	if len(text) > 1 && strings.ContainsFunc(text[1:], unicode.IsUpper) {
		text = camel.ReplaceAllString(text, "$1 $2")
	}
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !isLetter(r) && !unicode.IsDigit(r) })
}

func squeeze(text string) string { return strings.Join(codeWords(text), "") }

func newName(d action.Description) name {
	text := string(d.Name)
	return name{d, words.Label(text), squeeze(text), codeWords(text)}
}

func (w name) is(text string) bool {
	return text != "" && len(text) < 2*len(w.Name)+200 && words.Label(text) == w.label
}

func singular(word string) string {
	if stem, ok := strings.CutSuffix(word, "ies"); ok && len(stem) > 1 {
		return stem + "y"
	}
	if strings.HasSuffix(word, "ss") {
		return word
	}
	return strings.TrimSuffix(word, "s")
}

// hinted also finds "datepicker" in the class "date-picker".
func (n *Node) hinted(word string) bool {
	for _, hint := range n.Hints {
		if rest, ok := strings.CutPrefix(word, hint); ok && (rest == "" || len(hint) > 2 && len(rest) > 2 && slices.Contains(n.Hints, rest)) {
			return true
		}
	}
	return false
}

// says reports whether the word, in the singular or plural, is in any name of the node.
func (n *Node) says(word string) bool {
	own := slices.Concat(n.Hints, codeWords(n.Name), codeWords(strings.Join(n.Beside, " ")))
	return slices.ContainsFunc(own, func(w string) bool { return singular(w) == singular(word) })
}

// ownNames are the names that a quoted one may be.
func (n *Node) ownNames(purpose Purpose) []string {
	names := []string{n.Name, n.Label, n.Placeholder, n.Attributes["title"]}
	// What is read or looked into is never chosen by its own text.
	readable := n.Control && !n.IsField() || n.IsToggle() || n.Role == "heading" || purpose != ToRead && purpose != ToScope && !n.IsField()
	if readable && len(n.rawText()) < 1000 {
		names = append(names, n.Text())
	}
	return names
}

func (n *Node) bears(w name, purpose Purpose) likeness {
	own := n.ownNames(purpose)
	beside := slices.IndexFunc(n.Beside, w.is)
	switch {
	case slices.ContainsFunc(own, w.is):
		return byName
	case beside == 0:
		return byNearText
	case beside > 0:
		return byFarText
	case n.isPressable() && w.is(n.withoutCount()):
		return bySpelling
	case w.Quoted:
		return n.bearsQuoted(w)
	}
	own = append(own, n.Beside...)
	switch {
	case w.squeezed == "":
		return unnamed
	case slices.ContainsFunc(own, w.spells):
		return bySpelling
	case (n.IsField() || !n.Control || !n.hasLetters()) && slices.ContainsFunc(n.codes(), w.spells):
		return byCode
	case (n.IsField() && !n.IsToggle() || purpose == ToScope && n.Role != "") && slices.ContainsFunc(own, w.leads):
		return byPart
	}
	return n.hints(w, purpose)
}

func (n *Node) codes() []string {
	return []string{n.Attributes["id"], n.Attributes["name"], n.Attributes["data-testid"]}
}

// bearsQuoted lets a quoted name be a field's id, or the icon of a control that
// has no name for it to contradict.
func (n *Node) bearsQuoted(w name) likeness {
	nameless := n.Title() == "" || !n.hasLetters() && !strings.ContainsFunc(n.Title(), isLetter)
	if (n.IsField() || nameless) && slices.Contains(n.codes(), string(w.Name)) {
		return byCode
	}
	if n.Control && nameless || w.Noun == action.Icon {
		return n.hints(w, ToClick)
	}
	return unnamed
}

var bracketedCount = regexp.MustCompile(`\s*[(\[]\d+\+?[)\]]$`)

// withoutCount returns "Cart" for "Cart (2)" and for "Cart" with a badge, but
// nothing for "Room 2".
func (n *Node) withoutCount() string {
	text := n.Text()
	if badge := n.Find(func(inner *Node) bool {
		return inner != n && inner.Text() != "" && !inner.hasLetters() && strings.ContainsAny(inner.Text(), "0123456789")
	}); badge != nil {
		return strings.Replace(text, badge.Text(), "", 1)
	}
	return bracketedCount.ReplaceAllString(text, "")
}

// spells reports whether text is the name but for spaces and hyphens, or for the noun after it.
func (w name) spells(text string) bool {
	if text == "" || len(text) > 200 || strings.ContainsAny(string(w.Name), "0123456789+-$") && !strings.ContainsFunc(string(w.Name), isLetter) {
		return false
	}
	squeezed := squeeze(text)
	return squeezed == w.squeezed || w.Word != "" && squeezed == w.squeezed+squeeze(w.Word)
}

// fillers are words that a label has only to be polite.
var fillers = strings.Fields("please enter type choose select pick your the a an here optional required")

var bracketed = regexp.MustCompile(`\(([^()]+)\)`)

// leads reports whether a label starts with the name, as "Email address" does with
// "email", or adds it in brackets, as "Login (email)" does. "Confirm password" does not
// start with "password".
func (w name) leads(label string) bool {
	if gloss := bracketed.FindStringSubmatch(label); gloss != nil && w.spells(gloss[1]) {
		return !repeats(codeWords(label))
	}
	own := slices.DeleteFunc(codeWords(label), func(word string) bool { return slices.Contains(fillers, word) })
	if len(own) < len(w.words) || !slices.Equal(own[:len(w.words)], w.words) {
		return false
	}
	return !repeats(own[len(w.words):])
}

// repeats reports whether a label's words make its field the double of another.
func repeats(label []string) bool {
	return slices.ContainsFunc(label, func(word string) bool {
		return slices.Contains([]string{"confirmation", "confirm", "again", "repeat", "retype", "verify", "hint"}, word)
	})
}

// icons lists words and signs that stand for one icon.
var icons = [][]string{
	{"delete", "remove", "trash", "destroy", "bin", "del", "🗑"},
	{"edit", "pencil", "pen", "✎", "✏"},
	{"close", "dismiss", "times", "xmark", "cross", "x", "×", "✕", "✖", "✗"},
	{"search", "magnifier", "magnifying", "magnify", "🔍"},
	{"menu", "hamburger", "burger", "bars", "toggler", "☰"},
	{"settings", "cog", "gear", "preferences", "⚙"},
	{"user", "profile", "account", "avatar", "person"},
	{"add", "plus", "+"},
	{"minus", "subtract", "-"},
	{"cart", "basket", "bag", "🛒"},
	{"next", "›", "→", ">"},
	{"previous", "prev", "‹", "←", "<"},
	{"numbered", "ordered", "ol"},
	{"bullet", "bulleted", "unordered", "ul"},
	{"notification", "notifications", "bell"},
	{"more", "ellipsis", "dots", "kebab", "⋮"},
	{"favourite", "favorite", "heart", "♥"},
	{"mail", "envelope"},
	{"counter", "count"},
}

// hints matches an unquoted name with what the markup says of an element. A
// control that shows words is known by those alone, unless the step asks for an icon.
func (n *Node) hints(w name, purpose Purpose) likeness {
	if w.squeezed == "submit" && n.submits() {
		return byHint
	}
	own := n.Hints
	switch {
	case n.isPressable() && n.hasLetters() && w.Noun != action.Icon && len(n.Text()) > 1:
		return unnamed
	case n.IsField() && repeats(codeWords(n.Title())):
		return unnamed
	case n.IsField() && n.Label != "":
		own = []string{n.Attributes["type"]}
	case n.Control || n.Role == "img":
		own = slices.Concat(own, codeWords(n.Name), []string{strings.ToLower(n.Text())})
	case purpose == ToClick && n.hasLetters():
		return unnamed
	}
	has := func(word string) bool {
		return slices.ContainsFunc(own, func(hint string) bool { return hint != "" && singular(hint) == singular(word) })
	}
	alike := func(word string) bool {
		return has(word) || slices.ContainsFunc(icons, func(icon []string) bool { return slices.Contains(icon, word) && slices.ContainsFunc(icon, has) })
	}
	every := func(test func(string) bool) bool {
		return len(w.words) > 0 && !slices.ContainsFunc(w.words, func(word string) bool { return !test(word) })
	}
	switch {
	case every(has) || has(w.squeezed):
		return byHint
	case every(alike):
		return bySynonym
	}
	return unnamed
}

func (n *Node) submits() bool {
	kind := n.Attributes["type"]
	return n.Role == "button" && (kind == "submit" || kind == "" && n.Tag == "button" && n.Closest(func(above *Node) bool { return above.Tag == "form" }) != nil)
}
