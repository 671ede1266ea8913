package messages

import (
	cucumber "github.com/cucumber/messages/go/v34"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
)

// flatTree makes a feature of results alone, with one plain scenario for each.
func (s *stream) flatTree(uri string, scenarios []event.Scenario) *cucumber.GherkinDocument {
	first := scenarios[0]
	feature := &cucumber.Feature{Location: at(first.FeatureLine), Tags: []*cucumber.Tag{}, Language: "en", Keyword: "Feature", Name: layout.Line(first.Feature)}
	for _, result := range scenarios {
		scenario := &cucumber.Scenario{
			Id: s.newID(), Location: at(result.Line), Keyword: "Scenario", Name: layout.Line(result.Name),
			Tags: []*cucumber.Tag{}, Steps: []*cucumber.Step{}, Examples: []*cucumber.Examples{},
		}
		for _, name := range result.Tags {
			scenario.Tags = append(scenario.Tags, &cucumber.Tag{Id: s.newID(), Location: scenario.Location, Name: name})
		}
		for _, step := range writtenSteps(result) {
			scenario.Steps = append(scenario.Steps, s.flatStep(step))
		}
		feature.Children = append(feature.Children, &cucumber.FeatureChild{Scenario: scenario})
	}
	return &cucumber.GherkinDocument{Uri: uri, Feature: feature, Comments: []*cucumber.Comment{}}
}

func (s *stream) flatStep(result event.Step) *cucumber.Step {
	step := &cucumber.Step{
		Id: s.newID(), Location: at(result.Line), Keyword: layout.Line(result.Keyword) + " ",
		KeywordType: cucumber.StepKeywordType_UNKNOWN, Text: layout.Line(result.Text),
	}
	if result.DocString != "" {
		step.DocString = &cucumber.DocString{Location: at(result.Line + 1), Content: result.DocString, Delimiter: `"""`}
	}
	if len(result.Table) > 0 {
		step.DataTable = &cucumber.DataTable{Location: at(result.Line + 1)}
	}
	for i, values := range result.Table {
		row := &cucumber.TableRow{Id: s.newID(), Location: at(result.Line + 1 + i), Cells: []*cucumber.TableCell{}}
		for _, value := range values {
			row.Cells = append(row.Cells, &cucumber.TableCell{Location: row.Location, Value: value})
		}
		step.DataTable.Rows = append(step.DataTable.Rows, row)
	}
	return step
}

func at(line int) *cucumber.Location { return &cucumber.Location{Line: int64(max(line, 1))} }
