package suite

import (
	"strings"
	"unicode/utf8"

	gherkin "github.com/cucumber/gherkin/go/v42"
)

// scanner feeds the parser lines whose blanks are all ordinary spaces. The
// parser's own scanner knows fewer blanks, and panics on a line over 64 KiB.
type scanner struct {
	lines []string
	read  int
}

func (s *scanner) Scan() (*gherkin.Line, bool, error) {
	s.read++
	if s.read > len(s.lines) {
		return &gherkin.Line{LineNumber: s.read, AtEof: true}, true, nil
	}
	text := s.lines[s.read-1]
	return &gherkin.Line{LineText: text, LineNumber: s.read, TrimmedLineText: plain(text)}, false, nil
}

// matcher puts the user's own blanks back where they are data: in steps, cells
// and doc strings.
type matcher struct {
	gherkin.Matcher
	docStringIndent int // in characters
}

func (m *matcher) MatchStepLine(line *gherkin.Line) (bool, *gherkin.Token, error) {
	ok, token, err := m.Matcher.MatchStepLine(line)
	if ok {
		written := []rune(trimBlanks(line.LineText))
		token.Text = trimBlanks(string(written[utf8.RuneCountInString(token.Keyword):]))
	}
	return ok, token, err
}

func (m *matcher) MatchTableRow(line *gherkin.Line) (bool, *gherkin.Token, error) {
	return m.Matcher.MatchTableRow(unindented(line, trimBlanks(line.LineText)))
}

// The parser takes only spaces off the lines of a doc string, so it is shown
// no indent, and MatchOther does that job.
func (m *matcher) MatchDocStringSeparator(line *gherkin.Line) (bool, *gherkin.Token, error) {
	ok, token, err := m.Matcher.MatchDocStringSeparator(unindented(line, line.TrimmedLineText))
	if ok {
		indent := strings.TrimSuffix(line.LineText, strings.TrimLeftFunc(line.LineText, isBlank))
		m.docStringIndent = utf8.RuneCountInString(indent)
	}
	return ok, token, err
}

func (m *matcher) MatchOther(line *gherkin.Line) (bool, *gherkin.Token, error) {
	text := line.LineText
	for range m.docStringIndent {
		r, size := utf8.DecodeRuneInString(text)
		if !isBlank(r) {
			break
		}
		text = text[size:]
	}
	return m.Matcher.MatchOther(unindented(line, text))
}

func unindented(line *gherkin.Line, text string) *gherkin.Line {
	return &gherkin.Line{LineText: text, TrimmedLineText: text, LineNumber: line.LineNumber}
}
