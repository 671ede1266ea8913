package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/tidwall/gjson"

	"github.com/rote-dev/rote/internal/demo"
	"github.com/rote-dev/rote/internal/model/modeltest"
)

// TestPacks runs testdata/pack. $APP is the demo shop with a profile page, since the shop takes
// no uploads. One scripted model answers at $MODEL and, as an Azure deployment, at $AZURE.
func TestPacks(t *testing.T) {
	t.Parallel()
	mux := http.NewServeMux()
	mux.Handle("/", demo.Handler(demo.Options{}))
	mux.Handle("/profile.html", appHandler())
	app := httptest.NewServer(mux)
	t.Cleanup(app.Close)
	variables := append(browserVariables(t), "APP="+app.URL)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/pack",
		Setup: func(env *testscript.Env) error {
			model := modeltest.Start(t, shopper)
			azure := httptest.NewServer(asDeployment(model.URL))
			t.Cleanup(azure.Close)
			env.Values["MODEL"] = model
			env.Vars = append(append(env.Vars, variables...), "MODEL="+model.URL, "AZURE="+azure.URL+"/openai/deployments/shop-4o")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "verdicts": verdicts, "nowhere": nowhere, "received": received, "addresses": addresses, "holds": holds,
		},
	})
}

// asDeployment answers only at the address that ai-driven-playwright calls.
func asDeployment(model string) http.Handler {
	target, _ := url.Parse(model + "/chat/completions") // a test server's own
	proxy := &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.Out.URL = target }}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.RequestURI != "/openai/deployments/shop-4o/chat/completions?api-version=2024-12-01-preview" {
			http.NotFound(w, r)
			return
		}
		proxy.ServeHTTP(w, r)
	})
}

// addresses fills in the servers' addresses in settings files.
func addresses(ts *testscript.TestScript, negated bool, args []string) {
	usage(ts, !negated && len(args) > 0, "addresses FILE...")
	servers := strings.NewReplacer("$APP", ts.Getenv("APP"), "$MODEL", ts.Getenv("MODEL"), "$AZURE", ts.Getenv("AZURE"))
	for _, name := range args {
		ts.Check(os.WriteFile(ts.MkAbs(name), []byte(servers.Replace(ts.ReadFile(name))), 0o600))
	}
}

// holds requires the value at a gjson path.
func holds(ts *testscript.TestScript, negated bool, args []string) {
	usage(ts, !negated && len(args) == 3, "holds FILE PATH JSON")
	if got := gjson.Get(ts.ReadFile(args[0]), args[1]+"|@ugly").Raw; got != args[2] {
		ts.Fatalf("%s is %s, want %s", args[1], got, args[2])
	}
}

// shopper works out the prompts that no rule reads.
func shopper(r modeltest.Request) modeltest.Reply {
	type move = modeltest.Object
	click := func(patterns ...string) move { return move{"do": "click", "element": r.Ref(patterns...)} }
	switch step := strings.TrimPrefix(r.Step(), "* "); step {
	case "Click the login submit button":
		return modeltest.Done(click(`button "Sign in"`))
	case "Select category 'Green' from filter":
		return modeltest.Done(move{"do": "select", "element": r.Ref(`combobox "Category"`), "value": "Green"})
	case "Metti il Sencha nel carrello":
		return modeltest.Done(click(`Sencha`, `button "Add to cart"`))
	case "Avvia l'esportazione", "Avvia l'esportazione e verifica che parta":
		return modeltest.Done(click(`button "Export"`))
	default:
		return modeltest.Tool("give_up", move{"reason": fmt.Sprintf("I have no script for %q.", step)})
	}
}
