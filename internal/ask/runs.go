package ask

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/terminal"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
)

// choice is what to run or export.
type choice struct {
	Feature string `json:"feature"`
	Line    int    `json:"line"`
	BaseURL string `json:"base_url"`
	AppID   string `json:"app_id"`
}

var (
	baseURLField = agent.Field("string", "Where the app is, if the project does not say or the user names another place.")
	inBrowser    = agent.Schema{"base_url": baseURLField}
	onPhone      = agent.Schema{"app_id": agent.Field("string", "The app's package or bundle ID.")}
)

func choiceSchema(where agent.Schema) agent.Schema {
	fields := agent.Schema{
		"feature": agent.Field("string", "A path that list_features gives, or a folder of features."),
		"line":    agent.Field("integer", "The line of one scenario, to leave out the others."),
	}
	maps.Copy(fields, where)
	return agent.Object(fields, "feature")
}

func (b *Toolbox) optionsFor(c choice) (settings.Options, error) {
	path, err := b.locate(c.Feature)
	if err == nil && c.BaseURL != "" {
		err = b.permit(c.BaseURL)
	}
	if err == nil {
		_, err = b.load(path)
	}
	if c.Line > 0 {
		path += fmt.Sprint(":", c.Line)
	}
	options := b.options
	options.Paths, options.BaseURL, options.AppID = []string{path}, cmp.Or(c.BaseURL, options.BaseURL), c.AppID
	return options, err
}

func (b *Toolbox) runTools() []Tool {
	on := func(name runner.Name) func(context.Context, choice) (agent.Output, error) {
		return func(ctx context.Context, c choice) (agent.Output, error) {
			options, err := b.optionsFor(c)
			if err != nil {
				b.tally.unstarted = true
				return agent.Output{}, err
			}
			return b.conclude(start(ctx, name, options, report.All()))
		}
	}
	return []Tool{
		define(b, "run_feature", "Run a feature in rote's own browser, compiling the steps that are not yet. This is the usual way to run one.", choiceSchema(inBrowser), on(runner.Rote)),
		define(b, "run_playwright", "Compile a feature, export it, and run that with the project's own Playwright Test.", choiceSchema(inBrowser), on(runner.Playwright)),
		define(b, "run_maestro", "Compile a feature, export it, and run that on a phone with Maestro.", choiceSchema(onPhone), on(runner.Maestro)),
	}
}

// outcome is a run that has ended, or could not start.
type outcome struct {
	runner  runner.Name
	options settings.Options
	result  event.Run
	err     error
	printed string
}

func start(ctx context.Context, name runner.Name, options settings.Options, watcher event.Reporter) outcome {
	s, err := importer.Resolve(options)
	if err != nil {
		return outcome{runner: name, options: options, err: err}
	}
	var printed strings.Builder
	result, err := runner.Run(ctx, name, s, report.All(terminal.New(&printed, terminal.Options{}), watcher))
	return outcome{name, options, result, err, printed.String()}
}

// conclude counts a run, and tells of it. One that is not green is an answer like any other.
func (b *Toolbox) conclude(o outcome) (agent.Output, error) {
	if b.tally.add(o); o.err != nil && len(o.result.Scenarios) == 0 {
		return agent.Output{}, fmt.Errorf("nothing was run: %w", o.err)
	}
	text := fmt.Sprintf("Status: %s\n\n%s", o.status(), o.printed)
	if o.err != nil {
		text += "\n" + run.WithRemedy(o.err).Error()
	}
	return agent.Output{Text: text}, nil
}

func (b *Toolbox) exportTools() []Tool {
	with := func(write func(context.Context, settings.Settings, string) (runner.Exported, error)) func(context.Context, choice) (agent.Output, error) {
		return func(ctx context.Context, c choice) (agent.Output, error) {
			options, err := b.optionsFor(c)
			if err != nil {
				return agent.Output{}, err
			}
			s, err := importer.Resolve(options)
			if err != nil {
				return agent.Output{}, err
			}
			exported, err := write(ctx, s, cmp.Or(b.project.Settings.Compiled, "compiled"))
			return agent.Output{Text: describeExport(exported)}, err
		}
	}
	playwright := func(_ context.Context, s settings.Settings, dir string) (runner.Exported, error) {
		return runner.ExportPlaywright(s, dir)
	}
	return []Tool{
		define(b, "write_playwright_script", "Write a compiled feature as a .spec.ts in the compiled folder. rote writes the code, from the lock file.", choiceSchema(inBrowser), with(playwright)),
		define(b, "write_maestro_flow", "Write a feature's scenarios as Maestro flows in the compiled folder. rote writes the YAML.", choiceSchema(onPhone), with(runner.ExportMaestro)),
	}
}

// describeExport shows the tests themselves, and only names their helper and config.
func describeExport(exported runner.Exported) string {
	lines := slices.Clone(exported.Notes)
	for _, path := range exported.Files {
		lines = append(lines, "Wrote "+path)
		if data, err := os.ReadFile(path); err == nil && (strings.HasSuffix(path, ".spec.ts") || strings.HasSuffix(path, ".yaml")) {
			lines = append(lines, string(data))
		}
	}
	return strings.Join(lines, "\n")
}
