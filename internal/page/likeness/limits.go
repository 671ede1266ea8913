package likeness

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
)

// labelAllows returns the closest relation that a field's label leaves possible. A placeholder
// that has stayed behind does not make "Country" of "Town".
func labelAllows(was *meaning.Fingerprint, n *page.Node) relation {
	if !n.IsField() || isSign(n.Label) || isIcon(was) {
		return same
	}
	// The one name of the old field may have been its placeholder, and the label is then only new.
	if len(was.Also) == 0 && words.Label(was.Name) == words.Label(n.Placeholder) {
		return same
	}
	own := relate(was.Name, n.Label, givens{})
	if own > unrelated || slices.ContainsFunc(was.Also, func(name string) bool { return Restates(name, n.Label) }) {
		return same
	}
	return own
}

// verbAllows returns the closest relation between toggles of which only one shows something. On a button
// "Show" is a mere prompt, but "Show email" and "Email me" are different settings.
func verbAllows(was, is *meaning.Fingerprint) relation {
	shows := func(word string) bool { return word == "show" || word == "view" }
	old, now := plainWords(was.Name), plainWords(is.Name)
	switch {
	case family(was.Role) != "toggle" || isIcon(was) || isIcon(is) || slices.ContainsFunc(old, shows) == slices.ContainsFunc(now, shows):
		return same
	case len(without(old, now)) > 0 && len(without(now, old)) > 0:
		return reworded
	}
	return extended
}
