package english

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// The nouns for what is outside the page.
const (
	urlWords      = "[the] [current] [page ['s]|browser ['s]] (url|address|location|path)|the (url|address) of the page|the address bar"
	titleWords    = "[the|a] (page|document|window|tab|browser|browser tab) ['s] title|[the] title of the (page|tab|window)"
	nativeWords   = "[the|a|an] [next] [browser ['s]|native|javascript|js] (alert|alertbox|confirmbox|confirm|confirmation|prompt|dialog|popup|pop-up) [dialog|box|popup|window|message|prompt|alert]"
	tabWords      = "[browser] (tab|window|popup window)"
	consoleErrors = "(console|javascript|js) errors|errors in the [browser] console"
)

// isAt reads where a person is. That navigates under Given and When, and is checked under Then.
func (p *parser) isAt(g verbGroup) readings {
	r, ok := g.rest.cut("(end up|land|arrive|stay|remain|start) (on|at)|redirect to")
	present := g.copula && g.rest.starts("on|at|in") || g.rest.starts("start")
	switch {
	case g.copula:
		r, ok = g.rest.cut("[back] (on|at|in)|(redirected|forwarded|taken|sent|brought|returned|directed|navigated) [back] to")
	case !ok && (g.modal || g.will && p.Phase == Then):
		r, ok = g.rest.cut("(go|navigate|return) [back] to")
	}
	if f := describedPage(r); ok && f != nil && !g.can && !g.only && (p.Phase == Then || g.modal) {
		return just(g.deny(f))
	}
	url, isAddress := address(r)
	if !isAddress && g.rest.starts("on|at") {
		url, isAddress = relativePath(r)
	}
	if ok && !isAddress {
		return p.isOnPage(r, g, !present || g.not || g.modal || p.Phase == Then || p.tokens.has("still|now"))
	}
	if !ok || g.can || g.only {
		return nil
	}
	check := g.deny(do(isAtAddress(url)))
	arrived := g.helped && g.rest.starts("landed|arrived")
	switch {
	case arrived && !g.modal && p.Phase != Given && p.Phase != Any:
		return nil
	case !present && !arrived || g.not || g.modal || p.Phase == Then || p.tokens.has("still|now"):
		return just(check)
	}
	// The * keyword tells neither, so there it navigates to the first page only.
	return readings{do(&meaning.GoTo{URL: url, First: p.Phase == Any}), check}
}

// describedPage reads `a page titled "Cart"` and `a URL containing "cart"`.
func describedPage(r run) meaning.Fragment {
	if len(r) < 2 || !r.last().isData() {
		return nil
	}
	words, v := r[:len(r)-1].skip("the|a|an"), meaning.Written(r.last().text)
	if words.is("[page with [a|the]] url (containing|that contains)") {
		return do(&meaning.URL{Expectation: meaning.Expectation{Match: meaning.Contains, Value: v}})
	}
	return when(words.is("page (titled|with [the] title)"), &meaning.Title{Expectation: meaning.Expectation{Match: meaning.Is, Value: v}})
}

func isAtAddress(url meaning.Value) *meaning.URL {
	return &meaning.URL{Expectation: meaning.Expectation{Match: meaning.Is, Value: url}, PathOnly: true}
}

// isAsked reads `I am asked to confirm "Sure?"`, by a native dialog or the page's own.
func (p *parser) isAsked(g verbGroup) readings {
	if f := isWarned(g); f != nil {
		return just(f)
	}
	if question, ok := g.rest.cut("asked"); ok && question.isData() && !g.not && !g.only {
		v := meaning.Written(question[0].text)
		return readings{do(&meaning.DialogText{Match: meaning.Contains, Value: v, Tentative: true}), do(meaning.That(nil, meaning.Showing(meaning.Contains, v)))}
	}
	rest, ok := g.rest.cut("(asked|prompted) (to confirm|for confirmation) [with [the] [message|text]]")
	v, says := quote(rest)
	if !ok || g.not || g.only || len(rest) > 0 && !says {
		return nil
	}
	dialog := &meaning.Query{Noun: meaning.Dialog}
	if !says {
		dialog.Word = "confirmation dialog"
		return readings{do(&meaning.DialogText{Tentative: true}), do(meaning.That(dialog, meaning.Filter{Has: meaning.HowMany(&meaning.Query{Noun: meaning.Button}, meaning.Test{Match: meaning.AtLeast, Value: "2"})}))}
	}
	return readings{do(&meaning.DialogText{Match: meaning.Contains, Value: v, Tentative: true}), do(meaning.That(dialog, meaning.Showing(meaning.Contains, v)))}
}

// aboutBrowser reads a clause about the address, the title, a tab, a native dialog, a request, a download or the console.
func (p *parser) aboutBrowser(subject run, g verbGroup) readings {
	if g.can || g.only || g.just {
		return nil
	}
	if rest, ok := subject.cut("no"); ok && !g.not {
		subject, g.not = rest, true
	}
	for _, read := range []func(run, verbGroup) meaning.Fragment{p.aboutAddress, p.aboutTitle, p.aboutNative, p.aboutResponse, p.aboutRequest, p.aboutDownload, p.aboutClipboard} {
		if f := read(subject, g); len(f) > 0 {
			return just(g.deny(f))
		}
	}
	if f := aboutConsole(subject, g); f != nil {
		return just(f)
	}
	if subject.is(appWords) && (!g.rest.starts("on|at") || p.Phase == Then || g.modal) {
		if all := p.isAt(g); len(all) > 0 {
			return all
		}
	}
	return just(when(!g.not, p.aboutWindow(subject, g)...))
}

// expectation is comparison for a text that is not on the page.
func (p *parser) expectation(g verbGroup) (meaning.Expectation, bool) {
	t, ok := p.comparison(g)
	switch t.Match {
	case meaning.Shows:
		t.Match = meaning.Contains
	case meaning.Equals:
		t.Match = meaning.Is
	}
	return meaning.Expectation{Match: t.Match, Value: t.Value, Cased: t.Cased}, ok && !t.Match.IsNumeric()
}

func (p *parser) aboutAddress(subject run, g verbGroup) meaning.Fragment {
	if url, ok := address(g.rest); ok && g.copula && subject.is("the current page") && (p.Phase == Then || g.modal) {
		return do(isAtAddress(url))
	}
	if !subject.is(urlWords) {
		return nil
	}
	e, ok := p.expectation(g)
	if rest, has := g.rest.cut("have"); has && rest.isData() {
		e, ok = meaning.Expectation{Match: meaning.Contains, Value: meaning.Written(rest[0].text)}, true
	}
	if last := g.rest.last(); !ok && (addressForm.MatchString(last.text) || g.rest[:len(g.rest)-1].is("contain|include") && !isGrammarWord(last)) {
		g.rest = append(slices.Clone(g.rest[:len(g.rest)-1]), token{kind: quoted, text: last.text})
		e, ok = p.expectation(g)
	}
	// "The Address" and "the location" are as likely to be fields.
	sure := subject.has("url|page|browser|current|bar") || addressForm.MatchString(string(e.Value))
	isPath := subject.has("path") && (e.Match == meaning.Is || !strings.ContainsAny(string(e.Value), "?#:"))
	return when(ok && sure, &meaning.URL{Expectation: e, PathOnly: isPath})
}

func (p *parser) aboutTitle(subject run, g verbGroup) meaning.Fragment {
	if f := describedPage(subject); f != nil && g.copula && g.rest.is(visibleWords+"|open|opened|loaded") {
		return f
	}
	if subject.is(pageWords) {
		rest, ok := g.rest.cut("have [the|a] title [of]|titled")
		v, isQuote := quote(rest)
		return when(ok && isQuote, &meaning.Title{Expectation: meaning.Expectation{Match: meaning.Is, Value: v}})
	}
	// "The Title" with a capital is the field of that name.
	if !subject.is(titleWords) && (!subject.is("[the] title") || subject.last().isCopied()) {
		return nil
	}
	e, ok := p.expectation(g)
	return when(ok, &meaning.Title{Expectation: e})
}

// A page's own dialogs and alerts go by the same words, so a native one is read only tentatively, unless the sentence says so.
func saysNative(r run) bool { return r.has("browser|native|javascript|js") }

func (p *parser) aboutNative(subject run, g verbGroup) meaning.Fragment {
	shows := g.copula && g.rest.is(visibleWords+"|open|opened") || !g.copula && g.rest.is("appear|open|show up|pop up")
	if !subject.skipEnd("text").is(nativeWords) {
		return when(shows, leaveWarning(subject, g)...)
	}
	if shows {
		return do(&meaning.DialogText{Tentative: !saysNative(subject)})
	}
	e, ok := p.expectation(g)
	return when(ok && !e.Cased, &meaning.DialogText{Match: e.Match, Value: e.Value, Tentative: !saysNative(subject)})
}

var size = regexp.MustCompile(`^"?([1-9]\d{1,3})"? ?(?:x|×|by) ?"?([1-9]\d{1,3})"?(?: ?px| pixels)?$`)

func (p *parser) viewport(r run) meaning.Fragment {
	if len(r) == 0 {
		return nil
	}
	parts := size.FindStringSubmatch(p.source(r))
	if parts == nil {
		return nil
	}
	width, _ := strconv.Atoi(parts[1])
	height, _ := strconv.Atoi(parts[2])
	return do(&meaning.Viewport{Width: width, Height: height})
}

// aboutWindow reads what tells of a new tab, and the states that a Given step asks for.
func (p *parser) aboutWindow(subject run, g verbGroup) meaning.Fragment {
	if f := p.aboutNewTab(subject, g); f != nil {
		return f
	}
	rest, opens := g.rest.cut("open|loaded|launched|started")
	if after, shows := g.rest.cut(visibleWords + "|appear"); shows && subject.is("[a|the] new ("+tabWords+")") {
		return when(len(after) == 0, &meaning.SwitchTab{To: "just_opened"})
	}
	if subject.is("(a|the) new ("+tabWords+"|[browser] page)|new ("+tabWords+")") && g.rest.starts("open") {
		url, ok := address(rest.skip("at|on|with"))
		opened := &meaning.SwitchTab{To: "just_opened"}
		if len(rest) == 0 {
			return do(opened)
		}
		return when(ok, opened, isAtAddress(url))
	}
	switch {
	case p.Phase == Then || !g.copula || g.modal:
		return nil
	case subject.is("[the] (window|viewport|screen) [size]"):
		return p.viewport(g.rest)
	case p.phone && subject.is("the (app|application)") && g.rest.is("launched|started"):
		return do(&meaning.Launch{})
	case !opens || p.Phase == When:
		return nil
	}
	if subject.is("the (browser|app|application)") && rest.starts("at|on") {
		subject, rest = rest[1:], nil
	}
	url, ok := address(subject)
	return when(ok && len(rest) == 0 && url != home, &meaning.GoTo{URL: url, First: p.Phase == Any})
}

// seesBrowser reads what is seen outside the page.
func (p *parser) seesBrowser(g verbGroup, r run) readings {
	if g.only || len(r) == 0 {
		return nil
	}
	if rest, ok := r.cut("no|any"); ok && rest.is(consoleErrors) && (!g.not || r[0].is("any")) {
		return just(consoleCheck(g.not || r[0].is("no")))
	}
	if rest, ok := r.skip("a|an|the").cutEnd("[http] (response|status) [code]"); ok {
		if status, ok := number(rest); ok && len(status) == 3 {
			return just(g.deny(do(&meaning.Response{Status: status, Tentative: true})))
		}
	}
	if r.is("a new ("+tabWords+") [open|opened]") && !g.not {
		return just(do(&meaning.SwitchTab{To: "just_opened"}))
	}
	if f := slices.Concat(p.seesCopied(r), leaveWarning(r, g)); len(f) > 0 {
		return just(g.deny(f))
	}
	if r.is(nativeWords) {
		return just(g.deny(do(&meaning.DialogText{Tentative: !saysNative(r)})))
	}
	if v, ok := quote(r.skip(titleWords + "|a page titled").skip("of|as|:")); ok && len(r) > 1 {
		return just(g.deny(do(&meaning.Title{Expectation: meaning.Expectation{Match: meaning.Is, Value: v}})))
	}
	v, isQuote := quote(r[:1])
	where, in := r[1:].cut("in")
	contains := meaning.Expectation{Match: meaning.Contains, Value: v}
	switch {
	case isQuote && r[1:].starts("as") && r[2:].is(titleWords):
		return just(g.deny(do(&meaning.Title{Expectation: meaning.Expectation{Match: meaning.Is, Value: v}})))
	case !isQuote || !in:
	case where.is(urlWords) && where.has("url|browser|bar"):
		return just(g.deny(do(&meaning.URL{Expectation: contains})))
	case where.is(titleWords):
		return just(g.deny(do(&meaning.Title{Expectation: contains})))
	}
	return nil
}
