package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

const clickVerbs = "click|tap|press|hit|push|follow|activate"

func mouseFrames() []frame {
	return []frame{
		{verb: "(double-click|doubleclick|double (click|tap)|right-click|right click) [on]", object: aThing, means: click},
		{verb: "(" + clickVerbs + ") [on|at|to|in|into|inside|onto|upon]", object: aThing, means: click, also: true},
		{verb: "(" + clickVerbs + ") [on]|(go|navigate) to|open", object: anyWords, means: throughMenus, also: true},
		{verb: "(" + clickVerbs + ") [on]", object: aThing, means: clickNamedItem},
		{verb: "(shift-click|ctrl-click|control-click|cmd-click) [on]|hold [down] (shift|ctrl|control|cmd) and click [on]", object: aThing, means: clickHolding},
		{verb: "click [on]", object: aThing, end: "[while] holding [down] [the] (shift|ctrl|control|cmd) [key]|with (shift|ctrl|control|cmd) held [down]", means: clickHolding},
		{verb: "(perform|make) a [double|right] click on|perform a (double-click|right-click) on", object: aThing, means: click},
		{verb: "toggle|flip|focus [on|in|into]", object: aThing, means: click},
		{verb: "(switch|go|navigate) [back] to", object: aThing, end: "[page]", means: follow},
		{verb: "open|visit", object: aThing, end: "page", means: follow},
		{verb: "(expand|open|collapse|close) [the] details (labelled|labeled|titled|called|named)", object: aThing, means: setExpanded},
		{verb: "expand|unfold|open|collapse|close", object: aThing, means: setExpanded, also: true},
		{verb: "close|dismiss", object: aThing, means: closeThing},
		{verb: "submit", object: aThing, means: submit},
		{verb: "[mouse] hover [over|on]|mouse over|point at|(move|hover) [the|my] (mouse|pointer|cursor) (over|to|onto|on)", object: aThing, means: hover},
		{verb: "drag [and drop]", object: aThing, link: "to|onto|into|over|on|and drop [it] (on|onto|in|into|to)", second: aThing, means: drag},
		{verb: "scroll [the page] [down|up] to [the] (top|bottom|end) [of (" + pageWords + ")]|scroll [the page] (up|down) [the page]", means: scroll},
		{verb: "scroll [down|up] to the (top|bottom|end) of", object: aThing, means: scroll},
		{verb: "scroll [down|up] to", object: aThing, means: scrollTo},
		{verb: "scroll", object: aThing, end: "into view", means: scrollTo},
		{verb: "scroll", object: aThing, end: "up|down|[up|down] to the (top|bottom|end) [of (the|its) (text|content|list)]", means: scroll},
	}
}

func click(c call) meaning.Fragment {
	// "I follow a user" is a goal.
	if thing := c.thing(); c.vague && thing.Noun == "" || c.parts[0].starts("anywhere|somewhere") || isOffScreen(thing) && c.verb.starts("hit") || c.verb.starts("follow|activate") && (isOwn(thing) || c.parts[0].last().isLower(people...)) {
		return nil
	}
	return do(&meaning.Click{Target: c.thing(), Double: c.verb.has("double-click|doubleclick|double"), Right: c.verb.has("right-click|right")})
}

func clickHolding(c call) meaning.Fragment {
	if c.verb.has("shift|shift-click") || c.end.has("shift") {
		return do(&meaning.Click{Target: c.thing(), Holding: "Shift"})
	}
	return do(&meaning.Click{Target: c.thing(), Holding: "ControlOrMeta"})
}

// clickNamedItem reads `the second item "Pear"` as the second item, which is Pear.
func clickNamedItem(c call) meaning.Fragment {
	item := *c.thing().Readings()[0]
	name, written := item.Called, c.parts[0]
	at := slices.IndexFunc(written, token.isData)
	followsNoun := at > 0 && ordinal(written[at-1]) == 0 && meaning.Written(written[at].text) == name
	if item.Nth == 0 || !followsNoun || item.Noun == "" && item.Word == "" {
		return nil
	}
	item.Called = ""
	return do(meaning.That(&item, meaning.Showing(meaning.Names, name)), &meaning.Click{Target: &item})
}

// follow reads going to a page or a tab as a click on its name.
func follow(c call) meaning.Fragment {
	thing := vary(c.thing(), func(q *meaning.Query) bool {
		return isA(q, "", meaning.Tab, meaning.Link, meaning.MenuItem) && !isOwn(q) && !strings.HasSuffix(string(q.Called), " page")
	})
	if thing == nil || c.vague || c.mayBeOutcome() || c.parts[0].has("'s") {
		return nil
	}
	// "Users > Accounts" is a way through menus, and "the first page" a position.
	named := !strings.Contains(string(thing.Called), " > ") && (!thing.Unquoted || !strings.Contains(string(thing.Called), "_")) && ordinal(c.parts[0].last()) == 0 && !isOffScreen(thing)
	described := len(c.end) > 0 && (thing.Within != nil || thing.Near != nil || thing.Nth != 0)
	// A Given step may have no page to start from.
	starts := c.Phase == Given && len(c.end) > 0 && (c.parts[0].hasData() || !c.verb.starts("open") || !isLabelled(thing))
	// One may switch to a theme or a mode, and stay on the page.
	arrives := len(c.end) > 0 || !c.verb.starts("switch") && !isA(thing, meaning.Tab)
	return when(named && !described && !starts && (thing.Called != "" && !thing.Unquoted || !c.parts[0].hasLower("page")), &meaning.Click{Target: thing, Arrives: arrives})
}

func setExpanded(c call) meaning.Fragment {
	thing, opens := c.thing(), c.verb.starts("expand|unfold|open")
	if c.vague || c.mayBeOutcome() || isA(thing, meaning.Dialog) || !opens && isA(thing, messages...) || strings.HasSuffix(string(thing.Called), " page") {
		return nil
	}
	if c.verb.starts("open|close") && thing.Noun == "" && !mayBeControl(c.parts[0], thing, opens) {
		return nil
	}
	if (isA(thing, meaning.Tab, meaning.Link) || isA(thing.Within, meaning.Menu) && thing.Noun == "" || strings.HasSuffix(string(thing.Word), " link")) && c.verb.starts("open") {
		return do(&meaning.Click{Target: thing})
	}
	return do(&meaning.SetExpanded{Target: thing, Expanded: opens})
}

// mayBeControl is true of "I open the cart". To close one's account or to open the browser is more than a click.
func mayBeControl(r run, thing *meaning.Query, opens bool) bool {
	switch {
	case r.last().isLower("browser", "app", "application", "site", "website", "page", "homepage", "url"):
		return false
	case isOwn(thing):
		return thing.Called != "" && opens || thing.Nth != 0 || r.last().is("menu")
	}
	return isLabelled(thing) || !r.has("new") && (opens || !r.starts(ownerWords))
}

func closeThing(c call) meaning.Fragment {
	holder := ofNoun(c.thing(), meaning.Dialog, meaning.Toast, meaning.Message, meaning.Section, meaning.Sidebar)
	closer := &meaning.Query{Noun: meaning.Icon, Word: "button", Called: "close", Unquoted: true, Within: holder}
	if isA(holder, meaning.Dialog) {
		closer.Else = []*meaning.Query{{Noun: meaning.Button, Called: "Cancel", Within: holder}}
	}
	return when(holder != nil, &meaning.Click{Target: closer})
}

func submit(c call) meaning.Fragment {
	form := ofNoun(c.thing(), meaning.Form, meaning.Dialog)
	button := &meaning.Query{Noun: meaning.Button, Called: "submit", Unquoted: true}
	if !isPlainForm(form) {
		button.Within = form
	}
	return when(form != nil && !c.parts[0].has("with|without"), &meaning.Click{Target: button})
}

func hover(c call) meaning.Fragment { return do(&meaning.Hover{Target: c.thing()}) }

func drag(c call) meaning.Fragment { return do(&meaning.Drag{Target: c.things[0], To: c.things[1]}) }

func scroll(c call) meaning.Fragment {
	for _, direction := range []string{"top", "bottom", "end", "up", "down"} {
		if c.verb.has(direction) || c.end.has(direction) {
			return do(&meaning.Scroll{Target: c.thing(), Direction: strings.Replace(direction, "end", "bottom", 1)})
		}
	}
	return nil
}

func scrollTo(c call) meaning.Fragment { return do(&meaning.Scroll{Target: c.thing()}) }
