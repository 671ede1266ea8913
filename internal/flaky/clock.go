package flaky

import (
	"fmt"
	"iter"
	"slices"
	"sort"
	"time"

	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/vary"
)

const mostMidnights = 4

func (e *experiment) varyClock() {
	if e.ownClock {
		e.note(`The clock was not varied, since "clock" in rote.yaml is the same in every run.`)
		return
	}
	changes := e.clockChanges()
	e.listener.Began("Setting the clock: " + layout.Count(len(changes), "run"))
	// Once an ordinary day has failed, so will those that are further from the server's.
	var tooFar time.Time
	for _, c := range changes {
		twinTime := c.twin.Clock[0].Time
		if !tooFar.IsZero() && !twinTime.Before(tooFar) {
			continue
		}
		o, suspected := e.suspects(c)
		failures := e.baseline.Failed
		if suspected && e.convict(c, o, e.nearerHours(c)) || e.isOver() {
			return
		}
		if isExcused := suspected && e.baseline.Failed == failures; isExcused && c.TimeZone == "" && len(c.Clock) == 1 && c.Clock[0].Time.After(at(e.now.In(e.zone), 24, 0)) {
			tooFar = twinTime
			e.excuse("For that reason the boundary dates after %s were not tried.", twinTime.Format("2 Jan 2006"))
		}
	}
}

// nearerHours puts first the hour nearest to now that fails as a change does, so that midnight is not blamed for a whole evening.
func (e *experiment) nearerHours(c Change) iter.Seq[Change] {
	return func(yield func(Change) bool) {
		now, failing := e.now.In(e.zone).Truncate(time.Minute), c.Clock[0].Time
		var nearer []Change
		if c.TimeZone == "" && len(c.Clock) == 1 && at(failing, 0, 0).Equal(at(now, 0, 0)) {
			for _, edge := range hoursBetween(now, failing) {
				one := clockAt(edge, "", now, e.now)
				one.twin = c.twin
				nearer = append(nearer, one)
			}
		}
		first := sort.Search(len(nearer), func(i int) bool { return e.fails(nearer[i]) })
		if first == len(nearer) || yield(nearer[first]) {
			yield(c)
		}
	}
}

// clockChanges puts the commoner edges first, so that the first to fail is the one that is met most often.
func (e *experiment) clockChanges() (changes []Change) {
	// Other days are tried at this hour, at which the scenario is known to pass, but well before midnight.
	now := e.now.In(e.zone).Truncate(time.Minute)
	if now.Hour() == 23 {
		now = at(now, 23, 0)
	}
	lead := (3 * e.passes[0].scenario.Duration).Truncate(time.Minute) + time.Minute
	add := func(zone string, usual time.Time, edges []edge) {
		for _, edge := range edges {
			if !slices.ContainsFunc(changes, func(other Change) bool { return other.TimeZone == zone && other.Clock[0].Time.Equal(edge.at) }) {
				changes = append(changes, clockAt(edge, zone, usual, e.now))
			}
		}
	}
	add("", now, slices.Concat(utcEdges(now), midnightEdges(now, lead), hourEdges(now), weekEdges(now), calendarEdges(now), daylightEdges(now)))
	// With no zone of its own, a project runs in that of whichever machine it is on.
	for _, name := range []string{westernZone, easternZone} {
		zone, err := time.LoadLocation(name)
		if e.ownZone || err != nil {
			continue
		}
		noon := at(now.In(zone), 12, 0)
		if offsetOf(now) == 0 {
			add(name, noon, utcEdges(noon))
		}
		if name == westernZone && daylightEdges(now) == nil {
			add(name, noon, daylightEdges(noon))
		}
	}
	for _, line := range e.actionLines[max(len(e.actionLines)-mostMidnights, 0):] {
		changes = append(changes, midnightAt(line, at(now, 24, 0), lead))
	}
	return changes
}

// clockAt has a twin at today's usual hour, on a day that is further from now than the edge. So mere distance from the server's clock is not blamed.
func clockAt(edge edge, zone string, usual, now time.Time) Change {
	change := func(words string, t time.Time) Change {
		c := Change{Kind: Clock, Variation: vary.Variation{TimeZone: zone, Clock: []vary.Moment{{Time: t}}}}
		if c.Words = fmt.Sprintf("it is %s (%s", words, t.Format("Mon 2 Jan 2006 15:04")); zone != "" {
			c.Words += " in " + zone
		}
		c.Words += ")"
		return c
	}
	c := change(edge.words, edge.at)
	switch sameDay := at(edge.at, usual.Hour(), usual.Minute()); {
	case !sameDay.Equal(usual):
		c.twin = new(change("an ordinary day", ordinaryDay(sameDay)))
	case edge.at.Before(now):
		c.twin = new(change("the day before", usual.AddDate(0, 0, -1)))
	default:
		c.twin = new(change("the next day", usual.AddDate(0, 0, 1)))
	}
	return c
}

// midnightAt has a twin whose clock jumps as far, all on the next day.
func midnightAt(line int, midnight time.Time, lead time.Duration) Change {
	jump := func(to time.Time, words string) Change {
		return Change{Kind: Clock, Words: words, Variation: vary.Variation{Clock: []vary.Moment{{Time: to.Add(-lead)}, {Time: to, Line: line}}}}
	}
	c := jump(midnight, fmt.Sprintf("midnight passes just before line %d", line))
	c.twin = new(jump(midnight.Add(lead), "all of it runs after that midnight"))
	return c
}
