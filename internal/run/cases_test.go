package run_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// TestCases runs each folder of testdata/cases, which shows one kind of misreading beside a true twin.
// The pages in site/ are served first. Those in later/, if any, then take their place for a run that has
// the first one's lock file. The tags @green, @red, @not-green and @not-red give the verdicts, and
// @later-green and so on those of the second run. Pages and verdicts are model-written.
func TestCases(t *testing.T) {
	folders, _ := filepath.Glob("testdata/cases/*")
	if len(folders) == 0 {
		t.Fatal("no cases")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			if err := os.CopyFS(dir, os.DirFS(folder)); err != nil {
				t.Fatal(err)
			}
			runCase(t, dir, "@", "site")
			if _, err := os.Stat(filepath.Join(dir, "later")); err == nil {
				runCase(t, dir, "@later-", "later", "site")
			}
		})
	}
}

func runCase(t *testing.T, dir, tagPrefix string, sites ...string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			_, _ = w.Write([]byte("{}"))
			return
		}
		at := slices.IndexFunc(sites, func(site string) bool {
			_, err := os.Stat(filepath.Join(dir, site, r.URL.Path))
			return err == nil
		})
		http.FileServer(http.Dir(filepath.Join(dir, sites[max(at, 0)]))).ServeHTTP(w, r)
	}))
	defer server.Close()
	result, err := run.Run(t.Context(), resolved(t, settings.Options{
		Selection: suite.Selection{Paths: []string{filepath.Join(dir, "case.feature")}}, BaseURL: server.URL, Timeout: hasty + 200*time.Millisecond, Workers: 1,
		Trace: record.Off, Video: record.Off, Output: t.TempDir(), Rerun: func(string, int) string { return "" },
	}), silence{})
	if err != nil || len(result.Scenarios) == 0 {
		t.Fatal("nothing ran: ", err)
	}
	for _, s := range result.Scenarios {
		for tag, allowed := range map[string][]event.Status{
			"green": {event.Passed, event.Healed}, "red": {event.Failed},
			"not-green": {event.Failed, event.Blocked}, "not-red": {event.Passed, event.Blocked},
		} {
			if slices.Contains(s.Tags, tagPrefix+tag) && !slices.Contains(allowed, s.Status()) {
				wantVerdict(t, s, allowed...)
			}
		}
	}
}
