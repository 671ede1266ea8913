package likeness

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
)

func (s *Search) bearsOldName(c candidate) bool {
	return words.Label(c.key) == words.Label(keyOf(s.seen.Was))
}

// objection returns what rules a candidate out, whoever picks it.
func (s *Search) objection(c candidate) string {
	was, ownName := s.seen.Was, s.bearsOldName(c)
	switch {
	case !s.samePage:
		return "the step was recorded on a different page"
	case ownName && was.Twins > 0 && !c.isMarkedAsOld() && !c.sameAddress, !ownName && s.had[hash(c.key)]:
		return "it was already on the page with the old element, so it is a different one"
	case !c.Control && !was.Plain:
		return "it does not look interactive"
	case hasLostLabel(was, c.Node):
		return "it has lost its label"
	case c.relation == contrary:
		return "its name means something else"
	case (was.In == "dialog") != (placeOf(c.Node) == "dialog"):
		return "either it or the old element is in a dialog, but not both"
	case was.Plain && c.relation < same:
		return "the old element was plain text, and different text may mean different data"
	case strings.HasSuffix(s.seen.Rest, partial) && c.relation < extended:
		return "the page has too many elements to be sure that it was not there before"
	}
	if other := s.predecessor(c); other != "" {
		return fmt.Sprintf("it may be the replacement for %q", other)
	}
	return ""
}

// gone returns the named neighbours that are no longer on the page.
func (s *Search) gone() []string {
	return slices.DeleteFunc(slices.Clone(s.seen.Among), func(key string) bool { return s.has[hash(key)] })
}

// relateNeighbour compares a control with an old neighbour, of which only the key is known.
func (s *Search) relateNeighbour(key string, c control) relation {
	old := &meaning.Fingerprint{Name: key}
	if marks, nameless := strings.CutPrefix(key, "("); nameless {
		old = &meaning.Fingerprint{Marks: strings.TrimSuffix(marks, ")"), Role: s.seen.Was.Role}
	}
	return relateControls(old, fingerprintOf(c.Node), topicOf(s.root, c.Node))
}

// predecessor returns an old neighbour that is gone too, and that the candidate is at least as much like.
func (s *Search) predecessor(c candidate) string {
	if s.bearsOldName(c) || c.isMarkedAsOld() {
		return ""
	}
	for _, key := range s.gone() {
		r := s.relateNeighbour(key, c.control)
		if r > unrelated && r >= c.relation || c.relation < same && page.Similarity(key, c.key) > max(page.Similarity(keyOf(s.seen.Was), c.key), 0.4) {
			return key
		}
	}
	return ""
}

// unpaired returns an old neighbour that is gone too, and that has no successor but the candidate.
func (s *Search) unpaired(c candidate) string {
	for _, key := range s.gone() {
		if !slices.ContainsFunc(s.all, func(other control) bool {
			return other.Node != c.Node && !s.had[hash(other.key)] && s.relateNeighbour(key, other) > unrelated
		}) {
			return key
		}
	}
	return ""
}

// doubt returns what keeps likeness alone from vouching for a candidate. "Execute" may become
// "Execute request" or give way to "Execute script", and neither its place nor its id tells
// which. So a name that is not plainly the old one needs proof of what the control does.
func (s *Search) doubt(c candidate) string {
	was := s.seen.Was
	switch {
	case s.isRecast(c) && !s.bearsOldName(c) && !s.mustRecur():
		return "its role, its name and its place on the page all differ from the old element"
	case c.relation == same:
		return ""
	case was.Href != "" && c.is.Href != "" && !c.sameAddress:
		return "it links to a different URL"
	case was.Field != "" && c.is.Field != "" && was.Field != c.is.Field && c.relation < dressed:
		return "its name attribute is different"
	case c.relation == dressed:
		return ""
	case saysSomethingElse(was, c):
		return "its label says something else. If it is the same element, put its new label in the step"
	case c.samePurpose:
		return ""
	case !s.isProvable(c):
		return "there is not enough evidence that it is the same element"
	}
	if other := s.unpaired(c); other != "" && !c.sameID {
		return fmt.Sprintf("it may be the replacement for %q", other)
	}
	if !c.sameID && s.lostUnnamed() {
		return "other elements are gone too, and it may replace one of those"
	}
	return ""
}

// isRecast reports whether both the role and the landmark differ, as from the button "Export" to the menu's link "Exports".
func (s *Search) isRecast(c candidate) bool {
	was := s.seen.Was
	return was.Role != "" && was.Role != c.is.Role && was.In != c.is.In
}

// mustRecur reports whether a write or a navigation is recorded, which the successor has to repeat.
func (s *Search) mustRecur() bool {
	return slices.ContainsFunc(s.seen.Does, func(effect string) bool { return strings.Contains(effect, " ") })
}

// saysSomethingElse reports whether only meaning can tell a rename from a replacement. An address,
// a field name or an id cannot: "Fax" may well be sent under the name that "Phone" had.
func saysSomethingElse(was *meaning.Fingerprint, c candidate) bool {
	if isIcon(was) {
		return false
	}
	return c.relation < extended || isIcon(c.is) || c.IsField() && asksForAnotherThing(was.Name, c.is.Name)
}

// lostUnnamed reports whether a neighbour that is known only by its hash is gone.
func (s *Search) lostUnnamed() bool {
	for part := range s.had {
		if !s.has[part] && !slices.ContainsFunc(s.seen.Among, func(key string) bool { return hash(key) == part }) {
			return true
		}
	}
	return false
}

// isProvable counts on a recorded write or navigation, since that has to recur.
func (s *Search) isProvable(c candidate) bool {
	if c.sameAddress || s.mustRecur() && (c.relation == extended || c.sameID || c.inPlace && c.Role == s.seen.Was.Role) {
		return true
	}
	// With no name and no telling icon, the markup and the place are all that there ever was.
	bare := func(f *meaning.Fingerprint) bool { return isIcon(f) && !slices.ContainsFunc(iconTerms(f), depicts) }
	return c.relation == extended && bare(s.seen.Was) && bare(c.is) && (c.inPlace || c.sameID || c.IsField())
}
