// Package modeltest is a scripted model for tests. It speaks streaming Chat Completions
// on loopback, so a test goes through the real adapter, loop and tools.
package modeltest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
)

// Name is the --model value that goes with a Server's URL.
const Name = "openai-compatible/scripted"

// Script answers one request. It may be called from several goroutines at once.
type Script func(Request) Reply

// Server is a model that follows a script.
type Server struct {
	// URL is the --model-url value.
	URL string

	mu       sync.Mutex
	requests []Request
}

// Start serves a script until the test ends.
func Start(t testing.TB, script Script) *Server {
	s := &Server{}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/chat/completions", func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return // the client has gone
		}
		request, err := parse(body)
		if err != nil {
			t.Errorf("the scripted model cannot read a request: %v\n%s", err, body)
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		request.Header, request.t = r.Header.Clone(), t
		s.mu.Lock()
		s.requests = append(s.requests, request)
		s.mu.Unlock()
		script(request).write(w, request)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	s.URL = server.URL + "/v1"
	return s
}

// Requests returns every call so far, in the order of arrival.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}
