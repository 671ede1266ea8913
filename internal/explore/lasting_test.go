package explore_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/explore"
	"github.com/rote-dev/rote/internal/model/modeltest"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
)

// startTracker serves an app that keeps its tickets, counts them in a link, and refuses a title twice.
func startTracker(t *testing.T) string {
	var mu sync.Mutex
	tickets := []string{"Leaking roof", "Stuck door"}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		note, title := "", r.PostFormValue("title")
		if slices.Contains(tickets, title) {
			note = "<p role=alert>That title is taken</p>"
		} else if title != "" {
			tickets = append(tickets, title)
		}
		tickets = slices.DeleteFunc(tickets, func(ticket string) bool { return ticket == r.PostFormValue("close") })
		page := fmt.Sprintf(`<!doctype html><nav><a href=/tickets>Tickets <span>%d</span></a></nav>%s`, len(tickets), note)
		if r.URL.Path == "/tickets" {
			page += `<form method=post id=ticket-new-form><label>Title <input name=title></label><button class="full-width icon-plus" style="height:20px"></button></form><h2>Open</h2><ul>`
			for _, ticket := range tickets {
				page += fmt.Sprintf(`<li><b class=cell-main>%s</b><form method=post><button name=close value="%[1]s">Close</button></form>`, ticket)
			}
		}
		_, _ = fmt.Fprint(w, page)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func files(title string) turn {
	return func(r modeltest.Request) []modeltest.Call {
		return []modeltest.Call{
			call("fill", args{"fields": []args{{"element": r.Ref(`"Title"`), "value": title}}}), call("click", args{"element": r.Ref(`marked=.*plus`)}),
		}
	}
}

func wantTwoPasses(t *testing.T, x explored, app string) {
	t.Helper()
	if x.ExitCode() != event.ExitGreen || x.Unreplayed != "" {
		t.Fatalf("exit code %d, %+v", x.ExitCode(), x.Exploration)
	}
	for range 2 {
		replayed, err := run.Run(t.Context(), resolved(t, settings.Options{BaseURL: app, Frozen: true, Trace: "off", Env: lookup(nil)}), report.All())
		if err != nil || replayed.ExitCode() != event.ExitGreen {
			t.Fatalf("the saved feature does not pass: %v\n%+v", err, replayed.Scenarios)
		}
	}
}

func TestASavedFeatureLastsAndSpeaksOfTheScreen(t *testing.T) {
	app := startTracker(t)
	inProject(t, nil)
	x := exploreWith(t, explore.Options{Objective: "File a ticket", URL: app, Save: "features/tickets.feature"}, nil,
		clicks(`link "Tickets 2"`),
		files("Broken lamp"),
		func(r modeltest.Request) []modeltest.Call {
			return []modeltest.Call{call("check", args{"expect": "text", "element": r.Ref(`"Broken lamp"`), "value": "Broken lamp"}), claims}
		},
	)
	feature := read(t, "features/tickets.feature")
	wantIn(t, "the feature", feature, `I click the "Tickets" link`, `with "Broken lamp ${random.word}"`, "I click the add icon", `the "Open" list should contain "Broken lamp ${random.word}"`)
	for _, word := range []string{"Tickets 2", "width", "cell", "the item should"} {
		if strings.Contains(feature, word) {
			t.Errorf("the feature says %q:\n%s", word, feature)
		}
	}
	wantTwoPasses(t, x, app)
}

func TestAWayThatDoesNotLastIsTakenAgain(t *testing.T) {
	app := startTracker(t)
	inProject(t, nil)
	gone := func(title string) turn {
		return says(call("check", args{"expect": "text", "value": title, "not": true}), claims)
	}
	x := exploreWith(t, explore.Options{Objective: "Close a ticket", URL: app + "/tickets", Save: "features/tickets.feature"}, nil,
		clicks("Stuck door", `"Close"`),
		gone("Stuck door"),
		says(call("start_over", nil)),
		files("Mine ${random.word}"),
		clicks(`"Mine `, `"Close"`),
		gone("Mine ${random.word}"),
	)
	wantIn(t, "the turn after the first finish", x.asked[2].Last, "do not pass when they run again", "Stuck door")
	feature := read(t, "features/tickets.feature")
	wantIn(t, "the feature", feature, `I click the "Close" button in the item for "Mine ${random.word}"`)
	if strings.Contains(feature, "Stuck door") {
		t.Errorf("the first way is saved:\n%s", feature)
	}
	wantTwoPasses(t, x, app)
}

func TestAnObjectiveStaysReachedIfItsWayCannotBeMended(t *testing.T) {
	app := startTracker(t)
	inProject(t, nil)
	x := exploreWith(t, explore.Options{Objective: "Close a ticket", URL: app + "/tickets", Save: "features/tickets.feature"}, nil,
		clicks("Stuck door", `"Close"`),
		says(call("check", args{"expect": "text", "value": "Stuck door", "not": true}), claims),
		says(call("start_over", nil)),
		says(call("finish", args{"outcome": "not_reached", "summary": "There is no other way."})),
	)
	if x.ExitCode() != event.ExitGreen || x.Unreplayed == "" {
		t.Errorf("exit code %d, %+v", x.ExitCode(), x.Exploration)
	}
	wantIn(t, "the feature", read(t, "features/tickets.feature"), "@unconfirmed", "Stuck door")
}
