package run

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/suite"
)

// reviewer finds the mistakes that need no browser to see.
type reviewer struct {
	*plan
	told   map[string]bool
	faults []error
	// shared names what the hooks before the run return.
	shared []string
	// logins are those that the selected scenarios use.
	logins []string
}

func (p *plan) review() error {
	p.readAll()
	r := &reviewer{plan: p, told: map[string]bool{}}
	if j, ok := p.ownJob(beforeRun, p.usual); ok {
		r.shared, _ = r.steps(j)
	}
	if j, ok := p.ownJob(afterRun, p.usual); ok {
		r.steps(j)
	}
	for _, j := range p.jobs {
		switch {
		case !j.Selected:
		case !j.isUnwritten():
			r.scenario(j)
		case p.purpose == toCheck:
			p.warnings = append(p.warnings, unwrittenWarning(j))
		}
	}
	for _, j := range slices.Concat(p.jobs, p.own.jobs) {
		for _, step := range j.shown {
			for _, password := range english.Passwords(step.Sentence) {
				p.secrets.AddPassword(password)
			}
			for _, unit := range step.Units {
				for _, password := range passwordsOf(unit, step.Own) {
					p.secrets.Add(password)
				}
			}
		}
	}
	for _, setting := range append(p.settings(), p.usual) {
		for _, value := range setting.secrets {
			p.secrets.Add(value)
		}
		for name, value := range setting.fromEnv {
			p.secrets.AddVariable(name, value)
		}
	}
	return errors.Join(r.faults...)
}

func (r *reviewer) scenario(j job) {
	r.logins = nil
	_, checks := r.steps(j)
	if key := fmt.Sprint(j.feature.Path, j.Scenario.Steps[len(j.Scenario.Steps)-1].Line); !checks && !r.told[key] {
		r.told[key] = true
		r.warnings = append(r.warnings, fmt.Sprintf("%s:%d: %q checks nothing, so it passes whatever the app shows. Add a Then step.", j.feature.Path, j.Line, j.Name))
	}
	for _, name := range r.logins {
		if login, ok := r.ownJob(loginPrefix+name, j.setting); ok {
			r.login(name, login)
		}
	}
}

// login refuses one that could go wrong unnoticed, since its scenarios would then run as nobody.
func (r *reviewer) login(name string, j job) {
	_, checks := r.steps(j)
	asks := slices.ContainsFunc(j.Steps, func(u project.Unit) bool { return len(u.Do) == 1 && meaning.NameOf(u.Do[0]) == "call" })
	if !checks && !asks && r.file.Logins[name].Check == "" {
		r.refuse(j, j.Steps[len(j.Steps)-1].Step, j.Key, fmt.Sprintf("the login %q checks nothing, so a wrong password would go unnoticed", name),
			`End it with a step such as: Then I see "Sign out". Or give it a "check".`)
	}
}

// steps returns the names that a scenario's steps remember, and whether any of them checks.
func (r *reviewer) steps(j job) (remembered []string, checks bool) {
	remembered = slices.Clone(r.shared)
	for i, unit := range j.Steps {
		fragment, step := r.likelyFragment(j, i), unit.Step
		// A step that no rule reads is taken at its keyword.
		checks = checks || fragment.Checks() || fragment == nil && (step.Phase == english.Then || step.Phase == english.Any)
		for _, a := range fragment {
			switch a := a.(type) {
			case *meaning.Remember:
				remembered = append(remembered, a.As)
			case *meaning.GoTo:
				r.address(j, step, a.URL)
			case *meaning.Call:
				r.address(j, step, meaning.Value(a.URL))
			case *meaning.LogIn:
				r.logins = append(r.logins, a.Name)
			case *meaning.Shell:
				r.code(a.Command)
			case *meaning.Script:
				r.code(a.Code)
			}
		}
		for _, name := range variablesOf(unit) {
			r.variable(j, step, name, remembered)
		}
		for _, a := range unit.Do {
			remembered = slices.AppendSeq(remembered, maps.Keys(meaning.ErrandOf(a).Returns))
		}
	}
	return remembered, checks
}

var identifier = regexp.MustCompile(`(?:[$!]\{?|\benv\.|\benv\[.)(\w+)`)

// code makes secrets of the variables with telling names that a command or a script reads.
func (r *reviewer) code(text string) {
	for _, found := range identifier.FindAllStringSubmatch(text, -1) {
		value, _ := r.Env(found[1])
		for _, text := range secret.In(found[1], value) {
			r.secrets.Add(text)
		}
	}
}

// likelyFragment is the step's stored fragment, or else its first reading.
func (r *reviewer) likelyFragment(j job, step int) meaning.Fragment {
	if own := j.Steps[step].Do; own != nil {
		return own
	}
	if hit, ok := j.lookup(step); ok {
		return hit.Do
	}
	return r.readings.of(j.Steps[step].Sentence).first // one that is not understood is blocked when it is reached
}

// variablesOf leaves out the ${…} of a script or a command, which are their own languages'.
func variablesOf(unit project.Unit) []string {
	texts := append(slices.Concat(unit.Table...), unit.Text)
	if unit.DocString != nil && unit.Do == nil {
		texts = append(texts, *unit.DocString)
	}
	var parameters []string
	for _, a := range unit.Do {
		meaning.Rewrite(a, func(v meaning.Value) meaning.Value {
			texts = append(texts, string(v))
			return v
		})
		if call, ok := a.(*meaning.Call); ok {
			texts = slices.Concat(texts, []string{call.URL, call.JSON, call.Body}, slices.Collect(maps.Values(call.Headers)), slices.Collect(maps.Values(call.Form)))
			for _, argument := range call.Arguments() {
				parameters = append(parameters, argument.Name)
			}
		}
	}
	return slices.DeleteFunc(meaning.Written(strings.Join(texts, "\n")).Refs(), func(name string) bool {
		return !meaning.IsVariable(name) || slices.Contains(parameters, name)
	})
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
	if value, set := r.Env(name); set {
		r.secrets.AddVariable(name, value)
		return
	}
	if _, set := j.setting.variables[name]; set {
		return
	}
	r.refuse(j, step, "$"+name, fmt.Sprintf("${%s} is not set", name),
		fmt.Sprintf("Set it in the environment or in .env. For the text itself, write $${%s}.", name))
}

func (r *reviewer) address(j job, step suite.Step, address meaning.Value) {
	if j.setting.baseURL == nil && !strings.Contains(string(address), "://") && !strings.HasPrefix(string(address), "${") {
		r.refuse(j, step, "base URL", fmt.Sprintf("%s is relative, and there is no base URL", address.Quote()),
			"Say where the app is, as in --base-url http://localhost:3000")
	}
}
