package compile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/page/likeness"
	"github.com/rote-dev/rote/internal/phrase"
	"github.com/rote-dev/rote/internal/replay"
)

// finder looks once for what takes a lost target's place.
type finder struct {
	*Keeper
	binder *binder
	stored action.Action
	old    *action.Target
	lost   *replay.Error
	seen   *action.Seen
}

// successor tries the tiers in turn. Each one's pick goes through the same guards.
func (f *finder) successor(seen *action.Seen, askModel bool) (*heal, error) {
	if seen == nil || seen.Was == nil {
		return nil, refusal("the lock file holds no fingerprint of it. Run with --recompile.")
	}
	f.seen = seen
	if _, err := f.binder.snapshot(); err != nil {
		return nil, err
	}
	if drag, ok := f.stored.(*action.Drag); ok && f.isLost(drag.To) {
		return nil, refusal("")
	}
	if f.binder.hiddenMatches(f.old, page.ID{}) > seen.Was.Hidden {
		return nil, refusal("the target is still there, though hidden.")
	}
	tiers := []func() (*heal, error){f.byLikeness, f.bySentence}
	if askModel && f.Model != nil {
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

func (f *finder) isLost(t *action.Target) bool {
	_, err := f.binder.try(t, several)
	return errors.Is(err, errNoMatch)
}

func (f *finder) search(inScope func(*page.Node) bool) *likeness.Search {
	return likeness.NewSearch(f.seen, f.binder.tree, f.masker().place(f.player.Session.URL()), func(n *page.Node) bool {
		// What only shows on hover is in an item. Anything else that is hidden is in a closed menu or dialog.
		reachable := !n.Hidden || n.Role == "file" || (f.old.Within != nil || f.old.Near != nil) && n.Closest((*page.Node).IsItem) != nil
		return reachable && suits(f.stored, n) && inScope(n)
	})
}

func suits(a action.Action, n *page.Node) bool {
	switch a.(type) {
	case *action.Select:
		return n.Tag == "select"
	case *action.Fill, *action.Type, *action.Clear:
		return n.TakesText() || n.Role == "slider"
	case *action.SetChecked:
		return n.Checked != nil
	}
	return true
}

func (f *finder) byLikeness() (*heal, error) {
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
func (f *finder) bySentence() (*heal, error) {
	readings, err := phrase.Read(f.step.Sentence)
	if err != nil || !f.step.ByGrammar {
		return nil, refusal("")
	}
	var why refusal
	for _, a := range slices.Concat(readings...) {
		if _, isGesture := a.(action.Gesture); !isGesture || len(action.Targets(a)) == 0 {
			continue
		}
		said := action.Targets(a)[0].Said
		found, err := f.binder.resolve(said, purposeOfGesture(a), one)
		if err != nil || len(found.nodes) == 0 || !f.speaksOfOld(said, readings[0]) {
			continue
		}
		refused := f.vet(found, said)
		if refused == "" {
			return f.healTo(found.node(), found.target, bySentence), nil
		}
		why = cmp.Or(why, refused)
	}
	return nil, why
}

func purposeOfGesture(a action.Action) page.Purpose {
	switch a := a.(type) {
	case *action.Fill:
		return page.ToFill
	case *action.Select:
		if len(a.Options) == 0 {
			return page.ToPick
		}
		return page.ToChoose
	case *action.SetExpanded:
		return page.ToClick
	}
	return purposeOf(a)
}

// speaksOfOld tells, in a sentence with several targets, which of them is the lost one.
func (f *finder) speaksOfOld(said []action.Description, reading action.Fragment) bool {
	targets := 0
	for _, a := range reading {
		targets += len(action.Targets(a))
	}
	if _, opensList := reading[0].(*action.Select); targets == 1 && (!opensList || f.seen.Was.Role != "option") {
		return true
	}
	return slices.ContainsFunc(said, func(d action.Description) bool {
		return slices.ContainsFunc(append([]string{f.seen.Was.Name}, f.seen.Was.Also...), func(name string) bool { return sameName(name, string(d.Name)) })
	})
}

func (f *finder) vet(found found, said []action.Description) refusal {
	n := found.node()
	place := func(t *action.Target) []string { return slices.Concat(namesIn(t.Within), namesIn(t.Near)) }
	if !keepsNames(place(f.old), place(found.target)) || f.old.Within != nil && found.target.Within == nil && found.target.Near == nil {
		return refusal(fmt.Sprintf("%s was refused: it is in another place.", n))
	}
	if f.old.Nth != 0 {
		// Which item stands at a place is data, so only its list can have moved.
		if found.target.Nth != f.old.Nth || !likeness.IsCalled(n, f.seen.Was.Name) {
			return refusal(fmt.Sprintf("%s was refused: it is not what stood at that place.", n))
		}
		return ""
	}
	inScope, err := f.binder.scopeOf(found.target)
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
func isLooselyNamed(n *page.Node, said []action.Description) bool {
	return likeness.Name(n) != "" && !slices.ContainsFunc(said, func(d action.Description) bool { return likeness.IsCalled(n, string(d.Name)) })
}

// restate returns the heal to a node: the old container, and the most human form that matches the node alone.
func (f *finder) restate(n *page.Node, scope action.Target, tier string) (*heal, error) {
	d := action.Description{Word: string(f.old.Hint) + " " + f.step.Text}
	forms := page.Forms(n, d, page.ToClick)
	if n.IsField() {
		forms = append(forms, action.Target{Role: n.Role})
	}
	for _, form := range forms {
		form.Within, form.Near = scope.Within, scope.Near
		t, kept := f.withOldReferences(&form)
		if !kept {
			continue
		}
		matches, err := f.binder.probe(oneOf(t, n))
		if err != nil {
			return nil, err
		}
		if len(matches) == 1 && matches[0].ID() == n.ID() {
			return f.healTo(n, t, tier), nil
		}
	}
	return nil, refusal(fmt.Sprintf("%s was refused: there is no lasting way to name it for this step.", n))
}

// withOldReferences puts back the slots and variables that the old target had. One that has lost
// any would no longer follow the step's values.
func (f *finder) withOldReferences(t *action.Target) (*action.Target, bool) {
	var names []string
	eachValue(action.Fragment{&action.Hover{Target: f.old}}, func(v action.Value) { names = append(names, v.Refs()...) })
	for _, name := range names {
		text, _ := f.player.Expand(action.Ref(name)) // the old target has just been expanded
		found := false
		t = action.Rewrite(&action.Hover{Target: t}, func(v action.Value) action.Value {
			if len(v.Refs()) == 0 && sameName(string(v), text) {
				v = action.Ref(name)
			}
			v = v.Replace(action.Literal(text), action.Ref(name))
			found = found || slices.Contains(v.Refs(), name)
			return v
		}).Target
		if !found {
			return t, false
		}
	}
	return t, true
}

func (f *finder) healTo(n *page.Node, t *action.Target, tier string) *heal {
	return &heal{target: t, Heal: event.Heal{Tier: tier, Wording: reword(f.step.Text, f.seen.Was.Name, likeness.Name(n))}}
}
