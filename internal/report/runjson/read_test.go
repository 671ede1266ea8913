package runjson

import (
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/reporttest"
)

func TestReadingLosesNothingThatWasWritten(t *testing.T) {
	result := reporttest.Run()
	result.FailOnHeal, result.Shard = true, &event.Shard{Index: 1, Total: 2, Digest: "d", Selected: 3, Own: []int{0, 2}, Batch: "7"}
	result.Faults, result.Warnings = []string{"a hook"}, []string{"a line does not run"}
	result.Scenarios[0].Steps[0].Code = []string{"await page.goto('/');"}
	result.FeatureFiles = []event.FeatureFile{{Path: "features/cart.feature", Text: "Feature: Cart\n"}}
	written := marshal(t, result)
	read, err := unmarshal([]byte("\ufeff" + written))
	if again := marshal(t, read); err != nil || again != written || len(read.Scenarios[0].Steps[0].Code) != 1 {
		t.Errorf("error %v, and the report has become\n%s", err, again)
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		`{"version": 1, "scen`: "unexpected end",
		`[{"elements": []}]`:   "other JSON",
		`{"suites": []}`:       "other JSON",
		`{"version": 2}`:       "version is 2",
		`{"version": 1, "exit_code": 1, "shard": {"own": [0]}, "scenarios": [{"steps": [{"status": "passed"}]}]}`: "no step says why",
	} {
		if _, err := unmarshal([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
