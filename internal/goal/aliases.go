package goal

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
)

// alias says that a quoted name of the step means an element which is stored by something else, as an icon is.
type alias struct {
	name   *value
	target string
}

// noteAlias takes the model's word for what an element is called, unless the page says otherwise.
func (p *resolver) noteAlias(m Move, target *meaning.Query) error {
	if m.Called == "" || !m.isByReference() {
		return nil
	}
	written, err := p.parse(m.Called, nil)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(p.values, func(v *value) bool { return v.written() == written })
	n, err := p.node(m.Element)
	switch {
	case err != nil || at < 0 || p.values[at].isUsedBy(meaning.Fragment{meaning.There(target)}):
		return err
	case m.Do == "expect_visible" && n.Title() != "" || !mayBeCalled(n, p.values[at].plain):
		return agent.Mistakef("%s shows another name than %s, so it is not that element.", m.Element, written.Quote())
	}
	if m.Do == "expect_count" || m.Do == "expect_list" {
		target = target.Within
	}
	p.aliases = append(p.aliases, alias{p.values[at], target.String()})
	return nil
}

// mayBeCalled reports whether a person could know an element by a name that it does not bear.
// What a button or a link says is its name, and no other.
func mayBeCalled(n *page.Node, name string) bool {
	hasLetters := func(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
	switch {
	case n.IsField():
		return n.Label == "" || words.Contains(n.Label, name)
	case !n.Control:
		// A value or a part of the page goes by a caption that stands near it.
		return words.Contains(n.Title(), name) || slices.ContainsFunc(n.TextsAround(), func(text string) bool { return words.Contains(text, name) })
	case n.Expanded != nil && slices.ContainsFunc(n.TextsAround(), func(text string) bool { return words.Label(text) == words.Label(name) }):
		return true // a dropdown shows its choice, under its caption
	case hasLetters(n.Text()):
		return false
	}
	return !hasLetters(n.Name) || !hasLetters(name) || words.Contains(n.Name, name) || page.Said{Name: name}.MeansIcon(n.Name)
}

// isAliasIn reports whether a value names an element of an action, though that is stored by something else.
func (g *goal) isAliasIn(v *value, a meaning.Action) bool {
	return slices.ContainsFunc(meaning.Queries(a), func(q *meaning.Query) bool {
		return slices.ContainsFunc(g.aliases, func(one alias) bool { return one.name.text == v.text && one.target == q.String() })
	})
}

func (g *goal) isNamedIn(v *value, a meaning.Action) bool {
	return v.isUsedBy(meaning.Fragment{a}) || g.isAliasIn(v, a)
}

// isInLongerName reports whether a control is operated whose name is about the value: it quotes it, as
// "More options for 'Emma'" does, or adds only words of the step, as "Delete Emma" does.
func (g *goal) isInLongerName(v *value, all meaning.Fragment) bool {
	isAbout := func(q *meaning.Query) bool {
		name := q.Title()
		rest := name.Replace(v.written(), "")
		quotes := slices.ContainsFunc([]string{"''", `""`, "“”", "‘’"}, func(pair string) bool { return strings.Contains(string(rest), pair) })
		return rest != name && (quotes || !slices.ContainsFunc(words.Split(string(rest)), func(word string) bool { return !words.Contains(g.Text, word) }))
	}
	// Where the grammar has read the value as a whole name, it is one.
	return (g.First == nil || !g.First.isExact()) && slices.ContainsFunc(flatten(all), func(a meaning.Action) bool {
		return operates(a) && slices.ContainsFunc(meaning.Targets(a), isAbout)
	})
}

// isCheckedFor reports whether a value names the thing in which a check finds another of the step's values. That proves the result.
func (g *goal) isCheckedFor(v *value, all meaning.Fragment) bool {
	return slices.ContainsFunc(flatten(all), func(a meaning.Action) bool {
		claim, ok := a.(*meaning.Claim)
		return ok && claim.Target != nil && !claim.Negated() && v.isUsedBy(meaning.Fragment{meaning.There(claim.Target)}) &&
			slices.ContainsFunc(g.values, func(other *value) bool {
				return other.text != v.text && other.isIn(meaning.Fragment{withoutTargets(a)})
			})
	})
}
