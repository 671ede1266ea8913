package pwtest

import (
	"os"
	"regexp"
	"strings"
)

var (
	snapshot = regexp.MustCompile("(?s)```yaml\n(.*?)\n```")
	// A snapshot has what was typed into each field, and does not tell which are for passwords.
	typedValue = regexp.MustCompile(`(?m)^(\s*- '?textbox(?: "(?:[^"\\]|\\.)*")?[^:\n]*:) .*$|^(\s*- /placeholder: .*\n\s*- text:) .*$`)
	// These roles take their name from their content, and so from the fields inside them.
	nameFromContent = regexp.MustCompile(`^(\s*- '?(?:row|cell|gridcell|columnheader|rowheader|heading|link|button|checkbox|radio|switch|option|menuitem\w*|tab|treeitem|tooltip)) "(?:[^"\\]|\\.)*"`)
)

const typed = " (typed text)"

// Page returns what the page showed when the test failed, without what was typed into it.
// It reads Playwright's output folder, and is empty if that has no snapshot.
func (t Test) Page() string {
	for _, attempt := range t.Attempts {
		for _, attachment := range attempt.Attachments {
			if attachment.Name != "error-context" {
				continue
			}
			data, _ := os.ReadFile(attachment.Path) // the failure stands without it
			if found := snapshot.FindSubmatch(data); found != nil {
				return withoutTypedText(string(found[1]))
			}
		}
	}
	return ""
}

func withoutTypedText(page string) string {
	lines := strings.Split(typedValue.ReplaceAllString(page, "$1$2"+typed), "\n")
	// Going upwards, a line holds a filled field if it is less indented than all since that field.
	inner := 0
	for i := len(lines) - 1; i >= 0; i-- {
		switch indent := len(lines[i]) - len(strings.TrimLeft(lines[i], " ")); {
		case strings.HasSuffix(lines[i], typed):
			inner = indent
		case indent < inner:
			inner, lines[i] = indent, nameFromContent.ReplaceAllString(lines[i], "$1")
		}
	}
	return strings.Join(lines, "\n")
}
