package dashboard

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/dashboard/wire"
	"github.com/rote-dev/rote/internal/settings"
)

func TestANewLookIsAccepted(t *testing.T) {
	var price atomic.Pointer[string]
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "<!doctype html><section><h2>Card</h2><p>Tea for "+*price.Load()+"</section>")
	}))
	defer app.Close()
	b := serve(t, Options{Run: settings.Options{BaseURL: app.URL, Timeout: time.Second, Trace: "off"}}, map[string]string{
		"features/a.feature": "Feature: A\n  Scenario: B\n    Given I open \"/\"\n    Then the \"Card\" section looks as before\n",
	})
	runAt := func(now string) wire.Picture {
		price.Store(&now)
		_, result := b.runToEnd("POST /api/runs/hybrid", `{"featurePath": "a.feature"}`)
		ran := b.want(fmt.Sprintf("GET /api/runs/%d/playwright-result", result.RunID), "", 200)
		return decode[struct{ Tests []wire.Scenario }](ran.body).Tests[0].Steps[1].Pictures[0]
	}
	accepting := func(path string, p wire.Picture) string { return encode(object{"picture": path, "after": p.After}) }
	path := runAt("6").Path
	b.want("GET /runs/1", "", 200, "nothing was compared")
	stored, earlier, latest := read(path), runAt("7"), runAt("8")
	b.want("GET /runs/2", "", 200, ">Outdated<")
	b.want("GET /runs/3", "", 200, latest.Before, latest.After, latest.Diff, "Accept the new picture", "accepting the new picture below")
	b.want("POST /api/pictures/accept", accepting(path, earlier), 409, "a later run took a newer one")
	b.want("POST /api/pictures/accept", accepting("features/a.feature", latest), 409)
	if read(path) != stored {
		t.Fatal("the picture has changed before it was accepted")
	}
	b.want("POST /api/pictures/accept", accepting(path, latest), 200, "accepted")
	b.want("GET /runs/3", "", 200, ">Accepted<")
	if again := runAt("8"); again.Outcome != "same" {
		t.Errorf("the accepted look is %s", again.Outcome)
	}
}
