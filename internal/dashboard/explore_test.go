package dashboard

import (
	"fmt"
	"html"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/model/modeltest"
)

func TestAnExplorationShowsLiveAndInHistory(t *testing.T) {
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><button onclick="this.after('Brewed'); throw Error('<b>spilt</b>')">Brew</button>`)
	}))
	t.Cleanup(app.Close)
	model := modeltest.Start(t, func(r modeltest.Request) modeltest.Reply {
		return modeltest.Reply{Calls: []modeltest.Call{
			{Name: "click", Arguments: object{"element": r.Ref("Brew")}}, {Name: "check", Arguments: object{"expect": "text", "value": "Brewed"}},
			{Name: "finish", Arguments: object{"outcome": "reached", "summary": markup}},
		}}
	})
	var options Options
	options.Run.Model.Name, options.Run.Model.URL, options.Run.Timeout = modeltest.Name, model.URL, time.Second
	b := serve(t, options, map[string]string{"features/taken.feature": "Feature: Taken"})
	b.want("POST /api/explore", `{"objective": " "}`, 400, "objective is missing")
	b.want("POST /api/explore", `{"objective": "Brew", "saveAs": "../out"}`, 400, "holds a slash")
	b.want("POST /api/explore", `{"objective": "Brew", "saveAs": "Taken"}`, 409, "there already")

	events, result := b.runToEnd("POST /api/explore", encode(object{"objective": "Brew with the password \"plum-Canary\"", "baseUrl": app.URL, "saveAs": "Brewing"}))
	if result.Status != event.Passed || strings.Contains(fmt.Sprint(events), "plum-Canary") || !strings.Contains(read("features/brewing.feature"), "@finding") {
		t.Fatalf("%+v after %v", result, events)
	}
	for _, line := range []string{"GET /jobs/" + events[0].JobID, fmt.Sprint("GET /runs/", result.RunID)} {
		page := b.want(line, "", 200, "reached, 1 finding", html.EscapeString("<b>spilt</b>"), "finding-1.png", "Brewed").body
		if strings.Contains(page, markup) || strings.Contains(page, "plum-Canary") {
			t.Errorf("%s has markup or the password: %s", line, page)
		}
	}
}

func TestWithNoModelExploreCannotBeStarted(t *testing.T) {
	b := serve(t, Options{}, nil)
	b.want("POST /api/explore", `{"objective": "Brew"}`, 400, "needs a model")
	if page := b.want("GET /", "", 200, "Exploring needs a model").body; strings.Contains(page, `name="objective"`) || strings.Contains(page, ">Start<") {
		t.Error("the form can be sent")
	}
}
