package terminal

import (
	"io"

	"charm.land/lipgloss/v2"
	"golang.org/x/term"

	"github.com/rote-dev/rote/internal/report/failure"
)

// Options say what the output can show. The zero value suits a pipe.
type Options struct {
	Live    bool // redraw progress in place
	Color   bool
	Width   int  // in columns; 80 when zero
	Verbose bool // list the steps of each finished scenario
	Code    bool // and under each its Playwright code, in place of words
	// Opening, if set, is the first line, for a run that has taken place already.
	Opening string
}

// Detect returns the options that suit out. It leaves Verbose to the caller.
func Detect(out io.Writer, getenv func(string) string) Options {
	file, ok := out.(interface{ Fd() uintptr })
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return Options{Width: failure.DefaultWidth}
	}
	width, _, err := term.GetSize(int(file.Fd()))
	if err != nil {
		width = 0
	}
	return forTerminal(width, getenv)
}

func forTerminal(width int, getenv func(string) string) Options {
	if width <= 0 {
		width = failure.DefaultWidth
	}
	capable := getenv("TERM") != "dumb"
	return Options{Live: capable, Color: capable && getenv("NO_COLOR") == "", Width: width}
}

// Palette keeps to the basic colours, which follow the user's theme and need no
// question to the terminal about its background.
func (o Options) Palette() failure.Palette {
	if !o.Color {
		return failure.Palette{}
	}
	plain := lipgloss.NewStyle()
	return failure.Palette{
		Passed:  plain.Foreground(lipgloss.Green).Render,
		Failed:  plain.Foreground(lipgloss.Red).Bold(true).Render,
		Warning: plain.Foreground(lipgloss.Yellow).Bold(true).Render,
		Strong:  plain.Bold(true).Render,
		Faint:   plain.Faint(true).Render,
		Link:    plain.Foreground(lipgloss.Cyan).Render,
	}
}
