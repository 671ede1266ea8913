package failure

import "github.com/rote-dev/rote/internal/event"

// Style decorates one line of text. The nil Style leaves it plain.
type Style func(...string) string

// Apply returns text in the style.
func (s Style) Apply(text string) string {
	if s == nil || text == "" {
		return text
	}
	return s(text)
}

// Each returns the lines, each in the style.
func (s Style) Each(lines []string) []string {
	styled := make([]string, len(lines))
	for i, line := range lines {
		styled[i] = s.Apply(line)
	}
	return styled
}

// Palette holds the styles of a report. The zero Palette is plain text.
type Palette struct {
	Passed, Failed, Warning Style
	Strong, Faint, Link     Style
}

// Of returns the style of a status.
func (p Palette) Of(status event.Status) Style {
	switch status {
	case event.Passed:
		return p.Passed
	case event.Failed:
		return p.Failed
	case event.Skipped:
		return p.Faint
	default:
		return p.Warning
	}
}
