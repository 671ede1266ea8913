package lineup

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/model/provider"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// Findings is what can be said of a run without starting it.
type Findings struct {
	// Mistakes are what a run would refuse, each with its place and remedy.
	Mistakes, Warnings []string
	// Stale holds lock entries whose step is gone, and lock files whose feature is.
	Stale []Remark
	// Uncompiled and NeedModel are the steps with no lock entry: those that the grammar
	// reads or that can adopt an entry, and the rest.
	Uncompiled, NeedModel []Remark
	// Weak are the steps whose entry says less than their sentence.
	Weak      []Remark
	Scenarios int
	// Frozen says that the run would block each step with no entry, or a weak one.
	Frozen bool
	// Model is the one that is named, if any.
	Model string
}

// Remark is about one place in a file.
type Remark struct {
	File       string
	Line       int
	Text, Note string
}

// ExitCode is that of a run which stopped at these findings.
func (f Findings) ExitCode() int {
	switch {
	case len(f.Mistakes) > 0:
		return event.ExitUsage
	case f.Frozen && len(f.Uncompiled)+len(f.NeedModel)+len(f.Weak) > 0:
		return event.ExitBlocked
	}
	return event.ExitGreen
}

// standInBaseURL is never opened. Where the app is may be known only when a run starts.
const standInBaseURL = "http://localhost"

// Check reads all that a run would. It starts nothing, asks no server and writes no file.
func Check(s settings.Settings) Findings {
	s.File.BaseURL = cmp.Or(s.File.BaseURL, standInBaseURL)
	l := &Lineup{Settings: s, checking: true}
	if err := l.fill(); err != nil {
		return Refusal(err)
	}
	found := Findings{Warnings: l.Warnings, Stale: l.stale(), Scenarios: l.Selected(), Frozen: s.Frozen, Model: s.Model.Name}
	found.Mistakes = messagesOf(errors.Join(l.Mistakes, checkModel(s)))
	told := map[string]bool{}
	for _, j := range l.wouldRun() {
		l.checkEntries(j, &found, told)
	}
	return event.Redact(found, l.Secrets.Redact)
}

// Refusal returns the findings of a check that an error has kept from going further.
func Refusal(err error) Findings {
	if input, ok := errors.AsType[*settings.InputError](err); ok {
		err = input.Err
	}
	return Findings{Mistakes: messagesOf(err)}
}

// messagesOf takes joined errors apart. Two items of a plan may meet the same one.
func messagesOf(err error) (messages []string) {
	joined, ok := err.(interface{ Unwrap() []error })
	switch {
	case err == nil:
		return nil
	case !ok:
		return []string{err.Error()}
	}
	for _, inner := range joined.Unwrap() {
		messages = append(messages, slices.DeleteFunc(messagesOf(inner), func(m string) bool { return slices.Contains(messages, m) })...)
	}
	return messages
}

func checkModel(s settings.Settings) error {
	if s.Model.Name == "" || s.Frozen {
		return nil
	}
	err := s.Model.Check(s.Env)
	if setup, ok := errors.AsType[*provider.SetupError](err); ok {
		err = fmt.Errorf("%w\n  To fix that, %s", err, setup.Remedy)
	}
	return errors.Join(err, s.Model.CheckOrigins())
}

// wouldRun returns the selected scenarios, and the hooks and logins of rote.yaml that they bring.
func (l *Lineup) wouldRun() []Job {
	jobs := slices.DeleteFunc(slices.Clone(l.Jobs), func(j Job) bool { return !j.Selected })
	bring := func(key string) {
		if j, ok := l.OwnJob(key, l.Usual); ok && !slices.ContainsFunc(jobs, func(other Job) bool { return other.Scenario == j.Scenario }) {
			jobs = append(jobs, j)
		}
	}
	bring(BeforeRun)
	bring(AfterRun)
	for _, j := range slices.Clone(jobs) {
		for _, unit := range j.Units {
			for _, a := range unit.Do {
				if login, ok := a.(*meaning.LogIn); ok {
					bring(LoginKey(login.Name))
				}
			}
		}
	}
	return jobs
}

// checkEntries tells of a Background's or an Outline's step once, however many scenarios have it.
func (l *Lineup) checkEntries(j Job, found *Findings, told map[string]bool) {
	unit := -1
	for _, step := range j.Shown {
		for n, u := range step.Units {
			unit++
			list, note := l.listFor(j, unit, found)
			if list == nil {
				continue
			}
			remark := Remark{File: j.Feature.Path, Line: step.Line, Text: step.Keyword + " " + step.Text, Note: note}
			key := fmt.Sprint(j.Feature.Path, ":", step.Line, ":", n, list == &found.NeedModel, list == &found.Weak)
			if j.Procedure != nil {
				key += u.Text // one line of its file may hold several
			}
			if step.Own {
				remark.Text += " > " + u.Text
				key += english.ShapeOf(u.Sentence)
			}
			if !told[key] {
				told[key], *list = true, append(*list, remark)
			}
		}
	}
}

// listFor returns no list for a step that a frozen run can carry out.
func (l *Lineup) listFor(j Job, unit int, found *Findings) (list *[]Remark, note string) {
	switch s := l.StandingOf(j, unit); {
	case s.Lapse != nil:
		return &found.Weak, s.Lapse.String()
	case s.Locked || j.Units[unit].Do != nil:
		return nil, ""
	case s.NeedsPhone:
		return &found.Uncompiled, "It needs a phone: --target maestro."
	case s.CanAdopt:
		return &found.Uncompiled, "It can reuse the lock entry of the same step in another scenario."
	case s.NeedsModel():
		return &found.NeedModel, s.Unread.Cause
	}
	return &found.Uncompiled, ""
}

func (l *Lineup) stale() (remarks []Remark) {
	features := l.Features
	if l.Own.Lock != nil && !slices.Contains(features, l.Own) {
		// No run reads the entries of a rote.yaml with no login and no hook.
		if l.Settings.Dir.Has(l.Own.Lock.Path) {
			remarks = append(remarks, Remark{File: l.Own.Lock.Path, Text: "rote.yaml has no logins and no before_run or after_run hooks. Delete it."})
		}
	}
	for _, f := range features {
		for _, entry := range f.Lock.Stale(f.Locked) {
			remark := Remark{File: f.Lock.Path, Line: entry.Line, Text: entry.Step, Note: "No scenario uses it."}
			if len(entry.Uses) > 0 {
				remark.Note = fmt.Sprintf("It was for %q.", entry.Uses[0])
			}
			if len(entry.Uses) > 1 {
				remark.Note = fmt.Sprintf("It was for %q and %d more.", entry.Uses[0], len(entry.Uses)-1)
			}
			remarks = append(remarks, remark)
		}
	}
	for _, path := range l.orphans() {
		remarks = append(remarks, Remark{File: path, Text: "Its feature is gone. Delete it, or move it to where the feature is now."})
	}
	return remarks
}

func (l *Lineup) orphans() (paths []string) {
	if l.Settings.PlanPath == "" && l.Settings.Procedure == nil {
		paths = suite.Orphans(l.Settings.Dir, l.Settings.Selection)
	}
	for _, item := range l.Settings.Plan.Tests {
		paths = append(paths, suite.Orphans(l.Settings.Dir, l.Settings.SelectionOf(item))...)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}
