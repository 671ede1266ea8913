package dashboard

import (
	"cmp"
	"net/http"
	"path/filepath"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/dashboard/live"
	"github.com/rote-dev/rote/internal/suite"
)

// mendPatience is how long a page is kept for a person who does nothing.
const mendPatience = 10 * time.Minute

func (s *Server) startMend(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		FeaturePath string `json:"featurePath"`
		PlanPath    string `json:"planPath"`
		BaseURL     string `json:"baseUrl"`
	}
	if err := receive(w, r, &request); err != nil {
		return err
	}
	if name, lines := suite.CutLineNumbers(request.FeaturePath); !suite.IsFeature(name) || len(lines) != 1 {
		return &refusal{http.StatusBadRequest, "featurePath names no scenario\n  Give its file and its line, as in cart.feature:12"}
	}
	path, err := s.project.FindTests(request.FeaturePath)
	if err != nil {
		return err
	}
	options := s.optionsFor(path)
	if request.PlanPath != "" {
		plan, err := s.project.FindPlan(request.PlanPath)
		if err != nil {
			return err
		}
		feature, lines := suite.CutLineNumbers(path)
		options = s.optionsFor(plan)
		options.Only = func(file string, line int) bool { return filepath.Clean(file) == feature && line == lines[0] }
	}
	// A recording would mostly be of the wait.
	options.BaseURL, options.Retries, options.Trace, options.Video = cmp.Or(request.BaseURL, options.BaseURL), new(0), record.Off, record.Off
	return s.start(w, r, &live.Mend{Name: filepath.ToSlash(path), Options: options, Format: s.format, Folder: s.options.Folder, Patience: cmp.Or(s.options.mendPatience, mendPatience)})
}

func (s *Server) mendOf(r *http.Request) (*live.Mend, error) {
	job, err := s.job(r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	if mend, ok := job.Work.(*live.Mend); ok {
		return mend, nil
	}
	return nil, &refusal{http.StatusNotFound, "this job is not fixing a step\n  Start one with POST /api/mend"}
}

func (s *Server) orderMend(w http.ResponseWriter, r *http.Request) error {
	var order live.Order
	if err := receive(w, r, &order); err != nil {
		return err
	}
	given := slices.DeleteFunc([]bool{order.Rewording != 0, order.At != nil, order.Element != "", order.Scroll != "", order.Leave}, func(is bool) bool { return !is })
	if len(given) != 1 || !slices.Contains([]string{"", "up", "down"}, order.Scroll) {
		return &refusal{http.StatusBadRequest, "the request needs exactly one of rewording, at, element, scroll (up or down) and leave"}
	}
	mend, err := s.mendOf(r)
	if err != nil {
		return err
	}
	answer, err := mend.Give(order)
	if err != nil {
		return &refusal{http.StatusConflict, err.Error()}
	}
	return send(w, http.StatusOK, answer)
}

func (s *Server) showMendScreenshot(w http.ResponseWriter, r *http.Request) error {
	mend, err := s.mendOf(r)
	if err != nil {
		return err
	}
	picture := mend.Screenshot()
	if picture == nil {
		return &refusal{http.StatusNotFound, "no page is waiting for you to pick an element"}
	}
	w.Header().Set("Content-Type", "image/png")
	_, _ = w.Write(picture) // the client has gone
	return nil
}
