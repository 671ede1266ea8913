package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// A Given step that states a fact mostly asks for it to be made so.

// lookingWords show that a step is about what is on the screen.
const lookingWords = "should|must|shall|see|notice|show|display|appear|read|say|verify|check|ensure|confirm|assert|validate|expect|make sure|wait|if|" + visibleWords

func (p *parser) looks() bool {
	for at := range p.tokens {
		if p.tokens[at:].starts(lookingWords) && !p.tokens[at].is("there") {
			return true
		}
	}
	return false
}

// isSetting is true of an opening `Given the price is 10` or `Given there are 3 items`. A control or a caption is on the page.
func (p *parser) isSetting(u use) bool {
	if !p.Opening || p.Phase == Then || u.claim == nil || u.Query != u.claim.Target || p.looks() {
		return false
	}
	if isMine := u.Noun == "" && u.Within == nil && strings.HasPrefix(u.Written, "my "); isMine || p.Phase != Given {
		return isMine
	}
	isKept := isA(u.Query, records...) || isA(u.Query, meaning.Message, meaning.Image) || u.Word == "group" || u.Word == "notification"
	return isDescribed(u.Query) || (isKept || isOwn(u.Query)) && (u.Within == nil || u.Within.Noun == "")
}

// statesFact reports whether a Given step has the verb "be", "have" or "exist", with a subject that is no person.
func (p *parser) statesFact() bool {
	if p.Phase != Given || p.looks() {
		return false
	}
	r := p.tokens.skip("that")
	at := slices.IndexFunc(r, func(t token) bool { return t.is("is", "are", "has", "have", "exist", "exists") })
	if at < 1 {
		return false
	}
	if g := p.verbGroup(r[at:]); len(g.rest) == 0 || g.copula && g.rest.starts("on|at|open") || !g.copula && !g.rest.starts("have|exist") {
		return false
	}
	return !slices.ContainsFunc(r[:at], func(t token) bool { return slices.Contains(controls, nouns[t.lower]) || t.is("page", "url") })
}

func (p *parser) setUpRefusal() *NotUnderstoodError {
	return &NotUnderstoodError{
		Cause:    `The step may be asking for set-up, which rote cannot do from these words. To check the page instead, write "I see" or "should".`,
		sentence: p.Sentence, tokens: p.tokens, at: len(p.tokens),
	}
}
