package maintain

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/explore"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/report/exploration"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/suite"
)

// GenerateGherkin has the model use a feature of the running app, and keeps its steps as a new
// .feature with its lock file, if they then pass three times with no model.
func GenerateGherkin(ctx context.Context, o Options, feature string) (int, error) {
	if err := checkRequest(feature, "feature", generateExample); err != nil {
		return event.ExitUsage, err
	}
	return work(ctx, o, purpose{writes: true}, func(j *job) (int, error) {
		if j.project.BaseURL == "" {
			return event.ExitUsage, badInput("--gherkin works on the running app\n  Say where that is: --base-url http://localhost:3000")
		}
		name, err := j.watchFeature(feature)
		if err != nil {
			return event.ExitUsage, badInput("%w\n  Keep the features folder inside the project", err)
		}
		result, err := j.explore(ctx, "Use and check: "+feature, name)
		if err != nil {
			return event.ExitBlocked, err
		}
		for _, change := range j.files.Changes() {
			j.diff(change.Diff())
		}
		code := result.ExitCode()
		if code == event.ExitGreen {
			code, err = j.replay(ctx, name)
		}
		if code != event.ExitGreen || err != nil {
			j.headline(j.Look.Palette.Failed, "No feature was kept.")
			return code, err
		}
		j.headline(j.Look.Palette.Passed, fmt.Sprintf("Generated: it passed %d times in a row, with no model.", proofRuns))
		if j.keep(); len(result.Exploration.Findings) > 0 {
			j.row("Findings", "are in it too, as failing scenarios with the tag @finding")
			return event.ExitFailed, nil
		}
		return event.ExitGreen, nil
	})
}

var nameWord = regexp.MustCompile(`\pL{1,20}`)

// watchFeature chooses a new file, and makes it and its lock file changes that can be taken back.
func (j *job) watchFeature(feature string) (string, error) {
	folder, err := j.files.Resolve(j.project.Settings.Features)
	if err != nil {
		return "", err
	}
	stem := cmp.Or(strings.Join(nameWord.FindAllString(strings.ToLower(feature), 4), "-"), "generated")
	name := j.files.FreeName(path.Join(folder, stem), ".feature")
	return name, cmp.Or(j.files.Watch(name), j.files.Watch(name+".lock"))
}

func (j *job) explore(ctx context.Context, objective, saveTo string) (event.Run, error) {
	options := explore.Options{Options: j.Run, Objective: objective, Save: saveTo, MaxTurns: j.MaxTurns, WindowChosen: true}
	// Left to itself it would begin at any site that the objective mentions.
	if base, err := url.Parse(j.project.BaseURL); err == nil && strings.Trim(base.Path, "/") == "" {
		options.URL = "/"
	} else {
		options.URL = "./"
	}
	result, err := explore.Run(ctx, options, exploration.Printer{Out: j.Out, Options: j.Look})
	j.usage.Add(result.Usage)
	j.spent += result.Usage.Dollars
	return result, err
}

func (j *job) replay(ctx context.Context, feature string) (int, error) {
	options := j.Run
	options.Selection, options.Frozen, options.Retries = suite.Selection{Paths: []string{feature}, Tags: "not @finding"}, true, new(0)
	s, err := importer.Resolve(options)
	if err != nil {
		return event.ExitBlocked, err
	}
	for n := range proofRuns {
		result, err := run.Run(ctx, s, j.console)
		if err != nil {
			return event.ExitBlocked, err
		}
		j.row(fmt.Sprintf("Run %d of %d", n+1, proofRuns), fmt.Sprint(result.Count(event.Passed), " passed"))
		if code := result.ExitCode(); code != event.ExitGreen {
			for _, scenario := range result.Scenarios {
				_, _ = fmt.Fprint(j.Out, failure.Render(scenario, j.Look))
			}
			return code, nil
		}
	}
	return event.ExitGreen, nil
}
