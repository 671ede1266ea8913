package ask

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
)

//go:embed explain.md
var explainInstructions string

// mostExplained keeps the cost of a run that broke everywhere small.
const mostExplained = 10

var (
	causes      = []string{"app_bug", "test_bug", "drift", "environment"}
	confidences = []string{"low", "medium", "high"}
)

type opinion struct {
	Scenario   int    `json:"scenario"`
	Cause      string `json:"cause"`
	Confidence string `json:"confidence"`
	Reason     string `json:"reason"`
	Next       string `json:"next"`
}

// Explain prints a model's opinion on each scenario that stopped in a past run. An id of 0 stands for the last.
func (c Console) Explain(ctx context.Context, options settings.Options, id int64) error {
	s, err := importer.ResolveProject(options)
	if err != nil {
		return err
	}
	past, err := runner.Recall(s, id)
	if err != nil {
		return &settings.InputError{Err: err}
	}
	stopped := stoppedIn(past.Result)
	if len(stopped) == 0 {
		c.print(fmt.Sprintf("Run %d: %s. No scenario failed or was blocked, so no model was asked.", past.ID, past.Status))
		c.print(wrapped(past.Problem, c.Display.Width-1)...)
		return nil
	}
	b, loop, err := c.open(ctx, options)
	if err != nil {
		return err
	}
	chosen := stopped[:min(len(stopped), mostExplained)]
	opinions := make([]opinion, len(chosen))
	usage, err := loop.Run(ctx, agent.Task{System: explainInstructions, Prompt: b.evidence(past, chosen), Tools: []agent.Tool{diagnose(opinions)}})
	if err != nil {
		return withFix(err)
	}
	c.print(c.Display.Palette().Strong.Apply(fmt.Sprintf("Run %d: %s.", past.ID, past.Status)) + " Lines that start with a bar are a model's opinion, which may be wrong.")
	for i, s := range chosen {
		c.printOpinion(s, event.Redact(opinions[i], b.project.Secrets.Redact))
	}
	if c.print(""); len(stopped) > len(chosen) {
		c.row("Left out", layout.Count(len(stopped)-len(chosen), "more scenario"))
	}
	c.row("Model", layout.Calls(usage))
	return nil
}

// stoppedIn takes in the last failed attempt of a flaky scenario.
func stoppedIn(result event.Run) (stopped []event.Scenario) {
	for _, s := range layout.WorstFirst(result.Scenarios) {
		if s.Status() == event.Flaky {
			s = s.Earlier[len(s.Earlier)-1]
			s.Notes = append(slices.Clone(s.Notes), "It passed on a retry.")
		}
		if _, ok := failure.Find(s); ok {
			stopped = append(stopped, s)
		}
	}
	return stopped
}

func (c Console) printOpinion(s event.Scenario, o opinion) {
	stop, _ := failure.Find(s)
	palette := c.Display.Palette()
	c.print("", palette.Of(s.Status()).Apply(string(s.Status()))+"  "+palette.Strong.Apply(failure.Title(s)))
	c.print(palette.Link.Apply(fmt.Sprintf("%s:%d", layout.Line(s.File), s.Steps[stop.Step].Line)))
	c.print(layout.Paragraph(stop.Cause, c.Display.Width-1)...)
	text := fmt.Sprintf("Likely cause: %s (%s confidence)\n%s", strings.ReplaceAll(o.Cause, "_", " "), o.Confidence, o.Reason)
	if o.Next != "" {
		text += "\nNext: " + o.Next
	}
	c.quote(text)
}

// diagnose fills opinions, in the order of the scenarios.
func diagnose(opinions []opinion) agent.Tool {
	return agent.Tool{
		Tool: agent.Define("diagnose", "Give your opinion on every scenario.", agent.Object(agent.Schema{"opinions": agent.List(agent.Object(agent.Schema{
			"scenario":   agent.Field("integer", "Its number."),
			"reason":     agent.Field("string", "One to three sentences, with the evidence."),
			"cause":      agent.Choice("The likeliest cause.", causes...),
			"confidence": agent.Choice("How well the evidence rules out the others.", confidences...),
			"next":       agent.Field("string", "What the tester should do first."),
		}, "scenario", "reason", "cause", "confidence", "next"))}, "opinions")),
		Run: func(_ context.Context, arguments json.RawMessage) (agent.Output, error) {
			var call struct {
				Opinions []opinion `json:"opinions"`
			}
			if err := agent.Decode(arguments, &call); err != nil {
				return agent.Output{}, err
			}
			for _, o := range call.Opinions {
				if o.Scenario < 1 || o.Scenario > len(opinions) || !slices.Contains(causes, o.Cause) || !slices.Contains(confidences, o.Confidence) || o.Reason == "" {
					return agent.Output{}, agent.Mistakef("Follow the tool's schema, with the scenarios' own numbers.")
				}
				opinions[o.Scenario-1] = o
			}
			if at := slices.Index(opinions, opinion{}); at >= 0 {
				return agent.Output{}, agent.Mistakef("Scenario %d has no opinion yet.", at+1)
			}
			return agent.Output{Done: true}, nil
		},
	}
}

func (b *Toolbox) evidence(past history.Run, stopped []event.Scenario) string {
	c := past.Counts
	text := fmt.Sprintf("In run %d, %d scenarios were green, %d failed and %d were blocked.\n", past.ID, c.Green(), c.Failed, c.Blocked)
	for i, s := range stopped {
		var lines []string
		for _, step := range s.Steps {
			lines = append(lines, fmt.Sprintf("line %d, %s: %s %s", step.Line, step.Status, step.Keyword, step.Text))
			for _, row := range step.Table {
				lines = append(lines, "    | "+strings.Join(row, " | ")+" |")
			}
			for _, words := range step.Actions {
				lines = append(lines, fmt.Sprintf("    does (from %s): %s", step.Source, words))
			}
			for _, heal := range step.Heals {
				lines = append(lines, "    heal: "+failure.Moved(heal, s.Status().Green()))
			}
		}
		lines = slices.Concat(lines, s.Notes, []string{"", failure.Render(s, failure.Options{Width: roomy.Width}), b.before(past.ID, s)})
		text += fmt.Sprintf("\nScenario %d:\n%s", i+1, fenced("evidence", b.forAgent(strings.Join(lines, "\n"))+"\n"))
	}
	return text
}

// before tells how a scenario did in the earlier runs of its file. The evidence stands without it.
func (b *Toolbox) before(id int64, s event.Scenario) string {
	store, err := runner.OpenHistory(b.project.Settings)
	if err != nil {
		return ""
	}
	defer store.Close()
	statuses, _ := store.Earlier(s.File, s.Name, id, 10)
	if len(statuses) == 0 {
		return "History has no earlier run of this scenario."
	}
	return fmt.Sprint("Its earlier runs, the newest first: ", statuses)
}

var fence = regexp.MustCompile(`(?i)<(\s*/?\s*(page|evidence))`)

// fenced marks off the app's content, which must not be able to close the mark itself.
func fenced(tag, content string) string {
	return fmt.Sprintf("<%s>\n%s</%[1]s>\n", tag, fence.ReplaceAllString(content, "‹$1"))
}
