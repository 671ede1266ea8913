package compile

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// isGrounded reports whether what an action expects, if anything, comes from the step.
func (g *goal) isGrounded(a action.Action) bool {
	subject := action.Fragment{withoutTargets(a)}
	switch a := a.(type) {
	case *action.If:
		return !slices.ContainsFunc(a.Check, func(c action.Action) bool { return !g.isGrounded(c) })
	case *action.NoConsoleErrors, *action.Table:
		return true
	case *action.Visible, *action.State:
		subject = action.Fragment{a}
	case action.Check:
	default:
		return true
	}
	grounded := slices.ContainsFunc(g.values, func(v *value) bool { return v.text != "" && v.isUsedBy(subject) })
	eachValue(subject, func(v action.Value) {
		numbers := words.Numbers(string(v))
		grounded = grounded || len(v.Refs()) > 0 || len(numbers) > 0 && slices.Contains(words.Numbers(g.Text), numbers[0])
	})
	return grounded
}

// ConfirmInferred demands of an inferred fragment that has just run that its last check is news.
func ConfirmInferred(ctx context.Context, player *replay.Player, f action.Fragment) error {
	if check, ok := f[len(f)-1].(action.Check); ok {
		return confirmNew(ctx, player, check)
	}
	return nil
}

// confirmNew refuses a check that held before the last action too, and so shows nothing about it.
func confirmNew(ctx context.Context, player *replay.Player, stored action.Check) error {
	check := action.Rewrite(stored, func(v action.Value) action.Value {
		text, _ := player.Expand(v) // it has just been played
		return action.Value(text)
	})
	before, known := player.Before()
	if known && before.Tree == nil {
		return nil
	}
	now, err := player.Now(ctx)
	if err != nil {
		return replay.Explain(ctx, stored, err)
	}
	h := hindsight{before: before, now: now}
	for _, t := range action.Targets(check) {
		if h.matches, err = matchesOf(ctx, player, now.Tree, t); err == nil && t.Within != nil {
			h.scopes, err = matchesOf(ctx, player, now.Tree, t.Within)
		}
	}
	if err != nil {
		return replay.Explain(ctx, stored, err)
	}
	if known && !h.held(check) {
		return nil
	}
	return stopped(replay.Unclear, fmt.Sprintf("To %s shows nothing: that was so before the last action too.", stored), "naming what the page should show")
}

func matchesOf(ctx context.Context, player *replay.Player, tree *page.Tree, t *action.Target) ([]*page.Node, error) {
	reading, err := player.Session.Read(ctx, browser.Query{Target: t, Want: browser.WantAttribute})
	var nodes []*page.Node
	for _, m := range reading.Matches {
		if n := tree.Node(m.ID()); n != nil {
			nodes = append(nodes, n)
		}
	}
	return nodes, err
}

// hindsight judges a check on a page that is gone, from its tree. In doubt, the check held.
type hindsight struct {
	before, now     replay.Moment
	matches, scopes []*page.Node
}

func (h hindsight) held(c action.Check) bool {
	switch c := c.(type) {
	case *action.URL:
		return h.before.URL == h.now.URL || strings.Contains(h.before.URL, string(c.Value)) != c.Not && c.Match != action.Is
	case *action.Title:
		return c.MetBy(h.before.Title) != c.Not
	case *action.Download, *action.DialogText, *action.Response:
		return c.Negated()
	case *action.Text:
		if c.Target == nil {
			return c.MetBy(h.before.Tree.Root.Text()) != c.Not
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
	case *action.State:
		if len(h.matches) > 0 && hasState(h.matches[0], c.Is) != nil {
			place := placeOf(h.matches[0])
			return h.some(func(n *page.Node) bool { return placeOf(n) == place && *cmp.Or(hasState(n, c.Is), new(false)) != c.Not })
		}
	}
	return h.unchanged()
}

func placeOf(n *page.Node) string {
	return n.Title() + cmp.Or(n.Closest((*page.Node).IsItem), n).Text()
}

// hasState is nil for a state that the tree does not record.
func hasState(n *page.Node, state string) *bool {
	return map[string]*bool{"checked": n.Checked, "selected": n.Selected, "expanded": n.Expanded, "enabled": new(!n.Disabled), "focused": &n.Focused}[state]
}

func (h hindsight) some(test func(*page.Node) bool) bool {
	return len(h.matches) == 0 || slices.ContainsFunc(h.before.Tree.Twins(h.matches[0]), test)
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
