package heal

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/page/likeness"
	"github.com/rote-dev/rote/internal/replay"
)

// finder looks once for what takes a lost target's place.
type finder struct {
	*Keeper
	look   *look
	stored meaning.Action
	old    *meaning.Query
	lost   *replay.Error
	seen   *meaning.Seen
}

// successor tries the tiers in turn. Each one's pick goes through the same guards.
func (f *finder) successor(seen *meaning.Seen, askModel bool) (*repair, error) {
	if seen == nil || seen.Was == nil {
		return nil, refusal("the lock file has no details of the old element to compare with. Run with --recompile.")
	}
	f.seen = seen
	if err := f.look.snapshot(); err != nil {
		return nil, err
	}
	if drag, ok := f.stored.(*meaning.Drag); ok && f.look.isLost(drag.To) {
		return nil, refusal("")
	}
	if f.look.hiddenMatches(f.old, page.ID{}) > seen.Was.Hidden {
		return nil, refusal("the element is still on the page, but hidden.")
	}
	tiers := []func() (*repair, error){f.byLikeness, f.bySentence}
	if f.step.Guess {
		tiers = append(tiers, f.byGuess)
	} else if askModel && f.model != nil {
		tiers = append(tiers, f.byModel)
	}
	var why refusal
	for _, tier := range tiers {
		h, err := tier()
		refused, ok := errors.AsType[refusal](err)
		if !ok {
			return h, err
		}
		why = cmp.Or(refused, why)
	}
	return nil, why
}

func (f *finder) search(inScope func(*page.Node) bool) *likeness.Search {
	return likeness.NewSearch(f.seen, f.look.tree, f.masker().page(f.player.Session.URL()), func(n *page.Node) bool {
		// What only shows on hover is in an item. Anything else that is hidden is in a closed menu or dialog.
		reachable := !n.Hidden || n.Role == "file" || (f.old.Within != nil || f.old.Near != nil) && n.Closest((*page.Node).IsItem) != nil
		return reachable && suits(f.stored, n) && inScope(n)
	})
}

func suits(a meaning.Action, n *page.Node) bool {
	switch a.(type) {
	case *meaning.Select, *meaning.Deselect:
		return n.Tag == "select"
	case *meaning.Fill, *meaning.Type, *meaning.Clear, *meaning.EnterCode:
		return n.TakesText() || n.Role == "slider"
	case *meaning.SetChecked:
		return n.Checked != nil
	}
	return true
}

func (f *finder) byLikeness() (*repair, error) {
	if f.old.Nth != 0 {
		return nil, refusal("")
	}
	scope, inScope, err := f.place()
	if err != nil {
		return nil, err
	}
	n, refused := f.search(inScope).Best()
	if n == nil {
		return nil, explain(refused)
	}
	return f.restate(n, scope, byLikeness)
}

func explain(r *likeness.Refusal) refusal {
	if r == nil {
		return ""
	}
	return refusal(r.Error() + ".")
}

// bySentence lets the grammar find the sentence's words on the page as it is now.
func (f *finder) bySentence() (*repair, error) {
	readings, err := english.Read(f.step.Sentence)
	if err != nil || !f.step.ByGrammar {
		return nil, refusal("")
	}
	var why refusal
	for _, a := range slices.Concat(readings...) {
		if _, isGesture := a.(meaning.Gesture); !isGesture || len(meaning.Targets(a)) == 0 {
			continue
		}
		said := meaning.Targets(a)[0]
		if !f.speaksOfOld(said, readings[0]) {
			continue
		}
		bound, ids, err := f.player.BindQuery(f.look.ctx, said, bind.PurposeOf(a))
		if err != nil || len(ids) != 1 || f.look.tree.Node(ids[0]) == nil {
			continue
		}
		n := f.look.tree.Node(ids[0])
		refused := f.vet(n, bound, said)
		if refused == "" {
			return f.healTo(n, bound, bySentence), nil
		}
		why = cmp.Or(why, refused)
	}
	return nil, why
}

// speaksOfOld tells, in a sentence with several targets, which of them is the lost one.
func (f *finder) speaksOfOld(said *meaning.Query, reading meaning.Fragment) bool {
	targets := 0
	for _, a := range reading {
		targets += len(meaning.Targets(a))
	}
	if _, opensList := reading[0].(*meaning.Select); targets == 1 && (!opensList || f.seen.Was.Role != "option") {
		return true
	}
	return slices.ContainsFunc(said.Readings(), func(q *meaning.Query) bool {
		return slices.ContainsFunc(append([]string{f.seen.Was.Name}, f.seen.Was.Also...), func(name string) bool { return sameName(name, string(q.Title())) })
	})
}

// vet holds what the sentence's words are bound to now to the guards.
func (f *finder) vet(n *page.Node, bound, said *meaning.Query) refusal {
	if !keepsNames(placeOf(f.old), placeOf(bound)) || !f.keepsColumns(bound) || f.old.Within != nil && bound.Within == nil && bound.Near == nil {
		return refusal(fmt.Sprintf("%s was rejected: it is in another part of the page.", n))
	}
	if f.old.Nth != 0 {
		// Which item stands at a place is data, so only its list can have moved.
		if bound.Nth != f.old.Nth || !likeness.IsCalled(n, f.seen.Was.Name) {
			return refusal(fmt.Sprintf("%s was rejected: a different element was at that position before.", n))
		}
		return ""
	}
	inScope, err := f.look.scopeOf(bound)
	if err != nil {
		return refusal(err.Error())
	}
	if isLooselyNamed(n, said) {
		return explain(f.search(inScope).VetUnjudged(n))
	}
	return explain(f.search(inScope).Vet(n))
}

// isLooselyNamed reports whether the grammar has gone by a node's id, its role or a part of its
// name. "The Date field" fits "Date format" too, which says nothing of what that is for.
func isLooselyNamed(n *page.Node, said *meaning.Query) bool {
	return likeness.Name(n) != "" && !slices.ContainsFunc(said.Readings(), func(q *meaning.Query) bool { return likeness.IsCalled(n, string(q.Title())) })
}

// restate returns the heal to a node: the old container, and the most human form that matches the node alone.
func (f *finder) restate(n *page.Node, scope meaning.Query, tier string) (*repair, error) {
	forms := page.Forms(n, page.Said{Words: string(f.old.Hint) + " " + f.step.Text}, meaning.ToClick)
	if n.IsField() {
		forms = append(forms, meaning.Query{Role: n.Role})
	}
	for _, form := range forms {
		form.Within, form.Near = scope.Within, scope.Near
		t, kept := f.withOldReferences(&form)
		if !kept {
			continue
		}
		matches, err := f.look.probe(browser.Question{Target: t, One: true, Hidden: n.Hidden, Want: browser.WantAttribute})
		if err != nil {
			return nil, err
		}
		if len(matches) == 1 && matches[0].ID() == n.ID() {
			return f.healTo(n, t, tier), nil
		}
	}
	return nil, refusal(fmt.Sprintf("%s was rejected: rote found no stable locator for it. Give it a label or a test id.", n))
}

// withOldReferences puts back the slots and variables that the old target had. One that has lost
// any would no longer follow the step's values.
func (f *finder) withOldReferences(t *meaning.Query) (*meaning.Query, bool) {
	var names []string
	meaning.Rewrite(&meaning.Hover{Target: f.old}, func(v meaning.Value) meaning.Value {
		names = append(names, v.Refs()...)
		return v
	})
	for _, name := range names {
		text, _ := f.player.Expand(meaning.Ref(name)) // the old target has just been expanded
		found := false
		t = meaning.Rewrite(&meaning.Hover{Target: t}, func(v meaning.Value) meaning.Value {
			if len(v.Refs()) == 0 && sameName(string(v), text) {
				v = meaning.Ref(name)
			}
			v = v.Replace(meaning.Literal(text), meaning.Ref(name))
			found = found || slices.Contains(v.Refs(), name)
			return v
		}).Target
		if !found {
			return t, false
		}
	}
	return t, true
}

func (f *finder) healTo(n *page.Node, t *meaning.Query, tier string) *repair {
	return &repair{target: t, Heal: event.Heal{Tier: tier, Wording: reword(f.step.Text, f.seen.Was.Name, likeness.Name(n))}}
}
