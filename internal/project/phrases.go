package project

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/phrase"
)

// definition is a phrase that a step may have.
type definition struct {
	config.Step
	parts []part
	// deed is set for a phrase that every project has. fits, if set, narrows it.
	deed func(phrase.Sentence, []argument) (action.Action, error)
	fits func(phrase.Sentence, []argument) bool
}

// part is a word of a phrase, or a parameter.
type part struct {
	word, parameter string
}

type argument struct{ name, value string }

var parameter = regexp.MustCompile(`^\{([A-Za-z_]\w*)\}$`)

// wordsOf leaves out the subject "I", which a step may have or not.
func wordsOf(s phrase.Sentence) []phrase.Slot {
	words := phrase.Slots(s)
	if len(words) > 1 && !words[0].Quoted && words[0].Text == "I" {
		return words[1:]
	}
	return words
}

func partsOf(text string) []part {
	var parts []part
	for _, word := range wordsOf(sentenceOf(text, phrase.Any, nil)) {
		if found := parameter.FindStringSubmatch(word.Text); found != nil {
			parts = append(parts, part{parameter: found[1]})
		} else {
			parts = append(parts, part{word: word.Text})
		}
	}
	return parts
}

func (p *Project) define(step config.Step) (definition, error) {
	d := definition{Step: step, parts: partsOf(step.Phrase)}
	var names []string
	for _, part := range d.parts {
		switch {
		case strings.ContainsAny(part.word, "{}"):
			return d, p.fault(step.Line, fmt.Sprintf("%s is not a parameter", part.word), "Write a parameter as one word in braces, such as {name}, with a space on either side.")
		case part.parameter != "" && slices.Contains(names, part.parameter):
			return d, p.fault(step.Line, fmt.Sprintf("the phrase has {%s} twice", part.parameter), "Give each parameter a name of its own.")
		case part.parameter != "":
			names = append(names, part.parameter)
		}
	}
	if len(names) == len(d.parts) {
		return d, p.fault(step.Line, "the phrase has no words of its own", "Write it as a step, and close any quote that it opens.")
	}
	for _, name := range names {
		if len(step.Steps) > 0 && !slices.ContainsFunc(step.Steps, func(s config.Sentence) bool { return strings.Contains(s.Text, "${"+name+"}") }) {
			return d, p.fault(step.Line, fmt.Sprintf("no sentence uses the parameter {%s}", name), fmt.Sprintf("Write it there as ${%s}.", name))
		}
	}
	return d, p.checkTask(step.Task)
}

// example is a step that the definition fits.
func (d definition) example() phrase.Sentence {
	var words []string
	for _, part := range d.parts {
		if part.parameter != "" {
			words = append(words, `"{`+part.parameter+`}"`)
		} else {
			words = append(words, `"`+part.word+`"`)
		}
	}
	return phrase.Sentence{Phase: phrase.Given, Text: strings.Join(words, " ")}
}

// find returns the one definition that a step fits, or nil. A project's own goes before one that is built in.
func (p *Project) find(s phrase.Sentence) (*definition, []argument, error) {
	words := wordsOf(s)
	var found *definition
	var values []argument
	for i := range p.definitions {
		d := &p.definitions[i]
		arguments, ok := match(d.parts, words, s.Text)
		switch {
		case !ok || d.fits != nil && !d.fits(s, arguments):
		case found == nil:
			found, values = d, arguments
		case d.deed != nil || len(arguments) > len(values):
		case len(arguments) < len(values): // more of its words are its own
			found, values = d, arguments
		default:
			return nil, nil, p.fault(d.Line, fmt.Sprintf("%q and %q on line %d fit the same step", d.Phrase, found.Phrase, found.Line), "Reword one of them.")
		}
	}
	return found, values, nil
}

// grammarWords cannot be part of a value with no quotes: "and" starts another clause, and "not" turns a step round.
var grammarWords = []string{"and", "then", "not", "no", "never", "but", "if"}

// match lets a parameter be one quoted text, or a run of bare words.
func match(parts []part, words []phrase.Slot, text string) ([]argument, bool) {
	if len(parts) == 0 || len(words) == 0 {
		return nil, len(parts) == len(words)
	}
	if parts[0].parameter == "" {
		if !strings.EqualFold(strings.ReplaceAll(parts[0].word, "’", "'"), strings.ReplaceAll(words[0].Text, "’", "'")) {
			return nil, false
		}
		return match(parts[1:], words[1:], text)
	}
	for n := 1; n <= min(len(words), mostBareWords); n++ {
		last, value := words[n-1], words[0].Text
		if n > 1 && (last.Quoted || words[0].Quoted) || !last.Quoted && slices.Contains(grammarWords, strings.ToLower(last.Text)) {
			break
		}
		if n > 1 {
			value = text[words[0].Start:last.End]
		}
		if rest, ok := match(parts[1:], words[n:], text); ok {
			return append([]argument{{parts[0].parameter, value}}, rest...), true
		}
	}
	return nil, false
}

const mostBareWords = 6
