package project

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/suite"
)

// company is who has a browser at some point of a scenario. The scenario's own browser is meaning.Me's.
type company struct {
	people []string
	// last are the people of the step before, and me is whoever says "I". With no me, "I" is the last person.
	last []string
	me   string
	// saidI notes that "I" has used the scenario's own browser.
	saidI bool
}

// DoubtRemedy goes with a unit's Doubt.
const DoubtRemedy = `starting the step with one of the scenario's people, and putting any other name in quotes`

// mostPeople keeps one scenario from filling the memory with browsers.
const mostPeople = 10

// expandAmong is expand for a step that may bring people in, or be theirs.
func (p *Project) expandAmong(c *company, step suite.Step, callers []*definition) ([]Unit, error) {
	if len(c.people) == 0 && step.Introduced() == nil {
		c.saidI = c.saidI || strings.HasPrefix(step.Text, "I ")
		return p.expand(c, step, step.Sentence, callers)
	}
	step.People = c.people
	turns := step.Turns()
	if d, _, _ := p.find(step.Sentence); d != nil && d.builtin == nil { // expand tells of a fault
		// The project's own words are not taken apart.
		who, _ := c.resolve(turns[0].Subject)
		return p.expandFor(c, append(who, c.lastOrMe())[:1], step, step.Sentence, callers)
	}
	if names := step.Introduced(); names != nil {
		return []Unit{c.admit(step, names)}, nil
	}
	if name := step.SwitchedTo(); name != "" {
		c.last, c.me = []string{name}, name
		return []Unit{{Step: step, Person: personOf(name), placed: true, Do: meaning.Fragment{&meaning.People{Names: []string{name}}}}}, nil
	}
	var all []Unit
	for _, turn := range turns {
		step.Sentence = turn.Sentence
		units, err := p.expandTurn(c, step, turn, callers)
		if err != nil {
			return nil, err
		}
		all = append(all, units...)
	}
	return all, nil
}

func (p *Project) expandTurn(c *company, step suite.Step, turn english.Turn, callers []*definition) ([]Unit, error) {
	plain := turn.InFirstPerson()
	d, _, _ := p.find(plain) // expand tells of a fault
	who, doubt := c.resolve(turn.Subject)
	if stranger := turn.Stranger(); stranger != "" && d == nil {
		doubt = fmt.Sprintf("rote cannot tell in whose browser the words %q are meant.", stranger)
	}
	if len(who) > 1 && turn.Names == nil && turn.Pronoun == "" {
		// After `Ann and Bo reload`, what is said of the page is said of both.
		switch reading, _ := english.ReadBest(turn.Sentence); {
		case d == nil && reading == nil, slices.ContainsFunc(reading, meaning.Acts):
			doubt = c.several()
		case d != nil, !slices.ContainsFunc(reading, meaning.IsAboutPage):
			defer func(group []string) { c.last = group }(who)
			who = who[:1]
		}
	}
	if doubt != "" {
		return []Unit{{Step: step, Person: personOf(c.lastOrMe()), Doubt: doubt}}, nil
	}
	return p.expandFor(c, who, step, plain, callers)
}

// expandFor gives a step to each of some people in turn. In a step of the project's own, "I" is that person.
func (p *Project) expandFor(c *company, who []string, step suite.Step, plain english.Sentence, callers []*definition) (all []Unit, err error) {
	for _, name := range who {
		me, known := c.me, len(c.people)
		c.last, c.me = []string{name}, name
		units, err := p.expand(c, step, plain, callers)
		if err != nil {
			return nil, err
		}
		if len(c.people) == known || me != "" {
			c.me = me
		}
		for i := range units {
			if !units[i].placed {
				units[i].Person, units[i].placed = personOf(name), true
			}
		}
		all = append(all, units...)
	}
	if len(who) > 1 {
		c.last = who
	}
	return all, nil
}

// admit returns the unit that gives each of some people a browser.
func (c *company) admit(step suite.Step, names []string) Unit {
	for i, name := range names {
		if at := slices.IndexFunc(c.people, func(known string) bool { return strings.EqualFold(known, name) }); at >= 0 {
			names[i] = c.people[at]
		} else {
			c.people = append(slices.Clip(c.people), name)
		}
	}
	if c.last, c.me = names, ""; len(names) == 1 || slices.Contains(c.people, meaning.Me) {
		c.me = meaning.Me
	}
	if c.me != "" && c.saidI && !slices.Contains(c.people, meaning.Me) {
		c.people = append(c.people, meaning.Me)
	}
	unit := Unit{Step: step, placed: true, Do: meaning.Fragment{&meaning.People{Names: names}}}
	if len(c.people) > mostPeople {
		unit.Doubt = fmt.Sprintf("A scenario may have up to %d people.", mostPeople)
	}
	return unit
}

// resolve returns whose a step is, or else why that cannot be told.
func (c *company) resolve(s english.Subject) (who []string, doubt string) {
	switch {
	case s.Names != nil:
		return s.Names, ""
	case s.Pronoun == "all":
		return c.people, ""
	case s.Pronoun == meaning.Me && c.me != "":
		return []string{c.me}, ""
	case s.Pronoun == meaning.Me && c.saidI:
		return nil, `"I" could be the last person, or whoever had the first browser.`
	case s.Pronoun == "they" && len(c.last) == 1:
		return nil, `"They" could be ` + c.last[0] + ", or everyone."
	case s.Pronoun != "they" && s.Pronoun != "" && len(c.last) > 1:
		return nil, c.several()
	}
	return c.last, ""
}

func (c *company) several() string {
	return "The step does not say whose it is: " + strings.Join(c.last, " or ") + "."
}

func (c *company) lastOrMe() string { return append(slices.Clip(c.last), meaning.Me)[0] }

// personOf returns a name as a unit has it.
func personOf(name string) string {
	if name == meaning.Me {
		return ""
	}
	return name
}
