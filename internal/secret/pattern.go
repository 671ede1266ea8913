package secret

import (
	"encoding/base64"
	"iter"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// pattern is one spelling of a secret.
type pattern struct {
	text      string
	wholeWord bool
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
	for _, payload := range base64Payloads(value) {
		for _, p := range base64Patterns(payload) {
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

// matches yields every occurrence, those that overlap included.
func (p pattern) matches(text string) iter.Seq[span] {
	return func(yield func(span) bool) {
		for from := 0; ; {
			at := strings.Index(text[from:], p.text)
			if at < 0 {
				return
			}
			found := span{from + at, from + at + len(p.text)}
			from = found.start + 1
			if p.wholeWord && (splitsWord(text, found.start) || splitsWord(text, found.end)) {
				continue
			}
			if !yield(p.widen(text, found)) {
				return
			}
		}
	}
}

func (p pattern) widen(text string, found span) span {
	if p.mixedBefore && found.start > 0 && isBase64(text[found.start-1]) {
		found.start--
	}
	if p.mixedAfter && found.end < len(text) && isBase64(text[found.end]) {
		found.end++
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
