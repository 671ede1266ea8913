package guard

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	handleInMarkup   = regexp.MustCompile(`(?:^|\s)(id|class|className|data-test[\w-]*)\s*=\s*\{?["'` + "`" + `]([^"'` + "`" + `]*)`)
	handleInSelector = regexp.MustCompile(`[#.][A-Za-z_][\w-]*|\[\s*data-test[\w-]*\s*=\s*["']?([\w-]+)`)
)

// testIDSign stands before a test id, as # does before an id.
const testIDSign = "test id "

// LearnMarkup takes a source file of the app. An id, a class or a test id that it still has is not stale:
// where a run does not find that, the app has failed to show it.
func (g *Guard) LearnMarkup(path, text string) {
	for i, line := range strings.Split(text, "\n") {
		for _, found := range handleInMarkup.FindAllStringSubmatch(line, -1) {
			sign, known := map[string]string{"id": "#", "class": ".", "className": "."}[found[1]]
			if !known {
				sign = testIDSign
			}
			for name := range strings.FieldsSeq(found[2]) {
				g.markup[sign+name] = fmt.Sprintf("%s:%d", path, i+1)
			}
		}
	}
}

func handlesIn(selector string) (handles []string) {
	for _, found := range handleInSelector.FindAllStringSubmatch(selector, -1) {
		if found[1] != "" {
			found[0] = testIDSign + found[1]
		}
		handles = append(handles, found[0])
	}
	return handles
}

// whyStillThere refuses to drop handles of which the app's source has every one.
func (g *Guard) whyStillThere(old, now locator) string {
	dropped := slices.DeleteFunc(slices.Clone(old.handles), func(handle string) bool { return slices.Contains(now.handles, handle) })
	if len(dropped) == 0 || slices.ContainsFunc(dropped, func(handle string) bool { return g.markup[handle] == "" }) {
		return ""
	}
	return fmt.Sprintf("drops %s, which the app still has at %s. Perhaps the app fails to show it", dropped[0], g.markup[dropped[0]])
}
