package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/days"
)

// A date that is told from today is read as the quoted value ${date.WORDS}, so it can stand wherever one can.

const (
	longestDate = 10 // words
	// beforeDate and afterDate set a date off. Without them it is part of a name, as in "Closed today".
	beforeDate = "to|with|as|for|on|of|at|by|than|before|after|between|and|or|nor|but|not|neither|both|only|still|exactly|if|that|,|:|date|value|day|due|dated|" +
		"is|are|be|see|show|display|contain|include|hold|have|read|say|equal|mention|list|remember|" + enterVerbs + "|" + chooseVerbs + "|" + clickVerbs
	afterDate = "in|into|on|from|as|for|at|to|under|within|inside|and|or|nor|but|then|if|,|:|is|are|should|must|does|appear|anywhere|once|twice|" + visibleWords
)

// datedSentence is a sentence with its dates as values.
type datedSentence struct {
	Sentence
	// copied says that a date has a capital, as a label has.
	copied bool
}

func dated(s Sentence) (datedSentence, bool) {
	var swaps []swap
	d := datedSentence{Sentence: s}
	if !mayHaveDate(strings.ToLower(s.Text)) {
		return d, false
	}
	r, _ := tokenize(s)
	for at := 0; at < min(len(r), mostWords); at++ {
		if at > 0 && (r[at-1].isCopied() && !r[at-1].is("due", "date") || !r[at-1:at].is(beforeDate)) && !r[at].is("in", "the") && !r[at:].starts("today 's|tomorrow 's|yesterday 's") {
			continue
		}
		for end := min(at+longestDate, len(r)); end > at; end-- {
			words, ok := dateWords(r[at:end])
			if !ok || end < len(r) && r[end].kind != table && !r[end:].starts(afterDate) {
				continue
			}
			span := Span{r[at].outer.Start, r[end-1].outer.End}
			d.copied = d.copied || r[at].isCopied() && !strings.HasSuffix(words, "date")
			d.Filled = slices.DeleteFunc(slices.Clone(d.Filled), func(s Span) bool { return s.Start >= span.Start && s.End <= span.End })
			swaps, at = append(swaps, swap{span, meaning.Ref(meaning.DatePrefix + words).Quote()}), end-1
			break
		}
	}
	d.Sentence = d.with(swaps...)
	return d, len(swaps) > 0
}

// mayHaveDate spares most sentences the search.
func mayHaveDate(text string) bool {
	return slices.ContainsFunc([]string{"day", "date", "tomorrow", "week", "fortnight", "month", "year"}, func(word string) bool { return strings.Contains(text, word) })
}

// dateWords returns a run in lower case, if it is a date. An Examples value may be all of one, or a part.
func dateWords(r run) (string, bool) {
	var text strings.Builder
	for i, t := range r {
		if t.kind == quoted || t.kind == table {
			return "", false
		}
		if i > 0 && !t.is("'s") {
			text.WriteByte(' ')
		}
		text.WriteString(strings.ReplaceAll(t.text, "’", "'"))
	}
	words := strings.ToLower(text.String())
	_, ok := days.Parse(words)
	return words, ok
}

// withDates puts the readings that have dates among those that have the same words as text. Words with a
// capital stay text, and where they name a thing the text comes first: an app may have a Today button.
func withDates(s Sentence, asText readings, phone bool, most int) readings {
	d, ok := dated(s)
	if !ok {
		return asText
	}
	all, _ := readWords(d.Sentence, phone, most) // the refusal of the step's own words is the clearer
	all = each(all, func(f meaning.Fragment) meaning.Fragment { return when(comparesItsDates(f), f...) })
	switch {
	case len(all) == 0, len(asText) > 0 && d.copied:
		return asText
	case len(asText) > 0 && slices.ContainsFunc(all[0], namesByDate):
		return slices.Concat(asText, all)
	}
	return all
}

// comparesItsDates is false if a date has landed in an action that would take it for a text.
func comparesItsDates(f meaning.Fragment) bool {
	for _, a := range f.Flat() {
		// An email's body is a page, and its subject is not.
		if a = meaning.Clone(a); meaning.BodyOf(a) != nil {
			*meaning.BodyOf(a) = meaning.Claim{}
		}
		hasDate := false
		meaning.RewriteOwn(a, func(v meaning.Value) meaning.Value { hasDate = hasDate || v.IsDate(); return v })
		if hasDate && !meaning.TakesDates(a) {
			return false
		}
	}
	return true
}

// dateBound reads "before tomorrow" and "today or later".
func dateBound(r run) (meaning.Test, bool) {
	for _, bound := range []struct {
		match         meaning.Match
		before, after string
	}{
		{meaning.AtLeast, "on or after", "or later"}, {meaning.AtMost, "on or before", "or earlier"}, {meaning.MoreThan, "after", ""}, {meaning.LessThan, "before", ""},
	} {
		rest, ok := r.cut(bound.before)
		if !ok {
			rest, ok = r.cutEnd(bound.after)
		}
		if v, isQuote := quote(rest); ok && isQuote && v.IsDate() {
			return meaning.Test{Match: bound.match, Value: v}, true
		}
	}
	return meaning.Test{}, false
}

// namesByDate is true where a date is the name of something other than a record.
func namesByDate(a meaning.Action) bool {
	return slices.ContainsFunc(meaning.Queries(a), func(q *meaning.Query) bool { return q.Called.IsDate() && !isA(q, records...) })
}
