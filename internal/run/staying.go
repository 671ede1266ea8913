package run

import (
	"slices"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

// dismissalFollows reports whether a unit dismisses a dialog, or a later one does before anything else is done.
// A leave warning is accepted as it opens unless that is so, since a step that leaves a page means to leave it.
func (a *attempt) dismissalFollows(unit int) bool {
	for i := unit; i < len(a.Steps); i++ {
		readings := a.likelyReadings(i)
		if slices.ContainsFunc(slices.Concat(readings...).Flat(), isDismissal) {
			return true
		}
		if i > unit && (len(readings) == 0 || slices.ContainsFunc(readings[0], meaning.Acts)) {
			break
		}
	}
	return false
}

func isDismissal(a meaning.Action) bool {
	answer, ok := a.(*meaning.AnswerDialog)
	return ok && !answer.Accept && !answer.Next
}

func (a *attempt) likelyReadings(unit int) []meaning.Fragment {
	if deed := a.Steps[unit].Do; deed != nil {
		return []meaning.Fragment{deed}
	}
	if pin, ok := a.pin(unit); ok && !a.Recompile {
		return []meaning.Fragment{pin.Do}
	}
	readings, _ := english.Read(a.Steps[unit].Sentence) // its own turn tells what is wrong with it
	return readings
}
