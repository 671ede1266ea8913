package messages

import (
	"path/filepath"
	"slices"
	"strings"

	cucumber "github.com/cucumber/messages/go/v34"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/suite"
)

// addFeature tells of the file that the scenarios share, and returns the pickle of each.
func (s *stream) addFeature(scenarios []event.Scenario) []*cucumber.Pickle {
	file := scenarios[0].File
	uri, text := filepath.ToSlash(file), s.run.TextOf(file)
	doc, pickles := s.fromText(uri, text, scenarios)
	if doc != nil {
		s.add(cucumber.Envelope{Source: &cucumber.Source{Uri: uri, Data: text, MediaType: cucumber.SourceMediaType_TEXT_X_CUCUMBER_GHERKIN_PLAIN}})
	} else {
		doc = s.flatTree(uri, scenarios)
		pickles = suite.Pickles(doc, s.newID)
	}
	// The protocol has no place for warnings, and tools show a description, as Markdown.
	for _, warning := range failure.WarningsFor(s.run, file) {
		doc.Feature.Description = strings.TrimLeft(doc.Feature.Description+"\n\n"+layout.Markdown(warning), "\n")
	}
	s.add(cucumber.Envelope{GherkinDocument: doc})
	for i, pickle := range pickles {
		wordAsRun(pickle, scenarios[i])
		s.add(cucumber.Envelope{Pickle: pickle})
	}
	return pickles
}

// fromText returns nil unless the text has each scenario as it ran, which one that was reworded in a pause is not.
// Nor may a plan have run one twice: tools show one result for a scenario, and it could be the green one.
func (s *stream) fromText(uri, text string, scenarios []event.Scenario) (*cucumber.GherkinDocument, []*cucumber.Pickle) {
	doc := suite.Tree(text, s.newID)
	if doc == nil {
		return nil, nil
	}
	doc.Uri = uri
	unused := map[int]*cucumber.Pickle{}
	for _, pickle := range suite.Pickles(doc, s.newID) {
		unused[int(pickle.Location.Line)] = pickle
	}
	var pickles []*cucumber.Pickle
	for _, scenario := range scenarios {
		pickle := unused[scenario.Line]
		if pickle == nil || !slices.EqualFunc(pickle.Steps, writtenSteps(scenario), isSameStep) {
			return nil, nil
		}
		delete(unused, scenario.Line)
		pickles = append(pickles, pickle)
	}
	return doc, pickles
}

// isSameStep does not compare an Outline's, which rote fills in and masks in its own way.
func isSameStep(parsed *cucumber.PickleStep, ran event.Step) bool {
	ofOutline := len(parsed.AstNodeIds) > 1
	return ofOutline || slices.Equal(strings.Fields(parsed.Text), strings.Fields(ran.Text))
}

// wordAsRun gives a pickle the texts that every other report has.
func wordAsRun(pickle *cucumber.Pickle, scenario event.Scenario) {
	pickle.Name = layout.Line(scenario.Name)
	for i, ran := range writtenSteps(scenario) {
		step := pickle.Steps[i]
		step.Text = layout.Line(ran.Text)
		if step.Argument == nil {
			continue
		}
		if doc := step.Argument.DocString; doc != nil {
			doc.Content = ran.DocString
		}
		if table := step.Argument.DataTable; table != nil {
			table.Rows = pickleRows(ran.Table)
		}
	}
}

func pickleRows(table [][]string) []*cucumber.PickleTableRow {
	rows := []*cucumber.PickleTableRow{}
	for _, values := range table {
		row := &cucumber.PickleTableRow{Cells: []*cucumber.PickleTableCell{}}
		for _, value := range values {
			row.Cells = append(row.Cells, &cucumber.PickleTableCell{Value: value})
		}
		rows = append(rows, row)
	}
	return rows
}
