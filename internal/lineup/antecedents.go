package lineup

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
)

// antecedents foresees what "it" will stand for, from the entries of the steps before. An export needs that,
// as it has no page on which to find out what a run does: see strayed.
type antecedents []antecedent

type antecedent struct {
	thing *meaning.Query
	// conditional says that only some runs use the thing.
	conditional bool
}

func (all *antecedents) follow(f meaning.Fragment, table [][]string, conditional bool) {
	for _, action := range f {
		switch a := action.(type) {
		case *meaning.If:
			all.follow(slices.Concat(a.Check, a.Then, a.Else), table, true)
		case *meaning.EachRow:
			for i, cells := range table {
				if i > 0 || !a.Header {
					all.follow(withCells(a.Do, table[0], cells), table, conditional)
				}
			}
		default:
			if thing := bind.Used(a); thing != nil {
				*all = append(*all, antecedent{thing, conditional})
			}
		}
	}
}

func withCells(f meaning.Fragment, header, cells []string) meaning.Fragment {
	// "$${" comes first, so that an escaped reference is left alone.
	pairs := []string{"$${", "$${"}
	for i, cell := range cells {
		for _, name := range []string{header[i], strconv.Itoa(i + 1)} {
			pairs = append(pairs, "${"+meaning.RowPrefix+name+"}", string(meaning.Written(cell)))
		}
	}
	filled := strings.NewReplacer(pairs...)
	return f.Rewrite(func(v meaning.Value) meaning.Value { return meaning.Value(filled.Replace(string(v))) })
}

// fit says whether an entry's pronouns stand for the things that were used last: in some runs, and in all.
func (all antecedents) fit(s english.Sentence, hit lock.Hit) (sometimes, always bool) {
	stored, nouns := PronounsOf(s, hit)
	sometimes, always = true, true
	for _, q := range stored {
		var some, every bool
		for _, noun := range nouns {
			may, must := all.isLatest(q, noun)
			some, every = some || may, every || must
		}
		sometimes, always = sometimes && some, always && every
	}
	return sometimes, always
}

func (all antecedents) isLatest(stored *meaning.Query, noun meaning.Noun) (may, must bool) {
	must = true
	for _, used := range slices.Backward(all) {
		if thing := bind.Latest([]*meaning.Query{used.thing}, noun); thing != nil {
			same := thing.String() == stored.String()
			if may, must = may || same, must && same; !used.conditional {
				return may, must
			}
		}
	}
	return may, false
}
