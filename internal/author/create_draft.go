package author

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

//go:embed create_prompt.md
var draftPrompt string

// draft is a feature that a model writes from a person's text.
type draft struct {
	path, title, text string
	keepsSteps        bool
	project           *project.Project
}

func (d *draft) write(ctx context.Context, options settings.Options) (gherkin string, usage event.Usage, err error) {
	s, err := importer.ResolveProject(options)
	if err != nil {
		return "", usage, err
	}
	opened, err := run.OpenProject(s)
	if err != nil {
		return "", usage, err
	}
	loop, err := opened.OpenModel(ctx, report.All())
	if err != nil {
		return "", usage, fmt.Errorf("%w\n  Or write the test in Gherkin", err)
	}
	d.project, _ = project.New(s.Dir, settings.File, s.File) // OpenProject has checked it
	hide, restore := standIns(d.text)
	if text := hide.Replace(d.text); opened.Secrets.Redact(text) != text {
		return "", usage, refuse("the text holds one of the project's secrets\n  Write ${NAME} in its place, with the name of its variable")
	}
	save := agent.Tool{
		Tool: agent.Define("save_feature", "Save the feature.", agent.Object(agent.Schema{"gherkin": agent.Field("string", "The whole file, from its Feature line on.")}, "gherkin")),
		Run: func(_ context.Context, arguments json.RawMessage) (agent.Output, error) {
			var given struct{ Gherkin string }
			if err := agent.Decode(arguments, &given); err != nil {
				return agent.Output{}, err
			}
			gherkin = strings.TrimSpace(restore.Replace(given.Gherkin)) + "\n"
			if err := d.check(gherkin); err != nil {
				return agent.Output{}, &agent.Mistake{Text: hide.Replace(err.Error())}
			}
			return agent.Output{Done: true}, nil
		},
	}
	prompt := "Name of the feature: " + d.title + "\n\nRequest:\n" + hide.Replace(d.text)
	if d.keepsSteps {
		prompt += "\n\nThe lines of the request that start with Given, When, Then, And or But are steps already. Keep each word for word, in its order."
	}
	usage, err = loop.Run(ctx, agent.Task{System: draftPrompt + wordings(s.File), Prompt: prompt, Tools: []agent.Tool{save}})
	return gherkin, usage, err
}

// standIns keeps from the model what the text calls a password.
func standIns(text string) (hide, restore *strings.Replacer) {
	var there, back []string
	for _, sentence := range sentencesOf(text) {
		for _, password := range lineup.PasswordsIn(sentence) {
			if name := fmt.Sprintf("${PASSWORD_%d}", len(there)/2+1); password != "" && !strings.Contains(password, "${") {
				there, back = append(there, password, name), append(back, name, password)
			}
		}
	}
	return strings.NewReplacer(there...), strings.NewReplacer(back...)
}

// sentencesOf takes each line for a step, with the rows under it that are as wide as the first.
func sentencesOf(text string) []english.Sentence {
	sentences := []english.Sentence{{}}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(stepLine.ReplaceAllString(line, "$1"))
		if !strings.HasPrefix(line, "|") {
			sentences = append(sentences, english.Sentence{Phase: english.When, Text: line})
			continue
		}
		last, row := &sentences[len(sentences)-1], strings.Split(strings.Trim(line, "|"), "|")
		for i := range row {
			row[i] = strings.TrimSpace(row[i])
		}
		if len(last.Table) == 0 || len(row) == len(last.Table[0]) {
			last.Table = append(last.Table, row)
		}
	}
	return sentences
}

func wordings(settings config.Settings) string {
	var lines []string
	for _, topic := range english.Topics() {
		if !topic.Phone {
			lines = append(lines, topic.Examples...)
		}
	}
	for _, step := range settings.Steps {
		lines = append(lines, step.Phrase)
	}
	for _, name := range slices.Sorted(maps.Keys(settings.Logins)) {
		lines = append(lines, fmt.Sprintf("Given I am logged in as %q", name))
	}
	for _, name := range slices.Sorted(maps.Keys(settings.Pages)) {
		lines = append(lines, "Given I am on the "+name+" page")
	}
	return "\nWordings:\n" + strings.Join(lines, "\n")
}

func (d *draft) check(gherkin string) error {
	feature, err := parse(d.path, gherkin)
	if err != nil {
		return err
	}
	for _, scenario := range feature.Scenarios {
		if !slices.ContainsFunc(scenario.Steps, func(s suite.Step) bool { return s.Phase == english.Then }) {
			return fmt.Errorf("the scenario %q checks nothing: end it with a Then step", scenario.Name)
		}
		for _, step := range scenario.Steps {
			if err := d.checkStep(step); err != nil {
				return fmt.Errorf("line %d: %w", step.Line, err)
			}
		}
	}
	if lost := firstLost(d.text, gherkin); d.keepsSteps && lost != "" {
		return fmt.Errorf("the step `%s` of the request is missing, changed or out of its order", lost)
	}
	return nil
}

// checkStep lets no code and no variable into the feature that the person has not written.
func (d *draft) checkStep(step suite.Step) error {
	expanded, err := d.project.Expand(step)
	if err != nil {
		return err
	}
	texts := append(slices.Concat(step.Table...), step.Text)
	if step.DocString != nil {
		texts = append(texts, *step.DocString)
		isScript := func(u project.Unit) bool { return len(u.Do) > 0 && meaning.NameOf(u.Do[0]) == "script" }
		if slices.ContainsFunc(expanded.Units, isScript) && !strings.Contains(squeezed(d.text), `""" `+squeezed(*step.DocString)+` """`) {
			return errors.New("the request has no such script: say it in steps")
		}
	}
	for _, name := range meaning.Written(strings.Join(texts, "\n")).Refs() {
		if meaning.IsVariable(name) && !strings.Contains(d.text, name) {
			return fmt.Errorf("the request does not name ${%s}", name)
		}
	}
	return nil
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), " ") }

// firstLost returns the first step of a text that a feature does not have in its turn.
func firstLost(text, gherkin string) string {
	written := stepLine.FindAllStringSubmatch(gherkin, -1)
	for _, step := range stepLine.FindAllStringSubmatch(text, -1) {
		at := slices.IndexFunc(written, func(other []string) bool { return squeezed(other[1]) == squeezed(step[1]) })
		if at < 0 {
			return squeezed(step[0])
		}
		written = written[at+1:]
	}
	return ""
}
