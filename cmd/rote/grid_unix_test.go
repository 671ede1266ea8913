//go:build unix && realgrid

package main

import (
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
)

// TestRealGrid needs scripts/with-selenium around it.
func TestRealGrid(t *testing.T) {
	w := newWorkshop(t, "Feature: Remote\n"+remoteScenarios)
	w.env = []string{noLocalBrowser}
	w.wantTrace(w.run("passed failed passed", "--timeout", "20s")[1])

	response, err := http.Get(os.Getenv("SELENIUM_REMOTE_URL") + "/status")
	w.must(err)
	defer response.Body.Close()
	status, err := io.ReadAll(response.Body)
	w.must(err)
	if strings.Contains(string(status), `"sessionId"`) || !strings.Contains(string(status), `"lastStarted": "2`) {
		t.Errorf("the grid has had no session, or still has it:\n%s", status)
	}
}
