package maintain

import (
	"fmt"
	"maps"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/report/layout"
)

// citation is a line that a model points at.
type citation struct {
	File  string `json:"file"`
	Line  int    `json:"line"`
	Quote string `json:"quote"`
}

// citing returns the schema of an object that has a citation and some more fields. All are required.
func citing(more agent.Schema) agent.Schema {
	fields := agent.Schema{"file": text(""), "line": agent.Field("integer", ""), "quote": text("The code on that one line, copied exactly.")}
	maps.Copy(fields, more)
	return allOf(fields)
}

func allOf(fields agent.Schema) agent.Schema { return agent.Object(fields, sortedKeys(fields)...) }

// shortestQuote keeps a brace from vouching for a line.
const shortestQuote = 6

func squeezed(text string) string { return strings.Join(strings.Fields(text), " ") }

// verify holds a citation against its file, and gives it the file's own line. A wrong number is
// mended where the quote is on one line alone.
func (j *job) verify(c *citation) error {
	content, err := j.files.Read(c.File)
	if err != nil {
		return err
	}
	quote, _, _ := strings.Cut(strings.TrimSpace(c.Quote), "\n")
	lines := strings.Split(j.redact(content), "\n")
	var found []int
	for i, line := range lines {
		if quote = squeezed(quote); len(quote) >= shortestQuote && strings.Contains(squeezed(line), quote) {
			if found = append(found, i+1); i+1 == c.Line {
				found = []int{c.Line}
				break
			}
		}
	}
	if len(found) != 1 {
		return fmt.Errorf("%s:%d does not have the code %q", c.File, c.Line, c.Quote)
	}
	c.File, _ = j.files.Resolve(c.File) // it has just been read
	c.Line, c.Quote = found[0], layout.Cut(strings.TrimSpace(lines[found[0]-1]))
	return nil
}

func (c citation) place() string { return fmt.Sprintf("%s:%d", c.File, c.Line) }

func (c citation) markdown() string {
	return layout.Markdown(c.place()) + "\n\n" + fenced("", c.Quote)
}

// verifier sends a model's citations back once. After that it drops those that are still wrong.
type verifier struct {
	asked   bool
	dropped int
}

func verified[T any](j *job, v *verifier, items []T, cite func(*T) *citation) (sound []T, err error) {
	var faults []string
	for _, item := range items {
		if err := j.verify(cite(&item)); err != nil {
			faults = append(faults, err.Error())
		} else {
			sound = append(sound, item)
		}
	}
	if len(faults) > 0 && !v.asked {
		v.asked = true
		return nil, agent.Mistakef("%sMend or drop these, and send all again.", layout.Join(faults))
	}
	v.dropped = len(faults)
	return sound, nil
}
