package english

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// closers gives the quotes that may close each opening one. Editors curl one
// end and not the other.
var closers = map[rune]string{
	'"': `"”“`, '“': `”"“`, '”': `”"`, '„': `“”"`, '\'': `'’`, '‘': `’'`, '«': "»", '`': "`",
}

var contractions = []struct{ ending, word string }{
	{"n't", "not"}, {"'m", "am"}, {"'ve", "have"}, {"'re", "are"}, {"'ll", "will"}, {"'s", "'s"},
}

// scanner cuts a sentence into tokens.
type scanner struct {
	Sentence
	at     int
	tokens []token
}

// tokenize returns false when a quote is left open.
func tokenize(s Sentence) (run, bool) {
	sc := scanner{Sentence: s, tokens: make([]token, 0, min(strings.Count(s.Text, " ")+1, mostWords))}
	for sc.at <= len(s.Text) {
		r, size := utf8.DecodeRuneInString(s.Text[sc.at:])
		span, isFilled := sc.filledAt(sc.at)
		switch {
		case isFilled && span.Start == span.End && (size == 0 || unicode.IsSpace(r)):
			sc.tokens = append(sc.tokens, token{kind: filled, span: span})
			sc.at += max(size, 1)
		case size == 0 || !isFilled && unicode.IsSpace(r):
			sc.at += max(size, 1)
		case closers[r] != "" && !isFilled && !sc.atOwner():
			if !sc.quote(r, size) {
				return nil, false
			}
		default:
			sc.word()
		}
	}
	return sc.finish(), true
}

func (sc *scanner) filledAt(at int) (Span, bool) {
	i := slices.IndexFunc(sc.Filled, func(s Span) bool { return s.Start == at })
	if i < 0 {
		return Span{}, false
	}
	return sc.Filled[i], true
}

// atOwner reports whether the scanner stands at the 's after a quoted name.
func (sc *scanner) atOwner() bool {
	rest := strings.ReplaceAll(sc.Text[sc.at:], "’", "'")
	return strings.HasPrefix(rest, "'s ") && sc.at > 0 && sc.Text[sc.at-1] != ' '
}

func isAlnum(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func (sc *scanner) quote(open rune, size int) bool {
	var text strings.Builder
	start, depth, before := sc.at+size, 0, open
	for at := start; at < len(sc.Text); {
		if span, ok := sc.filledAt(at); ok && span.End > at {
			text.WriteString(sc.Text[at:span.End])
			at, before = span.End, 'x'
			continue
		}
		r, n := utf8.DecodeRuneInString(sc.Text[at:])
		after, m := utf8.DecodeRuneInString(sc.Text[at+n:])
		_, filledNext := sc.filledAt(at + n)
		switch {
		case r == '\\' && strings.ContainsRune(closers[open], after) && at+n+m < len(sc.Text) && !filledNext:
			r, n = after, n+m
		case !strings.ContainsRune(closers[open], r):
		case isAlnum(after):
			// A quote within a quote, or else an apostrophe.
			if !isAlnum(before) {
				depth++
			}
		case depth > 0:
			depth--
		case m == 0 || unicode.IsSpace(after) || strings.ContainsRune(",.;:!?)'’", after):
			sc.tokens = append(sc.tokens, token{kind: quoted, text: text.String(), span: Span{start, at}, outer: Span{sc.at, at + n}})
			sc.at = at + n
			return true
		}
		text.WriteRune(r)
		at, before = at+n, r
	}
	return false
}

func (sc *scanner) word() {
	start, dataEnd := sc.at, -1
	for sc.at < len(sc.Text) {
		if span, ok := sc.filledAt(sc.at); ok && span.End > sc.at {
			sc.at, dataEnd = span.End, span.End
			continue
		}
		r, n := utf8.DecodeRuneInString(sc.Text[sc.at:])
		if unicode.IsSpace(r) {
			break
		}
		sc.at += n
	}
	signs := ",;:"
	if strings.TrimSpace(sc.Text[sc.at:]) == "" {
		if signs += "."; !sc.ownsItsMark(sc.Text[start:sc.at]) {
			signs += "!"
		}
	}
	end := max(start+len(strings.TrimRight(sc.Text[start:sc.at], signs)), dataEnd)
	if dataEnd >= 0 {
		sc.addCell(Span{start, end})
	} else if end > start {
		sc.addWord(Span{start, end})
	}
	if end < sc.at {
		sign := strings.Replace(sc.Text[end:end+1], ";", ",", 1)
		sc.tokens = append(sc.tokens, token{kind: mark, text: sign, lower: sign, span: Span{end, sc.at}})
	}
}

// addCell adds a value of an Examples row. Quotes round the whole of it delimit it, as if it were pasted.
func (sc *scanner) addCell(span Span) {
	text := sc.Text[span.Start:span.End]
	open, n := utf8.DecodeRuneInString(text)
	closing, m := utf8.DecodeLastRuneInString(text[n:])
	if m > 0 && !sc.Passed && strings.ContainsRune(closers[open], closing) && !strings.ContainsRune(text[n:len(text)-m], closing) {
		sc.tokens = append(sc.tokens, token{kind: quoted, text: text[n : len(text)-m], span: Span{span.Start + n, span.End - m}, outer: span})
		return
	}
	sc.tokens = append(sc.tokens, token{kind: filled, text: text, span: span})
}

// ownsItsMark reports whether the "!" after a sentence's last word belongs to it, as to a password.
func (sc *scanner) ownsItsMark(last string) bool {
	follows := len(sc.tokens) > 0 && sc.tokens[len(sc.tokens)-1].is("with", "to", "as", ":", "password")
	return follows && !strings.HasPrefix(last, "${") && (passwordWord.MatchString(sc.Text) || isCode(last) && !strings.Contains(last, "@"))
}

// addWord adds a word, or the two words that a contraction stands for.
func (sc *scanner) addWord(span Span) {
	add := func(kind tokenKind, lower string, span Span) {
		if span.End > span.Start {
			sc.tokens = append(sc.tokens, token{kind: kind, text: sc.Text[span.Start:span.End], lower: lower, verb: verbs[lower], span: span})
		}
	}
	text := sc.Text[span.Start:span.End]
	lower := strings.ToLower(strings.ReplaceAll(text, "’", "'"))
	if lower == "cannot" {
		add(word, "can", Span{span.Start, span.Start + 3})
		add(word, "not", Span{span.Start + 3, span.End})
		return
	}
	for _, c := range contractions {
		if stem, ok := strings.CutSuffix(lower, c.ending); ok {
			cut := span.End - len(c.ending)
			if strings.ContainsRune(text[max(len(text)-5, 0):], '’') {
				cut -= len("’") - 1
			}
			whole := map[string]string{"ca": "can", "wo": "will", "sha": "shall"}[stem]
			if whole != "" && c.word == "not" {
				stem = whole
			}
			add(word, stem, Span{span.Start, cut})
			add(word, c.word, Span{max(cut, span.Start), span.End})
			return
		}
	}
	add(word, lower, span)
}

// finish drops the closing stop, and adds the step's table or doc string as a
// last token, so that a reading which has no use for it fails.
func (sc *scanner) finish() []token {
	tokens := sc.tokens
	for len(tokens) > 0 && tokens[len(tokens)-1].kind == mark {
		tokens = tokens[:len(tokens)-1]
	}
	for i := 1; i < len(tokens); i++ {
		t := &tokens[i]
		shouted := t.text == strings.ToUpper(t.text)
		t.label = t.is("not", "never", "no", "neither") && t.isCapitalised() && !shouted && !tokens[i-1].isCapitalised()
	}
	end := Span{len(sc.Text), len(sc.Text)}
	if sc.DocString != nil {
		tokens = append(tokens, token{kind: quoted, text: *sc.DocString, span: end})
	}
	if len(sc.Table) > 0 {
		tokens = append(tokens, token{kind: table, span: end})
	}
	for i := range tokens {
		if tokens[i].at = i; tokens[i].outer == (Span{}) {
			tokens[i].outer = tokens[i].span
		}
	}
	return tokens
}
