package bind

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// Keeps reports whether a stored fragment says at least as much as one of its sentence's readings.
// It allows for all that binding makes of a reading, and for the targets that a heal has moved.
func Keeps(stored meaning.Fragment, readings []meaning.Fragment) bool {
	return slices.ContainsFunc(readings, func(said meaning.Fragment) bool { return keeps(stored, said) })
}

// keeps follows every place in stored that the said actions can have led to, since one may have become several.
func keeps(stored, said meaning.Fragment) bool {
	places := []int{0}
	for _, action := range said {
		var next []int
		for _, at := range places {
			checks := leadingChecks(stored[at:])
			if check, ok := action.(meaning.Check); ok {
				if follows(check, checks) {
					next = append(next, at)
				}
				continue
			}
			for _, n := range doneIn(stored[at+len(checks):], action) {
				next = append(next, at+len(checks)+n)
			}
		}
		places = slices.Compact(slices.Sorted(slices.Values(next)))
	}
	return slices.ContainsFunc(places, func(at int) bool { return at+len(leadingChecks(stored[at:])) == len(stored) })
}

func leadingChecks(f meaning.Fragment) meaning.Fragment {
	for i, a := range f {
		if _, ok := a.(meaning.Check); !ok {
			return f[:i]
		}
	}
	return f
}

// doneIn returns each number of leading actions that carries out a said one.
func doneIn(stored meaning.Fragment, said meaning.Action) (lengths []int) {
	if len(stored) > 0 && (isSameAction(stored[0], said) || standsIn(stored[0], said)) {
		lengths = []int{1}
	}
	switch said := said.(type) {
	case *meaning.Fill:
		return append(lengths, choosing(stored, []meaning.Value{said.Value})...)
	case *meaning.Select:
		return append(lengths, choosing(stored, said.Options)...)
	}
	return lengths
}

func isSameAction(stored, said meaning.Action) bool {
	if meaning.NameOf(stored) != meaning.NameOf(said) {
		return false
	}
	switch stored := stored.(type) {
	case *meaning.If:
		said := said.(*meaning.If)
		return keeps(stored.Check, said.Check) && keeps(stored.Then, said.Then) && keeps(stored.Else, said.Else)
	case *meaning.EachRow:
		said := said.(*meaning.EachRow)
		return stored.Header == said.Header && keeps(stored.Do, said.Do)
	case *meaning.Fill:
		return stored.Value == said.(*meaning.Fill).Value
	case *meaning.Remember:
		if !isThe(stored.Target, said.(*meaning.Remember).Target) {
			return false
		}
	}
	return isWrittenAlike(untargeted(stored), untargeted(said))
}

func untargeted(a meaning.Action) meaning.Action {
	a = meaning.Clone(a)
	for _, target := range meaning.Targets(a) {
		*target = meaning.Query{}
	}
	// How a target is found is no part of what is done to it.
	if click, ok := a.(*meaning.Click); ok {
		click.Finds = false
	}
	return a
}

func isWrittenAlike(a, b any) bool {
	first, _ := json.Marshal(a) // a meaning always encodes
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}

// standsIn reports whether binding puts such an action in the place of the said one, to suit its thing.
func standsIn(stored, said meaning.Action) bool {
	_, clicks := stored.(*meaning.Click)
	switch said := said.(type) {
	case *meaning.Fill:
		return fills(stored, said.Value)
	case *meaning.Select:
		box, ticks := stored.(*meaning.SetChecked)
		_, selects := stored.(*meaning.Select)
		return len(said.Options) == 0 && (clicks || selects || ticks && box.Checked)
	case *meaning.SetExpanded:
		return clicks && said.Expanded
	case *meaning.AnswerDialog:
		return clicks && !said.Next && said.Text == ""
	}
	answer := asAnswer(said)
	return answer != nil && isSameAction(stored, answer)
}

func fills(stored meaning.Action, value meaning.Value) bool {
	switch stored := stored.(type) {
	case *meaning.Type:
		return stored.Value == value
	case *meaning.Upload:
		return slices.Equal(stored.Files, []meaning.Value{value})
	case *meaning.Select:
		return slices.Equal(stored.Options, []meaning.Value{value})
	case *meaning.SetChecked:
		answers := map[bool][]string{true: yesWords, false: noWords}[stored.Checked]
		return slices.Contains(answers, strings.ToLower(strings.TrimSpace(string(value))))
	}
	return false
}

// choosing returns each number of leading actions that may open a widget, narrow it down and pick all the options.
func choosing(stored meaning.Fragment, options []meaning.Value) (lengths []int) {
	picks := 0
	for i, a := range stored {
		if box, ok := a.(*meaning.SetChecked); ok && !box.Checked {
			break
		}
		switch a := a.(type) {
		case *meaning.Click, *meaning.SetChecked, *meaning.Press:
			if picks++; picks >= len(options) && len(options) > 0 {
				lengths = append(lengths, i+1)
			}
		case *meaning.Fill:
			if !slices.Contains(options, a.Value) {
				return lengths
			}
		case *meaning.SetExpanded, meaning.Check:
		default:
			return lengths
		}
	}
	return lengths
}

// TouchedNouns returns the noun of each "it" and "that field" in some readings. A stored query no longer has it.
func TouchedNouns(readings []meaning.Fragment) (nouns []meaning.Noun) {
	for _, action := range slices.Concat(readings...).Flat() {
		for _, q := range meaning.Queries(action) {
			if q.Touched {
				nouns = append(nouns, q.Noun)
			}
			for _, other := range q.Else {
				nouns = append(nouns, TouchedNouns([]meaning.Fragment{{meaning.There(other)}})...)
			}
		}
	}
	return nouns
}
