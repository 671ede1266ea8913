package days_test

import (
	"flag"
	"fmt"
	"os"
	"testing"
	"time"
	_ "time/tzdata"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/meaning/days"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func dayOf(words string, now time.Time) string {
	r, ok := days.Parse(words)
	if !ok {
		return "no date"
	}
	return r.From(now)
}

func TestDays(t *testing.T) {
	monday := time.Date(2028, 1, 31, 23, 30, 0, 0, time.FixedZone("", -5*3600))
	for words, want := range map[string]string{
		"today": "2028-01-31", "tomorrow's date": "2028-02-01", "the day before yesterday": "2028-01-29", "10 days from now": "2028-02-10",
		"in a month": "2028-02-29", "in 13 months": "2029-02-28", "two months ago": "2027-11-30", "in a fortnight": "2028-02-14",
		"next monday": "2028-02-07", "last monday": "2028-01-24", "next tuesday": "2028-02-01", "last sunday": "2028-01-30",
		"a week from next friday": "2028-02-11", "today - 1 year": "2027-01-31", "3 days before the end of next month": "2028-02-26",
		"the first day of last month": "2027-12-01", "the end of the month": "2028-01-31",
		"next week": "no date", "this friday": "no date", "next holiday": "no date", "some days ago": "no date", "3 working days ago": "no date",
		"a month after tomorrow": "no date", "in 1.5 days": "no date", "": "no date",
	} {
		if got := dayOf(words, monday); got != want {
			t.Errorf("%q is %s, want %s", words, got, want)
		}
	}
}

func TestDaysAreAsFarFromTodayAsTheySay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		today := time.Date(2020, 1, rapid.IntRange(1, 4000).Draw(t, "day"), 0, 0, 0, 0, time.UTC)
		distance := func(words string) int {
			day, _ := time.Parse(time.DateOnly, dayOf(words, today))
			return int(day.Sub(today).Hours()) / 24
		}
		n, weekday := rapid.IntRange(0, 9999).Draw(t, "n"), time.Weekday(rapid.IntRange(0, 6).Draw(t, "weekday"))
		if distance(fmt.Sprintf("in %d days", n)) != n || distance(fmt.Sprintf("%d days ago", n)) != -n {
			t.Errorf("%d days are not so many", n)
		}
		name := []string{"sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"}[weekday]
		for _, away := range [][2]int{{distance("next " + name), 1}, {distance("last " + name), -1}} {
			if size := away[0] * away[1]; size < 1 || size > 7 || today.AddDate(0, 0, away[0]).Weekday() != weekday {
				t.Errorf("%s is %d days away", name, away[0])
			}
		}
	})
}

func TestSpansFollowTheCalendar(t *testing.T) {
	for _, c := range []struct {
		zone, start string
		n           int
		unit, want  string
	}{
		{"Europe/Oslo", "2030-03-30T23:30:00+01:00", 1, "day", "2030-03-31T23:30:00+02:00"},
		{"Europe/Oslo", "2030-03-30T23:30:00+01:00", 24, "hour", "2030-04-01T00:30:00+02:00"},
		{"Europe/Oslo", "2030-10-26T02:30:00+02:00", 1, "day", "2030-10-27T02:30:00+02:00"},
		{"America/Santiago", "2024-09-07T00:30:00-04:00", 1, "day", "2024-09-08T01:30:00-03:00"},
		{"UTC", "2030-01-31T09:00:00Z", 1, "month", "2030-02-28T09:00:00Z"},
	} {
		zone, _ := time.LoadLocation(c.zone)
		start, _ := time.Parse(time.RFC3339, c.start)
		if got := days.SpanOf(c.n, c.unit).After(start.In(zone)).Format(time.RFC3339); got != c.want {
			t.Errorf("%d %s after %s is %s, want %s", c.n, c.unit, c.start, got, c.want)
		}
	}
}
