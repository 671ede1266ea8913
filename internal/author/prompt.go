package author

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/report/terminal"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
)

// Prompt runs sentences as they are typed or piped in.
type Prompt struct {
	console *console
	out     io.Writer
	display terminal.Options
	failure.Options
	// Shown, if set, is told of the failure that a pause has printed.
	Shown func(event.Failure)

	page   *interactive.Page
	paused bool
	// unsaved says that a sentence has been kept since the last save.
	unsaved bool
	// worst is the exit code that the sentences and commands so far call for. mendable is what
	// the last sentence calls for, unless it is mended.
	worst, mendable int
}

// NewPrompt returns a prompt that reads from in.
func NewPrompt(in io.Reader, out io.Writer, display terminal.Options) *Prompt {
	if in == nil {
		in = strings.NewReader("")
	}
	return &Prompt{
		console: newConsole(in, out, display.Live), out: out, display: display,
		Options: failure.Options{Width: display.Width, Palette: display.Palette()},
	}
}

// Try opens an address and runs sentences on it until the input ends. With piped input, the exit
// code says whether all of them passed. The errors are those of interactive.Open and Page.Close.
func (p *Prompt) Try(ctx context.Context, s settings.Settings, address string) (exitCode int, err error) {
	p.page, err = interactive.Open(ctx, s, address, terminal.New(p.out, p.display))
	if ctx.Err() != nil && err != nil {
		return event.ExitInterrupted, nil
	}
	if stopped, ok := errors.AsType[*interactive.StoppedError](err); ok {
		p.show(stopped.Step)
		return exitCodeOf(stopped.Step), nil
	}
	if err != nil {
		return event.ExitBlocked, err
	}
	p.say(p.Palette.Passed.Apply("passed ")+"  ", p.page.Kept()[0])
	if p.console.editor != nil {
		p.hint("Type a step to run it. :help lists the commands, and :quit ends.")
	}
	interrupted := p.loop(ctx)
	p.count(p.mendable)
	if usage := p.page.Usage(); usage.ModelCalls > 0 {
		p.hint("In all: " + spent(usage))
	}
	switch err = p.page.Close(ctx); {
	case interrupted:
		return event.ExitInterrupted, err
	case p.console.editor != nil:
		return event.ExitGreen, err
	}
	return p.worst, err
}

// Pause returns what opens the prompt on a stopped scenario's page. interrupt ends the run, for Ctrl-C.
func (p *Prompt) Pause(interrupt func()) run.Pause {
	return interactive.Pause(func(ctx context.Context, stopped event.Scenario, page *interactive.Page) {
		if p.console.ended {
			return
		}
		p.page, p.paused, p.unsaved = page, true, false
		_, _ = io.WriteString(p.out, "\n"+failure.Render(stopped, p.Options)+"\n")
		if p.Shown != nil {
			p.Shown(*stopped.Steps[stopped.Stopped()].Failure)
		}
		p.offer(ctx)
		p.hint("Paused on this page. Steps that you type do not change the result.\n:continue goes on with the run, and :help lists the commands.")
		if p.loop(ctx) {
			interrupt()
		}
		p.print("")
	})
}

// loop reports whether it was interrupted.
func (p *Prompt) loop(ctx context.Context) bool {
	prompt := "rote> "
	if p.paused {
		prompt = "paused> "
	}
	defer p.showUnsaved()
	for {
		text, err := p.console.step(ctx, p.Palette.Link.Apply(prompt))
		switch {
		case err != nil:
			return errors.Is(err, errInterrupted) || ctx.Err() != nil
		case text == "" || strings.HasPrefix(text, "#"):
		case strings.HasPrefix(text, ":"):
			if p.command(ctx, text) {
				return false
			}
		case strings.Trim(text, "0123456789") == "":
			if p.take(ctx, text) && p.paused {
				return false
			}
		default:
			p.do(ctx, text)
		}
	}
}

func (p *Prompt) do(ctx context.Context, text string) {
	step, err := p.page.Do(ctx, text)
	if err != nil {
		p.refuse(err)
		return
	}
	p.unsaved = p.unsaved || step.Status.Green()
	p.show(step)
	p.count(p.mendable)
	if p.mendable = exitCodeOf(step); step.Failure != nil && !p.paused {
		p.offer(ctx)
	}
}

func (p *Prompt) show(step event.Step) {
	p.say(p.Palette.Of(step.Status).Apply(layout.Pad(string(step.Status), len(event.Blocked)))+"  ", failure.Sentence(step))
	const indent = "         "
	if step.Status.Green() {
		for _, action := range step.Actions {
			p.print(p.Palette.Faint.Each(layout.Hang(indent+"→ ", layout.Paragraph(action, p.Width-len(indent)-2)))...)
		}
		if step.Inferred {
			p.print(indent + p.Palette.Warning.Apply(failure.Inferred))
		}
	}
	for _, path := range step.Screenshots {
		p.print(indent + "screenshot: " + layout.Line(path))
	}
	for _, picture := range step.Pictures {
		p.print(layout.Hang(indent, layout.Paragraph(picture.Remark(), p.Width-len(indent)))...)
	}
	if step.Usage.ModelCalls > 0 {
		p.print(indent + p.Palette.Faint.Apply(spent(step.Usage)))
	}
	_, _ = io.WriteString(p.out, failure.RenderStep(step, p.Options))
}

func exitCodeOf(step event.Step) int {
	return event.Run{Scenarios: []event.Scenario{{Steps: []event.Step{step}}}}.ExitCode()
}

func spent(usage event.Usage) string {
	if usage.UnpricedCalls > 0 {
		return layout.Count(usage.ModelCalls, "model call") + ", cost unknown"
	}
	return fmt.Sprintf("%s, $%.4f", layout.Count(usage.ModelCalls, "model call"), usage.Dollars)
}

// count keeps the lowest code but 0, so that a failure comes first as in a run.
func (p *Prompt) count(exitCode int) {
	if exitCode != event.ExitGreen && (p.worst == event.ExitGreen || exitCode < p.worst) {
		p.worst = exitCode
	}
}

// showUnsaved leaves a person's work on the screen, where it can be copied.
func (p *Prompt) showUnsaved() {
	if p.unsaved && p.console.editor != nil && len(p.page.Kept()) > 0 {
		p.hint("Not saved:")
		p.list()
	}
}

func (p *Prompt) refuse(err error) {
	p.count(event.ExitUsage)
	p.print(messages([]string{err.Error()}, p.Width)...)
}

func (p *Prompt) say(lead, text string) {
	p.print(layout.Hang(lead, layout.Paragraph(text, p.Width-layout.Width(lead)))...)
}

func (p *Prompt) hint(text string) { p.print(p.Palette.Faint.Each(layout.Paragraph(text, p.Width))...) }

func (p *Prompt) print(lines ...string) { _, _ = io.WriteString(p.out, layout.Join(lines)) }
