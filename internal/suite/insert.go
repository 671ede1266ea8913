package suite

import (
	"reflect"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
)

// Insert returns a feature's text with some lines of Gherkin after a step, which must be read back as the given sentences.
// All else stays byte for byte, but for the And of a next step that would otherwise change its phase.
func Insert(path, text string, after Step, gherkin []string, sentences []english.Sentence) (string, error) {
	before, err := Parse(path, text)
	if err != nil || len(gherkin) == 0 {
		return text, err
	}
	refusal := &Error{File: path, Line: after.Line, Cause: "steps added to this file would be parsed differently from how they were written", Remedy: "Name a new file, or one with English keywords."}
	row, index := before.find(after)
	if row < 0 {
		return "", refusal
	}
	lines, newline := linesWithEnds.FindAllString(text, -1), lineEndOf(text)
	steps := before.Scenarios[row].Steps
	if next := steps[index+1:]; len(next) > 0 && len(sentences) > 0 && next[0].Phase != sentences[len(sentences)-1].Phase && slices.Contains([]string{"and", "but"}, strings.ToLower(next[0].Keyword)) {
		line := cutStepLine(lines[next[0].Line-1], next[0].Keyword)
		line.keyword = string(next[0].Phase)
		lines[next[0].Line-1] = line.rewritten([]string{line.text}, "", newline)
	}
	indent, end := cutStepLine(lines[after.Line-1], after.Keyword).indent, endOfStep(lines, after)
	var added strings.Builder
	if lineEndOf(lines[end-1]) == "" {
		added.WriteString(newline)
	}
	for line := range strings.SplitSeq(strings.Join(gherkin, "\n"), "\n") {
		added.WriteString(indent + line + newline)
	}
	text = strings.Join(slices.Insert(lines, end, added.String()), "")

	var want []english.Sentence
	for _, step := range steps {
		want = append(want, step.Sentence)
	}
	whole, err := Parse(path, text)
	if err != nil || len(whole.Scenarios) != len(before.Scenarios) || !slices.EqualFunc(whole.Scenarios[row].Steps, slices.Insert(want, index+1, sentences...), isWritten) {
		return "", refusal
	}
	return text, nil
}

func isWritten(step Step, s english.Sentence) bool {
	return step.Phase == s.Phase && step.Text == s.Text && reflect.DeepEqual(step.Table, s.Table) && reflect.DeepEqual(step.DocString, s.DocString)
}

// endOfStep counts the lines up to the end of a step's table or doc string.
func endOfStep(lines []string, step Step) int {
	end, rows, fence := step.Line, len(step.Table), ""
	for isOpen := step.DocString != nil; end < len(lines) && (rows > 0 || isOpen); end++ {
		switch line := trimBlanks(lines[end]); {
		case rows > 0 && strings.HasPrefix(line, "|"):
			rows--
		case isOpen && fence == "" && (strings.HasPrefix(line, `"""`) || strings.HasPrefix(line, "```")):
			fence = line[:3]
		case fence != "" && strings.HasPrefix(line, fence):
			isOpen = false
		}
	}
	return end
}
