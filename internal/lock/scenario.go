package lock

import (
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/english"
)

// Scenario is what the lock file needs to know of one.
type Scenario struct {
	Key   string
	Steps []english.Sentence
	// ProjectActions is how many of the steps are a project's own, and so never have an entry.
	ProjectActions int
}

// sum stands for the steps, by which a scenario is known under any name and in any place.
func (s Scenario) sum() string {
	var texts []any
	for _, step := range s.Steps {
		texts = append(texts, step.Phase, step.Text, step.Table, step.DocString)
	}
	return digest(8, texts...)
}

// digest starts with a letter, so that no YAML reader takes it for a number.
func digest(length int, parts ...any) string {
	encoded, _ := json.Marshal(parts) // texts always encode
	hash := sha256.Sum256(encoded)
	hash[0] &= 0x7f
	return strings.ToLower(base32.StdEncoding.EncodeToString(hash[:]))[:length]
}

// heading is the line above the entries of one scenario.
type heading struct {
	Name   string `yaml:"scenario" json:"scenario"`
	Runner Runner `yaml:"target" json:"target,omitempty"`
	// Sum is that of the steps when the file was saved. Older files have none.
	Sum string `yaml:"sum" json:"sum,omitempty"`
	// Mark stays the same for as long as the scenario has entries. See marks.go.
	Mark string `yaml:"mark" json:"mark,omitempty"`

	comments []comment
}

// use is one place of a step: its scenario, and which of the steps there that the entry fits, from 1.
// Steps that do not fit can come and go without moving it.
type use struct {
	*heading
	nth int
}

var occurrence = regexp.MustCompile(` #(\d+)$`)

func (u use) String() string { return u.within(u.Name) }

func (u use) within(scenario string) string {
	if u.nth == 1 {
		return scenario
	}
	return fmt.Sprintf("%s #%d", scenario, u.nth)
}

func nthFit(e Entry, scenario Scenario, step int) int {
	n := 1
	for _, earlier := range scenario.Steps[:step] {
		if _, ok := e.Bind(earlier); ok {
			n++
		}
	}
	return n
}
