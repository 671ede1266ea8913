package dashboard

import (
	"fmt"
	"net/http"
	"strconv"

	"github.com/rote-dev/rote/internal/dashboard/wire"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
)

const runsPerPage = 20

// failures stands for the statuses failed and blocked.
const failures = "failures"

// runs returns the page that a request's before and status ask for, and the before of the next, or 0.
func (s *Server) runs(r *http.Request) (runs []history.Summary, next int64, err error) {
	if s.history == nil {
		return nil, 0, nil
	}
	before, _ := strconv.ParseInt(r.FormValue("before"), 10, 64) // with none, it starts at the newest
	page := history.Page{Before: before, Limit: runsPerPage + 1, Failures: r.FormValue("status") == failures}
	if !page.Failures {
		page.Status = event.Status(r.FormValue("status"))
	}
	runs, err = s.history.List(page)
	if len(runs) > runsPerPage {
		runs, next = runs[:runsPerPage], runs[runsPerPage-1].ID
	}
	return runs, next, err
}

func (s *Server) run(number string) (history.Run, error) {
	id, err := strconv.ParseInt(number, 10, 64)
	if err != nil || s.history == nil {
		return history.Run{}, history.ErrNoRun
	}
	return s.history.Get(id)
}

func summaryOf(run history.Summary) object {
	c := run.Counts
	summary := object{
		"runId": run.ID, "kind": run.Kind, "paths": run.Paths, "target": run.Runner, "status": run.Status, "ok": run.Status.Green(),
		"startedAt": run.Started.UTC(), "durationMs": run.Duration.Milliseconds(), "usage": wire.UsageOf(run.Usage),
		"stats": object{"passed": c.Passed, "healed": c.Healed, "flaky": c.Flaky, "failed": c.Failed, "blocked": c.Blocked, "skipped": c.Skipped},
	}
	if run.Problem != "" {
		summary["error"] = run.Problem
	}
	return summary
}

func (s *Server) listRuns(w http.ResponseWriter, r *http.Request) error {
	runs, next, err := s.runs(r)
	if err != nil {
		return err
	}
	summaries := []object{}
	for _, run := range runs {
		summaries = append(summaries, summaryOf(run))
	}
	body := object{"runs": summaries}
	if next != 0 {
		body["before"] = next
	}
	return send(w, http.StatusOK, body)
}

func (s *Server) showResult(w http.ResponseWriter, r *http.Request) error {
	run, err := s.run(r.PathValue("id"))
	if err != nil {
		return fmt.Errorf("run %s: %w", r.PathValue("id"), err)
	}
	body, tests := summaryOf(run.Summary), []wire.Scenario{}
	for _, scenario := range run.Result.Scenarios {
		tests = append(tests, s.format.Scenario(scenario))
	}
	body["tests"] = tests
	return send(w, http.StatusOK, body)
}

func (s *Server) listFiles(w http.ResponseWriter, r *http.Request) error {
	run, err := s.run(r.PathValue("id"))
	if err != nil {
		return fmt.Errorf("run %s: %w", r.PathValue("id"), err)
	}
	lists := map[history.ArtifactKind][]object{history.Screenshot: {}, history.Video: {}, history.Trace: {}}
	for _, file := range run.Artifacts {
		if link := s.project.Link(file.Path); link != "" {
			lists[file.Kind] = append(lists[file.Kind], object{"url": link, "path": file.Path, "test": run.Result.Scenarios[file.Scenario].Name})
		}
	}
	return send(w, http.StatusOK, object{"runId": run.ID, "screenshots": lists[history.Screenshot], "videos": lists[history.Video], "traces": lists[history.Trace]})
}
