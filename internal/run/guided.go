package run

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
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/suite"
)

// Guided is a live page that a model steers. Its caller keeps the steps, and has any list of them replayed or saved.
type Guided struct {
	Player  *replay.Player
	Model   *goal.Model
	Journal *browser.Journal
	// Opening holds the steps that have signed in and opened the page.
	Opening []Compiled

	session *Session
	// openers are the sentences of Opening.
	openers []string
	// saves says that the session's path is a feature to add to.
	saves bool
}

// Start says how a guided session begins.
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
func OpenGuided(ctx context.Context, options Options, start Start, reporter event.Reporter) (*Guided, error) {
	s, opening, err := newSession(ctx, options, start.Address, reporter)
	if err != nil {
		return nil, err
	}
	g := &Guided{Model: s.runner.model, session: s, saves: start.Feature != ""}
	steps, err := g.check(start)
	if err != nil {
		return nil, &InputError{err}
	}
	g.openers = slices.Concat(steps, []string{opening})
	if err = s.begin(ctx); err == nil {
		err = g.openPage(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close(ctx))
	}
	return g, nil
}

func (g *Guided) openPage(ctx context.Context) (err error) {
	g.Player, g.Opening = g.session.player, nil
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
	s := g.session
	s.endScenario(ctx)
	s.player, s.earlier, s.kept = nil, nil, nil
	if err := s.beginScenario(ctx); err != nil {
		return err
	}
	return g.openPage(ctx)
}

// check refuses what would otherwise show only once the model has been paid. It returns the step that signs in.
func (g *Guided) check(start Start) (steps []string, err error) {
	r := g.session.runner
	if g.Model == nil {
		return nil, fmt.Errorf("no model is named, and exploring needs one\n  Add --model %s", r.modelHint)
	}
	for _, name := range start.Variables {
		value, set := r.Env(name)
		if _, own := g.session.setting.variables[name]; !set && !own {
			return nil, fmt.Errorf("${%s} has no value\n  Set it in the environment or in .env", name)
		}
		r.secrets.AddVariable(name, value)
	}
	if g.saves {
		d, err := openDraft(r.Features, start.Feature)
		if err != nil {
			return nil, err
		}
		g.session.path = d.Path
	}
	if start.Login == "" {
		return nil, nil
	}
	if _, known := r.file.Logins[start.Login]; !known {
		return nil, fmt.Errorf("%s has no login %q\n  Add it under logins, or leave --login out", SettingsFile, start.Login)
	}
	return []string{`Given I am logged in as "` + start.Login + `"`}, nil
}

func (g *Guided) open(ctx context.Context, step string) error {
	result, err := g.session.mustDo(ctx, step)
	if err == nil {
		g.Opening = append(g.Opening, Compiled{g.session.kept[len(g.session.kept)-1], result})
	}
	return err
}

// Record gives the gestures that are played in do their fingerprints and effects.
func (g *Guided) Record(ctx context.Context, do func()) {
	g.Player.LookBack = true
	g.Player.Begin(replay.Inputs{})
	g.session.keeper.Begin(heal.Step{Record: true})
	do()
	_ = g.session.keeper.Close(ctx) // it fails only after a heal, and nothing heals here
}

// Compile returns the step that says a gist, with a fragment for its entry.
func (g *Guided) Compile(gist meaning.Action, do meaning.Fragment) (Compiled, error) {
	s, ok := say.Step(gist)
	if !ok {
		return Compiled{}, fmt.Errorf("no sentence says %s", gist)
	}
	step, err := g.session.runner.project.Expand(suite.Step{Keyword: string(s.Phase), Sentence: s})
	entry := lock.NewEntry(s, event.FromModel, do, slices.Concat(english.Passwords(s), g.Player.Passwords()))
	entry.OnlyHere, entry.Inferred = true, do.Checks()
	result := stepNotRun(project.Step{Step: step.Step})
	result.Status, result.Source, result.Inferred, result.Actions = event.Passed, event.FromModel, entry.Inferred, do.Strings()
	result.Code = playwright.Code(export.Unit{Sentence: s, Do: do})
	return Compiled{kept{Step: step, entries: map[int]lock.Entry{0: entry}, passwords: g.passwordsIn(s, do)}, result}, err
}

// passwordsIn returns the values that a step spells out, and that have gone into a password field.
func (g *Guided) passwordsIn(s english.Sentence, do meaning.Fragment) []string {
	passwords := english.Passwords(s)
	for _, a := range do {
		if typed := typedBy(a); len(typed.Refs()) == 0 && slices.Contains(g.Player.Passwords(), typed.Expand(nil)) {
			passwords = append(passwords, typed.Expand(nil))
		}
	}
	return passwords
}

// Rehearse replays steps in a new browser context, with no model.
func (g *Guided) Rehearse(ctx context.Context, name string, steps []Compiled) (Rehearsal, error) {
	s, _, r, _, err := g.stage(SaveOptions{Name: name}, steps)
	if err != nil {
		return Rehearsal{}, err
	}
	r.model = nil
	return s.rehearse(ctx, r), nil
}

// Save adds steps to the feature, however their rehearsal went. A name that is taken gets a number.
func (g *Guided) Save(options SaveOptions, steps []Compiled, rehearsal Rehearsal) (Saved, error) {
	s, d, r, changes, err := g.stage(event.Redact(options, g.Redact), steps)
	if err != nil {
		return Saved{}, err
	}
	g.session.saved = true
	return s.write(d, r, append(changes, rehearsal.learned...))
}

func (g *Guided) stage(options SaveOptions, steps []Compiled) (s *Session, d *draft, r *runner, changes []lock.Change, err error) {
	s, d = new(*g.session), &draft{Feature: suite.Feature{Path: g.session.path}}
	s.kept = nil
	for _, step := range steps {
		s.kept = append(s.kept, step.kept)
	}
	if g.saves {
		if d, err = openDraft(s.runner.Features, s.path); err != nil {
			return nil, nil, nil, nil, err
		}
	}
	name := cmp.Or(oneLine(options.Name), "Explored")
	for n, first := 2, name; d.has(name); n++ {
		name = fmt.Sprintf("%s (%d)", first, n)
	}
	sentences, variables := s.withoutPasswords(d.old)
	d.variables = variables
	if err = d.add(name, options, sentences); err == nil {
		r, changes, err = s.stage(d)
	}
	return s, d, r, changes, err
}

// Folder is the feature's, from which a step names the files that it uploads.
func (g *Guided) Folder() string { return filepath.Dir(g.session.path) }

// Screenshot saves a picture of the page, and returns its path. It returns nothing if there can be none.
func (g *Guided) Screenshot(ctx context.Context, name string) string {
	png, err := g.Player.Session.Screenshot(ctx)
	if err != nil {
		return ""
	}
	files := g.session.runner.artifacts
	path, _ := files.save(files.folder("explore", 1, ""), name+".png", png)
	return path
}

// Redact takes the known secrets out of a text.
func (g *Guided) Redact(text string) string { return g.session.runner.secrets.RedactData(text) }

// Close is that of a Session.
func (g *Guided) Close(ctx context.Context) error { return g.session.Close(ctx) }

// Gherkin writes steps as a feature has them.
func Gherkin(steps []Compiled) []string { return gherkinOf(sentencesOf(steps)) }

func sentencesOf(steps []Compiled) (sentences []english.Sentence) {
	for _, step := range steps {
		sentences = append(sentences, step.Sentence)
	}
	return sentences
}
