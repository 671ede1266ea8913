package lineup

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/secret"
)

var comment = regexp.MustCompile(`(?m)^\s*#.*`)

// foreseeSecrets tells the run's secrets what the author has written, and what the steps will type.
func (l *Lineup) foreseeSecrets() {
	// The page may show one that no step of this run uses. Most of a .env, such as a port, is no secret.
	for name, value := range l.Settings.DotEnv {
		l.Secrets.LearnField(name, value)
	}
	sources := map[*Feature]string{}
	for _, f := range l.Features {
		// The file itself, since an Outline's steps have the values of a row among their words.
		data, _ := l.Settings.Dir.ReadFile(f.Path) // with no file, more is masked
		sources[f] = string(data)
		l.Secrets.Written(f.Path + "\n" + comment.ReplaceAllString(string(data), ""))
	}
	for _, j := range l.Own.jobs {
		for _, unit := range j.Units {
			l.Secrets.Written(unit.Text)
		}
	}
	for _, j := range l.Jobs {
		if strings.Contains(sources[j.Feature], j.Name) {
			l.Secrets.Written(j.Name)
		}
	}
	l.foreseePasswords()
	spelt := map[string][]string{}
	for _, j := range slices.Concat(l.Jobs, l.Own.jobs) {
		for _, unit := range j.Units {
			key := fmt.Sprint(unit.Phase, unit.Text, unit.Table)
			if _, read := spelt[key]; !read && unit.Do == nil {
				spelt[key] = append(english.Passwords(unit.Sentence), LabelledSecrets(unit.Sentence)...)
			}
			for _, value := range spelt[key] {
				l.Secrets.AddFound(value)
				HideIn(l.Secrets, unit.Sentence, value)
				if name := j.Name; strings.Contains(name, value) && !strings.Contains(sources[j.Feature], name) {
					l.Secrets.Within(name, value) // an Outline's row has put it there
				}
			}
		}
	}
}

// HideIn masks a step's own secret also where it has no quotes and looks like one of the step's words.
func HideIn(secrets *secret.Set, s english.Sentence, value string) {
	if strings.Contains(s.Text, value) && !slices.ContainsFunc(english.Slots(s), func(slot english.Slot) bool { return slot.Quoted && strings.Contains(slot.Text, value) }) {
		secrets.Within(s.Text, value)
	}
}

// LabelledSecrets returns the values that a step spells out for a field whose label tells, such as a PIN.
func LabelledSecrets(s english.Sentence) (values []string) {
	if s.Phase == english.Then || !secret.MayTell(s.Text+strings.Join(slices.Concat(s.Table...), " ")) {
		return nil // nearly every step, which is spared the reading
	}
	fragment, _ := english.ReadBest(s) // a goal step has none
	for _, a := range fragment {
		if targets := meaning.Targets(a); len(targets) > 0 && secret.IsField(string(targets[0].Title())) && len(meaning.TypedBy(a).Refs()) == 0 {
			values = append(values, meaning.TypedBy(a).Expand(nil))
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
