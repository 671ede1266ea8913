// Command manual writes the page about steps from the grammar itself.
package main

import (
	_ "embed"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"text/template"

	"github.com/rote-dev/rote/internal/phrase"
)

//go:embed steps.md.tmpl
var layout string

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: manual FILE")
	}
	page, err := render()
	if err == nil {
		err = os.WriteFile(os.Args[1], []byte(page), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func render() (string, error) {
	page, err := template.New("steps").Funcs(template.FuncMap{
		"topics":        phrase.Topics,
		"simplestFirst": simplestFirst,
		"holes":         phrase.Holes,
		"nouns":         phrase.Nouns,
		"wordings":      func() []phrase.Wording { return phrase.Wordings },
		"generated":     func() []string { return phrase.Generated },
		"join":          strings.Join,
		"example":       example,
		"refused":       refused,
		"touch":         phrase.TouchRules,
		"onPhone":       onPhone,
	}).Parse(layout)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = page.Execute(&out, nil)
	return out.String(), err
}

// simplestFirst moves the steps around steps, which the grammar tries first, to the end.
func simplestFirst(topics []phrase.Topic) []phrase.Topic {
	return slices.Concat(topics[1:], topics[:1])
}

// example returns a table row with a step and its best reading.
func example(step string) (string, error) {
	readings, err := phrase.Read(phrase.Example(step))
	if err != nil {
		return "", fmt.Errorf("%s: %w", step, err)
	}
	return row(step, strings.Join(readings[0].Strings(), "; ")), nil
}

// onPhone is example for a step of the touch rules.
func onPhone(step string) (string, error) {
	readings, err := phrase.ReadForPhone(phrase.Example(step))
	if err != nil {
		return "", fmt.Errorf("%s: %w", step, err)
	}
	return row(step, strings.Join(readings[0].Strings(), "; ")), nil
}

// refused returns a table row for a step that the grammar must not read.
func refused(step, why string) (string, error) {
	if _, err := phrase.Read(phrase.Example(step)); err == nil {
		return "", fmt.Errorf("%s: the manual says that it is not understood, but it is", step)
	}
	return row(step, why), nil
}

func row(step, comment string) string {
	escape := strings.NewReplacer("|", `\|`, "\n", "`<br>`").Replace
	return "| `" + escape(step) + "` | " + escape(comment) + " |"
}
