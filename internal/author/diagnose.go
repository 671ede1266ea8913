package author

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// Severity says what a run would do about a diagnostic.
type Severity string

// The severities.
const (
	Mistake Severity = "mistake" // a run refuses to start
	Unread  Severity = "unread"  // the step is blocked, unless a model works it out
	Warning Severity = "warning"
)

// Place is a part of one line. Line counts from 1, and a line ends at LF, CRLF or CR.
// Start and End are bytes from the start of the line, with any byte order mark.
type Place struct {
	Line  int `json:"line"`
	Start int `json:"start"`
	End   int `json:"end"`
}

// Diagnostic is one thing that is wrong or doubtful in a text. A fault of another file, such as rote.yaml, is told at line 1.
type Diagnostic struct {
	Place
	Severity Severity `json:"severity"`
	Cause    string   `json:"cause"`
	Remedy   string   `json:"remedy"`
	Fixes    []Fix    `json:"fixes,omitempty"`
}

// Message is the cause and the remedy, a line each.
func (d Diagnostic) Message() string {
	return strings.TrimSpace(strings.TrimSuffix(d.Cause, ".") + ".\n" + d.Remedy)
}

// Fix puts Text in a place, which need not be its diagnostic's.
type Fix struct {
	Title string `json:"title"`
	Place
	Text string `json:"text"`
}

// Diagnose says what rote check would of a feature, a plan or rote.yaml, if the file at path held this text.
// The result is in the order of the lines. It starts nothing, asks no model and writes no file.
func Diagnose(s settings.Settings, path, text string) []Diagnostic {
	path = s.Dir.Rel(path)
	switch {
	case config.IsPlan(path):
		return Refused(lineup.SurveyPlan(s, path, text), path, text)
	case filepath.Base(path) == settings.File:
		return Refused(lineup.SurveySettings(s, text), settings.File, text)
	}
	return ReadFeature(s, path, text, nil).Diagnostics()
}

// Refused returns the diagnostics that some faults come to in a file.
func Refused(faults []suite.Error, path, text string) (all []Diagnostic) {
	lines := suite.Lines(text)
	for _, fault := range faults {
		all = append(all, diagnosticOf(Mistake, fault.ToldAt(path, 1), lines))
	}
	return inOrder(all)
}

func diagnosticOf(severity Severity, fault suite.Error, lines []string) Diagnostic {
	return Diagnostic{Place: WholeLine(lines, fault.Line), Severity: severity, Cause: fault.Cause, Remedy: fault.Remedy}
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

// WholeLine is the place of a line without the blanks round it.
func WholeLine(lines []string, number int) Place {
	number = min(max(number, 1), len(lines))
	line := strings.TrimRightFunc(lines[number-1], isBlank)
	return Place{number, len(line) - len(strings.TrimLeftFunc(line, isBlank)), len(line)}
}

func inOrder(all []Diagnostic) []Diagnostic {
	slices.SortStableFunc(all, func(a, b Diagnostic) int { return cmp.Or(a.Line-b.Line, a.Start-b.Start) })
	return slices.CompactFunc(all, func(a, b Diagnostic) bool { return a.Place == b.Place && a.Cause == b.Cause })
}
