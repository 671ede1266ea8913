package flaky

import (
	"fmt"
	"slices"
	"time"
)

// edge is a time at which code often goes wrong.
type edge struct {
	// words follow "it is".
	words string
	at    time.Time
}

// The zones that stand in for one with no offset or no daylight saving.
const westernZone, easternZone = "America/New_York", "Europe/Berlin"

func at(day time.Time, hour, minute int) time.Time {
	return time.Date(day.Year(), day.Month(), day.Day(), hour, minute, 0, 0, day.Location())
}

// next returns the same hour on the first later day that fits, or the zero time if none does in nine years.
func next(from time.Time, fits func(day time.Time) bool) time.Time {
	for days := 1; days < 9*366; days++ {
		if day := from.AddDate(0, 0, days); fits(day) {
			return day
		}
	}
	return time.Time{}
}

func offsetOf(t time.Time) time.Duration {
	_, seconds := t.Zone()
	return time.Duration(seconds) * time.Second
}

// shiftOn is how far the clocks have moved since the noon before.
func shiftOn(noon time.Time) time.Duration { return offsetOf(noon) - offsetOf(noon.AddDate(0, 0, -1)) }

// ordinaryDay is the next in the middle of a week and of a month.
func ordinaryDay(from time.Time) time.Time {
	return next(from, func(d time.Time) bool {
		return d.Day() >= 13 && d.Day() <= 17 && d.Weekday() >= time.Tuesday && d.Weekday() <= time.Thursday
	})
}

// utcEdges holds an hour of today at which the date is not that of UTC, if the zone has one.
func utcEdges(now time.Time) []edge {
	const words = "an hour at which the local date is not UTC's"
	switch offset := offsetOf(now); {
	case offset < 0:
		return []edge{{words, at(now, 24, 0).Add(offset + 10*time.Minute)}}
	case offset > 0:
		return []edge{{words, at(now, 0, 0).Add(offset - 20*time.Minute)}}
	}
	return nil
}

// midnightEdges are today's. The scenario must end within lead.
func midnightEdges(now time.Time, lead time.Duration) []edge {
	return []edge{{"just before midnight", at(now, 24, 0).Add(-lead)}, {"just after midnight", at(now, 0, 0).Add(time.Second)}}
}

func pastHour(day time.Time, hour int) edge {
	return edge{fmt.Sprintf("past %02d:00", hour), at(day, hour, 30)}
}

// hourEdges sample today, for opening hours and greetings.
func hourEdges(now time.Time) (edges []edge) {
	for hour := 3; hour < 24; hour += 3 {
		edges = append(edges, pastHour(now, hour))
	}
	return edges
}

// hoursBetween has one time in each hour of a day between two, from the first on.
func hoursBetween(from, to time.Time) (edges []edge) {
	for hour := min(from.Hour(), to.Hour()) + 1; hour < max(from.Hour(), to.Hour()); hour++ {
		if to.After(from) {
			edges = append(edges, pastHour(from, hour))
		} else {
			edges = slices.Insert(edges, 0, edge{fmt.Sprintf("before %02d:00", hour+1), at(from, hour, 30)})
		}
	}
	return edges
}

// weekEdges keep clear of the rarer edges, which would otherwise be blamed on a weekday.
func weekEdges(now time.Time) (edges []edge) {
	for _, weekday := range []time.Weekday{time.Saturday, time.Sunday, time.Friday, time.Monday} {
		edges = append(edges, edge{"a " + weekday.String(), next(now, func(d time.Time) bool {
			return d.Weekday() == weekday && d.Day() > 1 && d.Day() < 22 && offsetOf(d.AddDate(0, 0, -2)) == offsetOf(d.AddDate(0, 0, 2))
		})})
	}
	return edges
}

// calendarEdges go from the commonest to the rarest.
func calendarEdges(now time.Time) []edge {
	on := func(month time.Month, day int) time.Time {
		return next(now, func(d time.Time) bool { return d.Month() == month && d.Day() == day })
	}
	isFirst := func(d time.Time) bool { return d.Day() == 1 && d.Month() != time.January }
	return []edge{
		{"the last day of a month", next(now, func(d time.Time) bool { return isFirst(d.AddDate(0, 0, 1)) && d.Day() != 29 })},
		{"the first day of a month", next(now, isFirst)},
		{"a 31st between shorter months", next(now, func(d time.Time) bool {
			return d.Day() == 31 && d.AddDate(0, 1, 0).Day() != 31 && d.AddDate(0, -1, 0).Day() != 31
		})},
		{"the last day of a year", on(time.December, 31)},
		{"the first day of a year", on(time.January, 1)},
		{"a leap day", on(time.February, 29)},
	}
}

// daylightEdges are where 24 hours on is not the next day, or the day is not 24 hours long. A zone may have none.
func daylightEdges(now time.Time) []edge {
	noon := at(now, 12, 0)
	forward, back := next(noon, func(d time.Time) bool { return shiftOn(d) > 0 }), next(noon, func(d time.Time) bool { return shiftOn(d) < 0 })
	if forward.IsZero() || back.IsZero() {
		return nil
	}
	return []edge{
		{"the night before daylight saving begins", at(forward.AddDate(0, 0, -1), 23, 30)},
		{"the day on which daylight saving begins", forward},
		{"the night on which daylight saving ends", at(back, 0, 30)},
	}
}
