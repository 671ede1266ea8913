package suite

import (
	"errors"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
)

// document is a parsed file, with the positions that the parser's tree leaves out.
type document struct {
	feature      *messages.Feature // nil in a file of blanks and comments
	dialect      *gherkin.Dialect
	languageLine int                 // 0 if there is none
	descriptions map[int][]proseLine // by the line of their heading
}

// proseLine is a line that the parser took as description.
type proseLine struct {
	number int
	text   string
}

func defaultDialect() *gherkin.Dialect {
	return gherkin.DialectsBuiltin().GetDialect(gherkin.DefaultDialect)
}

func parse(lines []string, found *findings) (doc document, parsed bool) {
	b := &builder{
		AstBuilder: gherkin.NewAstBuilder(func() string { return "" }),
		lines:      lines,
		found:      found,
		doc: document{
			dialect:      defaultDialect(),
			descriptions: map[int][]proseLine{},
		},
	}
	m := &matcher{Matcher: gherkin.NewMatcher(gherkin.DialectsBuiltin())}
	if err := gherkin.NewParser(b).Parse(&scanner{lines: lines}, m); err != nil {
		b.explain(err)
		return b.doc, false
	}
	b.doc.feature = b.GetGherkinDocument().Feature
	return b.doc, true
}

// builder watches the parser's tokens for text that its tree would drop.
type builder struct {
	gherkin.AstBuilder
	lines []string
	found *findings
	doc   document

	headingLine   int
	docStringLine int // where the open doc string began; 0 outside one
	docString     []string
}

func (b *builder) Build(token *gherkin.Token) (bool, error) {
	line := token.Location.Line
	switch token.Type {
	case gherkin.TokenTypeFeatureLine, gherkin.TokenTypeRuleLine, gherkin.TokenTypeBackgroundLine,
		gherkin.TokenTypeScenarioLine, gherkin.TokenTypeExamplesLine:
		b.headingLine = line
	case gherkin.TokenTypeLanguage:
		if dialect := gherkin.DialectsBuiltin().GetDialect(token.Text); dialect != nil {
			b.doc.dialect, b.doc.languageLine = dialect, line
		}
	case gherkin.TokenTypeTableRow:
		b.checkRowEnd(line)
	case gherkin.TokenTypeDocStringSeparator:
		return b.buildDelimiter(token)
	case gherkin.TokenTypeOther:
		b.addText(line, token.Text)
		return true, nil
	default:
	}
	return b.AstBuilder.Build(token)
}

func (b *builder) addText(line int, text string) {
	if b.docStringLine != 0 {
		b.docString = append(b.docString, text)
	} else if text = plain(text); text != "" {
		b.doc.descriptions[b.headingLine] = append(b.doc.descriptions[b.headingLine], proseLine{line, text})
	}
}

func (b *builder) buildDelimiter(token *gherkin.Token) (bool, error) {
	line, opens := token.Location.Line, b.docStringLine == 0
	after := trimBlanks(strings.TrimPrefix(plain(b.lines[line-1]), token.Keyword))
	isMediaType := opens && !strings.Contains(after, token.Keyword) && (!strings.Contains(after, " ") || strings.Contains(after, ";"))
	if !isBlankOrComment(after) && !isMediaType {
		b.found.refuse(line, excerpt(after)+" is on the line of a doc string's delimiter, so it would be dropped",
			"Put each "+token.Keyword+" on a line of its own.")
	}
	if opens {
		b.docStringLine = line
		return b.AstBuilder.Build(token)
	}
	// Handed over line by line, a doc string takes the parser quadratic time.
	content := strings.Join(b.docString, "\n")
	b.docStringLine, b.docString = 0, nil
	return b.AstBuilder.Build(&gherkin.Token{Type: gherkin.TokenTypeOther, Text: content})
}

func (b *builder) checkRowEnd(line int) {
	row := plain(b.lines[line-1])
	masked := strings.NewReplacer(`\\`, "..", `\|`, "..").Replace(row)
	if after := row[strings.LastIndexByte(masked, '|')+1:]; !isBlankOrComment(after) {
		b.found.refuse(line, excerpt(trimBlanks(after))+" is after the last | of its row, so it would be dropped", "End the row with |.")
	}
}

// Parse reads a feature that is not on disk, or not yet. Its errors are those of Load.
func Parse(path, text string) (Feature, error) {
	found := &findings{path: path}
	flat := readFeature(splitLines(strings.TrimPrefix(text, "\ufeff")), found)
	return flat.Feature, errors.Join(found.inLineOrder()...)
}
