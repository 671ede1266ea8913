package run

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/rote-dev/rote/internal/artifact"
	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/settings"
)

// Rig is what scenarios run on: the app, the browser, the logins, and what the hooks before the run have left.
type Rig struct {
	lineup  *lineup.Lineup
	kit     attempt.Kit
	journal *journal
	ledger  *ledger
	logins  *logins
	post    *postOffice
	// variables names the project's, which takes a read of every feature.
	variables func() []string
	// warm is nil unless the app and the browser are to outlast the run.
	warm *Warm

	// Start sets what follows.
	browser *browser.Browser
	// shared holds the values that the hooks before the run have returned, and unready why they went wrong.
	shared  map[string]string
	unready *event.Failure
	stop    func()
}

// NewRig does all that needs no browser. It refuses a lineup with mistakes. Its errors are those of Run.
func NewRig(ctx context.Context, l *lineup.Lineup, reporter event.Reporter) (*Rig, error) {
	if l.Mistakes != nil {
		return nil, &settings.InputError{Err: l.Mistakes}
	}
	s := l.Settings
	r := assemble(l, reporter, artifact.NewStore(s.Dir, s.Output, s.RunFolder), &logins{byKey: map[string]*login{}})
	model, warnings, err := openModel(ctx, s, r.journal)
	if err != nil {
		return nil, err
	}
	r.kit.Compiler = &attempt.Compiler{Library: l.Library, Model: model, ModelHint: s.ModelHint(), ModelRemedy: s.Model.Remedy}
	for _, warning := range slices.Concat(l.Warnings, warnings) {
		r.journal.warn(warning)
	}
	return r, nil
}

func assemble(l *lineup.Lineup, reporter event.Reporter, artifacts *artifact.Store, logins *logins) *Rig {
	r := &Rig{lineup: l, journal: &journal{reporter: reporter, secrets: l.Secrets}, ledger: newLedger(), logins: logins, variables: sync.OnceValue(l.ProjectVariables), post: &postOffice{}, stop: func() {}}
	r.kit = attempt.Kit{Policy: attempt.PolicyOf(l.Settings), Secrets: l.Secrets, Artifacts: artifacts, LogIn: r.logIn}
	return r
}

// aside returns a rig on the same browser whose results and new entries are its own.
func (r *Rig) aside(l *lineup.Lineup) *Rig {
	other := assemble(l, r.journal.reporter, r.kit.Artifacts, r.logins.clone())
	other.kit.Compiler, other.browser, other.shared = r.kit.Compiler.Fork(), r.browser, r.shared
	other.post = r.post
	return other
}

// Lineup returns the one that it was made for.
func (r *Rig) Lineup() *lineup.Lineup { return r.lineup }

// Kit returns what its attempts share.
func (r *Rig) Kit() attempt.Kit { return r.kit }

// Usage is what has been asked of a model outside the scenarios of a report.
func (r *Rig) Usage() event.Usage { return r.ledger.usage }

// Spend adds to that.
func (r *Rig) Spend(usage event.Usage) { r.ledger.spend(usage) }

// try makes one attempt. spare, if set, is its session, opened ahead of time.
func (r *Rig) try(ctx context.Context, j lineup.Job, notRun event.Scenario, spare *browser.Spare, options attempt.Options) attempt.Outcome {
	options.Open = func(ctx context.Context) (*replay.Player, error) { return r.openPlayer(ctx, j, spare) }
	if !j.IsOwn() || j.Key != lineup.AfterRun {
		options.Unready = r.unready
	}
	outcome := attempt.Run(ctx, r.kit, j, notRun, options)
	noteEnd(j)
	r.ledger.noteStubs(outcome.Stubs)
	return outcome
}

// tryMoving starts an attempt afresh when its server is lost, once for each server at most, so
// that a page which kills browsers cannot go round for ever. The lost attempt has given no verdict,
// so it is not among the earlier ones and makes nothing flaky.
func (r *Rig) tryMoving(ctx context.Context, j lineup.Job, earlier []event.Scenario, spare *browser.Spare, options attempt.Options) attempt.Outcome {
	var notes []string
	try := func(spare *browser.Spare) attempt.Outcome {
		notRun := r.lineup.NotRun(j)
		notRun.Earlier, notRun.Notes = earlier, slices.Clone(notes)
		return r.try(ctx, j, notRun, spare, options)
	}
	outcome := try(spare)
	for left := r.browser.Servers(); left > 0 && outcome.LostServer != "" && ctx.Err() == nil; left-- {
		lost := outcome.Result
		if note := fmt.Sprintf("%s was lost at line %d, so the scenario was started again.", outcome.LostServer, lost.Steps[lost.Stopped()].Line); !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
		r.Spend(usageOf(event.Scenario{Steps: lost.Steps}))
		outcome = try(nil)
	}
	return outcome
}
