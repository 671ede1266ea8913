package suite

import (
	"regexp"
	"strconv"
	"strings"
)

// The parser's error types are private, so their text is all there is to go on.
var parserError = regexp.MustCompile(`(?m)^\((\d+):\d+\): (.*)$`)

// explain words the parser's errors for the user.
func (b *builder) explain(err error) {
	matches := parserError.FindAllStringSubmatch(err.Error(), maxErrorsPerFile)
	if len(matches) == 0 {
		b.found.refuse(0, err.Error(), "Check the file's Gherkin syntax.")
	}
	for _, match := range matches {
		line, _ := strconv.Atoi(match[1]) // the pattern admits only digits
		message, _, _ := strings.Cut(match[2], ", got '")
		switch {
		// The cases that return are those after which every line is an error too.
		case strings.HasPrefix(message, "Language not supported"):
			b.found.refuse(line, "Gherkin has no language "+excerpt(strings.TrimPrefix(message, "Language not supported: ")),
				"Use a code such as en, de, es, fr, pt or zh-CN.")
			return
		case strings.Contains(message, "#FeatureLine"):
			b.explainNoFeature(min(line, len(b.lines)))
			return
		case strings.HasPrefix(message, "inconsistent cell count"):
			b.found.refuse(line, "this row does not have as many cells as the first row of its table",
				`Start and end each row with |, and write \| for a bar inside a cell.`)
		case strings.HasPrefix(message, "A tag may not contain whitespace"):
			b.found.refuse(line, "a tag cannot hold a space", "Start each tag with @, and join its words with - or _.")
		case line > len(b.lines):
			b.explainEarlyEnd()
		case !strings.Contains(message, "#EOF"):
			b.explainUnexpected(line, true)
			return
		default:
			b.explainUnexpected(line, false)
		}
	}
}

func (b *builder) explainNoFeature(line int) {
	feature := b.doc.dialect.FeatureKeywords()[0]
	text := plain(b.lines[line-1])
	if keyword, ok := likeHeading(text, b.doc.dialect.FeatureKeywords()); ok {
		b.refuseHeading(line, text, keyword)
		return
	}
	b.found.refuse(line, "the file does not start with a "+feature+" line",
		"Put `"+feature+": <name>` first. For keywords in another language, put a line such as `# language: fr` above it.")
}

func (b *builder) explainEarlyEnd() {
	if b.docStringLine != 0 {
		b.found.refuse(b.docStringLine, "this doc string is never closed", "End it with the same delimiter, on a line of its own.")
		return
	}
	b.found.refuse(len(b.lines), "the file ends with tags that belong to nothing", "Put tags above a scenario, or delete them.")
}

func (b *builder) explainUnexpected(line int, afterTags bool) {
	text := plain(b.lines[line-1])
	step, isStep := likeStep(text, b.doc.dialect)
	heading, isHeading := likeHeading(text, headingKeywords(b.doc.dialect))
	switch {
	case isStep && step.spelling != exact:
		b.found.refuse(line, excerpt(text)+" is not a step", step.remedy())
	case isHeading && !strings.HasPrefix(text, heading+":"):
		b.refuseHeading(line, text, heading)
	case afterTags:
		b.found.refuse(line, excerpt(text)+" cannot have tags", "Put tags only above a Feature, a Rule, a scenario or its Examples.")
	case isStep:
		b.found.refuse(line, excerpt(text)+" comes after the Examples", "Move it above them, or start a new scenario.")
	case isHeading:
		b.found.refuse(line, excerpt(text)+" is out of place",
			"A file has one Feature; a Background comes once, before the scenarios; Examples follow a scenario's steps.")
	default:
		b.found.refuse(line, excerpt(text)+" is not a step, a table row or a heading",
			"Start it with a step keyword, join it to the line above, or make it a comment with #.")
	}
}

func (b *builder) refuseHeading(line int, text, keyword string) {
	b.found.refuse(line, excerpt(text)+" is not a heading", headingRemedy(keyword))
}
