package author

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/settings"
)

// Explanation is what is known of the step on one line. It holds no secret, and no variable's value.
type Explanation struct {
	Place
	// Meaning has a line for each action and check, and Notes say where that comes from and how it last went.
	Meaning, Notes []string
}

// usesAt returns the units of the step on a line, in each scenario that has it. A heading's line has only hooks.
func (f *Feature) usesAt(line int) []use {
	return slices.DeleteFunc(f.uses(), func(u use) bool { return u.step.Line != line || u.job.Line == line })
}

// Explain goes by the first scenario that has the step, and for its last result by all.
func (f *Feature) Explain(line int) (e Explanation, isStep bool) {
	uses := f.usesAt(line)
	if len(uses) == 0 {
		return e, false
	}
	first := uses[0]
	if len(first.step.Filled) > 0 {
		e.Notes = append(e.Notes, fmt.Sprintf("This is for the row on line %d.", first.job.Line))
	}
	if at := f.survey.Project.DefinedAt(first.step.Sentence); at > 0 {
		e.Notes = append(e.Notes, fmt.Sprintf("Defined in %s, line %d.", settings.File, at))
	}
	for _, u := range uses[:len(first.step.Units)] {
		fragment, origin := meaningOf(u.job.Units[u.unit], f.survey.StandingOf(u.job, u.unit))
		if e.Meaning = append(e.Meaning, fragment.Strings()...); origin != "" && !slices.Contains(e.Notes, origin) {
			e.Notes = append(e.Notes, origin)
		}
	}
	e.Place, e.Notes = f.stepPlace(line), append(e.Notes, f.lastResult(uses)...)
	return event.Redact(e, f.redact), true
}

func (f *Feature) redact(text string) string {
	return f.survey.Secrets.RedactStored(f.survey.Secrets.Redact(text))
}

func meaningOf(unit project.Unit, standing lineup.Standing) (fragment meaning.Fragment, origin string) {
	switch {
	case unit.Do != nil:
		return unit.Do, ""
	case standing.Lapse != nil:
		return standing.Hit.Filled(), "This lock entry does not cover all that the step says, so the next run compiles the step again."
	case standing.Locked && standing.Hit.Inferred:
		return standing.Hit.Filled(), "In the lock file, " + failure.Inferred + "."
	case standing.Locked:
		by := map[event.Source]string{event.FromGrammar: "compiled from built-in steps", event.FromModel: "compiled by a model"}[standing.Hit.By]
		return standing.Hit.Filled(), "In the lock file, " + cmp.Or(by, "written by hand") + "."
	case standing.NeedsPhone:
		return nil, "It needs a phone, and a run with Maestro."
	case standing.CanAdopt:
		return nil, "It can reuse the lock entry of the same step in another scenario."
	case standing.Unread != nil:
		return nil, "It is not a built-in step, so it needs a model."
	}
	fragment, _ = english.ReadBest(unit.Sentence) // it has been read
	return fragment, "A built-in step. The next run finds its elements on the page."
}

// pastStep is one result of a step, with its run.
type pastStep struct {
	history.PastSteps
	event.Step
}

var worstLast = []event.Status{event.Skipped, event.Passed, event.Healed, event.Blocked, event.Failed}

// lastResult is the worst in the latest run that had the step as it is now worded. With no history there is nothing to say.
func (f *Feature) lastResult(uses []use) []string {
	store, err := runner.OpenHistory(f.survey.Settings)
	if err != nil {
		return nil
	}
	defer store.Close()
	var results []pastStep
	for _, u := range slices.CompactFunc(uses, func(a, b use) bool { return a.job.Scenario == b.job.Scenario }) {
		scenarios, _ := store.LastSteps(f.path, u.job.Name) // one that cannot be read has no result
		for _, past := range scenarios {
			if step, ok := sameStep(u, past.Steps); ok {
				results = append(results, pastStep{past, step})
			}
		}
	}
	if len(results) == 0 {
		return []string{"It has not run in this wording."}
	}
	last := slices.MaxFunc(results, func(a, b pastStep) int {
		return cmp.Or(cmp.Compare(a.RunID, b.RunID), slices.Index(worstLast, a.Status)-slices.Index(worstLast, b.Status))
	})
	verdict := fmt.Sprint(last.Status, " in ", layout.Duration(last.Duration))
	if last.Status == event.Skipped {
		verdict = "not reached"
	}
	notes := []string{fmt.Sprintf("Last result: %s (run %d, %s).", verdict, last.RunID, last.Started.Format(time.DateOnly+" 15:04"))}
	if last.Failure != nil {
		notes = append(notes, last.Failure.Cause)
	}
	return notes
}

// sameStep goes by the words, since lines move. A step that its scenario repeats is told by its turn.
func sameStep(u use, past []event.Step) (event.Step, bool) {
	turn := 0
	for _, step := range u.job.Shown {
		if step.Text == u.step.Text && step.Line < u.step.Line {
			turn++
		}
	}
	same := slices.DeleteFunc(slices.Clone(past), func(step event.Step) bool { return !isMaskedFormOf(step.Text, u.step.Text) })
	if turn >= len(same) || !isMaskedFormOf(fmt.Sprint(same[turn].Table, same[turn].DocString), fmt.Sprint(u.step.Table, lineup.StepNotRun(u.step).DocString)) {
		return event.Step{}, false
	}
	return same[turn], true
}

// isMaskedFormOf lets a mask stand for any text, since history holds no secrets.
func isMaskedFormOf(masked, text string) bool {
	if !strings.Contains(masked, secret.Mask) {
		return masked == text
	}
	same, _ := regexp.MatchString(`(?s)^`+strings.ReplaceAll(regexp.QuoteMeta(masked), regexp.QuoteMeta(secret.Mask), `.+`)+`$`, text)
	return same
}

// Definition returns the file and the line that define the step on a line, or the login that it names.
func (f *Feature) Definition(line int) (path string, at int, defined bool) {
	if uses := f.usesAt(line); len(uses) > 0 {
		at = f.survey.Project.DefinedAt(uses[0].step.Sentence)
	}
	return f.survey.Settings.Dir.Path(settings.File), at, at > 0
}
