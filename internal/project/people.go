package project

import (
	"cmp"
	"fmt"
	"maps"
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
	// alone holds the steps from before anybody was brought in, and first the one name that they go by, if any.
	alone []english.Sentence
	first string
	// pronouns holds "he" or "she" for those who have been called so.
	pronouns map[string]string
	// defined says that the step at hand has used one of the project's own.
	defined bool
}

// DoubtRemedy goes with a unit's Doubt.
const DoubtRemedy = `starting the step with one of the scenario's people, and putting any other name in quotes`

// mostPeople keeps one scenario from filling the memory with browsers.
const mostPeople = 10

// expandAmong is expand for a step that may bring people in, or be theirs.
func (p *Project) expandAmong(c *company, step suite.Step, callers []*definition) ([]Unit, error) {
	if len(c.people) == 0 && step.Introduced() == nil && step.Newcomer() == "" {
		c.alone = append(slices.Clip(c.alone), step.Sentence)
		return p.expand(c, step, step.Sentence, callers)
	}
	step.People = c.people
	if d, _, _ := p.find(step.Sentence); d != nil && d.builtin == nil { // expand tells of a fault
		// The project's own words are not taken apart.
		who, _ := c.resolve(step.Turns()[0].Subject)
		return p.expandFor(c, append(who, c.lastOrMe())[:1], step, step.Sentence, callers)
	}
	if names := step.Introduced(); names != nil {
		return []Unit{c.admit(step, names)}, nil
	}
	if name := step.SwitchedTo(); name != "" {
		c.last, c.me = []string{name}, name
		return []Unit{{Step: step, Person: c.personOf(name), placed: true, Do: c.browsersFor(name)}}, nil
	}
	var all []Unit
	if name := step.Newcomer(); name != "" {
		all = []Unit{c.admit(step, []string{name})}
		step.People = c.people
	}
	for _, turn := range step.Turns() {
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
		doubt = fmt.Sprintf("rote cannot tell which person the words %q refer to.", stranger)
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
		return []Unit{{Step: step, Person: c.personOf(c.lastOrMe()), Doubt: doubt}}, nil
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
				units[i].Person, units[i].placed = c.personOf(name), true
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
	if len(c.people) == 0 {
		c.nameFirst()
	}
	for i, name := range names {
		if at := slices.IndexFunc(c.people, func(known string) bool { return strings.EqualFold(known, name) }); at >= 0 {
			names[i] = c.people[at]
		} else {
			c.people = append(slices.Clip(c.people), name)
		}
	}
	if c.last, c.me = names, ""; len(names) == 1 && (len(c.people) == 1 || c.saidI()) || slices.Contains(c.people, meaning.Me) {
		c.me = meaning.Me
	}
	if c.me != "" && c.saidI() && !slices.Contains(c.people, meaning.Me) {
		c.people = append(c.people, meaning.Me)
	}
	unit := Unit{Step: step, placed: true, Do: c.browsersFor(names...)}
	if len(c.people) > mostPeople {
		unit.Doubt = fmt.Sprintf("A scenario may have up to %d people.", mostPeople)
	}
	return unit
}

// nameFirst lets the one person who has acted so far keep the scenario's own browser.
func (c *company) nameFirst() {
	var actors []string
	for _, s := range c.alone {
		if name := s.Actor(); name != "" && !slices.Contains(actors, name) {
			actors = append(actors, name)
		}
	}
	if len(actors) == 1 && !c.saidI() {
		c.first, c.people = actors[0], actors
	}
}

func (c *company) saidI() bool {
	return slices.ContainsFunc(c.alone, func(s english.Sentence) bool { return strings.HasPrefix(s.Text, "I ") })
}

func (c *company) browsersFor(names ...string) meaning.Fragment {
	people := &meaning.People{}
	for _, name := range names {
		people.Names = append(people.Names, cmp.Or(c.personOf(name), meaning.Me))
	}
	return meaning.Fragment{people}
}

// resolve returns whose a step is, or else why that cannot be told.
func (c *company) resolve(s english.Subject) (who []string, doubt string) {
	switch {
	case s.Names != nil:
		return s.Names, ""
	case s.Pronoun == "both" && len(c.people) > 2 && len(c.last) != 2:
		return nil, `"Both" could be any two of ` + strings.Join(c.people, ", ") + "."
	case s.Pronoun == "all", (s.Pronoun == "both" || s.Pronoun == "them") && len(c.last) < 2:
		return c.people, ""
	case s.Pronoun == "both" || s.Pronoun == "them":
		return c.last, ""
	case s.Pronoun == meaning.Me && c.me != "":
		return []string{c.me}, ""
	case s.Pronoun == meaning.Me && c.saidI():
		return nil, `"I" could be the last person, or whoever had the first browser.`
	case s.Pronoun == "they" && len(c.last) == 1:
		return nil, `"They" could be ` + c.last[0] + ", or everyone."
	case s.Pronoun != "they" && s.Pronoun != "" && len(c.last) > 1:
		return nil, c.several()
	case s.Pronoun == "he" || s.Pronoun == "she":
		last := c.lastOrMe()
		if called := c.pronouns[last]; called != "" && called != s.Pronoun {
			return nil, fmt.Sprintf("%q would be %s, whom an earlier step calls %q.", s.Pronoun, last, called)
		}
		c.pronouns = maps.Collect(maps.All(c.pronouns)) // earlier steps keep theirs
		c.pronouns[last] = s.Pronoun
	}
	return c.last, ""
}

func (c *company) several() string {
	return "The step does not say which person does it: " + strings.Join(c.last, " or ") + "."
}

func (c *company) lastOrMe() string { return append(slices.Clip(c.last), meaning.Me)[0] }

// personOf returns a name as a unit has it.
func (c *company) personOf(name string) string {
	if name == meaning.Me || name == c.first {
		return ""
	}
	return name
}
