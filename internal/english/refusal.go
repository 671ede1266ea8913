package english

import (
	"fmt"
	"strings"
)

const mostRewordings = 6

// NotUnderstoodError says that the grammar cannot read the whole sentence.
type NotUnderstoodError struct {
	Cause string
	// Word is the first word that could not be placed, if the fault is with one.
	Word string

	sentence Sentence
	tokens   run
	at       int // of Word
}

func (e *NotUnderstoodError) Error() string { return e.Cause }

// Span returns where Word is in the sentence's text, with its quotes.
func (e *NotUnderstoodError) Span() (Span, bool) {
	if e.Word == "" {
		return Span{}, false
	}
	return e.tokens[e.at].outer, true
}

// withTopic words a refusal by what the step is plainly about, where the fault is with no one word.
func (p *parser) withTopic(e *NotUnderstoodError) *NotUnderstoodError {
	switch r := p.tokens; {
	case r.has("the downloaded ("+fileKinds+"|"+fileNouns+")") && !r.has("upload|attach|open|delete"):
		return &NotUnderstoodError{Cause: "rote has no such check of a downloaded file. It can check the words, the rows and the columns in one, and the files in a zip."}
	case r.has(faults), r.starts(pageWords) && r.last().is("accessible"):
		e.Cause += ` To run axe-core, write: the page has no accessibility violations.`
	}
	return e
}

// refusal finds how far the sentence can be read, and names the word after that.
func (p *parser) refusal() *NotUnderstoodError {
	r := p.tokens
	if len(r) == 0 {
		return &NotUnderstoodError{Cause: "The step has no words."}
	}
	if p.statesFact() {
		return p.setUpRefusal()
	}
	at, why := p.stop()
	e := &NotUnderstoodError{sentence: p.Sentence, tokens: r, at: at}
	switch {
	case at == len(r):
		e.Cause = fmt.Sprintf("The step is incomplete after %q.", r.last().text)
	case r[at].kind == table:
		e.Cause = "rote understands the words of this step, but the step does not take a table."
	case r[at].span.Start == len(p.Text) && p.DocString != nil:
		e.Cause = "This step does not take a doc string."
	case r[at].isData() && strings.TrimSpace(r[at].text) == "":
		e.Cause = "A name or an expected text is empty, so the step would test nothing."
	default:
		e.Word = r[at].text
		e.Cause = fmt.Sprintf("rote does not understand %q %s.", e.Word, why)
	}
	return e
}

// stop returns the place of the first word that cannot be read, and words that say where it stands.
func (p *parser) stop() (int, string) {
	r := p.tokens
	verb := p.mainVerb()
	for end := len(r) - 1; end > verb; end-- {
		if len(p.step(r[:end])) > 0 {
			at := end
			if n := r[end:].lead(joiners); n > 0 && end+n < len(r) {
				at += n
				at += r[at:].lead(strings.Join(pronouns, "|"))
			}
			at += r[at:].lead("(" + intoWords + ") [the|a|an]")
			return min(at, len(r)-1), "after `" + p.source(r[:min(at, len(r)-1)]) + "`"
		}
	}
	if verb == len(r) {
		return 0, "at the start of a step"
	}
	g := p.verbGroup(r[verb:])
	if len(g.rest) == 0 {
		return verb, "here"
	}
	at := g.rest[0].at
	if !g.copula && len(p.framesFor(r[at])) == 0 && !g.rest.starts("see|verify|contain|show|display|have|include") {
		return at, "as an action or a check"
	}
	if !g.copula {
		if len(p.framesFor(r[at])) > 0 && (g.not || g.modal || g.can) {
			return verb, "before an action"
		}
		at++
	}
	for i := at; i < len(r); i++ {
		if t := r[i]; t.isLower(vague...) || t.isLower(qualifiers...) && !t.is("with", "as") || t.isLower(clauseWords...) || t.isLower("page") {
			return i, "after `" + p.source(r[:i]) + "`"
		}
	}
	if at += r[at:].lead("[" + intoWords + "|to] [the|a|an|my]"); at == len(r) {
		return at, ""
	}
	return at, "after `" + p.source(r[:at]) + "`"
}

// mainVerb guesses where the subject ends.
func (p *parser) mainVerb() int {
	r := p.tokens
	for at, t := range r {
		who, isPerson := personOf(r[:at])
		named := isPerson && who.sure && !who.absent && !t.is(people...) && !t.isData() && !t.isCopied()
		if named || at == 0 && t.verb != "" || at > 0 && t.kind == word && !t.isCopied() && p.verbGroup(r[at:]).isFinite() {
			return at
		}
	}
	return len(r)
}
