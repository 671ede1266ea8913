package maintain

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/rote-dev/rote/internal/event"
)

// rating is the class that a test is sorted into.
type rating string

const (
	flaky   rating = "flaky"
	failing rating = "always failing"
	// unproven has not failed, and has not run every time either.
	unproven rating = "not always run"
	stable   rating = "stable"
	skipped  rating = "skipped"
)

// score is how one test has fared.
type score struct {
	name, file     string
	line           int
	passed, failed int
	errors         []errorGroup
	// unrun says why it once did not run.
	unrun     string
	diagnosis *diagnosis
}

type errorGroup struct {
	shape, example string
	times          int
}

// scores are in the order in which the tests first ran.
type scores []*score

func (s *scores) of(name, file string, line int) *score {
	if at := slices.IndexFunc(*s, func(t *score) bool { return t.name == name && t.line == line }); at >= 0 {
		return (*s)[at]
	}
	*s = append(*s, &score{name: name, file: file, line: line})
	return (*s)[len(*s)-1]
}

// varying is what differs between two errors of one cause: times, counts, ports and ids.
var varying = regexp.MustCompile(`[\da-f-]*\d[\da-f.-]*`)

func (t *score) fail(cause string) {
	t.failed++
	shape := varying.ReplaceAllString(cause, "0")
	if at := slices.IndexFunc(t.errors, func(g errorGroup) bool { return g.shape == shape }); at >= 0 {
		t.errors[at].times++
	} else {
		t.errors = append(t.errors, errorGroup{shape, cause, 1})
	}
}

// rating calls a test stable only if it has passed in every round.
func (t *score) rating(rounds int) rating {
	switch {
	case t.failed > 0 && t.passed > 0:
		return flaky
	case t.failed > 0:
		return failing
	case t.unrun == "" && t.passed == 0:
		return skipped
	case t.unrun != "" || t.passed < rounds:
		return unproven
	}
	return stable
}

func (t *score) passRate() string {
	if t.passed+t.failed == 0 {
		return "never ran"
	}
	return fmt.Sprintf("passed %d of %d (%d%%)", t.passed, t.passed+t.failed, 100*t.passed/(t.passed+t.failed))
}

func (s scores) rated(rounds int, ratings ...rating) (those scores) {
	for _, r := range ratings {
		those = append(those, slices.DeleteFunc(slices.Clone(s), func(t *score) bool { return t.rating(rounds) != r })...)
	}
	return those
}

func (s scores) totals(rounds int) string {
	text := fmt.Sprintf("%d tracked", len(s))
	for _, r := range []rating{flaky, failing, stable, unproven, skipped} {
		if n := len(s.rated(rounds, r)); n > 0 || r != unproven && r != skipped {
			text += fmt.Sprintf(", %d %s", n, r)
		}
	}
	return text
}

func (s scores) exitCode(rounds int) int {
	switch {
	case len(s.rated(rounds, flaky, failing)) > 0:
		return event.ExitFailed
	case len(s.rated(rounds, unproven)) > 0:
		return event.ExitBlocked
	}
	return event.ExitGreen
}
