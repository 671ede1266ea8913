package suite

import (
	"fmt"
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"
)

// addOutline adds one scenario for each row of the outline's Examples.
func (f *flatFeature) addOutline(from inherited, outline *messages.Scenario) {
	first := len(f.Scenarios)
	for _, examples := range outline.Examples {
		f.descriptions.outsideScenario(examples.Location, false)
		if f.checkTable(examples) {
			f.checkPlaceholders(from.background, outline, examples)
			f.addExamples(from, outline, examples)
		}
	}
	rows := f.Scenarios[first:]
	for i, key := range f.keys.forRows(outline.Name, len(rows)) {
		rows[i].Key = key
	}
}

func (f *flatFeature) addExamples(from inherited, outline *messages.Scenario, examples *messages.Examples) {
	defer f.openBlock(partOfOutline, examples.Location, examples.Tags)()
	columns := cellsOf(examples.TableHeader)
	for _, cells := range examples.TableBody {
		closeRow := f.openBlock(partOfOutline, cells.Location, nil)
		values := newRow(columns, cellsOf(cells))
		steps := newSteps(from.background, outline.Steps)
		for i := len(from.background); i < len(steps); i++ {
			values.fillSentence(&steps[i].Sentence)
		}
		name, _ := values.fill(outline.Name)
		f.Scenarios = append(f.Scenarios, Scenario{
			Name:  name,
			Line:  int(cells.Location.Line),
			Tags:  withTags(from.tags, examples.Tags),
			Steps: steps,
		})
		closeRow()
	}
}

// checkTable reports whether the Examples can be expanded.
func (f *flatFeature) checkTable(examples *messages.Examples) bool {
	if len(examples.TableBody) == 0 {
		f.found.refuse(int(examples.Location.Line), "these Examples have no rows, so they would run nothing",
			"Add a row of column names, and a row of values under it.")
		return false
	}
	seen := map[string]bool{}
	for _, name := range cellsOf(examples.TableHeader) {
		if seen[name] {
			f.found.refuse(int(examples.TableHeader.Location.Line), "two columns are named "+excerpt(name), "Give each column a name of its own.")
		}
		seen[name] = true
	}
	return true
}

// checkPlaceholders refuses placeholders that would stay text. A check that
// such a text is absent would always pass.
func (f *flatFeature) checkPlaceholders(background []*messages.Step, outline *messages.Scenario, examples *messages.Examples) {
	columns := cellsOf(examples.TableHeader)
	header := newRow(columns, columns)
	for _, at := range textsOf(outline.Steps) {
		for _, name := range header.missing(at.text) {
			cause := fmt.Sprintf("<%s> is not a column of the Examples on line %d", name, examples.Location.Line)
			switch readTag(name, at, columnsOf(outline)) {
			case lostColumn:
				f.found.refuse(at.line, cause,
					fmt.Sprintf(`Use one of <%s>, or add the column. If it is text, such as HTML, write \<%s>.`, strings.Join(columns, ">, <"), name))
			case likelyTag:
				f.found.warn(at.line, cause+", so it is read as text", fmt.Sprintf(`If it is text, write \<%s>; if not, add the column.`, name))
			case sureTag:
			}
		}
	}
	for _, at := range textsOf(background) {
		for _, name := range header.used(at.text) {
			f.found.refuse(at.line, fmt.Sprintf("<%s> is in a Background, where Examples fill nothing in", name),
				"Move the step into the outline. If it is text, rename the column.")
		}
	}
}

func columnsOf(outline *messages.Scenario) (columns []column) {
	texts := textsOf(outline.Steps)
	for _, examples := range outline.Examples {
		if examples.TableHeader == nil {
			continue
		}
		for _, name := range cellsOf(examples.TableHeader) {
			used := slices.ContainsFunc(texts, func(at textAt) bool { return strings.Contains(at.text, "<"+name+">") })
			columns = append(columns, column{name, used})
		}
	}
	return columns
}

// hasPlaceholder reports whether the steps need Examples. An outline that needs none is a plain scenario, as in Cucumber.
func hasPlaceholder(steps []*messages.Step) bool {
	return slices.ContainsFunc(textsOf(steps), func(at textAt) bool { return len(row{}.missing(at.text)) > 0 })
}

type textAt struct {
	line        int
	text        string
	inDocString bool
}

// textsOf lists every text of the steps that can hold a placeholder.
func textsOf(steps []*messages.Step) (texts []textAt) {
	for _, step := range steps {
		texts = append(texts, textAt{int(step.Location.Line), step.Text, false})
		if table := step.DataTable; table != nil {
			for _, cells := range table.Rows {
				for _, cell := range cells.Cells {
					texts = append(texts, textAt{int(cells.Location.Line), cell.Value, false})
				}
			}
		}
		if doc := step.DocString; doc != nil {
			for i, line := range strings.Split(doc.Content, "\n") {
				texts = append(texts, textAt{int(doc.Location.Line) + 1 + i, line, true})
			}
		}
	}
	return texts
}
