package claim

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/oracle/world"
)

// A template is a sentence in which (a|b) is a choice, {0} an argument, and <verb> one of
// the verbs below. With a <verb> it words the denial too, while <=verb> is never negated.
// A template that starts with ! words only the denial.

var verbs = map[string]struct{ plain, negated string }{
	"see": {
		"((I|we) (should see|should see|see|can see|will see)|(the user|the visitor|the presenter|she|Maya) (sees|should see))",
		"((I|we) (should not see|should not see|do not see|don't see|cannot see)|(the user|the admin|he|Maya) (does not see|should not see))",
	},
	"is":       {"(is|is|should be|should be|must be|will be)", "(is not|isn't|should not be|should not be|must not be)"},
	"are":      {"(are|should be)", "(are not|should not be)"},
	"reads":    {"(is|should be|reads|should read|says|shows|should show|equals)", "(is not|should not be|does not read|should not say)"},
	"contains": {"(contains|should contain|includes|shows)", "(does not contain|should not contain|doesn't include)"},
	"contain":  {"(contain|should contain|show)", "(do not contain|should not contain)"},
	"has":      {"(has|should have)", "(does not have|should not have)"},
	"have":     {"(have|should have)", "(do not have|should not have)"},
	"appears":  {"(appears|should appear|is shown|is listed)", "(does not appear|should not appear|is not shown)"},
	"shown":    {"(is|should be) (visible|displayed|shown)", "(is not|should not be) (visible|displayed|shown)"},
}

var (
	verbHole    = regexp.MustCompile(`<=?[a-z]+>`)
	deniable    = regexp.MustCompile(`^!|<[a-z]`)
	innerChoice = regexp.MustCompile(`\([^()]*\)`)
)

// word returns any wording of a claim or its denial, if it has one.
func (m maker) word(c *Claim, denied bool) (Sentence, bool) {
	usable := slices.DeleteFunc(slices.Clone(c.templates), func(t string) bool {
		return t == "" || denied && !deniable.MatchString(t) || !denied && t[0] == '!'
	})
	if len(usable) == 0 {
		return Sentence{}, false
	}
	template := strings.TrimPrefix(world.Pick(m.Dice, usable), "!")
	if denied {
		template = verbHole.ReplaceAllStringFunc(template, func(hole string) string {
			if verb, known := verbs[strings.Trim(hole, "<>")]; known {
				return verb.negated
			}
			return hole
		})
	}
	return Sentence{Claim: c, Denied: denied, Text: m.fill(template, c.args...), Table: c.table}, true
}

// fill makes a template's choices, with no verb negated.
func (m maker) fill(template string, args ...any) string {
	text := verbHole.ReplaceAllStringFunc(template, func(hole string) string { return verbs[strings.Trim(hole, "<=>")].plain })
	for innerChoice.MatchString(text) {
		text = innerChoice.ReplaceAllStringFunc(text, func(choice string) string { return m.pick(strings.Split(choice[1:len(choice)-1], "|")) })
	}
	var holes []string
	for i, arg := range args {
		holes = append(holes, fmt.Sprintf("{%d}", i), fmt.Sprint(arg))
	}
	return strings.NewReplacer(holes...).Replace(text)
}

// onlyIf keeps a template for the pages on which a tester would write it.
func onlyIf(fits bool, template string) string {
	if fits {
		return template
	}
	return ""
}

func plural(noun string) string {
	switch {
	case strings.HasSuffix(noun, "y"):
		return strings.TrimSuffix(noun, "y") + "ies"
	case strings.HasSuffix(noun, "x"):
		return noun + "es"
	}
	return noun + "s"
}

func counted(n int, noun string) string {
	if n != 1 {
		noun = plural(noun)
	}
	return fmt.Sprint(n, " ", noun)
}

func withArticle(words string) string {
	if strings.ContainsAny(words[:1], "aeio") {
		return "an " + words
	}
	return "a " + words
}
