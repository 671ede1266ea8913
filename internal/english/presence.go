package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// presence returns the claim that things can be seen, or nil if their words do not say what to look for.
func presence(ph *phrase, a assertion) *meaning.Claim {
	q := ph.query
	if ph.determiner == everyOf || ph.determiner == notEvery || ph.determiner == noneOf && a.not || !isAboutSight(ph, a) {
		return nil
	}
	var c *meaning.Claim
	switch {
	case a.times != nil && !ph.isSingle(), ph.determiner == bothOf && a.not:
		return nil
	case a.times != nil:
		c = meaning.HowMany(asWords(q), *a.times)
	case ph.determiner == counted:
		c = meaning.HowMany(asWords(q), ph.count)
	case ph.determiner == bothOf:
		c = meaning.HowMany(q, exactlyTwo)
	case ph.determiner == definite && q.Noun == "" && isText(q) && isLowerWord(strings.ReplaceAll(string(q.Called), " ", "")):
		// In `the "site logo" is shown`, the words say what a thing is. That nothing goes by them proves little.
		if a.not {
			return nil
		}
		c = meaning.There(q)
	case isBare(q) && isNumeral(string(q.Called)) && isA(q.Within, meaning.Column, meaning.Cell, meaning.Field) && q.Near == nil && len(q.Where) == 0:
		c = meaning.That(q.Within, meaning.Showing(meaning.Shows, q.Called))
	case isText(q) && q.Near == nil && len(q.Where) == 0 && isAnyMessage(q.Within):
		c = meaning.There(vary(q.Within, func(m *meaning.Query) bool {
			m.Where = append(m.Where, meaning.Showing(meaning.Contains, q.Called))
			return true
		}))
	case isText(q) && q.Near == nil && len(q.Where) == 0:
		c = meaning.That(q.Within, meaning.Showing(meaning.Contains, q.Called))
	default:
		c = meaning.There(asWords(q))
	}
	if a.not != (ph.determiner == noneOf) {
		c.Negate()
	}
	timed(c, a.when)
	return c
}

// isAnyMessage is true of "a toast", of which there may be several.
func isAnyMessage(q *meaning.Query) bool {
	return isA(q, messages...) && (strings.HasPrefix(q.Written, "a ") || strings.HasPrefix(q.Written, "an "))
}

func isAboutSight(ph *phrase, a assertion) bool {
	q := ph.query
	name := strings.ToLower(string(q.Called))
	switch {
	case isOwn(q):
		return !a.recorded
	case isA(q, messages...) && q.Unquoted:
		// "No results message" may be one that says "No results", and "a wrong password message" says nothing of its words.
		describes := !isLabelled(q) && (strings.Contains(name, " ") || len(q.Where) > 0 || q.Word != "" || slices.Contains(vague, name))
		hasText := slices.ContainsFunc(q.Where, func(f meaning.Filter) bool { return f.Match != "" })
		return ph.determiner != noneOf && (!describes || hasText)
	case !isBare(q):
		return true
	case a.recorded, name[0] >= '0' && name[0] <= '9' && (a.not || strings.Contains(name, " more ")):
		// That the words "3 rows" are absent says nothing of the rows.
		return false
	}
	if strings.HasSuffix(name, " page") || strings.HasSuffix(name, " screen") {
		return false
	}
	// Words in lower case may tell an outcome, as "my orders" and "the updated account details" do.
	length := len(strings.Fields(name))
	return isLabelled(q) || ph.determiner != owned && q.Near == nil && (length == 1 || length == 2 && !a.not)
}

// isText reports whether the query is a quoted text, with no noun or with one such as "text".
func isText(q *meaning.Query) bool {
	return q != nil && q.Called != "" && !q.Unquoted && q.Nth == 0 && (q.Noun == meaning.Words || q.Noun == "" && q.Word == "")
}

// asWords makes a quoted text stand for each place where its words are.
func asWords(q *meaning.Query) *meaning.Query {
	if !isText(q) || slices.ContainsFunc(q.Where, func(f meaning.Filter) bool { return f.Stands == "" }) {
		return q
	}
	return &meaning.Query{Noun: meaning.Words, Mentions: q.Called, Where: q.Where, Near: q.Near, Within: q.Within, Written: q.Written}
}
