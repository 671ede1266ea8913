// Package lock reads and writes the file beside each feature that holds what its
// steps compiled to.
package lock

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/secret"
)

// Entry is a fragment, and the steps that it is good for.
//
// Step, Table and Doc are the step as it was written, except where a value is a slot,
// ${1}. A value is a slot only if the fragment takes it from the step, so any other
// change to a step leaves it without an entry.
type Entry struct {
	// Step starts with the phase: Given, When, Then or *.
	Step  string
	Table [][]string
	// AnyRows says that Table is only the first row or, when that is empty, its width.
	AnyRows bool
	Doc     *string
	By      event.Source
	// Inferred says that a model chose what a check expects.
	Inferred bool
	// OnlyHere keeps other uses of the sentence from adopting it.
	OnlyHere bool
	Runner   Runner
	Do       meaning.Fragment
}

// NewEntry returns the entry for a fragment that a step has compiled to. The given
// values become slots wherever the step has them, which also keeps them out of the file.
func NewEntry(s english.Sentence, by event.Source, do meaning.Fragment, values []string) Entry {
	var slots []string
	slot := func(text string) (string, bool) {
		if !slices.Contains(values, text) {
			return string(meaning.Literal(text)), false
		}
		if !slices.Contains(slots, text) {
			slots = append(slots, text)
		}
		return string(meaning.Slot(slices.Index(slots, text) + 1)), true
	}
	e := Entry{By: by}
	at := 0
	for _, place := range english.Slots(s) {
		if !place.Quoted && slices.Contains(values, place.Text) && isOwnWord(place.Text, s, do) {
			continue
		}
		if reference, ok := slot(place.Text); ok {
			e.Step += escape(s.Text[at:place.Start]) + reference
			at = place.End
		}
	}
	e.Step = string(s.Phase) + " " + e.Step + escape(s.Text[at:])
	rows := s.Table
	if head, ok := headForAnyRows(rows, do); ok {
		rows, e.AnyRows = [][]string{head}, true
	}
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = slotOrText(slot, cell)
		}
		e.Table = append(e.Table, cells)
	}
	if s.DocString != nil {
		e.Doc = new(slotOrText(slot, *s.DocString))
	}
	e.Do = do.Rewrite(func(v meaning.Value) meaning.Value {
		if n := slices.IndexFunc(slots, func(text string) bool { return meaning.Written(text) == v }); n >= 0 {
			return meaning.Slot(n + 1)
		}
		// A model may put a value inside a longer text.
		for _, text := range values {
			if n := slices.Index(slots, text); n >= 0 && by == event.FromModel {
				v = v.Replace(meaning.Written(text), meaning.Slot(n+1))
			}
		}
		return v
	})
	keepNames(e.Do, do, func(name meaning.Value) bool {
		return secret.IsField(string(name)) && isData(string(name), do) && strings.Count(e.Step, string(meaning.Slot(slices.Index(slots, string(name))+1))) <= 1
	})
	return e
}

// headForAnyRows returns what a table must start with, if the fragment takes its rows as they come.
func headForAnyRows(table [][]string, do meaning.Fragment) (head []string, ok bool) {
	at := slices.IndexFunc(do, func(a meaning.Action) bool { return meaning.NameOf(a) == "each_row" })
	if at < 0 || len(table) == 0 {
		return nil, false
	}
	head, ok = make([]string, len(table[0])), true
	if do[at].(*meaning.EachRow).Header {
		head, table = table[0], table[1:]
	}
	do.Rewrite(func(v meaning.Value) meaning.Value {
		ok = ok && !slices.ContainsFunc(slices.Concat(table...), func(cell string) bool { return cell != "" && v.Replace(meaning.Written(cell), "") != v })
		return v
	})
	return head, ok
}

func slotOrText(slot func(string) (string, bool), text string) string {
	if reference, ok := slot(text); ok {
		return reference
	}
	return escape(text)
}

var slotInText = regexp.MustCompile(`\$+\{(\d+)\}`)

// escape keeps a step's own "${1}" from being read as a slot.
func escape(text string) string { return slotInText.ReplaceAllString(text, "$$$0") }

// Bind reports whether the entry is good for a step, and returns the values of its slots.
func (e Entry) Bind(s english.Sentence) ([]meaning.Value, bool) {
	pattern, samePhase := strings.CutPrefix(e.Step, string(s.Phase)+" ")
	if !samePhase || (e.Doc == nil) != (s.DocString == nil) {
		return nil, false
	}
	b := binding{}
	if !b.text(pattern, s) || e.Doc != nil && !b.whole(*e.Doc, *s.DocString) || !b.table(e, s.Table) {
		return nil, false
	}
	values := make([]meaning.Value, len(b))
	for n, text := range b {
		if n < 1 || n > len(values) {
			return nil, false
		}
		values[n-1] = meaning.Written(text)
	}
	return values, true
}

// binding holds the value of each slot. A slot that comes twice has one value.
type binding map[int]string

func (b binding) set(number, text string) bool {
	n, _ := strconv.Atoi(number)
	earlier, bound := b[n]
	b[n] = text
	return !bound || earlier == text
}

// text lets a slot stand for exactly one value of the sentence, so that no words can hide in it.
func (b binding) text(pattern string, s english.Sentence) bool {
	var places []english.Slot
	at := 0
	for {
		found := slotInText.FindStringSubmatchIndex(pattern)
		if found == nil {
			return s.Text[at:] == pattern
		}
		escaped := strings.HasPrefix(pattern[found[0]:], "$$")
		literal := pattern[:found[0]]
		if escaped {
			literal += pattern[found[0]+1 : found[1]]
		}
		if !strings.HasPrefix(s.Text[at:], literal) {
			return false
		}
		at += len(literal)
		if !escaped {
			if places == nil {
				places = english.Slots(s)
			}
			i := slices.IndexFunc(places, func(p english.Slot) bool { return p.Start == at })
			if i < 0 || !b.set(pattern[found[2]:found[3]], places[i].Text) {
				return false
			}
			at = places[i].End
		}
		pattern = pattern[found[1]:]
	}
}

func (b binding) whole(pattern, text string) bool {
	if found := slotInText.FindStringSubmatch(pattern); found != nil && found[0] == pattern && !strings.HasPrefix(pattern, "$$") {
		return b.set(found[1], text)
	}
	return pattern == escape(text)
}

func (b binding) table(e Entry, rows [][]string) bool {
	if e.AnyRows && len(rows) > 0 && len(e.Table) == 1 {
		headless := !slices.ContainsFunc(e.Table[0], func(cell string) bool { return cell != "" })
		return len(rows[0]) == len(e.Table[0]) && (headless || slices.EqualFunc(e.Table[0], rows[0], b.whole))
	}
	return slices.EqualFunc(e.Table, rows, func(pattern, row []string) bool { return slices.EqualFunc(pattern, row, b.whole) })
}
