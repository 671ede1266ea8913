package english

import (
	"slices"
	"strings"
	"sync"
)

// phrases is a tree of the words of a wording, in which (a|b) is a choice and [a] may be left out.
// It grows only where a sentence leads, since one wording can stand for thousands of phrases.
type phrases struct {
	// rests holds the wordings of what may follow here.
	rests []string
	grown sync.Once
	next  map[string]*phrases
	ends  bool
}

var wordings sync.Map

func phrasesOf(wording string) *phrases {
	known, ok := wordings.Load(wording)
	if !ok {
		known, _ = wordings.LoadOrStore(wording, &phrases{rests: []string{"(" + wording + ")"}})
	}
	return known.(*phrases).grow()
}

// grow sets next and ends.
func (p *phrases) grow() *phrases {
	p.grown.Do(func() {
		p.next = map[string]*phrases{}
		for _, rest := range slices.Compact(slices.Sorted(slices.Values(p.rests))) {
			p.add(rest)
		}
	})
	return p
}

// add opens a wording's brackets until its first word is whole.
func (p *phrases) add(wording string) {
	wording = strings.TrimLeft(wording, " ")
	at := strings.IndexAny(wording+" ", " ([")
	switch word, rest := wording[:at], wording[at:]; {
	case wording == "":
		p.ends = true
	case rest == "" || rest[0] == ' ':
		if p.next[word] == nil {
			p.next[word] = &phrases{}
		}
		p.next[word].rests = append(p.next[word].rests, rest)
	default:
		choices, after := choicesIn(rest)
		for _, choice := range choices {
			p.add(word + choice + after)
		}
	}
}

// choicesIn returns the choices in the brackets that a wording starts with, and the text after those.
func choicesIn(wording string) (choices []string, after string) {
	if wording[0] == '[' {
		choices = []string{""}
	}
	depth, from := 0, 1
	for at, sign := range wording {
		switch sign {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		}
		if depth == 0 || depth == 1 && sign == '|' {
			choices, from = append(choices, wording[from:at]), at+1
		}
		if depth == 0 {
			return choices, wording[from:]
		}
	}
	return append(choices, wording[from:]), ""
}

// longest returns -1 if no phrase starts the run.
func (p *phrases) longest(r run) int {
	best := -1
	if p.grow().ends {
		best = 0
	}
	if len(r) == 0 || r[0].label || r[0].lower == "" {
		return best
	}
	for i, word := range [2]string{r[0].lower, r[0].verb} {
		if i == 1 && !r[0].isInflected() {
			break
		}
		if next := p.next[word]; next != nil {
			if n := next.longest(r[1:]); n >= 0 {
				best = max(best, n+1)
			}
		}
	}
	return best
}
