package meaning

import "strings"

// Me is the name of whoever has the scenario's own browser.
const Me = "I"

// People gives a browser to each who has none yet. Which of them a later step goes to is not stored, since its sentence says so.
type People struct{ Names []string }

func (a *People) String() string { return "use a separate browser for " + strings.Join(a.Names, ", ") }

// IsAboutPage is true of a check that each person's browser answers for itself.
func IsAboutPage(a Action) bool {
	switch a.(type) {
	case *Claim, *URL, *Title, *NoConsoleErrors, *Picture, *Accessible:
		return true
	}
	return false
}

// UsesPage is true of such a check, and of a gesture.
func UsesPage(a Action) bool {
	_, isGesture := a.(Gesture)
	return isGesture || IsAboutPage(a)
}
