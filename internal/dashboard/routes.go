package dashboard

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/author"
	"github.com/rote-dev/rote/internal/dashboard/inventory"
	"github.com/rote-dev/rote/internal/dashboard/live"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/picture"
	"github.com/rote-dev/rote/internal/report/html"
	"github.com/rote-dev/rote/internal/settings"
)

// api holds the routes that openapi.yaml describes.
func (s *Server) api() map[string]handler {
	return map[string]handler{
		"POST /api/runs/hybrid":                s.runTest,
		"POST /api/plans/run":                  s.runPlan,
		"POST /api/explore":                    s.explore,
		"POST /api/mend":                       s.startMend,
		"POST /api/jobs/{id}/mend":             s.orderMend,
		"GET /api/jobs/{id}/picture":           s.showMendScreenshot,
		"GET /api/jobs/{id}/events":            s.followJob,
		"POST /api/jobs/{id}/stop":             s.stopJob,
		"GET /api/tests":                       s.listTests,
		"POST /api/tests/create":               s.createTest,
		"POST /api/tests/check-new":            s.checkNewTest,
		"GET /api/tests/source":                s.showSource(s.testFile),
		"POST /api/tests/check":                s.checkSource(s.testFile),
		"POST /api/tests/save":                 s.saveSource(s.testFile),
		"POST /api/tests/delete":               s.deleteSource(s.testFile),
		"GET /api/plans":                       s.listPlans,
		"POST /api/plans/create":               s.createPlan,
		"GET /api/plans/source":                s.showSource(s.planFile),
		"POST /api/plans/check":                s.checkSource(s.planFile),
		"POST /api/plans/save":                 s.saveSource(s.planFile),
		"POST /api/plans/delete":               s.deleteSource(s.planFile),
		"GET /api/runs":                        s.listRuns,
		"GET /api/runs/{id}/playwright-result": s.showResult,
		"GET /api/runs/{id}/screenshots":       s.listFiles,
		"POST /api/heals/accept":               s.decide(author.Accept),
		"POST /api/pictures/accept":            s.acceptPicture,
		"POST /api/heals/reject":               s.decide(author.Reject),
	}
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, handle := range s.api() {
		mux.Handle(pattern, handle)
	}
	for _, pattern := range []string{"/{$}", "/tests/{test...}", "/plans/{plan...}", "/runs/{id}"} {
		mux.Handle("GET "+pattern, handler(s.showHome))
	}
	mux.Handle("GET /jobs/{id}", handler(s.showJob))
	mux.Handle("GET "+inventory.ArtifactPrefix+"{name...}", handler(s.serveArtifact))
	mux.Handle("GET /static/", http.FileServerFS(files))
	mux.Handle("GET /api/openapi.yaml", http.StripPrefix("/api", http.FileServerFS(files)))
	mux.HandleFunc("GET /static/parts.css", func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "parts.css", time.Time{}, strings.NewReader(html.Style))
	})
	return mux
}

// serveArtifact sends what came from the app under test, so nothing in it may run as a page of this origin.
func (s *Server) serveArtifact(w http.ResponseWriter, r *http.Request) error {
	file, mediaType, err := s.project.OpenArtifact(r.PathValue("name"))
	if err != nil {
		return err
	}
	defer file.Close()
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Security-Policy", "sandbox; default-src 'none'")
	if !strings.HasPrefix(mediaType, "image/") {
		w.Header().Set("Content-Disposition", "attachment")
	}
	http.ServeContent(w, r, path.Base(r.PathValue("name")), time.Time{}, file)
	return nil
}

// handler returns an error only if it has not begun to answer.
type handler func(http.ResponseWriter, *http.Request) error

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch err := h(w, r); {
	case err == nil:
	case strings.HasPrefix(r.URL.Path, "/api/"):
		_ = send(w, statusFor(err), object{"error": namingControls(err.Error())})
	default:
		http.Error(w, err.Error(), statusFor(err))
	}
}

// refusal is an error that is about the request itself.
type refusal struct {
	status int
	text   string
}

func (r *refusal) Error() string { return r.text }

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func statusFor(err error) int {
	switch refused, ok := errors.AsType[*refusal](err); {
	case ok:
		return refused.status
	case errors.Is(err, inventory.ErrNotFound), errors.Is(err, history.ErrNoRun):
		return http.StatusNotFound
	case errors.Is(err, live.ErrBusy):
		return http.StatusTooManyRequests
	case is[*author.ExistsError](err), is[*author.DecidedError](err), is[*author.ChangedError](err), errors.Is(err, picture.ErrOutdated):
		return http.StatusConflict
	case is[*settings.InputError](err):
		return http.StatusBadRequest
	case is[*agent.Error](err):
		return http.StatusBadGateway
	}
	return http.StatusInternalServerError
}

type object = map[string]any

func send(w http.ResponseWriter, status int, body any) error {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the client has gone
	return nil
}

const largestBody = 256 << 10

// receive refuses a field that it does not know, since a misspelt baseUrl would run the tests somewhere else.
func receive(w http.ResponseWriter, r *http.Request, into any) error {
	decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, largestBody))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		err = fmt.Errorf("%s takes no %s", wrong.Field, wrong.Value)
	} else if ok || errors.Is(err, io.EOF) {
		err = errors.New("it is not a JSON object")
	}
	switch {
	case err == nil:
		return nil
	case is[*http.MaxBytesError](err):
		return &refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("the body is larger than %d KiB", largestBody>>10)}
	}
	return &refusal{http.StatusBadRequest, "the body cannot be read: " + strings.TrimPrefix(err.Error(), "json: ") + "\n  See /api/openapi.yaml"}
}
