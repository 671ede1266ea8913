package compile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// hindsight judges a check on a page that is gone, from its tree. In doubt, the check held.
type hindsight struct {
	before, now     replay.Moment
	matches, scopes []*page.Node
}

func (h hindsight) held(c action.Check) bool {
	switch c := c.(type) {
	case *action.URL:
		if c.Match == action.Is && !c.Not {
			return h.before.URL == h.now.URL || !strings.Contains(string(c.Value), "?") && withoutQuery(h.before.URL) == withoutQuery(h.now.URL)
		}
		return h.before.URL == h.now.URL || strings.Contains(h.before.URL, string(c.Value)) != c.Not
	case *action.Title:
		return c.MetBy(h.before.Title) != c.Not
	case *action.Download, *action.DialogText, *action.Response:
		return c.Negated()
	case *action.Text:
		if c.Target == nil {
			prompted := h.before.Tree.Root.Find(func(n *page.Node) bool { return !n.Hidden && n.Placeholder != "" && c.MetBy(n.Placeholder) }) != nil
			return (c.MetBy(h.before.Tree.Root.Text()) || prompted) != c.Not
		}
		return h.some(func(n *page.Node) bool { return c.MetBy(cmp.Or(n.Value, n.Text())) != c.Not })
	case *action.FieldValue:
		return h.some(func(n *page.Node) bool { return c.MetBy(n.Value) != c.Not })
	case *action.Number:
		return h.some(func(n *page.Node) bool {
			numbers := words.Numbers(cmp.Or(n.Value, n.Text()))
			return len(numbers) == 1 && c.MetBy(numbers[0]) != c.Not
		})
	case *action.Visible:
		return h.wasThere(c.Target) != c.Not
	case *action.Count:
		if len(h.matches) > 0 {
			more := len(h.before.Tree.Twins(h.matches[0])) - len(h.now.Tree.Twins(h.matches[0]))
			return c.MetBy(float64(len(h.matches)+more)) != c.Not
		}
	case *action.List:
		if c.Test == action.ListIncludes {
			return !slices.ContainsFunc(c.Values, func(v action.Value) bool { return words.Contains(h.before.Tree.Root.Text(), string(v)) == c.Not })
		}
		if c.Test == action.ListEquals && !c.Not && len(h.scopes) == 1 && h.hadOtherItems(h.scopes[0]) {
			return false
		}
	case *action.State:
		if len(h.matches) > 0 && hasState(h.matches[0], c.Is) != nil {
			place := placeOf(h.matches[0])
			return h.some(func(n *page.Node) bool { return placeOf(n) == place && *cmp.Or(hasState(n, c.Is), new(false)) != c.Not })
		}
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

func (h hindsight) wasThere(t *action.Target) bool {
	name := string(cmp.Or(t.Called, t.Name, t.Text, t.Label, t.Has, t.Mentions))
	if len(h.matches) > 0 {
		return h.some(func(n *page.Node) bool { return name == "" || n.Title() == h.matches[0].Title() })
	}
	return h.before.Tree.Root.Find(func(n *page.Node) bool {
		return !n.Hidden && (name != "" && words.Contains(n.Title(), name) || name == "" && !t.Fragile() && n.Role == t.Role)
	}) != nil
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
