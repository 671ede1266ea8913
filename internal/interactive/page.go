// Package interactive keeps a page open for steps that come one at a time: from a person at rote try, from
// an agent's tools, or from a model that explores. It saves those that pass as a scenario, and mends one that stops.
package interactive

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page/outline"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

// Page is a live page on which sentences run one at a time, as steps of a scenario
// would. It keeps those that pass. It is not safe for concurrent use.
type Page struct {
	rig     *run.Rig
	lineup  *lineup.Lineup
	profile *settings.Profile
	// live is nil while no browser context is open.
	live *attempt.Live
	// path stands for the feature: uploads are beside it, and evidence is named after it.
	path string
	// earlier is what ran on the page before the first sentence.
	earlier []project.Step
	kept    []kept
	tried   int
	// stop is the step that may be mended: a paused scenario's, or else the last sentence. paused is nil but in a run.
	stop   *stop
	paused *paused
	// ownsRig is false once it is closed, and for a paused scenario's page, which its run closes.
	ownsRig bool
	saved   bool
	// faults are those of the hooks after a scenario.
	faults []error
}

// kept is a sentence that has passed.
type kept struct {
	project.Step
	// entries are by the index of the step's unit.
	entries   map[int]lock.Entry
	passwords []string
	// forget drops what the model has compiled for it and since.
	forget func()
}

// Do runs one step: a sentence, with or without its keyword, and under it any table or doc
// string. A step that fails or is blocked is a result. The error says that the text is no step.
func (p *Page) Do(ctx context.Context, text string) (event.Step, error) {
	phase := english.Given
	if all := p.steps(); len(all) > 0 {
		phase = all[len(all)-1].Phase
	}
	step, err := readTyped(text, phase)
	if err != nil {
		return event.Step{}, p.redacted(err)
	}
	return p.do(ctx, step)
}

func (p *Page) do(ctx context.Context, step suite.Step) (_ event.Step, err error) {
	step.Opening = len(p.steps()) == 0
	k := kept{forget: p.rig.Kit().Compiler.Mark()}
	if k.Step, err = p.lineup.Project.Expand(step, p.steps()...); err != nil {
		return event.Step{}, p.redacted(err)
	}
	k.passwords = lineup.DeclaredPasswords(k.Step)
	p.lineup.Secrets.Written(step.Text)
	for _, password := range k.passwords {
		p.lineup.Secrets.AddPassword(password)
		lineup.HideIn(p.lineup.Secrets, step.Sentence, password)
	}
	known := len(p.live.Player.Passwords())
	result, entries := p.run(ctx, k.Step)
	if result.Status.Green() {
		k.entries, k.passwords = entries, append(k.passwords, p.live.Player.Passwords()[known:]...)
		p.kept = append(p.kept, k)
	}
	if p.paused != nil {
		p.paused.startAnew("steps were typed during the pause")
	} else if p.stop = nil; result.Failure != nil {
		p.stop = newStop(k.Step, p.live.Why)
	}
	return result, nil
}

func (p *Page) run(ctx context.Context, step project.Step) (event.Step, map[int]lock.Entry) {
	p.tried++
	result, entries := p.live.Do(ctx, p.jobOf(&suite.Scenario{Name: "try", Line: p.tried}, append(p.steps(), step)))
	p.rig.Spend(result.Usage)
	return event.Redact(result, p.lineup.Secrets.Redact), entries
}

func (p *Page) jobOf(scenario *suite.Scenario, steps []project.Step) lineup.Job {
	f := &lineup.Feature{Feature: suite.Feature{Path: p.path}, Lock: &lock.File{}}
	j := f.Add(scenario, steps)
	j.Profile = p.profile
	return j
}

func (p *Page) steps() []project.Step {
	steps := slices.Clone(p.earlier)
	for _, k := range p.kept {
		steps = append(steps, k.Step)
	}
	return steps
}

func (p *Page) redacted(err error) error {
	return &settings.InputError{Err: errors.New(p.lineup.Secrets.Redact(err.Error()))}
}

// Kept returns the sentences that have passed as Gherkin, one text for each, with passwords as ${NAME}.
func (p *Page) Kept() []string {
	sentences, _ := p.withoutPasswords("")
	return event.Redact(gherkinOf(sentences), p.lineup.Secrets.Redact)
}

// Undo forgets the last kept sentence, and returns it. It cannot take back what that did to the app.
func (p *Page) Undo() (sentence string, ok bool) {
	if len(p.kept) == 0 {
		return "", false
	}
	last := len(p.kept) - 1
	sentence = p.Kept()[last]
	// Typed again, a goal should be worked out again.
	p.kept[last].forget()
	p.kept = p.kept[:last]
	p.live.Player.Forgive()
	return sentence, true
}

// HoldsCode reports whether Do would run a part of the text itself as a script.
func (p *Page) HoldsCode(text string) bool {
	step, err := readTyped(text, english.When)
	if err != nil || step.DocString == nil {
		return false
	}
	expanded, _ := p.lineup.Project.Expand(step, p.steps()...) // Do will tell of a fault
	return slices.ContainsFunc(expanded.Units, func(unit project.Unit) bool {
		return slices.ContainsFunc(unit.Do, func(a meaning.Action) bool {
			script, ok := a.(*meaning.Script)
			return ok && script.Code == *step.DocString
		})
	})
}

// references are for a model's moves. No sentence can use one.
var references = regexp.MustCompile(`(?m)^( *)(f\d+)?e\d+ `)

// Outline returns the page's address and title, and a line for each thing on it. Words, if
// given, keep it to what they mention.
func (p *Page) Outline(ctx context.Context, words string) (string, error) {
	if dialog, open := p.live.Player.Session.OpenDialog(); open {
		return p.lineup.Secrets.Redact(fmt.Sprintf("A native %s dialog waits for an answer: %s\n", dialog.Type, dialog.Message)), nil
	}
	err := p.live.Player.Settle(ctx, replay.CheckHorizon)
	now, unread := p.live.Player.Now(ctx)
	if unread != nil {
		return "", p.redacted(fmt.Errorf("the page cannot be read: %w", errors.Join(unread, err)))
	}
	if now.Tree == nil {
		return "No page is open.\n", nil
	}
	p.live.Player.Session.LearnSecrets(ctx)
	lines := outline.Write(now.Tree, outline.Options{About: words, Only: words != "", Shape: outline.Shape{IDs: true}})
	return p.lineup.Secrets.RedactData(now.Title + " (" + now.URL + ")\n" + references.ReplaceAllString(lines, "$1")), nil
}

// Usage is what the page has asked of a model.
func (p *Page) Usage() event.Usage { return p.rig.Usage() }

// Close runs the hooks that come last, and ends the browser and the app. Its error says that one of those hooks went wrong.
func (p *Page) Close(ctx context.Context) error {
	if !p.ownsRig {
		return nil
	}
	p.ownsRig = false
	p.endScenario(ctx)
	p.faults = append(p.faults, p.rig.Stop())
	if p.saved {
		// The hooks after the run have been compiled only now.
		p.faults = append(p.faults, p.rig.SaveOwn())
	}
	return errors.Join(p.faults...)
}

// endScenario runs the hooks that come after a scenario, and closes its browser context.
func (p *Page) endScenario(ctx context.Context) {
	if p.live == nil {
		return
	}
	patient, cancel := attempt.Outliving(ctx)
	defer cancel()
	p.live.Player.BeginCleanUp()
	for _, hook := range p.lineup.Project.Hooks(p.lineup.Settings.File.Hooks.AfterScenario, project.After, nil) {
		p.live.Player.BeginCleanUp()
		if result, _ := p.run(patient, hook); !result.Status.Green() {
			p.faults = append(p.faults, errors.New("a hook after the scenario failed at "+run.WhyStopped(event.Scenario{Steps: []event.Step{result}}).Cause))
		}
	}
	p.live.Player.Close()
}

// standInPath is where a scenario is likeliest to be saved.
func standInPath(dir workdir.Dir, featureFolder string) string {
	if info, err := dir.Stat(featureFolder); err == nil && info.IsDir() {
		return featureFolder + "/try.feature"
	}
	return "try.feature"
}
