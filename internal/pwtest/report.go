package pwtest

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Report is one run.
type Report struct {
	Tests []Test
	// Errors are those outside any test: a spec that does not load, no tests found, a web server that does not start.
	Errors   []Fault
	ExitCode int
}

// Test is one test in one project.
type Test struct {
	// File is the absolute path of its spec. If a helper declares it, Line is that of the describe around the call, or 1.
	File string
	Line int
	// Titles are those of its describes, and last its own.
	Titles   []string
	Project  string
	Outcome  Outcome
	Attempts []Attempt
}

// Outcome is what came of a test.
type Outcome string

// The outcomes. Skipped is for one that asked to be, and NotRun for one that was cut off or never reached.
const (
	Passed  Outcome = "passed"
	Failed  Outcome = "failed"
	Flaky   Outcome = "flaky"
	Skipped Outcome = "skipped"
	NotRun  Outcome = "not run"
)

// Attempt is one try at a test.
type Attempt struct {
	Status      string       `json:"status"`
	Started     time.Time    `json:"startTime"`
	Duration    Milliseconds `json:"duration"`
	Errors      []Fault      `json:"errors"`
	Steps       []Step       `json:"steps"`
	Attachments []Attachment `json:"attachments"`
	// AsExpected says that it passed, or failed under test.fail. In a serial group, which
	// is tried again whole, that need not be the last attempt of a flaky test.
	AsExpected bool `json:"-"`
}

// Step is a test.step that was reached, in the test or in one of its hooks.
type Step struct {
	Title    string       `json:"title"`
	Duration Milliseconds `json:"duration"`
	Error    *Fault       `json:"error"`
	Steps    []Step       `json:"steps"`
}

// Attachment is a file that a test has left, such as "screenshot" or "trace". One with a body has no path.
type Attachment struct {
	Name string `json:"name"`
	Path string `json:"path"`
	Body []byte `json:"body"`
}

// Assertions counts those that held in the test itself, and not in its hooks.
func (a Attempt) Assertions() (n int) {
	for _, attachment := range a.Attachments {
		if attachment.Name == "rote-assertions" {
			n, _ = strconv.Atoi(string(attachment.Body)) // the last is hooksteps.cjs's
		}
	}
	return n
}

// Fault is an error, with where it was thrown if that is known.
type Fault struct {
	Message  Message `json:"message"`
	Location struct {
		File string `json:"file"`
		Line int    `json:"line"`
	} `json:"location"`
}

// UnmarshalJSON takes a thrown value that is no Error for the message, as it has none.
func (f *Fault) UnmarshalJSON(data []byte) error {
	type fields Fault
	var thrown struct {
		fields
		Value Message
	}
	err := json.Unmarshal(data, &thrown)
	*f = Fault(thrown.fields)
	f.Message = cmp.Or(f.Message, thrown.Value)
	return err
}

// Message is a text without its colour codes.
type Message string

// UnmarshalText takes the colour codes out.
func (m *Message) UnmarshalText(text []byte) error {
	*m = Message(plain(string(text)))
	return nil
}

// Milliseconds is how the report counts time. A step that never ended has -1.
type Milliseconds float64

// Time returns it as a duration.
func (m Milliseconds) Time() time.Duration {
	return time.Duration(max(m, 0) * Milliseconds(time.Millisecond))
}

// LacksBrowser reports whether a fault is the machine's, though Playwright reports it as a test's.
func (f Fault) LacksBrowser() bool { return strings.Contains(string(f.Message), "browserType.launch:") }

// Green reports whether the run ended well, and at least one test really passed.
func (r *Report) Green() bool {
	return r.ExitCode == 0 && len(r.Errors) == 0 && slices.ContainsFunc(r.Tests, func(t Test) bool { return t.Outcome == Passed || t.Outcome == Flaky }) &&
		!slices.ContainsFunc(r.Tests, func(t Test) bool { return t.Outcome == Failed || t.Outcome == NotRun })
}

// place says where a test or a describe was declared, which need not be in the spec that runs it.
type place struct {
	Title, File string
	Line        int
}

// enter returns a test with a title added, and with the place's line if that is in its spec.
func (t Test) enter(p place, rootDir string) Test {
	t.Titles = append(slices.Clone(t.Titles), p.Title)
	if filepath.Join(rootDir, p.File) == t.File {
		t.Line = p.Line
	}
	return t
}

type suite struct {
	place
	Suites []suite
	Specs  []struct {
		place
		Tests []struct {
			ProjectName, ExpectedStatus, Status string
			Results                             []Attempt
		}
	}
}

func parse(data []byte) (*Report, error) {
	var root struct {
		Config struct{ RootDir string }
		Suites []suite
		Errors []Fault
	}
	if err := json.Unmarshal(data, &root); err != nil {
		return nil, err
	}
	report := &Report{Errors: root.Errors}
	for _, file := range root.Suites {
		report.add(file, root.Config.RootDir, Test{File: filepath.Join(root.Config.RootDir, file.File), Line: 1})
	}
	return report, nil
}

func (r *Report) add(s suite, rootDir string, around Test) {
	for _, spec := range s.Specs {
		for _, test := range spec.Tests {
			outcome, known := map[string]Outcome{"expected": Passed, "unexpected": Failed, "flaky": Flaky}[test.Status]
			if !known {
				outcome = map[bool]Outcome{true: Skipped, false: NotRun}[test.ExpectedStatus == "skipped"]
			}
			for i, attempt := range test.Results {
				test.Results[i].AsExpected = attempt.Status == test.ExpectedStatus
			}
			own := around.enter(spec.place, rootDir)
			own.Project, own.Outcome, own.Attempts = test.ProjectName, outcome, test.Results
			r.Tests = append(r.Tests, own)
		}
	}
	for _, inner := range s.Suites {
		r.add(inner, rootDir, around.enter(inner.place, rootDir))
	}
}
