package exploration

import (
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
)

// Markdown returns the report of an exploration.
func Markdown(run event.Run) []byte {
	var b strings.Builder
	fmt.Fprintf(&b, "# rote explore: %s\n\n", Headline(run))
	writeFacts(&b, append([]Fact{{"Objective", run.Exploration.Objective}}, append(Facts(run), Fact{"Took", took(run)})...))
	for i, f := range run.Exploration.Findings {
		fmt.Fprintf(&b, "\n## Finding %d, %s: %s\n\n", i+1, Standing(f), layout.Markdown(f.Title))
		writeFacts(&b, append(FactsOf(f), known(Fact{"Screenshot", f.Screenshot})...))
		b.WriteString(block("Steps:", f.Steps) + block("Log:", f.Log))
	}
	var steps []string
	for _, step := range run.Scenarios[0].Steps {
		if step.Failure == nil {
			steps = append(steps, sentence(step))
		}
	}
	b.WriteString(block("## Steps taken", steps))
	return []byte(b.String())
}

func took(run event.Run) string {
	return layout.Duration(run.Duration) + "; " + layout.Calls(run.Usage)
}

func writeFacts(b *strings.Builder, facts []Fact) {
	for _, fact := range facts {
		fmt.Fprintf(b, "- **%s:** %s\n", fact.Label, layout.Markdown(strings.Join(strings.Fields(fact.Text), " ")))
	}
}

// Quote returns a section that shows a text as it is.
func Quote(heading, text string) string { return block("## "+heading, []string{text}) }

// block indents, which no text can undo as it could close a fence.
func block(lead string, texts []string) string {
	if len(texts) == 0 {
		return ""
	}
	out := "\n" + lead + "\n\n"
	for line := range strings.SplitSeq(strings.Join(texts, "\n"), "\n") {
		out += "    " + layout.Line(line) + "\n"
	}
	return out
}
