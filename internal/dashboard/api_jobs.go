package dashboard

import (
	"cmp"
	"fmt"
	"net/http"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/author"
	"github.com/rote-dev/rote/internal/dashboard/live"
	"github.com/rote-dev/rote/internal/explore"
	"github.com/rote-dev/rote/internal/runner"
)

// runRequest is what a test's run and a plan's have in common.
type runRequest struct {
	Target  runner.Name `json:"target"`
	BaseURL string      `json:"baseUrl"`
	AppID   string      `json:"appId"`
	Frozen  bool        `json:"frozen"`
}

func (s *Server) runTest(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		runRequest
		FeaturePath string `json:"featurePath"`
	}
	if err := receive(w, r, &request); err != nil {
		return err
	}
	if request.FeaturePath == "" {
		return &refusal{http.StatusBadRequest, "featurePath is missing\n  Name a .feature file in " + s.project.Features}
	}
	path, err := s.project.FindTests(request.FeaturePath)
	if err != nil {
		return err
	}
	return s.startRun(w, r, path, request.runRequest)
}

func (s *Server) runPlan(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		runRequest
		PlanPath string `json:"planPath"`
		Name     string `json:"name"`
	}
	if err := receive(w, r, &request); err != nil {
		return err
	}
	if request.PlanPath+request.Name == "" {
		return &refusal{http.StatusBadRequest, "planPath is missing\n  Name a .plan.yaml file"}
	}
	path, err := s.project.FindPlan(cmp.Or(request.PlanPath, request.Name))
	if err != nil {
		return err
	}
	return s.startRun(w, r, path, request.runRequest)
}

func (s *Server) startRun(w http.ResponseWriter, r *http.Request, path string, request runRequest) error {
	if err := request.Target.Check(); err != nil {
		return err
	}
	options := s.optionsFor(path)
	options.BaseURL, options.AppID, options.Frozen = cmp.Or(request.BaseURL, options.BaseURL), request.AppID, request.Frozen
	return s.start(w, r, &live.Run{Name: filepath.ToSlash(path), Runner: request.Target, Options: options, Format: s.format, Folder: s.options.Folder})
}

// explore takes neither an upload folder nor a recipient: those are for the command line to allow.
func (s *Server) explore(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		Objective string `json:"objective"`
		URL       string `json:"url"`
		BaseURL   string `json:"baseUrl"`
		Login     string `json:"login"`
		SaveAs    string `json:"saveAs"`
	}
	if err := receive(w, r, &request); err != nil {
		return err
	}
	if strings.TrimSpace(request.Objective) == "" {
		return &refusal{http.StatusBadRequest, "objective is missing\n  Say what to do, as in: buy the cheapest tea"}
	}
	if s.model == "" {
		return &refusal{http.StatusBadRequest, "exploring needs a model, and the dashboard has none\n  Set model in rote.yaml, and restart the dashboard"}
	}
	options := explore.Options{Options: s.options.Run, Objective: request.Objective, URL: request.URL, Login: request.Login, WindowChosen: true}
	options.BaseURL = cmp.Or(request.BaseURL, options.BaseURL)
	if request.SaveAs != "" {
		var err error
		if options.Save, err = author.UnusedFeature(s.project.Features, request.SaveAs); err != nil {
			return err
		}
	}
	return s.start(w, r, &live.Explore{Options: options, Format: s.format})
}

// start begins any kind of work, and answers with its events.
func (s *Server) start(w http.ResponseWriter, r *http.Request, work live.Work) error {
	job, err := s.jobs.Start(work)
	if err != nil {
		return err
	}
	w.Header().Set("Rote-Job", job.ID)
	stream(w, r, job.Feed, 0)
	return nil
}

func (s *Server) job(id string) (*live.Job, error) {
	if job := s.jobs.Find(id); job != nil {
		return job, nil
	}
	return nil, &refusal{http.StatusNotFound, "The dashboard no longer has this job. Look for it under Recent runs."}
}

func (s *Server) followJob(w http.ResponseWriter, r *http.Request) error {
	job, err := s.job(r.PathValue("id"))
	if err != nil {
		return err
	}
	seen, _ := strconv.ParseUint(r.Header.Get("Last-Event-ID"), 10, 31) // with none, it starts at the first
	if job.Feed.IsSpent(int(seen)) {
		w.WriteHeader(http.StatusNoContent) // which tells a browser not to connect again
		return nil
	}
	stream(w, r, job.Feed, int(seen))
	return nil
}

// stream writes server-sent events with no name, so that a client's onmessage gets them all.
func stream(w http.ResponseWriter, r *http.Request, feed *live.Feed, seen int) {
	w.Header().Set("Content-Type", "text/event-stream")
	out := http.NewResponseController(w)
	_ = out.Flush() // a fault shows at the first event
	for id, data := range feed.Follow(r.Context(), seen) {
		if _, err := fmt.Fprintf(w, "id: %d\ndata: %s\n\n", id, data); err != nil || out.Flush() != nil {
			return
		}
	}
}

func (s *Server) stopJob(w http.ResponseWriter, r *http.Request) error {
	job, err := s.job(r.PathValue("id"))
	if err != nil {
		return err
	}
	job.Stop()
	return send(w, http.StatusOK, object{"jobId": job.ID})
}
