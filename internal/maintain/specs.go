package maintain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/pwtest"
	"github.com/rote-dev/rote/internal/report/layout"
)

// mostFailures are told to the model in full.
const mostFailures = 8

// specRun is one run of Playwright Test.
type specRun struct {
	*pwtest.Report
	// pages hold what the page showed at each failure, by the index of its test.
	pages map[int]string
}

// runSpecs runs files, or with none the whole suite. A title keeps it to the tests that have it.
func (j *job) runSpecs(ctx context.Context, files []string, title string) (*specRun, error) {
	// An app that rote has started would hold the port of Playwright's webServer.
	if err := j.closePage(ctx); err != nil {
		return nil, err
	}
	output, err := os.MkdirTemp("", "rote-specs-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(output) }()
	// A missing snapshot that one run wrote would turn the next one green.
	options := pwtest.Options{Dir: j.files.Dir, Flags: []string{"--retries=0", "--max-failures=0", "--update-snapshots=none", "--output=" + output}}
	for _, file := range files {
		options.Files = append(options.Files, filepath.Join(j.files.Dir, file))
	}
	if title != "" {
		options.Flags = append(options.Flags, "--grep="+strings.ReplaceAll(regexp.QuoteMeta(title), "/", `\/`))
	}
	if base := j.project.BaseURL; base != "" {
		options.Env = []string{"PLAYWRIGHT_TEST_BASE_URL=" + base}
	}
	report, err := pwtest.Run(ctx, options)
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	r := &specRun{report, map[int]string{}}
	for i, test := range report.Tests {
		if slices.ContainsFunc(faultsOf(test), pwtest.Fault.LacksBrowser) {
			return nil, fmt.Errorf("the browser of Playwright Test does not start: %s\n  Install one: npx playwright install", firstLine(faultsOf(test)[0]))
		}
		r.pages[i] = test.Page()
	}
	return r, nil
}

func faultsOf(test pwtest.Test) (faults []pwtest.Fault) {
	if test.Outcome == pwtest.Passed {
		return nil // those of a test.fail
	}
	for _, attempt := range test.Attempts {
		faults = append(faults, attempt.Errors...)
	}
	return faults
}

func firstLine(fault pwtest.Fault) string {
	line, _, _ := strings.Cut(strings.TrimSpace(string(fault.Message)), "\n")
	return line
}

func (j *job) relative(file string) string {
	if inside, err := filepath.Rel(j.files.Dir, file); err == nil {
		return filepath.ToSlash(inside)
	}
	return file
}

// nameOf tells a test from all others, and stays the same when its line moves.
func (j *job) nameOf(test pwtest.Test) string {
	name := j.relative(test.File) + " › " + strings.Join(test.Titles, " › ")
	if test.Project != "" {
		name += " [" + test.Project + "]"
	}
	return name
}

// green is stricter than Playwright, for which a test may pass on the retries that a spec asks for.
func (r *specRun) green() bool {
	return r.Green() && !slices.ContainsFunc(r.Tests, func(t pwtest.Test) bool { return t.Outcome == pwtest.Flaky })
}

func (r *specRun) tally() string {
	var parts []string
	for _, outcome := range []pwtest.Outcome{pwtest.Failed, pwtest.Flaky, pwtest.Passed, pwtest.Skipped, pwtest.NotRun} {
		if n := len(slices.DeleteFunc(slices.Clone(r.Tests), func(t pwtest.Test) bool { return t.Outcome != outcome })); n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, outcome))
		}
	}
	if len(r.Errors) > 0 {
		parts = append(parts, layout.Count(len(r.Errors), "error")+" outside any test")
	}
	return cmp.Or(strings.Join(parts, ", "), "no test")
}

// show gives the user a run in a few lines.
func (j *job) show(label string, r *specRun) {
	j.row(label, r.tally())
	for _, fault := range r.Errors {
		j.row("", firstLine(fault))
	}
	for _, test := range r.Tests {
		if len(faultsOf(test)) > 0 {
			j.hang(strings.Repeat(" ", labelWidth+2)+j.Look.Palette.Failed.Apply("✗")+" ", j.nameOf(test), nil)
		}
	}
}

// describe gives the model a run in full.
func (j *job) describe(r *specRun) string {
	var out strings.Builder
	fmt.Fprintf(&out, "<run>\n%s\n", r.tally())
	for _, fault := range r.Errors {
		fmt.Fprintf(&out, "\n%s\n", fault.Message)
	}
	shown, seen := 0, map[string]bool{"": true}
	for i, test := range r.Tests {
		if test.Outcome == pwtest.Passed {
			continue
		}
		fmt.Fprintf(&out, "\n%s: %s\n", strings.ToUpper(string(test.Outcome)), j.nameOf(test))
		if shown++; shown > mostFailures {
			continue
		}
		for _, fault := range faultsOf(test) {
			fmt.Fprintf(&out, "%s\n", strings.ReplaceAll(string(fault.Message), j.files.Dir+string(filepath.Separator), ""))
		}
		if page := r.pages[i]; !seen[page] {
			seen[page] = true
			fmt.Fprintf(&out, "<page>\n%s\n</page>\n", page)
		}
	}
	return j.shortened(out.String()) + "</run>"
}

// errOutOfRuns ends a conversation whose model has used up its runs.
var errOutOfRuns = errors.New("the model has used up its runs of the tests\n  Try raising --max-runs")

func (j *job) spendRun() error {
	if j.runs++; j.runs > j.MaxRuns {
		return errOutOfRuns
	}
	return nil
}

type selection struct {
	Title string `json:"title"`
}

// runTool takes the files from rote, so that a model chooses nothing but a title.
func (j *job) runTool(description string, run func(ctx context.Context, title string) (*specRun, error)) agent.Tool {
	return tool(j, "run_tests", fmt.Sprintf("%s You have %d runs, and each call of finish is one.", description, j.MaxRuns),
		agent.Object(agent.Schema{"title": text("Run only the tests whose title has this text.")}),
		func(ctx context.Context, s selection) (agent.Output, error) {
			if err := j.spendRun(); err != nil {
				return agent.Output{}, err
			}
			r, err := run(ctx, s.Title)
			if err != nil {
				return agent.Output{}, err
			}
			j.show("Ran", r)
			return agent.Say("%s", j.describe(r))
		})
}
