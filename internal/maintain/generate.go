package maintain

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/maintain/guard"
	"github.com/rote-dev/rote/internal/pwtest"
	"github.com/rote-dev/rote/internal/workspace"
)

// proofRuns is how often in a row new tests must pass.
const proofRuns = 3

const generateExample = `rote generate "search and filtering"`

// generation is rote generate at work.
type generation struct {
	*job
	// existing is the project's files before any change.
	existing []string
	last     *specRun
	proven   bool
	bugs     []foundBug
}

type foundBug struct {
	*bugReport
	evidence string
}

// Generate has the model write specs for a feature, and keeps them if they pass three times and each test asserts something.
func Generate(ctx context.Context, o Options, feature string) (int, error) {
	if err := checkRequest(feature, "feature", generateExample); err != nil {
		return event.ExitUsage, err
	}
	return work(ctx, o, purpose{writes: true}, func(j *job) (code int, err error) {
		g := &generation{job: j}
		if _, err = pwtest.Find(j.files.Dir); err != nil {
			return event.ExitBlocked, err
		}
		if g.existing, err = j.files.List("."); err == nil {
			err = j.openModel(ctx)
		}
		if err != nil {
			return event.ExitBlocked, err
		}
		return g.conclude(ctx, g.write(ctx, feature))
	})
}

func (g *generation) write(ctx context.Context, feature string) error {
	request := "Write tests for this feature:\n" + feature + "\n"
	if g.AllowAppEdits {
		request += "The user lets you edit the app's source, as for a label or a test id that is missing.\n"
	}
	return g.converse(ctx, talk{prompt: "generate", request: request, about: feature, first: g.playwrightConfigs(), tools: slices.Concat(g.writingTools(g.vet), g.browserTools(), []agent.Tool{
		g.runTool("Run the specs that you have written.", g.run),
		tool(g.job, "finish", "Have rote run your specs three times, and keep them if all pass.", agent.Object(agent.Schema{"text": text("What they cover, in a sentence or two.")}, "text"), g.finish),
		g.bugTool("Report that a test of yours fails because the app is wrong. Then take that test out, and go on.", func(bug *bugReport) bool {
			g.bugs = append(g.bugs, foundBug{bug, g.failingSpecs(g.last)})
			return false
		}),
		g.giveUpTool(),
	})})
}

// vet comes before a file is written, and so before any of it runs.
func (g *generation) vet(ctx context.Context, change workspace.Change) error {
	isTest := g.files.IsTest(change.Path)
	if workspace.IsSetup(change.Path) || isTest && slices.Contains(g.existing, change.Path) {
		return agent.Mistakef("%s stays as it is. Put new tests and helpers into new files.", change.Path)
	}
	if err := refuseShadow(change, g.existing); err != nil || !isTest || !workspace.IsScript(change.Path) {
		return err
	}
	scripts, err := g.parse(ctx, pwtest.Source{Path: change.Path, Text: change.After})
	if _, syntax := errors.AsType[*syntaxError](err); syntax {
		return told(err)
	} else if err != nil {
		return err
	}
	return refuse(guard.Vet(scripts[0]))
}

func (g *generation) specs() (names []string) {
	for _, change := range g.files.Changes() {
		if change.New && g.files.IsTest(change.Path) && workspace.IsScript(change.Path) {
			names = append(names, change.Path)
		}
	}
	return names
}

// run names new helpers too, since only Playwright's config knows which files are specs.
func (g *generation) run(ctx context.Context, title string) (*specRun, error) {
	if len(g.specs()) == 0 {
		return nil, agent.Mistakef("No spec has been written yet.")
	}
	ran, err := g.runSpecs(ctx, g.specs(), title)
	if err == nil {
		g.last = ran
	}
	return ran, err
}

func (g *generation) finish(ctx context.Context, said remark) (agent.Output, error) {
	if err := g.spendRun(); err != nil {
		return agent.Output{}, err
	}
	g.quote(said.Text)
	for n := range proofRuns {
		ran, err := g.run(ctx, "")
		if err != nil {
			return agent.Output{}, err
		}
		if g.show(fmt.Sprintf("Run %d of %d", n+1, proofRuns), ran); !ran.green() {
			return agent.Say("Run %d of %d is not green.\n%s", n+1, proofRuns, g.describe(ran))
		}
		if err := g.refuseIdle(ran); err != nil {
			return agent.Output{}, err
		}
	}
	g.proven = true
	return agent.Output{Done: true}, nil
}

// refuseIdle finds what a green run has not proved.
func (g *generation) refuseIdle(ran *specRun) error {
	for _, name := range g.specs() {
		own := slices.DeleteFunc(slices.Clone(ran.Tests), func(t pwtest.Test) bool { return g.relative(t.File) != name })
		if len(own) == 0 && workspace.IsSpec(name) {
			return agent.Mistakef("No test of %s has run. Is it where Playwright's config looks?", name)
		}
		for _, test := range own {
			if test.Outcome != pwtest.Passed || test.Attempts[0].Status != "passed" {
				return agent.Mistakef("%s was skipped, or is expected to fail.", g.nameOf(test))
			}
			if test.Attempts[0].Assertions() == 0 {
				return agent.Mistakef("%s has no assertion, or reaches none.", g.nameOf(test))
			}
		}
	}
	return nil
}

func (g *generation) conclude(ctx context.Context, err error) (int, error) {
	code := event.ExitFailed
	switch {
	case ctx.Err() != nil:
		return event.ExitInterrupted, nil
	case g.proven:
		g.headline(g.Look.Palette.Passed, fmt.Sprintf("Generated: %s, %d times in a row.", g.last.tally(), proofRuns))
		g.keep()
		code = event.ExitGreen
	default:
		g.headline(g.Look.Palette.Failed, "No tests were kept.")
		if g.discard(); g.last == nil {
			code = event.ExitBlocked
		}
	}
	for _, bug := range g.bugs {
		g.headline(g.Look.Palette.Failed, "In the model's view the app is wrong: "+bug.Title)
		code, err = event.ExitFailed, errors.Join(err, g.saveBug(bug.bugReport, bug.evidence))
	}
	return code, err
}
