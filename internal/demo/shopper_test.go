package demo

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// A shopper sends requests to a shop and keeps its cookie, as a browser does.
type shopper struct {
	t      *testing.T
	shop   http.Handler
	cookie *http.Cookie
}

func newShopper(t *testing.T, opts Options) *shopper {
	return &shopper{t: t, shop: Handler(opts)}
}

// send makes a request such as "GET /api/cart", and returns the answer's body.
func (s *shopper) send(route, body string, wantStatus int) string {
	s.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request := httptest.NewRequest(method, path, strings.NewReader(body))
	if s.cookie != nil {
		request.AddCookie(s.cookie)
	}
	answer := httptest.NewRecorder()
	s.shop.ServeHTTP(answer, request)
	if cookie, err := http.ParseSetCookie(answer.Header().Get("Set-Cookie")); err == nil {
		s.cookie = cookie
	}
	if answer.Code != wantStatus {
		s.t.Fatalf("%s: status %d, want %d: %s", route, answer.Code, wantStatus, answer.Body)
	}
	return answer.Body.String()
}

func (s *shopper) get(path string) string {
	s.t.Helper()
	return s.send("GET "+path, "", http.StatusOK)
}

func (s *shopper) add(teaID string) {
	s.t.Helper()
	s.send("POST /api/cart/items", `{"tea":"`+teaID+`"}`, http.StatusOK)
}

func (s *shopper) wantTotals(want totals) {
	s.t.Helper()
	if got := decode[totals](s.t, s.get("/api/cart/totals")); got != want {
		s.t.Errorf("totals = %+v, want %+v", got, want)
	}
}

func decode[T any](t *testing.T, body string) T {
	t.Helper()
	var value T
	if err := json.Unmarshal([]byte(body), &value); err != nil {
		t.Fatalf("decoding %q: %v", body, err)
	}
	return value
}
