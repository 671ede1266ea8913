// Package terminal shows a run to a person: live on a terminal, and as plain
// lines in a pipe.
package terminal

import (
	"cmp"
	"fmt"
	"io"
	"os"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

// Reporter writes the events of one run to a terminal or a pipe. While a live
// run is under way nothing else may write there: send an event.Notice instead.
type Reporter struct {
	out      io.Writer
	opts     Options
	palette  failure.Palette
	progress *progress // nil outside a live run
	drawn    int       // lines of progress now on the screen
	// explained holds the index of each scenario whose failure has been printed.
	explained map[int]bool
	shown     *event.Failure

	afterBlank bool // the last lasting line was empty
}

// New returns a reporter that writes to out.
func New(out io.Writer, opts Options) *Reporter {
	if opts.Width <= 0 {
		opts.Width = failure.DefaultWidth
	}
	if file, ok := out.(*os.File); ok && (opts.Live || opts.Color) {
		lipgloss.EnableLegacyWindowsANSI(file)
	}
	return &Reporter{out: out, opts: opts, palette: opts.Palette(), explained: map[int]bool{}}
}

// Report shows one event.
func (r *Reporter) Report(e event.Event) error {
	if r.progress != nil {
		r.progress.follow(e)
	}
	var lines []string
	switch e := e.(type) {
	case event.RunStarted:
		lines = []string{r.opening(e), ""}
		if r.opts.Live {
			r.progress = newProgress(e.Scenarios)
		}
	case event.Notice:
		lines = []string{r.notice(e)}
	case event.ScenarioFinished:
		lines = append(r.scenario(e.Result), r.explain(e.Index, e.Result)...)
	case event.RunFinished:
		lines, r.progress = r.closing(e.Result), nil
	}
	return r.write(lines)
}

// Skip says that the failure of the scenario under way has been shown, as a pause does. It is not printed again unless it changes.
func (r *Reporter) Skip(shown event.Failure) { r.shown = &shown }

// write prints lines above the progress, in one write so that nothing flickers.
// The cursor is never hidden, so a killed run leaves the terminal as it was.
func (r *Reporter) write(lines []string) error {
	if len(lines) > 0 {
		r.afterBlank = lines[len(lines)-1] == ""
	}
	erase := ""
	if r.drawn > 0 {
		erase = "\r" + ansi.CursorUp(r.drawn) + ansi.EraseScreenBelow
	}
	var live []string
	if r.progress != nil {
		// Some terminals wrap as soon as the last column is filled.
		live = r.progress.lines(r.opts.Width-1, r.palette)
	}
	r.drawn = len(live)
	text := erase + layout.Join(lines) + layout.Join(live)
	if text == "" {
		return nil
	}
	if _, err := io.WriteString(r.out, text); err != nil {
		return fmt.Errorf("print progress: %w", err)
	}
	return nil
}

func (r *Reporter) opening(e event.RunStarted) string {
	text := "Running " + layout.Count(e.Scenarios, "scenario")
	if workers := min(e.Workers, e.Scenarios); workers > 1 {
		text += " on " + layout.Count(workers, "worker")
	}
	return r.palette.Faint.Apply(cmp.Or(r.opts.Opening, text))
}

func (r *Reporter) notice(e event.Notice) string {
	if e.Warning {
		return r.palette.Warning.Apply("warning:") + " " + layout.Line(e.Text)
	}
	return layout.Line(e.Text)
}
