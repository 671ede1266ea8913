package secret

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// tokenLength is the fewest characters of a value that is a secret by its looks.
const tokenLength = 16

// MaskFields masks the values that a text holds under telling names: in an address, a form,
// JSON, a multipart body, markup or a line of a log. It needs to know no secret.
func MaskFields(text string) string {
	var spans []Span
	for view := range readings(text) {
		for _, found := range tellingValues(view.text) {
			spans = append(spans, view.inOriginal(found))
		}
	}
	return masked(text, spans)
}

// Learn adds the values that MaskFields would mask, so that they are masked wherever else they show.
func (s *Set) Learn(text string) {
	for view := range readings(text) {
		for _, found := range tellingValues(view.text) {
			// One that still has escapes comes again in a later reading.
			s.learn(view.text[found.Start:found.End])
		}
	}
}

// Tells reports whether a field's name and value show that it holds a secret.
func Tells(name, value string) bool { return isSecretValue(kindOf(name), name, value) }

// LearnField is Learn for a header or another value whose name is known. It reports whether the name tells.
func (s *Set) LearnField(name, value string) bool {
	tells := Tells(name, value)
	if tells && !strings.HasSuffix(strings.ToLower(name), "cookie") {
		s.learn(value[strings.LastIndex(value, " ")+1:]) // without a scheme such as Basic
	}
	s.Learn(value)
	return tells
}

// LearnCookie takes one that scripts cannot read for a credential, whatever its name.
func (s *Set) LearnCookie(name, value string, httpOnly bool) {
	if s.LearnField(name, value); httpOnly && looksMadeUp(value) {
		s.learn(value)
	}
}

// RedactData is Redact for what comes from the app, whose fields may hold secrets that are not known yet.
func (s *Set) RedactData(text string) string {
	s.Learn(text)
	return MaskFields(s.Redact(text))
}

// RedactStored is for the names and addresses of a page that a lock file keeps.
func (s *Set) RedactStored(text string) string { return MaskFields(s.RedactDistinct(text)) }

var (
	figure = regexp.MustCompile(`^\d[\d -]{2,}\d$`)
	// word also fits what a table of translations has under "password".
	word     = regexp.MustCompile(`^[A-Z]?[a-z]{1,15}[.:?!]?$`)
	webToken = regexp.MustCompile(`^eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*`)
	fileName = regexp.MustCompile(`\.[a-z]{2,4}$`)
	card     = regexp.MustCompile(`^\d{13,19}$`)
)

// learn passes over a value that could be elsewhere by chance.
func (s *Set) learn(value string) {
	isPlain := len(value) < distinctLength || word.MatchString(value) || strings.ContainsFunc(value, func(r rune) bool { return r <= ' ' || r > '~' })
	if !isPlain || figure.MatchString(value) {
		s.AddFound(value)
	}
}

func looksMadeUp(value string) bool { return isJumble(value, tokenLength) }

// isJumble reports whether a value mixes letters and digits, and is neither code nor a file's name.
func isJumble(value string, shortest int) bool {
	return len(value) >= shortest && strings.ContainsFunc(value, unicode.IsDigit) && strings.ContainsFunc(value, unicode.IsLetter) &&
		!strings.ContainsAny(value, " (){}[]<>") && !fileName.MatchString(value)
}

var noValues = []string{"", Mask, "true", "false", "null", "undefined"}

func isSecretValue(kind fieldKind, name, value string) bool {
	isAddress := strings.Contains(value, "://") || strings.HasPrefix(value, "/") && strings.ToLower(value) == value
	switch {
	case kind == plainKind || isAddress || slices.Contains(noValues, value) || strings.HasPrefix(value, "${"):
		return false
	case kind == doubtfulKind:
		return looksMadeUp(value) || card.MatchString(Ungrouped(value))
	case strings.HasSuffix(strings.ToLower(name), "tokens") && strings.Trim(value, "0123456789") == "":
		return false // a count
	}
	// "changePassword": "change-password" names a route. "password": "password" is a password.
	return value == name || !strings.Contains(wordsOfName(name), " ") || wordsOfName(value) != wordsOfName(name) || strings.ContainsFunc(value, unicode.IsDigit)
}

// tellingValues goes by the signs that tie a name to a value, so it reads a body of any format, also one that is cut short.
func tellingValues(text string) (values []Span) {
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case '=', ':', '>':
			values = append(values, valuesAfter(text, at)...)
		case 'e':
			if strings.HasPrefix(text[at:], "eyJ") && !splitsWord(text, at) {
				if length := len(webToken.FindString(text[at:])); length > 0 {
					values, at = append(values, Span{at, at + length}), at+length-1
				}
			}
		case 'B':
			if strings.HasPrefix(text[at:], "Bearer ") {
				if found := bare(text, at+len("Bearer ")); found.End-found.Start >= distinctLength && !word.MatchString(text[found.Start:found.End]) && text[found.Start] != '$' {
					values = append(values, found)
				}
			}
		}
	}
	return values
}
