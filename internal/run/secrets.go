package run

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/secret"
)

var comment = regexp.MustCompile(`(?m)^\s*#.*`)

// foreseeSecrets tells the run's secrets what the author has written, and what the steps will type.
func (r *runner) foreseeSecrets() {
	// The page may show one that no step of this run uses. Most of a .env, such as a port, is no secret.
	for name, value := range r.dotEnv {
		r.secrets.LearnField(name, value)
	}
	sources := map[*feature]string{}
	for _, f := range r.features {
		// The file itself, since an Outline's steps have the values of a row among their words.
		data, _ := os.ReadFile(f.Path) // with no file, more is masked
		sources[f] = string(data)
		r.secrets.Written(f.Path + "\n" + comment.ReplaceAllString(string(data), ""))
	}
	for _, j := range r.own.jobs {
		for _, unit := range j.Steps {
			r.secrets.Written(unit.Text)
		}
	}
	for _, j := range r.jobs {
		if strings.Contains(sources[j.feature], j.Name) {
			r.secrets.Written(j.Name)
		}
	}
	r.foreseePasswords()
	spelt := map[string][]string{}
	for _, j := range slices.Concat(r.jobs, r.own.jobs) {
		for _, unit := range j.Steps {
			key := fmt.Sprint(unit.Phase, unit.Text, unit.Table)
			if _, read := spelt[key]; !read && unit.Do == nil {
				spelt[key] = append(english.Passwords(unit.Sentence), labelledSecrets(unit.Sentence)...)
			}
			for _, value := range spelt[key] {
				r.secrets.AddFound(value)
				r.hideIn(unit.Sentence, value)
				if name := j.Name; strings.Contains(name, value) && !strings.Contains(sources[j.feature], name) {
					r.secrets.Within(name, value) // an Outline's row has put it there
				}
			}
		}
	}
}

// hideIn masks a step's own secret also where it has no quotes and looks like one of the step's words.
func (r *runner) hideIn(s english.Sentence, value string) {
	if strings.Contains(s.Text, value) && !slices.ContainsFunc(english.Slots(s), func(slot english.Slot) bool { return slot.Quoted && strings.Contains(slot.Text, value) }) {
		r.secrets.Within(s.Text, value)
	}
}

// labelledSecrets returns the values that a step spells out for a field whose label tells, such as a PIN.
func labelledSecrets(s english.Sentence) (values []string) {
	if s.Phase == english.Then || !secret.MayTell(s.Text+strings.Join(slices.Concat(s.Table...), " ")) {
		return nil // nearly every step, which is spared the reading
	}
	fragment, _ := english.ReadBest(s) // a goal step has none
	for _, a := range fragment {
		if targets := meaning.Targets(a); len(targets) > 0 && secret.IsField(string(targets[0].Title())) && len(typedBy(a).Refs()) == 0 {
			values = append(values, typedBy(a).Expand(nil))
		}
	}
	for _, found := range withLabel.FindAllStringSubmatch(s.Text, -1) {
		if fragment == nil && secret.IsField(found[1]) {
			values = append(values, found[2])
		}
	}
	return slices.DeleteFunc(append(values, english.CellsOf(s.Table, secret.IsField)...), func(value string) bool {
		return value == "" || len(meaning.Written(value).Refs()) > 0
	})
}

// withLabel fits `with the PIN "1234"` in a goal step.
var withLabel = regexp.MustCompile(`(?i)\b(?:with|using|and|enters?|types?) ((?:[\pL-]+ ){1,4})["“']([^"”']+)["”']`)

func typedBy(a meaning.Action) meaning.Value {
	switch a := a.(type) {
	case *meaning.Fill:
		return a.Value
	case *meaning.Type:
		return a.Value
	}
	return ""
}

// maskEvidence takes the app's own secrets out of a failure, and makes them known to the whole run.
func (a *attempt) maskEvidence(ctx context.Context, failure *event.Failure) {
	a.player.Session.LearnSecrets(ctx)
	*failure = event.Redact(*failure, func(text string) string {
		a.secrets.Learn(text)
		return secret.MaskFields(text)
	})
}

// rerunOf leaves the command and its path whole. A flag may hold a secret, as in the query of a base URL.
func (r *runner) rerunOf(j job) string {
	command := r.Rerun(j.feature.Path, j.Line) + j.setting.flags
	if at := strings.Index(command, " --"); at >= 0 {
		return command[:at] + r.secrets.RedactStored(command[at:])
	}
	return command
}
