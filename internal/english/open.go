package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// Predicates whose words are the app's or the tester's own. The page decides what they stand for.

// related reads the `assigned to "Ann"` or the `by "Ann"` that follows "is".
func (p *parser) related(subject *meaning.Query, g verbGroup) []assertion {
	link := g.rest[:len(g.rest)-1]
	value, isQuoted := quote(g.rest[len(link):])
	isRecord := isOwn(subject) || isA(subject, records...) || isA(subject, meaning.Message)
	if !isQuoted || !isRecord || len(link) == 0 || p.Phase != Then && !g.modal {
		return nil
	}
	rest := link
	if word := link[0].text; word == link[0].lower && (strings.HasSuffix(word, "ed") || link[0].is("due", "written", "sent", "made")) && !link.starts(visibleWords+"|"+hiddenWords+"|"+namingWords) {
		rest = link[1:]
	}
	if !rest.is("by|from") && (len(rest) == len(link) || !rest.is("[to|on|at|as|for|with]")) {
		return nil
	}
	return g.asserts(&meaning.Filter{Field: meaning.Value(link.words()), Part: meaning.PartRelation, Test: meaning.Test{Match: meaning.Is, Value: value}})
}

// fewestReportedWords keeps "says something" from being a report.
const fewestReportedWords = 3

// reported reads what a message says, where that is told and not quoted: `that the query "Tea" is saved`.
func reported(r run) (said []assertion) {
	r = r.skip("that")
	var words []string
	for _, t := range r {
		switch {
		case t.isData():
			said = append(said, assertion{filter: new(meaning.Showing(meaning.Contains, meaning.Written(t.text)))})
		case t.kind != word || t.is("should", "must", "or", "something", "it", "why", "what", "how", "which"):
			return nil
		default:
			words = append(words, t.lower)
		}
	}
	isClause := slices.ContainsFunc(r, func(t token) bool {
		return t.is("is", "are", "was", "were", "do", "does", "did", "has", "have", "can", "could")
	})
	if len(words) < fewestReportedWords || !isClause || r[0].isCopied() || r[0].isData() {
		return nil
	}
	return append(said, assertion{filter: new(meaning.Showing(meaning.Tells, meaning.Written(strings.Join(words, " "))))})
}

// aboutTheme reads "the page background is dark" and "the page has a light background".
func aboutTheme(subject run, g verbGroup) meaning.Fragment {
	shade, ok := g.rest, g.copula && subject.is("[the] [page ['s]] (background [colour|color]|theme)|the background of the page")
	if subject.is(appWords) {
		shade, ok = g.rest.skip("have a|in [the]|(switch|change) to [the|a]").skipEnd("background|mode|theme"), true
	}
	if !ok || len(shade) != 1 || !shade[0].isLower("dark", "light") || g.can || g.only {
		return nil
	}
	return g.deny(do(meaning.That(nil, meaning.Filter{State: "dark", Not: shade[0].is("light")})))
}

// aboutNamed reads `"Tea" is the page heading`, which gives the value first.
func (p *parser) aboutNamed(subject run, g verbGroup) meaning.Fragment {
	value, isQuoted := quote(subject)
	thing := p.thing(g.rest)
	if !isQuoted || !g.copula || g.can || g.only || !g.rest.starts("the") || thing == nil || thing.Noun == "" {
		return nil
	}
	return g.deny(do(meaning.That(thing, meaning.Showing(meaning.Is, value))))
}
