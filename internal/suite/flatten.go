package suite

import (
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

	"github.com/rote-dev/rote/internal/english"
)

// flatFeature builds a Feature from the parser's tree. The parser's own
// compiler would lose the keywords and where each value came from.
type flatFeature struct {
	Feature
	blocks   []block
	headings []Heading
	dialect  *gherkin.Dialect
	// parsed is false where the parser gave up, and there is no scenario for that reason.
	parsed bool

	found        *findings
	descriptions descriptionCheck
	outlineWords []string
	keys         keyring
}

// inherited is what a Feature or a Rule hands to the scenarios under it.
type inherited struct {
	tags       []string
	background []*messages.Step
}

func newFlatFeature(found *findings) *flatFeature {
	return &flatFeature{Feature: Feature{Path: found.path}, found: found, keys: newKeyring()}
}

func (f *flatFeature) addFeature(doc document) {
	feature := doc.feature
	f.Name, f.Line = feature.Name, int(feature.Location.Line)
	f.descriptions = descriptionCheck{doc, f.found}
	f.outlineWords = slices.DeleteFunc(slices.Clone(doc.dialect.ScenarioOutlineKeywords()), func(keyword string) bool {
		return slices.Contains(doc.dialect.ScenarioKeywords(), keyword)
	})

	defer f.openBlock(section, feature.Location, feature.Tags)()
	f.descriptions.outsideScenario(feature.Location, len(feature.Children) == 0)
	from := inherited{tags: withTags(nil, feature.Tags)}
	for _, child := range feature.Children {
		switch {
		case child.Background != nil:
			from = f.withBackground(from, child.Background)
		case child.Scenario != nil:
			f.addScenario(from, child.Scenario)
		default:
			f.addRule(from, child.Rule)
		}
	}
}

func (f *flatFeature) addRule(from inherited, rule *messages.Rule) {
	defer f.openBlock(section, rule.Location, rule.Tags)()
	f.descriptions.outsideScenario(rule.Location, len(rule.Children) == 0)
	from.tags = withTags(from.tags, rule.Tags)
	for _, child := range rule.Children {
		if child.Background != nil {
			from = f.withBackground(from, child.Background)
		} else {
			f.addScenario(from, child.Scenario)
		}
	}
}

func (f *flatFeature) withBackground(from inherited, background *messages.Background) inherited {
	if refused := f.descriptions.aboveSteps(background.Location, background.Steps); !refused && len(background.Steps) == 0 {
		f.descriptions.inPlaceOfSteps(background.Location, "Background")
	}
	from.background = slices.Concat(from.background, background.Steps)
	return from
}

func (f *flatFeature) addScenario(from inherited, scenario *messages.Scenario) {
	defer f.openBlock(section, scenario.Location, scenario.Tags)()
	line := int(scenario.Location.Line)
	if refused := f.descriptions.aboveSteps(scenario.Location, scenario.Steps); !refused && len(scenario.Steps) == 0 {
		f.descriptions.inPlaceOfSteps(scenario.Location, "scenario")
		from.background = nil
	}
	from.tags = withTags(from.tags, scenario.Tags)
	switch {
	case len(scenario.Examples) > 0:
		f.addOutline(from, scenario)
	case slices.Contains(f.outlineWords, scenario.Keyword) && hasPlaceholder(scenario.Steps):
		f.found.refuse(line, "this outline has no Examples", "Add an Examples table under its steps, or make it a plain scenario.")
	default:
		f.Scenarios = append(f.Scenarios, Scenario{
			Key:   f.keys.forScenario(scenario.Name),
			Name:  scenario.Name,
			Line:  line,
			Tags:  from.tags,
			Steps: newSteps(from.background, scenario.Steps),
		})
	}
}

func withTags(names []string, tags []*messages.Tag) []string {
	names = slices.Clone(names)
	for _, tag := range tags {
		if !slices.Contains(names, tag.Name) {
			names = append(names, tag.Name)
		}
	}
	return names
}

// newSteps shares no memory between calls, so each result can be filled in.
func newSteps(background, own []*messages.Step) []Step {
	source := slices.Concat(background, own)
	steps := make([]Step, len(source))
	phase := english.Given
	for i, step := range source {
		phase = phaseOf(step.KeywordType, phase)
		steps[i] = Step{
			Sentence:   english.Sentence{Phase: phase, Text: step.Text, Opening: i == 0},
			Keyword:    strings.TrimSpace(step.Keyword),
			Line:       int(step.Location.Line),
			Background: i < len(background),
		}
		if step.DataTable != nil {
			for _, row := range step.DataTable.Rows {
				steps[i].Table = append(steps[i].Table, cellsOf(row))
			}
		}
		if step.DocString != nil {
			steps[i].DocString = new(step.DocString.Content)
		}
	}
	return steps
}

func phaseOf(keyword messages.StepKeywordType, previous english.Phase) english.Phase {
	switch keyword {
	case messages.StepKeywordType_CONTEXT:
		return english.Given
	case messages.StepKeywordType_ACTION:
		return english.When
	case messages.StepKeywordType_OUTCOME:
		return english.Then
	case messages.StepKeywordType_CONJUNCTION:
		return previous
	default:
		return english.Any
	}
}

func cellsOf(row *messages.TableRow) []string {
	cells := make([]string, len(row.Cells))
	for i, cell := range row.Cells {
		cells[i] = cell.Value
	}
	return cells
}
