package secret

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

//go:generate go run ../../scripts/words -root .. -o words.txt

// ownWords are those of rote's own messages, one a line.
//
//go:embed words.txt
var ownWords string

var vocabulary = sync.OnceValue(func() []string { return strings.Fields(ownWords) })

// isEveryday reports whether a secret is a word such as "password" or "test". To mask it in running
// text would spoil rote's messages and the page's labels, and the gaps would give it away.
func isEveryday(value string) bool {
	_, found := slices.BinarySearch(vocabulary(), strings.ToLower(value))
	return found || utf8.RuneCountInString(value) < MinLength
}

// usage is how a secret's text is used other than as a secret.
type usage struct {
	everyday bool
	// amongWords holds the neighbours that the author has given it in running text, and asValue those in quotes or cells.
	amongWords, asValue []string
}

// Written tells the set of text that the author has written, such as a feature or its path.
func (s *Set) Written(text string) {
	text = strings.ToLower(text) + "\n"
	s.mu.Lock()
	defer s.mu.Unlock()
	s.written.WriteString(text)
	for _, e := range s.entries {
		e.read(text)
	}
}

// Within masks a value at its last place in a sentence, however ordinary a word it is.
func (s *Set) Within(sentence, value string) {
	at := strings.LastIndex(sentence, value)
	for at >= 0 && (splitsWord(sentence, at) || splitsWord(sentence, at+len(value))) {
		at = strings.LastIndex(sentence[:at], value)
	}
	if at < 0 || value == "" {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	p := pattern{text: sentence, part: Span{at, at + len(value)}}
	if !slices.Contains(s.patterns.places, p) {
		s.patterns.add(p)
	}
	// What stands there is no ordinary use of the word.
	if e := s.entries[value]; e != nil {
		own := neighboursOf(sentence, p.part)
		e.amongWords = slices.DeleteFunc(e.amongWords, func(n string) bool { return slices.Contains(own, n) })
	}
}

func (e *entry) read(written string) {
	word := strings.ToLower(e.text)
	for from := 0; ; {
		at := strings.Index(written[from:], word)
		if at < 0 {
			return
		}
		found := Span{from + at, from + at + len(word)}
		if from = found.End; len(word) < distinctLength && (splitsWord(written, found.Start) || splitsWord(written, found.End)) {
			continue
		}
		list := &e.amongWords
		if isEnclosed(written, found) || strings.HasSuffix(written[:found.Start], "=") {
			list = &e.asValue
		}
		for _, n := range neighboursOf(written, found) {
			if !slices.Contains(*list, n) {
				*list = append(*list, n)
			}
		}
	}
}

// neighboursOf names what stands on each side of a span in its line: the next word, with the signs up to it.
func neighboursOf(text string, at Span) (neighbours []string) {
	const reach = 40
	isSign := func(r rune) bool { return r != '\n' && !isInWord(r) }
	before, after := text[max(at.Start-reach, 0):at.Start], text[at.End:min(at.End+reach, len(text))]
	left := before[len(strings.TrimRightFunc(strings.TrimRightFunc(before, isSign), isInWord)):]
	right := after[:len(after)-len(strings.TrimLeftFunc(strings.TrimLeftFunc(after, isSign), isInWord))]
	if strings.HasSuffix(left, "/") || strings.HasSuffix(left, "@") {
		neighbours = append(neighbours, left[len(left)-1:]+"_") // a path or a tag, whatever comes before it
	}
	if strings.ContainsFunc(left, isInWord) {
		neighbours = append(neighbours, strings.ToLower(left)+"_")
	}
	if strings.ContainsFunc(right, isInWord) {
		neighbours = append(neighbours, "_"+strings.ToLower(right))
	}
	if neighbours == nil {
		return []string{left + "_" + right}
	}
	return neighbours
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// isOrdinary reports whether the author has used the text as something other than the secret.
// A password such as "x7-Gq2" is that password wherever it stands.
func (e *entry) isOrdinary() bool {
	if !e.sure {
		return len(e.amongWords)+len(e.asValue) > 0
	}
	return len(e.amongWords) > 0 && !strings.ContainsFunc(e.text, func(r rune) bool { return !unicode.IsLetter(r) })
}

func (e *entry) isDistinct() bool {
	return !e.everyday && !e.isOrdinary() && utf8.RuneCountInString(e.text) > MinLength
}

// isDataAt reports whether an occurrence is the secret, and not a word that is spelt alike.
func (e *entry) isDataAt(text string, at Span) bool {
	switch {
	case !e.sure && len(e.asValue) > 0:
		return false // the feature gives the value itself
	case e.sure && e.standsAsValue(text, at):
		return true
	case e.isOrdinary() && slices.ContainsFunc(neighboursOf(text, at), func(n string) bool { return slices.Contains(e.amongWords, n) }):
		return false
	case e.everyday:
		return e.standsAsValue(text, at)
	case utf8.RuneCountInString(e.text) == MinLength:
		return e.standsAsValue(text, at) || standsFree(text, at)
	}
	return true
}

var (
	// naming ends where markup or a step gives the name or the kind of a field.
	naming     = regexp.MustCompile(`(?i)(\b(type|name|id|for|class|autocomplete|role)["']?\s*[=:]\s*|\b(in|into|the|fill|field|textbox) |\bgetBy\w+\()["']?$`)
	afterValue = regexp.MustCompile(`^[.:]?($|[&;#"'<>,)\s])`)
	afterField = regexp.MustCompile(`^($|[,}\]\r\n])`)
)

// standsAsValue reports whether a span is all of a text, a line, a quotation or a field's value.
func (e *entry) standsAsValue(text string, at Span) bool {
	const reach = 24
	before, after := text[max(at.Start-reach, 0):at.Start], text[at.End:min(at.End+reach, len(text))]
	lead := strings.TrimRight(before, " ")
	switch {
	case IsField(e.text) && (naming.MatchString(before) || isKey(before, after)):
		return false
	case isEnclosed(text, at):
		return !e.everyday || !isKey(before, after)
	case strings.HasSuffix(before, "="):
		return afterValue.MatchString(after)
	case strings.HasSuffix(lead, ":"):
		return afterField.MatchString(after) && (len(e.text) >= MinLength || strings.HasSuffix(lead, `":`)) || strings.HasPrefix(after, "@")
	}
	return (lead == "" || strings.HasSuffix(lead, "\n")) && (after == "" || after[0] == '\r' || after[0] == '\n')
}

// isKey tells the name of a JSON field.
func isKey(before, after string) bool {
	opening := strings.TrimRight(before, "\" \t\r\n")
	return strings.HasPrefix(after, `":`) && (opening == "" || strings.ContainsAny(opening[len(opening)-1:], "{,"))
}

var enclosures = [][2]string{{`"`, `"`}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}, {"«", "»"}, {"„", "“"}, {">", "<"}}

// isEnclosed reports whether a span fills its quotes, its element or its cell.
func isEnclosed(text string, at Span) bool {
	before, after := text[:at.Start], text[at.End:]
	return slices.ContainsFunc(enclosures, func(pair [2]string) bool {
		return strings.HasSuffix(before, pair[0]) && strings.HasPrefix(after, pair[1])
	}) ||
		strings.HasSuffix(strings.TrimRight(before, " \t"), "|") && strings.HasPrefix(strings.TrimLeft(after, " \t"), "|")
}

var (
	freeBefore = regexp.MustCompile(`(^|[\s"'(>“]|\w/)$`)
	freeAfter  = regexp.MustCompile(`^[.,:;!?]?($|[\s"')<\\/?]|”)`)
)

// standsFree tells "code 127 is wrong" from 127.0.0.1 and login.feature:127.
func standsFree(text string, at Span) bool {
	return freeBefore.MatchString(text[max(at.Start-3, 0):at.Start]) && freeAfter.MatchString(text[at.End:min(at.End+4, len(text))])
}
