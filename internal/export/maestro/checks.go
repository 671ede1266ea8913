package maestro

import (
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
)

// glance is how long, in milliseconds, a text that must not be seen may take to go. Maestro's
// own assertNotVisible waits 17 seconds, in which any error toast goes by itself.
const glance = 500

// check writes an assertion.
func (c *scribe) check(a action.Check) ([]any, error) {
	selector, absent, err := c.condition(a)
	if err != nil {
		return nil, err
	}
	text, isText := a.(*action.Text)
	waiting := func(key string, milliseconds int64) object {
		return command("extendedWaitUntil", c.labelled(object{{key, selector}, {"timeout", milliseconds}}, a.String(), a, false))
	}
	settle := bare("waitForAnimationToEnd")
	switch {
	case absent && isText && text.Among != action.AmongNow:
		return []any{settle, waiting("notVisible", glance)}, nil
	case absent && c.Timeout > 0:
		return []any{settle, waiting("notVisible", c.Timeout.Milliseconds())}, nil
	case absent:
		return []any{settle, command("assertNotVisible", c.labelled(selector, a.String(), a, false))}, nil
	case c.Timeout > 0:
		return []any{waiting("visible", c.Timeout.Milliseconds())}, nil
	}
	return []any{command("assertVisible", c.labelled(selector, a.String(), a, false))}, nil
}

// condition returns the selector that a check is about, and whether nothing may match it.
func (c *scribe) condition(check action.Check) (selector object, absent bool, err error) {
	switch a := check.(type) {
	case *action.Text:
		selector, err = c.textSelector(a)
		return selector, a.Not, err
	case *action.State:
		selector, err = c.stateSelector(a.Target, a.Is, !a.Not)
		return selector, false, err
	case *action.Visible:
		if !a.Not {
			selector, err = c.present(a.Target)
			return selector, false, err
		}
		if a.Known || a.Target.TestID != "" && !slices.Contains(c.matched, a.Target.TestID) {
			return nil, false, cannot("tell that "+a.Target.String()+" is gone from its never having been there", "Check in an earlier step that it is visible, or quote its text.")
		}
		selector, err = c.selector(a.Target, called)
		return selector, true, err
	}
	return nil, false, cannot(check.String(), "Check for a text on the screen, or tag the scenario and leave it out with --tags.")
}

func (c *scribe) textSelector(a *action.Text) (object, error) {
	if !a.Not && a.Among != "" && a.Among != action.AmongNow {
		return nil, cannot("tell a toast or a new message from a text that was there before", "Write: I should see "+a.Value.Quote()+".")
	}
	var selector object
	switch {
	case a.Target == nil && a.Match != action.Contains && a.Match != action.Pattern:
		return nil, cannot(a.String(), "Write: I should see "+a.Value.Quote()+".")
	case a.Target == nil && !a.Not:
		if err := c.mindTyped(a.Value); err != nil {
			return nil, err
		}
	case a.Target == nil:
	case a.Not || a.Target.TestID == "" || a.Target.Name+a.Target.Mentions != "":
		// The text may be in a child of the element, so its absence would prove nothing.
		return nil, cannot(a.String(), `Check the whole screen, as in: I should see "…". An element with an id can be checked for a text that it has.`)
	default:
		var err error
		if selector, err = c.present(a.Target); err != nil {
			return nil, err
		}
	}
	pattern, err := c.pattern(a.Match, a.Value)
	return append(selector, field{"text", pattern}), err
}

// mindTyped is for a text that the scenario itself has typed, since Maestro reads a field as any other text.
func (c *scribe) mindTyped(expected action.Value) error {
	holds := func(typed action.Value) bool { return words.Contains(string(typed), string(expected)) }
	if slices.ContainsFunc(c.unsent, holds) {
		return cannot("tell "+expected.Quote()+" on the screen from what was just typed into a field", "Check for a text that the app itself shows.")
	}
	if slices.ContainsFunc(c.typed, holds) {
		c.flow.Notes = append(c.flow.Notes, c.label(fmt.Sprintf("%s was typed earlier. Maestro also finds it in a field that still holds it.", expected.Quote())))
	}
	return nil
}

// stateSelector refuses a state that any mere label has too, unless an id says which element is meant.
func (c *scribe) stateSelector(t *action.Target, state string, is bool) (object, error) {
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
func (c *scribe) branch(a *action.If) ([]any, error) {
	if len(a.Check) != 1 {
		return nil, cannot("look for several things at one time", "Give the step one condition.")
	}
	// What a condition or a branch finds, it may not find.
	defer func(matched []action.Value) { c.matched = matched }(slices.Clip(c.matched))
	selector, absent, err := c.condition(a.Check[0].(action.Check))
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
	c.branches++
	flag := fmt.Sprint("output.found", c.branches)
	set := func(to bool) any { return command("evalScript", fmt.Sprintf("${%s = %t}", flag, to)) }
	return []any{set(false), when("visible", selector, append([]any{set(true)}, found...)), when("true", "${!"+flag+"}", missing)}, err
}

func when(key string, condition any, commands []any) object {
	return command("runFlow", object{{"when", object{{key, condition}}}, {"commands", commands}})
}
