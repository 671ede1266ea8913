package pwtest_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/pwtest"
)

const head = "const { test, expect } = require('@playwright/test');\n"

// project makes one that has the real Playwright Test. Its tests need no browser.
func project(t *testing.T, files map[string]string) string {
	t.Parallel()
	dir := t.TempDir()
	modules, err := filepath.Abs("../../node_modules")
	err = errors.Join(err, os.Symlink(modules, filepath.Join(dir, "node_modules")))
	for name, text := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestOutcomes(t *testing.T) {
	dir := project(t, map[string]string{
		"playwright.config.js": "module.exports = { retries: 1, workers: 1, projects: [{ name: 'a' }, { name: 'b', grep: /passes/ }] };",
		"x+y.spec.js": head + `console.log('{"noise"');
test.describe('outer', () => test.describe('inner', () => {
  test.beforeEach(() => test.step('before', () => {}));
  test('passes', () => test.step('one', () => {}));
  test('is flaky', ({}, info) => test.step('two', () => expect(info.retry).toBe(1)));
  test.skip('is skipped', () => {});
}));
test.describe.serial('row', () => { test('fails', () => expect(1).toBe(2)); test('is cut off', () => {}); });`,
		"other-x+y.spec.js": head + "test('is not selected', () => {});",
	})
	report, err := pwtest.Run(t.Context(), pwtest.Options{Dir: dir, Files: []string{"x+y.spec.js"}})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, test := range report.Tests {
		got = append(got, fmt.Sprintf("%s %s: %s", test.Project, strings.Join(test.Titles, " > "), test.Outcome))
		if test.Outcome == pwtest.Flaky && !strings.HasPrefix(string(test.Attempts[0].Steps[1].Error.Message), "Error: expect(received)") {
			t.Errorf("the first attempt has the steps %+v", test.Attempts[0].Steps)
		}
	}
	slices.Sort(got)
	want := []string{
		"a outer > inner > is flaky: flaky", "a outer > inner > is skipped: skipped", "a outer > inner > passes: passed",
		"a row > fails: failed", "a row > is cut off: not run", "b outer > inner > passes: passed",
	}
	if !slices.Equal(got, want) || report.Green() {
		t.Errorf("green is %v, and the tests are %q", report.Green(), got)
	}
}

func TestWhatTheReportLeavesToItsReader(t *testing.T) {
	report, err := pwtest.Run(t.Context(), pwtest.Options{Flags: []string{"--workers=1"}, Dir: project(t, map[string]string{
		"helper.js": head + "module.exports = () => test('shared', () => {});",
		"a.spec.js": head + `require('./helper')();
test.describe.serial('row', () => {
  test.describe.configure({ retries: 1 });
  require('./helper')();
  test('passes first', ({}, info) => test.step('throws', () => { if (info.retry) throw 'no Error'; }));
  test('fails first', ({}, info) => expect(info.retry).toBe(1));
});`,
	})})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, test := range report.Tests {
		text := fmt.Sprintf("%s:%d", filepath.Base(test.File), test.Line)
		for _, attempt := range test.Attempts {
			text += fmt.Sprint(" ", attempt.AsExpected)
			if len(attempt.Steps) > 0 && attempt.Steps[0].Error != nil {
				text += " " + string(attempt.Steps[0].Error.Message)
			}
		}
		got = append(got, text)
	}
	want := []string{"a.spec.js:1 true", "a.spec.js:3 true true", "a.spec.js:6 true false 'no Error'", "a.spec.js:7 false false"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARunWithNoTestIsNeverGreen(t *testing.T) {
	for name, spec := range map[string]string{"load error": head + "test('a', () => {", "no tests": head, "only skipped": head + "test.skip('a', () => {});"} {
		t.Run(name, func(t *testing.T) {
			report, err := pwtest.Run(t.Context(), pwtest.Options{Dir: project(t, map[string]string{"a.spec.js": spec})})
			if err != nil || report.Green() || (len(report.Errors) == 0) != (name == "only skipped") {
				t.Errorf("got %+v, %v", report, err)
			}
		})
	}
}

func TestNoReport(t *testing.T) {
	_, err := pwtest.Run(t.Context(), pwtest.Options{Dir: project(t, map[string]string{"playwright.config.js": "throw new Error('bad config');"})})
	if fault, ok := errors.AsType[*pwtest.Error](err); !ok || fault.NotInstalled || !strings.Contains(fault.Cause, "bad config") {
		t.Errorf("the error is %v", err)
	}
}

func TestNotInstalled(t *testing.T) {
	_, err := pwtest.Run(t.Context(), pwtest.Options{Dir: t.TempDir()})
	if fault, ok := errors.AsType[*pwtest.Error](err); !ok || !fault.NotInstalled {
		t.Errorf("the error is %v", err)
	}
}

type onText struct {
	text string
	do   func()
}

func (o onText) Write(data []byte) (int, error) {
	if strings.Contains(string(data), o.text) {
		o.do()
	}
	return io.Discard.Write(data)
}

func TestAnInterruptedTestHasNotRun(t *testing.T) {
	dir := project(t, map[string]string{"a.spec.js": head + "test('waits', async () => { console.log('WAITING'); await new Promise(() => {}); });"})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := pwtest.Run(ctx, pwtest.Options{Dir: dir, Output: onText{"WAITING", cancel}})
	// On a busy machine Playwright may be ended before it has written its report.
	if !errors.Is(err, context.Canceled) && (err != nil || report.Green() || report.Tests[0].Outcome != pwtest.NotRun) {
		t.Errorf("got %+v, %v", report, err)
	}
}
