// Package vary says what a run may change on purpose, to bring out a flaky scenario: late requests, a slow
// processor, the clock and the order of scenarios. It reads and writes those as flags, and is pure.
package vary

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"time"
)

// Variation is what is changed. The zero value changes nothing.
type Variation struct {
	Delays []Delay
	// Slowdown is how many times slower the pages' processor is.
	Slowdown int
	Clock    []Moment
	TimeZone string
	// After names scenarios, as FILE:LINE, that run first and in this order.
	After []string
}

// MostSlowdown keeps a page able to answer at all.
const MostSlowdown = 50

// Arguments returns the flags of rote run that make the variation, not yet quoted.
func (v Variation) Arguments() (words []string) {
	for _, d := range v.Delays {
		words = append(words, d.Flag(), d.String())
	}
	if v.Slowdown > 0 {
		words = append(words, "--slow-cpu", strconv.Itoa(v.Slowdown))
	}
	if v.TimeZone != "" {
		words = append(words, "--time-zone", v.TimeZone)
	}
	for _, m := range v.Clock {
		words = append(words, "--clock", m.String())
	}
	for _, scenario := range v.After {
		words = append(words, "--after", scenario)
	}
	return words
}

// ClockAt returns the time to which the clock is set before a line, if it is.
func (v Variation) ClockAt(line int) (time.Time, bool) {
	for _, m := range v.Clock {
		if m.Line == line {
			return m.Time, true
		}
	}
	return time.Time{}, false
}

// Moment is a time from which the pages' clock runs on.
type Moment struct {
	Time time.Time
	// Line is that of the step before which the clock is set. With 0 it is set as the scenario begins.
	Line int
}

var momentForm = regexp.MustCompile(`^\s*(\S+)(?:\s+at\s+line\s+([1-9]\d{0,6}))?\s*$`)

// ParseMoment reads what String writes.
func ParseMoment(text string) (Moment, error) {
	if parts := momentForm.FindStringSubmatch(text); parts != nil {
		if at, err := time.Parse(time.RFC3339, parts[1]); err == nil && at.Year() >= 1900 && at.Year() < 2200 {
			line, _ := strconv.Atoi(parts[2]) // none is 0
			return Moment{at, line}, nil
		}
	}
	return Moment{}, errors.New(`write it as 2030-01-31T23:59:00+01:00, or as "2030-02-01T00:00:00Z at line 12", in a year from 1900 to 2199`)
}

func (m Moment) String() string {
	if m.Line == 0 {
		return m.Time.Format(time.RFC3339)
	}
	return fmt.Sprintf("%s at line %d", m.Time.Format(time.RFC3339), m.Line)
}
