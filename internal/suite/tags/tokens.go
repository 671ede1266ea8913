package tags

import (
	"strings"
	"unicode"
)

// tokenize splits an expression into words and parentheses. Words keep their
// escapes, so that an escaped parenthesis is never taken for a real one.
func tokenize(text string) ([]string, error) {
	var tokens []string
	var word strings.Builder
	endWord := func() {
		if word.Len() > 0 {
			tokens = append(tokens, word.String())
			word.Reset()
		}
	}
	escaped := false
	for _, r := range text {
		switch {
		case escaped && !needsEscape(r):
			return nil, syntaxErrorf(`a backslash cannot escape "%c", only a parenthesis, a space or a backslash`, r)
		case escaped, r == '\\':
			escaped = !escaped
			word.WriteRune(r)
		case r == '(', r == ')':
			endWord()
			tokens = append(tokens, string(r))
		case unicode.IsSpace(r):
			endWord()
		default:
			word.WriteRune(r)
		}
	}
	if escaped {
		return nil, syntaxErrorf("it ends with a backslash")
	}
	endWord()
	return tokens, nil
}

func unescape(word string) string {
	return strings.NewReplacer(`\\`, `\`, `\`, "").Replace(word)
}
