package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

const mostRepeats = 100

// step reads one clause, or several that are joined.
func (p *parser) step(r run) readings {
	if len(r) == 0 {
		return nil
	}
	key := keyOf(r, p.Phase)
	all, known := p.steps[key]
	if !known && p.spend() {
		if all = p.clause(r); len(all) == 0 || namesAcrossJoin(all[0]) {
			all = slices.Concat(all, p.joined(r))
		}
		p.steps[key] = all
	}
	return all
}

// check reads a step that only checks. Its words tell an outcome, whatever the keyword.
func (p *parser) check(r run) readings {
	defer func(outer Phase) { p.Phase = outer }(p.Phase)
	p.Phase = Then
	return each(p.step(r), func(f meaning.Fragment) meaning.Fragment { return when(onlyChecks(f), f...) })
}

func (p *parser) clause(r run) readings {
	if r.starts("if") {
		return p.conditional(r[1:])
	}
	return p.orAboutMail(r, firstOf(r, p.timePasses, p.audited, p.fronted, p.repeated, p.guarded, p.likeness, p.personal, p.statement, p.confirmed, p.purposeful))
}

// namesAcrossJoin reports whether a name in plain words holds an "and", where the sentence may also come apart.
func namesAcrossJoin(f meaning.Fragment) bool {
	for _, a := range f {
		for _, q := range meaning.Queries(a) {
			if name := string(q.Called); q.Unquoted && (strings.Contains(name, " and ") || strings.Contains(name, " then ") || strings.Contains(name, ",")) {
				return true
			}
		}
	}
	return false
}

func (p *parser) joined(r run) readings {
	for left, right := range r.splits(joiners) {
		if left.last().is(",", "and") {
			continue
		}
		// What follows an "if" may or may not be under it.
		firsts := each(p.step(left), func(f meaning.Fragment) meaning.Fragment {
			_, isIf := f[len(f)-1].(*meaning.If)
			return when(!isIf, f...)
		})
		if len(firsts) == 0 {
			continue
		}
		seconds := each(p.step(right), func(f meaning.Fragment) meaning.Fragment { return referring(f, firsts[0]) })
		if len(seconds) > 0 {
			return sequence(firsts, seconds)
		}
	}
	return nil
}

// referring makes "it" the thing that the clause before was about.
func referring(f, before meaning.Fragment) meaning.Fragment {
	isIt := func(q *meaning.Query) bool { return q.Touched && q.Noun == "" }
	if !slices.ContainsFunc(f, func(a meaning.Action) bool { return slices.ContainsFunc(meaning.Queries(a), isIt) }) {
		return f
	}
	last := before[len(before)-1]
	var it *meaning.Query
	if c, ok := last.(*meaning.Claim); ok && len(c.That) == 1 && c.That[0].Match == meaning.Contains && c.Target == nil {
		it = &meaning.Query{Called: c.That[0].Value}
	} else if targets := meaning.Targets(last); len(targets) > 0 {
		it = targets[0]
	} else {
		return f
	}
	f = clone(f)
	for _, a := range f {
		for _, q := range meaning.Queries(a) {
			if isIt(q) {
				*q = *inside(it, q.Within)
			}
		}
	}
	return f
}
