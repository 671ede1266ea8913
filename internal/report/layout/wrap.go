package layout

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

const (
	maxCharacters = 400 // of one value
	maxLines      = 12  // of one value, before wrapping
	minWidth      = 16  // below this, overflowing reads better than wrapping
)

// Paragraph returns untrusted text as printable lines of at most width columns,
// cut when it is long. Its own line breaks are kept. Blank text gives no lines.
func Paragraph(text string, width int) []string { return Whole(Cut(strings.Trim(text, "\r\n")), width) }

// Whole is Paragraph for a text that must not be cut.
func Whole(text string, width int) []string {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, wrap(Line(strings.TrimRight(line, "\r\n")), max(width, minWidth))...)
	}
	return lines
}

// Cut shortens a long value, and says how much it left out.
func Cut(text string) string {
	characters, lines := 0, 1
	for i, r := range text {
		if r == '\n' {
			lines++
		}
		if characters == maxCharacters || lines > maxLines {
			return text[:i] + "… (" + Count(len([]rune(text[i:])), "more character") + ")"
		}
		characters++
	}
	return text
}

// wrap breaks at spaces only; the library's wrapping also breaks at hyphens,
// which splits paths and flags.
func wrap(text string, width int) []string {
	if len(text) <= width { // no character has more columns than bytes
		return []string{text}
	}
	var lines []string
	line := ""
	for i, word := range strings.Split(text, " ") {
		if i > 0 && Width(line)+1+Width(word) <= width {
			line += " " + word
			continue
		}
		if line = strings.TrimRight(line, " "); line != "" {
			lines = append(lines, line)
		}
		pieces := splitWord(word, width)
		lines, line = append(lines, pieces[:len(pieces)-1]...), pieces[len(pieces)-1]
	}
	if line == "" && len(lines) > 0 {
		return lines
	}
	return append(lines, line)
}

// splitWord leaves paths and addresses whole, so that they can be copied.
func splitWord(word string, width int) []string {
	if strings.Contains(word, "/") {
		return []string{word}
	}
	return strings.Split(ansi.Hardwrap(word, width, false), "\n")
}

// Hang puts lead before the first line and indents the others to match.
func Hang(lead string, lines []string) []string {
	hung := make([]string, len(lines))
	indent := strings.Repeat(" ", Width(lead))
	for i, line := range lines {
		hung[i] = strings.TrimRight(lead+line, " ")
		lead = indent
	}
	return hung
}

// Width returns how many columns text takes on a terminal.
func Width(text string) int { return ansi.StringWidth(text) }

// Pad fills text with spaces up to width columns.
func Pad(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-Width(text)))
}

// Fit cuts a line to width columns.
func Fit(line string, width int) string { return ansi.Truncate(line, max(width, 1), "…") }

// Join ends each line with a line break.
func Join(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return strings.Join(lines, "\n") + "\n"
}
