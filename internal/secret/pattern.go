package secret

import (
	"encoding/base64"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// pattern is one spelling of a secret.
type pattern struct {
	// of is nil for a sentence, of which only a part is secret.
	of   *entry
	part Span
	text string
	// grouped lets gaps stand between its characters, and encoded says that it is base64.
	wholeWord, grouped, encoded bool
	// Base64 characters before and after text that share their bits with a neighbour.
	mixedBefore, mixedAfter bool
}

// Fewer base64 characters than this turn up by chance in any large encoded image.
const minBase64Length = 6

func patternsOf(value string) []pattern {
	short := utf8.RuneCountInString(value) < distinctLength
	patterns := []pattern{{text: value, wholeWord: short}}
	if strings.Contains(value, " ") {
		patterns = append(patterns, pattern{text: strings.ReplaceAll(value, " ", "+"), wholeWord: short})
	}
	if utf8.RuneCountInString(value) <= MinLength {
		return patterns
	}
	// Apps put an address in lower case, and a code in capitals.
	for _, cased := range []string{strings.ToLower(value), strings.ToUpper(value)} {
		if !short && cased != value && strings.ContainsFunc(value, func(r rune) bool { return !unicode.IsLetter(r) && r != ' ' }) {
			patterns = append(patterns, pattern{text: cased})
		}
	}
	payloads := base64Payloads(value)
	if signs := Ungrouped(value); code.MatchString(signs) {
		patterns, payloads = append(patterns, pattern{text: signs, wholeWord: true, grouped: true}), append(payloads, signs)
	}
	// A key in a PEM file is printed line by line.
	for line := range strings.SplitSeq(value, "\n") {
		if line = strings.TrimSpace(line); line != value && len(line) >= tokenLength {
			patterns = append(patterns, pattern{text: line})
		}
	}
	for _, payload := range payloads {
		for _, p := range base64Patterns(payload) {
			p.encoded = true
			patterns = append(patterns, p)
			if inURL := urlAlphabet.Replace(p.text); inURL != p.text {
				p.text = inURL
				patterns = append(patterns, p)
			}
		}
	}
	return patterns
}

// base64Payloads spells value as it stands in the bodies that get encoded: plain, form and JSON.
func base64Payloads(value string) []string {
	quoted := strconv.Quote(value)
	payloads := []string{value, url.QueryEscape(value), quoted[1 : len(quoted)-1]}
	slices.Sort(payloads)
	return slices.Compact(payloads)
}

var urlAlphabet = strings.NewReplacer("+", "-", "/", "_")

// base64Patterns spells value as it appears inside a longer base64 text, which depends on
// how many bytes (modulo 3) come before it.
func base64Patterns(value string) []pattern {
	var patterns []pattern
	for offset := range 3 {
		encoded := base64.RawStdEncoding.EncodeToString(append(make([]byte, offset), value...))
		startBit, endBit := 8*offset, 8*(offset+len(value))
		own := encoded[(startBit+5)/6 : endBit/6]
		switch {
		case len(own) >= minBase64Length:
			patterns = append(patterns, pattern{text: own, mixedBefore: startBit%6 != 0, mixedAfter: endBit%6 != 0})
		case offset == 0:
			patterns = append(patterns, pattern{text: encoded, wholeWord: true})
		}
	}
	return patterns
}

// gaps are what a page puts between the groups of a number. A form sends a space as a plus.
var gaps = []string{" ", "-", "+", "(", ")", "\n", "\u00a0", "\u202f"}

const longestGap = 3

// code fits a card's number, an IBAN or a one-time code, once its gaps are gone.
var code = regexp.MustCompile(`^[A-Za-z]{0,2}\d\d[A-Za-z\d]{0,24}\d{4}$`)

// Ungrouped returns a text without the gaps between its groups.
func Ungrouped(text string) string {
	for _, gap := range gaps {
		text = strings.ReplaceAll(text, gap, "")
	}
	return text
}

// starts lists the ways in which a match may begin. A group has two characters or more.
func (p pattern) starts() []string {
	starts := []string{p.text[:startLength]}
	if p.grouped {
		for _, gap := range gaps {
			starts = append(starts, p.text[:2]+gap[:1])
		}
	}
	return starts
}

func (p pattern) matchAt(text string, at int) (found Span, ok bool) {
	rest, ok := strings.CutPrefix(text[at:], p.text)
	if p.grouped {
		rest, ok = cutGrouped(text[at:], p.text)
	}
	if !ok && !p.encoded && !p.grouped && p.of != nil {
		rest, ok = cutShortened(text[at:], p.text)
	}
	found = Span{at, len(text) - len(rest)}
	switch {
	case !ok || p.wholeWord && (splitsWord(text, found.Start) || splitsWord(text, found.End)):
		return found, false
	case p.of == nil:
		return Span{at + p.part.Start, at + p.part.End}, true
	}
	return p.widen(text, found), true
}

// cutShortened takes the start of a secret that a message has cut off with an ellipsis.
func cutShortened(text, whole string) (rest string, ok bool) {
	same := 0
	for same < len(text) && same < len(whole) && text[same] == whole[same] {
		same++
	}
	return text[same:], same >= distinctLength && strings.HasPrefix(text[same:], "…")
}

func cutGrouped(text, signs string) (rest string, ok bool) {
	for i := range len(signs) {
		for range longestGap {
			for _, gap := range gaps {
				if after, isGap := strings.CutPrefix(text, gap); isGap {
					text = after
					break
				}
			}
		}
		if text == "" || text[0] != signs[i] {
			return "", false
		}
		text = text[1:]
	}
	return text, true
}

func (p pattern) widen(text string, found Span) Span {
	if p.mixedBefore && found.Start > 0 && isBase64(text[found.Start-1]) {
		found.Start--
	}
	if p.mixedAfter && found.End < len(text) && isBase64(text[found.End]) {
		found.End++
	}
	return found
}

func splitsWord(text string, at int) bool {
	return at > 0 && at < len(text) && isAlphanumeric(text[at-1]) && isAlphanumeric(text[at])
}

func isAlphanumeric(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
}

func isBase64(c byte) bool {
	return isAlphanumeric(c) || strings.IndexByte("+/-_", c) >= 0
}
