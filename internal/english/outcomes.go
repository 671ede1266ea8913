package english

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning"
)

// This file tells words that name what is on the screen from those that tell what has happened, or how the world stands.

var (
	// events are things that happen. So are most nouns that end in one of eventEndings.
	events = strings.Fields(`login logon logout signin signup sign-in sign-up in up checkout purchase order transfer upload download import export
		search request attempt update save submit reset process game round match test call sync payment`)
	eventEndings = []string{"tion", "sion", "ing", "val", "wal"}
	verdicts     = strings.Fields(`successful unsuccessful success succeeded failed failure fail pass passed ok accepted rejected
		refused denied allowed blocked complete completed valid invalid true false`)
)

// isDescribed reports whether a thing is known only by plain words in lower case.
func isDescribed(q *meaning.Query) bool { return isBare(q) && q.Called != "" && !isLabelled(q) }

func isEvent(q *meaning.Query) bool {
	name := string(q.Called)
	last := name[strings.LastIndex(name, " ")+1:]
	return slices.Contains(events, last) || slices.ContainsFunc(eventEndings, func(end string) bool { return strings.HasSuffix(last, end) })
}

// tellsOutcome is true of `my position is "outside"`, `the login is "successful"` and `the game ends with the message "Bye"`.
func (p *parser) tellsOutcome(ph *phrase, g verbGroup, f *meaning.Filter) bool {
	plain, _ := p.withoutFirstCapital(ph.query)
	ph = ph.with(plain)
	if f == nil || f.Match == "" || !isDescribed(ph.query) {
		return false
	}
	value := string(f.Value)
	if rest, ok := g.rest.cut("(start|begin|end) (with|in)"); ok {
		return rest.starts("[the|a] message") || isEvent(ph.query) && ph.query.Within == nil && !strings.HasSuffix(string(ph.query.Called), "description")
	}
	if !g.copula || f.Match != meaning.Is || ph.query.Within != nil || ph.query.Near != nil {
		return false
	}
	// An amount, as in "my total is $40", is there to be read.
	isOwnState := ph.determiner == owned && !strings.ContainsFunc(value, unicode.IsDigit) && !strings.Contains(value, "${")
	return isOwnState || isEvent(ph.query) && slices.Contains(verdicts, strings.ToLower(value))
}

// recalls is true of "the added items", which only an earlier step can tell from the others. "The created date" is a caption.
func recalls(r run, q *meaning.Query) bool {
	r = r.skip("newly|previously|recently|just")
	if len(r) < 2 || r[0].isCapitalised() || r[1].isData() || r[1:].starts("date|time|at|by|on|count|value|text") {
		return false
	}
	isState := slices.ContainsFunc(q.Where, func(f meaning.Filter) bool { return f.State != "" })
	isData := isA(q, "", meaning.Element, meaning.Image) || isA(q, records...)
	return isData && !isState && (q.Unquoted || q.Called == "") &&
		r[0].is("added", "created", "selected", "chosen", "entered", "edited", "updated", "modified", "deleted", "removed", "uploaded", "searched", "clicked", "provided", "specified", "given")
}

// describesPart is true of `the initial picture of the location "Pier"` and "the icon of the creator of the event".
// There "of" tells how things are related, and no place on the page.
func describesPart(r run, q *meaning.Query) bool {
	if q.Within == nil || isA(q, controls...) && !isA(q, meaning.Icon) {
		return false
	}
	for head, owner := range r.splits("of") {
		if head.hasData() || head.has(placeWords) || slices.ContainsFunc(head, token.isCopied) {
			return false
		}
		isModified := len(head) > 1 && head[0].is("initial", "previous", "former", "earlier", "latest", "actual", "default", "usual", "own")
		return isModified || isDescribed(q.Within) && (owner.starts(ownerWords) && isA(q, meaning.Listing) || owner.has("of") && isDescribed(q.Within.Within))
	}
	return false
}

// changesSetting is true of `I set my locale to "fr"` and `Given I changed the currency to "GBP"`. They say what is
// to be so, and leave open on which page it is done.
func (p *parser) changesSetting(clause run, f meaning.Fragment) bool {
	targets := meaning.Targets(f[0])
	if len(targets) == 0 || !isDescribed(targets[0]) && !isOwn(targets[0]) || targets[0].Within != nil {
		return false
	}
	const changeVerbs = "set|change|update|edit|modify|switch"
	verb := clause[0]
	isPast := isParticiple(clause) && (verb.isInflected() || verb.at > 0 && p.tokens[verb.at-1].verb == "have")
	return clause.starts("("+changeVerbs+") ("+ownerWords+")") && !clause[1].isCopied() ||
		p.Phase == Given && isPast && clause.starts(changeVerbs+"|select|choose|pick|specify|enable|disable|mark|turn")
}
