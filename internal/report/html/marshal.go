// Package html writes a run as one page that needs no other file and no network. It lends
// the parts of that page to others.
package html

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
)

var (
	//go:embed page.html.tmpl
	pageSource string
	//go:embed page.css
	pageStyle string
	//go:embed controls.js
	script string
)

// Marshal returns the page. Screenshots are read from their paths.
func Marshal(run event.Run) ([]byte, error) {
	page, err := Parts((&embedder{room: imageRoom}).image).New("page").Parse(pageSource)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	style := Style + pageStyle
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
