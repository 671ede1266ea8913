package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// verbGroup is what the words between a subject and its main verb say.
type verbGroup struct {
	not    bool
	when   string // meaning.Now after "no longer", meaning.New after "again"
	only   bool
	just   bool
	modal  bool // should, must, is expected to
	will   bool
	can    bool
	helped bool // there is an auxiliary of any kind
	// copula is true if the main verb is "be". Then rest is its complement; otherwise it starts at the verb.
	copula bool
	rest   run
}

// verbGroup reads as far as the main verb. A second negation leaves nothing to read on with.
func (p *parser) verbGroup(r run) verbGroup {
	g := verbGroup{}
	for len(r) > 1 && r[0].kind == word {
		// "Should exactly be" is "should be exactly".
		if g.helped && !g.copula && r.starts("exactly (be|contain|match|equal|have|show|read)") {
			r = slices.Concat(r[1:2], r[:1], r[2:])
		}
		if g.helped && !g.copula && r.starts("at (least|most) be") {
			r = slices.Concat(r[2:3], r[:2], r[3:])
		}
		n := g.take(r)
		if n < 0 {
			return verbGroup{}
		}
		if n == 0 || n == len(r) {
			break
		}
		r = r[n:]
	}
	g.rest = r
	if g.copula && len(r) > 1 && r[0].isInflected() && strings.HasSuffix(r[0].lower, "ing") && !r.starts("showing ("+placeWords+")") && !r[0].isCopied() {
		// "Then I am following" tells a state.
		g.copula = p.Phase == Then && !r.starts("showing|displaying|seeing|containing|getting")
	}
	return g
}

// take reads the next words of the group, and returns how many they are.
func (g *verbGroup) take(r run) int {
	if g.copula && r[0].isCopied() && !r.starts("not") {
		return 0
	}
	if n := r.lead("not|never|no longer|unable to"); n > 0 {
		if r.starts("not (more|less|fewer) than") && g.copula {
			return 0
		}
		if g.not {
			return -1
		}
		if g.not = true; r[0].is("no") {
			g.when = meaning.Now
		}
		if r[0].is("unable") {
			g.can, g.copula = true, false
		}
		return n
	}
	if n := r.lead(emptyAdverbs); n > 0 {
		return n
	}
	switch t := r[0]; {
	case t.is("again"):
		g.when = meaning.New
	case t.is("only"):
		g.only = true
	case t.is("just") && !g.copula:
		g.just = true
	case g.copula:
		n := r.lead("able to|expected to|supposed to|being")
		if n > 1 {
			g.copula, g.can, g.modal = false, t.is("able"), g.modal || !t.is("able")
		}
		return n
	default:
		return g.takeAuxiliary(r)
	}
	return 1
}

func (g *verbGroup) takeAuxiliary(r run) int {
	n := 1
	switch t := r[0]; {
	case t.is("should", "must", "shall", "would"):
		g.modal = true
	case t.is("will"):
		g.will = true
	case t.is("can", "could"):
		g.can = true
	case t.is("do", "does", "did"):
	case t.is("is", "are", "am", "was", "were", "be", "been", "'s"):
		g.copula = true
	case r.starts("(ought|need|have) to|expect to"):
		g.modal, n = true, 2
	case r.starts("(choose|decide|proceed) to (" + humanVerbs + ")"):
		n = 2
	case r.starts("expect not to") && !g.not:
		g.modal, g.not, n = true, true, 3
	case t.is("to") && (r[1].verb != "" || r[1].is("be", "not")):
		g.modal = true
	case t.verb == "have" && isParticiple(r[1:].skip("not|never|just|"+emptyAdverbs)):
	case r.starts("become|remain|stay") && (!r[1].is("on", "at") || r[1:].starts("at (least|most)")):
		g.copula = true
	case r.starts("get") && followsPassiveGet(r[1:]):
		g.copula = true
	default:
		return 0
	}
	g.helped = true
	return n
}

// followsPassiveGet is true of the end of "gets hidden" and "gets sorted by Age", but not of "gets sorted results".
func followsPassiveGet(r run) bool {
	if _, isState := states[r.words()]; isState || r.is(visibleWords+"|"+hiddenWords) {
		return true
	}
	participle := strings.HasSuffix(r[0].text, "ed") || r[0].is("taken", "made", "sent", "set", "chosen", "hidden", "shown")
	return participle && r[0].kind == word && !r[0].isCopied() && (len(r) == 1 || r[1].isData() || r[1:].starts(withinWords+"|to|for|by|with|as|back"))
}

// isParticiple is true of the "clicked" of "has clicked", but not of "has selected rows".
func isParticiple(r run) bool {
	if len(r) == 0 || r[0].isCopied() {
		return false
	}
	return r[0].is("been") || r[0].isInflected() && !strings.HasSuffix(r[0].lower, "s") && !strings.HasSuffix(r[0].lower, "ing") || r[0].is("put", "hit", "set")
}

// isFinite reports whether the words are surely a verb, which the "list" of "the todo list" is not.
func (g verbGroup) isFinite() bool {
	return len(g.rest) > 0 && (g.helped || g.rest[0].isInflected() && !strings.HasSuffix(g.rest[0].lower, "ing"))
}

// ending takes a closing "again", "too" or "any more" into the group. It is false if there is none.
func (g verbGroup) ending() (verbGroup, bool) {
	rest, ok := g.rest.cutEnd(emptyEndings + "|again|once more|anymore|any more|any longer")
	if !ok || len(rest) == 0 {
		return g, false
	}
	switch end := g.rest[len(rest):]; {
	case end.starts("any|anymore"):
		g.when = meaning.Now
	case end.starts("again|once") && g.when == "":
		g.when = meaning.New
	}
	g.rest = rest
	return g, true
}

// withEndings reads a verb and its complements with a closing adverb and without. In "Buy now" and
// "Try again", that is more likely the end of a name.
func withEndings(g verbGroup, read func(verbGroup) readings) readings {
	short, ok := g.ending()
	if !ok {
		return read(g)
	}
	if last := short.rest.last(); last.endsThing() || len(short.rest) == 1 || !short.rest[1:].hasCopied() {
		if all := read(short); len(all) > 0 {
			return all
		}
		return read(g)
	}
	whole := read(g)
	if len(whole) > 0 && g.rest.last().is("now") {
		return whole
	}
	return slices.Concat(whole, read(short))
}

func (r run) hasCopied() bool {
	return len(r) > 0 && r.last().kind == word && slices.ContainsFunc(r, token.isCopied)
}

// deny applies the group's "not" and its time to checks that were built without them.
func (g verbGroup) deny(f meaning.Fragment) meaning.Fragment {
	if !g.not && g.when == "" {
		return f
	}
	f = clone(f)
	for _, a := range f {
		check, ok := a.(meaning.Check)
		if !ok || g.not && check.Negated() {
			return nil
		}
		if g.not {
			check.Negate()
		}
		if c, ok := a.(*meaning.Claim); ok {
			timed(c, g.when)
		}
	}
	return f
}

// timed sets the time of a claim about a text or a message. Only those can have come and gone, or be left from before.
func timed(c *meaning.Claim, when string) {
	f, isSole := c.Sole()
	passing := isA(c.Target, meaning.Message, meaning.Toast, meaning.Words) || isSole && f.Match == meaning.Contains
	if passing && (when == meaning.Now || when == meaning.New && !c.Negated() && c.Count == nil) {
		c.When = when
	}
}
