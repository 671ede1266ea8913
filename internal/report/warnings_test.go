package report_test

import (
	"os"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/github"
)

func TestEveryReportHasTheWarningsAndIsNotGreenAfterAFault(t *testing.T) {
	t.Chdir(t.TempDir())
	run := event.Run{
		Scenarios: []event.Scenario{{File: "a.feature", Line: 2, Name: "A", Steps: []event.Step{{Keyword: "Then", Text: "all is well", Line: 4, Status: event.Passed}}}},
		Warnings:  []string{"a.feature:3: a line does not run", "a server is away ]]> <b>"}, Faults: []string{"a hook went wrong\n  no such table"},
	}
	var annotations strings.Builder
	reporter, err := report.Open([]string{"json=json", "junit=junit", "cucumber=cucumber", "messages=messages", "html=html", "github"}, github.Job{Out: &annotations, Summary: "summary"})
	if err == nil {
		err = reporter.Report(event.RunFinished{Result: run})
	}
	if err != nil || os.WriteFile("github", []byte(annotations.String()), 0o644) != nil {
		t.Fatal(err)
	}
	for name, red := range map[string]string{
		"json": `"exit_code": 3`, "junit": `errors="1"`, "cucumber": `"status": "failed"`, "html": "Blocked outside the scenarios",
		"messages": `"status":"FAILED"`, "github": "::error title=blocked%3A The run::", "summary": "1 fault outside",
	} {
		text, _ := os.ReadFile(name)
		for _, want := range []string{red, "a line does not run", "a server is away", "a hook went wrong", "no such table"} {
			if !strings.Contains(string(text), want) {
				t.Errorf("%s lacks %q:\n%s", name, want, text)
			}
		}
	}
	if !strings.Contains(annotations.String(), "::warning file=a.feature,line=3,") {
		t.Errorf("the warning is not on its line:\n%s", &annotations)
	}
}
