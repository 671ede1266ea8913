package phrase

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A pattern is written as words in a row, where
//
//	(a|b c)  is one of several      [a|b c]  is the same, or nothing
//	{hole}   is a part to capture   <name>   is one of the shared wordings
//
// A verb matches in any of its forms.
type pattern []element

type element struct {
	word    string
	hole    string
	wording string
	choices []pattern
}

var patternPart = regexp.MustCompile(`[()\[\]|]|[^\s()\[\]|]+`)

func parsePattern(text string) pattern {
	parts := patternPart.FindAllString(text, -1)
	choices, rest := parseChoices(parts)
	if len(rest) > 0 {
		panic(fmt.Sprintf("unbalanced pattern %q", text))
	}
	return pattern{{choices: choices}}
}

func parseChoices(parts []string) (choices []pattern, rest []string) {
	var current pattern
	for len(parts) > 0 && parts[0] != ")" && parts[0] != "]" {
		part := parts[0]
		parts = parts[1:]
		switch part[0] {
		case '|':
			choices, current = append(choices, current), nil
		case '(', '[':
			var inner []pattern
			inner, parts = parseChoices(parts)
			if part == "[" {
				inner = append(inner, nil)
			}
			current, parts = append(current, element{choices: inner}), parts[1:]
		case '{':
			current = append(current, element{hole: part[1 : len(part)-1]})
		case '<':
			current = append(current, element{wording: part[1 : len(part)-1]})
		default:
			current = append(current, element{word: part})
		}
	}
	return append(choices, current), parts
}

// narrow returns what is left of a pattern for a sentence that has only certain
// words, with its wordings spelled out. Most rules are ruled out here at little cost.
func (n *narrowed) narrow(p pattern) (pattern, bool) {
	var out pattern
	for _, e := range p {
		switch {
		case e.word != "" && !n.vocabulary[e.word]:
			return nil, false
		case e.wording != "":
			spelled, known := n.wordings[e.wording]
			if !known {
				if kept, ok := n.narrow(theGrammar().wordings[e.wording]); ok {
					spelled = append(pattern{}, kept...) // not nil, even if nothing need be said
				}
				n.wordings[e.wording] = spelled
			}
			if spelled == nil {
				return nil, false
			}
			out = append(out, spelled...)
			continue
		case e.choices != nil:
			all := e.choices
			e.choices = nil
			for _, choice := range all {
				if kept, ok := n.narrow(choice); ok {
					e.choices = append(e.choices, kept)
				}
			}
			if e.choices == nil {
				return nil, false
			}
			if len(e.choices) == 1 {
				out = append(out, e.choices[0]...)
				continue
			}
		}
		out = append(out, e)
	}
	return out, true
}

// match is one way in which a pattern fits some tokens.
type match struct {
	*reader
	words    []string // the pattern's own words that were used
	captures []capture
}

type capture struct {
	hole   string
	value  any
	tokens []token
}

// fit calls found for each way in which the pattern fits the start of tokens. The ways
// share their words and captures, so found must not keep its match.
func (m match) fit(p pattern, tokens []token, found func(m match, rest []token)) {
	if !m.spend(1) {
		return
	}
	if len(p) == 0 {
		found(m, tokens)
		return
	}
	switch first := &p[0]; {
	case first.word != "":
		if len(tokens) > 0 && tokens[0].fits(first.word) {
			m.words = append(m.words, first.word)
			m.fit(p[1:], tokens[1:], found)
		}
	case first.hole != "":
		known := m.fillings(first.hole, tokens)
		for n := 0; n <= len(tokens) && m.spend(1); n++ {
			for _, value := range m.fill(known, first.hole, tokens, n) {
				next := m
				next.captures = append(next.captures, capture{first.hole, value, tokens[:n]})
				next.fit(p[1:], tokens[n:], found)
			}
		}
	default:
		for _, choice := range first.choices {
			if len(choice) > 0 && choice[0].word != "" && (len(tokens) == 0 || !tokens[0].fits(choice[0].word)) {
				m.spend(1) // most choices end here, and need no call to find that out
				continue
			}
			m.fit(choice, tokens, func(m match, rest []token) { m.fit(p[1:], rest, found) })
		}
	}
}

// said reports whether the sentence used one of these words of the pattern.
func (m match) said(words ...string) bool {
	return slices.ContainsFunc(m.words, func(w string) bool { return slices.Contains(words, w) })
}

// wrote returns the tokens in the first of these holes.
func (m match) wrote(holes ...string) []token {
	for _, c := range m.captures {
		if slices.Contains(holes, c.hole) {
			return c.tokens
		}
	}
	return nil
}

// captured returns what the holes of that name hold, in order.
func captured[T any](m match, holes ...string) []T {
	var values []T
	for _, c := range m.captures {
		if slices.Contains(holes, c.hole) {
			values = append(values, c.value.(T))
		}
	}
	return values
}

// first returns what the first of these holes holds, or else the zero value.
func first[T any](m match, holes ...string) T {
	var none T
	return append(captured[T](m, holes...), none)[0]
}

// phraseAt returns the length of the longest of the phrases that starts tokens, or 0.
func phraseAt(tokens []token, phrases ...string) int {
	longest := 0
	for _, phrase := range phrases {
		if len(tokens) == 0 || tokens[0].lower == "" || !strings.HasPrefix(phrase, tokens[0].lower) {
			continue
		}
		if n := strings.Count(phrase, " ") + 1; n <= len(tokens) && joined(tokens[:n]) == phrase {
			longest = max(longest, n)
		}
	}
	return longest
}

func lowers(tokens []token) []string {
	out := make([]string, len(tokens))
	for i, t := range tokens {
		out[i] = t.lower
	}
	return out
}

// joined returns the words in lower case, or "" when there is data among them.
func joined(tokens []token) string {
	words := lowers(tokens)
	if slices.Contains(words, "") {
		return ""
	}
	return strings.Join(words, " ")
}
