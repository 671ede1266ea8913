package ask

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/report/terminal"
	"github.com/rote-dev/rote/internal/settings"
)

//go:embed ask.md
var askInstructions string

// The limits of one question. Its time takes in its runs.
const (
	mostTurns    = 40
	mostMistakes = 8
	longestTalk  = time.Hour
)

// Ask has the model answer a question with the tools, and returns the exit code that its runs call for.
func (c Console) Ask(ctx context.Context, options settings.Options, question string) (int, error) {
	b, loop, err := c.open(ctx, options)
	if err != nil {
		return event.ExitBlocked, err
	}
	b.allow(wordsOf(question))
	b.learnPasswords("* " + question)
	var answer string
	usage, err := loop.Run(ctx, agent.Task{
		System: askInstructions, Prompt: question, Tools: c.announcing(b), Answer: func(text string) { answer = text },
		MaxTurns: mostTurns, MaxMistakes: mostMistakes, MaxTime: longestTalk,
	})
	err = errors.Join(withFix(err), b.Close(ctx))
	if answer != "" {
		c.print("", c.Display.Palette().Strong.Apply("In the model's words:"))
		c.quote(b.project.Secrets.Redact(answer))
	}
	c.printTally(&b.tally, usage)
	switch code := b.tally.exitCode(); {
	case ctx.Err() != nil:
		return event.ExitInterrupted, nil
	case err != nil && code == event.ExitGreen:
		return event.ExitBlocked, err
	default:
		return code, err
	}
}

func (c Console) open(ctx context.Context, options settings.Options) (*Toolbox, *agent.Agent, error) {
	b, err := Open(ctx, options)
	if err != nil {
		return nil, nil, err
	}
	loop, err := b.project.OpenModel(ctx, terminal.New(c.Out, c.Display))
	return b, loop, err
}

func wordsOf(text string) []string {
	words := strings.Fields(text)
	for i, word := range words {
		words[i] = strings.Trim(word, "\"'“”‘’`<>(),.;:!?")
	}
	return words
}

func withFix(err error) error {
	if failed, ok := errors.AsType[*agent.Error](err); ok && failed.Remedy != "" {
		return fmt.Errorf("%w\n  Try %s", err, strings.Replace(failed.Remedy, " in one step", "", 1))
	}
	return err
}

// announcing has each tool print its call first.
func (c Console) announcing(b *Toolbox) (tools []agent.Tool) {
	for _, tool := range b.Tools() {
		tools = append(tools, agent.Tool{Tool: tool.Tool.Tool, Run: func(ctx context.Context, arguments json.RawMessage) (agent.Output, error) {
			line := layout.Line(b.project.Secrets.Redact("→ " + tool.Name + " " + strings.TrimPrefix(strings.Join(strings.Fields(string(arguments)), " "), "{}")))
			c.print(c.Display.Palette().Faint.Apply(layout.Fit(strings.TrimSpace(line), c.Display.Width-1)))
			return tool.Run(ctx, arguments)
		}})
	}
	return tools
}
