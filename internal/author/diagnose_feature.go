package author

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"sync"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// Feature is a feature's text as an editor has it, saved or not, with what a run would make of it. It is for one goroutine.
type Feature struct {
	path   string
	lines  []string
	survey *lineup.Survey
}

// ReadFeature looks at a text in the place of the file at path. It starts nothing, asks no model and writes no file.
// What the last reading of the file has worked out is used again, if that is not nil.
func ReadFeature(s settings.Settings, path, text string, last *Feature) *Feature {
	f := &Feature{path: s.Dir.Rel(path), lines: suite.Lines(text)}
	if last != nil {
		f.survey = last.survey
	}
	f.survey = lineup.SurveyFeature(s, f.path, text, f.survey)
	return f
}

// Diagnostics are in the order of the lines.
func (f *Feature) Diagnostics() (all []Diagnostic) {
	faulty := map[int]bool{}
	for _, fault := range f.survey.Text.Faults {
		all, faulty[fault.Line] = append(all, f.ofText(Mistake, fault)), true
	}
	for _, doubt := range f.survey.Text.Doubts {
		all = append(all, f.ofText(Warning, doubt))
	}
	for _, fault := range lineup.FaultsOf(f.survey.Mistakes) {
		all = append(all, f.narrowed(diagnosticOf(Mistake, fault.ToldAt(f.path, 1), f.lines)))
	}
	// A line that cannot be read yet may be the check that its scenario seems to lack.
	if len(faulty) == 0 {
		for _, doubt := range f.survey.Doubts() {
			all = append(all, diagnosticOf(Warning, *doubt, f.lines))
		}
	}
	all = append(all, f.ofSteps(faulty)...)
	for i := range all {
		all[i].Cause, all[i].Remedy = f.survey.Secrets.Redact(all[i].Cause), f.survey.Secrets.Redact(all[i].Remedy)
	}
	return inOrder(all)
}

func (f *Feature) ofText(severity Severity, fault suite.Fault) Diagnostic {
	d := diagnosticOf(severity, fault.Error, f.lines)
	for _, c := range fault.Corrections {
		if at := strings.Index(f.lines[c.Line-1], c.Typed); at >= 0 {
			d.Fixes = append(d.Fixes, f.fix(Place{c.Line, at, at + len(c.Typed)}, c.Meant))
		}
	}
	return f.narrowed(d)
}

func (f *Feature) fix(at Place, text string) Fix {
	typed := f.lines[at.Line-1][at.Start:at.End]
	if text == `"`+typed+`"` {
		return Fix{Title: "Put " + text + " in quotes", Place: at, Text: text}
	}
	return Fix{Title: fmt.Sprintf("Change %q to %q", typed, text), Place: at, Text: text}
}

var reference = regexp.MustCompile(`^(\$\{[^}]*\}|<[^>]*>)`)

// narrowed points at the variable or the placeholder that a cause starts with.
func (f *Feature) narrowed(d Diagnostic) Diagnostic {
	name := reference.FindString(d.Cause)
	if at := strings.Index(f.lines[d.Line-1], name); name != "" && at >= 0 {
		d.Start, d.End = at, at+len(name)
	}
	return d
}

// use is one unit of a step, in one of the scenarios that have the step.
type use struct {
	job  lineup.Job
	step project.Step
	unit int
}

// uses are in the order of the scenarios. A hook has its scenario's line.
func (f *Feature) uses() (all []use) {
	for _, j := range f.survey.Jobs {
		unit := 0
		for _, step := range j.Shown {
			for range step.Units {
				all, unit = append(all, use{j, step, unit}), unit+1
			}
		}
	}
	return all
}

// ofSteps tells of a Background's or an Outline's step once, however many scenarios have it.
func (f *Feature) ofSteps(faulty map[int]bool) []Diagnostic {
	uses := f.uses()
	standings := onAllCores(len(uses), func(i int) lineup.Standing { return f.survey.StandingOf(uses[i].job, uses[i].unit) })
	var doubtful []int
	told := map[string]bool{}
	for i, u := range uses {
		if standings[i].Lapse == nil && !standings[i].NeedsModel() || faulty[u.step.Line] {
			continue
		}
		key := fmt.Sprint(u.step.Line, standings[i].Lapse == nil)
		if u.step.Own {
			key += english.ShapeOf(u.job.Units[u.unit].Sentence)
		}
		if !told[key] {
			doubtful, told[key] = append(doubtful, i), true
		}
	}
	words := sync.OnceValue(f.survey.Project.Words)
	return onAllCores(len(doubtful), func(i int) Diagnostic { return f.ofStep(uses[doubtful[i]], standings[doubtful[i]], words) })
}

// onAllCores returns the result of some work for each index below n.
func onAllCores[T any](n int, work func(i int) T) []T {
	results, cores := make([]T, n), runtime.GOMAXPROCS(0)
	var group sync.WaitGroup
	for core := range cores {
		group.Go(func() {
			for i := core * n / cores; i < (core+1)*n/cores; i++ {
				results[i] = work(i)
			}
		})
	}
	group.Wait()
	return results
}

func (f *Feature) ofStep(u use, standing lineup.Standing, words func() []string) Diagnostic {
	d := Diagnostic{Place: f.stepPlace(u.step.Line)}
	if standing.Lapse != nil {
		d.Severity, d.Cause = Warning, "The step's lock entry does not cover all that the step says. "+standing.Lapse.String()
		d.Remedy = "The next run compiles it again. Until then, a frozen run blocks it."
		return d
	}
	d.Severity, d.Cause, d.Remedy = Unread, standing.Unread.Cause, "Reword it, or name a model in rote.yaml. Until then, a run blocks it."
	if model := f.survey.Settings.Model.Name; model != "" {
		d.Remedy = "Reword it, or a run asks " + model + "."
	}
	if u.step.Own {
		d.Cause = fmt.Sprintf("In `%s`, which rote.yaml brings in here: %s", u.job.Units[u.unit].Text, d.Cause)
		return d
	}
	if span, ok := standing.Unread.Span(); ok {
		if word, ok := f.locate(u.step.Step, span); ok {
			d.Place = word
		}
	}
	for _, c := range standing.Unread.Corrections(words(), f.survey.Project.Defines) {
		if at, ok := f.locate(u.step.Step, c.Span); ok {
			// The word that is misspelt says more than the one at which reading stopped.
			if d.Fixes = append(d.Fixes, f.fix(at, c.Text)); len(d.Fixes) == 1 {
				d.Place = at
			}
		}
	}
	return d
}

// stepPlace leaves out the keyword.
func (f *Feature) stepPlace(line int) Place {
	place := WholeLine(f.lines, line)
	if start, ok := f.survey.Text.Keywords.StepStart(f.lines[place.Line-1]); ok && start < place.End {
		place.Start = start
	}
	return place
}

// locate finds a part of a step's text in its line, where an Outline has <names> for the values. A value has no place.
func (f *Feature) locate(step suite.Step, span english.Span) (Place, bool) {
	line := f.lines[step.Line-1]
	at, done := f.stepPlace(step.Line).Start, 0
	for _, value := range step.Filled {
		if value.Start >= span.End {
			break
		}
		at = min(at+value.Start-done, len(line))
		at, done = at+strings.IndexByte(line[at:], '>')+1, value.End
	}
	place := Place{step.Line, at + span.Start - done, at + span.End - done}
	return place, span.Start >= done && place.End <= len(line) && span.End <= len(step.Text) && line[place.Start:place.End] == step.Text[span.Start:span.End]
}
