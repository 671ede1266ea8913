package suite

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	messages "github.com/cucumber/messages/go/v34"
)

// descriptionCheck looks for steps in descriptions. The parser takes any
// unknown line under a heading as prose, and a check that is prose cannot fail.
type descriptionCheck struct {
	doc   document
	found *findings
}

// describedLine is a line of description, with how it resembles a step.
type describedLine struct {
	proseLine
	stepLike
	isStepLike bool
}

func (c descriptionCheck) linesUnder(heading *messages.Location) []describedLine {
	var lines []describedLine
	for _, line := range c.doc.descriptions[int(heading.Line)] {
		step, ok := likeStep(line.text, c.doc.dialect)
		lines = append(lines, describedLine{line, step, ok})
	}
	return lines
}

// aboveSteps checks the description of a scenario or a Background, and reports
// whether it refused a line. Only a misspelt step can end up there.
func (c descriptionCheck) aboveSteps(heading *messages.Location, steps []*messages.Step) (refused bool) {
	lines := c.linesUnder(heading)
	lastProse := len(lines) - 1
	for lastProse >= 0 && lines[lastProse].isStepLike {
		lastProse--
	}
	for i, line := range lines {
		meant, mistyped := mistypedKeyword(line.text, c.doc.dialect, steps)
		switch {
		case !line.isStepLike && mistyped && len(steps) > 0:
			c.found.refuse(line.number, excerpt(line.text)+" is read as description, so it would never run",
				"If it is a step, start it with `"+meant+"`; if not, make it a comment with #.")
			refused = true
		case !line.isStepLike:
			// A step with no keyword looks like this.
			if len(steps) > 0 && int(steps[0].Location.Line) == line.number+1 && !endsSentence(line.text) {
				c.found.warn(line.number, excerpt(line.text)+" is read as description, so it does not run",
					"If it is a step, start it with a keyword; if not, end it with a full stop.")
			}
		case len(steps) == 0, line.spelling == mangled, i > lastProse && standsAsStep(lines, i, steps[0]):
			c.found.refuse(line.number, excerpt(line.text)+" is read as description, so it would never run", line.remedy())
			refused = true
		default:
			c.found.warn(line.number, excerpt(line.text)+" is read as description, so it does not run",
				"If it is a step, write `"+line.keyword+"`; if not, start the line with another word.")
		}
	}
	return refused
}

// inPlaceOfSteps checks the description of a scenario or a Background with no steps. A note on what is to come
// is fine there, but not steps whose keywords are misspelt, left out or in another language,
// nor a table under "Example:" for "Examples:".
func (c descriptionCheck) inPlaceOfSteps(heading *messages.Location, section string) {
	lines := c.linesUnder(heading)
	for _, line := range lines {
		first, _ := utf8.DecodeRuneInString(line.text)
		oneOfSeveral := len(lines) > 1 && unicode.IsLetter(first) && !endsSentence(lines[len(lines)-1].text)
		if oneOfSeveral || first == '|' || strings.Contains(line.text, `"`) || startsWithSlip(line.text, c.doc.dialect) {
			c.found.refuse(line.number, excerpt(line.text)+" is read as description, so this "+section+" has no steps",
				"If it is a step, start it with a keyword; if not, make it a comment with #.")
			return
		}
	}
}

// standsAsStep judges a lower-case line with no prose between it and the first
// step. Two things speak for prose: that it goes on with a sentence, and that a
// Given follows. One is enough, unless the line is itself a "given".
func standsAsStep(lines []describedLine, i int, first *messages.Step) bool {
	continues := false
	if i > 0 {
		above := lines[i-1]
		continues = !above.isStepLike && above.number+1 == lines[i].number && !endsSentence(above.text)
	}
	givenFollows := first.KeywordType == messages.StepKeywordType_CONTEXT
	if lines[i].kind == messages.StepKeywordType_CONTEXT {
		return !continues || !givenFollows
	}
	return !continues && !givenFollows
}

// outsideScenario checks the description of a Feature, a Rule or Examples, where
// user stories and lists are at home. It reports at most one line, as the steps
// that follow share its fault. isEmpty says that nothing else is under the heading.
func (c descriptionCheck) outsideScenario(heading *messages.Location, isEmpty bool) {
	lines := c.linesUnder(heading)
	var doubtful []describedLine
	for i, line := range lines {
		var next describedLine
		if i+1 < len(lines) {
			next = lines[i+1]
		}
		keyword, isHeading := likeHeading(line.text, c.headingsOfSteps())
		hasColon, quotes := strings.Contains(line.text, ":"), strings.Contains(line.text, `"`)
		stepFollows := next.isStepLike && next.spelling != lowerCase && next.keyword != "*"
		switch {
		case isHeading && (next.opensWithCapital() || hasColon && next.kind == messages.StepKeywordType_CONTEXT):
			c.found.refuse(line.number, excerpt(line.text)+" is read as description, so the steps under it would never run", headingRemedy(keyword))
			return
		case line.opensWithCapital() && (isEmpty || quotes || stepFollows):
			c.found.refuse(line.number, excerpt(line.text)+" is in no scenario, so it would never run",
				"Move it under a "+c.scenarioHeading()+" line. If it is prose, make it a comment with #.")
			return
		case isHeading && hasColon && next.isStepLike:
			doubtful = append(doubtful, next)
		case line.opensWithCapital(), line.isStepLike && (quotes || line.opens() && next.isStepLike):
			doubtful = append(doubtful, line)
		}
	}
	if len(doubtful) > 0 {
		c.found.warn(doubtful[0].number, excerpt(doubtful[0].text)+" is in no scenario, so it does not run",
			"If it is a step, move it under a "+c.scenarioHeading()+" line; if not, start the line with another word.")
	}
}

func (l describedLine) opensWithCapital() bool {
	return l.isStepLike && l.opens() && l.spelling != lowerCase
}

func (c descriptionCheck) headingsOfSteps() []string {
	d := c.doc.dialect
	return slices.Concat(d.BackgroundKeywords(), d.ScenarioKeywords(), d.ScenarioOutlineKeywords())
}

// The first keyword of most dialects is their word for Example.
func (c descriptionCheck) scenarioHeading() string {
	keywords := c.doc.dialect.ScenarioKeywords()
	return "`" + keywords[len(keywords)-1] + ":`"
}

func endsSentence(text string) bool { return strings.TrimRight(text, ".!?:。") != text }
