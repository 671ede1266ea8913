package maintain

import (
	"io"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

// labelWidth fits the longest label.
const labelWidth = 11

// console shows a job as it goes. As an event.Reporter it shows notices alone.
type console struct {
	out    io.Writer
	look   failure.Options
	redact func(string) string
	// pending is the end of the model's text, which does not fill a line yet.
	pending string
	spent   float64
}

func (c *console) print(lines ...string) { _, _ = io.WriteString(c.out, layout.Join(lines)) }

// wrapped returns untrusted text as printable lines that leave so many columns free.
func (c *console) wrapped(text string, margin int) (lines []string) {
	for line := range strings.Lines(c.redact(text)) {
		lines = append(lines, layout.Paragraph(line, c.look.Width-margin)...)
	}
	return lines
}

func (c *console) hang(lead, text string, style failure.Style) {
	c.flush()
	c.print(layout.Hang(lead, style.Each(c.wrapped(text, layout.Width(lead))))...)
}

func (c *console) notice(text string) { c.hang("", text, c.look.Palette.Faint) }

func (c *console) headline(style failure.Style, text string) {
	c.flush()
	c.print("")
	c.hang("", text, style)
}

func (c *console) row(label, text string) {
	c.hang("  "+c.look.Palette.Faint.Apply(layout.Pad(label, labelWidth)), text, nil)
}

// Report prints a notice.
func (c *console) Report(e event.Event) error {
	if notice, ok := e.(event.Notice); ok {
		c.notice(notice.Text)
	}
	return nil
}

// quote bars each line, so that nothing a model writes can pass for rote's own.
func (c *console) quote(text string) {
	for _, line := range c.wrapped(text, 2) {
		c.print(c.look.Palette.Faint.Apply("│") + " " + line)
	}
}

// stream prints the model's text a line at a time.
func (c *console) stream(text string) {
	for _, letter := range text {
		c.pending += string(letter)
		if at := strings.LastIndex(c.pending, " "); letter == '\n' {
			c.flush()
		} else if at > 0 && layout.Width(c.pending) > c.look.Width-2 {
			c.quote(c.pending[:at])
			c.pending = c.pending[at+1:]
		}
	}
}

func (c *console) flush() {
	c.quote(c.pending)
	c.pending = ""
}

// announce shows a tool's call, with the cost so far.
func (c *console) announce(call string) {
	c.flush()
	cost := ""
	if c.spent > 0 {
		cost = "  " + layout.Cost(event.Usage{Dollars: c.spent})
	}
	c.print(c.look.Palette.Faint.Apply(layout.Fit(layout.Line(c.redact("→ "+strings.TrimSpace(call))), c.look.Width-len(cost)) + cost))
}

// diff neither wraps nor cuts, so that all of a change can be read.
func (c *console) diff(unified string) {
	for line := range strings.Lines(c.redact(unified)) {
		style := map[byte]failure.Style{'+': c.look.Palette.Passed, '-': c.look.Palette.Failed, '@': c.look.Palette.Faint}[line[0]]
		c.print("  " + style.Apply(layout.Line(strings.TrimSuffix(line, "\n"))))
	}
}
