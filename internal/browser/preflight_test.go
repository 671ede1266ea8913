package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/browser/record"
)

func TestAGuardedPageMeetsTheSamePreflightsAsAFreeOne(t *testing.T) {
	for _, engine := range []string{launch.Chromium, launch.Firefox} {
		t.Run(engine, func(t *testing.T) { comparePreflights(t, engine) })
	}
}

func comparePreflights(t *testing.T, engine string) {
	b, err := Start(t.Context(), Options{Options: launch.Options{Engine: engine}})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "user", Value: "ann"})
		_, _ = fmt.Fprint(w, "<p>App")
	}))
	defer app.Close()
	// The API answers a preflight as its address says, and allows every other request.
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		if r.Method != http.MethodOptions {
			w.Header().Set("Access-Control-Allow-Origin", app.URL)
			w.Header().Set("Access-Control-Allow-Credentials", "true")
			return
		}
		for _, name := range []string{"origin", "methods", "headers", "credentials"} {
			if r.URL.Query().Has(name) {
				w.Header().Set("Access-Control-Allow-"+name, r.URL.Query().Get(name))
			}
		}
		if r.URL.Query().Has("refuse") {
			w.WriteHeader(http.StatusUnauthorized)
		}
	}))
	defer api.Close()
	const sendJSON = `{method: 'POST', body: '{}', headers: {'Content-Type': 'application/json'}}`
	cases := []struct {
		query, options string
		arrives        bool
	}{
		{"refuse", `{}`, true},
		{"refuse", `{cache: 'no-store', headers: {Accept: 'application/json'}}`, true},
		{"refuse", `{method: 'POST', body: new FormData()}`, true},
		{"refuse", `{method: 'POST', body: 'text'}`, true},
		{"refuse&methods=*", `{method: 'PUT'}`, false},
		{"methods=GET,+PUT", `{method: 'PUT'}`, true},
		{"methods=GET", `{method: 'DELETE'}`, false},
		{"methods=*&origin=" + app.URL, `{method: 'DELETE'}`, true},
		{"methods=*&origin=null", `{method: 'DELETE'}`, false},
		{"headers=Content-Type", sendJSON, true},
		{"headers=X-Team", sendJSON, false},
		{"headers=*", `{headers: {'X-Team': 'a'}}`, true},
		{"", `{headers: {Authorization: 'a'}}`, false},
		{"methods=PUT&credentials=true&origin=" + app.URL, `{method: 'PUT', credentials: 'include'}`, true},
		{"methods=PUT&origin=" + app.URL, `{method: 'PUT', credentials: 'include'}`, false},
		{"methods=PUT&credentials=true", `{method: 'PUT', credentials: 'include'}`, false},
	}
	for _, guarded := range []bool{false, true} {
		s, err := b.NewSession(t.Context(), 20*time.Second, record.Options{})
		if err == nil && guarded {
			_, err = s.Guard(t.Context(), func(Outgoing) bool { return true })
		}
		if err == nil {
			_, err = s.GoTo(t.Context(), app.URL)
		}
		if err != nil {
			t.Fatal(err)
		}
		for i, c := range cases {
			script := fmt.Sprintf(`fetch('%s/%d?%s', %s).then(() => true, () => false)`, api.URL, i, c.query, c.options)
			if arrives, err := s.context.Pages()[0].Evaluate(script); err != nil || arrives != c.arrives {
				t.Errorf("guarded %t: %s gave %v, %v", guarded, script, arrives, err)
			}
		}
	}
}
