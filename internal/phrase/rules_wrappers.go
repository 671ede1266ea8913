package phrase

import (
	"slices"
	"strconv"

	"github.com/rote-dev/rote/internal/action"
)

const mostRepeats = 100

func wrapperRules() Topic {
	return Topic{"Steps around steps", `Two steps may also be joined by "and", "then" or a comma.`, []Rule{
		rule("(<I> (verify|check|ensure|confirm|assert|validate|expect|make sure|wait (until|till|for))|<see>) [that] {check}", verified,
			`Verify "Welcome" is visible`, `I check that the Save button is enabled`, `I wait until "Loading" disappears`),
		rule("(in|within|inside|on|under) {thing} [,] {step}", scoped,
			`in the row for "Ann" I click Edit`, `within the dialog, I should see "Saved"`),
		rule("if {check} [,] [then] {step} [[,] (otherwise|else) {step}]", conditional,
			`if I see "We use cookies", I click "Accept"`),
		rule("{step} [,] if (it <be> <visible>|it <do> (appear|exist)|<visible>)", ifPresent,
			`I click "Not now" if it is visible`),
		rule("{step} [,] if {check}", conditional,
			`I click "Accept" if "We use cookies" is shown`),
		rule("{step} (twice|{number} times)", repeated,
			`I click "Add" 3 times`, `I press Tab twice`),
	}}
}

func verified(m match) action.Fragment { return first[action.Fragment](m, "check") }

func scoped(m match) action.Fragment {
	f := first[action.Fragment](m, "step").Rewrite(func(v action.Value) action.Value { return v })
	for _, a := range f {
		if text, ok := a.(*action.Text); ok && text.Target == nil {
			text.Target = m.thing()
			continue
		}
		targets := action.Targets(a)
		if len(targets) == 0 {
			return nil
		}
		for _, t := range targets {
			t.Said = relate(t.Said, within(m.readings()))
		}
	}
	return f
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
	if err != nil || times < 1 || times > mostRepeats || step.Checks() {
		return nil
	}
	return slices.Repeat(step, times)
}
