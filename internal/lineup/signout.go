package lineup

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/project"
)

var signingOut = regexp.MustCompile(`(?i)\b(log|sign)(s|ged|ed|ging|ing)?[ _-]?(out|off)\b|\bDELETE \S*/sessions?\b`)

// markSignOuts finds the logins that a scenario goes on to end, by a step's words or by what its entry has done.
// The app ends such a session for all who share it, so the scenario runs alone, and the next signs in again.
func (j Job) markSignOuts() {
	byPerson := map[string]*meaning.LogIn{}
	for i, unit := range j.Units {
		for _, a := range unit.Do {
			if login, ok := a.(*meaning.LogIn); ok {
				byPerson[unit.Person] = login
			}
		}
		if last := byPerson[unit.Person]; last != nil && signingOut.MatchString(j.actingOf(i)) {
			last.Ends = true
		}
	}
}

// actingOf returns the words for what a unit does to the app.
func (j Job) actingOf(unit int) (words string) {
	if u := j.Units[unit]; u.Phase != english.Then {
		words = fmt.Sprintln(u.Text, u.Do.Strings())
	}
	hit, _ := j.Lookup(unit)
	for _, gesture := range hit.Do.Gestures() {
		if words += fmt.Sprintln(gesture); gesture.Remembers().Seen != nil {
			words += fmt.Sprintln(gesture.Remembers().Seen.Does)
		}
	}
	return words
}

func (j Job) endsLogin() bool {
	return slices.ContainsFunc(j.Units, func(unit project.Unit) bool { return unit.Do.EndsLogin() })
}
