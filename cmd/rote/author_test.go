package main

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/rote-dev/rote/internal/model/modeltest"
)

// TestAuthorScripts runs testdata/author. Each script has an app of its own at $APP, and a scripted model at $MODEL.
func TestAuthorScripts(t *testing.T) {
	t.Parallel()
	variables := browserVariables(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/author",
		Setup: func(env *testscript.Env) error {
			app, model := httptest.NewServer(clubHandler()), modeltest.Start(t, signIn)
			env.Defer(app.Close)
			env.Values["MODEL"] = model
			env.Vars = append(append(env.Vars, variables...), "APP="+app.URL, "MODEL="+model.URL)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "verdicts": verdicts, "parses": parses, "nowhere": nowhere, "received": received,
		},
	})
}

// clubHandler adds to the usual app a page for members, with a door that a button opens.
func clubHandler() http.Handler {
	mux := appHandler()
	write := func(w http.ResponseWriter, html string) {
		w.Header().Set("Content-Type", "text/html")
		_, _ = w.Write([]byte("<!doctype html><title>Club</title>" + html))
	}
	mux.HandleFunc("/join", func(w http.ResponseWriter, _ *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "member", Value: "robin"})
		write(w, "<p>Welcome</p>")
	})
	mux.HandleFunc("/club", func(w http.ResponseWriter, r *http.Request) {
		who := "a guest"
		if member, err := r.Cookie("member"); err == nil {
			who = member.Value
		}
		write(w, "<h1>Hello, "+who+`</h1><p id="door">The door is shut</p>`+
			`<button onclick="door.textContent = 'The door is open'">Knock</button>`)
	})
	return mux
}
