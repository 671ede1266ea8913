// Package maestro writes compiled scenarios as Maestro flows. It is pure.
package maestro

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/secret"
)

// Heading starts every flow, and tells rote's files from a person's.
const Heading = "# Exported by rote"

// Writer writes the flows of one suite. It gives a secret the same variable in all of them.
type Writer struct {
	// AppID is an Android package, an iOS bundle or, for Maestro's web mode, an http address.
	AppID   string
	BaseURL string
	// Timeout is how long a check waits. At 0 that is left to Maestro.
	Timeout time.Duration
	// Secrets never go into a flow. It may be nil.
	Secrets *secret.Set

	hidden []string
	names  map[string]bool
}

// Flow is one scenario.
type Flow struct {
	// Name is safe in a path, and no other flow of the suite has it.
	Name      string
	YAML      []byte
	Blocks    []Block
	Variables []Variable
}

// Block is a labelled runFlow at the top of a flow. Each step has one.
type Block struct {
	Label string
	Step  int
	// Guard marks an extra block, which makes sure that the step's inferred check does not hold too early.
	Guard bool
	Parts []Part
}

// Part ties the label of a command back to its action.
type Part struct {
	Label  string
	Unit   int
	Action meaning.Action
	// Taps says that the command is a tap on the action's target.
	Taps bool
	// Sole is set on the optional command that warns if this target has a second match.
	Sole *meaning.Query
	// OutsideField is set on the command that looks for a text beyond the field that still holds it.
	OutsideField bool
	// NotOnIOS is set on the command that stops a flow on iOS, and says what Maestro cannot do there.
	NotOnIOS string
}

// Variable is a value that a flow takes from the environment.
type Variable struct {
	// Name is what Maestro reads, and From what the feature calls it.
	Name, From string
	// Secret is set instead of From for a secret that the feature spells out.
	Secret string
	Step   int
}

// Refusal says that a step cannot go into a flow.
type Refusal struct {
	Step int
	Err  export.Error
}

// IsWeb reports whether an app id asks for Maestro's web mode.
func IsWeb(appID string) bool {
	return strings.HasPrefix(appID, "http://") || strings.HasPrefix(appID, "https://")
}

// scribe writes one flow.
type scribe struct {
	*Writer
	flow      *Flow
	passwords []string
	// step and unit are where it is, and parts what it has labelled in that step.
	step, unit int
	parts      []Part
	branches   int
	// matched holds the ids that have been found so far.
	matched []meaning.Value
	// typed holds what has gone into fields, and unsent the part of it that no other action has followed.
	typed, unsent []typing
}

// Flow writes a scenario, or refuses the first step that Maestro cannot carry out as it is meant.
func (w *Writer) Flow(s export.Scenario) (*Flow, *Refusal) {
	c := &scribe{Writer: w, flow: &Flow{}}
	for _, step := range s.Steps {
		for _, unit := range step.Units {
			c.passwords = append(c.passwords, english.Passwords(unit.Sentence)...)
		}
	}
	var blocks []any
	lastAct := -1
	for i, step := range s.Steps {
		c.step, c.parts = i, nil
		commands, guards, err := c.stepCommands(step, len(s.Stubs) > 0)
		if why, ok := errors.AsType[*Inexpressible](err); ok {
			return nil, &Refusal{i, export.Error{File: s.Result.File, Line: step.Line, Cause: w.Secrets.Redact(why.Cause), Remedy: why.Remedy}}
		}
		block := Block{Label: c.label(step.Keyword + " " + step.Text), Step: i, Parts: c.parts}
		if len(guards) > 0 && lastAct >= 0 {
			guard := Block{Label: "Not yet: " + block.Label, Step: i, Guard: true}
			blocks, c.flow.Blocks = slices.Insert(blocks, lastAct, any(runFlow(guard.Label, guards))), slices.Insert(c.flow.Blocks, lastAct, guard)
			lastAct++
		}
		if slices.ContainsFunc(step.Units, acts) {
			lastAct = len(blocks)
		}
		blocks, c.flow.Blocks = append(blocks, runFlow(block.Label, commands)), append(c.flow.Blocks, block)
	}
	c.flow.Name = w.name(s)
	c.flow.YAML = c.document(s, slices.Concat(c.opening(s), blocks))
	return c.flow, nil
}

// acts leaves out a launch, before which there is no screen to look at.
func acts(unit export.Unit) bool {
	return slices.ContainsFunc(unit.Do, func(a meaning.Action) bool {
		switch a.(type) {
		case meaning.Check, *meaning.Launch, *meaning.Screenshot, *meaning.Wait:
			return false
		}
		return true
	})
}

func (c *scribe) stepCommands(step export.Step, stubbed bool) (commands, guards []any, err error) {
	switch {
	case stubbed:
		return nil, nil, cannot("mock requests, which this scenario's stubs need", elsewhere)
	case step.CleansUp:
		return nil, nil, cannot("run an after_scenario hook", "Give the hook tags that leave this scenario out.")
	case !step.IsCompiled() || len(step.Units) == 0:
		return nil, nil, &Inexpressible{"The step is not compiled.", "Run it once with --target maestro."}
	}
	for n, unit := range step.Units {
		c.unit = n
		own, err := c.fragment(unit.Do)
		if err != nil {
			return nil, nil, err
		}
		commands = append(commands, own...)
		for _, a := range unit.Do {
			if text, absent, ok := screenText(a); ok && unit.Inferred && !absent {
				pattern, _ := c.pattern(meaning.Contains, text) // it was written just now
				guards = append(guards, bare("waitForAnimationToEnd"), command("assertNotVisible", object{{"text", pattern}}))
			}
		}
	}
	return commands, guards, nil
}

func runFlow(label string, commands []any) object {
	return command("runFlow", object{{"label", label}, {"commands", commands}})
}

// opening starts the app with no data, as a scenario in a browser starts with no cookies.
func (c *scribe) opening(s export.Scenario) []any {
	var commands []any
	for _, v := range c.flow.Variables {
		// Maestro reads a variable that is not set as "undefined", and an absence of that would pass.
		// So would that of a text whose letters Java has lost, in a locale that is not UTF-8.
		set := fmt.Sprintf(`${typeof %[1]s === 'string' && %[1]s.trim() !== '' && !%[1]s.includes('\ufffd')}`, v.Name)
		commands = append(commands, command("assertTrue", object{{"condition", set}, {"label", v.Name + " is set, and readable in this locale"}}))
	}
	if _, launches := s.Steps[0].Units[0].Do[0].(*meaning.Launch); launches {
		return append(commands, bare("clearState"))
	}
	return append(commands, command("launchApp", object{{"clearState", true}}))
}

func (c *scribe) document(s export.Scenario, commands []any) []byte {
	header := object{{"appId", inert(c.AppID)}, {"name", c.flow.Name}}
	if IsWeb(c.AppID) {
		header[0].key = "url"
	}
	var tags []any
	for _, tag := range s.Result.Tags {
		tags = append(tags, c.label(strings.TrimPrefix(tag, "@")))
	}
	if len(tags) > 0 {
		header = append(header, field{"tags", tags})
	}
	var out strings.Builder
	fmt.Fprintf(&out, "%s from %s: %s\n", Heading, quote(filepath.ToSlash(s.Result.File)), quote(c.label(s.Result.Name)))
	writeFields(&out, header, "", "")
	out.WriteString("---\n")
	writeList(&out, commands, "")
	return []byte(out.String())
}

// label keeps secrets out of words that Maestro prints, and keeps Maestro from evaluating them.
func (c *scribe) label(text string) string {
	for _, password := range c.passwords {
		text = strings.NewReplacer(`"`+password+`"`, `"`+secret.Mask+`"`, "'"+password+"'", "'"+secret.Mask+"'").Replace(text)
	}
	return strings.ReplaceAll(c.Secrets.Redact(text), "${", "$ {")
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

func (w *Writer) name(s export.Scenario) string {
	file := strings.TrimSuffix(filepath.Base(s.Result.File), filepath.Ext(s.Result.File))
	base := notInName.ReplaceAllString(strings.ToLower(file+" "+w.Secrets.Redact(s.Result.Name)), "-")
	base = strings.Trim(base[:min(len(base), 80)], "-")
	// Maestro takes config.yaml for its own settings.
	if base == "" || base == "config" {
		base += "scenario"
	}
	name := base
	for n := 2; w.names[name]; n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	if w.names == nil {
		w.names = map[string]bool{}
	}
	w.names[name] = true
	return name
}
