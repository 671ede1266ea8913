package run

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/phrase"
	"github.com/rote-dev/rote/internal/suite"
)

// reviewer finds the mistakes that need no browser to see.
type reviewer struct {
	*plan
	env      func(string) (string, bool)
	readings map[string]action.Fragment
	told     map[string]bool
	faults   []error
}

func (r *reviewer) scenario(j job) {
	var remembered []string
	checks := false
	for i, step := range j.Steps {
		fragment := r.likelyFragment(j, i)
		// A step that no rule reads is taken at its keyword.
		checks = checks || fragment.Checks() || fragment == nil && (step.Phase == phrase.Then || step.Phase == phrase.Any)
		for _, a := range fragment {
			switch a := a.(type) {
			case *action.Remember:
				remembered = append(remembered, a.As)
			case *action.GoTo:
				r.address(j, step, a.URL)
			}
		}
		for _, name := range variablesOf(step.Sentence) {
			r.variable(j, step, name, remembered)
		}
	}
	if key := fmt.Sprint(j.feature.Path, j.Steps[len(j.Steps)-1].Line); !checks && !r.told[key] {
		r.told[key] = true
		r.warnings = append(r.warnings, fmt.Sprintf("%s:%d: %q checks nothing, so it passes whatever the app shows. Add a Then step.", j.feature.Path, j.Line, j.Name))
	}
}

// likelyFragment is the step's stored fragment, or else its first reading.
func (r *reviewer) likelyFragment(j job, step int) action.Fragment {
	if pin, ok := j.pin(step); ok {
		return pin.Do
	}
	s := j.Steps[step].Sentence
	key := fmt.Sprint(s.Phase, s.Text, s.Filled, s.Table, s.DocString != nil)
	if _, ok := r.readings[key]; !ok {
		readings, _ := phrase.Read(s) // one that is not understood is blocked when it is reached
		r.readings[key] = append(readings, nil)[0]
	}
	return r.readings[key]
}

func variablesOf(s phrase.Sentence) []string {
	texts := append(slices.Concat(s.Table...), s.Text)
	if s.DocString != nil {
		texts = append(texts, *s.DocString)
	}
	return slices.DeleteFunc(action.Written(strings.Join(texts, "\n")).Refs(), func(name string) bool { return !action.IsVariable(name) })
}

func (r *reviewer) refuse(j job, step suite.Step, key, cause, remedy string) {
	if !r.told[key] {
		r.told[key] = true
		r.faults = append(r.faults, &suite.Error{File: j.feature.Path, Line: step.Line, Cause: cause, Remedy: remedy})
	}
}

func (r *reviewer) variable(j job, step suite.Step, name string, remembered []string) {
	if slices.Contains(remembered, name) {
		return
	}
	if value, set := r.env(name); set {
		r.secrets = append(r.secrets, value)
		return
	}
	r.refuse(j, step, "$"+name, fmt.Sprintf("${%s} is not set", name),
		fmt.Sprintf("Set it in the environment or in .env. For the text itself, write $${%s}.", name))
}

func (r *reviewer) address(j job, step suite.Step, address action.Value) {
	if r.baseURL == nil && !strings.Contains(string(address), "://") && !strings.HasPrefix(string(address), "${") {
		r.refuse(j, step, "base URL", fmt.Sprintf("%s is relative, and there is no base URL", address.Quote()),
			"Say where the app is, as in --base-url http://localhost:3000")
	}
}
