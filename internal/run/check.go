package run

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/model/provider"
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

// Check reads all that a run would. It starts nothing, asks no server and writes no file.
func Check(options Options) Findings {
	options.purpose = toCheck
	p, err := makePlan(options)
	if p == nil {
		return Findings{Mistakes: messagesOf(err)}
	}
	r := newRunner(p, nil)
	found := Findings{Warnings: p.warnings, Stale: p.stale(), Scenarios: p.selected(), Frozen: p.Frozen, Model: p.Model.Name}
	found.Mistakes = messagesOf(errors.Join(err, r.checkModel(&found)))
	told := map[string]bool{}
	for _, j := range p.wouldRun() {
		r.checkEntries(j, &found, told)
	}
	return event.Redact(found, r.secrets.Redact)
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

func (r *runner) checkModel(found *Findings) error {
	if found.Model == "" || r.Frozen {
		return nil
	}
	err := provider.Check(r.Model.choice(r.Env))
	if setup, ok := errors.AsType[*provider.SetupError](err); ok {
		err = fmt.Errorf("%w\n  To mend that, %s", err, setup.Remedy)
	}
	return errors.Join(err, r.Model.checkOrigins())
}

// wouldRun returns the selected scenarios, and the hooks and logins of rote.yaml that they bring.
func (p *plan) wouldRun() []job {
	jobs := slices.DeleteFunc(slices.Clone(p.jobs), func(j job) bool { return !j.Selected })
	bring := func(key string) {
		if j, ok := p.ownJob(key, p.usual); ok && !slices.ContainsFunc(jobs, func(other job) bool { return other.Scenario == j.Scenario }) {
			jobs = append(jobs, j)
		}
	}
	bring(beforeRun)
	bring(afterRun)
	for _, j := range slices.Clone(jobs) {
		for _, unit := range j.Steps {
			for _, a := range unit.Do {
				if login, ok := a.(*meaning.LogIn); ok {
					bring(loginPrefix + login.Name)
				}
			}
		}
	}
	return jobs
}

// checkEntries tells of a Background's or an Outline's step once, however many scenarios have it.
func (r *runner) checkEntries(j job, found *Findings, told map[string]bool) {
	unit := -1
	for _, step := range j.shown {
		for n, u := range step.Units {
			unit++
			list, note := r.listFor(j, unit, found)
			if list == nil {
				continue
			}
			remark := Remark{File: j.feature.Path, Line: step.Line, Text: step.Keyword + " " + step.Text, Note: note}
			key := fmt.Sprint(j.feature.Path, ":", step.Line, ":", n, list == &found.NeedModel, list == &found.Weak)
			if r.pack != nil {
				key += u.Text // one line of JSON may hold several
			}
			if step.Own {
				remark.Text += " > " + u.Text
				key += shapeOf(u.Sentence)
			}
			if !told[key] {
				told[key], *list = true, append(*list, remark)
			}
		}
	}
}

// listFor returns no list for a step that a frozen run can carry out.
func (r *runner) listFor(j job, unit int, found *Findings) (list *[]Remark, note string) {
	u := j.Steps[unit]
	if hit, locked := j.lookup(unit); locked || u.Do != nil {
		if weak := weakness(u.Sentence, hit); weak != nil {
			return &found.Weak, weak.String()
		}
		return nil, ""
	}
	reading := r.readings.of(u.Sentence)
	unread, isUnread := errors.AsType[*english.NotUnderstoodError](reading.err)
	switch {
	case !isUnread:
		return &found.Uncompiled, ""
	case reading.needsPhone():
		return &found.Uncompiled, "It needs a phone: --target maestro."
	case len(r.library.Offers(u.Sentence)) > 0:
		return &found.Uncompiled, "It can adopt the entry that this sentence has elsewhere."
	}
	return &found.NeedModel, unread.Cause
}

func (p *plan) stale() (remarks []Remark) {
	features := p.features
	if p.own.lock != nil && !slices.Contains(features, p.own) {
		// No run reads the entries of a rote.yaml with no login and no hook.
		if _, err := os.Stat(p.own.lock.Path); err == nil {
			remarks = append(remarks, Remark{File: p.own.lock.Path, Text: "No login and no hook of the run is left. Delete it."})
		}
	}
	for _, f := range features {
		for _, entry := range f.lock.Stale(f.scenarios) {
			remark := Remark{File: f.lock.Path, Line: entry.Line, Text: entry.Step, Note: "No scenario uses it."}
			if len(entry.Uses) > 0 {
				remark.Note = fmt.Sprintf("It was for %q.", entry.Uses[0])
			}
			if len(entry.Uses) > 1 {
				remark.Note = fmt.Sprintf("It was for %q and %d more.", entry.Uses[0], len(entry.Uses)-1)
			}
			remarks = append(remarks, remark)
		}
	}
	for _, path := range p.orphans() {
		remarks = append(remarks, Remark{File: path, Text: "Its feature is gone. Delete it, or move it to where the feature is now."})
	}
	return remarks
}

func (p *plan) orphans() (paths []string) {
	if p.planPath == "" && p.pack == nil {
		paths = suite.Orphans("", p.Selection)
	}
	for _, item := range p.planFile.Tests {
		paths = append(paths, suite.Orphans("", p.selection(item))...)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}
