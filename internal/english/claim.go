package english

import (
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// claims puts a subject and what is said of it together. The subject is nil for the page.
func (p *parser) claims(ph *phrase, said []assertion) meaning.Fragment {
	if ph != nil && len(said) > 0 && (!ph.isSingle() || ph.determiner == indefinite || ph.plural) {
		return p.quantified(ph, said)
	}
	var f meaning.Fragment
	for _, a := range said {
		c := p.claimOfOne(ph, a)
		if c == nil {
			return nil
		}
		f = append(f, c)
	}
	return f
}

func (p *parser) claimOfOne(ph *phrase, a assertion) *meaning.Claim {
	var subject *meaning.Query
	if ph != nil {
		if ph = p.modified(ph, a.place); ph == nil {
			return nil
		}
		subject = ph.query
	}
	var c *meaning.Claim
	switch {
	case a.filter == nil:
		return presence(ph, a)
	case a.filter.Has != nil:
		c = new(*a.filter.Has)
		c.Target = inside(c.Target, subject)
	default:
		f := *a.filter
		f.Not, a.not = false, f.Not != a.not
		c = meaning.That(subject, f)
	}
	if a.not {
		c.Negate()
	}
	timed(c, a.when)
	return c
}

// quantified makes one claim of all that is said, since "2 rows are A and B" is about the same two.
func (p *parser) quantified(ph *phrase, said []assertion) meaning.Fragment {
	var filters []meaning.Filter
	for _, a := range said {
		if ph = p.modified(ph, a.place); ph == nil || a.filter == nil && len(said) > 1 && (a.not || a.times != nil) {
			return nil
		}
		if a.filter != nil {
			filters = append(filters, a.signed())
		}
	}
	if len(filters) == 0 {
		c := presence(ph, said[0])
		return when(c != nil, c)
	}
	c := &meaning.Claim{Target: ph.query, That: filters}
	switch ph.determiner {
	case indefinite:
		// "An error should not say…" may be about one, or about any.
		if c.Quantifier = meaning.Some; said[0].not && !strings.HasPrefix(strings.ToLower(ph.query.Written), "some ") {
			return nil
		}
	case anyOf:
		return nil
	case noneOf:
		c.Quantifier = meaning.No
	case counted:
		c.Quantifier, c.Count = meaning.Counted, &ph.count
	case bothOf:
		c.Quantifier = meaning.Every
		return do(meaning.HowMany(ph.query, exactlyTwo), c)
	default:
		c.Quantifier, c.Not = meaning.Every, ph.determiner == notEvery
	}
	timed(c, said[0].when)
	return do(c)
}

var exactlyTwo = meaning.Test{Match: meaning.Equals, Value: "2"}
