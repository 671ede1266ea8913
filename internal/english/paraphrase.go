package english

import (
	_ "embed" // for paraphrases.txt
	"slices"
	"strings"
	"sync"

	"github.com/rote-dev/rote/internal/meaning"
)

// People have many words for one thing, and the grammar has few. A sentence that it cannot read is
// read again in those few, so that each synonym works at once in every kind of sentence.

//go:embed paraphrases.txt
var paraphraseTable string

// mostSwaps bounds the places of a sentence that are tried, singly and in pairs.
const mostSwaps = 5

type paraphrase struct {
	// verbs holds the plain form of each form of the verbs that the wording may start with.
	verbs          map[string]string
	wording, plain string
	atStart, atEnd bool
	isVerb         bool // the wording starts with a verb
}

var paraphrases = sync.OnceValue(func() (all []paraphrase) {
	for line := range strings.Lines(paraphraseTable) {
		wording, plain, isRule := strings.Cut(line, "=>")
		if !isRule || strings.HasPrefix(line, "#") {
			continue
		}
		rule := paraphrase{plain: strings.TrimSpace(plain)}
		wording, rule.atStart = strings.CutPrefix(wording, "^")
		wording, rule.atEnd = strings.CutSuffix(wording, "$ ")
		rule.wording, rule.isVerb = strings.CutPrefix(strings.TrimSpace(wording), "~")
		if rule.isVerb {
			rule.verbs = map[string]string{}
			for verb := range phrasesOf(rule.wording).next {
				for _, form := range formsOf(verb) {
					rule.verbs[form] = verb
				}
			}
		}
		all = append(all, rule)
	}
	return all
})

// swap puts other words in the place of some of a sentence's text.
type swap struct {
	Span
	words string
}

// at returns the swap for the rule's words, if they start at a token.
func (rule paraphrase) at(r run, at int) (swap, bool) {
	rest := r[at:]
	if rule.isVerb {
		if at > 0 && r[at-1].is(determiners...) {
			return swap{}, false
		}
		if verb, ok := rule.verbs[rest[0].lower]; ok {
			rest = slices.Clone(rest)
			rest[0].verb = verb
		}
	}
	n := rest.lead(rule.wording)
	if n == 0 || rule.atStart && at > 0 || rule.atEnd && n < len(rest) || slices.ContainsFunc(rest[:n], token.isCopied) {
		return swap{}, false
	}
	words, isVerb := strings.CutPrefix(rule.plain, "~")
	if verb, more, _ := strings.Cut(words, " "); isVerb && (rest[0].isInflected() || rest[0].is("is", "are")) {
		words = thirdPerson(verb) + " " + more
	} else if isVerb && verb == "be" && at > 0 && !r[at-1].is("should", "must", "will", "not", "to", "still", "now") {
		words = "are " + more
	}
	return swap{Span{rest[0].outer.Start, rest[n-1].outer.End}, words}, true
}

func thirdPerson(verb string) string {
	irregular := map[string]string{"be": "is", "have": "has", "go": "goes", "switch": "switches", "search": "searches"}
	if form, ok := irregular[verb]; ok {
		return form
	}
	return verb + "s"
}

// with returns the sentence after some swaps, which are in order and do not overlap.
func (s Sentence) with(swaps ...swap) Sentence {
	s.Filled = slices.Clone(s.Filled)
	for _, one := range slices.Backward(swaps) {
		s.Text = s.Text[:one.Start] + one.words + s.Text[one.End:]
		for i, span := range s.Filled {
			if shift := len(one.words) - (one.End - one.Start); span.Start >= one.End {
				s.Filled[i] = Span{span.Start + shift, span.End + shift}
			}
		}
	}
	return s
}

// paraphrased returns the sentence in plainer words, those with the fewest changes first.
func (p *parser) paraphrased() (all []Sentence) {
	var swaps []swap
	for at := range p.tokens {
		for _, rule := range paraphrases() {
			if one, ok := rule.at(p.tokens, at); ok && len(swaps) < mostSwaps {
				swaps, all = append(swaps, one), append(all, p.with(one))
			}
		}
	}
	for i, second := range swaps {
		for _, first := range swaps[:i] {
			if first.End <= second.Start {
				all = append(all, p.with(first, second))
			}
		}
	}
	// An outcome may be noted down with no verb, as in `Save button disabled`.
	if p.Phase == Then && p.mainVerb() == len(p.tokens) && (p.tokens.hasData() || slices.ContainsFunc(p.tokens, token.endsThing)) && !p.mayHaveOwnVerb() {
		all = append(all, p.with(swap{words: "I see "}))
	}
	return all
}

// mayHaveOwnVerb is true of `"Mow" awaits me`, whose last words would pass for the app's own noun.
func (p *parser) mayHaveOwnVerb() bool {
	name := slices.IndexFunc(p.tokens, token.isData)
	_, _, isNoun := ownNoun(p.tokens[name+1:])
	return name >= 0 && isNoun && !p.tokens.last().endsThing()
}

// ownsItsNames is false for a reading in which a swap has changed a name, and not the grammar.
func (p *parser) ownsItsNames(f meaning.Fragment) bool {
	for _, a := range f {
		for _, q := range meaning.Queries(a) {
			if q.Unquoted && !strings.Contains(p.Text, string(q.Called)) {
				return false
			}
		}
	}
	return true
}
