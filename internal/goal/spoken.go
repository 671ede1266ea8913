package goal

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
)

// soleRoles are the kinds of which a page has one for good, so that "the dialog" needs no name.
var soleRoles = []string{
	"dialog", "alertdialog", "alert", "status", "table", "form", "search", "main", "banner", "navigation", "complementary", "contentinfo",
	"menu", "toolbar", "tabpanel", "iframe", meaning.RoleMessage, meaning.RoleEditor,
}

// isOnScreen reports whether a query says nothing but what a person sees.
func isOnScreen(q *meaning.Query) bool {
	return q == nil || !q.Fragile() && isOnScreen(q.Within) && isOnScreen(q.Near)
}

// isNamed reports whether a query says which thing it means, and not just that there is one such today.
func isNamed(q *meaning.Query) bool {
	if q == nil {
		return true
	}
	own := q.Title() != "" || q.Mentions != "" || slices.Contains(soleRoles, q.Role)
	return own && q.Nth == 0 && isOnScreen(q) && isNamed(q.Within)
}

// spoken returns the words for an element that is stored by its markup. They go into a sentence, and are not played.
func (p *resolver) spoken(n *page.Node, a aim) *meaning.Query {
	a.spoken = true
	if t, _ := p.derive(n, a); t != nil { // a fault of the page shows when the move is played
		return t
	}
	t := &meaning.Query{Role: n.Role}
	if around := lastingFirst(n.TextsAround()); len(around) > 0 {
		t.Near = &meaning.Query{Text: p.adopt(meaning.Literal(around[0]))}
	}
	return t
}

// namedPlace returns the node, or else the nearest thing around it, that a tester could name. It is nil for the page.
func (p *resolver) namedPlace(n *page.Node, a aim) *meaning.Query {
	a.spoken = true
	for above := n; above.Parent() != nil && above.Role != "main"; above = above.Parent() {
		if above != n && (above.Role == "" && !above.IsItem() && !above.Message || above.Is("cell", "rowgroup")) {
			continue
		}
		if t, _ := p.byName(above, a, above == n || above.IsItem()); t != nil && isNamed(t) {
			return t
		}
	}
	return nil
}

// pointed is an element that the model has referred to, and the query that is stored for it.
type pointed struct {
	node   *page.Node
	aim    aim
	stored *meaning.Query
}

// spokenTargets has words for each element of an action that needs them, by how its stored query reads.
// It must run before the action does, which may take the element away.
func (p *resolver) spokenTargets(a meaning.Action) map[string]*meaning.Query {
	spoken := map[string]*meaning.Query{}
	for _, one := range p.pointed {
		switch claim, isClaim := a.(*meaning.Claim); {
		case !slices.Contains(meaning.Queries(a), one.stored):
		case isClaim && claim.Target == one.stored && one.aim.position == 0 && seeksText(claim) && !isNamed(one.stored):
			spoken[one.stored.String()] = p.namedPlace(one.node, one.aim)
		case !isOnScreen(one.stored):
			spoken[one.stored.String()] = p.spoken(one.node, one.aim)
		}
	}
	return spoken
}

// seeksText reports whether a claim is that its thing shows some words. What is around the thing then shows them too.
func seeksText(c *meaning.Claim) bool {
	f, sole := c.Sole()
	return sole && !c.Not && f == meaning.Showing(f.Match, f.Value) && slices.Contains([]meaning.Match{meaning.Contains, meaning.Is, meaning.Starts, meaning.Ends}, f.Match)
}

func reworded(a meaning.Action, spoken map[string]*meaning.Query) meaning.Action {
	a = meaning.Clone(a)
	if claim, ok := a.(*meaning.Claim); ok && seeksText(claim) {
		if place, has := spoken[claim.Target.String()]; has {
			return meaning.That(place, meaning.Showing(meaning.Contains, claim.That[0].Value))
		}
	}
	for _, q := range meaning.Queries(a) {
		if words := spoken[q.String()]; words != nil {
			*q = *words
		}
	}
	return a
}

// inNamedPlace moves a check of a text, in an element that only its markup or its position tells, to the nearest
// place that has a name. That lasts, and can be said. The check stays as it is unless it holds, and shows as much there.
func (p *resolver) inNamedPlace(m Move, a meaning.Action) meaning.Action {
	claim, ok := a.(*meaning.Claim)
	if !ok || !seeksText(claim) || m.Position != 0 || !m.isByReference() || isNamed(claim.Target) {
		return a
	}
	holds := func(c *meaning.Claim) bool {
		holds, _ := p.player.Holds(p.ctx, meaning.Fragment{c}) // nor does one that cannot be told
		return holds
	}
	isNews := func(c *meaning.Claim) bool { return confirmNew(p.ctx, p.player, c) == nil }
	wider := meaning.That(p.namedPlace(p.pointed[0].node, p.pointed[0].aim), meaning.Showing(meaning.Contains, claim.That[0].Value))
	if holds(claim) && holds(wider) && (isNews(wider) || !isNews(claim)) {
		return wider
	}
	return a
}
