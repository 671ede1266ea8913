package likeness

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
)

// leaks are what a program shows where it has no words for a label.
var leaks = []*regexp.Regexp{
	// A missing value.
	regexp.MustCompile(`(?i)\b(undefined|null|nil|invalid date)\b`),
	regexp.MustCompile(`\b(NaN|NAN)\b`),
	regexp.MustCompile(`(?i)\[object \w+\]`),
	// A template that is not filled in.
	regexp.MustCompile(`\{\{|\{%|<%|\{[\w.]*\}|\[\[.*\]\]|%(\d\$|\(\w+\))?[sd]\b|%\w+%|__\w+__`),
	// A missing translation, and its key: cart.pay, cart:pay, CART_PAY, cartPay.
	regexp.MustCompile(`(?i)\btranslation missing\b|\bmissing\b.*\btranslation\b|\?\?.+\?\?`),
	regexp.MustCompile(`^\W*[A-Za-z][\w-]+([._:]+[A-Za-z][\w-]+)+\W*$`),
	regexp.MustCompile(`^[a-z]{2,}([A-Z][a-z]+)+$`),
}

// hasLostLabel reports whether a control says nothing where the old one had a name. That is a
// fault of the app, however surely it is the same control.
func hasLostLabel(was *meaning.Fingerprint, n *page.Node) bool {
	name := Name(n)
	if name == "" {
		// The tree leaves out what is in a hidden control, so its icon is not known.
		return !isIcon(was) && (n.IsField() || n.IsToggle() || !n.Hidden && !showsTellingIcon(n))
	}
	// A name that always looked like code, such as a file's, is data.
	return slices.ContainsFunc(leaks, func(leak *regexp.Regexp) bool { return leak.MatchString(name) && !leak.MatchString(was.Name) })
}

// showsTellingIcon does not go by the control's own id or class alone, which an empty one has too.
func showsTellingIcon(control *page.Node) bool {
	return control.Find(func(n *page.Node) bool {
		mayBeIcon := n != control || n.Tag == "svg" || n.Tag == "img" || slices.Contains(n.Hints, "icon") || drawsGlyph(n)
		return mayBeIcon && slices.ContainsFunc(significant(n.Hints), depicts)
	}) != nil
}

// drawsGlyph knows an icon font by its characters for private use.
func drawsGlyph(n *page.Node) bool {
	return slices.ContainsFunc(n.Children, func(child *page.Node) bool {
		return strings.ContainsFunc(child.Run, func(r rune) bool { return unicode.Is(unicode.Co, r) })
	})
}
