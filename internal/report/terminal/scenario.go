package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

const statusWidth = len(event.Blocked)

// scenario returns the lines of a finished scenario, but for its failure.
func (r *Reporter) scenario(s event.Scenario) []string {
	lines := []string{r.headline(s)}
	if r.opts.Verbose {
		for _, step := range s.Steps {
			lines = append(lines, r.step(step)...)
		}
	}
	lines = append(lines, r.remarks(s)...)
	if r.opts.Verbose {
		lines = append(lines, "")
	}
	return lines
}

func (r *Reporter) headline(s event.Scenario) string {
	lead, took := r.status(s.Status())+"  "+failure.Title(s), layout.Duration(s.Duration)
	if r.opts.Live {
		return spread(lead, r.palette.Faint.Apply(took), r.opts.Width-1)
	}
	return lead + " " + r.palette.Faint.Apply(fmt.Sprintf("(%s:%d, %s)", layout.Line(s.File), s.Line, took))
}

// status is always a word, so that it reads without colour and can be grepped.
func (r *Reporter) status(status event.Status) string {
	word := layout.Pad(string(status), statusWidth)
	if r.opts.Live {
		word = symbol(status) + " " + word
	}
	return r.palette.Of(status).Apply(word)
}

func symbol(status event.Status) string {
	switch {
	case status.Green():
		return "✓"
	case status == event.Failed:
		return "✗"
	case status == event.Skipped:
		return "-"
	}
	return "?"
}

// indent lines up details with the scenario's title.
func (r *Reporter) indent() string {
	return strings.Repeat(" ", layout.Width(r.status(event.Passed))+2)
}

func (r *Reporter) step(step event.Step) []string {
	const detailWidth = len("grammar  999ms")
	right := r.opts.Width - 1
	lead := r.indent() + r.palette.Of(step.Status).Apply(symbol(step.Status)) + " "
	lines := layout.Hang(lead, layout.Paragraph(failure.Sentence(step), right-layout.Width(lead)-detailWidth-2))
	if len(lines) > 0 {
		detail := r.palette.Faint.Apply(stepDetail(step))
		lines[0] = layout.Pad(lines[0]+"  ", right-layout.Width(detail)) + detail
	}
	lines = append(lines, r.compiled(step)...)
	if step.Inferred {
		lines = append(lines, r.detail("  ", failure.Inferred, r.palette.Warning)...)
	}
	if step.Usage.ModelCalls > 0 {
		lines = append(lines, r.detail("  model: ", layout.Calls(step.Usage), r.palette.Faint)...)
	}
	return lines
}

// compiled keeps each line of code whole, so that it can be copied.
func (r *Reporter) compiled(step event.Step) (lines []string) {
	if r.opts.Code {
		for _, code := range step.Code {
			lines = append(lines, r.indent()+"    "+r.palette.Faint.Apply(code))
		}
		return lines
	}
	for _, action := range step.Actions {
		lines = append(lines, r.detail("  → ", action, r.palette.Faint)...)
	}
	return lines
}

func stepDetail(step event.Step) string {
	if step.Status == event.Skipped {
		return "not run"
	}
	source := layout.Line(string(step.Source))
	if step.Status == event.Healed {
		source = string(event.Healed)
	}
	return fmt.Sprintf("%s  %5s", source, layout.Duration(step.Duration))
}

// remarks are the notes, and the files that no failure will name.
func (r *Reporter) remarks(s event.Scenario) []string {
	lines := r.review(s)
	for _, note := range s.Notes {
		lines = append(lines, r.detail("note: ", note, nil)...)
	}
	for _, step := range s.Steps {
		for _, path := range step.Screenshots {
			lines = append(lines, r.file("screenshot: ", path)...)
		}
		for _, picture := range step.Pictures {
			if remark := picture.Remark(); remark != "" {
				lines = append(lines, r.detail(fmt.Sprintf("line %d: ", step.Line), remark, r.palette.Warning)...)
			}
			if picture.IsWritten() {
				lines = slices.Concat(lines, r.file("picture: ", picture.Path), r.file("diff: ", picture.Diff))
			}
		}
	}
	if _, stopped := failure.Find(s); !stopped {
		lines = append(append(lines, r.file("trace: ", s.Trace)...), r.file("video: ", s.Video)...)
	}
	return lines
}

func (r *Reporter) detail(label, text string, style failure.Style) []string {
	lead := r.indent() + r.palette.Faint.Apply(label)
	return layout.Hang(lead, style.Each(layout.Paragraph(text, r.opts.Width-1-layout.Width(lead))))
}

func (r *Reporter) file(label, path string) []string {
	if path == "" {
		return nil
	}
	return []string{r.indent() + r.palette.Faint.Apply(label) + r.palette.Link.Apply(layout.Line(path))}
}
