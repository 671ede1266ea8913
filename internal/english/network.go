package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

func (p *parser) aboutResponse(subject run, g verbGroup) meaning.Fragment {
	if !subject.is("[the] [http] response [status [code]|code|body]|[the] [http] status code") {
		return nil
	}
	if rest, ok := g.rest.cut("contain|include|show|display|mention|list|hold"); ok && !subject.has("status|code") {
		v, isQuote := quote(rest)
		return when(isQuote, &meaning.Response{Contains: v, Tentative: true})
	}
	rest, ok := g.rest.cut("have [the|a] status [code] [of]|equal [to]|set to|exactly|read|say")
	status, isNumber := number(rest)
	return when((ok || g.copula) && isNumber && !subject.has("body"), &meaning.Response{Status: status, Tentative: true})
}

func method(t token) string {
	if m := strings.ToUpper(t.text); slices.Contains([]string{"GET", "POST", "PUT", "PATCH", "DELETE", "HEAD"}, m) {
		return m
	}
	return ""
}

func (p *parser) aboutRequest(subject run, g verbGroup) meaning.Fragment {
	r, response := subject.skip("a|an|the"), &meaning.Response{}
	if len(r) > 1 && method(r[0]) != "" {
		response.Method, r = method(r[0]), r[1:]
	}
	r, ok := r.cut("request")
	if !ok {
		return nil
	}
	rest, sent := g.rest.cut("sent|made")
	if len(r) == 0 {
		r, rest = rest, nil
	}
	r, isTo := r.cut("to")
	if response.URL, ok = address(r); !ok || !isTo {
		return nil
	}
	if sent && g.copula {
		return when(len(rest) == 0, response)
	}
	rest, answers := g.rest.cut("(return|answer|get) [with] [status]")
	response.Status, ok = number(rest)
	return when(answers && ok, response)
}

// fileTypes are called by their one extension.
const fileTypes = "csv|pdf|zip|json|xml|xlsx|docx|png|svg|txt"

func (p *parser) aboutDownload(subject run, g verbGroup) meaning.Fragment {
	if !g.rest.is("download") {
		return nil
	}
	r := subject.skip("a|an|the")
	if name, ok := quote(r.skip("file [named|called]").skipEnd("file")); ok {
		return do(&meaning.Download{Name: name})
	}
	if r.is("(" + fileTypes + ") [file]") {
		return do(&meaning.Download{Extension: meaning.Value(r[0].lower)})
	}
	return when(r.is("file"), &meaning.Download{})
}

func consoleCheck(none bool) meaning.Fragment {
	return do(&meaning.NoConsoleErrors{Polarity: meaning.Polarity{Not: !none}})
}

func aboutConsole(subject run, g verbGroup) meaning.Fragment {
	if subject.is("[the] [browser] console") && g.rest.is("(have|show|contain) (no|any) errors") && g.not != g.rest.has("no") {
		return consoleCheck(true)
	}
	return when(g.not && subject.is(consoleErrors) && g.rest.is("logged|shown|present|thrown"), consoleCheck(true)...)
}
