package terminal

import (
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
)

// suggestions lists each, and says how to read and apply their patch.
func (r *Reporter) suggestions(all *event.Suggestions) (lines []string) {
	if all == nil {
		return nil
	}
	for _, s := range all.Made {
		lines = append(lines, r.suggestion("Suggested", s)...)
	}
	for _, s := range all.LeftOut {
		s.Note = "Not in the patch: " + s.Note + "."
		lines = append(lines, r.suggestion("Left out", s)...)
	}
	if all.Patch == "" {
		return append(lines, r.row("Patch", "none: there is nothing that rote can suggest"), "")
	}
	path, apply := layout.Line(all.Patch), "git apply "
	if strings.ContainsAny(path, " &();") {
		path = `"` + path + `"`
	}
	if all.Bare {
		apply += "--unidiff-zero "
	}
	return append(lines,
		r.row("Patch", "fixes "+layout.Count(len(all.Made), "step")+"; no file has been changed"),
		r.row("", "to read it:  "+r.palette.Link.Apply("cat "+path)),
		r.row("", "to apply it: "+r.palette.Link.Apply(apply+path)), "")
}

func (r *Reporter) suggestion(label string, s event.Suggestion) []string {
	place := fmt.Sprintf("%s:%d", layout.Line(s.File), s.Line)
	if s.Wording == "" {
		place += ", in its lock file"
	}
	lead, width := r.row("", "  "), r.opts.Width-labelWidth-5
	lines := []string{r.row(label, place)}
	for step := range strings.Lines(s.Wording) {
		lines = append(lines, layout.Hang(lead, r.palette.Strong.Each(layout.Paragraph(step, width)))...)
	}
	if s.Note != "" {
		lines = append(lines, layout.Hang(lead, layout.Paragraph(s.Note, width))...)
	}
	return lines
}
