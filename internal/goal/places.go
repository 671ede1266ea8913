package goal

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
)

// kindOf says only what sort of thing the node is.
func kindOf(n *page.Node) meaning.Query {
	switch {
	case n.Role != "":
		return meaning.Query{Role: n.Role}
	case n.Control:
		return meaning.Query{Role: meaning.RoleControl}
	}
	return meaning.Query{CSS: meaning.Value(strings.ReplaceAll(n.Tag, ":", `\:`))}
}

// isExpected reports whether a text is, or holds, what a check is about to compare.
func (p *resolver) isExpected(text string, a aim) bool {
	own := p.adopt(meaning.Literal(text))
	return !a.operated && slices.ContainsFunc(a.expected, func(v meaning.Value) bool {
		return own == v || p.values.named(text) == nil && words.Contains(string(own), string(v))
	})
}

var timeWords = regexp.MustCompile(`(?i)\b(ago|now|today|yesterday)\b|\d:\d\d|\b(19|20)\d\d\b|#\d|^\d+ `)

// lastingFirst puts last the texts that look like a count, a time or an id, which differ from run to run.
func lastingFirst(texts []string) []string {
	return slices.SortedStableFunc(slices.Values(texts), func(a, b string) int {
		doubt := func(text string) int {
			switch {
			case !strings.ContainsFunc(text, unicode.IsLetter):
				return 2
			case timeWords.MatchString(text):
				return 1
			}
			return 0
		}
		return cmp.Compare(doubt(a), doubt(b))
	})
}

// placesNamed returns the parts of the page around the node that the step names, such as a section or a dialog, nearest first.
func (p *resolver) placesNamed(n *page.Node, a aim) (places []*meaning.Query) {
	isOwn := func(v *value) bool {
		return slices.ContainsFunc(append([]string{n.Name, n.Label, n.Placeholder, n.Text()}, n.Beside...), func(name string) bool { return p.values.named(name) == v })
	}
	isPlace := func(title string) bool {
		v := p.values.named(title)
		return v != nil && (v.row != 1 || p.layout != headed) && !isOwn(v) && !slices.Contains(p.typed, v.written()) && !slices.Contains(a.expected, v.written())
	}
	var titles []string
	for above := n.Parent(); above != nil; above = above.Parent() {
		heading := above.Find(func(inner *page.Node) bool { return inner.Role == "heading" && !inner.Hidden })
		switch at := slices.IndexFunc(above.Beside, isPlace); {
		case above.Control:
		case above.Role != "" && isPlace(above.Name):
			places = append(places, &meaning.Query{Role: above.Role, Name: meaning.Literal(above.Name)})
		case above.Role != "" && at >= 0:
			places = append(places, &meaning.Query{Role: above.Role, Beside: meaning.Literal(above.Beside[at])})
		case heading != nil && heading != n && isPlace(heading.Text()) && !slices.Contains(titles, heading.Text()):
			places, titles = append(places, &meaning.Query{Role: meaning.RoleSection, Beside: meaning.Literal(heading.Text())}), append(titles, heading.Text())
		}
	}
	return places
}

// inPlaces puts first the scopes that use the most of the step's names: an item in its section, then either alone.
func inPlaces(items []meaning.Query, places []*meaning.Query) []meaning.Query {
	var both, alone []meaning.Query
	for _, place := range places {
		for _, item := range items {
			if item.Within != nil && item.Within.Has != place.Title() {
				inner := *item.Within
				inner.Within = place
				both = append(both, meaning.Query{Within: &inner})
			}
		}
		alone = append(alone, meaning.Query{Within: place})
	}
	return slices.Concat(both, items, alone)
}

// byNeighbour places a node by a text that stands near it. It returns nil if none tells it from its like.
func (p *resolver) byNeighbour(n *page.Node, a aim, forms []meaning.Query, texts []string) (*meaning.Query, error) {
	for _, text := range texts {
		if p.isExpected(text, a) || !strings.ContainsFunc(text, unicode.IsLetter) {
			continue
		}
		for _, form := range forms {
			form.Near = &meaning.Query{Text: meaning.Literal(text)}
			if t, err := p.ifOnly(form, n); t != nil || err != nil {
				return t, err
			}
		}
	}
	return nil, nil
}

// byCount is the last way, and there for any element: its place among its like, in the container that has the fewest.
func (p *resolver) byCount(n *page.Node, forms, scopes []meaning.Query) (*meaning.Query, error) {
	type counted struct {
		meaning.Query
		among int
	}
	for _, form := range forms {
		var places []counted
		for _, scope := range scopes {
			form.Within, form.Near = scope.Within, scope.Near
			like, err := p.matches(p.adopted(form), n)
			if err != nil {
				return nil, err
			}
			if at := slices.IndexFunc(like, func(m browser.Match) bool { return m.ID() == n.ID() }); at >= 0 {
				place := counted{form, len(like)}
				place.Nth = at + 1
				places = append(places, place)
			}
		}
		slices.SortStableFunc(places, func(a, b counted) int { return cmp.Compare(a.among, b.among) })
		for _, place := range places {
			// The page counts in the order in which a person reads, which need not be that of the markup.
			for _, nth := range nearestFirst(place.Nth, place.among) {
				place.Nth = nth
				if t, err := p.ifOnly(place.Query, n); t != nil || err != nil {
					return t, err
				}
			}
		}
	}
	return nil, nil
}

// wrapperOf returns the smallest thing around the node that can be told without counting, if one is close.
func (p *resolver) wrapperOf(n *page.Node, a aim) []meaning.Query {
	for above, level := n.Parent(), 0; above != nil && level < 6 && !a.spoken; above, level = above.Parent(), level+1 {
		if t, _ := p.byName(above, aim{purpose: meaning.ToScope, expected: a.expected}, false); t != nil { // a fault of the page shows at the next probe
			return []meaning.Query{{Within: t}}
		}
	}
	return nil
}

func nearestFirst(guess, most int) []int {
	const mostTries = 400
	all := []int{guess}
	for step := 1; len(all) < min(most, mostTries); step++ {
		all = append(all, slices.DeleteFunc([]int{guess - step, guess + step}, func(nth int) bool { return nth < 1 || nth > most })...)
	}
	return all
}
