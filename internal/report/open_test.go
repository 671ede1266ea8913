package report_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/github"
	"github.com/rote-dev/rote/internal/report/reporttest"
)

var finished = event.RunFinished{Result: reporttest.Run()}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, specs ...string) event.Reporter {
	t.Helper()
	reporter, err := report.Open(specs, github.Job{})
	must(t, err)
	return reporter
}

func wantFile(t *testing.T, path, part string) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	if !strings.Contains(string(data), part) {
		t.Errorf("no %s in %s:\n%s", part, path, data)
	}
}

func wantEntries(t *testing.T, want ...string) {
	t.Helper()
	got, err := filepath.Glob("*")
	must(t, err)
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestBadSpecsAreRefusedAtOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("folder", 0o755))
	must(t, os.Symlink("folder", "link"))
	for specs, want := range map[string]error{
		"json":                       report.ErrMalformed,
		"json=":                      report.ErrMalformed,
		"=a.json":                    report.ErrMalformed,
		"github=a.md":                report.ErrMalformed,
		"yaml=a.yaml":                report.ErrUnknownFormat,
		"json=folder":                report.ErrFolder,
		"json=new/":                  report.ErrFolder,
		"json=-":                     report.ErrNotAFile,
		"json=a junit=./a":           report.ErrRepeated,
		"json=a junit=a/b":           report.ErrRepeated,
		"json=folder/a junit=link/a": report.ErrRepeated,
	} {
		_, err := report.Open(strings.Fields(specs), github.Job{})
		if _, typed := errors.AsType[*report.SpecError](err); !typed || !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", specs, err, want)
		}
	}
}

func TestPathBelowAFileIsRefusedAtOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("file", nil, 0o600))
	_, err := report.Open([]string{"json=file/a.json"}, github.Job{})
	if _, typed := errors.AsType[*report.SpecError](err); !typed {
		t.Errorf("got %v", err)
	}
}

func TestFilesAreWrittenWhenTheRunFinishes(t *testing.T) {
	t.Chdir(t.TempDir())
	reporter := open(t, "json=a=b", "json=a=b.json", "junit=out/deep/junit.xml", "cucumber=out/cucumber.json")
	must(t, reporter.Report(event.RunStarted{Scenarios: 3}))
	wantEntries(t)

	must(t, reporter.Report(finished))
	wantEntries(t, "a=b", "a=b.json", "out")
	wantFile(t, "a=b", `"version": 1`)
	wantFile(t, "out/deep/junit.xml", "<testsuites")
	wantFile(t, "out/cucumber.json", `"elements"`)
}

func TestOldReportIsReplacedThroughALink(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("real.json", []byte("old"), 0o600))
	must(t, os.Symlink("real.json", "link.json"))
	must(t, open(t, "json=link.json").Report(finished))
	wantFile(t, "real.json", `"version": 1`)
}

func TestOneFailingFileDoesNotStopTheOthers(t *testing.T) {
	t.Chdir(t.TempDir())
	reporter := report.All(open(t, "json=taken", "junit=junit.xml"), open(t), open(t, "json=run.json"))
	must(t, os.Mkdir("taken", 0o755))

	err := reporter.Report(finished)
	if failed, ok := errors.AsType[*report.WriteError](err); !ok || filepath.Base(failed.Path) != "taken" {
		t.Errorf("got %v", err)
	}
	wantEntries(t, "junit.xml", "run.json", "taken")
}
