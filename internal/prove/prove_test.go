package prove_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/browser/browsertest"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/prove"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// carelessPage says that it has saved, whatever the answer.
const carelessPage = `<!doctype html><title>Notes</title>
<button onclick="fetch('/notes', {method: 'POST'}).then(() => out.append('Saved'))">Save</button><p id="out"></p>`

const feature = `Feature: Notes
Scenario: Saving
  Given I open "/"
  When I click "Save"
  Then I see "Saved"
`

func TestEachBreakIsMadeAndJudged(t *testing.T) {
	var writes atomic.Int64
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			writes.Add(1)
		}
		_, _ = io.WriteString(w, carelessPage)
	}))
	defer app.Close()
	path := filepath.Join(t.TempDir(), "notes.feature")
	if err := os.WriteFile(path, []byte(feature), 0o644); err != nil {
		t.Fatal(err)
	}
	options := settings.Options{BaseURL: app.URL, Timeout: 2 * time.Second, Trace: record.Off, Output: t.TempDir(), Env: func(string) (string, bool) { return "", false }}
	options.Paths, options.Browser = []string{path}, browsertest.Shared()
	if compiled, err := run.Run(t.Context(), resolved(t, options), report.All()); err != nil || compiled.ExitCode() != 0 {
		t.Fatalf("%+v, %v", compiled, err)
	}
	writes.Store(0)

	result, err := prove.Run(t.Context(), options, prove.Printer{Out: t.Output(), Width: 100})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, m := range result.Scenarios[0].Mutants {
		got = append(got, fmt.Sprintf("step %d %q %s", m.Step, m.Write, m.Outcome))
	}
	if want := []string{`step 1 "" noticed`, `step 1 "POST /notes" survived`}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if writes.Load() != 2 {
		t.Errorf("the app got %d writes, want those of the baseline and the control", writes.Load())
	}
}

func resolved(t *testing.T, options settings.Options) settings.Settings {
	t.Helper()
	s, err := settings.Resolve(options)
	if err != nil {
		t.Fatal(err)
	}
	return s
}
