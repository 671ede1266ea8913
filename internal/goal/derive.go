package goal

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
)

// aim is what a target is wanted for.
type aim struct {
	purpose  meaning.Purpose
	position int
	// expected is what a check is about to compare. No container is chosen for holding it.
	expected []meaning.Value
	// operated is false for what is only read. now says that no other move comes first.
	operated, now bool
}

// byReference returns the stored target for an element that the model has pointed at.
func (p *planner) byReference(ref string, a aim) (*meaning.Query, error) {
	n, err := p.node(ref)
	if err != nil {
		return nil, err
	}
	isModal := func(n *page.Node) bool { return n.Modal }
	if a.now && p.tree.Root.Find(isModal) != nil && n.Closest(func(above *page.Node) bool { return above.Modal || above.Floating }) == nil {
		return nil, agent.Mistakef("%s is behind the dialog.", ref)
	}
	t, err := p.derive(n, a, true)
	if t == nil && err == nil {
		err = agent.Mistakef("There is no lasting way to tell %s from the elements like it. Point at it with name or item, or at another element.", ref)
	}
	return t, err
}

// derive tries the forms that a person can see in each of the node's containers, and then those of the markup.
// It returns nil when none matches the node alone.
func (p *planner) derive(n *page.Node, a aim, scoped bool) (*meaning.Query, error) {
	forms := p.formsOf(n, a)
	var scopes []meaning.Query
	for _, fragile := range []bool{false, true} {
		for scope := range p.scopesOf(n, a, scoped, &scopes) {
			for _, form := range forms {
				// The item that the step names goes before any other container, whatever the form.
				if form.Fragile() != fragile && (fragile || !p.isNamedScope(scope)) {
					continue
				}
				form.Within, form.Near, form.Nth = scope.Within, scope.Near, scope.Nth
				t := meaning.Rewrite(&meaning.Hover{Target: &form}, p.adopt).Target
				if only, err := p.matchesOnly(t, n); only || err != nil {
					return t, err
				}
			}
		}
	}
	return nil, nil
}

func (p *planner) isNamedScope(scope meaning.Query) bool {
	return scope.Near != nil || scope.Within != nil && (scope.Within.Nth != 0 || p.values.named(scope.Within.Has.Expand(nil)) != nil)
}

func (p *planner) matchesOnly(t *meaning.Query, n *page.Node) (bool, error) {
	t, err := p.player.ExpandTarget(t)
	if err != nil {
		return false, err
	}
	found, err := p.player.Session.Read(p.ctx, browser.Question{Target: t, One: true, Hidden: n.Hidden, Want: browser.WantAttribute})
	if err != nil || len(found.Matches) != 1 {
		return false, err
	}
	// Of several links to one place the page offers the first.
	twin := p.tree.Node(found.Matches[0].ID())
	return twin == n || twin != nil && n.Role == "link" && len(n.Attributes["href"]) > 2 && twin.Attributes["href"] == n.Attributes["href"], nil
}

// hasHiddenTwins reports whether the other items of a list have the same control out of sight.
func hasHiddenTwins(n *page.Node) bool {
	item := n.Closest((*page.Node).IsItem)
	return n.Control && item != nil && item.Parent() != nil && item.Parent().Find(func(other *page.Node) bool {
		return other.Hidden && other.Role == n.Role && other.Name == n.Name && item.Find(func(own *page.Node) bool { return own == other }) == nil
	}) != nil
}

func (p *planner) formsOf(n *page.Node, a aim) []meaning.Query {
	said := page.Said{Words: p.Text}
	read := a.purpose == meaning.ToRead || a.purpose == meaning.ToScope
	for _, name := range append([]string{n.Name, n.Label, n.Placeholder, n.Text()}, n.Beside...) {
		if p.values.named(name) != nil && said.Name == "" && (!read || !words.Equal(name, n.Text())) {
			said.Name = name
		}
	}
	forms := page.Forms(n, said, a.purpose)
	if a.purpose == meaning.ToRead {
		forms = append(forms, page.PlaceForms(n)...)
	}
	if read && !n.IsField() {
		// What stands before a value is as often other data as its caption.
		forms = slices.DeleteFunc(forms, func(t meaning.Query) bool {
			before := string(t.Beside + t.After)
			return p.values.named(before) == nil && (len(strings.Fields(before)) > 3 || len(words.Numbers(before)) > 0)
		})
	}
	if a.position != 0 {
		// "The first product" is not called what the first product is called today.
		forms = slices.DeleteFunc(forms, func(t meaning.Query) bool {
			return t.Text != "" || t.Name != "" && n.Role != "button" || t.Beside != ""
		})
	}
	if n.Role != "" && (!a.operated && (n.Role != "paragraph" || n.Attributes["id"] == "") || a.position != 0 || n.IsToggle() && n.Name == "") {
		forms = append(forms, meaning.Query{Role: n.Role})
	}
	return forms
}

// scopesOf yields targets that say only where the node is, best first. It keeps them in known for a second pass.
func (p *planner) scopesOf(n *page.Node, a aim, scoped bool, known *[]meaning.Query) iter.Seq[meaning.Query] {
	if *known != nil {
		return slices.Values(*known)
	}
	return func(yield func(meaning.Query) bool) {
		offer := func(scope meaning.Query) bool {
			*known = append(*known, scope)
			return yield(scope)
		}
		if a.position != 0 {
			p.byPosition(n, a.position, offer)
			return
		}
		if !scoped {
			offer(meaning.Query{})
			return
		}
		named, others := p.itemScopes(n, a)
		if hasHiddenTwins(n) {
			// The one "Delete" that shows may do so only because the mouse is on its row.
			_ = slices.ContainsFunc(append(named, others...), func(scope meaning.Query) bool { return !offer(scope) })
			return
		}
		for _, scope := range append(named, meaning.Query{}) {
			if !offer(scope) {
				return
			}
		}
		for above := n.Parent(); above != nil; above = above.Parent() {
			if container := p.container(above); container != nil && !offer(meaning.Query{Within: container}) {
				return
			}
		}
		_ = slices.ContainsFunc(others, func(scope meaning.Query) bool { return !offer(scope) })
	}
}

func (p *planner) container(n *page.Node) *meaning.Query {
	if n.Control || n.IsItem() || n.Is("cell", "rowgroup") || n.Tag == "tbody" || n.Role == "" && n.Attributes["id"] == "" && n.Attributes["data-testid"] == "" && len(n.Beside) == 0 {
		return nil
	}
	t, _ := p.derive(n, aim{purpose: meaning.ToScope}, false) // a fault of the page shows at the next probe
	return t
}

// itemScopes returns the node's item by a value of the step, and then by its other texts.
func (p *planner) itemScopes(n *page.Node, a aim) (named, others []meaning.Query) {
	ownName := slices.ContainsFunc([]string{n.Name, n.Text()}, func(name string) bool { return a.operated && p.values.named(name) != nil })
	for above, level := n, 0; above != nil && level < 8; above, level = above.Parent(), level+1 {
		if !above.IsItem() && level > 3 || above == n {
			continue
		}
		for _, text := range above.Texts() {
			has := meaning.Literal(text)
			isValue := p.adopt(has) != has || p.values.named(text) != nil
			switch {
			case len(text) > 100 || words.Equal(text, n.Text()) || !a.operated && slices.Contains(a.expected, p.adopt(has)):
			case isValue && above.IsItem():
				named = append(named, meaning.Query{Within: &meaning.Query{Role: meaning.RoleItem, Has: has}})
			case isValue && !ownName && !n.IsField() && len(above.Texts()) <= 8 && !p.isSpokenFor(text, above):
				named = append(named, meaning.Query{Near: &meaning.Query{Text: has}})
			case above.IsItem() && len(others) < 6:
				others = append(others, meaning.Query{Within: &meaning.Query{Role: meaning.RoleItem, Has: has}})
			}
		}
		if above.IsItem() {
			break
		}
	}
	return named, others
}

// isSpokenFor reports whether a value has another job in the step than to say where a control is:
// it is typed, or it names a field. With another value it would not be on the page.
func (p *planner) isSpokenFor(text string, around *page.Node) bool {
	return slices.Contains(p.typed, p.adopt(meaning.Literal(text))) ||
		around.Find(func(n *page.Node) bool { return n.IsField() && words.Label(n.Title()) == words.Label(text) }) != nil
}

// byPosition places the node's item in its list, or else the node among its like.
func (p *planner) byPosition(n *page.Node, nth int, offer func(meaning.Query) bool) {
	item := n.Closest((*page.Node).IsItem)
	for above := cmp.Or(item, n).Parent(); above != nil; above = above.Parent() {
		list := p.container(above)
		switch {
		case list == nil:
		case item != nil && item != n && !offer(meaning.Query{Within: &meaning.Query{Role: meaning.RoleItem, Nth: nth, Within: list}}):
			return
		case !offer(meaning.Query{Nth: nth, Within: list}):
			return
		}
	}
	offer(meaning.Query{Nth: nth})
}
