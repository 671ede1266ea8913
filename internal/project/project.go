// Package project turns the steps that a project's settings define into what they stand for:
// other sentences, or project actions. It does that before a browser starts, so every mistake shows early.
package project

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

// Unit is the smallest thing that a step comes to: one sentence to compile, or one project action.
type Unit struct {
	suite.Step
	// Do is set for a project action.
	Do meaning.Fragment
	// Timeout, if set, replaces the run's.
	Timeout time.Duration
	// Person is whose browser it goes to. It is empty for the scenario's own.
	Person string
	// Doubt says why that cannot be told.
	Doubt string

	// placed says that Person is settled.
	placed bool
}

// Step is a step as reports show it, with its units.
type Step struct {
	suite.Step
	Units []Unit
	// Own says that it stands for something other than itself: what the project defines or, if Shared, a part for each of several people.
	Own, Shared bool

	// company is as the step leaves it.
	company company
}

// Project is a settings file's steps, pages, logins and hooks.
type Project struct {
	dir         workdir.Dir
	path        string
	settings    config.Settings
	definitions []definition
	pages       []namedPage
	leftOut     []*meaning.Query
}

// mostUnits stops steps that call each other many times over from filling the memory.
const mostUnits = 1000

// New checks all that the settings define, used or not. Its errors are *config.Error values, joined.
func New(dir workdir.Dir, path string, settings config.Settings) (*Project, error) {
	p := &Project{dir: dir, path: path, settings: settings, pages: namedPages(settings.Pages)}
	var faults []error
	for _, step := range settings.Steps {
		d, err := p.define(step)
		p.definitions, faults = append(p.definitions, d), append(faults, err)
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	p.definitions = append(p.definitions, p.builtIn()...)
	for _, d := range p.definitions[:len(settings.Steps)] {
		if _, err := p.expandAmong(&company{}, suite.Step{Sentence: d.example()}, nil); err != nil {
			return nil, err
		}
	}
	return p, errors.Join(p.checkLogins(), p.checkHooks(), p.checkStubs(), p.readLeftOut())
}

func (p *Project) fault(line int, cause, remedy string) *config.Error {
	return &config.Error{Path: p.path, Line: line, Cause: cause, Remedy: remedy}
}

// Expand returns what a step of a feature stands for after the earlier ones of its scenario. A step that the project does not define stands for itself.
func (p *Project) Expand(step suite.Step, earlier ...Step) (Step, error) {
	var c company
	if len(earlier) > 0 {
		c = earlier[len(earlier)-1].company
	}
	step.People, c.defined = c.people, false
	units, err := p.expandAmong(&c, step, nil)
	if len(units) == 1 && len(units[0].Do) == 1 && units[0].Text == step.Text {
		if stub, ok := units[0].Do[0].(*meaning.Stub); ok {
			stub.Needed = !step.Background
		}
	}
	return Step{step, units, len(units) != 1 || units[0].Do != nil || units[0].Text != step.Text, len(units) > 1 && !c.defined, c}, err
}

// expand looks a step up by its plain wording, which leaves out whose it is.
func (p *Project) expand(c *company, step suite.Step, plain english.Sentence, callers []*definition) ([]Unit, error) {
	d, arguments, err := p.find(plain)
	c.defined = c.defined || d != nil
	switch {
	case err != nil:
		return nil, err
	case d == nil:
		step.Sentence = p.withPageAddress(step.Sentence)
		return []Unit{{Step: step}}, nil
	case slices.Contains(callers, d):
		var names []string
		for _, caller := range append(callers[slices.Index(callers, d):], d) {
			names = append(names, fmt.Sprintf("%q", caller.Phrase))
		}
		return nil, p.fault(d.Line, "a step uses itself: "+strings.Join(names, " uses "), "Break the cycle.")
	case d.builtin != nil:
		action, err := d.builtin(step.Sentence, arguments)
		return []Unit{{Step: step, Do: meaning.Fragment{action}}}, err
	}
	if arguments, err = p.withAttachment(d, step.Sentence, arguments); err != nil {
		return nil, err
	}
	return p.perform(c, d.Task, step, arguments, append(callers, d))
}

func (p *Project) perform(c *company, task config.Task, step suite.Step, arguments []argument, callers []*definition) ([]Unit, error) {
	if len(task.Steps) == 0 {
		action, err := p.actionOf(task, step.Sentence, arguments)
		return []Unit{{Step: step, Do: meaning.Fragment{action}}}, err
	}
	var all []Unit
	phase := step.Phase
	for _, written := range task.Steps {
		inner := suite.Step{Line: step.Line, Keyword: "*", Sentence: sentenceOf(written.Text, phase, arguments)}
		if strings.TrimSpace(inner.Text) == "" {
			return nil, p.fault(written.Line, "a step is empty", "Fill it in or remove it.")
		}
		phase = inner.Phase
		units, err := p.expandAmong(c, inner, callers)
		if err != nil {
			return nil, err
		}
		if all = append(all, units...); len(all) > mostUnits {
			return nil, p.fault(task.Line, fmt.Sprintf("this comes to more than %d steps", mostUnits), "Use a request or a command for so much set-up.")
		}
	}
	return all, nil
}

var (
	lineBreak = regexp.MustCompile(`\s*\n\s*`)
	cell      = regexp.MustCompile(`(?:^\|?|\|)((?:\\.|[^|])*)`)
)

var keywords = map[string]english.Phase{"Given": english.Given, "When": english.When, "Then": english.Then, "And": "", "But": "", "*": ""}

// sentenceOf reads a sentence of the settings file. Its keyword is optional, and lines after
// the first are its table. An argument is data there, whatever words or quotes it holds.
func sentenceOf(text string, phase english.Phase, arguments []argument) english.Sentence {
	first, rest, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if !strings.HasPrefix(strings.TrimSpace(rest), "|") {
		first, rest = lineBreak.ReplaceAllString(strings.TrimSpace(text), " "), ""
	}
	keyword, after, _ := strings.Cut(first, " ")
	if own, ok := keywords[keyword]; ok {
		if first = after; own != "" {
			phase = own
		}
	}
	s := english.Sentence{Phase: phase}
	s.Text, s.Filled = substitute(strings.TrimSpace(first), arguments)
	s.Passed = len(s.Filled) > 0
	for line := range strings.Lines(rest) {
		var row []string
		for _, found := range cell.FindAllStringSubmatch(strings.TrimSuffix(strings.TrimSpace(line), "|"), -1) {
			filled, _ := substitute(strings.ReplaceAll(strings.TrimSpace(found[1]), `\|`, "|"), arguments)
			row = append(row, filled)
		}
		s.Table = append(s.Table, row)
	}
	return s
}

func substitute(text string, arguments []argument) (out string, filled []english.Span) {
	for text != "" {
		at := slices.IndexFunc(arguments, func(a argument) bool { return strings.HasPrefix(text, "${"+a.name+"}") })
		if at < 0 {
			n := 1
			if strings.HasPrefix(text, "$${") { // the text itself, and no parameter
				n = len("$${")
			}
			out, text = out+text[:n], text[n:]
			continue
		}
		filled = append(filled, english.Span{Start: len(out), End: len(out) + len(arguments[at].value)})
		out, text = out+arguments[at].value, text[len("${"+arguments[at].name+"}"):]
	}
	return out, filled
}
