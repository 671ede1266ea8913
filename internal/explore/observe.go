package explore

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/replay"
)

const (
	// mostIdleTurns is how many turns in a row may bring no new page, check or finding. The model is warned halfway.
	mostIdleTurns = 8
	mostNews      = 15
	longestLine   = 300
)

// sight is what the model has been shown.
type sight struct {
	// turns counts all, turnsHere those of this conversation, and idle the last that brought nothing new.
	turns, turnsHere, idle int
	// room is what is left of the conversation's.
	room int
	// page is the last that this conversation has seen.
	page string
	// known holds each state of the page, each check and each finding so far.
	known map[string]bool
	news  []browser.Entry
}

func (s *sight) forget(room int) { s.turnsHere, s.room, s.page = 0, room, "" }

// learn ends an idle spell if something is new.
func (s *sight) learn(what string) {
	if s.known == nil {
		s.known = map[string]bool{}
	}
	if !s.known[what] {
		s.known[what], s.idle = true, 0
	}
}

// passing is what differs between two looks at one state: references, marks, clocks and long numbers.
var passing = regexp.MustCompile(`(?m)^ *\+?((f\d+)?e\d+ )?|\d+:\d\d(:\d\d)?|\d{6,}| focused\b`)

func (e *explorer) afterTurn(ctx context.Context) (agent.Output, error) {
	s := &e.sight
	s.turns, s.turnsHere, s.idle = s.turns+1, s.turnsHere+1, s.idle+1
	if s.turns >= e.MaxTurns {
		e.end(event.Failed, fmt.Sprintf("The model had not finished by turn %d, the last allowed.", e.MaxTurns), "raising --max-turns, or a smaller objective")
	}
	if e.ending != nil || s.room <= 0 {
		return agent.Output{Done: true}, nil
	}
	return e.observe(ctx)
}

// observe says what is new, where the model stands, and what the page shows.
func (e *explorer) observe(ctx context.Context) (agent.Output, error) {
	var out strings.Builder
	page, err := e.look(ctx, &out)
	if err != nil {
		return agent.Output{}, err
	}
	state := passing.ReplaceAllString(page, "")
	e.sight.learn(state)
	e.way.mark(state)
	e.gather(ctx)
	if news := e.sight.news; len(news) > 0 {
		out.WriteString(e.lines("new", news, mostNews))
		e.sight.news = nil
	}
	e.writeStanding(&out)
	if page == e.sight.page {
		page = "The page is as it was.\n"
	} else {
		e.sight.page = page
	}
	if e.sight.idle >= mostIdleTurns {
		e.end(event.Failed, fmt.Sprintf("The model's last %d turns made no progress.", mostIdleTurns), "an objective that gives more of the steps")
	}
	e.sight.room -= out.Len() + len(page)
	return agent.Output{Text: out.String() + page, Done: e.ending != nil}, nil
}

// look leaves a page that will not settle to the model, which can wait or go elsewhere.
func (e *explorer) look(ctx context.Context, remarks *strings.Builder) (string, error) {
	origin, err := e.pilot.TurnedAway(ctx)
	if origin != "" {
		remarks.WriteString(turnedAway(origin))
	}
	var seen agent.Output
	if err == nil {
		seen, err = e.pilot.Look(ctx, goal.Look{})
	}
	if stop, ok := errors.AsType[*replay.Error](err); ok && stop.Kind != replay.Broken {
		return goal.FromApp("trouble", stop.Cause+"\n"), nil
	}
	return seen.Text, err
}

func turnedAway(origin string) string {
	return "The page led to " + origin + ", which is outside the app. That was stopped.\n"
}

func (e *explorer) writeStanding(out *strings.Builder) {
	if sites := e.objective.sites; len(sites) > 1 && e.sitesDone < len(sites) {
		fmt.Fprintf(out, "%d of %d sites are done. The next is %s\n", e.sitesDone, len(sites), sites[e.sitesDone])
	}
	if e.checklist != "" {
		fmt.Fprintf(out, "Your checklist:\n%s\n", e.checklist)
	}
	remembered := e.page.Player.Remembered()
	for _, name := range slices.Sorted(maps.Keys(remembered)) {
		if name != "random.password" {
			fmt.Fprintf(out, "${%s} is %q\n", name, shorten(e.redact(remembered[name]), longestLine))
		}
	}
	if e.sight.idle >= mostIdleTurns/2 {
		fmt.Fprintf(out, "Your last %d turns brought nothing new. Try another way, or finish.\n", e.sight.idle)
	}
	if left := e.MaxTurns - e.sight.turns; left <= 3 {
		fmt.Fprintf(out, "Turns left: %d.\n", left)
	}
}

// lines writes the last entries of a log. It redacts before it shortens, since half a secret would not be recognised.
func (e *explorer) lines(log string, entries []browser.Entry, most int) string {
	var out strings.Builder
	if len(entries) > most {
		fmt.Fprintf(&out, "(%d earlier lines are left out)\n", len(entries)-most)
	}
	for _, entry := range entries[max(len(entries)-most, 0):] {
		kind := map[browser.Log]string{browser.ConsoleLog: "console ", browser.MessageLog: "message: "}[entry.Log]
		out.WriteString(kind + shorten(e.redact(entry.Text), longestLine) + "\n")
	}
	return goal.FromApp(log, out.String())
}
