package compile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// number is how many elements a description may stand for.
type number int

const (
	one     number = iota
	several        // one or more
	many           // any number, to be counted
)

// found is a stored target, and what it matches now.
type found struct {
	target *action.Target
	nodes  []*page.Node
	// inside holds the nodes that lie in the matches.
	inside []*page.Node
	// rivals holds containers that fit equally well but have no stored form in common.
	rivals []found
}

// node is the first match. A match that the tree does not show is a node with nothing set.
func (f found) node() *page.Node {
	if len(f.nodes) == 0 {
		return &page.Node{}
	}
	return f.nodes[0]
}

// errNoMatch says that one way of looking found nothing, and the next may be tried.
var errNoMatch = errors.New("no match")

// resolve returns what the first reading that the page allows stands for.
func (b *binder) resolve(said []action.Description, purpose page.Purpose, n number) (found, error) {
	var failure error
	var hidden *found
	placed := false
	for _, d := range said {
		f, err := b.resolveReading(d, purpose, n)
		switch {
		case err == nil && !f.node().Hidden:
			return f, nil
		case err == nil:
			if hidden == nil {
				hidden = &f
			}
		case !isAbsent(err):
			return found{}, err
		case failure == nil || !placed && !said[0].Quoted && len(d.Within)+len(d.Near) > 0:
			// "Save in the dialog" is explained as Save in the dialog, and not as one long name.
			failure, placed = err, len(d.Within)+len(d.Near) > 0
		}
	}
	if hidden != nil {
		return *hidden, nil
	}
	return found{}, failure
}

// setting is where a description says to look.
type setting struct {
	within, near *action.Target
	scope        found
}

func (s setting) around(t action.Target) *action.Target {
	t.Within, t.Near = s.within, s.near
	return &t
}

var fieldNouns = []action.Noun{action.Field, action.Checkbox, action.Radio}

// locate finds a description's container and neighbour.
func (b *binder) locate(d action.Description, purpose page.Purpose, n number) (setting, error) {
	err := b.glance()
	if err != nil {
		return setting{}, err
	}
	var s setting
	if len(d.Near) == 0 && len(d.Within) > 0 && slices.Contains(fieldNouns, d.Within[0].Noun) && (d.Noun == action.Message || d.Noun == action.Words || d.Noun == action.Icon || d.Noun == action.Button) {
		// Nothing is inside a field: its error or its icon stands by it.
		d.Near, d.Within = d.Within, nil
	}
	switch {
	case d.Inside != nil:
		s.scope, err = b.try(d.Inside, one)
	case len(d.Within) > 0 && (purpose == page.ToRead || n == many):
		// A container is never chosen because it holds what is expected.
		s.scope, err = b.resolve(d.Within, page.ToScope, one)
	case len(d.Within) > 0:
		s.scope, err = b.resolve(d.Within, page.ToScope, several)
	}
	if errors.Is(err, errNoMatch) {
		err = b.unfound(d, purpose, s)
	}
	if err != nil {
		return setting{}, err
	}
	s.within = s.scope.target
	if len(d.Near) > 0 {
		anchor, err := b.resolve(d.Near, page.ToLook, several)
		if err != nil {
			return setting{}, err
		}
		s.near = anchor.target
	}
	return s, nil
}

func (b *binder) resolveReading(d action.Description, purpose page.Purpose, n number) (found, error) {
	if d.Is != nil {
		return b.again(d.Is)
	}
	s, err := b.locate(d, purpose, n)
	if err != nil {
		return found{}, err
	}
	if len(s.scope.rivals) == 0 {
		return b.resolveIn(d, purpose, n, s)
	}
	// Of several containers, the one is meant that alone has the thing.
	var hits []found
	for _, rival := range s.scope.rivals {
		f, failure := b.resolveIn(d, purpose, n, setting{rival.target, s.near, rival})
		if err = failure; err == nil {
			hits = append(hits, f)
		} else if !isAbsent(err) {
			return found{}, err
		}
	}
	if len(hits) > 1 && n == one {
		return found{}, severalFound(d, hits)
	}
	if len(hits) == 0 {
		return found{}, err
	}
	return hits[0], nil
}

// again finds what a stored target stands for. One that hovering would reveal counts too.
func (b *binder) again(t *action.Target) (found, error) {
	if err := b.glance(); err != nil {
		return found{}, err
	}
	f, err := b.try(t, one)
	if !errors.Is(err, errNoMatch) {
		return f, err
	}
	hidden, err := b.probe(browser.Query{Target: t, One: true, Hidden: true})
	if err == nil && len(hidden) == 0 {
		err = &replay.Error{Kind: replay.Missing, Target: t, Failure: event.Failure{Cause: "The " + t.String() + " is not on the page."}}
	}
	if err != nil {
		return found{target: t}, err
	}
	return b.foundAs(t, hidden)
}

func severalFound(d action.Description, all []found) error {
	var matches []browser.Match
	for _, f := range all {
		matches = append(matches, browser.Match{What: f.target.String()})
	}
	return replay.Several(d.String(), matches)
}

func (b *binder) resolveIn(d action.Description, purpose page.Purpose, n number, s setting) (found, error) {
	count := n
	if d.Nth != 0 {
		count = many
	}
	f, err := b.search(d, purpose, count, s)
	if errors.Is(err, errNoMatch) && s.near == nil && len(s.scope.nodes) == 1 && s.scope.node().IsCollection() && purpose != page.ToScope && n == one && d.Name != "" {
		// A table's search box and pager stand beside it.
		f, err = b.search(d, purpose, count, setting{near: s.within})
	}
	if errors.Is(err, errNoMatch) {
		return found{}, b.unfound(d, purpose, s)
	}
	if err != nil || d.Nth == 0 {
		return f, err
	}
	f.target.Nth = d.Nth
	placed, err := b.try(f.target, one)
	if errors.Is(err, errNoMatch) {
		// That there is no such place in the list is for replay to say.
		return found{target: f.target}, nil
	}
	return placed, err
}

// try returns what a stored target matches, which must be as many as n says.
func (b *binder) try(t *action.Target, n number) (found, error) {
	matches, err := b.probe(browser.Query{Target: t, One: n == one, Want: browser.WantAttribute})
	switch {
	case err != nil:
		return found{}, err
	case len(matches) == 0:
		return found{}, errNoMatch
	case len(matches) > 1 && n == one:
		return found{}, replay.Several("the "+t.String(), matches)
	}
	return b.foundAs(t, matches)
}

func (b *binder) foundAs(t *action.Target, matches []browser.Match) (found, error) {
	if err := b.cover(matches); err != nil {
		return found{}, err
	}
	f := found{target: t}
	var parts []*page.Node
	for _, m := range matches {
		if node := b.tree.Node(m.ID()); node != nil {
			f.nodes = append(f.nodes, node)
		}
		for _, ref := range m.Parts {
			part := b.tree.Node(page.ID{Frame: m.Frame, Ref: ref})
			if part != nil {
				parts = append(parts, part)
			}
			if part != nil && len(m.Parts) > 1 {
				f.inside = append(f.inside, part)
			}
		}
	}
	f.inside = append(f.inside, page.Under(parts...)...)
	return f, nil
}

// tryEach returns the first of several stored targets that matches anything.
func (b *binder) tryEach(s setting, n number, targets ...action.Target) (found, error) {
	for _, t := range targets {
		if f, err := b.try(s.around(t), n); !errors.Is(err, errNoMatch) {
			return f, err
		}
	}
	return found{}, errNoMatch
}

// expanded returns a description with its name as plain text.
func (b *binder) expanded(d action.Description) (action.Description, error) {
	name, err := b.player.Expand(d.Name)
	d.Name = action.Value(name)
	if err == nil && d.Quoted && d.Holding == "" && strings.TrimSpace(name) == "" {
		stop := cannotTell("A value that names something in the step is empty.", "")
		stop.Final = true
		err = stop
	}
	return d, err
}

// unfound explains that nothing fits a description. That is the app's fault only when
// the description is exact and its name is nowhere to be seen.
func (b *binder) unfound(d action.Description, purpose page.Purpose, s setting) error {
	plain, err := b.expanded(d)
	if err != nil {
		return err
	}
	pool, err := b.pool(s)
	if err != nil {
		return err
	}
	stop := cannotTell(fmt.Sprintf("Nothing on the page fits %s.", d), "quoting the name as the page shows it")
	nearest := page.Nearest(pool, plain, purpose)
	for _, n := range nearest {
		stop.Candidates = append(stop.Candidates, n.String())
	}
	if at := slices.IndexFunc(nearest, func(n *page.Node) bool { return page.IsMisnamed(n, plain, purpose) }); at >= 0 {
		stop.Try += fmt.Sprintf(", such as %q", nearest[at].Title())
	}
	namesake := plain
	namesake.Noun, namesake.Word = "", ""
	others := page.Match(pool, namesake, page.ToLook)
	switch {
	case !d.Exact() && (d.Name != "" || len(d.Near) == 0 || !d.Near[0].Exact()):
	case d.Name != "" && s.near == nil && len(others) > 0 && !others[0][0].Hidden && (purpose != page.ToClick || d.Noun != ""):
		stop.Cause = fmt.Sprintf("%s is on the page, but not as something that fits the step.", d.Name.Quote())
		stop.Candidates, stop.Try = []string{others[0][0].String()}, `another noun for it, or its neighbour: … next to `+d.Name.Quote()
	default:
		text := []rune(d.String())
		stop.Kind, stop.Cause, stop.Try = replay.Missing, strings.ToUpper(string(text[0]))+string(text[1:])+" is not on the page.", ""
	}
	return stop
}
