package ask

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/suite"
)

// AuthoringTools returns Tools and two more, for an agent that writes tests. Since that starts
// the app itself, from here on the app may be anywhere on this machine.
func (b *Toolbox) AuthoringTools() []Tool {
	b.anyLocal = true
	return append(b.Tools(),
		define(b, "try_sentence", "Run one step on a live page that stays open between calls, and see the page after it. "+
			`Name what is on screen, in quotes: When I click "Save", or Then I see "Saved". With no sentence, only see the page.`, agent.Object(agent.Schema{
			"sentence": agent.Field("string", "One step, with any table on the lines below it."),
			"url":      agent.Field("string", "Start afresh at this address, which may be relative to the base URL."),
			"find":     agent.Field("string", "Show only what on the page mentions these words."),
		}), b.trySentence),
		define(b, "save_scenario", "Add the sentences that have passed in try_sentence to a feature, with what they compiled to. "+
			"They are first replayed from the start, and nothing is written unless that passes.", agent.Object(agent.Schema{
			"feature": agent.Field("string", "A .feature file in the features folder, new or not."),
			"name":    agent.Field("string", "The scenario's name."),
		}, "feature", "name"), b.saveScenario),
	)
}

type trial struct {
	Sentence string `json:"sentence"`
	URL      string `json:"url"`
	Find     string `json:"find"`
}

func (b *Toolbox) trySentence(ctx context.Context, t trial) (agent.Output, error) {
	if b.page == nil || t.URL != "" {
		if err := b.openPage(ctx, t.URL); err != nil {
			return agent.Output{}, err
		}
	}
	said := ""
	if t.Sentence != "" {
		step, err := b.do(ctx, t.Sentence)
		if err != nil {
			return agent.Output{}, err
		}
		said = describeStep(step)
	}
	outline, err := b.page.Outline(ctx, t.Find)
	if err != nil {
		outline = err.Error() + "\n"
	}
	return agent.Say("%s%s", said, fenced("page", outline))
}

func (b *Toolbox) openPage(ctx context.Context, address string) (err error) {
	if address != "" && !strings.HasPrefix(address, "./") && (!strings.HasPrefix(address, "/") || strings.HasPrefix(address, "//")) {
		if err := b.permit(address); err != nil {
			return err
		}
	}
	if err := b.closePage(ctx); err != nil {
		return err
	}
	s, err := importer.ResolveProject(b.options)
	if err != nil {
		return err
	}
	b.page, err = interactive.Open(b.life, s, address, report.All())
	return err
}

func (b *Toolbox) closePage(ctx context.Context) error {
	page := b.page
	if b.page = nil; page == nil {
		return nil
	}
	return page.Close(ctx)
}

func (b *Toolbox) do(ctx context.Context, sentence string) (event.Step, error) {
	if b.page.HoldsCode(sentence) {
		return event.Step{}, errors.New("a script is code, which rote takes only from the project's files")
	}
	return b.page.Do(ctx, sentence)
}

func describeStep(step event.Step) string {
	text := fmt.Sprintf("Status: %s\n", step.Status)
	for _, words := range step.Actions {
		text += "  does: " + words + "\n"
	}
	if step.Inferred {
		text += "  " + failure.Inferred + "\n"
	}
	return text + failure.RenderStep(step, failure.Options{Width: roomy.Width})
}

type saving struct {
	Feature string `json:"feature"`
	Name    string `json:"name"`
}

func (b *Toolbox) saveScenario(ctx context.Context, a saving) (agent.Output, error) {
	if b.page == nil {
		return agent.Output{}, errors.New("no page is open. Call try_sentence first")
	}
	path, err := b.placeFor(a.Feature)
	if err != nil {
		return agent.Output{}, err
	}
	saved, err := b.page.Save(ctx, interactive.SaveOptions{Path: path, Name: a.Name})
	if replay, ok := errors.AsType[*interactive.ReplayError](err); ok {
		err = fmt.Errorf("nothing was written, since the scenario does not pass from the start.\n%s", failure.Render(replay.Scenario, failure.Options{Width: roomy.Width}))
	}
	if err != nil {
		return agent.Output{}, err
	}
	lines := append([]string{fmt.Sprintf("Saved at %s:%d", saved.Path, saved.Line)}, b.page.Kept()...)
	for _, name := range saved.Variables {
		lines = append(lines, "Set "+name+" in .env, since a password is not written to a feature.")
	}
	return agent.Say("%s", strings.Join(append(lines, saved.Warnings...), "\n"))
}

// placeFor is locate for a feature that may be new.
func (b *Toolbox) placeFor(feature string) (string, error) {
	inside := b.inFolder(feature)
	refusal := fmt.Errorf("%q is not the path of a .feature file in the folder %s", feature, b.folder())
	if !suite.IsFeature(inside) || !filepath.IsLocal(inside) {
		return "", refusal
	}
	if err := os.MkdirAll(b.folder(), 0o755); err != nil {
		return "", err
	}
	root, err := os.OpenRoot(b.folder())
	if err != nil {
		return "", err
	}
	defer root.Close()
	if _, err := root.Stat(inside); err != nil && !errors.Is(err, os.ErrNotExist) {
		return "", refusal
	}
	return filepath.Join(b.folder(), inside), nil
}
