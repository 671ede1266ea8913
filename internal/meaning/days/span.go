package days

import "time"

// Span is a stretch of time. Its months and days go by the calendar, so they keep the time of day.
type Span struct{ Months, Days, Seconds int }

var units = map[string]Span{
	"second": {Seconds: 1}, "minute": {Seconds: 60}, "hour": {Seconds: 3600},
	"day": {Days: 1}, "week": {Days: 7}, "fortnight": {Days: 14}, "month": {Months: 1}, "year": {Months: 12},
}

// SpanOf returns so many of a unit, which is in the singular. It is zero for a word that is no unit.
func SpanOf(n int, unit string) Span {
	one := units[unit]
	return Span{n * one.Months, n * one.Days, n * one.Seconds}
}

// After returns the end of a span that starts at a time, in that time's zone.
func (s Span) After(start time.Time) time.Time {
	end := start
	if s.Months != 0 || s.Days != 0 {
		wall := start.UTC().Add(offsetAt(start))
		wall = inMonth(wall, s.Months, wall.Day()).AddDate(0, 0, s.Days)
		// A time that the clocks skip or repeat is read with the offset from before the change, as JavaScript reads it.
		before, after := offsetAt(wall.AddDate(0, 0, -1).In(start.Location())), offsetAt(wall.AddDate(0, 0, 1).In(start.Location()))
		end = wall.Add(-before).In(start.Location())
		if later := wall.Add(-after).In(start.Location()); offsetAt(end) != before && offsetAt(later) == after {
			end = later
		}
	}
	return end.Add(time.Duration(s.Seconds) * time.Second)
}

func offsetAt(t time.Time) time.Duration {
	_, seconds := t.Zone()
	return time.Duration(seconds) * time.Second
}
