package playwright

import (
	"encoding/json"
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/days"
)

var quotedKey = regexp.MustCompile(`"(\w+)":`)

// day returns the code for a date that is told from today.
func day(words string, relative days.Relative) string {
	encoded, _ := json.Marshal(relative) // numbers always encode
	parts := strings.Replace(quotedKey.ReplaceAllString(string(encoded), " $1: "), "}", " }", 1)
	return call("ui.clock.day", literal(words), when(relative != days.Relative{}, parts))
}

// withDays wraps the code for a value that may be a marked day, if the action at hand takes only plain ones.
func (w *writer) withDays(code string) string {
	if w.plainDays {
		return call("plainDays", code)
	}
	return code
}

// remembersDay notes whether what a step keeps may be a marked day.
func (w *writer) remembersDay(a *meaning.Remember) {
	w.days[a.As] = false
	for _, name := range a.Value.Refs() {
		w.days[a.As] = w.days[a.As] || w.days[name] || strings.HasPrefix(name, meaning.DatePrefix)
	}
}

func (w *writer) passTime(a *meaning.PassTime) string {
	one := days.SpanOf(1, a.Unit)
	return call("ui.pass", w.number(a.Count), object("months", nonZero(one.Months), "days", nonZero(one.Days), "seconds", nonZero(one.Seconds)))
}

func nonZero(n int) string { return when(n != 0, jsonOf(n)) }
