package goal

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// askingForCheck stands in for Then where a step has no keyword, as no prompt of a steps file has.
var askingForCheck = regexp.MustCompile(`(?i)(^|[,.;] |\b(and|then|e|poi) )(verify|assert|ensure|expect|make sure|(check|confirm) (that|if|whether)|throw|verifica|controlla|assicurati)\b`)

// accountFor refuses to end a step while a part of it has been dropped.
func (g *goal) accountFor(last []resolved) error {
	all, repeats := slices.Clone(g.asked), g.repeated || g.rowStart >= 0
	for _, m := range last {
		all, repeats = append(all, m.Action), repeats || m.part == rowPart
	}
	switch {
	case len(all) == 0:
		return agent.Mistakef("A step needs at least one move. If all is so already, check that.")
	case g.onlyChecks() && !all.Checks():
		return agent.Mistakef("A Then step needs a check.")
	case g.Phase == english.Any && g.says(askingForCheck) && !all.Checks():
		return agent.Mistakef("The step asks for a check.")
	case g.owed != nil && !slices.ContainsFunc(all[len(g.asked):], g.makesUp):
		return agent.Mistakef("A move went wrong, and none has taken its place.")
	}
	for _, v := range g.values {
		switch {
		case !g.needs(v, repeats):
		case g.isStated(v, all), g.isInLongerName(v, all), slices.ContainsFunc(flatten(all), func(a meaning.Action) bool { return g.isAliasIn(v, a) }):
		case !v.isUsedBy(all):
			return agent.Mistakef("No move uses the step's value %s, as a value or as the whole name of an element. If the moves have worked without it, add a check that shows it.", v.written().Quote())
		case v.hasStandIn(all) && !g.isCheckedFor(v, all):
			return agent.Mistakef("An element with a name like %s is not that element.", v.written().Quote())
		}
	}
	return cmp.Or(g.accountForNumbers(all), g.accountForFirst(all))
}

// makesUp reports whether a move can stand for the one that went wrong: a check for a check, an action for an action.
func (g *goal) makesUp(a meaning.Action) bool {
	return !isPassive(a) && meaning.Fragment{a}.Checks() == meaning.Fragment{g.owed}.Checks() || meaning.NameOf(a) == meaning.NameOf(g.owed)
}

// accountForNumbers keeps "2 items are left" from passing on a check with no 2 in it.
func (g *goal) accountForNumbers(all meaning.Fragment) error {
	if g.Phase != english.Then {
		return nil
	}
	var used []float64
	for _, text := range all.Strings() {
		used = append(used, words.Numbers(text)...)
	}
	for _, slot := range english.Slots(g.Sentence) {
		n := words.Numbers(slot.Text)
		// A word such as "owes" may give a plain number its sign.
		isUsed := len(n) == 1 && (slices.Contains(used, n[0]) || n[0] > 0 && slices.Contains(used, -n[0]))
		if len(n) == 1 && n[0] != 0 && !slot.Quoted && !strings.ContainsFunc(slot.Text, unicode.IsLetter) && !isUsed {
			return agent.Mistakef("No check has the step's number %s.", slot.Text)
		}
	}
	return nil
}

// flatten puts the moves of each condition in its place.
func flatten(f meaning.Fragment) meaning.Fragment {
	var all meaning.Fragment
	for _, a := range f {
		if branches, ok := a.(*meaning.If); ok {
			all = slices.Concat(all, branches.Check, branches.Then, branches.Else)
		} else {
			all = append(all, a)
		}
	}
	return all
}

// isUsedBy is isIn, except that it does not take "Archive note" for the control called "Archive".
func (v *value) isUsedBy(f meaning.Fragment) (used bool) {
	for _, a := range flatten(f) {
		eachValue(meaning.Fragment{a}, func(text meaning.Value) { used = used || text == v.written() })
		eachValue(meaning.Fragment{withoutTargets(a)}, func(text meaning.Value) { used = used || words.Contains(string(text), string(v.written())) })
		used = used || slices.ContainsFunc(optionsOf(a), func(setting string) bool { return words.Equal(setting, v.text) })
	}
	return used
}

// optionsOf returns the words of an action that a step may quote, though no slot can stand for them.
func optionsOf(a meaning.Action) []string {
	var options []string
	switch a := a.(type) {
	case *meaning.Scroll:
		options = append(options, a.Direction)
	case *meaning.Remember:
		options = append(options, a.As)
	case *meaning.Wait:
		options = append(options, strconv.FormatFloat(a.Seconds, 'f', -1, 64))
	}
	for _, t := range meaning.Targets(a) {
		for ; t != nil; t = t.Within {
			if t.Nth > 0 {
				options = append(options, strconv.Itoa(t.Nth))
			}
		}
	}
	return options
}

// hasStandIn reports whether the moves operate "Archive note", and only look at "Archive".
func (v *value) hasStandIn(f meaning.Fragment) (alike bool) {
	operating := slices.DeleteFunc(flatten(f), func(a meaning.Action) bool {
		_, isCheck := a.(meaning.Check)
		return isCheck || isPassive(a) || slices.Contains([]string{"hover", "scroll"}, meaning.NameOf(a))
	})
	eachValue(operating, func(text meaning.Value) { alike = alike || words.Contains(string(text), string(v.written())) })
	return alike && !v.isUsedBy(operating)
}

func withoutTargets(a meaning.Action) meaning.Action {
	a = meaning.Clone(a)
	for _, t := range meaning.Targets(a) {
		*t = meaning.Query{}
	}
	return a
}
