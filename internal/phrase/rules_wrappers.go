package phrase

import (
	"slices"
	"strconv"

	"github.com/rote-dev/rote/internal/action"
)

const mostRepeats = 100

func wrapperRules() Topic {
	return Topic{"Steps around steps", `Two steps may also be joined by "and", "then" or a comma.`, []Rule{
		rule("<I> ((verify|check|ensure|confirm|assert|validate|expect|make sure|wait (until|till|for)) [that]|(verify|check|validate) (if|whether)) {check}|<see> that {check}", verified,
			`Verify "Welcome" is visible`, `I check that the Save button is enabled`, `I wait until "Loading" disappears`),
		rule("(in|within|inside|on|under) {thing} [,] {step}", scoped,
			`in the row for "Ann" I click Edit`, `within the dialog, I should see "Saved"`),
		rule("if {check} [,] [then] {step} [[,] (otherwise|else) {step}]", conditional,
			`if I see "We use cookies", I click "Accept"`),
		rule("if {check} [,] [then] {step} [,] (otherwise|else) <click> [on] it", clickingIt(true),
			`If the Export button is disabled, throw error 'Test failed: no export', otherwise click it`),
		rule("if {check} [,] [then] <click> [on] it [[,] (otherwise|else) {step}]", clickingIt(false),
			`if the Next button is enabled, click it`),
		rule("{step} [,] if (it <be> <visible>|it <do> (appear|exist)|<visible>)", ifPresent,
			`I click "Not now" if it is visible`),
		rule("{step} [,] if {check}", conditional,
			`I click "Accept" if "We use cookies" is shown`),
		rule("{step} (twice|{number} times)", repeated,
			`I click "Add" 3 times`, `I press Tab twice`),
	}}
}

func verified(m match) action.Fragment { return first[action.Fragment](m, "check") }

// cutsName is true where `in the row for Ann Lee the total is 4` is cut before "Lee".
func cutsName(step []token) bool {
	at := slices.IndexFunc(step, func(t token) bool { return !isProperName(t) })
	return at > 0 && (step[at].is(articles...) || step[at].is(pronouns...))
}

func scoped(m match) action.Fragment {
	scope := m.wrote("thing")
	if last := scope[len(scope)-1]; last.is(pronouns...) || last.is(articles...) || cutsName(m.wrote("step")) {
		return nil
	}
	f := clone(first[action.Fragment](m, "step"))
	for i, a := range f {
		targets := action.Targets(a)
		if len(targets) == 0 {
			if f[i] = aimed(a, m.thing()); f[i] == nil {
				return nil
			}
		}
		for _, t := range targets {
			t.Said = relate(t.Said, within(m.readings()))
		}
	}
	return f
}

// aimed gives a target to an action that has none, or returns nil if it takes none.
func aimed(a action.Action, t *action.Target) action.Action {
	switch a := a.(type) {
	case *action.Text:
		a.Target = t
		return a
	case *action.Press:
		a.Target = t
		return a
	case *action.Type:
		return &action.Fill{Target: t, Value: a.Value, Keys: true}
	}
	return nil
}

func conditional(m match) action.Fragment {
	branches := append(captured[action.Fragment](m, "step"), nil)
	return do(&action.If{Check: first[action.Fragment](m, "check"), Then: branches[0], Else: branches[1]})
}

func ifPresent(m match) action.Fragment {
	step := first[action.Fragment](m, "step")
	targets := action.Targets(step[0])
	if len(targets) == 0 || step.Checks() {
		return nil
	}
	return do(&action.If{Check: do(&action.Visible{Target: targets[0]}), Then: step})
}

func repeated(m match) action.Fragment {
	times, err := strconv.Atoi(string(m.value()))
	if m.said("twice") {
		times, err = 2, nil
	}
	step := first[action.Fragment](m, "step")
	if err != nil || times < 1 || times > mostRepeats/len(step) || step.Checks() {
		return nil
	}
	return slices.Repeat(step, times)
}
