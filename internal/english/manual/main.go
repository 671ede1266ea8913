// Command manual writes the page about steps from the grammar itself.
package main

import (
	_ "embed"
	"fmt"
	"log"
	"os"
	"strings"
	"text/template"

	"github.com/rote-dev/rote/internal/english"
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
		"topics":     english.Topics,
		"nouns":      english.Nouns,
		"states":     english.States,
		"emptyWords": english.EmptyWords,
		"generated":  func() []string { return english.Generated },
		"join":       strings.Join,
		"example":    example,
		"step":       step,
		"refused":    refused,
	}).Parse(layout)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = page.Execute(&out, nil)
	return out.String(), err
}

// example returns a table row with a step and its best reading.
func example(step string, onPhone bool) (string, error) {
	read := english.Read
	if onPhone {
		read = english.ReadForPhone
	}
	readings, err := read(english.Example(step))
	if err != nil {
		return "", fmt.Errorf("%s: %w", step, err)
	}
	return row(step, strings.Join(readings[0].Strings(), "; ")), nil
}

// step returns a step as code, once the grammar has read it.
func step(text string) (string, error) {
	_, err := example(text, false)
	return "`" + text + "`", err
}

// refused returns a table row for a step that the grammar must not read.
func refused(step, why string) (string, error) {
	if _, err := english.Read(english.Example(step)); err == nil {
		return "", fmt.Errorf("%s: the manual says that it is not understood, but it is", step)
	}
	return row(step, why), nil
}

func row(step, comment string) string {
	escape := strings.NewReplacer("|", `\|`, "\n", "`<br>`").Replace
	return "| `" + escape(step) + "` | " + escape(comment) + " |"
}
