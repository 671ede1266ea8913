package dashboard

import (
	"bufio"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/dashboard/wire"
	"github.com/rote-dev/rote/internal/report/terminal"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// doorPage has its Enter button in the middle of the second screenful, and a text with markup for the page's list.
const doorPage = `<!doctype html><title>Door</title><body style="margin:0"><button onclick="door.textContent='The door is open'">Knock</button>
<p id=door>The door is shut</p><label>Town <input></label><p>&lt;script>document.title="owned"&lt;/script></p>
<button style="position:absolute;top:100vh;left:30vw;width:40vw;height:100vh" onclick="door.textContent='Inside'">Enter</button>`

const doorFeature = `Feature: Door
  Scenario: Visit
    Given I open "/"
    When I clik "Knock"
    And I type "${town}" into "City"
    And I click "Come in"
    Then I see "Inside"
`

func serveDoor(t *testing.T, options Options, feature string) *board {
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, doorPage) }))
	t.Cleanup(app.Close)
	options.Run.BaseURL, options.Run.Timeout = app.URL, time.Second
	return serve(t, options, map[string]string{
		"features/door.feature": feature, "door.plan.yaml": "tests: [features/door.feature]\nvariables: {town: York}\n",
	})
}

// TestAStepIsMendedInThePage takes a rewording, chooses from the list by keyboard, and scrolls and clicks the picture. Only the plan sets ${town}.
func TestAStepIsMendedInThePage(t *testing.T) {
	b := serveDoor(t, Options{}, doorFeature)
	b.runToEnd("POST /api/plans/run", `{"name": "door"}`)
	write(t, map[string]string{"own/mend.feature": `Feature: Mend
  Scenario: Mend
    Given I open "/runs/1"
    When I click the "Fix step" button
    And I click the 'I click "Knock"' button
    Then I should see 'Click what is meant by "City"'
    When I press Tab
    Then the "Element" dropdown should be focused
    When I press the T key
    And I press Tab
    And I press Enter
    Then I should see 'Click what is meant by "Come in"'
    And the title should not contain "owned"
    When I click "Scroll down"
    And I click the "The page at this step" image
    Then I should see "Line 6 was fixed"
    And there should be no console errors
`})
	options := settings.Options{Selection: suite.Selection{Paths: []string{"own"}}, BaseURL: b.origin, Output: "own", Timeout: patience, Trace: "off"}
	var printed strings.Builder
	if own, err := run.Run(t.Context(), must(settings.Resolve(options)), terminal.New(&printed, terminal.Options{})); err != nil || own.ExitCode() != 0 {
		t.Fatalf("%v\n%s", err, &printed)
	}
	if got := read("features/door.feature"); got != strings.NewReplacer("clik", "click", `"City"`, `the "Town" field`, `"Come in"`, `the "Enter" button`).Replace(doorFeature) {
		t.Errorf("the feature is\n%s", got)
	}
	b.want("GET /runs/2", "", 200, `class="status passed"`, "Line 4 was fixed")
	if _, replayed := b.runToEnd("POST /api/plans/run", `{"name": "door", "frozen": true}`); !replayed.OK {
		t.Errorf("the replay has %s", replayed.Status)
	}
}

// mending is a job whose events are read as they come.
type mending struct {
	*board
	address string
	lines   *bufio.Scanner
}

func (b *board) startMending() mending {
	stream := b.open("POST /api/mend", `{"featurePath": "door.feature:2"}`)
	b.t.Cleanup(func() { stream.Body.Close() })
	return mending{b, "/api/jobs/" + stream.Header.Get("Rote-Job"), bufio.NewScanner(stream.Body)}
}

func (m mending) await(kind string) wire.Result {
	m.t.Helper()
	for m.lines.Scan() {
		if events := m.events(strings.NewReader(m.lines.Text())); len(events) > 0 && events[0].Type == kind {
			return events[0].Result
		}
	}
	m.t.Fatalf("no %s event has come", kind)
	return wire.Result{}
}

func TestAMendingTakesOrdersOnlyInTurn(t *testing.T) {
	const feature = "Feature: Door\nScenario: Visit\nGiven I open \"/\"\nWhen I click \"Ring\"\nThen I see \"Inside\"\n"
	b := serveDoor(t, Options{}, feature)
	b.want("POST /api/mend", `{"featurePath": "door.feature"}`, 400, "its file and its line")
	b.want("POST /api/mend", `{"featurePath": "../door.feature:2"}`, 404)

	m := b.startMending()
	m.await("paused")
	order, knock := "POST "+m.address+"/mend", `{"turn": 1, "at": {"x": 9, "y": 9}}`
	b.want("GET "+m.address+"/picture", "", 200, "PNG")
	if got := b.ask(order, knock, "Origin", "https://other.example"); got.status != 403 {
		t.Errorf("another origin gets %d", got.status)
	}
	b.want(order, `{"turn": 1, "scroll": "up", "leave": true}`, 400)
	b.want(order, `{"turn": 1, "at": {"x": -5, "y": 1e9}}`, 200, `"mended":false`)
	b.want(order, knock, 409)
	b.want("POST "+m.address+"/stop", "", 200)
	if result := m.await("completed"); result.Status != "interrupted" || read("features/door.feature") != feature {
		t.Errorf("got %+v", result)
	}
	b.want("GET "+m.address+"/picture", "", 404)

	// The check that follows is false, so the page is not kept for it.
	m = b.startMending()
	m.await("paused")
	b.want("POST "+m.address+"/mend", knock, 200, `"mended":true`)
	if result := m.await("completed"); result.Status != "failed" || result.ExitCode != 1 {
		t.Errorf("got %+v", result)
	}
	if page := b.want("GET "+strings.TrimPrefix(m.address, "/api"), "", 200, "This step cannot be fixed here", "Line 4 was fixed"); strings.Contains(page.body, "data-mends") {
		t.Error("a false check has a Fix step button")
	}
}

func TestAnAbandonedMendingEnds(t *testing.T) {
	b := serveDoor(t, Options{mendPatience: time.Millisecond}, strings.Replace(doorFeature, "${town}", "York", 1))
	events, result := b.runToEnd("POST /api/mend", `{"featurePath": "door.feature:2"}`)
	if b.want("GET /jobs/"+events[0].JobID, "", 200, "so the page was closed", "data-mends"); result.Status != "blocked" {
		t.Errorf("got %+v", result)
	}
}
