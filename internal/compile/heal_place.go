package compile

import (
	"cmp"
	"errors"
	"slices"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/phrase"
	"github.com/rote-dev/rote/internal/replay"
)

func sameName(a, b string) bool { return a != "" && words.Label(a) == words.Label(b) }

func oneOf(t *action.Target, n *page.Node) browser.Query {
	return browser.Query{Target: t, One: true, Hidden: n.Hidden, Want: browser.WantAttribute}
}

// scopeOf tells which nodes lie in a target's container, and by its neighbour.
func (b *binder) scopeOf(t *action.Target) (func(*page.Node) bool, error) {
	inside := map[page.ID]bool{}
	if t.Within != nil {
		scope, err := b.try(t.Within, several)
		if err != nil {
			return nil, err
		}
		for _, n := range append(scope.inside, scope.nodes...) {
			inside[n.ID()] = true
		}
	}
	if t.Near != nil {
		if _, err := b.try(t.Near, several); err != nil {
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
		matches, err := b.probe(browser.Query{Target: &action.Target{CSS: "*", Within: t.Within, Near: t.Near}, Among: []page.ID{n.ID()}, Hidden: n.Hidden})
		return err == nil && len(matches) > 0
	}, nil
}

// mostNeighbourProbes bounds the calls to the page on a long list.
const mostNeighbourProbes = 300

// hiddenMatches counts the elements but one that a target matches and that cannot be seen.
func (b *binder) hiddenMatches(t *action.Target, but page.ID) int {
	plain := *t
	plain.Nth = 0
	shown, _ := b.probe(browser.Query{Target: &plain}) // a fault of the page shows at the action
	all, _ := b.probe(browser.Query{Target: &plain, Hidden: true})
	return len(slices.DeleteFunc(all, func(m browser.Match) bool {
		return m.ID() == but || slices.ContainsFunc(shown, func(other browser.Match) bool { return other.ID() == m.ID() })
	}))
}

// place returns the container to look in: the stored one, or what that has plainly become.
func (f *finder) place() (action.Target, func(*page.Node) bool, error) {
	for _, scope := range f.scopes() {
		inScope, err := f.binder.scopeOf(&scope)
		if !errors.Is(err, errNoMatch) {
			return scope, inScope, err
		}
	}
	return action.Target{}, nil, refusal("the " + f.spell(cmp.Or(f.old.Within, f.old.Near)) + ", where it was, is gone too.")
}

func (f *finder) scopes() []action.Target {
	scopes := []action.Target{{Within: f.old.Within, Near: f.old.Near}}
	within := f.old.Within
	if within != nil && f.old.Near == nil && within.Has != "" && within.Nth == 0 {
		// A row may have become a list item or a card. It is still the one with that text.
		scopes = append(scopes, action.Target{Within: &action.Target{Role: action.RoleItem, Has: within.Has, Within: within.Within}})
	}
	return scopes
}

// namesIn returns the words by which a person knows a target and its containers.
func namesIn(t *action.Target) []string {
	if t == nil {
		return nil
	}
	var names []string
	if name := cmp.Or(t.Name, t.Label, t.Placeholder, t.Beside, t.Text, t.Called, t.After, t.Column, t.Has); name != "" {
		names = append(names, words.Label(string(name)))
	}
	if t.Mentions != "" {
		// The row that mentions "Ida Berg" may be that of "Ida Berg junior".
		names = append(names, "…"+words.Label(string(t.Mentions)))
	}
	return slices.Concat(names, namesIn(t.Near), namesIn(t.Within))
}

func keepsNames(was, now []string) bool {
	return !slices.ContainsFunc(was, func(name string) bool { return !slices.Contains(now, name) })
}

// container finds a check's container again, by the sentence's own words and by nothing else.
func (f *finder) container(stored action.Check) (*heal, error) {
	readings, err := phrase.Read(f.step.Sentence)
	if err != nil || !f.step.ByGrammar || replay.IsAbsence(stored) && !isAboutState(stored) {
		return nil, refusal("")
	}
	for _, a := range slices.Concat(readings...) {
		check, isCheck := action.Clone(a).(action.Check)
		if !isCheck {
			continue
		}
		bound, err := f.binder.bindCheck(check)
		if err != nil || !f.isSameCheck(bound) {
			continue
		}
		if t := action.Targets(bound)[0]; t.String() != f.old.String() && !f.isLost(cmp.Or(t.Within, t)) {
			return &heal{target: t, Heal: event.Heal{Tier: bySentence}}, nil
		}
	}
	return nil, refusal("")
}

// isAboutState is true of "the button is disabled", which needs the button to be there.
func isAboutState(c action.Check) bool {
	state, ok := c.(*action.State)
	return ok && state.Is != "empty" && state.Is != "invalid"
}

// isSameCheck reports whether a check differs from the stored one only in the markup of its container.
func (f *finder) isSameCheck(bound action.Action) bool {
	targets := action.Targets(bound)
	if len(targets) == 0 || action.NameOf(bound) != action.NameOf(f.stored) || withoutTargets(bound).String() != withoutTargets(f.stored).String() {
		return false
	}
	was, now := *f.old, *targets[0]
	if !keepsNames(namesIn(&was), namesIn(&now)) {
		return false
	}
	if _, subject := bound.(*action.Visible); subject {
		// Here the target is the expectation itself.
		was.Within, now.Within = nil, nil
		return was.String() == now.String()
	}
	return was.Nth == now.Nth
}
