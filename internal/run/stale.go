package run

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

// lapse is how an entry falls short of its sentence.
type lapse struct{ cause, stored, meant string }

func (l *lapse) String() string {
	return fmt.Sprintf("It was stored as: %s. It now means: %s.", l.stored, l.meant)
}

func inWords(f meaning.Fragment) string { return strings.Join(f.Strings(), "; ") }

// weakness compares an entry of the grammar with its sentence, as that is read today. It needs no
// page. It is nil for an entry that is good, and for a sentence that is no longer read.
func weakness(s english.Sentence, hit lock.Hit) *lapse {
	if hit.By != event.FromGrammar {
		return nil
	}
	stored := hit.Filled()
	if readings, err := english.Read(s); err == nil && !bind.Keeps(stored, readings) {
		return &lapse{"says less than its sentence", inWords(stored), inWords(readings[0])}
	}
	return nil
}

// strayed finds an "it" that stands for another thing than when it was stored, as after a new step before it.
func (a *attempt) strayed(s english.Sentence, hit lock.Hit) *lapse {
	stored, nouns := pronounsOf(s, hit)
	var things []string
	for _, noun := range nouns {
		if now := a.player.Touched(noun); now != nil {
			things = append(things, now.String())
		}
	}
	for _, q := range stored {
		if !slices.Contains(things, q.String()) {
			return &lapse{"is about a thing that was not the last one used", q.String(), append(things, "nothing")[0]}
		}
	}
	return nil
}

// pronounsOf returns what each "it" of a grammar's entry was stored as, and the nouns that its sentence has for them.
func pronounsOf(s english.Sentence, hit lock.Hit) (stored []*meaning.Query, nouns []meaning.Noun) {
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

// staleness says why an entry may not be replayed, or is nil. A run that may compile reads the
// step again, so it gets a note of the change. A frozen one stops with the error.
func (a *attempt) staleness(s english.Sentence, hit lock.Hit) *replay.Error {
	found := weakness(s, hit)
	if found == nil {
		found = a.strayed(s, hit)
	}
	if found == nil {
		return nil
	}
	if !a.Frozen {
		a.note(fmt.Sprintf("`%s` was read again, since its lock entry %s. %s", s.Text, found.cause, found))
	}
	command, flag := "rote run", "--frozen"
	if a.index >= 0 {
		command += " " + a.feature.Path
	}
	if a.Model.Strength == OnlyCache {
		flag = "--strength onlycache"
	}
	return &replay.Error{Kind: replay.Unclear, Final: true, Failure: event.Failure{
		Cause:    "The lock entry of this step " + found.cause + ", so its verdict would prove nothing.",
		Expected: found.meant, Seen: found.stored,
		Try: fmt.Sprintf("`%s` once without %s, and committing %s", command, flag, a.feature.lock.Path),
	}}
}
