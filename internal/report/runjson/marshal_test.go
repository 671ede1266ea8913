package runjson

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/reporttest"
)

func marshal(t *testing.T, result event.Run) string {
	t.Helper()
	data, err := Marshal(result)
	if err != nil || !json.Valid(data) {
		t.Fatalf("error %v, or invalid JSON:\n%s", err, data)
	}
	return string(data)
}

func TestFormat(t *testing.T) {
	reporttest.Golden(t, "run.json", marshal(t, reporttest.Run()))
}

func TestEdgeCases(t *testing.T) {
	of := func(s event.Scenario) event.Run { return event.Run{Scenarios: []event.Scenario{s}} }
	for want, result := range map[string]event.Run{
		`"scenarios": []`:     {},
		`"tags": []`:          of(event.Scenario{}),
		`"steps": []`:         of(event.Scenario{}),
		`"exit_code": 130`:    {Interrupted: true},
		`"interrupted": true`: {Interrupted: true},
		`"seen": "a\u001b[2J`: of(reporttest.Saying(reporttest.HostileText)),
		`did not finish`:      of(reporttest.Interrupted()),
	} {
		if got := marshal(t, result); !strings.Contains(got, want) {
			t.Errorf("no %s in:\n%s", want, got)
		}
	}
}
