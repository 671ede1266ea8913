package english

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Reworded makes a step of each line of a rewording. The last keeps the table or the doc string,
// and a value of an Examples row stays data wherever it can be found again.
func (s Sentence) Reworded(rewording string) (steps []Sentence) {
	filled, _ := s.FilledIn(rewording)
	slices.SortStableFunc(filled, func(a, b Span) int { return a.Start - b.Start })
	start := 0
	for line := range strings.SplitSeq(rewording, "\n") {
		step := Sentence{Phase: s.Phase, Text: line, Passed: s.Passed, People: s.People, Opening: s.Opening && start == 0}
		for _, span := range filled {
			if span.Start >= start && span.End <= start+len(line) {
				step.Filled = append(step.Filled, Span{span.Start - start, span.End - start})
			}
		}
		steps, start = append(steps, step), start+len(line)+1
	}
	last := &steps[len(steps)-1]
	last.Table, last.DocString = s.Table, s.DocString
	return steps
}

// FilledIn returns the place in a rewording of each of Filled. It is false if one is gone, or could be in several places.
func (s Sentence) FilledIn(rewording string) ([]Span, bool) {
	head, tail := sharedEnds(s.Text, rewording)
	shift := len(rewording) - len(s.Text)
	var places []Span
	for _, span := range s.Filled {
		value, moved := s.Text[span.Start:span.End], Span{span.Start + shift, span.End + shift}
		was, now := wholeOccurrences(s.Text, value), wholeOccurrences(rewording, value)
		nth := slices.Index(was, span)
		switch {
		case span.End <= head && (span.End < head || nth < 0 || slices.Contains(now, span)):
			places = append(places, span)
		case span.Start >= len(s.Text)-tail && (span.Start > len(s.Text)-tail || nth < 0 || slices.Contains(now, moved)):
			places = append(places, moved)
		case len(was) == 1 && nth == 0 && len(now) == 1:
			places = append(places, now[0])
		default:
			return nil, false
		}
	}
	return places, true
}

// sharedEnds counts the bytes that two texts have in common at their start and, after those, at their end.
func sharedEnds(a, b string) (head, tail int) {
	most := min(len(a), len(b))
	for head < most && a[head] == b[head] {
		head++
	}
	for head+tail < most && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head, tail
}

// wholeOccurrences finds a value where it is no part of a longer word.
func wholeOccurrences(text, value string) (found []Span) {
	for from := 0; value != ""; {
		at := strings.Index(text[from:], value)
		if at < 0 {
			break
		}
		span := Span{from + at, from + at + len(value)}
		before, _ := utf8.DecodeLastRuneInString(text[:span.Start])
		after, _ := utf8.DecodeRuneInString(text[span.End:])
		if !isAlnum(before) && !isAlnum(after) {
			found = append(found, span)
		}
		from = span.End
	}
	return found
}
