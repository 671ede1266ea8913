package english

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// conditional reads what follows "if".
func (p *parser) conditional(r run) readings {
	for at := 1; at < len(r); at++ {
		rest := r[at:].skip("[,] [then]")
		checks := p.check(r[:at])
		if len(checks) == 0 || len(rest) == 0 {
			continue
		}
		then, otherwise := p.step(rest), readings{nil}
		for left, right := range rest.splits("[,] (otherwise|else) [,]") {
			then, otherwise = p.step(left), p.step(right)
			break
		}
		if all := branching(checks, then, otherwise); len(all) > 0 {
			return all
		}
	}
	return nil
}

func branching(checks, thens, otherwise readings) readings {
	var all readings
	for _, check := range checks {
		for _, then := range thens {
			for _, other := range otherwise {
				all = append(all, do(&meaning.If{Check: check, Then: referring(then, check), Else: referring(other, check)}))
			}
		}
	}
	return all[:min(len(all), mostReadings)]
}

// guarded reads an action with its condition after it.
func (p *parser) guarded(r run) readings {
	for left, right := range r.splits("[,] if") {
		steps := each(p.step(left), func(f meaning.Fragment) meaning.Fragment { return when(!onlyChecks(f), f...) })
		if len(steps) == 0 {
			return nil
		}
		checks := p.check(right)
		if right.is(visibleWords + "|[it is] (available|open)") {
			checks = just(do(meaning.There(&meaning.Query{Touched: true})))
		}
		checks = each(checks, func(f meaning.Fragment) meaning.Fragment { return referring(f, steps[0][:1]) })
		return branching(checks, steps, readings{nil})
	}
	return nil
}

// fronted reads a step that starts with its scope.
func (p *parser) fronted(r run) readings {
	if len(r) > 3 && r[0].is("for") && r[1].isData() {
		// In `for "Name" I enter "Ada"`, the name is that of the field.
		return each(p.step(r[2:].skip(",")), func(f meaning.Fragment) meaning.Fragment {
			typed, types := f[0].(*meaning.Type)
			return when(types && typed.Target == nil && len(f) == 1, scoped(f, p.thing(r[1:2]))...)
		})
	}
	rest, ok := r.cut("in|within|inside|on|under")
	for at := 1; ok && at < len(rest) && links(r) <= 2*mostLinks; at++ {
		if !mayStartStep(rest[at-1], rest[at]) {
			continue
		}
		scope := p.scope(rest[:at])
		if scope == nil && !rest[:at].is(pageWords) {
			continue
		}
		if all := each(p.step(rest[at:].skip(",")), func(f meaning.Fragment) meaning.Fragment { return scoped(f, scope) }); len(all) > 0 {
			return all
		}
	}
	return nil
}

// mayStartStep is false for the "Lee" of "In the row for Ann Lee the total is 4".
func mayStartStep(before, t token) bool {
	if t.isNoun() && t.verb == "" {
		return false
	}
	return before.isData() || t.isData() || t.verb != "" || t.is(",", "there") || t.is(pronouns...) || t.is(determiners...) || t.is(people...)
}

// scoped puts the things of each action into a scope. It is nil if some action has no place on the page.
func scoped(f meaning.Fragment, scope *meaning.Query) meaning.Fragment {
	if scope == nil {
		return f
	}
	f = clone(f)
	for i, a := range f {
		targets := meaning.Targets(a)
		for _, t := range targets {
			*t = *inside(t, scope)
		}
		if len(targets) > 0 {
			continue
		}
		switch a := a.(type) {
		case *meaning.Claim:
			a.Target = scope
		case *meaning.Accessible:
			a.Target = scope
		case *meaning.Press:
			if i == 0 {
				a.Target = scope
			}
		case *meaning.Type:
			f[i] = &meaning.Fill{Target: scope, Value: a.Value, Keys: true}
		default:
			return nil
		}
	}
	return f
}

func (p *parser) repeated(r run) readings {
	rest, ok := r.cutEnd("twice")
	times := 2
	if n := len(r) - 2; n > 0 && r.last().is("times") {
		v, _ := number(r[n : n+1])
		times, _ = strconv.Atoi(string(v))
		rest, ok = r[:n], times > 0
	}
	// After several steps, it is the last that is repeated.
	if !ok || len(p.joined(rest)) > 0 {
		return nil
	}
	return each(p.step(rest), func(f meaning.Fragment) meaning.Fragment {
		if f.Checks() || times > mostRepeats/len(f) {
			return nil
		}
		return slices.Repeat(f, times)
	})
}

// confirmed reads `I click "Delete" and confirm`, but not `I click Save and confirm`, which may be all one name.
func (p *parser) confirmed(r run) readings {
	rest, ok := r.cutEnd("[,] and [then] confirm [it]|confirming the (dialog|dialogue)")
	if !ok || len(rest) == 0 || !rest.last().endsThing() {
		return nil
	}
	return each(p.step(rest), func(f meaning.Fragment) meaning.Fragment {
		_, clicks := f[len(f)-1].(*meaning.Click)
		return when(clicks, append(slices.Clip(f), &meaning.AnswerDialog{Accept: true, Question: true})...)
	})
}

// purposeful reads an action with what it is for, which is left unchecked.
func (p *parser) purposeful(r run) readings {
	acts := func(f meaning.Fragment) meaning.Fragment { return when(!slices.ContainsFunc(f, isCheck), f...) }
	for action, purpose := range r.splits("[,] (to|in order to|so as to)") {
		isClause := action.last().endsThing() || purpose[0].verb != "" || purpose[1:].starts("the|a|an|my|it|them")
		if isClause && mayBeVerb(purpose) && isPurpose(purpose) && !p.saysWhich(purpose) {
			// In "the option to sort by date", those words are all that says which.
			if all := each(each(p.step(action), acts), namingItsThings); len(all) > 0 {
				return all
			}
		}
	}
	for purpose, means := range r.splits("with|using|via") {
		control := ofNoun(p.thing(means), meaning.Button, meaning.Link, meaning.Icon)
		if _, isPerson := personOf(purpose[:min(p.mainVerb(), len(purpose))]); control != nil && control.Called != "" && p.Phase != Then && isPerson && isPurpose(purpose) && !p.saysWhich(purpose) && !purpose.has(clickVerbs+"|"+enterVerbs+"|was|were|be|can|will|see|try|tries") {
			return just(do(&meaning.Click{Target: control}))
		}
	}
	for purpose, action := range r.splits("by") {
		// With a value, or with a meaning of its own, the first part is more than a purpose.
		// To close a thing by some control is just to use that control.
		isMore := p.saysWhich(purpose) || purpose.has("was|were|be|can|will|see|verify|try|tries") || len(p.step(purpose)) > 0 && !purpose.has("close|dismiss")
		if strings.HasSuffix(action[0].lower, "ing") && isPurpose(purpose) && !isMore {
			return each(p.step(action), acts)
		}
	}
	return nil
}

const purposeScopes = "in|within|inside|on|under|next to|beside|near"

// saysWhich is true of a purpose with a name or a place in it, which may be all that tells one control from its like.
func (p *parser) saysWhich(purpose run) bool {
	for _, place := range purpose.splits(purposeScopes + "|from") {
		scope, isSource := p.scope(place), purpose[len(purpose)-len(place)-1].is("from")
		if scope != nil && (!isBare(scope) || isLabelled(scope) || place.starts("the") && !isSource) {
			return true
		}
	}
	return purpose.hasData()
}

func namingItsThings(f meaning.Fragment) meaning.Fragment {
	return when(!slices.ContainsFunc(meaning.Targets(f[len(f)-1]), isNounAlone), f...)
}

func mayBeVerb(r run) bool {
	t := r[0]
	return t.isLower("open", "see", "select", "filter", "toggle", "switch") || t.kind == word && !looksLiteral(r) && !isGrammarWord(t) && !t.isNoun()
}

// isPurpose is false for words that hold another step, a condition or a claim.
func isPurpose(r run) bool {
	return !r.has(joiners+"|"+negations+"|if|unless|until|when|after|before|should|must|is|are|without|twice|times") && !r.endsInTable()
}
