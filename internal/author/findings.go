package author

import (
	"fmt"
	"io"
	"strings"

	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

// PrintFindings lists what a check has found, with the mistakes last, where they cannot scroll away.
func PrintFindings(out io.Writer, found lineup.Findings, look failure.Options) {
	var lines []string
	section := func(style failure.Style, heading, advice string, items []string) {
		if len(items) > 0 {
			lines = append(append(lines, style.Apply(heading)), look.Palette.Faint.Each(layout.Paragraph(advice, look.Width))...)
			lines = append(append(append(lines, ""), items...), "")
		}
	}
	uncompiled, model := look.Palette.Strong, "These are not built-in steps. Reword them, or choose a model with --model. Until they have a lock entry, --frozen blocks them."
	heading, advice := "Ready to compile", "These are not mistakes. The next run compiles them and saves them in the lock files. Until then, --frozen blocks them."
	if found.Frozen {
		uncompiled = look.Palette.Failed
		heading, advice = "No lock entry yet", "--frozen blocks these. A run without it compiles them."
	}
	if found.Model != "" {
		model = "These are not built-in steps, so a run asks " + found.Model + ". Until they have a lock entry, --frozen blocks them."
	}
	pending := found.Uncompiled
	if len(pending) > mostListed && !found.Frozen {
		pending, advice = countByFile(pending), advice+" Each line is counted once, however often it runs. To list them: rote check --frozen"
	}
	section(uncompiled, heading, advice, remarks(pending, look))
	section(uncompiled, "Will need a model", model, remarks(found.NeedModel, look))
	section(uncompiled, "Lock entries that do not cover their steps", "The next run compiles these again. Until then, --frozen blocks them.", remarks(found.Weak, look))
	section(look.Palette.Warning, "Stale", "No step uses these entries. A passing run of the whole feature removes them.", remarks(found.Stale, look))
	section(look.Palette.Warning, "Warnings", "", messages(found.Warnings, look.Width))
	section(look.Palette.Failed, "Mistakes", "A run will not start until you fix these.", messages(found.Mistakes, look.Width))
	_, _ = io.WriteString(out, layout.Join(append(lines, layout.Paragraph(summary(found), look.Width)...)))
}

// mostListed keeps the steps of a new suite, which need no attention, from burying those that do.
const mostListed = 10

func countByFile(all []lineup.Remark) (files []lineup.Remark) {
	counts := map[string]int{}
	for _, remark := range all {
		if counts[remark.File]++; counts[remark.File] == 1 {
			files = append(files, lineup.Remark{File: remark.File})
		}
	}
	for i, file := range files {
		files[i].Text = layout.Count(counts[file.File], "step")
	}
	return files
}

func remarks(all []lineup.Remark, look failure.Options) (lines []string) {
	for _, remark := range all {
		place := remark.File
		if remark.Line > 0 {
			place += fmt.Sprintf(":%d", remark.Line)
		}
		lines = append(lines, messages([]string{place + ": " + remark.Text}, look.Width)...)
		lines = append(lines, layout.Hang("    ", look.Palette.Faint.Each(layout.Paragraph(remark.Note, look.Width-4)))...)
	}
	return lines
}

// messages indents all but the first line of each.
func messages(texts []string, width int) (lines []string) {
	for _, text := range texts {
		indent := "  "
		for part := range strings.Lines(text) {
			for _, line := range layout.Paragraph(strings.TrimSpace(part), width-4) {
				lines, indent = append(lines, indent+line), "    "
			}
		}
	}
	return lines
}

func summary(found lineup.Findings) string {
	parts := []string{"no mistakes"}
	if n := len(found.Mistakes); n > 0 {
		parts[0] = layout.Count(n, "mistake")
	}
	if found.Scenarios == 0 {
		return "Found " + parts[0] + ", and checked no scenario."
	}
	if n := len(found.Warnings); n > 0 {
		parts = append(parts, layout.Count(n, "warning"))
	}
	if n := len(found.Stale); n > 0 {
		parts = append(parts, fmt.Sprintf("%d stale", n))
	}
	if n := len(found.Weak); n > 0 {
		parts = append(parts, layout.Count(n, "step")+" to compile again")
	}
	if n := len(found.Uncompiled); n > 0 && found.Frozen {
		parts = append(parts, layout.Count(n, "step")+" with no lock entry")
	} else if n > 0 {
		parts = append(parts, layout.Count(n, "step")+" for the next run to compile")
	}
	if n := len(found.NeedModel); n > 0 {
		parts = append(parts, layout.Count(n, "step")+" for a model")
	}
	return "Checked " + layout.Count(found.Scenarios, "scenario") + ": " + strings.Join(parts, ", ") + "."
}
