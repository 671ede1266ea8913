package attempt

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

// dismissalFollows reports whether a unit dismisses a dialog, or a later one does before anything else is done.
// A leave warning is accepted as it opens unless that is so, since a step that leaves a page means to leave it.
func (a *attempt) dismissalFollows(unit int) bool {
	spokenOf := false
	for i := unit; i < len(a.job.Units); i++ {
		readings := a.likelyReadings(i)
		for _, action := range slices.Concat(readings...).Flat() {
			if isDismissal(action, spokenOf) {
				return true
			}
			_, isDialog := action.(*meaning.DialogText)
			spokenOf = spokenOf || isDialog
		}
		if i > unit && (len(readings) == 0 || slices.ContainsFunc(readings[0], meaning.Acts)) {
			break
		}
	}
	return false
}

// isDismissal takes a click on Cancel for one only if a dialog has been named, since the next page may have such a button.
func isDismissal(a meaning.Action, spokenOf bool) bool {
	switch a := a.(type) {
	case *meaning.AnswerDialog:
		return !a.Accept && !a.Next
	case *meaning.Click:
		return strings.EqualFold(string(a.Target.Called), "cancel") && (spokenOf || a.Target.Within != nil && a.Target.Within.Noun == meaning.Dialog)
	}
	return false
}

func (a *attempt) likelyReadings(unit int) []meaning.Fragment {
	if own := a.job.Units[unit].Do; own != nil {
		return []meaning.Fragment{own}
	}
	if hit, ok := a.job.Lookup(unit); ok && !a.kit.Policy.Recompile {
		return []meaning.Fragment{hit.Do}
	}
	readings, _ := english.Read(a.job.Units[unit].Sentence) // its own turn tells what is wrong with it
	return readings
}
