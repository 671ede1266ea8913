package terminal

import (
	"io"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

// Prose writes wrapped sentences, for a job that tells of its runs in its own words.
type Prose struct {
	Out     io.Writer
	Width   int
	Palette failure.Palette
}

// Say hangs a text on a lead.
func (p Prose) Say(lead, text string) {
	_, _ = io.WriteString(p.Out, layout.Join(layout.Hang(lead, layout.Paragraph(text, p.Width-1-layout.Width(lead)))))
}

// Report prints a notice.
func (p Prose) Report(e event.Event) error {
	if notice, ok := e.(event.Notice); ok {
		p.Say("", notice.Text)
	}
	return nil
}
