package html

import "regexp"

// token is a run of text, with the class that colours it, if any. Templates escape it like any text.
type token struct{ Class, Text string }

var (
	inCode = regexp.MustCompile(`(?P<note>^//.*|\s//.*)|(?P<value>'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|\b\d+\b)|` +
		`\b(?P<keyword>await|async|const|for|of|if|else|true|false|new)\b|(?P<call>\w+)\(`)
	inSentence = regexp.MustCompile(`(?P<value>"[^"]*"|“[^”]*”)`)
)

func codeTokens(code string) []token     { return tokens(inCode, code) }
func sentenceTokens(text string) []token { return tokens(inSentence, text) }

// tokens takes each named group for a class.
func tokens(pattern *regexp.Regexp, text string) []token {
	var all []token
	at := 0
	for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
		for group, class := range pattern.SubexpNames() {
			if start, end := match[2*group], match[2*group+1]; class != "" && start >= 0 {
				all, at = append(all, token{Text: text[at:start]}, token{class, text[start:end]}), end
			}
		}
	}
	return append(all, token{Text: text[at:]})
}
