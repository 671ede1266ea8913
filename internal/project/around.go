package project

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/suite/tags"
)

// The keywords by which reports show hooks.
const (
	Before = event.BeforeKeyword
	After  = event.AfterKeyword
)

func (p *Project) checkTags(expression string, line int) error {
	if _, err := tags.Parse(expression); err != nil {
		return p.fault(line, fmt.Sprintf("%q is not a tag expression: %v", expression, err), `Write it in quotes, as in "@cart and not @slow".`)
	}
	return nil
}

func matches(expression string, have []string) bool {
	parsed, _ := tags.Parse(expression) // New has checked it
	return parsed.Match(have)
}

func (p *Project) checkHooks() error {
	var faults []error
	h := p.settings.Hooks
	for i, hook := range slices.Concat(h.BeforeRun, h.AfterRun, h.BeforeScenario, h.AfterScenario) {
		err := cmp.Or(p.checkTask(hook.Task), p.checkTags(hook.Tags, hook.Line))
		if err == nil && hook.Tags != "" && i < len(h.BeforeRun)+len(h.AfterRun) {
			err = p.fault(hook.Line, "a before_run or after_run hook cannot have tags", "Remove them, or make it a before_scenario or after_scenario hook.")
		}
		if err == nil {
			_, err = p.hook(hook, Before)
		}
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

func (p *Project) hook(hook config.Hook, keyword string) (Step, error) {
	step := suite.Step{Keyword: keyword, Line: hook.Line, Sentence: english.Sentence{Phase: english.Given}}
	step.Text = cmp.Or(hook.Name, fmt.Sprintf("the hook at %s:%d", p.path, hook.Line))
	// The lock file must not depend on the line.
	inner := step
	inner.Phase, inner.Text = english.When, "a hook"
	units, err := p.perform(&company{}, hook.Task, inner, nil, nil)
	return Step{Step: step, Units: units, Own: true}, err
}

// Hooks returns as steps those of some hooks that go with a scenario's tags.
func (p *Project) Hooks(hooks []config.Hook, keyword string, scenarioTags []string) []Step {
	var steps []Step
	for _, hook := range hooks {
		if matches(hook.Tags, scenarioTags) {
			step, _ := p.hook(hook, keyword) // New has checked it
			steps = append(steps, step)
		}
	}
	return steps
}

func (p *Project) checkLogins() error {
	var faults []error
	for _, name := range slices.Sorted(maps.Keys(p.settings.Logins)) {
		login := p.settings.Logins[name]
		steps, err := p.login(name)
		switch {
		case count(len(login.Steps) > 0, login.StorageState != "") != 1:
			err = p.fault(login.Line, fmt.Sprintf("the login %q needs either steps or a storage_state", name), "Give it one of the two.")
		case slices.ContainsFunc(steps, func(s Step) bool { return slices.ContainsFunc(s.Units, isLogin) }):
			err = p.fault(login.Line, fmt.Sprintf("the login %q uses a login", name), "Write out the steps that sign in.")
		}
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

func isLogin(u Unit) bool { return len(u.Do) == 1 && meaning.NameOf(u.Do[0]) == "log_in" }

func (p *Project) login(name string) ([]Step, error) {
	var steps []Step
	phase := english.When
	for _, written := range p.settings.Logins[name].Steps {
		step, err := p.Expand(suite.Step{Keyword: "*", Line: written.Line, Sentence: sentenceOf(written.Text, phase, nil)})
		if err != nil {
			return nil, err
		}
		steps, phase = append(steps, step), step.Phase
	}
	return steps, nil
}

// Login returns the steps that sign in. One that is read from a file has none.
func (p *Project) Login(name string) []Step {
	steps, _ := p.login(name) // New has checked it
	return steps
}

func (p *Project) checkStubs() error {
	var faults []error
	for _, stub := range p.settings.Stubs {
		faults = append(faults, p.checkTags(stub.Tags, stub.Line))
		if stub.JSON != nil && stub.Body != "" || stub.Status != 0 && (stub.Status < 200 || stub.Status > 599) {
			faults = append(faults, p.fault(stub.Line, "a stub takes a status from 200 to 599, and one of json and body", "Mend it."))
		}
	}
	return errors.Join(faults...)
}

// Stubs returns those that go with a scenario's tags. Of two that fit a request, the later wins.
func (p *Project) Stubs(scenarioTags []string) meaning.Fragment {
	var stubs meaning.Fragment
	for _, stub := range p.settings.Stubs {
		if matches(stub.Tags, scenarioTags) {
			stubs = append(stubs, &meaning.Stub{
				Method: stub.Method, URL: meaning.Written(stub.URL), Status: meaning.Value(strconv.Itoa(cmp.Or(stub.Status, 200))),
				Body: meaning.Literal(cmp.Or(encode(stub.JSON), stub.Body)),
			})
		}
	}
	return stubs
}
