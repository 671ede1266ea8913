package say

import (
	"cmp"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// tense words a verb that is given in its plain form.
type tense func(verb string, not bool) string

func should(verb string, not bool) string { return either(not, "should not ", "should ") + verb }

func noLonger(verb string, not bool) string {
	return either(not, "should no longer ", "should ") + verb
}

func present(verb string, not bool) string {
	first, rest, _ := strings.Cut(verb, " ")
	switch {
	case first == "be":
		return words("is", either(not, "not", ""), rest)
	case not:
		return "does not " + verb
	}
	return words(either(first == "have", "has", pluralOf(first, true)), rest)
}

// sayClaim returns the words for a claim, and the table that goes with them.
func sayClaim(c *meaning.Claim) (string, [][]string) {
	verb, again := tense(should), either(c.When == meaning.New, " again", "")
	if c.When == meaning.Now {
		verb = noLonger
	}
	f, isSole := c.Sole()
	switch {
	case c.List != nil:
		return sayList(c)
	case isSole && c.Target == nil && f.Match == meaning.Contains:
		return "I " + verb("see ", c.Not != f.Not) + quoted(f.Value) + again, nil
	case sayMessage(c) != "":
		return sayMessage(c), nil
	case isSole:
		f.Not = f.Not != c.Not
		return sayOfOne(c.Target, f, verb) + again, nil
	case len(c.That) == 0 && c.Quantifier == meaning.Counted && c.Target.Noun == meaning.Words && c.Target.Mentions != "":
		return "I " + verb("see ", c.Not) + Thing(c.Target) + " " + c.Count.Bound() + " times", nil
	case len(c.That) == 0 && c.Quantifier == meaning.Counted:
		return "I " + verb("see ", c.Not) + sayThings(c) + again, nil
	case len(c.That) == 0:
		return "I " + verb(either(c.Quantifier == meaning.Only, "only see ", "see "), c.Negated()) + phrase(articleFor(c.Target), c.Target, false) + again, nil
	case c.Not && c.Quantifier != meaning.Every, c.Quantifier == meaning.Only:
		return "", nil
	}
	var said []string
	for _, f := range c.That {
		said = append(said, sayFilter(f, should))
	}
	return either(c.Not, "not ", "") + sayThings(c) + " " + strings.Join(said, " and "), nil
}

// sayMessage has the short words for a toast or a message with a text. They are empty for any other claim.
func sayMessage(c *meaning.Claim) string {
	q := c.Target
	if q == nil || len(q.Where) == 0 {
		return ""
	}
	text, mood := q.Where[len(q.Where)-1].Value, q.Where[0].Mood
	plain := meaning.There(&meaning.Query{Noun: q.Noun, Where: []meaning.Filter{{Mood: mood}, meaning.Showing(meaning.Contains, text)}})
	if mood == "" {
		plain.Target.Where = plain.Target.Where[1:]
	}
	switch plain.When = c.When; {
	case !isSame(c, plain) || text == "":
	case q.Noun == meaning.Toast && c.When == meaning.New && mood == "":
		return words(either(strings.ContainsAny(string(text[:1]), "AEIOaeio"), "an", "a"), quoted(text), "toast should appear")
	case q.Noun == meaning.Message && c.When == "":
		return words("I should see the", mood, "message", quoted(text))
	}
	return ""
}

// articleFor is "a" where "the" would stand for the thing that was last used.
func articleFor(q *meaning.Query) string {
	if q.Title() != "" || q.Nth != 0 || q.Noun == meaning.Words {
		return "the"
	}
	return either(strings.ContainsAny(phrase("", q, false)[:1], "aeiou"), "an", "a")
}

// sayThings words a claim's quantifier and target.
func sayThings(c *meaning.Claim) string {
	if c.Quantifier == meaning.Counted {
		return phrase(c.Count.Bound(), c.Target, c.Count.Value != "1" || c.Count.And != "")
	}
	return phrase(cmp.Or(string(c.Quantifier), "the"), c.Target, false)
}

func sayOfOne(q *meaning.Query, f meaning.Filter, verb tense) string {
	if which := aspectOf(f); which != "" && f.Match != meaning.Is {
		f.Part, f.Attribute = "", ""
		return "the " + which + " of " + Thing(q) + " " + sayFilter(f, verb)
	}
	return Thing(q) + " " + sayFilter(f, verb)
}

func aspectOf(f meaning.Filter) string {
	return either(f.Attribute != "", quoted(f.Attribute)+" attribute", f.Part)
}

// sayFilter words a filter as a predicate.
func sayFilter(f meaning.Filter, verb tense) string {
	switch {
	case f.Has != nil:
		has := *f.Has
		things := sayThings(&has)
		if has.Quantifier == meaning.Some {
			things = phrase("a", has.Target, false)
		}
		for i, inner := range has.That {
			things += either(i == 0, " that ", " and ") + sayFilter(inner, present)
		}
		return verb("have", f.Not != has.Not) + " " + things
	case f.Stands != "":
		return verb("be "+sayStands(f), f.Not)
	case f.Mood != "":
		return verb("be a "+f.Mood+" message", f.Not)
	case f.State == "enabled" && f.Not:
		return verb("be disabled", false)
	case f.State != "":
		return verb("be "+f.State, f.Not)
	}
	if which := cmp.Or(aspectOf(f), either(f.Field != "", quoted(f.Field), "")); which != "" {
		link := map[meaning.Match]string{meaning.Contains: "containing", meaning.Starts: "starting with", meaning.Ends: "ending with", meaning.Pattern: "matching"}[f.Match]
		return verb(words("have the", which, cmp.Or(link, either(f.Part == "" || f.Match != meaning.Is, "of", "")), sayExpected(f.Test)), f.Not)
	}
	return verb(sayTest(f.Test), f.Not)
}

func sayTest(t meaning.Test) string {
	verb := map[meaning.Match]string{
		meaning.Contains: "contain", meaning.Names: "contain", meaning.Shows: "show", meaning.Starts: "start with", meaning.Ends: "end with", meaning.Pattern: "match the pattern",
	}[t.Match]
	return cmp.Or(verb, "be") + " " + sayExpected(t)
}

func sayExpected(t meaning.Test) string {
	if t.Match.IsNumeric() {
		return t.Bound()
	}
	return either(t.Cased, "exactly ", "") + quoted(t.Value)
}

func sayList(c *meaning.Claim) (string, [][]string) {
	l, items := c.List, c.Target
	holder := phrase("the", items, true)
	isPlain := items.Title() == "" && items.Word == "" && len(items.Where) == 0 && items.Near == nil && items.Within != nil
	switch {
	case items.Column != "":
		holder = Thing(items)
	case isPlain:
		holder = Thing(items.Within)
	}
	if l.Test == meaning.ListAscending || l.Test == meaning.ListDescending {
		return words(holder, should("be sorted", c.Not), either(l.By != "", "by "+quoted(l.By), ""), "in", l.Test, "order"), nil
	}
	lead := holder + " " + should(either(l.Test == meaning.ListOnly, "only contain", "contain"), c.Not)
	if l.Test == meaning.ListInOrder && len(l.Rows) == 0 {
		var steps []string
		for i, v := range l.Values[1:] {
			steps = append(steps, "I should see "+quoted(l.Values[i])+" before "+quoted(v)+sayPlace(" in ", items.Within))
		}
		return either(c.Not, "", strings.Join(steps, " and ")), nil
	}
	if len(l.Rows) == 0 && l.Test != meaning.ListIncludes {
		return lead + " " + allQuoted(l.Values) + either(l.Test == meaning.ListEquals, " in this order", ""), nil
	}
	var table [][]string
	for _, v := range l.Values {
		table = append(table, []string{string(v)})
	}
	for i, row := range l.Rows {
		if i == 0 {
			table = append(table, texts(l.Columns))
		}
		table = append(table, texts(row))
	}
	return either(l.Test == meaning.ListInOrder, "", lead+either(l.Test == meaning.ListEquals, " exactly:", ":")), table
}

func texts(values []meaning.Value) []string {
	all := make([]string, len(values))
	for i, v := range values {
		all[i] = string(v)
	}
	return all
}
