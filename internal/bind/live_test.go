package bind_test

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/meaning"
)

// openPage is only for saving the surveys anew.
func openPage(t *testing.T, path string) func(*meaning.Query, meaning.Purpose) (bind.Survey, error) {
	server := httptest.NewServer(http.FileServer(http.Dir(".")))
	t.Cleanup(server.Close)
	b, err := browser.Start(t.Context(), browser.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { b.Close() })
	s, err := b.NewSession(t.Context(), 20*time.Second, record.Options{})
	if err == nil {
		_, err = s.GoTo(t.Context(), server.URL+"/"+path)
	}
	if err == nil {
		_, err = s.Settle(t.Context(), time.Second, 20*time.Second)
	}
	if err != nil {
		t.Fatal(err)
	}
	return func(q *meaning.Query, purpose meaning.Purpose) (bind.Survey, error) {
		return s.Survey(t.Context(), q, purpose)
	}
}
