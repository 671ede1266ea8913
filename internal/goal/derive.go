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
	// spoken keeps to what is on screen, for a sentence.
	spoken bool
}

// byReference returns the stored target for an element that the model has pointed at.
func (p *resolver) byReference(ref string, a aim) (*meaning.Query, error) {
	n, err := p.node(ref)
	if err != nil {
		return nil, err
	}
	isModal := func(n *page.Node) bool { return n.Modal }
	if a.now && p.tree.Root.Find(isModal) != nil && n.Closest(func(above *page.Node) bool { return above.Modal || above.Floating }) == nil {
		return nil, agent.Mistakef("%s is behind the dialog.", ref)
	}
	t, err := p.derive(n, a)
	p.pointed = append(p.pointed, pointed{n, a, t})
	if t == nil && err == nil && a.position != 0 {
		err = agent.Mistakef("%s is not at position %d among similar elements. Leave position out.", ref, a.position)
	} else if t == nil && err == nil {
		err = agent.Mistakef("No stable locator distinguishes %s from similar elements. Point at it with name or item, or at another element.", ref)
	}
	return t, err
}

// derive returns a query that matches the node alone: by a name if there is one, and else by its place.
func (p *resolver) derive(n *page.Node, a aim) (*meaning.Query, error) {
	if t, err := p.byName(n, a, true); t != nil || err != nil || a.position != 0 {
		return t, err
	}
	forms := slices.DeleteFunc(p.formsOf(n, a), func(form meaning.Query) bool { return string(form.CSS) == n.Tag })
	forms = append(forms[:min(len(forms), 3)], kindOf(n))
	if a.spoken {
		forms = slices.DeleteFunc(forms, func(form meaning.Query) bool { return form.Fragile() })
	}
	if t, err := p.byNeighbour(n, a, forms, lastingFirst(n.TextsAround())); t != nil || err != nil {
		return t, err
	}
	if a.spoken && !n.Control && !n.IsItem() {
		return nil, nil // nobody counts the texts of a page
	}
	return p.byCount(n, forms, slices.AppendSeq(p.wrapperOf(n, a), p.scopesOf(n, a, true, new([]meaning.Query))))
}

// byName tries the forms that a person can see in each of the node's containers, and then those of the markup.
// It returns nil when none matches the node alone.
func (p *resolver) byName(n *page.Node, a aim, scoped bool) (*meaning.Query, error) {
	forms := p.formsOf(n, a)
	if t, err := p.byNeighbour(n, a, append(slices.Clip(forms), kindOf(n)), p.captionsOf(n, a, scoped)); t != nil || err != nil {
		return t, err
	}
	var scopes []meaning.Query
	for _, fragile := range []bool{false, true} {
		for scope := range p.scopesOf(n, a, scoped, &scopes) {
			for _, form := range forms {
				// The item that the step names goes before any other container, whatever the form.
				if form.Fragile() != fragile && (fragile || !p.isNamedScope(scope)) {
					continue
				}
				form.Within, form.Near, form.Nth = scope.Within, scope.Near, scope.Nth
				if t, err := p.ifOnly(form, n); t != nil || err != nil {
					return t, err
				}
			}
		}
	}
	return nil, nil
}

// captionsOf returns the step's value that stands by a field which the page gives no name, or another one.
func (p *resolver) captionsOf(n *page.Node, a aim, scoped bool) []string {
	isSaid := func(text string) bool { return p.values.named(text) != nil }
	if !scoped || a.spoken || a.position != 0 || !n.IsField() || n.Label != "" || slices.ContainsFunc(append([]string{n.Name, n.Placeholder}, n.Beside...), isSaid) ||
		n.Closest((*page.Node).IsItem) != nil {
		return nil
	}
	return slices.DeleteFunc(n.TextsAround(), func(text string) bool {
		return !isSaid(text) || slices.Contains(p.typed, p.adopt(meaning.Literal(text)))
	})
}

func (p *resolver) adopted(form meaning.Query) *meaning.Query {
	return meaning.Rewrite(&meaning.Hover{Target: &form}, p.adopt).Target
}

// ifOnly returns the form as it is stored, if it matches the node alone.
func (p *resolver) ifOnly(form meaning.Query, n *page.Node) (*meaning.Query, error) {
	t := p.adopted(form)
	if only, err := p.matchesOnly(t, n); !only || err != nil {
		return nil, err
	}
	return t, nil
}

func (p *resolver) isNamedScope(scope meaning.Query) bool {
	return scope.Near != nil || scope.Within != nil && (scope.Within.Nth != 0 || p.values.named(scope.Within.Title().Expand(nil)) != nil)
}

func (p *resolver) matches(t *meaning.Query, n *page.Node) ([]browser.Match, error) {
	t, err := p.player.ExpandTarget(t)
	if err != nil {
		return nil, err
	}
	found, err := p.player.Session.Read(p.ctx, browser.Question{Target: t, One: true, Hidden: n.Hidden, Want: browser.WantAttribute})
	return found.Matches, err
}

func (p *resolver) matchesOnly(t *meaning.Query, n *page.Node) (bool, error) {
	found, err := p.matches(t, n)
	if err != nil || len(found) != 1 {
		return false, err
	}
	// Of several links to one place the page offers the first.
	twin := p.tree.Node(found[0].ID())
	return twin == n || twin != nil && n.Role == "link" && len(n.Attributes["href"]) > 2 && twin.Attributes["href"] == n.Attributes["href"], nil
}

// hasHiddenTwins reports whether the other items of a list have the same control out of sight.
func hasHiddenTwins(n *page.Node) bool {
	item := n.Closest((*page.Node).IsItem)
	return n.Control && item != nil && item.Parent() != nil && item.Parent().Find(func(other *page.Node) bool {
		return other.Hidden && other.Role == n.Role && other.Name == n.Name && item.Find(func(own *page.Node) bool { return own == other }) == nil
	}) != nil
}

func (p *resolver) formsOf(n *page.Node, a aim) []meaning.Query {
	said := page.Said{Words: p.Text}
	read := a.purpose == meaning.ToRead || a.purpose == meaning.ToScope
	for _, name := range append([]string{n.Name, n.Label, n.Placeholder, n.Text()}, n.Beside...) {
		if p.values.named(name) != nil && said.Name == "" && (!read || !words.Equal(name, n.Text())) {
			said.Name = name
		}
	}
	forms := page.Forms(n, said, a.purpose)
	if said.Name == "" {
		forms = slices.Concat(p.partsOf(n, a), page.Uncounted(n, forms), forms)
	}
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
			return t.Text+t.Beside+t.Has != "" || t.Name+t.Called+t.Mentions != "" && n.Role != "button"
		})
	}
	if n.Role != "" && (!a.operated && (n.Role != "paragraph" || n.Attributes["id"] == "") || a.position != 0 || n.IsToggle() && n.Name == "") {
		forms = append(forms, meaning.Query{Role: n.Role})
	}
	if a.spoken {
		forms = slices.DeleteFunc(forms, func(t meaning.Query) bool { return t.Fragile() })
		if icon := n.Icon(); icon != "" {
			forms = append(forms, meaning.Query{Noun: meaning.Icon, Called: meaning.Value(icon), Unquoted: true})
		}
	}
	return forms
}

// partsOf returns the forms that know an item, or a control with much in it, by one of its texts. The step's own go first.
func (p *resolver) partsOf(n *page.Node, a aim) (forms []meaning.Query) {
	texts, role := lastingFirst(n.Names()), cmp.Or(n.Role, meaning.RoleControl)
	isItem := n.IsItem() && !n.Control
	if isItem && n.Role != "row" {
		role = meaning.RoleItem
	}
	if !isItem && (!n.Control || n.IsField() || len(texts) < 2 || !a.operated && a.purpose != meaning.ToLook) {
		return nil
	}
	var others []meaning.Query
	for _, text := range texts {
		form := meaning.Query{Role: role, Has: meaning.Literal(text)}
		switch {
		case len(text) > 100 || p.isExpected(text, a):
		case p.isValue(text):
			forms = append(forms, form)
		case (isItem || len(texts) > 2) && len(others) < 4:
			others = append(others, form)
		}
	}
	return append(forms, others...)
}

// isValue reports whether a text comes from the step, or from what the scenario has kept or made up.
func (p *resolver) isValue(text string) bool {
	return p.adopt(meaning.Literal(text)) != meaning.Literal(text) || p.values.named(text) != nil
}

// scopesOf yields targets that say only where the node is, best first. It keeps them in known for a second pass.
func (p *resolver) scopesOf(n *page.Node, a aim, scoped bool, known *[]meaning.Query) iter.Seq[meaning.Query] {
	if *known != nil {
		return slices.Values(*known)
	}
	return func(yield func(meaning.Query) bool) {
		offer := func(scope meaning.Query) bool {
			*known = append(*known, scope)
			return yield(scope)
		}
		if a.position != 0 {
			p.byPosition(n, a, offer)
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
		for _, scope := range append(inPlaces(named, p.placesNamed(n, a)), meaning.Query{}) {
			if !offer(scope) {
				return
			}
		}
		for above := n.Parent(); above != nil; above = above.Parent() {
			if container := p.container(above, a); container != nil && !offer(meaning.Query{Within: container}) {
				return
			}
		}
		_ = slices.ContainsFunc(others, func(scope meaning.Query) bool { return !offer(scope) })
	}
}

func (p *resolver) container(n *page.Node, a aim) *meaning.Query {
	if n.Control || n.IsItem() || n.Is("cell", "rowgroup") || n.Tag == "tbody" || n.Role == "" && n.Attributes["id"] == "" && n.Attributes["data-testid"] == "" && len(n.Beside) == 0 {
		return nil
	}
	t, _ := p.byName(n, aim{purpose: meaning.ToScope, spoken: a.spoken}, false) // a fault of the page shows at the next probe
	return t
}

// itemScopes returns the node's item by a value of the step, and then by its other texts.
func (p *resolver) itemScopes(n *page.Node, a aim) (named, others []meaning.Query) {
	ownName := slices.ContainsFunc([]string{n.Name, n.Text()}, func(name string) bool { return a.operated && p.values.named(name) != nil })
	for above, level := n, 0; above != nil && level < 8; above, level = above.Parent(), level+1 {
		if !above.IsItem() && level > 3 || above == n {
			continue
		}
		for _, text := range lastingFirst(above.Names()) {
			has, isValue := meaning.Literal(text), p.isValue(text)
			switch {
			case len(text) > 100 || words.Equal(text, n.Text()) || p.isExpected(text, a):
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
func (p *resolver) isSpokenFor(text string, around *page.Node) bool {
	return slices.Contains(p.typed, p.adopt(meaning.Literal(text))) ||
		around.Find(func(n *page.Node) bool { return n.IsField() && words.Label(n.Title()) == words.Label(text) }) != nil
}

// byPosition places the node's item in its list, or else the node among its like.
func (p *resolver) byPosition(n *page.Node, a aim, offer func(meaning.Query) bool) {
	item, nth := n.Closest((*page.Node).IsItem), a.position
	for above := cmp.Or(item, n).Parent(); above != nil; above = above.Parent() {
		list := p.container(above, a)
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
