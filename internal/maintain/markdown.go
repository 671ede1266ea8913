package maintain

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/report/layout"
)

// document is Markdown, block by block.
type document struct{ blocks []string }

func (d *document) add(format string, args ...any) {
	if block := strings.TrimSpace(fmt.Sprintf(format, args...)); block != "" {
		d.blocks = append(d.blocks, block)
	}
}

func (d *document) String() string { return strings.Join(d.blocks, "\n\n") + "\n" }

var codeSpan = regexp.MustCompile("`[^`]+`")

// prose makes one paragraph of a model's text. Its code spans stay, and all else is plain: no link, image or HTML.
func prose(text string) string {
	text = squeezed(text)
	var out strings.Builder
	done := 0
	for _, span := range codeSpan.FindAllStringIndex(text, -1) {
		if span[0] == done && done > 0 {
			continue // the backticks of two spans would run together
		}
		out.WriteString(layout.Markdown(text[done:span[0]]) + layout.Line(text[span[0]:span[1]]))
		done = span[1]
	}
	return out.String() + layout.Markdown(text[done:])
}

// fenced returns code in a fence that it cannot close, or nothing for no code.
func fenced(language, code string) string {
	if strings.TrimSpace(code) == "" {
		return ""
	}
	fence := "```"
	for strings.Contains(code, fence) {
		fence += "`"
	}
	return fence + language + "\n" + strings.Trim(code, "\n") + "\n" + fence
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// byline says whose words a report has.
func (j *job) byline() string {
	return fmt.Sprintf("Model-written, by %s. rote has checked that each quoted line is at its file and line.", layout.Markdown(j.Run.Model.Name))
}
