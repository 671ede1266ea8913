package junit_test

import (
	"encoding/xml"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/junit"
	"github.com/rote-dev/rote/internal/report/reporttest"
)

type testcase struct {
	Name    string    `xml:"name,attr"`
	Failure string    `xml:"failure"`
	Error   string    `xml:"error"`
	Skipped *struct{} `xml:"skipped"`
}

func casesOf(t rapid.TB, scenarios ...event.Scenario) []testcase {
	t.Helper()
	data, err := junit.Marshal(event.Run{Scenarios: scenarios})
	if err != nil {
		t.Fatal(err)
	}
	var parsed struct {
		Cases []testcase `xml:"testsuite>testcase"`
	}
	if err := xml.Unmarshal(data, &parsed); err != nil {
		t.Fatalf("%v in:\n%q", err, data)
	}
	return parsed.Cases
}

func TestFormat(t *testing.T) {
	data, err := junit.Marshal(reporttest.Run())
	if err != nil {
		t.Fatal(err)
	}
	reporttest.Golden(t, "run.xml", string(data))
}

func TestBlockedIsAnErrorAndNeverASkip(t *testing.T) {
	for _, c := range casesOf(t, reporttest.Blocked(), reporttest.Interrupted()) {
		if c.Error == "" || c.Failure != "" || c.Skipped != nil {
			t.Errorf("got %+v", c)
		}
	}
}

func TestScenariosOfOneNameStayApart(t *testing.T) {
	cases := casesOf(t, reporttest.Passed(), reporttest.Passed())
	if cases[0].Name != "Add tea" || cases[1].Name != "Add tea (#2)" {
		t.Errorf("got %+v", cases)
	}
}

func TestAnyTextGivesValidXML(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scenario := reporttest.Saying(reporttest.AnyText().Draw(t, "text"))
		if got, want := casesOf(t, scenario)[0].Failure, failure.Render(scenario, failure.Options{}); got != want {
			t.Fatalf("read back %q, want %q", got, want)
		}
	})
}
