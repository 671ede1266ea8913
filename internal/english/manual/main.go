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
		"anchor":     strings.NewReplacer(" ", "-", ",", "").Replace,
		"lower":      strings.ToLower,
		"uses":       uses,
		"refused":    refused,
	}).Parse(layout)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = page.Execute(&out, nil)
	return out.String(), err
}

// use is a row of a topic's table.
type use struct {
	Purpose string
	Steps   []string
}

// uses groups a topic's examples by purpose, once the grammar has read them.
func uses(topic english.Topic) (all []use, err error) {
	read := english.Read
	if topic.Phone {
		read = english.ReadForPhone
	}
	for i, step := range topic.Examples {
		if _, err := read(english.Example(step)); err != nil {
			return nil, fmt.Errorf("%s: %w", step, err)
		}
		if i == 0 || topic.Purposes[i] != topic.Purposes[i-1] {
			all = append(all, use{Purpose: topic.Purposes[i]})
		}
		last := &all[len(all)-1]
		last.Steps = append(last.Steps, code(step))
	}
	return all, nil
}

// refused returns a step as code, unless the grammar reads it.
func refused(step string) (string, error) {
	if _, err := english.Read(english.Example(step)); err == nil {
		return "", fmt.Errorf("%s: the manual says that it is not understood, but it is", step)
	}
	return code(step), nil
}

// code returns a step, with its table, as the content of a Markdown cell.
func code(step string) string {
	return "`" + strings.NewReplacer("|", `\|`, "\n", "`<br>`").Replace(step) + "`"
}
