package interactive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/english/say"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/export/playwright"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/heal"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// Guided is a live page that a model steers. Its caller keeps the steps, and has any list of them replayed or saved.
type Guided struct {
	Player  *replay.Player
	Model   *goal.Model
	Journal *browser.Journal
	// Opening holds the steps that have signed in and opened the page.
	Opening []Compiled

	page *Page
	// openers are the sentences of Opening.
	openers []string
	// saves says that the page's path is a feature to add to.
	saves bool
}

// Start says how a guided page begins.
type Start struct {
	// Address is as Open takes it. Login names one of rote.yaml's.
	Address, Login string
	// Feature is where scenarios will be saved, if anywhere.
	Feature string
	// Variables must have values. Those of the environment are secrets from the start.
	Variables []string
}

// Compiled is a step with what it compiles to.
type Compiled struct {
	kept
	// Result is what reports show of it.
	Result event.Step
}

// OpenGuided is Open for a model. Without one it starts nothing.
func OpenGuided(ctx context.Context, given settings.Settings, start Start, reporter event.Reporter) (*Guided, error) {
	p, opening, err := newPage(ctx, given, start.Address, reporter)
	if err != nil {
		return nil, err
	}
	g := &Guided{Model: p.rig.Kit().Compiler.Model, page: p, saves: start.Feature != ""}
	steps, err := g.check(start)
	if err != nil {
		return nil, &settings.InputError{Err: err}
	}
	g.openers = slices.Concat(steps, []string{opening})
	if err = p.begin(ctx); err == nil {
		err = g.openPage(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, p.Close(ctx))
	}
	return g, nil
}

func (g *Guided) openPage(ctx context.Context) (err error) {
	g.Player, g.Opening = g.page.live.Player, nil
	g.Journal, err = g.Player.Session.KeepJournal(ctx)
	for _, step := range g.openers {
		if err == nil {
			err = g.open(ctx, step)
		}
	}
	return err
}

// Restart ends the scenario, and opens the page as at first in a new browser context. Player, Journal and Opening are then others.
func (g *Guided) Restart(ctx context.Context) error {
	p := g.page
	p.endScenario(ctx)
	p.live, p.earlier, p.kept = nil, nil, nil
	if err := p.beginScenario(ctx); err != nil {
		return err
	}
	return g.openPage(ctx)
}

// check refuses what would otherwise show only once the model has been paid. It returns the step that signs in.
func (g *Guided) check(start Start) (steps []string, err error) {
	given := &g.page.lineup.Settings
	if g.Model == nil {
		return nil, fmt.Errorf("no model is named, and exploring needs one\n  Add --model %s", given.ModelHint())
	}
	for _, name := range start.Variables {
		value, set := given.Env(name)
		if _, own := g.page.profile.Variables[name]; !set && !own {
			return nil, fmt.Errorf("${%s} has no value\n  Set it in the environment or in .env", name)
		}
		g.page.lineup.Secrets.AddVariable(name, value)
	}
	if g.saves {
		d, err := g.page.openDraft(start.Feature)
		if err != nil {
			return nil, err
		}
		g.page.path = d.Path
	}
	return g.page.signingIn(start.Login)
}

func (g *Guided) open(ctx context.Context, step string) error {
	result, err := g.page.mustDo(ctx, step)
	if err == nil {
		g.Opening = append(g.Opening, Compiled{g.page.kept[len(g.page.kept)-1], result})
	}
	return err
}

// Record gives the gestures that are played in do their fingerprints and effects.
func (g *Guided) Record(ctx context.Context, do func()) {
	g.Player.LookBack = true
	g.Player.Begin(replay.Inputs{})
	g.page.live.Keeper.Begin(heal.Step{Record: true})
	do()
	_ = g.page.live.Keeper.Close(ctx) // it fails only after a heal, and nothing heals here
}

// Compile returns the step that says a gist, with a fragment for its entry.
func (g *Guided) Compile(gist meaning.Action, do meaning.Fragment) (Compiled, error) {
	s, ok := say.Step(gist)
	if !ok {
		return Compiled{}, fmt.Errorf("there is no built-in step for %s", gist)
	}
	step, err := g.page.lineup.Project.Expand(suite.Step{Keyword: string(s.Phase), Sentence: s}, g.page.steps()...)
	entry := lock.NewEntry(s, event.FromModel, do, slices.Concat(english.Passwords(s), g.Player.Passwords()))
	entry.OnlyHere, entry.Inferred = true, do.Checks()
	result := lineup.StepNotRun(project.Step{Step: step.Step})
	result.Status, result.Source, result.Inferred, result.Actions = event.Passed, event.FromModel, entry.Inferred, do.Strings()
	result.Code = playwright.Code(export.Unit{Sentence: s, Do: do})
	return Compiled{kept{Step: step, entries: map[int]lock.Entry{0: entry}, passwords: g.passwordsIn(s, do)}, result}, err
}

// passwordsIn returns the values that a step spells out, and that have gone into a password field.
func (g *Guided) passwordsIn(s english.Sentence, do meaning.Fragment) []string {
	passwords := english.Passwords(s)
	for _, a := range do {
		if typed := meaning.TypedBy(a); len(typed.Refs()) == 0 && slices.Contains(g.Player.Passwords(), typed.Expand(nil)) {
			passwords = append(passwords, typed.Expand(nil))
		}
	}
	return passwords
}

// Rehearse replays steps in a new browser context, with no model.
func (g *Guided) Rehearse(ctx context.Context, name string, steps []Compiled) (Rehearsal, error) {
	_, _, staged, _, err := g.stage(SaveOptions{Name: name}, steps)
	if err != nil {
		return Rehearsal{}, err
	}
	result, learned := g.page.rig.Rehearse(ctx, staged, false)
	return Rehearsal{result, learned}, nil
}

// Save adds steps to the feature, however their rehearsal went. A name that is taken gets a number.
func (g *Guided) Save(options SaveOptions, steps []Compiled, rehearsal Rehearsal) (Saved, error) {
	p, d, staged, changes, err := g.stage(event.Redact(options, g.Redact), steps)
	if err != nil {
		return Saved{}, err
	}
	g.page.saved = true
	return p.write(d, staged, append(changes, rehearsal.learned...))
}

func (g *Guided) stage(options SaveOptions, steps []Compiled) (p *Page, d *draft, staged *lineup.Lineup, changes []lock.Change, err error) {
	p, d = new(*g.page), &draft{Feature: suite.Feature{Path: g.page.path}}
	p.kept = nil
	for _, step := range steps {
		p.kept = append(p.kept, step.kept)
	}
	if g.saves {
		if d, err = p.openDraft(p.path); err != nil {
			return nil, nil, nil, nil, err
		}
	}
	name := cmp.Or(oneLine(options.Name), "Explored")
	for n, first := 2, name; d.has(name); n++ {
		name = fmt.Sprintf("%s (%d)", first, n)
	}
	sentences, variables := p.withoutPasswords(d.old)
	d.variables = variables
	if err = d.add(name, options, sentences); err == nil {
		staged, changes, err = p.stage(d)
	}
	return p, d, staged, changes, err
}

// Folder is the feature's, from which a step names the files that it uploads.
func (g *Guided) Folder() string { return filepath.Dir(g.page.path) }

// Screenshot saves a picture of the page, and returns its path. It returns nothing if there can be none.
func (g *Guided) Screenshot(ctx context.Context, name string) string {
	png, err := g.Player.Session.Screenshot(ctx)
	if err != nil {
		return ""
	}
	files := g.page.rig.Kit().Artifacts
	path, _ := files.Save(files.Folder("explore", 1, ""), name+".png", png)
	return path
}

// Redact takes the known secrets out of a text.
func (g *Guided) Redact(text string) string { return g.page.lineup.Secrets.RedactData(text) }

// Close is that of a Page.
func (g *Guided) Close(ctx context.Context) error { return g.page.Close(ctx) }

// Gherkin writes steps as a feature has them.
func Gherkin(steps []Compiled) []string { return gherkinOf(sentencesOf(steps)) }

func sentencesOf(steps []Compiled) (sentences []english.Sentence) {
	for _, step := range steps {
		sentences = append(sentences, step.Sentence)
	}
	return sentences
}

// Pilot returns what carries out the model's moves on the guided page.
func (g *Guided) Pilot(ctx context.Context, objective string, sites []string) (*goal.Pilot, error) {
	return g.Model.Pilot(ctx, g.Player, g.page.live.Keeper, objective, sites)
}
