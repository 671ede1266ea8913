package heal

import (
	"context"
	"errors"
	"slices"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// look is one look at the page, for what stored queries match.
type look struct {
	ctx    context.Context
	player *replay.Player
	tree   *page.Tree
	// abridgement is what the tree has of long lists, unless it was read whole.
	abridgement browser.Abridgement
}

var errNoMatch = errors.New("no match")

// glance reads a tree that has of long lists only what is round one element.
func (l *look) glance(at page.ID) error {
	l.abridgement = browser.Abridgement{Keep: []page.ID{at}, Controls: true}
	return l.read(&l.abridgement)
}

// snapshot makes sure of the whole tree.
func (l *look) snapshot() error {
	if l.tree != nil && l.tree.Root.IsWhole() {
		return nil
	}
	return l.read(nil)
}

func (l *look) read(a *browser.Abridgement) error {
	if l.player.Session.IsBlank() {
		return replay.NoPage()
	}
	tree, err := l.player.Session.Abridged(l.ctx, a)
	if err == nil {
		l.tree = tree
	}
	return err
}

// probe asks about a stored query, whose values it expands.
func (l *look) probe(q browser.Question) (_ []browser.Match, err error) {
	if q.Target, err = l.player.ExpandTarget(q.Target); err != nil {
		return nil, err
	}
	reading, err := l.player.Session.Read(l.ctx, q)
	return reading.Matches, err
}

// matches returns errNoMatch if there is none.
func (l *look) matches(t *meaning.Query) ([]browser.Match, error) {
	matches, err := l.probe(browser.Question{Target: t, Want: browser.WantAttribute})
	if err == nil && len(matches) == 0 {
		err = errNoMatch
	}
	return matches, err
}

func (l *look) isLost(t *meaning.Query) bool {
	_, err := l.matches(t)
	return errors.Is(err, errNoMatch)
}

// nodes returns the elements that a query's matches consist of.
func (l *look) nodes(t *meaning.Query) ([]*page.Node, error) {
	matches, err := l.matches(t)
	if err != nil {
		return nil, err
	}
	var ids []page.ID
	for _, m := range matches {
		ids = append(ids, m.ID())
		for _, ref := range m.Parts {
			if ref != m.Ref {
				ids = append(ids, page.ID{Frame: m.Frame, Ref: ref})
			}
		}
	}
	if err := l.cover(ids); err != nil {
		return nil, err
	}
	var nodes []*page.Node
	for _, id := range ids {
		if n := l.tree.Node(id); n != nil {
			nodes = append(nodes, n)
		}
	}
	return nodes, nil
}

// cover makes the tree show some elements.
func (l *look) cover(ids []page.ID) error {
	if l.tree == nil {
		return l.snapshot()
	}
	absent := func(id page.ID) bool { return l.tree.Node(id) == nil }
	if l.tree.Root.IsWhole() || !slices.ContainsFunc(ids, absent) {
		return nil
	}
	l.abridgement.Keep = append(l.abridgement.Keep, ids...)
	if err := l.read(&l.abridgement); err != nil || !slices.ContainsFunc(ids, absent) {
		return err
	}
	return l.snapshot()
}

// mostNeighbourProbes bounds the calls to the page on a long list.
const mostNeighbourProbes = 300

// scopeOf tells which nodes lie in a target's container, and by its neighbour.
func (l *look) scopeOf(t *meaning.Query) (func(*page.Node) bool, error) {
	inside := map[page.ID]bool{}
	if t.Within != nil {
		parts, err := l.nodes(t.Within)
		if err != nil {
			return nil, err
		}
		for _, n := range append(page.Under(parts...), parts...) {
			inside[n.ID()] = true
		}
		for _, m := range l.annexed(t.Within, inside) {
			inside[m.ID()] = true
		}
	}
	if t.Near != nil {
		if _, err := l.matches(t.Near); err != nil {
			return nil, err
		}
	}
	asked := 0
	return func(n *page.Node) bool {
		if t.Within != nil && !inside[n.ID()] {
			return false
		}
		if asked++; t.Near == nil || asked > mostNeighbourProbes {
			return t.Near == nil
		}
		matches, err := l.probe(browser.Question{Target: &meaning.Query{CSS: "*", Within: t.Within, Near: t.Near}, Among: []page.ID{n.ID()}, Hidden: n.Hidden})
		return err == nil && len(matches) > 0
	}, nil
}

// annexed returns the controls that belong to a container though they are drawn outside it, as a table's search box is.
func (l *look) annexed(container *meaning.Query, inside map[page.ID]bool) []browser.Match {
	outside := []page.ID{}
	for n := range l.tree.Root.All() {
		if n.Control && !inside[n.ID()] {
			outside = append(outside, n.ID())
		}
	}
	// A fault of the page shows at the action.
	matches, _ := l.probe(browser.Question{Target: &meaning.Query{CSS: "*", Within: container}, Among: outside, Purpose: meaning.ToClick})
	return matches
}

// hiddenMatches counts the elements but one that a target matches and that cannot be seen.
func (l *look) hiddenMatches(t *meaning.Query, but page.ID) int {
	plain := *t
	plain.Nth = 0
	shown, _ := l.probe(browser.Question{Target: &plain}) // a fault of the page shows at the action
	all, _ := l.probe(browser.Question{Target: &plain, Hidden: true})
	return len(slices.DeleteFunc(all, func(m browser.Match) bool {
		return m.ID() == but || slices.ContainsFunc(shown, func(other browser.Match) bool { return other.ID() == m.ID() })
	}))
}
