package maestro

import (
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// glance is how long, in milliseconds, a text that must not be seen may take to go. Maestro's
// own assertNotVisible waits 17 seconds, in which any error toast goes by itself.
const glance = 500

// check writes an assertion.
func (c *scribe) check(a meaning.Check) ([]any, error) {
	selector, absent, err := c.condition(a)
	if err != nil {
		return nil, err
	}
	_, _, isText := screenText(a)
	waiting := func(key string, milliseconds int64) object {
		return command("extendedWaitUntil", c.labelled(object{{key, selector}, {"timeout", milliseconds}}, a.String(), a, false))
	}
	settle := bare("waitForAnimationToEnd")
	switch {
	case absent && isText && a.(*meaning.Claim).When != meaning.Now:
		return []any{settle, waiting("notVisible", glance)}, nil
	case absent && c.Timeout > 0:
		return []any{settle, waiting("notVisible", c.Timeout.Milliseconds())}, nil
	case absent:
		return []any{settle, command("assertNotVisible", c.labelled(selector, a.String(), a, false))}, nil
	case c.Timeout > 0:
		return append([]any{waiting("visible", c.Timeout.Milliseconds())}, c.outsideFields(selector, a)...), nil
	}
	return append([]any{command("assertVisible", c.labelled(selector, a.String(), a, false))}, c.outsideFields(selector, a)...), nil
}

func (c *scribe) absentSelector(claim *meaning.Claim) (object, error) {
	t := claim.Target
	if t.TestID != "" && !slices.Contains(c.matched, t.TestID) || t.TestID == "" && claim.Known {
		return nil, cannot("tell whether "+t.String()+" is gone or was never there", "Check in an earlier step that it is visible, or quote its text.")
	}
	return c.selector(t, called)
}

func (c *scribe) textSelector(claim *meaning.Claim, test meaning.Test, not bool) (object, error) {
	t := claim.Target
	if test.Match == meaning.Shows {
		// Maestro reads an element's own text, which is a single value.
		test.Match = map[bool]meaning.Match{true: meaning.Contains, false: meaning.Is}[t == nil]
	}
	var selector object
	switch {
	case test.Cased:
		return nil, cannot("match letter case, to "+claim.String(), `Leave out "exactly".`)
	case t == nil && test.Match != meaning.Contains && test.Match != meaning.Pattern:
		return nil, cannot(claim.String(), "Write: I should see "+test.Value.Quote()+".")
	case t == nil && !not:
		if err := c.mindTyped(test.Value); err != nil {
			return nil, err
		}
	case t == nil:
	case not || t.TestID == "" || t.Name+t.Mentions != "":
		// The text may be in a child of the element, so its absence would prove nothing.
		return nil, cannot(claim.String(), `Check the whole screen, as in: I should see "…". An element with an id can be checked for a text that it has.`)
	default:
		var err error
		if selector, err = c.present(t); err != nil {
			return nil, err
		}
	}
	pattern, err := c.pattern(test.Match, test.Value)
	return append(selector, field{"text", pattern}), err
}

// stateSelector refuses a state that any mere label has too, unless an id says which element is meant.
func (c *scribe) stateSelector(t *meaning.Query, state string, is bool) (object, error) {
	if !slices.Contains([]string{"enabled", "checked", "selected", "focused"}, state) {
		return nil, cannot("tell whether "+t.String()+" is "+state, elsewhere)
	}
	if usual := state == "enabled"; is == usual && t.TestID == "" {
		return nil, cannot("tell "+t.String()+" from its label, which is "+map[bool]string{true: "always ", false: "never "}[usual]+state, byID)
	}
	if t.Nth != 0 || t.Focused {
		// Maestro would count only the elements that are in that state.
		return nil, cannot("check the state of "+t.String(), byID)
	}
	selector, err := c.present(t)
	return append(selector, field{state, is}), err
}

// branch looks once. Two runFlows with opposite conditions would look again after the first had acted.
func (c *scribe) branch(a *meaning.If) ([]any, error) {
	if len(a.Check) != 1 {
		return nil, cannot("look for several things at one time", "Give the step one condition.")
	}
	// What a condition or a branch finds, it may not find.
	defer func(matched []meaning.Value) { c.matched = matched }(slices.Clip(c.matched))
	selector, absent, err := c.condition(a.Check[0].(meaning.Check))
	if err != nil {
		return nil, err
	}
	found, err := c.fragment(a.Then)
	if err != nil {
		return nil, err
	}
	missing, err := c.fragment(a.Else)
	if absent {
		found, missing = missing, found
	}
	if len(missing) == 0 {
		return []any{when("visible", selector, found)}, err
	}
	flag, set := c.newFlag()
	return []any{set(false), when("visible", selector, append([]any{set(true)}, found...)), when("true", "${!"+flag+"}", missing)}, err
}

// newFlag returns a variable of the flow, and the command that sets it.
func (c *scribe) newFlag() (flag string, set func(bool) any) {
	c.branches++
	flag = fmt.Sprint("output.found", c.branches)
	return flag, func(to bool) any { return command("evalScript", fmt.Sprintf("${%s = %t}", flag, to)) }
}

func when(key string, condition any, commands []any) object {
	return command("runFlow", object{{"when", object{{key, condition}}}, {"commands", commands}})
}
