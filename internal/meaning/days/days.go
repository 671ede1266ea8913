// Package days reads dates that are told from today, such as "in 2 weeks", and does the calendar's arithmetic.
// The export's helper has a twin of that arithmetic in days.ts.
package days

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Relative is a day that is told from today. Its parts apply in their order.
type Relative struct {
	// Toward is 1 for the first Weekday after today, and -1 for the last before it.
	Toward  int          `json:"toward,omitempty"`
	Weekday time.Weekday `json:"weekday,omitempty"`
	Months  int          `json:"months,omitempty"`
	// OfMonth picks a day of that month. 31 is its last.
	OfMonth int `json:"ofMonth,omitempty"`
	Days    int `json:"days,omitempty"`
}

const length = `(\d{1,4}|[a-z]+) (day|week|fortnight|month|year)s?`

var (
	dateOf    = regexp.MustCompile(`^(?:the|a) date (?:of |for )?(.+)$|^(.+)'s date$`)
	fromToday = regexp.MustCompile(`^(?:in ` + length + `(?:'? time)?|` + length + ` (?:ahead|in the future))$`)
	ago       = regexp.MustCompile(`^` + length + ` (?:ago|in the past)$`)
	fromDay   = regexp.MustCompile(`^` + length + ` (from|after|before) (.+)$`)
	sum       = regexp.MustCompile(`^(.+?) (plus|minus|\+|-) ?` + length + `$`)
	weekday   = regexp.MustCompile(`^(next|(?:the |this )?coming|last) ([a-z]+day)$`)
	monthEdge = regexp.MustCompile(`^(?:the )?(first day|first|start|beginning|last day|end) of (the|this|(?:the )?next|last|the previous) month$`)

	named = map[string]int{
		"today": 0, "the current date": 0, "tomorrow": 1, "yesterday": -1, "the day after tomorrow": 2, "the day before yesterday": -2,
	}
	numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")
	weekdays    = strings.Fields("sunday monday tuesday wednesday thursday friday saturday")
)

// Parse reads the whole of some words in lower case.
func Parse(words string) (Relative, bool) {
	if n, ok := named[words]; ok {
		return Relative{Days: n}, true
	}
	if m := fromToday.FindStringSubmatch(words); m != nil {
		return moved("today", m[1]+m[3], m[2]+m[4], false)
	}
	if m := ago.FindStringSubmatch(words); m != nil {
		return moved("today", m[1], m[2], true)
	}
	if m := fromDay.FindStringSubmatch(words); m != nil {
		return moved(strings.Replace(m[4], "now", "today", 1), m[1], m[2], m[3] == "before")
	}
	if m := sum.FindStringSubmatch(words); m != nil {
		return moved(m[1], m[3], m[4], m[2] == "minus" || m[2] == "-")
	}
	if m := weekday.FindStringSubmatch(words); m != nil && slices.Contains(weekdays, m[2]) {
		return Relative{Toward: sign(m[1] == "last"), Weekday: time.Weekday(slices.Index(weekdays, m[2]))}, true
	}
	if m := monthEdge.FindStringSubmatch(words); m != nil {
		r := Relative{OfMonth: 1, Months: map[string]int{"next": 1, "last": -1, "previous": -1}[strings.TrimPrefix(m[2], "the ")]}
		if m[1] == "last day" || m[1] == "end" {
			r.OfMonth = 31
		}
		return r, true
	}
	if m := dateOf.FindStringSubmatch(words); m != nil {
		return Parse(m[1] + m[2])
	}
	return Relative{}, false
}

func sign(back bool) int {
	if back {
		return -1
	}
	return 1
}

func moved(from, count, unit string, back bool) (Relative, bool) {
	r, ok := Parse(from)
	n, isCount := Count(count)
	by := SpanOf(n*sign(back), unit)
	// Months come first, so they cannot be counted from a day that has been moved already.
	inOrder := by.Months == 0 || r == Relative{Toward: r.Toward, Weekday: r.Weekday}
	r.Months, r.Days = r.Months+by.Months, r.Days+by.Days
	return r, ok && isCount && inOrder
}

// Count reads a whole number of up to six digits, a word for one, or "a".
func Count(word string) (int, bool) {
	if word == "a" || word == "an" {
		return 1, true
	}
	if n := slices.Index(numberWords, word); n >= 0 {
		return n, true
	}
	if n, ok := map[string]int{"thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "ninety": 90}[word]; ok {
		return n, true
	}
	n, err := strconv.Atoi(word)
	return n, err == nil && n >= 0 && len(word) <= 6
}

// From returns the day, as in 2030-01-31, for a time in the zone that counts.
func (r Relative) From(now time.Time) string {
	day := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	if r.Toward != 0 {
		day = day.AddDate(0, 0, r.Toward*((r.Toward*int(r.Weekday-day.Weekday())+6)%7+1))
	}
	ofMonth := day.Day()
	if r.OfMonth != 0 {
		ofMonth = r.OfMonth
	}
	return inMonth(day, r.Months, ofMonth).AddDate(0, 0, r.Days).Format(time.DateOnly)
}

// inMonth moves a time in UTC to a day of another month, or to its last where it is too short.
func inMonth(t time.Time, months, day int) time.Time {
	first := t.AddDate(0, months, 1-t.Day())
	return first.AddDate(0, 0, min(day, first.AddDate(0, 1, -1).Day())-1)
}
