package english

import "github.com/rote-dev/rote/internal/meaning"

const (
	accessibility = "(accessibility|a11y|wcag|axe|axe-core)"
	// faults names no level, since rote always checks A and AA of WCAG 2.2.
	faults      = "[new] " + accessibility + " (violations|violation|issues|issue|errors|error|problems|problem|failures|defects)"
	audit       = "[the|an|a|all] [automated] " + accessibility + " (check|checks|audit|scan|test|tests)"
	standard    = "wcag [2.2] [level] [aa|a and aa]|[the] accessibility (standards|guidelines|rules)"
	faultsFound = "[be] (found|reported|detected|present)"
)

// audited reads the clauses about violations of accessibility.
func (p *parser) audited(r run) readings {
	if !r.has(accessibility) {
		return nil
	}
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

func (p *parser) accessible(thing run, not bool) meaning.Fragment {
	check := &meaning.Accessible{Polarity: meaning.Polarity{Not: not}}
	if len(thing) == 0 {
		return nil
	}
	if thing.is(pageWords) {
		return do(check)
	}
	check.Target = p.thing(thing)
	return when(check.Target != nil, check)
}
