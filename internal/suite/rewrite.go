package suite

import (
	"bytes"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	gherkin "github.com/cucumber/gherkin/go/v42"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Rewrite returns a feature's file with one step reworded, and every other byte as it was. A line break in
// the rewording parts two steps, of which the last gets the step's table or doc string. The step is as a
// scenario has it: for a row of an Outline, it and the rewording have their values filled in, and each of
// those becomes its placeholder again. The path is for the *Error that refuses a rewrite.
//
// It does not judge the rewording: ask the step's Keeps first.
func Rewrite(path string, source []byte, step Step, rewording string) ([]byte, error) {
	refuse := func(cause, remedy string) ([]byte, error) {
		return nil, &Error{File: path, Line: step.Line, Cause: cause, Remedy: remedy}
	}
	const byHand = "Edit the line by hand."
	codec := codecOf(source)
	decoded, err := codec.NewDecoder().Bytes(source)
	if err != nil {
		return refuse("the text cannot be decoded: "+err.Error(), byHand)
	}
	text := string(decoded)
	before, err := Parse(path, text)
	if err != nil {
		return nil, err
	}
	row, index := before.find(step)
	if row < 0 {
		return refuse("the line no longer holds the step "+excerpt(step.Text), "Run the scenario again.")
	}
	step = before.Scenarios[row].Steps[index]

	lines := linesWithEnds.FindAllString(text, -1)
	line := cutStepLine(lines[step.Line-1], step.Keyword)
	template, err := templateOf(step, line.text, rewording, before.Scenarios[row].Line > step.Line && !step.Background)
	if err != nil {
		return refuse(err.Error(), byHand)
	}
	lines[step.Line-1] = line.rewritten(strings.Split(template, "\n"), continuation(text, step.Keyword), lineEndOf(text))
	text = strings.Join(lines, "")

	after, err := Parse(path, text)
	if err != nil || !isReworded(before, after, step.Line, strings.Count(rewording, "\n")) || wordingAt(after.Scenarios[row], index, rewording) != rewording {
		return refuse(excerpt(rewording)+" would not be read back as it is written", byHand)
	}
	return codec.NewEncoder().Bytes([]byte(text))
}

// codecOf leaves the byte order mark in the text, so that it is written again.
func codecOf(source []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(source, []byte{0xff, 0xfe}):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(source, []byte{0xfe, 0xff}):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return encoding.Nop
}

var (
	linesWithEnds = regexp.MustCompile(`[^\r\n]*(\r\n|\r|\n)|[^\r\n]+`)
	lineEnd       = regexp.MustCompile(`\r\n|\r|\n`)
)

func lineEndOf(text string) string { return lineEnd.FindString(text) }

// find returns the first scenario that has the step, and its place there, or -1.
func (f Feature) find(step Step) (scenario, index int) {
	for i, s := range f.Scenarios {
		if at := slices.IndexFunc(s.Steps, func(other Step) bool { return other.Line == step.Line && other.Text == step.Text }); at >= 0 {
			return i, at
		}
	}
	return -1, -1
}

// stepLine is the line of a step, in parts that make it up again.
type stepLine struct {
	indent, keyword, gap, text, end string
}

func cutStepLine(line, keyword string) stepLine {
	body := trimBlanks(line)
	start := len(line) - len(strings.TrimLeftFunc(line, isBlank))
	// A keyword of several words may be written with other blanks.
	written := string([]rune(body)[:utf8.RuneCountInString(keyword)])
	text := trimBlanks(body[len(written):])
	return stepLine{line[:start], written, body[len(written) : len(body)-len(text)], text, line[start+len(body):]}
}

func (l stepLine) rewritten(texts []string, and, newline string) string {
	if own := lineEndOf(l.end); own != "" {
		newline = own
	}
	written := l.indent + l.keyword + l.gap + texts[0]
	for _, text := range texts[1:] {
		written += newline + l.indent + and + text
	}
	return written + l.end
}

// continuation returns the keyword for a step that goes on from another, in the feature's language.
func continuation(text, keyword string) string {
	if keyword == "*" {
		return "* "
	}
	doc, _ := parse(splitLines(strings.TrimPrefix(text, "\ufeff")), &findings{})
	return andOf(doc.dialect)
}

func andOf(dialect *gherkin.Dialect) string {
	keywords := dialect.Keywords["and"]
	return keywords[max(slices.IndexFunc(keywords, func(keyword string) bool { return keyword != "* " }), 0)]
}

// templateOf returns a rewording as it is to be written. written is the step's text as the file has it.
func templateOf(step Step, written, rewording string, inOutline bool) (string, error) {
	if !inOutline {
		return rewording, nil
	}
	names := placeholdersOf(written, step)
	places, found := step.FilledIn(rewording)
	if !found || len(names) != len(places) {
		return "", errors.New("the new wording does not keep the placeholders that the Examples fill in")
	}
	order := make([]int, len(places))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return places[a].Start - places[b].Start })
	template, done := "", 0
	for _, i := range order {
		if places[i].Start < done {
			return "", errors.New("the new wording has one value for two placeholders")
		}
		template += escaped(rewording[done:places[i].Start]) + names[i]
		done = places[i].End
	}
	return template + escaped(rewording[done:]), nil
}

// placeholdersOf returns what the file has in the place of each of a step's filled values.
func placeholdersOf(written string, step Step) (names []string) {
	shift := 0 // from a place in the written text to the same one in the step's
	for _, at := range bracketed.FindAllStringSubmatchIndex(written, -1) {
		bracket, end := at[3], at[1]
		if n := len(names); n < len(step.Filled) && step.Filled[n].Start == bracket+shift {
			names = append(names, written[bracket:end])
			shift = step.Filled[n].End - end
		} else {
			shift -= bracket - at[0]
		}
	}
	return names
}

// escaped keeps text in angle brackets from being taken for a placeholder.
func escaped(text string) string {
	return bracketed.ReplaceAllStringFunc(text, func(match string) string {
		if strings.HasPrefix(match, `\`) || couldBeColumn(match[1:len(match)-1]) {
			return `\` + match
		}
		return match
	})
}

// wordingAt returns as many of a scenario's steps as a rewording has, in the same form.
func wordingAt(s Scenario, index int, rewording string) string {
	var texts []string
	for _, step := range s.Steps[index : index+strings.Count(rewording, "\n")+1] {
		texts = append(texts, step.Text)
	}
	return strings.Join(texts, "\n")
}

// isReworded reports whether two features differ only in the words of the step on a line, and in the steps added after it.
func isReworded(before, after Feature, line, added int) bool {
	return slices.EqualFunc(before.Scenarios, after.Scenarios, func(was, now Scenario) bool {
		at := slices.IndexFunc(was.Steps, func(s Step) bool { return s.Line == line })
		steps := slices.Clone(now.Steps)
		if at >= 0 {
			if len(steps) != len(was.Steps)+added {
				return false
			}
			last := steps[at+added]
			if last.Text == "" || last.Phase != was.Steps[at].Phase {
				return false
			}
			steps = slices.Replace(steps, at, at+added+1, was.Steps[at])
			steps[at].Table, steps[at].DocString = last.Table, last.DocString
		}
		return was.Key == now.Key && slices.EqualFunc(was.Steps, steps, func(a, b Step) bool { return reflect.DeepEqual(a.Sentence, b.Sentence) })
	})
}
