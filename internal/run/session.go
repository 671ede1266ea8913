package run

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/heal"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page/outline"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/suite"
)

// Session is a live page on which sentences run one at a time, as steps of a scenario
// would. It keeps those that pass. It is not safe for concurrent use.
type Session struct {
	runner  *runner
	setting *setting
	player  *replay.Player
	keeper  *heal.Keeper
	// path stands for the feature: uploads are beside it, and evidence is named after it.
	path string
	// earlier is what ran on the page before the first sentence.
	earlier []project.Step
	kept    []kept
	tried   int
	// finish is nil for a paused scenario's page, which its run closes.
	finish func()
	saved  bool
}

// kept is a sentence that has passed.
type kept struct {
	project.Step
	// entries are by the index of the step's unit.
	entries   map[int]lock.Entry
	passwords []string
	// goals is how many the model had compiled before it.
	goals int
}

// Do runs one step: a sentence, with or without its keyword, and under it any table or doc
// string. A step that fails or is blocked is a result. The error says that the text is no step.
func (s *Session) Do(ctx context.Context, text string) (event.Step, error) {
	phase := english.Given
	if all := s.steps(); len(all) > 0 {
		phase = all[len(all)-1].Phase
	}
	step, err := readTyped(text, phase)
	if err != nil {
		return event.Step{}, s.redacted(err)
	}
	step.Opening = len(s.steps()) == 0
	k := kept{goals: len(s.runner.goals.entries)}
	if k.Step, err = s.runner.project.Expand(step); err != nil {
		return event.Step{}, s.redacted(err)
	}
	k.passwords = declaredPasswords(k.Step)
	s.runner.secrets.Written(step.Text)
	for _, password := range k.passwords {
		s.runner.secrets.AddPassword(password)
		s.runner.hideIn(step.Sentence, password)
	}
	known := len(s.player.Passwords())
	result, entries := s.run(ctx, k.Step)
	if result.Status.Green() {
		k.entries, k.passwords = entries, append(k.passwords, s.player.Passwords()[known:]...)
		s.kept = append(s.kept, k)
	}
	return result, nil
}

// run makes an attempt of its own for each step, so that one failure leaves no mark on the next.
func (s *Session) run(ctx context.Context, step project.Step) (event.Step, map[int]lock.Entry) {
	s.tried++
	f := &feature{Feature: suite.Feature{Path: s.path}, lock: &lock.File{}}
	j := f.add(&suite.Scenario{Name: "try", Line: s.tried}, append(s.steps(), step))
	j.setting = s.setting
	a := &attempt{runner: s.runner, job: j, index: -1, result: s.runner.notRun(j), player: s.player, keeper: s.keeper, unending: true}
	last, first := len(j.shown)-1, len(j.Steps)-len(step.Units)
	if a.runStep(ctx, last, first) {
		// What a person does in the window until the next sentence is no effect of this one.
		_ = s.keeper.Close(ctx) // it fails only after a heal, and nothing heals here
	}
	entries := map[int]lock.Entry{}
	for _, change := range a.learned {
		entries[change.Step-first] = change.Entry
	}
	s.runner.ownUsage.Add(a.result.Steps[last].Usage)
	return event.Redact(a.result.Steps[last], s.runner.secrets.Redact), entries
}

func (s *Session) steps() []project.Step {
	steps := slices.Clone(s.earlier)
	for _, k := range s.kept {
		steps = append(steps, k.Step)
	}
	return steps
}

func (s *Session) redacted(err error) error {
	return &InputError{errors.New(s.runner.secrets.Redact(err.Error()))}
}

// Kept returns the sentences that have passed as Gherkin, one text for each, with passwords as ${NAME}.
func (s *Session) Kept() []string {
	sentences, _ := s.withoutPasswords("")
	return event.Redact(gherkinOf(sentences), s.runner.secrets.Redact)
}

// Undo forgets the last kept sentence, and returns it. It cannot take back what that did to the app.
func (s *Session) Undo() (sentence string, ok bool) {
	if len(s.kept) == 0 {
		return "", false
	}
	last := len(s.kept) - 1
	sentence = s.Kept()[last]
	// Typed again, a goal should be worked out again.
	s.runner.goals.entries, s.kept = s.runner.goals.entries[:s.kept[last].goals], s.kept[:last]
	s.player.Forgive()
	return sentence, true
}

// HoldsCode reports whether Do would run a part of the text itself as a script.
func (s *Session) HoldsCode(text string) bool {
	step, err := readTyped(text, english.When)
	if err != nil || step.DocString == nil {
		return false
	}
	expanded, _ := s.runner.project.Expand(step) // Do will tell of a fault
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
func (s *Session) Outline(ctx context.Context, words string) (string, error) {
	if dialog, open := s.player.Session.OpenDialog(); open {
		return s.runner.secrets.Redact(fmt.Sprintf("A native %s dialog waits for an answer: %s\n", dialog.Type, dialog.Message)), nil
	}
	err := s.player.Settle(ctx, replay.CheckHorizon)
	now, unread := s.player.Now(ctx)
	if unread != nil {
		return "", s.redacted(fmt.Errorf("the page cannot be read: %w", errors.Join(unread, err)))
	}
	if now.Tree == nil {
		return "No page is open.\n", nil
	}
	s.player.Session.LearnSecrets(ctx)
	lines := outline.Write(now.Tree, outline.Options{About: words, Only: words != ""})
	return s.runner.secrets.RedactData(now.Title + " (" + now.URL + ")\n" + references.ReplaceAllString(lines, "$1")), nil
}

// Usage is what the session has asked of a model.
func (s *Session) Usage() event.Usage { return s.runner.ownUsage }

// Close runs the hooks that come last, and ends the browser and the app. Its error says that one of those hooks went wrong.
func (s *Session) Close(ctx context.Context) error {
	if s.finish == nil {
		return nil
	}
	r := s.runner
	s.endScenario(ctx)
	s.finish()
	if s.finish = nil; s.saved {
		// The hooks after the run have been compiled only now.
		r.faults = append(r.faults, s.saveOwn())
	}
	return errors.Join(r.faults...)
}

// endScenario runs the hooks that come after a scenario, and closes its browser context.
func (s *Session) endScenario(ctx context.Context) {
	if s.player == nil {
		return
	}
	r := s.runner
	patient, cancel := outliving(ctx)
	defer cancel()
	s.player.BeginCleanUp()
	for _, hook := range r.project.Hooks(r.file.Hooks.AfterScenario, project.After, nil) {
		s.player.BeginCleanUp()
		if result, _ := s.run(patient, hook); !result.Status.Green() {
			r.faults = append(r.faults, errors.New("a hook after the scenario went wrong at "+whyStopped(event.Scenario{Steps: []event.Step{result}}).Cause))
		}
	}
	s.player.Session.Close("", false)
}

// standInPath is where a scenario is likeliest to be saved.
func standInPath(featureFolder string) string {
	if info, err := os.Stat(featureFolder); err == nil && info.IsDir() {
		return featureFolder + "/try.feature"
	}
	return "try.feature"
}
