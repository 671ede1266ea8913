package dashboard

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/author"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/report/html"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/suite"
)

func (s *Server) parsePages() *template.Template {
	image := func(path string) html.Image {
		return html.Image{Path: path, Data: template.URL(s.project.Link(path))}
	}
	standing := func(path string) lock.Standing { return author.StandingOf(s.options.Run.Dir, path) }
	return template.Must(html.Parts(image).Funcs(template.FuncMap{
		"address": address, "link": s.project.Link, "testAddress": s.testAddress, "testID": s.testID, "source": source, "standing": standing,
		"pictureStanding": s.review().StandingOf,
		"message":         func(text string) string { return html.Lines(namingControls(text)) },
		"cost":            layout.Cost, "ago": ago, "base": filepath.Base, "percent": percent, "needsPatch": needsPatch, "outcome": event.Outcome, "isPlan": config.IsPlan,
	}).ParseFS(files, "pages/*.html"))
}

func (s *Server) render(w http.ResponseWriter, status int, name string, data any) error {
	var page bytes.Buffer
	if err := s.pages.ExecuteTemplate(&page, name, data); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = page.WriteTo(w) // the client has gone
	return nil
}

// showJob answers with the inside of the drawer.
func (s *Server) showJob(w http.ResponseWriter, r *http.Request) error {
	job, err := s.job(r.PathValue("id"))
	if err != nil {
		return s.showPastJob(w, r)
	}
	// It is asked first, so that a job that has ended never shows a view from before that.
	running := job.IsRunning()
	return s.render(w, http.StatusOK, "job-"+job.Kind(), object{
		"ID": job.ID, "Title": job.Title(), "Running": running, "Stopping": job.IsStopping(), "View": job.View(),
	})
}

// showPastJob is for a job that is no longer kept, as after a restart. The address may name its run in history.
func (s *Server) showPastJob(w http.ResponseWriter, r *http.Request) error {
	past, err := s.run(r.FormValue("run"))
	if errors.Is(err, history.ErrNoRun) {
		return s.render(w, http.StatusNotFound, "job-gone", object{"Title": "This run is gone"})
	} else if err != nil {
		return err
	}
	title := strings.Join(past.Paths, ", ")
	if past.Kind == history.KindExplore {
		title = "Explore"
	}
	return s.render(w, http.StatusOK, "job-past", object{"Title": title, "View": openedRun(past)})
}

// address is that of the page with an item open.
func address(column string, id any) string {
	return (&url.URL{Path: fmt.Sprintf("/%s/%v", column, id)}).EscapedPath()
}

// source names a file to the editor: its column, and the field by which the API names such a file.
func source(column, id string) string {
	field := map[string]string{"tests": "featurePath", "plans": "planPath"}[column]
	return column + "?" + url.Values{field: {id}}.Encode()
}

// testID returns nothing for a file outside the features folder.
func (s *Server) testID(path string) string {
	id, err := filepath.Rel(s.project.Features, path)
	if err != nil || !filepath.IsLocal(id) || !suite.IsFeature(id) {
		return ""
	}
	return filepath.ToSlash(id)
}

func (s *Server) testAddress(path string) string {
	if id := s.testID(path); id != "" {
		return address("tests", id)
	}
	return ""
}

// needsPatch reports whether a run has proposed a heal that has no button: a login's, or one on a phone.
func needsPatch(run event.Run) bool {
	return run.Patch != "" && slices.ContainsFunc(run.Scenarios, func(s event.Scenario) bool {
		return s.Status().Green() && slices.ContainsFunc(s.Steps, func(step event.Step) bool { return len(step.Heals) > 0 && step.Proposal == "" })
	})
}

func ago(then time.Time) string {
	switch since := time.Since(then); {
	case since < time.Minute:
		return "just now"
	case since < time.Hour:
		return fmt.Sprintf("%d min ago", since/time.Minute)
	case since < 24*time.Hour:
		return fmt.Sprintf("%d h ago", since/time.Hour)
	}
	return then.Format("2 Jan 2006")
}

// percent keeps 0 and 100 for none and all.
func percent(part, whole int) int {
	if part == 0 || part == whole {
		return min(part, 1) * 100
	}
	return min(max((200*part+whole)/(2*whole), 1), 99)
}
