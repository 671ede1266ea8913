package phrase

import (
	"cmp"
	"strconv"

	"github.com/rote-dev/rote/internal/action"
)

// home is the base URL itself.
const home = "./"

const homePage = "[the] (home page|homepage|start page|main page|front page|landing page|app|application|site|website|base url)"

func navigationRules() Topic {
	return Topic{"Pages and tabs", "Addresses resolve against the base URL as links do: `/cart` starts at the host, `./cart` at the base URL's folder.", []Rule{
		rule("<I> (open|visit|view|load|launch|(go|navigate|browse|return|go back|head [over]) to) ({url}|"+homePage+")|<I> (open|launch|start) the (app|application|site|browser) (at|on) {url}", goTo,
			`I open "/cart"`, `Go to /login`, `the user navigates to the home page`),
		rule("{person} [<adverb>] (am|is|are|start) [<adverb>] (on|at) ({url}|"+homePage+")", beOn,
			`I am on "/checkout"`),
		rule("{person} (has|have) (landed|arrived) (on|at) {url}|the (browser|app|application) is open (at|on) {url}|the (page {url}|{url} page) is (open|loaded)", openAlready,
			`Given the "/basket" page is open`),
		rule("<I> ((go|navigate|move) (back|backward|backwards) [one page|a page|to the previous page]|return to the previous page|<click> the browser ['s] back button)", always(&action.Back{}),
			`I go back`),
		rule("<I> ((go|navigate|move) forward [one page|a page]|<click> the browser ['s] forward button)", always(&action.Forward{}),
			`I go forward`),
		rule("<I> (reload|refresh) [[the] [current] (page|browser|tab)]", always(&action.Reload{}),
			`I reload the page`),
		rule("<I> (switch|go|move|return) [back] to [the] (new|newly opened|opened|other|previous|original|main|{nth}) <tab>", switchTab,
			`I switch to the new tab`, `I switch back to the first tab`),
		rule("<I> switch [back] to [the] (browser tab|window|tab) (titled|with [the] title) {quote}", switchToTitled,
			`I switch to the tab titled "Receipt"`),
		rule("(a|the) new <tab> [should|will] (open|be opened|is opened)", always(&action.SwitchTab{To: "just_opened"}),
			`a new tab opens`),
		rule("(a|the) new <tab> [should|will] (open|be opened|is opened) (at|on|with [the] (url|address)) {url}", tabOpensAt,
			`a new tab opens at "/terms"`),
		rule("<I> close [the|this] [current|new] [browser] (tab|window)", always(&action.CloseTab{}),
			`I close the tab`),
		rule("<I> (resize|set) [the] (window|browser|browser window|viewport|screen) [size] to {size}|[the] (window|viewport|screen) [size] is {size}", resize,
			`I resize the window to 390x844`),
	}}
}

func (m match) address() action.Value {
	if url := m.value(); url != "" {
		return url
	}
	return home
}

func goTo(m match) action.Fragment {
	return when(!m.mayBeOutcome(), &action.GoTo{URL: m.address()})
}

// beOn navigates, except under Then, where the rule for checks takes the same
// words. The * keyword tells neither, so there it is for the first page only.
func beOn(m match) action.Fragment {
	return when(m.Phase != Then && !m.said("still", "now"), &action.GoTo{URL: m.address(), First: m.Phase == Any})
}

// openAlready refuses When too, after which the same words may claim an outcome.
func openAlready(m match) action.Fragment { return when(m.Phase != When, beOn(m)...) }

func tabOpensAt(m match) action.Fragment {
	return do(&action.SwitchTab{To: "just_opened"}, m.isAtAddress())
}

func switchTab(m match) action.Fragment {
	nth := first[int](m, "nth")
	switch {
	case m.said("page"):
		return nil
	case m.said("original", "main"):
		return do(&action.SwitchTab{To: "nth", Nth: 1})
	case nth != 0:
		// "The second tab" is as often one of the page's own.
		return when(m.said("browser", "window", "back"), &action.SwitchTab{To: "nth", Nth: nth})
	case m.said("previous") || m.said("back", "return"):
		return do(&action.SwitchTab{To: "previous"})
	}
	return do(&action.SwitchTab{To: "new"})
}

func switchToTitled(m match) action.Fragment {
	return do(&action.SwitchTab{To: "titled", Title: m.value()})
}

func resize(m match) action.Fragment {
	size := first[action.Viewport](m, "size")
	return when(m.Phase != Then || !m.said("is"), &size)
}

const askedToConfirm = "{person} <be> (asked|prompted) (to confirm|for confirmation) [[with [the] (message|text)] {quote}]"

func dialogRules() Topic {
	return Topic{"Native dialogs", "These are the browser's own alert, confirm and prompt. A confirm or a prompt must be answered; an alert is closed for you. A step that asks for a confirmation also takes the page's own dialog.", []Rule{
		rule("<I> (accept|confirm|ok|acknowledge|agree to|dismiss|cancel|reject|decline|close) <native>", answer,
			`I accept the confirmation dialog`, `I dismiss the alert`, `I accept the next dialog`),
		rule("<I> (answer|accept|fill in) <native> with {value}|<I> <enter> {value} (in|into|at) the [browser ['s]] prompt [dialog] [and (accept|confirm) [it]]", answerWith,
			`I answer the prompt with "Ada"`),
		rule("<native> [text] <compares> {text}", dialogText,
			`the alert says "Saved"`),
		rule("<native> (<be> <visible>|<do> (appear|open|show up|pop up))|<see> <native>", dialogShown,
			`a confirmation dialog appears`),
		rule(askedToConfirm, askedNatively,
			`I should be asked to confirm "Empty the basket?"`),
		rule(askedToConfirm, askedByThePage,
			`I am prompted for confirmation`),
		rule("{step} [,] and [then] confirm [it]", confirmed,
			`I click "Delete" and confirm`),
	}}
}

func answer(m match) action.Fragment {
	return do(&action.AnswerDialog{Accept: !m.said("dismiss", "cancel", "reject", "decline", "close"), Next: m.said("next")})
}

func answerWith(m match) action.Fragment {
	return do(&action.AnswerDialog{Accept: true, Text: m.value(), Next: m.said("next")})
}

// A page's own dialogs and alerts go by the same words, so these readings are
// taken only when a native one has opened, or the sentence says that it is native.
func (m match) saysNative() bool { return m.said("browser", "native", "javascript", "js") }

func dialogText(m match) action.Fragment {
	return do(&action.DialogText{Match: m.match(), Value: m.value(), Tentative: !m.saysNative()})
}

func dialogShown(m match) action.Fragment { return do(&action.DialogText{Tentative: !m.saysNative()}) }

func askedNatively(m match) action.Fragment {
	asked := &action.DialogText{Value: m.value(), Tentative: true}
	if asked.Value != "" {
		asked.Match = action.Contains
	}
	return when(m.negations() == 0, asked)
}

func askedByThePage(m match) action.Fragment {
	dialog := target([]action.Description{{Noun: action.Dialog, Word: "dialog"}})
	if m.value() == "" {
		return when(m.negations() == 0, &action.Visible{Target: dialog})
	}
	return when(m.negations() == 0, sees(dialog, m.value(), ""))
}

// confirmed refuses `I click Save and confirm`, which may be all one name.
func confirmed(m match) action.Fragment {
	step, wrote := first[action.Fragment](m, "step"), m.wrote("step")
	last := wrote[len(wrote)-1]
	_, clicks := step[len(step)-1].(*action.Click)
	endsName := last.isData() || last.isNoun() && !last.isCapitalised()
	return when(clicks && endsName, append(clone(step), &action.AnswerDialog{Accept: true})...)
}

func otherRules() Topic {
	return Topic{"Values, requests and the rest", "A remembered value is used as `${name}`, also inside quotes.", []Rule{
		rule("<I> (remember|save|store|note|note down|capture) [the (text|value) (of|in)] {thing} as {name}", remember,
			`I remember the order number as "order"`),
		rule("<I> (remember|store|note) {value} as {name}", rememberValue,
			`I remember a random email as "email"`),
		rule("<I> (wait|pause|sleep) [for] ({number}|a) (second|seconds|sec|secs|s|milliseconds|ms)", wait,
			`I wait 2 seconds`),
		rule("<I> wait (for [the] page (load|to (load|finish loading|settle))|(until|till) the page (is|has) (ready|loaded))", always(&action.Wait{}),
			`I wait for the page to load`),
		rule("<I> (take|capture|save) [a] screenshot [of the page] [[named|called|as] {quote}]", screenshot,
			`I take a screenshot named "cart"`),
		rule("<I> (send|make) [a|an] {method} [request] [to] {url} [with [the] [following] [json] [body|payload|data] {quote}]", request,
			`I send a POST request to "/api/cart" with body '{"tea": 1}'`),
		rule("<I> fail [the (test|scenario)] with [the] [message] {quote}|<I> (throw|raise) [a|an|the] [error|exception] [with [the] message|:] {quote}", fail,
			`I fail with "Not built yet"`, `throw error 'Test failed: no export'`),
	}}
}

func (m match) memoryName() (string, bool) {
	name := memoryName(string(first[action.Value](m, "name")))
	return name, action.IsVariable(name)
}

func remember(m match) action.Fragment {
	name, ok := m.memoryName()
	return when(ok, &action.Remember{Target: m.thing(), As: name})
}

func rememberValue(m match) action.Fragment {
	name, ok := m.memoryName()
	return when(ok && len(m.value().Refs()) > 0, &action.Remember{Value: m.value(), As: name})
}

func wait(m match) action.Fragment {
	seconds, err := strconv.ParseFloat(cmp.Or(string(m.value()), "1"), 64)
	if m.said("milliseconds", "ms") {
		seconds /= 1000
	}
	return when(err == nil && seconds >= 0, &action.Wait{Seconds: seconds})
}

func screenshot(m match) action.Fragment { return do(&action.Screenshot{Name: m.value()}) }

func request(m match) action.Fragment {
	return do(&action.Request{Method: first[string](m, "method"), URL: first[action.Value](m, "url"), Body: first[action.Value](m, "quote")})
}

func fail(m match) action.Fragment { return do(&action.Fail{Message: m.value()}) }
