package phrase

import (
	"strings"

	"github.com/rote-dev/rote/internal/action"
)

func mouseRules() Topic {
	return Topic{"The mouse", "A control that shows only under the mouse is hovered over first. A disabled or covered one fails the step.", []Rule{
		rule("<I> (double-click|doubleclick|double (click|tap)) [on] {thing}", click,
			`I double-click "Earl Grey"`),
		rule("<I> (right-click|right click) [on] {thing}", click,
			`I right-click the first row`),
		rule("<I> <click> [on|at|to|in|into|inside] {thing}", click,
			`I click "Save"`, `click Add to basket`, `the user clicks the bell icon in the header`, `I click "Remove" in the row for "Earl Grey"`),
		rule("<I> <click> [on] the enabled {thing}", clickEnabled,
			`click the enabled Save button`),
		rule("<I> (<choose>|toggle|flip|focus [on]) {thing}", pick,
			`chooses Checkout`, `I select the "Express" radio button`),
		rule("<I> (switch|go|navigate) [back] to {thing} [page]|<I> (open|visit) {thing} page", follow,
			`they switch to the Reviews tab`, `I go to the "Settings" page`),
		rule("<I> (expand|open|collapse|close) {thing}", expand,
			`they expand "How do I brew it?"`, `I open the Account menu`),
		rule("<I> (close|dismiss) {thing}", closeThing,
			`I close the dialog`),
		rule("<I> submit {thing}", submit,
			`I submit the form`),
		rule("<I> (hover [over|on]|mouse over|point at|move [the|my] (mouse|pointer|cursor) (over|to|onto)) {thing}", hover,
			`I hover over "Products"`),
		rule("<I> drag [and drop] {thing} (to|onto|into|over|on|and drop it (on|onto|in|into)) {thing}", drag,
			`I drag "Write report" to the "Done" section`),
		rule("<I> scroll [down|up] to the (top|bottom|end) [of {scope}]|<I> scroll [{scope}] (up|down|to the (top|bottom|end))", scroll,
			`I scroll to the bottom of the page`, `I scroll down`),
		rule("<I> scroll [down|up] to {thing}|<I> scroll {thing} into view", scrollTo,
			`I scroll to "Reviews"`),
		rule("{subject} (is|was|has been) clicked", clicked,
			`the Save button is clicked`),
	}}
}

func click(m match) action.Fragment {
	return do(&action.Click{Target: m.thing(), Double: m.said("double-click", "doubleclick", "double"), Right: m.said("right-click", "right")})
}

func clicked(m match) action.Fragment { return when(m.Phase != Then, &action.Click{Target: m.thing()}) }

// pick leaves it to the page whether the thing is ticked, selected or clicked.
func pick(m match) action.Fragment {
	if m.said("toggle", "flip", "focus") {
		return click(m)
	}
	return when(!m.isIndefinite() && (hasData(m.wrote("thing")) || !filePath.MatchString(m.wrote("thing")[0].text)), &action.Select{Target: m.thing()})
}

func follow(m match) action.Fragment {
	thing := only(m.thing(), func(d action.Description) bool {
		return nounIn("", action.Tab, action.Link, action.MenuItem)(d) && !strings.HasSuffix(string(d.Name), " page")
	})
	if thing == nil || m.mayBeOutcome() || m.Phase == Given && m.said("page") {
		return nil
	}
	return do(&action.Click{Target: withNoun(thing, action.Link)})
}

func expand(m match) action.Fragment {
	thing := only(m.thing(), func(d action.Description) bool { return d.Noun != action.Dialog })
	return when(thing != nil && !m.isIndefinite(), &action.SetExpanded{Target: thing, Expanded: m.said("expand", "open")})
}

func closeThing(m match) action.Fragment {
	holder := only(m.thing(), nounIn(action.Dialog, action.Toast, action.Message, action.Section, action.Sidebar))
	if holder == nil {
		return nil
	}
	return do(&action.Click{Target: target([]action.Description{{Name: "close", Noun: action.Icon, Word: "button", Within: holder.Said}})})
}

func submit(m match) action.Fragment {
	form := only(m.thing(), nounIn(action.Form, action.Dialog))
	if form == nil {
		return nil
	}
	if d := form.Said[0]; d.Name == "" && d.Noun == action.Form && d.Nth == 0 && len(d.Within) == 0 {
		form.Said = nil
	}
	return do(&action.Click{Target: target([]action.Description{{Name: "submit", Noun: action.Button, Word: "button", Within: form.Said}})})
}

func hover(m match) action.Fragment { return do(&action.Hover{Target: m.thing()}) }

func drag(m match) action.Fragment {
	things := captured[[]action.Description](m, "thing")
	return do(&action.Drag{Target: target(things[0]), To: target(things[1])})
}

func scroll(m match) action.Fragment {
	for _, direction := range []string{"top", "bottom", "end", "up", "down"} {
		if m.said(direction) {
			return do(&action.Scroll{Target: m.scope(), Direction: strings.Replace(direction, "end", "bottom", 1)})
		}
	}
	return nil
}

func scrollTo(m match) action.Fragment { return do(&action.Scroll{Target: m.thing()}) }
