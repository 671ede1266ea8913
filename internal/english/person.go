package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning/words"
)

// person is whoever acts or looks.
type person struct {
	third bool
	// sure is false for a noun phrase that may as well be a thing on the page: "the presenter", "Maya".
	sure   bool
	absent bool // the sentence starts with its verb
}

// personOf reads any short noun phrase as a subject, but for the page and what is on it.
func personOf(r run) (person, bool) {
	r = r.skip("first|next|" + emptyAdverbs).skip(",").skipEnd("first|next")
	switch {
	case len(r) == 0:
		return person{sure: true, absent: true}, true
	case len(r) == 1 && r[0].is(pronouns...):
		return person{third: !r[0].is("i", "we", "you"), sure: true}, true
	case len(r) > 5 || r.is(appWords):
		return person{}, false
	}
	named := r.skip("the|a|an|our|my|another|this|that")
	role := slices.IndexFunc(named, func(t token) bool { return t.is(people...) })
	for i, t := range named {
		isLast := i == len(named)-1
		switch {
		case t.is(people...), t.isData(), i < role && t.is(personModifiers...), ordinal(t) > 0 && !isLast:
		case t.kind != word || isGrammarWord(t) || t.isNoun() || t.is(verbPrefixes...) || t.verb != "" && (len(named) == len(r) || isLast):
			return person{}, false
		case t.isCapitalised():
		case role >= 0 && i > role, strings.HasSuffix(t.lower, "ly"), isLast && (i > 0 && words.Singular(t.lower) != t.lower || strings.HasSuffix(t.lower, "ed")):
			// The verb of a goal, as in "the clerk archives selected orders".
			return person{}, false
		}
	}
	return person{third: true, sure: role >= 0}, len(named) > 0
}

// verbPrefixes start a verb, as in "Shift click", and so are nobody's name.
var verbPrefixes = strings.Fields("double right left middle long shift ctrl control alt cmd nobody triple auto re almost")

// humanVerbs are what no button or link does. Under Then, "Reset clears the form" is about a button.
const humanVerbs = "click|double-click|right-click|double click|right click|tap|press|hit|type|enter|fill|hover|tick|untick|drag|wait|upload|attach"

// personal reads a clause whose subject is a person, or that has none.
func (p *parser) personal(r run) readings {
	for at := 0; at < min(len(r), 7); at++ {
		if t := r[at]; t.kind != word {
			continue
		}
		g := p.verbGroup(r[at:])
		if len(g.rest) == 0 || !g.copula && g.rest[0].verb == "" && !g.rest.starts("double|right|long|un-tick|tab out") {
			continue
		}
		who, ok := personOf(r[:at])
		if !ok || !who.sure && !g.isFinite() || who.absent && r[at].is("to") {
			continue
		}
		all := withEndings(g, func(g verbGroup) readings {
			if all := p.perceives(who, g); len(all) > 0 {
				return all
			}
			// A request or a parcel may be sent somewhere too.
			if all := p.isAt(g); len(all) > 0 && (who.sure || r[at-1].isCapitalised() || !g.rest.starts("sent|returned")) {
				return all
			}
			return p.acts(who, g)
		})
		if len(all) > 0 {
			if !who.absent {
				p.subjects = append(p.subjects, r[:at].skip("first|next|"+emptyAdverbs).skip(",").skipEnd("first|next"))
			}
			return all
		}
	}
	return nil
}
