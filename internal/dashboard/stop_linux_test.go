package dashboard

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// descendants returns the numbers of the processes under one.
func descendants(pid string) (all []string) {
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		children, _ := os.ReadFile(list) // its thread may have ended
		for _, child := range strings.Fields(string(children)) {
			all = append(append(all, child), descendants(child)...)
		}
	}
	return all
}

func hasEnded(pid string) bool {
	stat, err := os.ReadFile("/proc/" + pid + "/stat")
	return err != nil || strings.Contains(string(stat), ") Z ")
}

func TestStopEndsTheBrowser(t *testing.T) {
	reached := make(chan struct{}, 1)
	app := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		reached <- struct{}{}
		<-r.Context().Done()
	}))
	defer app.Close()
	b := serve(t, Options{}, map[string]string{"features/cart.feature": cart, "rote.yaml": "timeout: 5m"})
	stream := b.open("POST /api/runs/hybrid", encode(object{"featurePath": "cart.feature", "baseUrl": app.URL}))
	defer stream.Body.Close()
	<-reached
	started := descendants(fmt.Sprint(os.Getpid()))
	if len(started) < 2 {
		t.Errorf("a driver and a browser should run, and there is %q", started)
	}
	b.want("POST /api/jobs/"+stream.Header.Get("Rote-Job")+"/stop", "", 200)
	// A killed process needs its turn on a core to go.
	for limit := time.Now().Add(patience); len(started) > 0; time.Sleep(10 * time.Millisecond) {
		if started = slices.DeleteFunc(started, hasEnded); time.Now().After(limit) {
			t.Fatalf("the processes %q still run", started)
		}
	}
	events := b.events(stream.Body)
	if result := events[len(events)-1].Result; result.Status != "interrupted" || result.OK || result.ExitCode != 130 || result.Tests[0].Status != "interrupted" {
		t.Errorf("got %+v", result)
	}
	b.want("GET /api/runs", "", 200, `"status":"interrupted"`)
	b.want("GET /", "", 200, `aria-label="never run"`)
}

func TestStopBlamesNoTestOnPlaywright(t *testing.T) {
	reached := make(chan struct{}, 1)
	app := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		reached <- struct{}{}
		<-r.Context().Done()
	}))
	defer app.Close()
	b := serve(t, Options{}, map[string]string{
		"rote.yaml":               "timeout: 5m",
		"features/a.feature":      "Feature: A\nScenario: S\nGiven I open \"/\"\n",
		"features/a.feature.lock": "version: 1\nsteps:\n  - {step: 'Given I open \"/\"', by: grammar, do: [go_to: {url: /}], in: [S]}\n",
	})
	check(t, os.Symlink(filepath.Join(testdata, "../../../node_modules"), "node_modules"))
	stream := b.open("POST /api/runs/hybrid", encode(object{"featurePath": "a.feature", "baseUrl": app.URL, "target": "playwright", "frozen": true}))
	defer stream.Body.Close()
	ended := make(chan []told, 1)
	go func(body io.Reader) { ended <- b.events(body) }(stream.Body)
	select {
	case <-reached:
	case events := <-ended:
		t.Fatalf("the run has ended early: %+v", events)
	}
	b.want("POST /api/jobs/"+stream.Header.Get("Rote-Job")+"/stop", "", 200)
	if events := <-ended; events[len(events)-1].Result.Tests[0].Status != "interrupted" {
		t.Errorf("got %+v", events)
	}
	b.want("GET /", "", 200, `aria-label="never run"`)
}
