package goal

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// hindsight judges a check on a page that is gone, from its tree. In doubt, the check held.
type hindsight struct {
	before, now     replay.Moment
	matches, scopes []*page.Node
}

func (h hindsight) held(c meaning.Check) bool {
	switch c := c.(type) {
	case *meaning.URL:
		if c.Match == meaning.Is && !c.Not {
			return h.before.URL == h.now.URL || !strings.Contains(string(c.Value), "?") && withoutQuery(h.before.URL) == withoutQuery(h.now.URL)
		}
		return h.before.URL == h.now.URL || strings.Contains(h.before.URL, string(c.Value)) != c.Not
	case *meaning.Title:
		return c.MetBy(h.before.Title) != c.Not
	case *meaning.Download, *meaning.DownloadHolds, *meaning.DialogText, *meaning.Response, *meaning.Clipboard:
		return c.Negated()
	case *meaning.Claim:
		return h.claimHeld(c)
	}
	return h.unchanged()
}

func (h hindsight) claimHeld(c *meaning.Claim) bool {
	switch f, sole := c.Sole(); {
	case sole:
		f.Not = f.Not != c.Not
		return h.filterHeld(c.Target, f)
	case c.Target == nil, len(c.Target.Where) > 0:
		// The tree cannot say what met the query's filters.
	case isPresence(c):
		return h.presenceHeld(c.Target, c.Negated())
	case c.List != nil:
		return h.listHeld(c.List, c.Not)
	case c.Count != nil && len(c.That) == 0 && len(h.matches) > 0:
		more := len(h.before.Tree.Twins(h.matches[0])) - len(h.now.Tree.Twins(h.matches[0]))
		return quantityHeld(*c.Count, c.Not, float64(len(h.matches)+more))
	case c.Count != nil, c.Quantifier == meaning.Every:
		return h.unchanged()
	}
	return true
}

func (h hindsight) filterHeld(target *meaning.Query, f meaning.Filter) bool {
	switch {
	case f.Field != "", f.Match == "" && f.State == "", f.Part != "" && f.Part != meaning.PartValue:
		return true
	case target == nil:
		prompted := h.before.Tree.Root.Find(func(n *page.Node) bool {
			return !n.Hidden && n.Placeholder != "" && textHeld(f.Test, false, n.Placeholder)
		}) != nil
		return f.State != "" || prompted && !f.Not || textHeld(f.Test, f.Not, h.before.Tree.Root.Text())
	case f.State != "" && len(h.matches) > 0 && hasState(h.matches[0], f.State) != nil:
		place := placeOf(h.matches[0])
		return h.some(func(n *page.Node) bool {
			return placeOf(n) == place && *cmp.Or(hasState(n, f.State), new(false)) != f.Not
		})
	case f.State != "", f.Attribute != "":
		return h.unchanged()
	case f.Part == meaning.PartValue:
		return h.some(func(n *page.Node) bool { return textHeld(f.Test, f.Not, n.Value) })
	}
	return h.some(func(n *page.Node) bool { return textHeld(f.Test, f.Not, cmp.Or(n.Value, n.Text())) })
}

func (h hindsight) listHeld(l *meaning.List, not bool) bool {
	switch {
	case l.Test == meaning.ListIncludes && len(l.Values) > 0:
		return !slices.ContainsFunc(l.Values, func(v meaning.Value) bool {
			return !textHeld(meaning.Test{Match: meaning.Contains, Value: v}, not, h.before.Tree.Root.Text())
		})
	case l.Test == meaning.ListEquals && !not && len(h.scopes) == 1 && h.hadOtherItems(h.scopes[0]):
		return false
	}
	return h.unchanged()
}

var query = regexp.MustCompile(`\?[^#]*`)

func withoutQuery(address string) string { return query.ReplaceAllString(address, "") }

func placeOf(n *page.Node) string {
	return n.Title() + cmp.Or(n.Closest((*page.Node).IsItem), n).Text()
}

// hasState is nil for a state that the tree does not record.
func hasState(n *page.Node, state string) *bool {
	return map[string]*bool{"checked": n.Checked, "selected": n.Selected, "expanded": n.Expanded, "enabled": new(!n.Disabled), "focused": &n.Focused}[state]
}

func (h hindsight) some(test func(*page.Node) bool) bool {
	if len(h.matches) == 0 {
		return true
	}
	return slices.ContainsFunc(h.formerly(h.matches[0]), test)
}

// formerly returns what an element may have been. On a page that has stayed, a twin with its reference is itself.
func (h hindsight) formerly(n *page.Node) []*page.Node {
	same, twins := h.before.Tree.Node(n.ID()), h.before.Tree.Twins(n)
	was, _, _ := strings.Cut(h.before.URL, "#")
	is, _, _ := strings.Cut(h.now.URL, "#")
	switch {
	case was == is && slices.Contains(twins, same):
		return []*page.Node{same}
	case same != nil && same.Tag == n.Tag && !same.Hidden:
		// It may have had other classes.
		return append(twins, same)
	}
	return twins
}

func (h hindsight) hadOtherItems(list *page.Node) bool {
	items := func(n *page.Node) (count int) {
		for _, child := range n.Children {
			if child.IsItem() && !child.Hidden {
				count++
			}
		}
		return count
	}
	return !slices.ContainsFunc(h.formerly(list), func(n *page.Node) bool { return items(n) == items(list) })
}

func (h hindsight) presenceHeld(t *meaning.Query, absent bool) bool {
	name, role := string(cmp.Or(t.Title(), t.Mentions)), cmp.Or(t.Role, string(t.Noun))
	if len(h.matches) > 0 {
		return h.some(func(n *page.Node) bool { return name == "" || n.Title() == h.matches[0].Title() }) != absent
	}
	if name == "" && (!absent || role == "" || t.Fragile()) {
		return true
	}
	wasThere := h.before.Tree.Root.Find(func(n *page.Node) bool {
		return !n.Hidden && (name != "" && words.Contains(n.Title(), name) || name == "" && n.Role == role)
	}) != nil
	return wasThere != absent
}

func (h hindsight) unchanged() bool {
	subjects := append(slices.Clone(h.matches), h.scopes...)
	if len(subjects) == 0 {
		return true
	}
	sketch := func(tree *page.Tree) (parts []string) {
		for _, twin := range tree.Twins(subjects[0]) {
			for n := range twin.All() {
				parts = append(parts, fmt.Sprint(n.Tag, n.Value, n.Text(), n.ReadOnly, n.Hidden))
			}
		}
		return parts
	}
	return slices.Equal(sketch(h.before.Tree), sketch(h.now.Tree))
}
