package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

const (
	accessibility = "(accessibility|a11y|wcag|axe|axe-core)"
	faultNouns    = "violations|violation|issues|issue|errors|error|problems|problem|failures|defects"
	faults        = "[new] " + accessibility + " (" + faultNouns + ")"
	audit         = "[the|an|a|all] [automated] " + accessibility + " (check|checks|audit|scan|test|tests)"
	standard      = "wcag|[the] accessibility (standards|guidelines|rules)"
	faultsFound   = "[be] (found|reported|detected|present)"
)

// audited reads the clauses about violations of accessibility.
func (p *parser) audited(r run) readings {
	if !r.has(accessibility) {
		return nil
	}
	r, standard := cutStandard(r)
	return each(p.auditedWhole(r), func(f meaning.Fragment) meaning.Fragment {
		for _, a := range f {
			a.(*meaning.Accessible).Standard = standard
		}
		return f
	})
}

// cutStandard takes out the "serious" before "accessibility" and the "2.1 AA" after "WCAG".
func cutStandard(r run) (run, meaning.Standard) {
	var s meaning.Standard
	at := slices.IndexFunc(r, func(t token) bool { return run{t}.is(accessibility) })
	before, after := r[:at], r[at+1:]
	if rest, ok := before.cutEnd("serious (or|and) critical|critical (or|and) serious|serious"); ok {
		before, s.Impact = rest, "serious"
	} else if rest, ok := before.cutEnd("critical"); ok {
		before, s.Impact = rest, "critical"
	}
	if r[at].is("wcag") {
		if after.starts("2.0|2.1") {
			s.WCAG = after[0].text
		}
		after = after.skip("2.0|2.1|2.2")
		if rest, ok := after.cut("[level] (aa|a and aa)"); ok {
			after = rest
		} else if rest, ok := after.cut("[level] a"); ok {
			after, s.Level = rest, "A"
		}
	}
	return slices.Concat(before, r[at:at+1], after), s
}

// namesFaults is true where violations of accessibility would be looked for as things on the page, and so never found.
func (u use) namesFaults() bool {
	r, _ := tokenize(Sentence{Text: strings.Join(u.words, " ")})
	return r.has(accessibility) && r.has(faultNouns)
}

func (p *parser) auditedWhole(r run) readings {
	for at := range r {
		if g := p.verbGroup(r[at:]); len(g.rest) > 0 && !g.can && !g.only && !g.just {
			if f := p.auditedBy(r[:at], g); f != nil {
				return just(f)
			}
		}
	}
	if rest, ok := r.cut("no " + faults); ok {
		return just(p.accessibleIn(rest.skip(faultsFound), false))
	}
	return nil
}

func (p *parser) auditedBy(subject run, g verbGroup) meaning.Fragment {
	_, isPerson := personOf(subject)
	if rest, ok := g.rest.cut("(run|runs|perform|performs) " + audit); ok && isPerson && !g.not {
		return p.accessibleIn(rest, false)
	}
	if rest, ok := g.rest.cut("check|audit|audits|scan|scans"); ok && isPerson && !g.not {
		if thing, ok := rest.cutEnd("for (" + faults + "|accessibility)"); ok {
			return p.accessible(thing, false)
		}
	}
	if rest, ok := g.rest.cut("see|find|get"); ok && isPerson {
		return p.faultsIn(rest, g, p.accessibleIn)
	}
	if subject.is("there") && g.copula {
		return p.faultsIn(g.rest, g, p.accessibleIn)
	}
	if place, ok := g.rest.cut(faultsFound); ok && subject.is("no "+faults) && !g.not {
		return p.accessibleIn(place, false)
	}
	if len(subject) == 0 {
		return nil
	}
	if rest, ok := g.rest.cut("have|contain|show"); ok && !g.copula {
		return p.faultsIn(rest, g, func(place run, not bool) meaning.Fragment {
			return when(len(place) == 0, p.accessible(subject, not)...)
		})
	}
	if place, ok := subject.cut(audit); ok && g.rest.is("pass|passes|succeed|succeeds") {
		return p.accessibleIn(place, g.not)
	}
	// That a page "is not accessible" or "is accessible" may be about who can open it.
	isClean := g.copula && g.rest.is("free (of|from) "+faults+"|("+standard+") compliant|compliant with ("+standard+")") ||
		!g.copula && g.rest.is("(pass|passes) "+audit+"|(meet|meets|(conform|conforms) to|(comply|complies) with) ("+standard+")")
	return when(isClean, p.accessible(subject, g.not)...)
}

// faultsIn reads "no violations", "not … any violations" and "violations", and hands on the words after them.
func (p *parser) faultsIn(r run, g verbGroup, check func(place run, not bool) meaning.Fragment) meaning.Fragment {
	rest, none := r.cut("no|zero|0")
	place, ok := rest.skip("any|some").cut(faults)
	if !ok || none && g.not {
		return nil
	}
	return check(place.skip(faultsFound), !none && !g.not)
}

// accessibleIn reads "in the dialog", or no words for the page.
func (p *parser) accessibleIn(place run, not bool) meaning.Fragment {
	if len(place) == 0 {
		return do(&meaning.Accessible{Polarity: meaning.Polarity{Not: not}})
	}
	thing, ok := place.cut("in|on|within|inside|for|of")
	return when(ok, p.accessible(thing, not)...)
}

func (p *parser) accessible(thing run, not bool) (f meaning.Fragment) {
	denial := meaning.Polarity{Not: not}
	if len(thing) == 0 {
		return nil
	}
	if thing.is(pageWords) {
		return do(&meaning.Accessible{Polarity: denial})
	}
	if one := p.thing(thing); one != nil {
		return do(&meaning.Accessible{Target: one, Polarity: denial})
	}
	for _, target := range p.eachOne(thing) {
		f = append(f, &meaning.Accessible{Target: target, Polarity: denial})
	}
	// After "not", an "and" may or may not be under it.
	return when(!not, f...)
}
