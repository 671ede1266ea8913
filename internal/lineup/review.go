package lineup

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
	lineup *Lineup
	told   map[string]bool
	faults []error
	// shared names what the hooks before the run return.
	shared []string
	// logins are those that the selected scenarios use.
	logins []string
}

func (l *Lineup) review() error {
	l.readAll()
	r := &reviewer{lineup: l, told: map[string]bool{}}
	if j, ok := l.OwnJob(BeforeRun, l.Usual); ok {
		r.shared, _ = r.steps(j)
	}
	if j, ok := l.OwnJob(AfterRun, l.Usual); ok {
		r.steps(j)
	}
	for _, j := range l.Jobs {
		switch {
		case !j.Selected:
		case !j.IsUnwritten():
			r.scenario(j)
			j.markLandings(r.likelyFragment)
		case l.checking:
			l.warn(unwrittenDoubt(j))
		}
	}
	l.markAddressing(r.likelyFragment)
	for _, j := range slices.Concat(l.Jobs, l.Own.jobs) {
		for _, step := range j.Shown {
			for _, password := range english.Passwords(step.Sentence) {
				l.Secrets.AddPassword(password)
			}
			for _, unit := range step.Units {
				for _, password := range passwordsOf(unit, step.Own) {
					l.Secrets.Add(password)
				}
			}
		}
	}
	for _, profile := range append(l.Profiles(), l.Usual) {
		for _, value := range profile.Secrets {
			l.Secrets.Add(value)
		}
		for name, value := range profile.FromEnv {
			l.Secrets.AddVariable(name, value)
		}
	}
	return errors.Join(r.faults...)
}

func (l *Lineup) warn(doubt *suite.Error) {
	l.doubts, l.Warnings = append(l.doubts, doubt), append(l.Warnings, doubt.Warning())
}

func (r *reviewer) scenario(j Job) {
	r.logins = nil
	_, checks := r.steps(j)
	if key := fmt.Sprint(j.Feature.Path, j.Scenario.Steps[len(j.Scenario.Steps)-1].Line); !checks && !r.told[key] {
		r.told[key] = true
		r.lineup.warn(&suite.Error{File: j.Feature.Path, Line: j.Line, Cause: fmt.Sprintf("%q checks nothing, so it passes whatever the app shows", j.Name), Remedy: "Add a Then step."})
	}
	for _, name := range r.logins {
		if login, ok := r.lineup.OwnJob(LoginKey(name), j.Profile); ok {
			r.login(name, login)
		}
	}
}

// login refuses one that could go wrong unnoticed, since its scenarios would then run as nobody.
func (r *reviewer) login(name string, j Job) {
	_, checks := r.steps(j)
	asks := slices.ContainsFunc(j.Units, func(u project.Unit) bool { return len(u.Do) == 1 && meaning.NameOf(u.Do[0]) == "call" })
	if !checks && !asks && r.lineup.Settings.File.Logins[name].Check == "" {
		r.refuse(j, j.Units[len(j.Units)-1].Step, j.Key, fmt.Sprintf("the login %q checks nothing, so a wrong password would go unnoticed", name),
			`End it with a step such as: Then I see "Sign out". Or give it a "check".`)
	}
}

// steps returns the names that a scenario's steps remember, and whether any of them checks.
func (r *reviewer) steps(j Job) (remembered []string, checks bool) {
	remembered = slices.Clone(r.shared)
	for i, unit := range j.Units {
		fragment, step := r.likelyFragment(j, i), unit.Step
		if key := fmt.Sprint(j.Feature.Path, step.Line, unit.Doubt); unit.Doubt != "" && !r.told[key] {
			r.told[key] = true
			r.lineup.warn(&suite.Error{File: j.Feature.Path, Line: step.Line, Cause: strings.TrimSuffix(unit.Doubt, "."), Remedy: "Try " + project.DoubtRemedy + "."})
		}
		// A step that no rule reads is taken at its keyword.
		checks = checks || fragment.Checks() || fragment == nil && (step.Phase == english.Then || step.Phase == english.Any)
		for _, a := range fragment {
			switch a := a.(type) {
			case *meaning.Remember:
				remembered = append(remembered, a.As)
			case *meaning.ReadEmailCode:
				remembered = append(remembered, meaning.EmailCode)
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
		value, _ := r.lineup.Settings.Env(found[1])
		for _, text := range secret.In(found[1], value) {
			r.lineup.Secrets.Add(text)
		}
	}
}

// likelyFragment is the step's stored fragment, or else its first reading.
func (r *reviewer) likelyFragment(j Job, step int) meaning.Fragment {
	if own := j.Units[step].Do; own != nil {
		return own
	}
	if hit, ok := j.Lookup(step); ok {
		return hit.Do
	}
	return r.lineup.readings.of(j.Units[step].Sentence).first // one that is not understood is blocked when it is reached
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

func (r *reviewer) refuse(j Job, step suite.Step, key, cause, remedy string) {
	if r.lineup.surveying {
		key += fmt.Sprint(j.Feature.Path, step.Line)
	}
	if !r.told[key] {
		r.told[key] = true
		r.faults = append(r.faults, &suite.Error{File: j.Feature.Path, Line: step.Line, Cause: cause, Remedy: remedy})
	}
}

func (r *reviewer) variable(j Job, step suite.Step, name string, remembered []string) {
	if slices.Contains(remembered, name) {
		return
	}
	if value, set := r.lineup.Settings.Env(name); set {
		r.lineup.Secrets.AddVariable(name, value)
		return
	}
	if _, set := j.Profile.Variables[name]; set {
		return
	}
	r.refuse(j, step, "$"+name, fmt.Sprintf("${%s} is not set", name),
		fmt.Sprintf("Set it in the environment or in .env. For the text itself, write $${%s}.", name))
}

func (r *reviewer) address(j Job, step suite.Step, address meaning.Value) {
	if j.Profile.BaseURL == nil && !strings.Contains(string(address), "://") && !strings.HasPrefix(string(address), "${") {
		r.refuse(j, step, "base URL", fmt.Sprintf("%s is relative, and there is no base URL", address.Quote()),
			"Say where the app is, as in --base-url http://localhost:3000")
	}
}
