package english

import (
	"reflect"
	"slices"
	"sync"

	"github.com/rote-dev/rote/internal/meaning"
)

// role is what may stand in one place after a verb.
type role int

const (
	nothing role = iota
	aThing
	aField // a thing that takes a value
	aValue
	aQuote
	someOptions
	someFiles
	anAddress
	aKey
	aNumber
	anyWords // for the frame's meaning to read
)

// frame is one way to use a verb of action: verb, object, and a second role after a link.
type frame struct {
	verb   string
	object role
	link   string // with none, the second role follows the object at once
	second role
	end    string // words that close the clause
	means  func(call) meaning.Fragment
	// several stands in for means where the page must choose among ways.
	several func(call) readings
	// also lets later frames give further readings.
	also bool
}

// call is a verb with its roles filled.
type call struct {
	*parser
	who    person
	group  verbGroup
	verb   run
	parts  [2]run // the words of the object and of the second role
	link   run
	end    run
	things [2]*meaning.Query
	values []meaning.Value
	key    key
	vague  bool // the thing is "a country", which leaves the choice to whoever acts
}

// thing returns the call's first thing.
func (c call) thing() *meaning.Query {
	if c.things[0] != nil {
		return c.things[0]
	}
	return c.things[1]
}

func (c call) value() meaning.Value { return append(slices.Clip(c.values), "")[0] }

// mayBeOutcome is true of "Then the user goes to the cart", which may tell what the app did.
func (c call) mayBeOutcome() bool {
	return c.Phase == Then && (c.group.will || c.who.third && c.verb.starts("go|navigate|return"))
}

func always(a meaning.Action) func(call) meaning.Fragment {
	return func(call) meaning.Fragment { return do(a) }
}

// frames holds the frames by the first word of their verb, in the order in which they are tried.
type frames map[string][]frame

func index(all ...[]frame) frames {
	byVerb := frames{}
	for _, f := range slices.Concat(all...) {
		for word := range phrasesOf(f.verb).next {
			byVerb[word] = append(byVerb[word], f)
		}
	}
	return byVerb
}

var (
	framesOnce                 sync.Once
	browserFrames, phoneFrames frames
)

func (p *parser) framesFor(verb token) []frame {
	framesOnce.Do(func() {
		common := slices.Concat(codeFrames(), clipboardFrames(), leavingFrames(), pageFrames(), otherFrames(), taskFrames(), meansFrames(), fieldFrames(), choiceFrames(), mouseFrames())
		browserFrames, phoneFrames = index(common), index(touchFrames(), common)
	})
	all := browserFrames
	if p.phone {
		all = phoneFrames
	}
	if found := all[verb.verb]; found != nil {
		return found
	}
	return all[verb.lower]
}

// acts reads a verb of action with its complements.
func (p *parser) acts(who person, g verbGroup) readings {
	if g.not || g.copula || g.modal || g.can || p.Phase == Then && !who.sure && !g.rest.starts(humanVerbs) {
		return nil
	}
	if rest, ok := g.rest.cut("find and"); ok && len(rest) > 0 {
		g.rest = rest
	}
	all := p.framed(who, g)
	if g.only {
		all = each(all, func(f meaning.Fragment) meaning.Fragment {
			tick, ok := f[0].(*meaning.SetChecked)
			return when(ok && len(f) == 1 && tick.Only, f...)
		})
	}
	// A scope at the very end is that of the things, whichever role comes last.
	for at := len(g.rest) - 2; at > 1 && len(all) == 0 && !g.only; at-- {
		if rest, ok := g.rest[at:].cut("in|within|inside|on|for|via|using|through"); ok && (!g.rest[at].is("for") || !g.rest[at-1].is("page") && isNamedRecord(p.scope(rest))) {
			inner := g
			inner.rest = g.rest[:at]
			scope := p.scope(rest)
			if g.rest[at].is("via", "using", "through") && !isA(scope, signposts...) {
				continue
			}
			if scope != nil && !isMail(scope) && (!isBare(scope) || rest.starts("the")) || rest.is(pageWords) {
				all = each(p.framed(who, inner), func(f meaning.Fragment) meaning.Fragment { return intoField(scoped(f, scope)) })
			}
		}
	}
	return each(all, func(f meaning.Fragment) meaning.Fragment {
		return when(!p.changesSetting(g.rest, f) && !p.overreaches(g.rest, f), f...)
	})
}

// signposts are the places that one goes "via". After other words, that tells a means, such as the keyboard.
var signposts = []meaning.Noun{meaning.Navigation, meaning.Sidebar, meaning.Toolbar, meaning.Menu, meaning.Footer, meaning.Header}

// isNamedRecord is true of `the tea "Assam"`, which may have fields of their own.
func isNamedRecord(q *meaning.Query) bool { return isOwn(q) && q.Called != "" }

func (p *parser) framed(who person, g verbGroup) readings {
	var all readings
	for _, f := range p.framesFor(g.rest[0]) {
		if n := g.rest.lead(f.verb); f.several != nil && n > 0 {
			ways := f.several(call{parser: p, who: who, group: g, verb: g.rest[:n], parts: [2]run{g.rest[n:]}})
			if all = append(all, ways...); len(ways) > 0 && !f.also {
				break
			}
			continue
		}
		var found meaning.Fragment
		for n := g.rest.lead(f.verb); n > 0 && found == nil; n = g.rest[:n-1].lead(f.verb) {
			found = f.fit(call{parser: p, who: who, group: g, verb: g.rest[:n]}, g.rest[n:].skip("also"))
		}
		// Two frames may come to the same.
		if !slices.ContainsFunc(all, func(other meaning.Fragment) bool { return reflect.DeepEqual(other, found) }) {
			all = append(all, just(found)...)
		}
		if len(found) > 0 && !f.also {
			break
		}
	}
	return all
}

// fit reads the words after the verb. Two roles may be given several times: `"a" in X and "b" in Y`.
func (f frame) fit(c call, r run) meaning.Fragment {
	if f.second != nothing {
		for left, right := range r.splits(joiners) {
			if startsAction(right) || !c.spend() {
				break
			}
			if first := f.fitOnce(c, left); first != nil {
				if more := f.fit(c, right); more != nil {
					return append(first, more...)
				}
				break
			}
		}
	}
	return f.fitOnce(c, r)
}

func (f frame) fitOnce(c call, r run) meaning.Fragment {
	if f.end != "" {
		rest, ok := r.cutEnd(f.end)
		if !ok && !(run{}).is(f.end) {
			return nil
		}
		r, c.end = rest, r[len(rest):]
	}
	if f.second == nothing {
		c.parts[0] = r
		return f.fill(c, 0)
	}
	for at := 1; at < len(r); at++ {
		n := r[at:].lead(f.link)
		if at+n == len(r) || n == 0 && !(run{}).is(f.link) {
			continue
		}
		c.parts, c.link = [2]run{r[:at], r[at+n:]}, r[at:at+n]
		if found := f.fill(c, 0); found != nil {
			return found
		}
	}
	return nil
}

// fill reads the roles from the ith on, and returns the frame's meaning.
func (f frame) fill(c call, i int) meaning.Fragment {
	if i == 2 {
		return f.means(c)
	}
	kind, r := [2]role{f.object, f.second}[i], c.parts[i]
	if kind == aThing || kind == aField {
		return f.fillThings(c, i, kind)
	}
	v, ok := meaning.Value(""), false
	switch kind {
	case nothing:
		ok = len(r) == 0
	case anyWords:
		ok = true
	case aKey:
		c.key, ok = c.parser.key(r)
	case someOptions:
		c.values, ok = c.options(r)
	case someFiles:
		c.values, ok = files(r)
	default:
		v, ok = map[role]func(run) (meaning.Value, bool){aValue: c.parser.value, aQuote: quote, anAddress: address, aNumber: number}[kind](r)
		c.values = []meaning.Value{v}
	}
	if !ok {
		return nil
	}
	return f.fill(c, i+1)
}

// fillThings does the action for each thing that the role names.
func (f frame) fillThings(c call, i int, kind role) meaning.Fragment {
	r := withoutLooks(c.parts[i])
	if kind == aField && len(r) > 1 {
		// In `I set its name to "Tea"`, "its" is of whatever the form is about.
		r = r.skip("its")
		// With a capital, "Valid" is part of the field's name.
		if rest, ok := r.cut(judged); ok && i == 0 && len(rest) > 0 && c.parts[1].isData() && !r[len(r)-len(rest)-1].isCapitalised() {
			r = rest
		}
	}
	things := c.thingsInTurn(r)
	var all meaning.Fragment
	for _, ph := range things.members {
		targets := []*meaning.Query{ph.query}
		switch {
		case things.either, len(things.members) > 1 && c.verb.has("only"):
			return nil
		case ph.determiner == bothOf:
			all, targets = append(all, meaning.HowMany(ph.query, exactlyTwo)), []*meaning.Query{nth(ph.query, 1), nth(ph.query, 2)}
		case !ph.isSingle():
			return nil
		case ph.plural && kind == aField && isA(ph.query, fields...) && isKindAlone(ph.query):
			// "The required fields" are not one field.
			return nil
		case ph.plural && len(things.members) == 1 && ph.determiner != bare && ph.query.Unquoted && isA(ph.query, meaning.Button, meaning.Icon, meaning.Checkbox, meaning.Radio):
			return nil
		case ph.plural && kind == aThing:
			// In "I click options", the plural can only be a name.
			targets[0] = vary(ph.query, func(q *meaning.Query) bool { return q.Noun == "" || !isKindAlone(q) })
		}
		for _, target := range targets {
			if kind == aField {
				target = asField(target)
			}
			if target == nil {
				return nil
			}
			c.things[i], c.vague = target, ph.determiner == indefinite && !c.parts[i].hasData()
			found := f.fill(c, i+1)
			if found == nil {
				return nil
			}
			all = append(all, found...)
		}
	}
	return all
}

func nth(q *meaning.Query, n int) *meaning.Query {
	return vary(q, func(q *meaning.Query) bool { q.Nth = n; return true })
}
