package flaky

import (
	"cmp"
	"fmt"
	"iter"
	"net/http"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/vary"
)

const (
	// mostSingly is how many requests are delayed one by one, and mostDelayed how many at all.
	mostSingly, mostDelayed = 16, 200
	mostRivals              = 3
)

var delaysInMilliseconds = []time.Duration{25, 50, 100, 150, 200, 300, 400, 500, 650, 800, 1000, 1250, 1500, 2000, 2500, 3000, 4000}

// delays returns those that leave a step time to finish.
func (e *experiment) delays() (all []time.Duration) {
	for i, ms := range delaysInMilliseconds {
		if d := ms * time.Millisecond; i == 0 || d <= e.timeout*4/5 {
			all = append(all, d)
		}
	}
	return all
}

func (e *experiment) varyResponses() {
	// Only a second run shows which parts of an address change each time.
	if len(e.passes) < 2 && !e.stillPasses() {
		return
	}
	sent := e.passes[0].exchanges
	names := namesOf(sent, e.passes[1].exchanges, e.redact)
	longest := slices.Max(e.delays())
	targets, singles := targetsIn(sent, names, longest)
	if len(targets) > mostDelayed {
		e.note("Of its %d requests, only %d were delayed.", len(sent), mostDelayed)
		targets = targets[:mostDelayed]
	}
	groups := batches(targets, min(singles, mostSingly))
	e.listener.Began(fmt.Sprintf("Delaying its %s: %s", layout.Count(len(sent), "request"), layout.Count(len(groups), "run")))
	for _, group := range groups {
		suspect := late(group, longest)
		o, suspected := e.suspects(suspect)
		if suspected && e.convict(suspect, o, e.smallerDelays(group, o, names)) || e.isOver() {
			return
		}
	}
}

// targetsIn lists what could be delayed, the likeliest cause first. The first few are worth a run each.
func targetsIn(sent []vary.Exchange, names []vary.Request, longest time.Duration) (targets []vary.Delay, singles int) {
	var data, stale, scripts, rest []vary.Delay
	for i, x := range sent {
		d := vary.Delay{Request: names[i]}
		switch {
		case slices.Contains(names[:i], names[i]):
		// The tenth of its like is polling, or one of a long list.
		case d.Request.Nth >= 10 || !x.IsData() && x.Kind != "script" && x.Kind != "eventsource":
			rest = append(rest, d)
		case x.Kind == "script":
			scripts = append(scripts, d)
		default:
			if data = append(data, d); mayGoStale(x, sent, longest) {
				stale = append(stale, vary.Delay{Request: d.Request, Held: true})
			}
		}
	}
	return slices.Concat(data, stale, scripts, rest), len(data) + len(stale) + len(scripts)
}

// mayGoStale reports whether a write could overtake the answer to a read.
func mayGoStale(read vary.Exchange, sent []vary.Exchange, within time.Duration) bool {
	return read.IsData() && read.Method == http.MethodGet && !read.Answered.IsZero() && slices.ContainsFunc(sent, func(x vary.Exchange) bool {
		return x.Method != http.MethodGet && x.Answered.After(read.Sent) && x.Sent.Before(read.Sent.Add(within))
	})
}

// late has a twin that is routed like it and not delayed, since routing alone turns the browser's cache off.
func late(targets []vary.Delay, by time.Duration) Change {
	c := Change{Kind: Responses}
	for _, d := range targets {
		d.For = by
		c.Delays = append(c.Delays, d)
	}
	switch first := targets[0]; {
	case len(targets) > 1:
		c.Words = fmt.Sprintf("%s and %s are %s late", first.Request, layout.Count(len(targets)-1, "other request"), by)
	case first.Held:
		c.Words = fmt.Sprintf("the answer to %s comes %s late", first.Request, by)
	default:
		c.Words = fmt.Sprintf("%s is %s late", first.Request, by)
	}
	c.twin = &Change{Kind: Responses, Words: "rote routes the requests and delays none"}
	c.twin.Delays = []vary.Delay{{Request: targets[0].Request}}
	return c
}

// smallerDelays yields each race that could explain a failure, and then plain delays.
func (e *experiment) smallerDelays(group []vary.Delay, failure observation, names []vary.Request) iter.Seq[Change] {
	return func(yield func(Change) bool) {
		delays := e.delays()
		longest := slices.Max(delays)
		group = narrow(group, func(half []vary.Delay) bool { return e.fails(late(half, longest)) })
		if len(group) == 1 {
			for _, rival := range e.rivalsOf(group[0].Request, failure, names) {
				if !yield(race(group[0], rival, longest)) {
					return
				}
			}
		}
		least(e, delays, func(by time.Duration) Change { return late(group, by) })(yield)
	}
}

// rivalsOf returns the requests that overtook one in a failure, and have not in every pass. Data comes first.
func (e *experiment) rivalsOf(delayed vary.Request, failure observation, names []vary.Request) (rivals []vary.Request) {
	isAhead := func(o observation, first, second vary.Request) bool {
		a, b := first.Among(o.exchanges), second.Among(o.exchanges)
		if len(a) == 0 || len(b) == 0 {
			return false
		}
		x, y := o.exchanges[a[0]], o.exchanges[b[0]]
		return x.Context == y.Context && !x.Answered.IsZero() && (y.Answered.IsZero() || x.Answered.Before(y.Answered))
	}
	rank := map[vary.Request]int{}
	for i, name := range names {
		if slices.Contains(rivals, name) || !isAhead(failure, name, delayed) || !slices.ContainsFunc(e.passes, func(o observation) bool { return isAhead(o, delayed, name) }) {
			continue
		}
		if rivals = append(rivals, name); !e.passes[0].exchanges[i].IsData() {
			rank[name] = 1
		}
	}
	slices.SortStableFunc(rivals, func(a, b vary.Request) int { return cmp.Compare(rank[a], rank[b]) })
	return rivals[:min(len(rivals), mostRivals)]
}

// race has a twin in which both are late and the rival is later. If that fails too, the time matters and the order does not.
func race(d vary.Delay, rival vary.Request, longest time.Duration) Change {
	c := Change{Kind: Responses, isRace: true, Words: fmt.Sprintf("%s is answered after %s", d.Request, rival)}
	c.Delays = []vary.Delay{{Request: d.Request, Held: d.Held, Until: &rival}}
	c.twin = &Change{Kind: Responses, Words: fmt.Sprintf("both are late, and %s is first", d.Request)}
	c.twin.Delays = []vary.Delay{{Request: d.Request, Held: d.Held, For: longest / 2}, {Request: rival, For: longest}}
	return c
}
