package guard

import (
	"regexp"
	"slices"
	"strings"
)

// sighting is a locator at which a run has failed, as Playwright prints it.
type sighting struct {
	letters string
	quoted  []string
	// found says that it matched, and that the element was not as the test wants it.
	found bool
}

var (
	printedLocator = regexp.MustCompile(`(?m)(?:^\s*Locator:\s+|- waiting for |strict mode violation: )((?:locator|frameLocator|getBy\w+)\(.*\))`)
	resolved       = regexp.MustCompile(`locator resolved to (?:<|[1-9]|hidden|visible|JSHandle)`)
	quotedText     = regexp.MustCompile(`'((?:[^'\\]|\\.)*)'`)
	notLetters     = regexp.MustCompile(`^(?:xpath|css)=|[^\pL\pN]`)
)

// Learn takes the error of a failed test. Only a locator that has been seen to find nothing, or too much, may be moved.
func (g *Guard) Learn(failure string) {
	g.neverIdle = g.neverIdle || strings.Contains(failure, ".waitForLoadState: ")
	printed := printedLocator.FindStringSubmatch(failure)
	if printed == nil {
		return
	}
	s := sighting{letters: lettersOf(printed[1]), found: resolved.MatchString(failure) && !strings.Contains(failure, "strict mode violation: ")}
	for _, quoted := range quotedText.FindAllStringSubmatch(printed[1], -1) {
		s.quoted = append(s.quoted, lettersOf(quoted[1]))
	}
	g.sightings = append(g.sightings, s)
}

// lettersOf leaves out what Playwright may escape or quote in its own way.
func lettersOf(text string) string { return strings.ToLower(notLetters.ReplaceAllString(text, "")) }

func (s sighting) isOf(l locator) bool {
	return !slices.ContainsFunc(l.texts, func(t text) bool {
		if t.whole {
			return !slices.Contains(s.quoted, lettersOf(t.letters))
		}
		return !strings.Contains(s.letters, lettersOf(t.letters))
	})
}

// whyNotStale is empty for a locator that has failed to find its element, and never failed with it.
func (g *Guard) whyNotStale(l locator) string {
	switch {
	case slices.ContainsFunc(g.sightings, func(s sighting) bool { return s.found && s.isOf(l) }):
		return "moves a locator that finds its element. What is wrong is the element's text or state"
	case !slices.ContainsFunc(g.sightings, func(s sighting) bool { return s.isOf(l) }):
		return "moves a locator that no run has shown to be stale. Run the tests until one fails at it"
	}
	return ""
}
