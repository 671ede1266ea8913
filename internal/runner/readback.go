package runner

import (
	"cmp"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/export/playwright"
	"github.com/rote-dev/rote/internal/pwtest"
)

// readBack turns Playwright's report into results. Its error is for a fault that no scenario shows.
func readBack(suite export.Suite, written *playwright.Export, report *pwtest.Report) (results []event.Scenario, fault error) {
	faults := report.Errors
	for _, test := range report.Tests {
		if test.Outcome == pwtest.Failed && !strings.HasSuffix(test.File, ".spec.ts") {
			faults = append(faults, test.Attempts[len(test.Attempts)-1].Errors...)
		}
	}
	for i, f := range suite.Features {
		for n, title := range playwright.TestTitles(f) {
			at := slices.IndexFunc(report.Tests, func(t pwtest.Test) bool {
				return filepath.Base(t.File) == written.Specs[i] && t.Titles[len(t.Titles)-1] == title
			})
			switch s := f.Scenarios[n]; {
			case at >= 0 && len(report.Tests[at].Attempts) > 0 && report.Tests[at].Attempts[0].Status != "skipped":
				results = append(results, resultOf(s, report.Tests[at]))
			case at >= 0 && slices.ContainsFunc(report.Tests, func(t pwtest.Test) bool { return t.Outcome == pwtest.Failed && strings.HasSuffix(t.File, ".spec.ts") }):
				results = append(results, s.Result) // it was cut off after another's failure
			default:
				cause := append(faults, pwtest.Fault{Message: "it gave no reason"})[0].Message
				results = append(results, stoppedAt(s.Result, 0, event.Blocked, &event.Failure{Cause: "Playwright Test did not run it.", Seen: string(cause)}))
			}
		}
	}
	if len(faults) > 0 && !slices.ContainsFunc(results, func(s event.Scenario) bool { return !s.Status().Green() }) {
		fault = errors.New("Playwright Test reports: " + string(faults[0].Message))
	}
	return results, fault
}

func resultOf(s export.Scenario, test pwtest.Test) event.Scenario {
	var earlier []event.Scenario
	for _, attempt := range test.Attempts {
		earlier = append(earlier, attemptOf(s, attempt))
	}
	result := earlier[len(earlier)-1]
	result.Earlier = earlier[:len(earlier)-1]
	return result
}

// attemptOf passes a step only if Playwright lists it with no error. Steps that were not reached are not listed.
func attemptOf(s export.Scenario, attempt pwtest.Attempt) event.Scenario {
	result := s.Result
	result.Steps, result.Started, result.Duration = slices.Clone(result.Steps), attempt.Started, attempt.Duration.Time()
	listed, last := attempt.Steps, 0
	for i, step := range s.Steps {
		if len(listed) == 0 || listed[0].Title != playwright.StepTitle(step) || result.Stopped() >= 0 && !step.CleansUp {
			continue
		}
		own := &result.Steps[i]
		own.Status, own.Source, own.Duration = event.Passed, step.Source, listed[0].Duration.Time()
		for _, unit := range step.Units {
			own.Actions, own.Code, own.Inferred = append(own.Actions, unit.Do.Strings()...), append(own.Code, playwright.Code(unit)...), own.Inferred || unit.Inferred
		}
		if listed[0].Error != nil {
			fault := *listed[0].Error
			// The helper names a setting that is lacking only once the step has ended.
			if result.Stopped() < 0 && len(attempt.Errors) > 0 && strings.Contains(string(attempt.Errors[0].Message), "\nTry: ") {
				fault = attempt.Errors[0]
			}
			own.Status, own.Failure = failureOf(fault)
		}
		listed, last = listed[1:], i
	}
	// A test can also go wrong outside its steps: in a fixture, by its timeout, or by an interrupt.
	if attempt.Status != "passed" && result.Stopped() < 0 {
		fault := append(attempt.Errors, pwtest.Fault{Message: pwtest.Message("Blocked: The test ended as " + attempt.Status + ".")})[0]
		result.Steps[last].Status, result.Steps[last].Failure = failureOf(fault)
	}
	// Playwright ends the step at hand with an error, of which the app is not the cause.
	if at := result.Stopped(); attempt.Status == "interrupted" {
		result.Steps[at].Status, result.Steps[at].Failure = event.Blocked, &event.Failure{Cause: event.InterruptedCause}
	}
	for _, attachment := range attempt.Attachments {
		if at := result.Stopped(); at >= 0 && attachment.Name == "screenshot" {
			result.Steps[at].Failure.Screenshot = attachment.Path
		} else if at >= 0 && attachment.Name == "person" {
			result.Steps[at].Failure.Person = string(attachment.Body)
		}
	}
	if at, picture := result.Stopped(), pictureOf(attempt); at >= 0 && picture.Diff != "" {
		result.Steps[at].Pictures = []event.Picture{picture}
	}
	return result
}

// pictureOf knows before, after and diff by the ends of their names.
func pictureOf(attempt pwtest.Attempt) event.Picture {
	picture := event.Picture{Outcome: event.PictureDifferent}
	for end, path := range map[string]*string{"-expected.png": &picture.Before, "-actual.png": &picture.After, "-diff.png": &picture.Diff} {
		for _, attachment := range attempt.Attachments {
			if strings.HasSuffix(attachment.Name, end) {
				*path = attachment.Path
			}
		}
	}
	return picture
}

// stillLoading matches Playwright's error for a page that has not loaded in time.
var stillLoading = regexp.MustCompile(`^TimeoutError: page\.(goto|reload|goBack|goForward):`)

func failureOf(fault pwtest.Fault) (event.Status, *event.Failure) {
	message, _, _ := strings.Cut(strings.TrimPrefix(string(fault.Message), "Error: "), "\n\n  ")
	if strings.HasPrefix(message, "Expected: ") {
		message = "The check failed.\n" + message
	}
	cause, detail, _ := strings.Cut(message, "\n")
	failure := &event.Failure{Cause: strings.TrimPrefix(cause, "Blocked: "), Seen: strings.TrimPrefix(strings.TrimSpace(detail), "Seen: ")}
	if expected, seen, ok := strings.Cut(failure.Seen, "\nSeen: "); ok || strings.HasPrefix(expected, "Expected: ") {
		failure.Expected, failure.Seen = strings.TrimPrefix(expected, "Expected: "), seen
	}
	unclear := strings.Contains(cause, "Blocked: ") || strings.Contains(cause, "strict mode violation") || strings.Contains(cause, "net::ERR_") ||
		strings.HasPrefix(cause, "Test timeout of") || stillLoading.MatchString(cause) || fault.LacksBrowser()
	return cmp.Or(map[bool]event.Status{true: event.Blocked}[unclear], event.Failed), failure
}
