package lineup

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
)

// Lapse is how an entry falls short of its sentence.
type Lapse struct{ Cause, Stored, Meant string }

// String says it to a user.
func (l *Lapse) String() string {
	return fmt.Sprintf("It was stored as: %s. It now means: %s.", l.Stored, l.Meant)
}

func inWords(f meaning.Fragment) string { return strings.Join(f.Strings(), "; ") }

// Weakness compares an entry of the grammar with its sentence, as that is read today. It needs no
// page. It is nil for an entry that is good, and for a sentence that is no longer read.
func Weakness(s english.Sentence, hit lock.Hit) *Lapse {
	return weakness(hit, func() ([]meaning.Fragment, error) { return english.Read(s) })
}

func weakness(hit lock.Hit, read func() ([]meaning.Fragment, error)) *Lapse {
	if hit.By != event.FromGrammar {
		return nil
	}
	stored := hit.Filled()
	if readings, err := read(); err == nil && !bind.Keeps(stored, readings) {
		return &Lapse{"does not cover all that the step says", inWords(stored), inWords(readings[0])}
	}
	return nil
}

// PronounsOf returns what each "it" of a grammar's entry was stored as, and the nouns that its sentence has for them.
func PronounsOf(s english.Sentence, hit lock.Hit) (stored []*meaning.Query, nouns []meaning.Noun) {
	if stored = pronounsIn(hit.Filled()); hit.By != event.FromGrammar || len(stored) == 0 {
		return nil, nil
	}
	readings, err := english.Read(s)
	if err != nil {
		return nil, nil
	}
	return stored, bind.TouchedNouns(readings)
}

// pronounsIn returns the queries that stand for things of earlier steps.
func pronounsIn(f meaning.Fragment) (pronouns []*meaning.Query) {
	var inside []*meaning.Query
	for _, action := range f.Flat() {
		for _, q := range meaning.Queries(action) {
			if q.Touched && !slices.Contains(inside, q) {
				pronouns, inside = append(pronouns, q), meaning.Queries(meaning.There(q))
			}
		}
		// From here on, "it" may be a thing of this very step.
		if len(meaning.Targets(action)) > 0 {
			break
		}
	}
	return pronouns
}
