package english

import (
	"iter"
	"slices"
	"strings"
)

// run is some tokens of a sentence, in a row.
//
// Its methods take a wording: a closed set of phrases, written with "|" between alternatives, "(…)"
// round a group and "[…]" round an optional part. A verb in a wording matches in any form.
type run []token

// lead returns the length of the longest phrase that starts the run, or 0.
func (r run) lead(wording string) int {
	if len(r) == 0 || r[0].lower == "" {
		return 0
	}
	return max(phrasesOf(wording).longest(r), 0)
}

// cut returns what follows a phrase.
func (r run) cut(wording string) (run, bool) {
	n := r.lead(wording)
	return r[n:], n > 0
}

func (r run) skip(wording string) run { return r[r.lead(wording):] }

func (r run) starts(wording string) bool { return r.lead(wording) > 0 }

// is reports whether the whole run is one of the phrases, which may be the empty one.
func (r run) is(wording string) bool { return phrasesOf(wording).longest(r) == len(r) }

// cutEnd returns what comes before a closing phrase.
func (r run) cutEnd(wording string) (run, bool) {
	phrases := phrasesOf(wording)
	for at := 0; at < len(r); at++ {
		if phrases.longest(r[at:]) == len(r)-at {
			return r[:at], true
		}
	}
	return r, false
}

func (r run) skipEnd(wording string) run {
	rest, _ := r.cutEnd(wording)
	return rest
}

func (r run) has(wording string) bool {
	phrases := phrasesOf(wording)
	for at := range r {
		if phrases.longest(r[at:]) > 0 {
			return true
		}
	}
	return false
}

// splits yields what stands on both sides of each inner phrase, from the left.
func (r run) splits(wording string) iter.Seq2[run, run] {
	return func(yield func(run, run) bool) {
		phrases := phrasesOf(wording)
		for at := 1; at < len(r)-1; at++ {
			if n := phrases.longest(r[at:]); n > 0 && at+n < len(r) && !yield(r[:at], r[at+n:]) {
				return
			}
		}
	}
}

func (r run) last() token { return r[len(r)-1] }

func (r run) hasData() bool { return slices.ContainsFunc(r, token.isData) }

func (r run) isData() bool { return len(r) == 1 && r[0].isData() }

// hasLower reports whether one of the words is there with no capital.
func (r run) hasLower(words ...string) bool {
	return slices.ContainsFunc(r, func(t token) bool { return t.isLower(words...) })
}

// words returns the run in lower case, or nothing if it holds a value.
func (r run) words() string {
	if len(r) == 1 {
		return r[0].lower
	}
	var out strings.Builder
	for i, t := range r {
		if t.lower == "" {
			return ""
		}
		if i > 0 {
			out.WriteByte(' ')
		}
		out.WriteString(t.lower)
	}
	return out.String()
}
