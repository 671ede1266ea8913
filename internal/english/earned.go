package english

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// Almost any words can be taken for a name, so a sentence that parses need not have been understood.
// This file judges the finished reading: the less it has of quotes, capitals and known nouns, the plainer its words must be.

// mostUnknownWords bounds a name that has neither a capital nor a known noun.
const mostUnknownWords = 3

var (
	// linkWords join phrases. "Of" is left out for the sake of "date of birth".
	linkWords = strings.Fields("and or in into on onto at to for from with by through across during per like as over under the a an my his her their our")
	// relativeWords pick a thing by comparing it with something that the step does not give.
	relativeWords = strings.Fields("new old previous other same different original related relevant positive negative additional actual respective later earlier")
	// wholePages end the name of a whole page, which is no thing on one.
	wholePages = strings.Fields("homepage window")
	// judgingWords pick things by a judgement that is for a person to make.
	judgingWords = strings.Fields(`broken duplicate sensitive unexpected unwanted suspicious matching multiple several various different
		cheapest downloaded outside later`)
	// happenings pick things by what was done to them.
	happenings = strings.Fields("appeared filtered sorted searched compared matched returned loaded saved generated")
	// abstractHeads name no one thing that could be looked for.
	abstractHeads = strings.Fields("data information change violation vulnerability problem leak")
)

// use is a query, with what the reading does with it.
type use struct {
	*meaning.Query
	words  []string       // of its name and its own noun, as far as they are not quoted
	claim  *meaning.Claim // nil in a gesture
	action meaning.Action
	// isVague says that the claim only asks whether its things are there, and quotes nothing.
	isVague bool
}

// unearned returns the refusal of a reading that has taken words for a name too freely, or nil.
func (p *parser) unearned(f meaning.Fragment) *NotUnderstoodError {
	for _, a := range f {
		if branch, ok := a.(*meaning.If); ok {
			if e := p.unearned(slices.Concat(branch.Check, branch.Then, branch.Else)); e != nil {
				return e
			}
			continue
		}
		claim, _ := a.(*meaning.Claim)
		queries := meaning.Queries(a)
		isVague := claim != nil && len(claim.That) == 0 && claim.Count == nil && claim.List == nil && !slices.ContainsFunc(queries, isQuoted)
		for _, q := range queries {
			u := use{q, unquotedWords(q), claim, a, isVague}
			if plain, ok := p.withoutFirstCapital(q); ok && claim != nil && q == claim.Target {
				about := *claim
				about.Target = plain
				u = use{plain, unquotedWords(plain), &about, &about, isVague}
			}
			switch {
			case p.isSetting(u):
				return p.setUpRefusal()
			case u.holdsGrammar(), u.namesFaults(), u.describes(), u.judges(), u.misfits(), u.isUnshown(), u.isPosition(),
				p.isMachinery(u), u.isSide(), u.isRecalled(), u.tellsLook(), p.isAwaited(u), p.isGone(u), u.tellsCause(), u.isEarlier(), p.namesNoOption(u):
				return p.unknownThing(u)
			}
		}
	}
	return nil
}

func isQuoted(q *meaning.Query) bool {
	return q.Called != "" && !q.Unquoted || q.Mentions != "" || q.Fragile() || slices.ContainsFunc(q.Where, func(f meaning.Filter) bool { return f.Value != "" })
}

func unquotedWords(q *meaning.Query) []string {
	var words []string
	if q.Unquoted {
		words = strings.Fields(string(q.Called))
	}
	if isOwn(q) {
		words = append(words, strings.Fields(string(q.Word))...)
	}
	return words
}

func isLowerWord(w string) bool {
	return !strings.ContainsFunc(w, func(c rune) bool { return !unicode.IsLower(c) && c != '-' })
}

func isLink(w string) bool { return slices.Contains(linkWords, w) }

func isNumeral(w string) bool {
	return slices.Contains(numberWords, w) || !strings.ContainsFunc(w, func(c rune) bool { return !unicode.IsDigit(c) })
}

// tellsQuality is true of "misconfigured", "accessible" and "previous".
func tellsQuality(w string) bool {
	ends := func(end string) bool { return len(w) > len(end)+3 && strings.HasSuffix(w, end) }
	return isLowerWord(w) && (ends("ed") || ends("ible") || ends("able") || ends("ful") || slices.Contains(relativeWords, w))
}

// isUnknown reports whether nothing but plain words tells what the thing is.
func (u use) isUnknown() bool { return u.Noun == "" && len(u.words) > 0 && isLowerWord(u.words[0]) }

// holdsGrammar is true of "zero products listed" and "view to Agenda". A control's label may be a short phrase, as "add to cart" is.
func (u use) holdsGrammar() bool {
	if len(u.words) < 2 {
		return false
	}
	if u.Noun == "" && u.claim != nil && slices.Contains(strings.Split(visibleWords, "|"), u.words[len(u.words)-1]) && isLowerWord(u.words[0]) {
		return true
	}
	if u.Noun != "" {
		return !isA(u.Query, controls...) && isLowerWord(u.words[0]) && u.words[len(u.words)-1] == "to"
	}
	isPhrase := slices.ContainsFunc(u.words[:len(u.words)-1], isLink)
	switch {
	case u.claim != nil && isNumeral(u.words[0]):
		// "1 item left" is a text, where "0 item in cart" is a count.
		return isLowerWord(u.words[1]) && (isPhrase || u.words[0] == "0" || isLowerWord(u.words[0]))
	case !u.isUnknown():
		// Such words were not all copied from the screen.
		return len(u.words) > mostUnknownWords && slices.ContainsFunc(u.words[1:], func(w string) bool { return w == "the" || w == "through" }) && slices.ContainsFunc(u.words[1:], hasCapital)
	case len(u.words) > mostUnknownWords && !slices.Contains(u.words, "of"), u.words[len(u.words)-1] == "like":
		return true
	case u.claim != nil:
		return isPhrase
	}
	return isPhrase && slices.ContainsFunc(u.words, func(w string) bool { return !isLowerWord(w) })
}

func hasCapital(w string) bool { return token{text: w}.isCapitalised() }

// describes is true of "any misconfigured components", where only a person could tell which things are meant.
func (u use) describes() bool {
	if !u.isVague || !u.isUnknown() {
		return false
	}
	isPlacedVaguely := slices.ContainsFunc([]*meaning.Query{u.Within, u.Near}, isDescribed)
	if isAbstract := slices.Contains(abstractHeads, words.Singular(u.words[len(u.words)-1])); isAbstract || len(u.words) == 1 {
		return isAbstract || isPlacedVaguely && isBare(u.Query)
	}
	isDenied := u.claim.Negated() && u.Query == u.claim.Target && isBare(u.Query) && words.Singular(u.words[len(u.words)-1]) != "result"
	return len(u.words) > 2 || isDenied || isPlacedVaguely || slices.ContainsFunc(u.words, tellsQuality)
}

// judges is true of "the broken links" and "the cheapest tea". "The duplicate button" is a label.
func (u use) judges() bool {
	if u.isUnknown() && u.claim != nil && (len(u.words) == 1 || isOwn(u.Query) && u.Called == "" && u.isSighted() && u.claim.Count == nil) && slices.Contains(happenings, u.words[0]) {
		return true
	}
	return len(u.words) > 0 && slices.Contains(judgingWords, u.words[0]) && !isA(u.Query, meaning.Button, meaning.Icon, meaning.Tab, meaning.MenuItem) && !isA(u.Query, fields...)
}

// misfits is true of "I check the error message" and "I select payment method", whose verbs are no gestures on those things.
func (u use) misfits() bool {
	switch a := u.action.(type) {
	case *meaning.SetChecked:
		return u.Query == a.Target && isA(u.Query, meaning.Message, meaning.Toast, meaning.Heading, meaning.Grid, meaning.Dialog) && !isQuoted(u.Query)
	case *meaning.Blur:
		return !isA(u.Query, fields...) && u.Query == a.Target && isA(u.Query, openable...)
	case *meaning.Click:
		return isBare(u.Query) && slices.Contains([]string{"away", "again", "outside", "elsewhere", "it"}, string(u.Called))
	case *meaning.Select:
		return u.Query == a.Target && len(a.Options) == 0 && isDescribed(u.Query) && len(u.words) > 1
	}
	return false
}

// isUnshown is true of "the build output", "the response body" and `the "Help" title attribute`.
func (u use) isUnshown() bool {
	if u.claim == nil || len(u.words) == 0 || u.Noun != "" && u.Noun != meaning.Words {
		return false
	}
	head := u.words[len(u.words)-1]
	isPart := len(u.words) > 1 || u.Noun != ""
	switch {
	case head == "attribute" && len(u.words) > 1:
		return slices.Contains([]string{"title", "value", "label", "class", "text", "data", "html"}, u.words[len(u.words)-2])
	case head == "output" && u.Noun != "":
		return true
	}
	return isPart && u.words[0] == "response" || head == "body" && u.words[0] == "request" || slices.Contains(wholePages, head) && u.Query == u.claim.Target && u.claim.Count == nil
}

// isPosition is true of `the "2nd" tab`, which may be the second one or the one with that label.
func (u use) isPosition() bool {
	return !u.Unquoted && (u.Noun != "" && u.Noun != meaning.Words || u.Word != "") && ordinalDigit.MatchString(string(u.Called))
}

func (p *parser) unknownThing(u use) *NotUnderstoodError {
	e := &NotUnderstoodError{sentence: p.Sentence, tokens: p.tokens}
	if u.isPosition() {
		e.Cause = fmt.Sprintf("%q may be a position or a name. For a position, leave out the quotes.", u.Called)
		return e
	}
	if len(u.words) == 0 {
		e.Cause = fmt.Sprintf("rote cannot tell what to do with %q.", u.Written)
		return e
	}
	e.Cause = fmt.Sprintf("rote cannot tell what %q is on the page. Quote the words that the page shows.", strings.Join(u.words, " "))
	if at := slices.IndexFunc(p.tokens, func(t token) bool { return t.text == u.words[0] }); at >= 0 {
		e.Word, e.at = u.words[0], at
	}
	return e
}
