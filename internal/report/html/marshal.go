// Package html writes a run as one page that needs no other file and no network.
package html

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

var (
	//go:embed page.html.tmpl
	pageSource string
	//go:embed style.css
	style string
	//go:embed controls.js
	script string
)

// Marshal returns the page. Screenshots are read from their paths.
func Marshal(run event.Run) ([]byte, error) {
	page, err := template.New("page").Funcs(template.FuncMap{
		"line": layout.Line, "lines": lines, "count": layout.Count, "duration": layout.Duration, "calls": layout.Calls,
		"title": failure.Title, "inferred": func() string { return failure.Inferred },
		"steps": stepsOf, "picture": (&album{room: pictureRoom}).picture,
		"join": func(code []string) string { return strings.Join(code, "\n") },
	}).Parse(pageSource)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, struct {
		event.Run
		Sorted   []event.Scenario
		Statuses []event.Status
		Style    template.CSS
		Script   template.JS
		Policy   string
	}{
		run, layout.WorstFirst(run.Scenarios), layout.Statuses, template.CSS(style), template.JS(script),
		"default-src 'none'; img-src data:; style-src " + hashOf(style) + "; script-src " + hashOf(script),
	})
	return out.Bytes(), err
}

// hashOf names an inline text in a content security policy.
func hashOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// lines makes a text printable, and keeps its line breaks.
func lines(text string) string {
	parts := strings.Split(text, "\n")
	for i, part := range parts {
		parts[i] = layout.Line(part)
	}
	return strings.Join(parts, "\n")
}

type step struct {
	event.Step
	// Stop is set on the step at which the scenario ended.
	Stop *failure.Stop
	// Green is the scenario's, without which a heal does not count.
	Green bool
}

func stepsOf(s event.Scenario) []step {
	steps := make([]step, len(s.Steps))
	for i, own := range s.Steps {
		steps[i] = step{Step: own, Green: s.Status().Green()}
		if own.Failure != nil { // clean-up can fail too
			steps[i].Stop = &failure.Stop{Step: i, Failure: *own.Failure}
		}
	}
	if stop, stopped := failure.Find(s); stopped {
		steps[stop.Step].Stop = &stop
	}
	return steps
}
