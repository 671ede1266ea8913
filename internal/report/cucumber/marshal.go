package cucumber

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

// timestamp always has three decimals, which readers that parse by a pattern need.
const timestamp = "2006-01-02T15:04:05.000Z07:00"

// Marshal returns the report of a run, with its screenshots embedded.
func Marshal(run event.Run) ([]byte, error) {
	features := []feature{}
	run.Scenarios = failure.WithFaults(run)
	for _, scenarios := range layout.ByFile(run.Scenarios) {
		features = append(features, newFeature(scenarios, run.Started))
		// The format has no place for warnings, and tools show a description.
		features[len(features)-1].Description = strings.Join(failure.WarningsFor(run, scenarios[0].File), "\n")
	}
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(features)
	return b.Bytes(), err
}

// Ids hold the path and the line because tools merge entries that share one,
// and names need not be unique.
func newFeature(scenarios []event.Scenario, runStarted time.Time) feature {
	first := scenarios[0]
	uri := filepath.ToSlash(first.File)
	f := feature{URI: uri, ID: slug(uri), Keyword: "Feature", Name: first.Feature, Line: first.FeatureLine}
	for _, scenario := range scenarios {
		id := fmt.Sprintf("%s;%s;%d", f.ID, slug(scenario.Name), scenario.Line)
		// Importers demand a time of every scenario, even of one that has not run.
		if scenario.Started.IsZero() {
			scenario.Started = runStarted
		}
		f.Elements = append(f.Elements, newElement(id, scenario))
	}
	return f
}

func slug(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), "-")) }

func newElement(id string, s event.Scenario) element {
	e := element{ID: id, Type: "scenario", Keyword: "Scenario", Name: s.Name, Line: s.Line, Started: s.Started.UTC().Format(timestamp), Steps: []step{}}
	for _, name := range s.Tags {
		e.Tags = append(e.Tags, tag{Name: name})
	}
	for _, step := range s.Steps {
		converted := newStep(s.File, step)
		// The format has no status for a heal or a retry, so they are the step's output.
		for _, heal := range step.Heals {
			converted.Output = append(converted.Output, "heal: "+failure.Moved(heal, s.Status().Green()))
			converted.Embeddings = append(converted.Embeddings, embed(heal.Screenshot)...)
		}
		for _, picture := range step.Pictures {
			if remark := picture.Remark(); remark != "" {
				converted.Output = append(converted.Output, remark)
			}
			converted.Embeddings = append(converted.Embeddings, embed(picture.Images()...)...)
		}
		e.Steps = append(e.Steps, converted)
	}
	for i, earlier := range s.Earlier {
		if stop, stopped := failure.Find(earlier); stopped {
			e.Steps[stop.Step].Output = append(e.Steps[stop.Step].Output, fmt.Sprintf("attempt %d: %s", i+1, stop.Cause))
		}
	}
	if stop, stopped := failure.Find(s); stopped {
		at := &e.Steps[stop.Step]
		at.Result.Status, at.Result.ErrorMessage = "failed", failure.Render(s, failure.Options{})
		at.Embeddings = append(at.Embeddings, embed(stop.Screenshot)...)
	}
	return e
}

func newStep(file string, s event.Step) step {
	converted := step{
		Keyword:    s.Keyword + " ",
		Name:       s.Text,
		Line:       s.Line,
		Match:      match{Location: fmt.Sprintf("%s:%d", filepath.ToSlash(file), s.Line)},
		Result:     result{Status: status(s.Status), Nanoseconds: s.Duration.Nanoseconds()},
		Embeddings: embed(s.Screenshots...),
	}
	for _, cells := range s.Table {
		converted.Rows = append(converted.Rows, row{Cells: cells})
	}
	if s.DocString != "" {
		converted.DocString = docString{Value: s.DocString, Line: s.Line + 1}
	}
	return converted
}

// status makes a blocked step "failed": tools can be set to let "undefined" and
// "pending" pass, or show them as skips.
func status(s event.Status) string {
	switch s {
	case event.Passed, event.Healed:
		return "passed"
	case event.Skipped:
		return "skipped"
	default:
		return "failed"
	}
}

// embed leaves out a picture that cannot be read, and any other file that a merged report names.
func embed(paths ...string) []embedding {
	var embeddings []embedding
	for _, path := range paths {
		if data, err := os.ReadFile(path); err == nil && strings.HasPrefix(http.DetectContentType(data), "image/") {
			embeddings = append(embeddings, embedding{MIMEType: http.DetectContentType(data), Data: data})
		}
	}
	return embeddings
}
