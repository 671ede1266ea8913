package phrase

import (
	"slices"

	"github.com/rote-dev/rote/internal/action"
)

func (m match) negations() int {
	n := 0
	for _, w := range m.words {
		if slices.Contains(negations, w) {
			n++
		}
	}
	return n
}

// negate applies the "not" that a match has used. It does so for every rule, so
// that none can forget to.
func negate(f action.Fragment, m match) action.Fragment {
	switch {
	case m.negations() == 0:
		return f
	case m.negations() > 1, !onlyChecks(f):
		return nil
	case m.said("longer", "anymore", "more"):
		return aboutNow(opposite(f))
	}
	return opposite(f)
}

// opposite returns copies of the checks, each turned round.
func opposite(checks action.Fragment) action.Fragment {
	checks = clone(checks)
	for _, a := range checks {
		a.(action.Check).Negate()
		// A mood narrows what is read, which would make an absence easier to pass.
		if text, ok := a.(*action.Text); ok {
			text.Mood = ""
		}
	}
	return checks
}

// aboutNow makes checks of text overlook the toasts that came and went.
func aboutNow(checks action.Fragment) action.Fragment {
	for _, a := range checks {
		if text, ok := a.(*action.Text); ok {
			text.Among = action.AmongNow
		}
	}
	return checks
}
