package replay

import (
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/secret"
)

const longestExcerpt = 160

// excerpt quotes a text or, of a long one, the lines that come nearest to what was wanted.
func excerpt(text, wanted string) string {
	if text = secret.MaskFields(text); len(strings.Fields(text)) == 0 {
		return "no text"
	}
	if len(quote(text)) <= longestExcerpt {
		return quote(text)
	}
	var lines []string
	for line := range strings.Lines(text) {
		if line = strings.Join(strings.Fields(line), " "); line != "" {
			lines = append(lines, line)
		}
	}
	best, bestScore := 0, 0.25
	for i, line := range lines {
		if score := likeness(line, wanted); score > bestScore {
			best, bestScore = i, score
		}
	}
	shown := lines[best]
	for next := best + 1; next < len(lines) && bestScore == 0.25 && len(shown) < longestExcerpt; next++ {
		shown += " | " + lines[next]
	}
	return "… " + quote(shown) + " …"
}

func likeness(line, wanted string) float64 {
	if words.Contains(line, wanted) {
		return 1
	}
	return page.Similarity(line, wanted)
}

const mostQuoted = 12

func quoteAll(texts []string) string {
	if len(texts) == 0 {
		return "none"
	}
	var quoted []string
	for _, text := range texts[:min(len(texts), mostQuoted)] {
		quoted = append(quoted, quote(text))
	}
	if len(texts) > mostQuoted {
		quoted = append(quoted, fmt.Sprintf("and %d more", len(texts)-mostQuoted))
	}
	return strings.Join(quoted, ", ")
}
