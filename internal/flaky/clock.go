package flaky

import (
	"fmt"
	"slices"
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
		if suspected && e.convict(c, o, only(c)) || e.isOver() {
			return
		}
		if isExcused := suspected && e.baseline.Failed == failures; isExcused && c.TimeZone == "" && twinTime.Equal(ordinaryNoon(c.Clock[0].Time)) {
			tooFar = twinTime
			e.excuse("No later day was tried, since a clock that far from the server's fails anyway.")
		}
	}
}

// clockChanges puts the commoner edges first, so that the first to fail is the one that is met most often.
func (e *experiment) clockChanges() (changes []Change) {
	now := e.now.In(e.zone)
	lead := (3 * e.passes[0].scenario.Duration).Truncate(time.Minute) + time.Minute
	add := func(zone string, edges []edge) {
		for _, edge := range edges {
			if c := clockAt(edge, zone, e.now); !slices.ContainsFunc(changes, func(other Change) bool { return other.TimeZone == zone && other.Clock[0].Time.Equal(edge.at) }) {
				changes = append(changes, c)
			}
		}
	}
	add("", slices.Concat(utcEdges(now), midnightEdges(now, lead), weekEdges(now), calendarEdges(now), daylightEdges(now)))
	// With no zone of its own, a project runs in that of whichever machine it is on.
	for _, name := range []string{westernZone, easternZone} {
		zone, err := time.LoadLocation(name)
		if e.ownZone || err != nil {
			continue
		}
		if offsetOf(now) == 0 {
			add(name, utcEdges(now.In(zone)))
		}
		if name == westernZone && daylightEdges(now) == nil {
			add(name, daylightEdges(now.In(zone)))
		}
	}
	for _, line := range e.actionLines[max(len(e.actionLines)-mostMidnights, 0):] {
		changes = append(changes, midnightAt(line, at(now, 24, 0), lead))
	}
	return changes
}

// clockAt has a twin at a noon that is further from the real time, so that mere distance from the server's clock is not blamed.
func clockAt(edge edge, zone string, now time.Time) Change {
	change := func(words string, t time.Time) Change {
		c := Change{Kind: Clock, Variation: vary.Variation{TimeZone: zone, Clock: []vary.Moment{{Time: t}}}}
		if c.Words = fmt.Sprintf("it is %s (%s", words, t.Format("Mon 2 Jan 2006 15:04")); zone != "" {
			c.Words += " in " + zone
		}
		c.Words += ")"
		return c
	}
	twin := change("an ordinary noon", ordinaryNoon(edge.at))
	if noon := at(edge.at, 12, 0); noon.Equal(at(now.In(noon.Location()), 12, 0)) {
		for edge.at.Before(now) && noon.After(edge.at) {
			noon = noon.AddDate(0, 0, -1)
		}
		for !edge.at.Before(now) && noon.Before(edge.at) {
			noon = noon.AddDate(0, 0, 1)
		}
		twin = change("noon", noon)
	}
	c := change(edge.words, edge.at)
	c.twin = &twin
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
