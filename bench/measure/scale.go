package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
)

// notePage has a Save button under the name that the server gives it.
const notePage = `<!doctype html><h1>Notes</h1><label>Title <input id=t></label>
<button onclick="fetch('/save', {method: 'POST', body: t.value}).then(() => out.textContent = 'Saved ' + t.value)">%s</button><p id=out></p>`

func servePage(page string) *httptest.Server {
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, page) }))
}

const stepsOfNote = 4

// notes returns so many scenarios, perFile to a feature.
func notes(n, perFile int) map[string]string {
	files := map[string]string{}
	for i := range n {
		name := fmt.Sprintf("notes-%03d.feature", i/perFile)
		if files[name] == "" {
			files[name] = "Feature: Notes\n"
		}
		files[name] += fmt.Sprintf("\n  Scenario: Note %[1]d\n    Given I open \"/\"\n    When I fill in \"Title\" with \"Note %[1]d\"\n    And I click \"Save\"\n    Then I should see \"Saved Note %[1]d\"\n", i)
	}
	return files
}

// scale times first runs, which compile each step and write its entry, and so cost more than a replay.
func (b bench) scale(ctx context.Context) error {
	app := servePage(fmt.Sprintf(notePage, "Save"))
	defer app.Close()
	var costs []cost
	for _, n := range []int{100, 1000} {
		dir, err := b.project(notes(n, 20))
		if err != nil {
			return err
		}
		c, err := costOf(b.command(ctx, dir, "run", ".", "--base-url", app.URL, "--workers", "2", "--trace", "off"), false)
		if err != nil {
			return err
		}
		costs = append(costs, c)
	}
	say("scale", "1,000 scenarios take %.0f s, %.1f times as long as 100; rote itself has %d MB", costs[1].seconds, costs[1].seconds/costs[0].seconds, costs[1].ownMB)
	return nil
}

func (b bench) check(ctx context.Context) error {
	dir, err := b.project(notes(5000, 20))
	if err != nil {
		return err
	}
	c, err := costOf(b.command(ctx, dir, "check", "."), false)
	say("check", "5,000 scenarios with no lock files take %.2f s", c.seconds)
	return err
}

// table times the steps that have to find one row, when they are compiled and when they are replayed.
func (b bench) table(ctx context.Context) error {
	var page strings.Builder
	page.WriteString(`<!doctype html><p id=out></p><table onclick="out.textContent = 'Editing ' + event.target.closest('tr').cells[0].textContent"><tr><th>Name<th>City<th>Age<th>`)
	for i := range 5000 {
		fmt.Fprintf(&page, "<tr><td>Person %d<td>Town %d<td>%d<td><button>Edit</button>", i, i%70, 20+i%50)
	}
	app := servePage(page.String() + "</table>")
	defer app.Close()
	dir, err := b.project(map[string]string{"table.feature": `Feature: Table
  Scenario: One row
    Given I open "/"
    And I wait for the page to load
    When I click "Edit" in the row for "Person 4321"
    Then the "City" column in the row for "Person 4321" should be "Town 51"
    And I should see "Editing Person 4321"
`})
	for _, pass := range []string{"compiled", "replayed"} {
		var r struct {
			Scenarios []struct {
				Steps []struct {
					MS int `json:"duration_ms"`
				}
			}
		}
		if err == nil {
			_, err = costOf(b.command(ctx, dir, "run", ".", "--base-url", app.URL, "--trace", "off", "--report", "json=report.json"), false)
		}
		if err == nil {
			err = readJSON(filepath.Join(dir, "report.json"), &r)
		}
		if err != nil {
			return err
		}
		steps := r.Scenarios[0].Steps
		say("table", "%s on 5,000 rows: a click takes %d ms, and a check of a cell %d ms", pass, steps[2].MS, steps[3].MS)
	}
	return nil
}
