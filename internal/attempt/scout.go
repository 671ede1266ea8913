package attempt

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/heal"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// Finding is what one scenario says of one of its steps, in a run that suggests. Its texts are not redacted yet.
type Finding struct {
	Step suite.Step
	// Rewording and Changes are two ways to mend the step: in its feature, or else in the lock file. With
	// neither, the step has passed as it is, or has stopped with nothing to suggest.
	Rewording string
	Changes   []lock.Change
	// Note is what a person should know before taking it.
	Note string
}

// Mends reports whether there is anything to suggest.
func (f Finding) Mends() bool { return f.Rewording != "" || len(f.Changes) > 0 }

// scout takes a scenario on from the step where it has stopped, with the best suggestion in the place of
// each step that stops. The verdict is in, and nothing that it does goes into the result. It asks no model.
type scout struct {
	from     *attempt
	kit      Kit
	findings []Finding
}

// mayScout is false before a retry, which what a scout does could make pass.
func (a *attempt) mayScout(ctx context.Context) bool {
	retries := len(a.result.Earlier) < a.job.Profile.Retries && a.isWorthRetrying()
	return a.kit.Policy.Suggest && a.why != nil && !a.broken && !a.timedOut && !retries && a.job.Procedure == nil && ctx.Err() == nil
}

func (a *attempt) scoutFrom(ctx context.Context, stopped int) {
	if !a.mayScout(ctx) || a.player.Actions() > a.actedBefore {
		return
	}
	s := &scout{from: a, kit: a.kit}
	s.kit.Policy.Heal, s.kit.Policy.guess = settings.HealWrite, true
	s.kit.Compiler = a.kit.Compiler.Fork()
	s.kit.Compiler.Model = nil
	actions := a.player.Actions()
	s.goOn(ctx, stopped)
	a.scouted, a.wentOn = s.findings, a.player.Actions() > actions
}

func (s *scout) goOn(ctx context.Context, stopped int) {
	job := s.from.job
	for i := stopped; i < len(job.Shown) && !isCleanUp(job.Shown[i]); i++ {
		tried := s.from
		if i > stopped || s.mayBeGuessed(i) {
			tried = s.try(ctx, s.kit, job, i)
		}
		finding, goesOn := s.mend(ctx, i, tried)
		if s.findings = append(s.findings, finding); !goesOn {
			if !finding.Mends() {
				s.noteStop(tried.result.Steps[i])
			}
			return
		}
	}
}

func isCleanUp(step project.Step) bool { return step.Own && step.Keyword == project.After }

// mayBeGuessed is true of a step whose stored target is gone, and which can be played again with no harm.
func (s *scout) mayBeGuessed(i int) bool {
	a := s.from
	_, stored := a.job.Lookup(a.job.FirstUnit(i))
	return stored && !a.kit.Policy.Recompile && a.why.Kind == replay.Missing && !onlyChecks(a.job.Shown[i].Sentence) &&
		!slices.ContainsFunc(a.job.Shown[i].Units, func(u project.Unit) bool { return u.Do != nil })
}

// try runs one step as an attempt of its own, on the scenario's page and under its keeper.
func (s *scout) try(ctx context.Context, kit Kit, job lineup.Job, i int) *attempt {
	a := &attempt{kit: kit, job: job, result: job.NotRun(), player: s.from.player, keeper: s.from.keeper}
	a.runStep(ctx, i, job.FirstUnit(i))
	return a
}

// mend returns what a try at a step has shown, and whether the page is now as the next step needs it.
func (s *scout) mend(ctx context.Context, i int, tried *attempt) (finding Finding, goesOn bool) {
	step := s.from.job.Shown[i]
	finding = Finding{Step: step.Step}
	switch result := tried.result.Steps[i]; {
	case result.Failure == nil:
		return s.guessIn(tried, i), true
	case tried.why == nil:
		return finding, false
	case tried.why.Kind == replay.False && tried.why.NotHealed != "" && !tried.keeper.Mended().Guessed:
		s.dropLastGuess()
		return finding, false
	case step.Own || tried.player.Actions() > tried.actedBefore:
		return finding, false
	case result.Source == event.FromLock && tried.why.Kind == replay.Missing && onlyChecks(step.Sentence):
		// Only a sentence that is read anew is offered rewordings, and a check touches nothing.
		anew := s.kit
		anew.Policy.Recompile = true
		if tried = s.try(ctx, anew, s.from.job, i); tried.why == nil {
			return finding, tried.result.Stopped() < 0
		}
	}
	best := bestRewording(step.Sentence, tried.why)
	if best.mayBeTried && s.mayActOnAnotherRecord(ctx, step.Sentence, best.text) {
		best.mayBeTried, best.note = false, onlyAGuess+" It may belong to another record."
	}
	if best.text != "" && best.mayBeTried && !s.passes(ctx, i, best.text) {
		return finding, false
	}
	finding.Rewording, finding.Note = best.text, best.note
	return finding, best.mayBeTried
}

// mayActOnAnotherRecord is true where a rewording has another name for a row, a card or a place, or for a
// thing that has only its own name to say which row or card it is in.
func (s *scout) mayActOnAnotherRecord(ctx context.Context, was english.Sentence, rewording string) bool {
	var now meaning.Fragment
	for _, step := range was.Reworded(rewording) {
		reading, _ := english.ReadBest(step) // it has been read
		now = append(now, reading...)
	}
	old, err := english.ReadBest(was)
	if err != nil {
		return slices.ContainsFunc(now, meaning.Acts) && losesName(was.Text, rewording)
	}
	for i, action := range now { // a rewording that was kept has the same actions
		for _, q := range meaning.Queries(action) {
			isOld := func(o *meaning.Query) bool { return words.Equal(o.KnownAs(), q.KnownAs()) }
			if q.KnownAs() == "" || slices.ContainsFunc(meaning.Queries(old[i]), isOld) {
				continue
			}
			if !slices.Contains(meaning.Targets(action), q) || q.Noun == meaning.Row || q.Noun == meaning.Item || q.Within == nil && s.isInRecord(ctx, q) {
				return true
			}
		}
	}
	return false
}

func (s *scout) isInRecord(ctx context.Context, q *meaning.Query) bool {
	return slices.ContainsFunc([]meaning.Noun{meaning.Row, meaning.Item}, func(noun meaning.Noun) bool {
		holder := &meaning.Query{Noun: noun, Where: []meaning.Filter{{Has: meaning.There(q)}}}
		holds, _ := s.from.player.Holds(ctx, meaning.Fragment{meaning.There(holder)}) // a page with no such things may be unsure
		return holds
	})
}

// losesName reports whether a word with a capital or a digit is gone, other than the first.
func losesName(text, rewording string) bool {
	return slices.ContainsFunc(strings.Fields(text)[1:], func(word string) bool {
		return (word != strings.ToLower(word) || strings.ContainsAny(word, "0123456789")) && !words.Contains(rewording, strings.Trim(word, `"',.`))
	})
}

// guessIn returns the unsure heals with which a step has passed. A new label in the sentence is the plainer change.
func (s *scout) guessIn(tried *attempt, i int) Finding {
	step, heals := tried.job.Shown[i], tried.result.Steps[i].Heals
	finding := Finding{Step: step.Step}
	at := slices.IndexFunc(heals, heal.IsGuess)
	if at < 0 {
		return finding
	}
	guess := heals[at]
	finding.Changes, finding.Note = tried.healed, guess.Was+" is gone. Accept this only if "+guess.Now+" is the same element."
	if len(heals) == 1 && !step.Own && guess.Wording != "" && tried.keeper.Mended().WordingBinds && mayBeWritten(step.Sentence, guess.Wording) {
		finding.Rewording = guess.Wording
	}
	return finding
}

// dropLastGuess is for a later action that has not done what it used to. What was found since rests on that guess.
func (s *scout) dropLastGuess() {
	for at, finding := range slices.Backward(s.findings) {
		if len(finding.Changes) > 0 {
			s.findings = append(s.findings[:at], Finding{Step: finding.Step})
			return
		}
	}
}

// passes runs a rewording in the place of a step.
func (s *scout) passes(ctx context.Context, i int, rewording string) bool {
	job := s.from.job
	var steps []project.Step
	for _, sentence := range job.Shown[i].Reworded(rewording) {
		step := job.Shown[i].Step
		step.Sentence = sentence
		steps = append(steps, project.Step{Step: step, Units: []project.Unit{{Step: step, Person: s.from.player.Person}}})
	}
	feature := &lineup.Feature{Feature: job.Feature.Feature, Lock: job.Feature.Lock}
	reworded := feature.Add(job.Scenario, slices.Concat(job.Shown[:i], steps, job.Shown[i+1:]))
	reworded.Profile = job.Profile
	anew := s.kit
	anew.Policy.Recompile = true
	for n := range steps {
		if s.try(ctx, anew, reworded, i+n).result.Stopped() >= 0 {
			return false
		}
	}
	return true
}

// noteStop tells the last suggestion that the scenario is not green with it.
func (s *scout) noteStop(step event.Step) {
	for at, finding := range slices.Backward(s.findings) {
		if finding.Mends() && step.Failure != nil {
			s.findings[at].Note = strings.TrimSpace(fmt.Sprintf("%s The scenario then stops at line %d.", finding.Note, step.Line))
			return
		}
	}
}

// findings returns one for each step that was reached, by the scenario or by its scout.
func (a *attempt) findings() (all []Finding) {
	for i, step := range a.result.Steps {
		if step.Status != event.Skipped && (step.Failure == nil || len(a.scouted) == 0) && !isCleanUp(a.job.Shown[i]) {
			all = append(all, Finding{Step: a.job.Shown[i].Step})
		}
	}
	return append(all, a.scouted...)
}

// excuseCleanUp keeps a hook that has met what a scout left from changing the verdict.
func (a *attempt) excuseCleanUp(i int) {
	if step := &a.result.Steps[i]; a.wentOn && step.Failure != nil {
		a.note("After the suggestions were tried, " + step.Text + " went wrong: " + step.Failure.Cause)
		step.Status, step.Failure = event.Skipped, nil
	}
}
