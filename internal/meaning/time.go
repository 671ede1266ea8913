package meaning

import (
	"errors"
	"strings"

	"github.com/rote-dev/rote/internal/meaning/days"
)

// DatePrefix starts a reference to a day that is told from today, as in ${date.in 2 weeks}.
const DatePrefix = "date."

// DateIn returns the day that a reference names, if it names one.
func DateIn(name string) (words string, day days.Relative, ok bool) {
	if words, ok = strings.CutPrefix(name, DatePrefix); ok {
		day, ok = days.Parse(strings.ToLower(words))
	}
	return words, day, ok
}

// IsDate reports whether the value is one such reference, and no more.
func (v Value) IsDate() bool {
	names := v.Refs()
	return len(names) == 1 && v == Ref(names[0]) && strings.HasPrefix(names[0], DatePrefix)
}

// TakesDates reports whether an action knows a day from a text, and so meets it in any form. Others get "2030-01-31".
func TakesDates(a Action) bool {
	switch a.(type) {
	case *Upload:
		return false
	case *Claim, *DownloadHolds, *Remember, Gesture:
		return true
	}
	return false
}

// PassTime moves the clock of every page forward.
type PassTime struct {
	Count Value  `json:"count" need:""`
	Unit  string `json:"unit" need:"" one:"second minute hour day week fortnight month year"`
}

func (a *PassTime) validate() error {
	if _, ok := days.Count(string(a.Count)); !ok && len(a.Count.Refs()) == 0 {
		return errors.New(`"count" must be a whole number`)
	}
	return nil
}

func (a *PassTime) String() string {
	return join("let", string(a.Count), a.Unit+when(a.Count != "1", "s"), "pass")
}
