package english

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

func pageFrames() []frame {
	return []frame{
		{verb: "open|visit|view|access|load|launch|start|(go|navigate|browse|return|go back|head [over]) to|(open|launch|start) [the|a] browser [and] (go|navigate) to", object: anAddress, means: goTo},
		{verb: "open|load", object: anAddress, end: "in (the|a|my) [web] browser", means: goTo},
		{verb: "visit", object: anyWords, means: visitPath},
		{verb: "open|(go|navigate) to", object: anyWords, means: startAt, also: true},
		{verb: "(go|navigate|move) (back|backward|backwards) [one page|a page|to the previous page]|(go|navigate) back in the browser|return to the previous page|(" + clickVerbs + ") [on] the browser ['s] back button", means: moves(&meaning.Back{})},
		{verb: "(go|navigate|move) forward [one page|a page]|(" + clickVerbs + ") [on] the browser ['s] forward button", means: moves(&meaning.Forward{})},
		{verb: "(" + clickVerbs + ") [on] [the]", object: anyWords, end: "button (in|of|on) the browser", means: browserButton},
		{verb: "(reload|refresh) [[the] [current] (page|browser|tab)]", means: moves(&meaning.Reload{})},
		{verb: "reload|refresh", object: anyWords, end: "page", means: reloadNamed},
		{verb: "(switch|go|move|return) [back] to [the]", object: anyWords, end: tabWords, means: switchTab},
		{verb: "(switch|go|move|return) [back] to [the] (new|newly opened|opened|other|original) [browser] page|switch [back] to [the] previous page", means: switchPage},
		{verb: "switch [back] to [the] (" + tabWords + ") (titled|with [the] title)", object: aQuote, means: switchToTitled},
		{verb: "close [the|this] [current|new] [browser] (tab|window)", means: always(&meaning.CloseTab{})},
		{verb: "(resize|set|change) [the] (window|browser|browser window|viewport|screen) [size] to", object: anyWords, means: resize},

		{verb: "accept|confirm|ok|acknowledge|agree to|dismiss|cancel|reject|decline|close", object: anyWords, means: answer, also: true},
		{verb: "(click|press) [on] [the] (accept|dismiss) [button] (on|in|of)", object: anyWords, means: answer, also: true},
		{verb: "answer|accept|fill in", object: anyWords, link: "with", second: aValue, means: answerWith},
		{verb: enterVerbs, object: aValue, end: "(in|into|at) the [browser ['s]] prompt [dialog] [and (accept|confirm) [it]]", means: answerWith},
	}
}

func goTo(c call) meaning.Fragment { return when(!c.mayBeOutcome(), &meaning.GoTo{URL: c.value()}) }

func visitPath(c call) meaning.Fragment {
	path, ok := relativePath(c.parts[0])
	return when(ok && !c.mayBeOutcome(), &meaning.GoTo{URL: path})
}

// startAt reads `I go to "admin"` and `I open "example.com"` as addresses while no page is open. After that they are names.
func startAt(c call) meaning.Fragment {
	url, ok := relativePath(c.parts[0])
	if len(c.parts[0]) == 1 && hostName.MatchString(c.parts[0][0].text) {
		url = meaning.Written("https://" + c.parts[0][0].text)
		return when(c.Phase == Given || c.Phase != Then && !c.verb.starts("open"), &meaning.GoTo{URL: url, First: true})
	}
	return when(ok && c.Phase == Given, &meaning.GoTo{URL: url, First: true})
}

func browserButton(c call) meaning.Fragment {
	if len(c.parts[0]) != 1 {
		return nil
	}
	a, ok := map[string]meaning.Action{"back": &meaning.Back{}, "forward": &meaning.Forward{}, "reload": &meaning.Reload{}, "refresh": &meaning.Reload{}}[strings.ToLower(c.parts[0][0].text)]
	return when(ok, a)
}

func reloadNamed(c call) meaning.Fragment {
	_, isName := c.name(c.parts[0].skip("the"))
	return when(isName && !c.mayBeOutcome(), &meaning.Reload{})
}

func moves(a meaning.Action) func(call) meaning.Fragment {
	return func(c call) meaning.Fragment { return when(!c.mayBeOutcome(), a) }
}

func switchTab(c call) meaning.Fragment {
	which := c.parts[0]
	switch {
	case c.mayBeOutcome():
	case which.is("original|main"):
		return do(&meaning.SwitchTab{To: "nth", Nth: 1})
	case len(which) == 1 && ordinal(which[0]) != 0:
		// "The second tab" is as often one of the page's own.
		return when(c.end.has("browser|window") || c.verb.has("back"), &meaning.SwitchTab{To: "nth", Nth: ordinal(which[0])})
	case which.is("previous"), which.is("other") && c.verb.has("back|return"):
		return do(&meaning.SwitchTab{To: "previous"})
	case which.is("new|newly opened|opened|other"):
		return do(&meaning.SwitchTab{To: "new"})
	}
	return nil
}

func switchPage(c call) meaning.Fragment {
	c.parts[0] = c.verb[1:].skip("[back] to [the]").skipEnd("[browser] page")
	return switchTab(c)
}

func switchToTitled(c call) meaning.Fragment {
	return do(&meaning.SwitchTab{To: "titled", Title: c.value()})
}

func resize(c call) meaning.Fragment { return c.viewport(c.parts[0]) }

func answer(c call) meaning.Fragment {
	accepts := !c.verb.has("dismiss|cancel|reject|decline|close")
	next := c.parts[0].has("next")
	asks := c.verb.starts("cancel|reject|decline") || (c.parts[0].has("confirm|confirmation|confirmbox") && !c.parts[0].has("alert|message"))
	return when(c.parts[0].is(nativeWords), &meaning.AnswerDialog{Accept: accepts, Next: next, Question: asks && !next})
}

func answerWith(c call) meaning.Fragment {
	return when(len(c.end) > 0 || c.parts[0].is(nativeWords), &meaning.AnswerDialog{Accept: true, Text: c.value(), Next: len(c.end) == 0 && c.parts[0].has("next")})
}

func otherFrames() []frame {
	return []frame{
		{verb: "remember|store|note", object: aValue, link: "as", second: anyWords, means: rememberValue},
		{verb: "(remember|save|store|note|note down|capture) [the (text|value) (of|in)]", object: aThing, link: "as", second: anyWords, means: remember},
		{verb: "(wait|pause|sleep) [for]", object: aNumber, end: "(second|seconds|sec|secs|s|milliseconds|ms) [for the page to load]", means: wait},
		{verb: "(wait|pause|sleep) [for]", object: anyWords, means: waitShort},
		{verb: "wait (for|until) [the|all] (ajax [calls|requests|call|request]|network [requests]|requests) [to] (finish|complete|settle|[be|is|are] (done|idle|finished))|wait for ajax", means: always(&meaning.Wait{})},
		{verb: "(wait|pause|sleep) [for] a (second|sec)", means: always(&meaning.Wait{Seconds: 1})},
		{verb: "wait (for [the] [next|new] (page|screen) (load|to ([fully] load [fully|completely]|finish loading|settle|be (loaded|ready)))|(until|till) the page ((is|has) [fully] (ready|loaded)|loads))", means: always(&meaning.Wait{})},
		{verb: "(take|capture|save) [a] screenshot [of the page]", means: screenshot},
		{verb: "(take|capture|save) [a] screenshot [of the page] [named|called|as]", object: aQuote, means: screenshot},
		{verb: "(send|make) [a|an]", object: anyWords, means: request},
		{verb: "fail [the (test|scenario)] with [the] [message]|(throw|raise) [a|an|the] [error|exception] [with [the] message|:]", object: aQuote, means: fail},
	}
}

func (c call) memoryName() (string, bool) {
	r := c.parts[1]
	name := memoryName(r[0].text)
	return name, len(r) == 1 && !r[0].is(determiners...) && meaning.IsVariable(name)
}

func remember(c call) meaning.Fragment {
	name, ok := c.memoryName()
	return when(ok, &meaning.Remember{Target: c.thing(), As: name})
}

func rememberValue(c call) meaning.Fragment {
	name, ok := c.memoryName()
	return when(ok && len(c.value().Refs()) > 0, &meaning.Remember{Value: c.value(), As: name})
}

func wait(c call) meaning.Fragment {
	seconds, err := strconv.ParseFloat(string(c.value()), 64)
	if c.end.starts("milliseconds|ms") {
		seconds /= 1000
	}
	return when(err == nil && seconds >= 0, &meaning.Wait{Seconds: seconds})
}

var shortTime = regexp.MustCompile(`^(\d+(?:\.\d+)?)(ms|s)$`)

// waitShort reads "500ms" and "2s".
func waitShort(c call) meaning.Fragment {
	parts := shortTime.FindStringSubmatch(c.parts[0].words())
	if parts == nil {
		return nil
	}
	c.values, c.end = []meaning.Value{meaning.Value(parts[1])}, run{{text: parts[2], lower: parts[2]}}
	return wait(c)
}

func screenshot(c call) meaning.Fragment { return do(&meaning.Screenshot{Name: c.value()}) }

func request(c call) meaning.Fragment {
	r := c.parts[0]
	if len(r) < 2 || method(r[0]) == "" {
		return nil
	}
	sent := &meaning.Request{Method: method(r[0])}
	r = r[1:].skip("[request] [to]")
	for to, rest := range r.splits("with [the] [following] [json] [body|payload|data]") {
		if body, ok := quote(rest); ok {
			sent.Body, r = body, to
		}
	}
	url, ok := address(r)
	sent.URL = url
	return when(ok, sent)
}

func fail(c call) meaning.Fragment { return do(&meaning.Fail{Message: c.value()}) }
