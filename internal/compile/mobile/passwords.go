package mobile

import (
	"regexp"

	"github.com/rote-dev/rote/internal/action"
)

var passwordField = regexp.MustCompile(`(?i)pass(word|code|phrase)|pwd`)

// Passwords returns the texts that a fragment types into a field that is named as one for a password.
func Passwords(f action.Fragment) (passwords []string) {
	inField := false
	for _, a := range f.Flat() {
		// A type with no target goes into what was tapped last.
		for _, t := range action.Targets(a) {
			inField = passwordField.MatchString(string(t.Name + " " + t.TestID))
		}
		var typed action.Value
		switch a := a.(type) {
		case *action.Fill:
			typed = a.Value
		case *action.Type:
			typed = a.Value
		}
		if inField && typed != "" && len(typed.Refs()) == 0 {
			passwords = append(passwords, typed.Expand(nil))
		}
	}
	return passwords
}
