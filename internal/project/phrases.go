package project

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

// definition is a phrase that a step may have.
type definition struct {
	config.Step
	parts []part
	// builtin is set for a phrase that every project has. fits, if set, narrows it.
	builtin func(english.Sentence, []argument) (meaning.Action, error)
	fits    func(english.Sentence, []argument) bool
}

// part is a word of a phrase, or a parameter.
type part struct {
	word, parameter string
}

type argument struct{ name, value string }

var parameter = regexp.MustCompile(`^\{([A-Za-z_]\w*)\}$`)

// wordsOf leaves out the subject "I", which a step may have or not.
func wordsOf(s english.Sentence) []english.Slot {
	words := english.Slots(s)
	if len(words) > 1 && !words[0].Quoted && words[0].Text == "I" {
		return words[1:]
	}
	return words
}

func partsOf(text string) []part {
	var parts []part
	for _, word := range wordsOf(sentenceOf(text, english.Any, nil)) {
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
		return d, p.fault(step.Line, "the phrase has only parameters, and no fixed words", "Write it as a step, and close any quote that it opens.")
	}
	if err := p.checkTask(step.Task); err != nil {
		return d, err
	}
	for _, name := range names {
		if spelling, used := p.uses(step.Task, name); !used {
			return d, p.fault(step.Line, fmt.Sprintf("nothing uses the parameter {%s}", name), "Write it in the step's definition as "+spelling+".")
		}
	}
	return d, nil
}

// example is a step that the definition fits.
func (d definition) example() english.Sentence {
	var words []string
	for _, part := range d.parts {
		if part.parameter != "" {
			words = append(words, `"{`+part.parameter+`}"`)
		} else {
			words = append(words, `"`+part.word+`"`)
		}
	}
	return english.Sentence{Phase: english.Given, Text: strings.Join(words, " ")}
}

// fit is a definition that a step fits, with each way to fill its parameters.
type fit struct {
	*definition
	ways [][]argument
}

// ownWords counts the words that are no parameters.
func (d *definition) ownWords() int {
	return len(slices.DeleteFunc(slices.Clone(d.parts), func(p part) bool { return p.parameter != "" }))
}

// find returns the one definition that a step fits, or nil. A project's own goes before one that is built
// in, and then the one with the most words of its own.
func (p *Project) find(s english.Sentence) (*definition, []argument, error) {
	words := wordsOf(s)
	var fits []fit
	for i := range p.definitions {
		d := &p.definitions[i]
		ways := slices.DeleteFunc(match(d.parts, words, s.Text), func(a []argument) bool { return d.fits != nil && !d.fits(s, a) })
		if len(ways) > 0 && (d.builtin == nil || len(fits) == 0) {
			fits = append(fits, fit{d, ways})
		}
	}
	if len(fits) == 0 {
		return nil, nil, nil
	}
	slices.SortStableFunc(fits, func(a, b fit) int { return b.ownWords() - a.ownWords() })
	best := fits[0]
	if len(fits) > 1 && fits[1].ownWords() == best.ownWords() {
		return nil, nil, p.fault(fits[1].Line, fmt.Sprintf("%q and %q on line %d match the same step", fits[1].Phrase, best.Phrase, best.Line), "Reword one of them.")
	}
	if len(best.ways) > 1 {
		return nil, nil, p.fault(best.Line, fmt.Sprintf("a step matches %q in more than one way", best.Phrase), "Put each of the step's values in quotes.")
	}
	return best.definition, best.ways[0], nil
}

// grammarWords cannot be part of a value with no quotes: "and" starts another clause, and "not" turns a step round.
var grammarWords = []string{"and", "or", "then", "not", "n't", "no", "never", "without", "but", "if", "unless"}

func straight(word string) string { return strings.ToLower(strings.ReplaceAll(word, "’", "'")) }

// match returns up to two ways to fill a phrase's parameters. Each is one quoted text, or a run of bare words.
func match(parts []part, words []english.Slot, text string) (ways [][]argument) {
	switch {
	case len(parts) == 0 && len(words) == 0:
		return [][]argument{nil}
	case len(parts) == 0 || len(words) == 0:
		return nil
	case parts[0].parameter != "":
	case straight(parts[0].word) == straight(words[0].Text):
		return match(parts[1:], words[1:], text)
	default:
		return nil
	}
	for n := 1; n <= min(len(words), mostBareWords) && len(ways) < 2; n++ {
		last, value := words[n-1], words[0].Text
		if !last.Quoted && slices.Contains(grammarWords, straight(last.Text)) {
			break
		}
		if n > 1 {
			// A comma, like "and", may start another clause.
			if last.Quoted || words[0].Quoted || strings.TrimSpace(text[words[n-2].End:last.Start]) != "" {
				break
			}
			value = text[words[0].Start:last.End]
		}
		for _, rest := range match(parts[1:], words[n:], text) {
			ways = append(ways, append([]argument{{parts[0].parameter, value}}, rest...))
		}
	}
	return ways
}

const mostBareWords = 6
