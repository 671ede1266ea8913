package rote_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rote-dev/rote"
)

func TestBadInputIsNeverGreen(t *testing.T) {
	t.Chdir(t.TempDir())
	for want, options := range map[string]rote.Options{
		"gone.feature": {Paths: []string{"gone.feature"}},
		"no target":    {Target: "cypress"},
		"negative":     {Workers: -1},
	} {
		var events []rote.Event
		for e, err := range rote.Events(t.Context(), options) {
			if events = append(events, e); !errors.Is(err, rote.ErrBadInput) || !strings.Contains(err.Error(), want) {
				t.Errorf("the error is %v, want bad input with %q", err, want)
			}
		}
		if len(events) != 1 || events[0].(rote.RunFinished).Result.Status != rote.Blocked {
			t.Errorf("%s: the events are %+v, want only a blocked end", want, events)
		}
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("a run that never started has left %v", left)
	}
}

// inProject moves to a project whose one feature is in its features folder.
func inProject(t *testing.T, feature string) rote.Options {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.Mkdir("features", 0o755), os.WriteFile(filepath.Join("features", "a.feature"), []byte(feature), 0o644)); err != nil {
		t.Fatal(err)
	}
	app := httptest.NewServer(http.HandlerFunc(shop))
	t.Cleanup(app.Close)
	return rote.Options{Paths: []string{"a.feature"}, BaseURL: app.URL, Workers: 1}
}

func TestLeavingTheLoopEndsTheRun(t *testing.T) {
	options := inProject(t, "Feature: A\nScenario: One\nGiven I open \"/\"\nWhen I treat myself\nThen I see \"Empty\"")
	asked, released := make(chan struct{}), false
	options.Model = func(ctx context.Context, _ rote.Request) (rote.Reply, error) {
		close(asked)
		<-ctx.Done()
		released = true
		return rote.Reply{}, ctx.Err()
	}
	var id int64
	for e, err := range rote.Events(t.Context(), options) {
		if err != nil {
			t.Fatal(err)
		} else if started, ok := e.(rote.RunStarted); ok {
			id = started.ID
		} else if _, ok := e.(rote.StepFinished); ok {
			<-asked
			break
		}
	}
	if !released || id != 1 {
		t.Errorf("after the loop, the model's call has ended: %v, and the run is number %d", released, id)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if result, err := rote.Run(ctx, options); result.Status != rote.Interrupted || !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled run is %s with %v", result.Status, err)
	}
}

type full struct{ memory }

func (full) Save(string, []byte) error { return errors.New("the store is full") }

func TestARunThatCannotSaveIsNotGreen(t *testing.T) {
	options := inProject(t, "Feature: A\nScenario: One\nGiven I open \"/\"\nThen I do not see \"${WORD}\"")
	options.Store, options.Variables = full{}, map[string]string{"WORD": "oolong"}
	result, err := rote.Run(t.Context(), options)
	if err == nil || !strings.Contains(err.Error(), "the store is full") || result.Status != rote.Blocked || result.Scenarios[0].Status != rote.Passed {
		t.Errorf("got %+v with %v", result, err)
	}
	if _, err := os.Stat("features/a.feature.lock"); err == nil {
		t.Error("a lock file was written beside the store")
	}
}
