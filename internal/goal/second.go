package goal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

// FirstReading is how far the grammar came with a step that it could read.
type FirstReading struct {
	// Meant is its best reading, unbound.
	Meant meaning.Fragment
	// Done has run, and is stored ahead of the model's moves.
	Done meaning.Fragment
	// Failed is the action that stopped. It is nil if that could not be bound.
	Failed meaning.Action
	Stop   *replay.Error
}

// isExact reports whether the words were plain, and only the page was in the way.
func (f *FirstReading) isExact() bool {
	return f.Stop.Status() == event.Failed || f.Stop.Kind == replay.Ambiguous
}

// acts reports whether the grammar takes the step for an action, as it may an And after a Then.
func (f *FirstReading) acts() bool { return f != nil && len(f.Meant.Gestures()) > 0 }

// onlyChecks reports whether the step must check, and may not act.
func (g *goal) onlyChecks() bool { return g.Phase == english.Then && !g.First.acts() }

// takeOver begins with what the grammar has done. What that has read as the name of a thing to operate is no password.
func (g *goal) takeOver() {
	if g.First == nil {
		return
	}
	g.done = g.First.Done.Rewrite(g.adopt)
	g.asked = slices.Clone(g.done)
	for _, v := range g.values {
		isName := func(a meaning.Action) bool { return operates(a) && v.isIn(meaning.Fragment{a}) }
		isEntered := func(a meaning.Action) bool { return v.isIn(meaning.Fragment{withoutTargets(a)}) }
		if meant := flatten(g.First.Meant); v.row == 0 && !looksSecret(v.text) && slices.ContainsFunc(meant, isName) && !slices.ContainsFunc(meant, isEntered) {
			v.hidden = v.hidden && slices.Contains(english.Passwords(g.Sentence), v.text)
		}
	}
}

// firstReport tells the model where the grammar has stopped.
func (g *goal) firstReport() string {
	if g.First == nil {
		return ""
	}
	var lines strings.Builder
	for _, done := range g.First.Done.Strings() {
		fmt.Fprintf(&lines, "Done: %s\n", g.quote(g.values.hide(done), 300))
	}
	fmt.Fprintf(&lines, "Stopped: %s\n", g.quote(g.values.hide(g.First.Stop.Cause), 500))
	return "Simple rules have tried the step first:\n" + FromApp("rules", lines.String())
}

// accountForFirst keeps a second reading from saying less than the first, or the opposite. all begins with what the grammar has done.
func (g *goal) accountForFirst(all meaning.Fragment) error {
	first := g.First
	if first == nil {
		return nil
	}
	own := flatten(all[len(first.Done):])
	_, checkFailed := first.Failed.(meaning.Check)
	switch {
	case len(own) == 0:
		return agent.Mistakef("The step is not finished.")
	case first.acts() && !checkFailed && (first.isExact() || len(first.Done) > 0) && !slices.ContainsFunc(own, operates):
		return agent.Mistakef("The step asks for an action.")
	case first.Meant.Checks() && first.isExact() && !all.Checks():
		return agent.Mistakef("The step asks for a check.")
	case first.Stop.Kind == replay.False && !own.Checks() && !slices.ContainsFunc(own, func(a meaning.Action) bool { return meaning.NameOf(a) == meaning.NameOf(first.Failed) }):
		return agent.Mistakef("The step has not had its result once. End with a check of that result.")
	case first.isExact() && !first.goesSomewhere() && slices.ContainsFunc(own, navigates):
		return agent.Mistakef("The step is about this page, so stay on it.")
	}
	if first.isContradictedBy(own) {
		return agent.Mistakef("That state is the opposite of the step's.")
	}
	for _, v := range g.values {
		meant, said := v.polarities(first.Meant), v.polarities(own)
		if len(meant) == 1 && len(said) > 0 && !slices.Contains(said, meant[0]) {
			return agent.Mistakef("The check of %s says the opposite of the step.", v.written().Quote())
		}
		if first.isExact() && first.Meant.Checks() && slices.ContainsFunc(own, v.isSoughtAnywhere) && !slices.ContainsFunc(first.Meant, v.isSoughtAnywhere) {
			return agent.Mistakef("The step says where to look, so the whole page cannot stand for that place. Point at it.")
		}
	}
	return nil
}

// operates is false of what only looks at the page, or moves over it.
func operates(a meaning.Action) bool {
	_, isCheck := a.(meaning.Check)
	return !isCheck && !isPassive(a)
}

func navigates(a meaning.Action) bool {
	switch a.(type) {
	case *meaning.GoTo, *meaning.Back, *meaning.Forward, *meaning.Reload:
		return true
	}
	return false
}

func (f *FirstReading) goesSomewhere() bool {
	return slices.ContainsFunc(flatten(f.Meant), func(a meaning.Action) bool {
		click, ok := a.(*meaning.Click)
		return navigates(a) || ok && click.Arrives
	})
}

// isContradictedBy reports whether the moves have a state that the step gives only the other way round.
func (f *FirstReading) isContradictedBy(moves meaning.Fragment) bool {
	statesIn := func(all meaning.Fragment) (states []state) {
		for _, a := range flatten(all) {
			if s, ok := stateIn(a); ok && s.name != shown && (s.name != "expanded" || meaning.Fragment{a}.Checks()) {
				states = append(states, s)
			}
		}
		return states
	}
	meant, said := statesIn(f.Meant), statesIn(moves)
	return slices.ContainsFunc(meant, func(s state) bool { return !slices.Contains(said, s) && slices.Contains(said, state{s.name, !s.not}) })
}

// polarities says, once for each way, whether the checks that expect a value deny it.
func (v *value) polarities(f meaning.Fragment) (denied []bool) {
	for _, a := range flatten(f) {
		check, ok := a.(meaning.Check)
		if !ok {
			continue
		}
		expects, not := v.isIn(meaning.Fragment{withoutTargets(a)}), check.Negated()
		if claim, ok := a.(*meaning.Claim); ok {
			if claim.Count != nil || len(claim.That) > 1 || slices.ContainsFunc(claim.That, func(f meaning.Filter) bool { return f.Has != nil || f.Field == v.written() }) {
				continue
			}
			expects = expects || isPresence(claim) && claim.Target.Title() == v.written()
			not = not != slices.ContainsFunc(claim.That, func(f meaning.Filter) bool { return f.Not })
		}
		if expects && !slices.Contains(denied, not) {
			denied = append(denied, not)
		}
	}
	return denied
}

// isSoughtAnywhere reports whether an action checks that the value, by itself, is somewhere on the page.
func (v *value) isSoughtAnywhere(a meaning.Action) bool {
	claim, ok := a.(*meaning.Claim)
	return ok && claim.Target == nil && !claim.Not && slices.ContainsFunc(claim.That, func(f meaning.Filter) bool { return f.Value == v.written() && !f.Not })
}
