package maintain

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/pwtest"
	"github.com/rote-dev/rote/internal/workspace"
)

// repairRuns is how often in a row a repair must pass, so that one lucky run does not keep it.
const repairRuns = 2

// repair is rote fix at work.
type repair struct {
	*job
	file string
	// before is the run before any change, and last the newest.
	before, last *specRun
	watch        *watch
	// lastOf is the changes that confirm has last judged.
	lastOf []workspace.Change
	proven bool
	// bug is set if the model blames the app.
	bug *bugReport
}

// Fix runs a spec and, if it is red, has the model repair it under guard.
func Fix(ctx context.Context, o Options, file string) (int, error) {
	return work(ctx, o, purpose{writes: true}, func(j *job) (int, error) {
		r := &repair{job: j}
		if err := r.begin(ctx, file); err != nil {
			return event.ExitBlocked, err
		}
		if r.before.green() {
			j.headline(j.Look.Palette.Passed, "Green already. No model was called.")
			return event.ExitGreen, nil
		}
		if err := r.prepare(ctx); err != nil {
			return event.ExitFailed, err
		}
		return r.conclude(ctx, r.attempt(ctx))
	})
}

var appIsDown = regexp.MustCompile(`ERR_CONNECTION_REFUSED|ECONNREFUSED|NS_ERROR_CONNECTION_REFUSED|Could not connect to`)

// begin makes the first run. Its error is for a red one that no change of a test can mend.
func (r *repair) begin(ctx context.Context, file string) (err error) {
	if _, err = r.files.Read(file); err != nil {
		return badInput("%w\n  Name a spec by its path in the project, as in tests/cart.spec.ts", err)
	}
	if r.file, _ = r.files.Resolve(file); !workspace.IsScript(r.file) {
		return badInput("%s is not a Playwright spec\n  A feature heals when it is run: rote run %s", r.file, r.file)
	}
	r.notice("Running " + r.file)
	if r.before, err = r.runSpecs(ctx, []string{r.file}, ""); err != nil {
		return err
	}
	r.last = r.before
	r.show("Ran", r.before)
	faults := r.before.faults()
	switch {
	case r.before.green():
		return nil
	case len(faults) == 0 && !slices.ContainsFunc(r.before.Tests, func(t pwtest.Test) bool { return t.Outcome == pwtest.Failed }):
		return fmt.Errorf("no test of %s has run\n  Remove whatever skips them", r.file)
	case len(faults) > 0 && !slices.ContainsFunc(faults, func(f pwtest.Fault) bool { return !appIsDown.MatchString(string(f.Message)) }):
		return fmt.Errorf("the app does not answer: %s\n  Start it, or give Playwright's config a webServer", firstLine(faults[0]))
	case len(r.before.Tests) == 0 && !slices.ContainsFunc(faults, func(f pwtest.Fault) bool { return f.Location.File != "" }):
		return fmt.Errorf("the run did not get as far as %s\n  Fix Playwright's config, or name a spec that it selects", r.file)
	}
	return nil
}

func (r *specRun) faults() []pwtest.Fault {
	faults := slices.Clone(r.Errors)
	for _, test := range r.Tests {
		faults = append(faults, faultsOf(test)...)
	}
	return faults
}

func (r *repair) prepare(ctx context.Context) (err error) {
	if err = r.openModel(ctx); err != nil {
		return err
	}
	// A failure may be in the project that signs in first.
	specs := []string{r.file}
	for _, test := range r.before.Tests {
		specs = append(specs, r.relative(test.File))
	}
	if r.watch, err = r.watchOver(ctx, specs); err == nil {
		r.watch.learn(r.before)
	}
	return err
}

func (r *repair) attempt(ctx context.Context) error {
	request := fmt.Sprintf("Repair %s. This is its run:\n%s\n", r.file, r.describe(r.before))
	if r.AllowExpectationChanges {
		request += "The user has lifted the limits on a repair. Where the app has changed on purpose, bring the steps and expectations into line with it. Still weaken nothing merely to pass.\n"
	}
	if r.AllowAppEdits {
		request += "The user lets you edit the app's source. Where the app is wrong, mend it, and do not only report it.\n"
	}
	return r.converse(ctx, talk{prompt: "fix", request: request, about: r.file, first: r.watch.names, tools: slices.Concat(r.writingTools(r.watch.vet), r.browserTools(), []agent.Tool{
		r.runTool("Run the spec.", r.run),
		tool(r.job, "finish", "Have rote run the spec, and keep the repair if it is green.", agent.Object(agent.Schema{"text": text("What was wrong, in a sentence or two.")}, "text"), r.finish),
		r.bugTool("End with a report that the app is wrong and the test is right. No change is kept.", func(bug *bugReport) bool {
			r.bug = bug
			return true
		}),
		r.giveUpTool(),
	})})
}

func (r *repair) run(ctx context.Context, title string) (*specRun, error) {
	ran, err := r.runSpecs(ctx, []string{r.file}, title)
	if err == nil {
		r.last = ran
		r.watch.learn(ran)
	}
	return ran, err
}

func (r *repair) finish(ctx context.Context, said remark) (agent.Output, error) {
	if err := r.spendRun(); err != nil {
		return agent.Output{}, err
	}
	r.quote(said.Text)
	if err := r.confirm(ctx); err != nil || r.proven {
		return agent.Output{Done: r.proven}, err
	}
	return agent.Say("It is not green.\n%s", r.describe(r.last))
}

// confirm alone sets proven.
func (r *repair) confirm(ctx context.Context) error {
	if r.lastOf = r.files.Changes(); len(r.lastOf) == 0 {
		return agent.Mistakef("Nothing has changed, so nothing is repaired. A test that passes now is flaky: give_up, and say so.")
	}
	if err := r.watch.whole(); err != nil {
		return err
	}
	for n := range repairRuns {
		ran, err := r.run(ctx, "")
		if err != nil {
			return err
		}
		if r.show(fmt.Sprintf("Run %d of %d", n+1, repairRuns), ran); !ran.green() {
			return nil
		}
		if lost := r.lostIn(ran); lost != "" && !r.AllowExpectationChanges {
			return agent.Mistakef("%s ran before the repair, and does not run now.", lost)
		}
	}
	r.proven = true
	return nil
}

// lostIn names a test of the first run that has not passed in a green one.
func (r *repair) lostIn(ran *specRun) string {
	for _, was := range r.before.Tests {
		if was.Outcome != pwtest.Skipped && !slices.ContainsFunc(ran.Tests, func(t pwtest.Test) bool { return t.Outcome == pwtest.Passed && r.nameOf(t) == r.nameOf(was) }) {
			return r.nameOf(was)
		}
	}
	return ""
}

// conclude gives a model that was cut short the benefit of a last run.
func (r *repair) conclude(ctx context.Context, cutShort error) (int, error) {
	if cutShort != nil && ctx.Err() == nil && !slices.Equal(r.files.Changes(), r.lastOf) {
		if err := r.confirm(ctx); err != nil {
			cutShort = errors.Join(cutShort, err)
		}
	}
	switch {
	case ctx.Err() != nil:
		return event.ExitInterrupted, nil
	case r.proven:
		r.headline(r.Look.Palette.Passed, fmt.Sprintf("Fixed: %s, %d times in a row.", r.last.tally(), repairRuns))
		r.watch.show()
		r.keep()
		return event.ExitGreen, nil
	case r.bug != nil:
		r.headline(r.Look.Palette.Failed, "Not fixed. In the model's view the app is wrong: "+r.bug.Title)
		r.discard()
		return event.ExitFailed, r.saveBug(r.bug, r.failingSpecs(r.before))
	}
	r.headline(r.Look.Palette.Failed, "Not fixed.")
	if r.discard(); r.watch.refused {
		r.row("Try", "--allow-expectation-changes, if the app has changed on purpose")
	}
	return event.ExitFailed, cutShort
}
