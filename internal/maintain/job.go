package maintain

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/workspace"
)

//go:embed prompts
var prompts embed.FS

// The limits of one conversation. Its time takes in its runs.
const (
	mostMistakes = 12
	longestTalk  = time.Hour
	// longestReply holds a whole spec, and is within what the smallest hosted models allow.
	longestReply = 16_000
	// shortestKey keeps values such as SESSION_CLASS=user from being masked in source code.
	shortestKey = 16
)

// job is one command at work.
type job struct {
	Options
	*console
	files   *workspace.Workspace
	project *run.Project
	// modelNamed says that the model is the user's choice, and not the default.
	modelNamed bool
	loop       *agent.Agent
	usage      event.Usage
	// life outlasts a tool's call, as the page must.
	life context.Context
	page *interactive.Page
	// runs counts those that the model has asked for.
	runs int
}

// purpose is what a command may write, and whether it takes the model for reviews.
type purpose struct{ writes, reviews bool }

// work opens the project, and leaves no change in it that do has not kept.
func work(ctx context.Context, o Options, p purpose, do func(*job) (int, error)) (int, error) {
	j, err := open(ctx, o, p)
	if err != nil {
		return event.ExitUsage, err
	}
	// Files go back at once, since a second Ctrl-C does not wait for a run to end.
	undone := make(chan error, 1)
	stop := context.AfterFunc(ctx, func() { undone <- j.files.Undo() })
	code, err := do(j)
	if !stop() {
		code, err = event.ExitInterrupted, <-undone
		j.headline(j.Look.Palette.Warning, "Interrupted.")
	}
	err = errors.Join(err, j.closePage(ctx), j.files.Close())
	if j.usage.ModelCalls > 0 {
		j.row("Model", layout.Calls(j.usage))
	}
	if err != nil {
		err = j.redacted(err)
	}
	return code, err
}

func open(ctx context.Context, o Options, p purpose) (*job, error) {
	imported, err := importer.ReadQAAgent(o.Run.Dir)
	if err != nil {
		return nil, err
	}
	s, err := importer.ResolveProject(o.Run, imported.ModelFor(p.reviews))
	if err != nil {
		return nil, err
	}
	j := &job{Options: o, life: ctx, modelNamed: s.Model.Name != ""}
	s.Model.Name = cmp.Or(s.Model.Name, "anthropic")
	if j.project, err = run.OpenProject(s); err != nil {
		return nil, err
	}
	j.Run.Model.Name = s.Model.Name
	j.Run.Model.Budget = j.project.Settings.Model.Budget
	j.learnSecrets()
	j.console = &console{out: o.Out, look: o.Look, redact: j.project.Secrets.Redact}
	j.MaxTurns, j.MaxRuns, j.SnapshotTokens = cmp.Or(o.MaxTurns, DefaultMaxTurns), cmp.Or(o.MaxRuns, DefaultMaxRuns), cmp.Or(o.SnapshotTokens, DefaultSnapshotTokens)
	access := workspace.ReadOnly
	if p.writes {
		access = map[bool]workspace.Access{true: workspace.AllFiles, false: workspace.TestFiles}[o.AllowAppEdits]
	}
	if j.files, err = workspace.Open(".", access); err != nil {
		return nil, badInput("%w", err)
	}
	if len(o.Files) == 0 {
		j.Files = imported.Files
	}
	for i, name := range j.Files {
		j.Files[i] = strings.TrimSpace(name)
		if _, err := j.files.Read(j.Files[i]); err != nil {
			return nil, errors.Join(badInput("%w\n  Take it out of --files, or of files in %s", err, importer.QAAgentFile), j.files.Close())
		}
	}
	return j, nil
}

// learnSecrets adds those of the process, which a test inherits and may print.
func (j *job) learnSecrets() {
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		for _, text := range secret.In(name, value) {
			if len(text) >= shortestKey || strings.Contains(strings.ToUpper(name), "PASSWORD") {
				j.project.Secrets.Add(text)
			}
		}
	}
}

// redacted keeps an error's kind, and adds the remedy of one from the model's loop.
func (j *job) redacted(err error) error {
	text := j.redact(err.Error())
	if failed, ok := errors.AsType[*agent.Error](err); ok {
		fixes := map[agent.Kind]string{agent.OutOfTurns: "raising --max-turns", agent.OutOfTime: "a smaller job", agent.TooManyMistakes: "a more capable model"}
		if fix := cmp.Or(fixes[failed.Kind], failed.Remedy); fix != "" {
			text += "\n  Try " + fix
		}
	}
	return &plainError{text, err}
}

type plainError struct {
	text string
	err  error
}

func (e *plainError) Error() string { return e.text }
func (e *plainError) Unwrap() error { return e.err }

func (j *job) openModel(ctx context.Context) (err error) {
	if j.loop, err = j.project.OpenModel(ctx, j.console); err != nil {
		if !j.modelNamed {
			err = fmt.Errorf("%w,\n  or name another provider with --model", err)
		}
		return err
	}
	price := j.loop.Price
	j.loop.OnText = j.stream
	j.loop.Price = func(reply model.Reply) (float64, bool) {
		dollars, known := price(reply)
		j.spent += dollars
		return dollars, known
	}
	return nil
}

// talk is one conversation with the model.
type talk struct {
	// prompt names a file in prompts.
	prompt, request string
	// about and first steer the snapshot.
	about string
	first []string
	tools []agent.Tool
}

func (j *job) converse(ctx context.Context, t talk) error {
	snapshot, err := j.files.Snapshot(workspace.SnapshotOptions{Only: j.Files, First: t.first, About: t.about, Tokens: j.SnapshotTokens})
	if err != nil {
		return err
	}
	own, err := prompts.ReadFile("prompts/" + t.prompt + ".md")
	common, unread := prompts.ReadFile("prompts/common.md")
	if err = errors.Join(err, unread); err != nil {
		return err
	}
	notice := fmt.Sprintf("Asking %s, with %s", j.Run.Model.Name, layout.Count(len(snapshot.Shown), "file"))
	if len(snapshot.Left) > 0 {
		notice += fmt.Sprintf("; it can read %d more", len(snapshot.Left))
	}
	j.notice(notice)
	usage, err := j.loop.Run(ctx, agent.Task{
		System: string(own) + "\n" + string(common), Prompt: "The project:\n" + snapshot.Text + "\n" + t.request, Tools: append(j.readingTools(), t.tools...),
		MaxTurns: j.MaxTurns, MaxMistakes: mostMistakes, MaxTime: longestTalk, MaxReplyTokens: longestReply,
	})
	j.flush()
	j.usage.Add(usage)
	return err
}

// keep ends a job that has succeeded, and says what became of its changes.
func (j *job) keep() {
	changes := j.files.Changes()
	label := "Not kept"
	if !j.DryRun && j.files.Keep() {
		label = "Written"
	}
	for _, change := range changes {
		j.row(label, change.Path+map[bool]string{true: " (--dry-run)"}[j.DryRun])
	}
}

// discard says which changes the end of the job will take back.
func (j *job) discard() {
	for _, change := range j.files.Changes() {
		j.row("Not kept", change.Path)
	}
}

// save writes a report under today's date. A dry run prints it instead.
func (j *job) save(kind, markdown string) error {
	if j.DryRun {
		j.quote(markdown)
		return nil
	}
	name, err := j.files.WriteReport(kind+"-"+time.Now().UTC().Format(time.DateOnly), j.redact(markdown))
	if err == nil {
		j.row("Report", name)
	}
	return err
}
