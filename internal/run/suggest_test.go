package run

import (
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/suite"
)

func TestAFeatureWithLoneCRsIsLeftOutOfThePatch(t *testing.T) {
	source := []byte("Feature: A\rScenario: B\rWhen I clik \"Save\"\rThen I see \"Saved\"\r")
	feature, err := suite.Decode("a.feature", source)
	if err != nil {
		t.Fatal(err)
	}
	m := &featurePatch{Lineup: &lineup.Lineup{}, feature: &lineup.Feature{Feature: feature}, secrets: &secret.Set{}, source: source}
	m.mendLine([]attempt.Finding{{Step: feature.Scenarios[0].Steps[0], Rewording: `I click "Save"`}})
	if len(m.Made) > 0 || len(m.LeftOut) != 1 || m.LeftOut[0].Wording != `When I click "Save"` || !strings.Contains(m.LeftOut[0].Note, "lone CR") {
		t.Errorf("got %+v", m.Suggestions)
	}
}
