package contract

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/rote-dev/rote/internal/model"
)

type request struct {
	url    string
	header http.Header
	body   gjson.Result
}

// count says how often a field occurs, at any depth.
func (r request) count(field string) int { return strings.Count(r.body.Raw, `"`+field+`":`) }

// server answers the nth call of a model with its nth handler, and records what it is sent.
type server struct {
	*httptest.Server
	mu               sync.Mutex
	calls, questions []request
}

// questionPaths ask what a model can do. This server does not say.
var questionPaths = []string{"/api/show", "/api/v1/models", "/props"}

func serve(t *testing.T, handlers ...http.HandlerFunc) *server {
	s := new(server)
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch n := s.record(t, r); {
		case n < 0:
			http.NotFound(w, r)
		case n < len(handlers):
			handlers[n](w, r)
		default:
			t.Errorf("call %d, to %s, was not expected", n+1, r.URL)
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(s.Close)
	return s
}

// record returns the number of a call, or -1 for a question.
func (s *server) record(t *testing.T, r *http.Request) int {
	body, err := io.ReadAll(r.Body)
	if err != nil || len(body) > 0 && !gjson.ValidBytes(body) {
		t.Errorf("the request is not JSON: %s, error %v", body, err)
	}
	got := request{r.URL.String(), r.Header, gjson.ParseBytes(body)}
	s.mu.Lock()
	defer s.mu.Unlock()
	if slices.Contains(questionPaths, r.URL.Path) {
		s.questions = append(s.questions, got)
		return -1
	}
	s.calls = append(s.calls, got)
	return len(s.calls) - 1
}

func (s *server) call(t *testing.T, n int) request {
	t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	if n >= len(s.calls) {
		t.Fatalf("the server got %d calls, want at least %d", len(s.calls), n+1)
	}
	return s.calls[n]
}

func (s *server) all() []request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Concat(s.questions, s.calls)
}

func (g target) answers(a answer) http.HandlerFunc {
	return g.streams(slices.Concat(g.dialect.frames(a))...)
}

func (g target) streams(frames ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", g.dialect.contentType())
		_, _ = io.WriteString(w, strings.Join(frames, ""))
		w.(http.Flusher).Flush()
	}
}

func thenHangsUp(handler http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		handler(w, r)
		panic(http.ErrAbortHandler)
	}
}

// responds takes headers as pairs of name and value.
func responds(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		for pair := range slices.Chunk(headers, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// wantFailure makes a call that must fail, and must leave nothing that could be run.
func wantFailure(t *testing.T, client model.Client, request model.Request, kind model.Kind) (model.Error, model.Usage) {
	t.Helper()
	reply, err := client.Complete(t.Context(), request, nil)
	failure, ok := errors.AsType[*model.Error](err)
	if !ok || failure.Kind != kind || failure.Cause == "" {
		t.Fatalf("got %#v, want a *model.Error of kind %d", err, kind)
	}
	if said := reply.Message; len(said.Calls) > 0 || said.Text != "" || said.Native != nil {
		t.Errorf("a failed call kept its message: %+v", said)
	}
	return *failure, reply.Usage
}
