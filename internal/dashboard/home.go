package dashboard

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/dashboard/inventory"
	"github.com/rote-dev/rote/internal/dashboard/live"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/report/html"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
)

// recentOutcomes is how many of a test's last runs are shown.
const recentOutcomes = 12

// home is the one page. Its address says which item is open, if any.
type home struct {
	Title, BaseURL, Model, Features string
	Plans                           []inventory.Plan
	Tests                           []testItem
	Runs                            []history.Summary
	Totals                          history.Totals
	HasHistory                      bool
	// Status and Before say which runs are listed, and Older where the next page starts.
	Status, Before string
	Older          int64
	Running        []*live.Job

	// Column is that of the open item: plans, tests or runs.
	Column string
	Open   opened
	// Missing says why the address opens nothing.
	Missing string
}

type testItem struct {
	inventory.Test
	// Recent has the oldest first.
	Recent []history.Outcome
}

// opened is the inside of an item.
type opened struct {
	ID, Error, YAML string
	Features        []inventory.Feature
	Scenarios       []html.Scenario
	Run             history.Run
}

func (s *Server) showHome(w http.ResponseWriter, r *http.Request) error {
	page, err := s.lists(r)
	if err != nil {
		return err
	}
	switch {
	case r.PathValue("test") != "":
		err = s.openTest(page, r.PathValue("test"))
	case r.PathValue("plan") != "":
		err = s.openPlan(page, r.PathValue("plan"))
	case r.PathValue("id") != "":
		err = s.openRun(page, r.PathValue("id"))
	}
	if err == nil {
		return s.render(w, http.StatusOK, "home", page)
	} else if statusFor(err) != http.StatusNotFound {
		return err
	}
	page.Missing = "There is nothing at " + r.URL.Path + ". It may have been moved or pruned."
	return s.render(w, http.StatusNotFound, "home", page)
}

func (s *Server) lists(r *http.Request) (page *home, err error) {
	folder, _ := os.Getwd() // the title can do without
	page = &home{
		Title: cmp.Or(s.options.Title, filepath.Base(folder)), BaseURL: s.baseURL, Model: s.model, Features: s.project.Features,
		Plans: s.project.Plans(), HasHistory: s.history != nil, Status: r.FormValue("status"), Before: r.FormValue("before"), Running: s.jobs.Running(),
	}
	for _, test := range s.project.Tests() {
		page.Tests = append(page.Tests, testItem{Test: test})
	}
	if s.history == nil {
		return page, nil
	}
	for i, test := range page.Tests {
		if page.Tests[i].Recent, err = s.history.Recent(test.Path, recentOutcomes); err != nil {
			return nil, err
		}
		slices.Reverse(page.Tests[i].Recent)
	}
	var uncounted error
	page.Runs, page.Older, err = s.runs(r)
	page.Totals, uncounted = s.history.Totals()
	return page, errors.Join(err, uncounted)
}

// Last is the status of the latest run, if there was one.
func (t testItem) Last() event.Status {
	if len(t.Recent) == 0 {
		return ""
	}
	return t.Recent[len(t.Recent)-1].Status
}

// Green counts the recent runs that were.
func (t testItem) Green() int {
	return len(slices.DeleteFunc(slices.Clone(t.Recent), func(o history.Outcome) bool { return !o.Status.Green() }))
}

func (s *Server) optionsFor(path string) settings.Options {
	options := s.options.Run
	options.Paths = []string{path}
	if !config.IsPlan(path) {
		options.Inside = s.project.Features
	}
	return options
}

func (s *Server) openTest(page *home, id string) error {
	at := slices.IndexFunc(page.Tests, func(t testItem) bool { return t.ID == id })
	if at < 0 {
		return inventory.ErrNotFound
	}
	var features []inventory.Feature
	resolved, err := importer.Resolve(s.optionsFor(page.Tests[at].Path))
	if err == nil {
		features, err = inventory.Compiled(resolved, runner.Rote)
	}
	page.Column, page.Open = "tests", opened{ID: id, Features: features, Error: textOf(err)}
	for _, feature := range features {
		for _, scenario := range feature.Scenarios {
			scenario.Feature = "" // the item has that for its name
			shown := html.Unended(scenario, "")
			shown.Open = true
			page.Open.Scenarios = append(page.Open.Scenarios, shown)
		}
	}
	return nil
}

func (s *Server) openPlan(page *home, name string) error {
	id, err := s.project.FindPlan(name)
	if err != nil {
		return err
	}
	page.Column, page.Open = "plans", opened{ID: id}
	resolved, err := importer.Resolve(s.optionsFor(id))
	if err == nil {
		page.Open.YAML, page.Open.Features, err = inventory.PlanText(resolved)
	}
	page.Open.Error = textOf(err)
	return nil
}

func (s *Server) openRun(page *home, number string) error {
	past, err := s.run(number)
	if err != nil {
		return err
	}
	page.Column, page.Open = "runs", openedRun(past)
	if !slices.ContainsFunc(page.Runs, func(listed history.Summary) bool { return listed.ID == past.ID }) {
		page.Runs = slices.Insert(page.Runs, 0, past.Summary)
	}
	return nil
}

func openedRun(past history.Run) opened {
	open := opened{ID: fmt.Sprint(past.ID), Run: past, Error: past.Problem}
	for _, scenario := range layout.WorstFirst(past.Result.Scenarios) {
		if shown := live.Ended(scenario); shown.State != event.Skipped {
			shown.Open = shown.Open || len(past.Result.Scenarios) == 1
			open.Scenarios = append(open.Scenarios, shown)
		}
	}
	return open
}

func textOf(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

// Listing is the query that keeps the list of runs as it is.
func (h *home) Listing() string {
	if h.Status+h.Before == "" {
		return ""
	}
	return "?" + url.Values{"status": {h.Status}, "before": {h.Before}}.Encode()
}
