package project

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/suite"
)

// DefinedAt returns the line of the settings file that defines a step or the login that it names, or else 0.
func (p *Project) DefinedAt(s english.Sentence) int {
	d, arguments, err := p.find(s)
	if err != nil || d == nil {
		return 0
	}
	if d.builtin != nil {
		action, _ := d.builtin(s, arguments)
		if login, ok := action.(*meaning.LogIn); ok {
			return p.settings.Logins[login.Name].Line
		}
	}
	return d.Line
}

// Defines reports whether a step stands for anything but itself.
func (p *Project) Defines(s english.Sentence) bool {
	step, err := p.Expand(suite.Step{Sentence: s})
	return err == nil && step.Own
}

// Words returns those of the project's phrases and of the names of its logins and pages, in lower case.
func (p *Project) Words() (words []string) {
	for _, d := range p.definitions {
		for _, part := range d.parts {
			words = append(words, straight(part.word))
		}
	}
	for name := range p.settings.Logins {
		words = append(words, strings.Fields(straight(name))...)
	}
	for name := range p.settings.Pages {
		words = append(words, strings.Fields(straight(name))...)
	}
	slices.Sort(words)
	return slices.DeleteFunc(slices.Compact(words), func(word string) bool { return len(word) < 3 })
}
