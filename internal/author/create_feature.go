package author

import (
	"context"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// Mode says what a new test is written from.
type Mode string

// The modes. All but FromGherkin need a model.
const (
	FromGherkin     Mode = "gherkin"
	FromDescription Mode = "description"
	// FromMix is a description with steps in it, which stay as they are.
	FromMix Mode = "hybrid"
)

// NewTest is a feature to write. With no Mode, its text decides.
type NewTest struct {
	Name, Text string
	Mode       Mode
}

// Created tells of a new feature.
type Created struct {
	Path, Gherkin string
	Mode          Mode
	Usage         event.Usage
}

var (
	stepLine     = regexp.MustCompile(`(?m)^[\s\p{Zs}]*(?:Given|When|Then|And|But)[\t\p{Zs}]+(\S.*)$`)
	scenarioLine = regexp.MustCompile(`(?m)^[\s\p{Zs}]*(Scenario|Scenario Outline|Example|Background|Rule):`)
	featureLine  = regexp.MustCompile(`(?m)^[\s\p{Zs}]*(Feature:|#\s*language\s*:)`)
)

// Create writes the test into a folder, once the loader has accepted it. The usage is set whatever the error.
func (t NewTest) Create(ctx context.Context, folder string, options settings.Options) (Created, error) {
	title, file, err := nameFile(t.Name, folder, ".feature")
	if err != nil {
		return Created{}, err
	}
	headed := withHeadings(title, t.Text)
	text := headed.typed
	if strings.TrimSpace(text) == "" {
		return Created{}, refuse("the test has no text\n  Write its steps, or describe it")
	}
	created := Created{Path: filepath.Join(folder, file), Gherkin: headed.text, Mode: t.Mode}
	_, fault := parse(created.Path, created.Gherkin)
	if created.Mode == "" {
		created.Mode = modeOf(text, fault == nil)
	}
	switch created.Mode {
	case FromGherkin:
		err = headed.asTyped(fault, created.Path)
	case FromDescription, FromMix:
		created.Gherkin, created.Usage, err = (&draft{path: created.Path, title: title, text: text, keepsSteps: created.Mode == FromMix}).write(ctx, options)
	default:
		err = refuse("there is no mode %q\n  Use %s, %s or %s", t.Mode, FromGherkin, FromDescription, FromMix)
	}
	if err != nil {
		return created, err
	}
	return created, writeNew(folder, file, created.Gherkin)
}

// modeOf takes prose above bare steps for a mix. Gherkin would read it as a remark, and test none of it.
func modeOf(text string, parses bool) Mode {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	switch {
	case featureLine.MatchString(text), parses && (scenarioLine.MatchString(text) || stepLine.MatchString(first)):
		return FromGherkin
	case stepLine.MatchString(text):
		return FromMix
	}
	return FromDescription
}

func parse(path, gherkin string) (suite.Feature, error) {
	feature, err := suite.Parse(path, gherkin)
	switch {
	case err != nil:
		return feature, &settings.InputError{Err: err}
	case len(feature.Scenarios) == 0:
		return feature, refuse("%s: the feature has no scenario\n  Add one", path)
	}
	for _, scenario := range feature.Scenarios {
		if len(scenario.Steps) == 0 {
			return feature, refuse("%s:%d: this scenario has no steps\n  Add them", path, scenario.Line)
		}
	}
	return feature, nil
}
