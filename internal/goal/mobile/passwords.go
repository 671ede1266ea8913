package mobile

import (
	"regexp"

	"github.com/rote-dev/rote/internal/meaning"
)

var passwordField = regexp.MustCompile(`(?i)pass(word|code|phrase)|pwd`)

// Passwords returns the texts that a fragment types into a field that is named as one for a password.
func Passwords(f meaning.Fragment) (passwords []string) {
	inField := false
	for _, a := range f.Flat() {
		// A type with no target goes into what was tapped last.
		for _, t := range meaning.Targets(a) {
			inField = passwordField.MatchString(string(t.Name + " " + t.TestID))
		}
		var typed meaning.Value
		switch a := a.(type) {
		case *meaning.Fill:
			typed = a.Value
		case *meaning.Type:
			typed = a.Value
		}
		if inField && typed != "" && len(typed.Refs()) == 0 {
			passwords = append(passwords, typed.Expand(nil))
		}
	}
	return passwords
}
