package ask

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/export/playwright"
	"github.com/rote-dev/rote/internal/report/failure"
)

func (b *Toolbox) stepTools() []Tool {
	return []Tool{
		readOnly(define(b, "parse_feature_steps", "List a feature's scenarios and steps, each step with its hash and whether it is compiled.",
			agent.Object(agent.Schema{"feature": featureField}, "feature"), b.parseSteps)),
		readOnly(define(b, "lookup_compiled_step", "Show what steps have compiled to, in words and as Playwright code.",
			agent.Object(agent.Schema{"hashes": agent.List(hashField)}, "hashes"), b.lookUpSteps)),
	}
}

var hashField = agent.Field("string", "A step's hash, from parse_feature_steps.")

// use is one step of one scenario. The lock file has an entry for each, so each has a hash of its own.
type use struct {
	export.Step
	hash     string
	scenario *export.Scenario
	// hashes are those of all its scenario's steps.
	hashes []string
}

func (u use) place() string {
	return fmt.Sprintf("%s:%d", u.scenario.Result.File, u.scenario.Result.Line)
}

func (b *Toolbox) usesIn(path string) (uses []use, err error) {
	catalogue, err := b.load(path)
	if err != nil {
		return nil, err
	}
	for _, f := range catalogue.Features {
		for i := range f.Scenarios {
			scenario := &f.Scenarios[i]
			hashes := make([]string, len(scenario.Steps))
			for n, step := range scenario.Steps {
				// A hash of a password could be guessed at.
				named := catalogue.Redact(fmt.Sprintf("%s\n%s\n%d\n%s", f.Path, scenario.Key, n, step.Text))
				hashes[n] = fmt.Sprintf("%.6x", sha256.Sum256(fmt.Appendf(nil, "%d\n%s", i, named)))
				uses = append(uses, use{step, hashes[n], scenario, hashes})
			}
		}
	}
	return uses, nil
}

// usesByHash passes over a feature that cannot be read, since no hash was given out for it.
func (b *Toolbox) usesByHash() (map[string]use, error) {
	paths, err := b.features()
	byHash := map[string]use{}
	for _, path := range paths {
		uses, _ := b.usesIn(path)
		for _, u := range uses {
			byHash[u.hash] = u
		}
	}
	return byHash, err
}

func (b *Toolbox) parseSteps(_ context.Context, a oneFeature) (agent.Output, error) {
	path, err := b.locate(a.Feature)
	if err != nil {
		return agent.Output{}, err
	}
	uses, err := b.usesIn(path)
	var out strings.Builder
	for i, u := range uses {
		if s := u.scenario.Result; i == 0 || uses[i-1].scenario != u.scenario {
			fmt.Fprintf(&out, "%s\n", strings.TrimSpace(fmt.Sprintf("Scenario %q at %s %s", s.Name, u.place(), strings.Join(s.Tags, " "))))
		}
		fmt.Fprintf(&out, "  %s  line %d  %s %s  [%s]\n", u.hash, u.Line, u.Keyword, u.Text, u.state())
	}
	return agent.Output{Text: out.String()}, err
}

func (u use) state() string {
	for _, unit := range u.Units {
		if readings, _ := english.Read(unit.Sentence); unit.Do == nil && len(readings) == 0 {
			return "not compiled; states a goal"
		}
	}
	if !u.IsCompiled() || len(u.Units) == 0 {
		return "not compiled; a run will compile it"
	}
	return "compiled by " + cmp.Or(string(u.Units[0].By), "hand")
}

type someHashes struct {
	Hashes []string `json:"hashes"`
}

const unknownHash = "no step has this hash now; parse_feature_steps gives the current ones"

func (b *Toolbox) lookUpSteps(_ context.Context, a someHashes) (agent.Output, error) {
	if len(a.Hashes) == 0 {
		return agent.Output{}, errors.New("give one or more hashes from parse_feature_steps")
	}
	byHash, err := b.usesByHash()
	var out strings.Builder
	for _, hash := range a.Hashes {
		if u, known := byHash[hash]; known {
			out.WriteString(u.describe())
		} else {
			fmt.Fprintf(&out, "%s  %s\n", hash, unknownHash)
		}
	}
	return agent.Output{Text: out.String()}, err
}

func (u use) describe() string {
	lines := []string{fmt.Sprintf("%s  %s %s  [%s]", u.hash, u.Keyword, u.Text, u.state())}
	for _, unit := range u.Units {
		if unit.Do == nil {
			continue
		}
		if unit.Inferred {
			lines = append(lines, failure.Inferred)
		}
		for _, words := range unit.Do.Strings() {
			lines = append(lines, "does: "+words)
		}
		for _, code := range playwright.Code(unit) {
			lines = append(lines, "code: "+code)
		}
	}
	return strings.Join(lines, "\n  ") + "\n"
}
