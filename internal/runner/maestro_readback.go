package runner

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	flows "github.com/rote-dev/rote/internal/export/maestro"
	"github.com/rote-dev/rote/internal/maestro"
	"github.com/rote-dev/rote/internal/meaning"
)

// mostSeen is how many of a screen's texts a failure quotes.
const mostSeen = 25

// outcome is one run of a flow.
type outcome struct {
	result event.Scenario
	// gone is set if it ended at a tap that found nothing.
	gone    *flows.Part
	culprit *maestro.Command
}

// readBack passes a step only if Maestro lists its block, in its turn, as carried out.
func (p *phone) readBack(t *trip, ran *maestro.Result) *outcome {
	o := &outcome{result: t.Result}
	o.result.Steps = slices.Clone(t.Result.Steps)
	t.runs++
	listed := ran.Commands
	for _, c := range listed {
		o.result.Duration += c.Duration
	}
	for ; len(listed) > 0 && listed[0].Kind != "runFlowCommand"; listed = listed[1:] {
		if listed[0].IsVerdict() {
			o.result.Steps[0].Status, o.result.Steps[0].Failure = event.Blocked, &event.Failure{
				Cause: "Maestro cannot read a variable of this scenario.", Seen: listed[0].Message, Try: "a UTF-8 locale, as with LC_ALL=C.UTF-8",
			}
			return o
		}
		if !listed[0].Held() {
			o.result.Steps[0].Status, o.result.Steps[0].Failure = event.Blocked, &event.Failure{
				Cause: "Maestro could not start the app.", Seen: listed[0].Message, Try: "installing " + p.writer.AppID + " on the device",
			}
			return o
		}
	}
	for i, block := range t.flow.Blocks {
		step := &o.result.Steps[block.Step]
		if i >= len(listed) || listed[i].Label != block.Label {
			step.Status, step.Failure = event.Blocked, &event.Failure{Cause: "Maestro's results do not list this step."}
			return o
		}
		if block.Guard && listed[i].Held() {
			continue
		}
		t.describe(block.Step, step)
		step.Duration = listed[i].Duration
		for n, picture := range listed[i].Screenshots() {
			step.Screenshots = append(step.Screenshots, p.keep(t, fmt.Sprintf("step-%d-%d.png", block.Step+1, n+1), picture))
		}
		if doubt := p.ambiguity(t, block, listed[i]); doubt != nil {
			step.Status, step.Failure = event.Blocked, doubt
			return o
		}
		if !listed[i].Held() {
			o.culprit = listed[i].Culprit()
			step.Status, step.Failure = t.failureAt(block, o)
			step.Failure.Screenshot = p.keep(t, fmt.Sprintf("run-%d-failure.png", t.runs), o.culprit.Screenshot)
			return o
		}
	}
	return o
}

// keep returns no path if there is no picture, or it cannot be saved: the verdict stands without it.
func (p *phone) keep(t *trip, name string, picture []byte) string {
	if len(picture) == 0 {
		return ""
	}
	path, _ := p.artifacts.Save(p.artifacts.Folder(t.Result.File, t.Result.Line, t.Result.Name), name, picture)
	return path
}

// describe fills in a step that was carried out.
func (t *trip) describe(index int, step *event.Step) {
	step.Status = event.Passed
	for _, u := range t.uses {
		if u.step != index {
			continue
		}
		step.Source, step.Inferred = u.source, step.Inferred || u.hit.Inferred
		step.Actions, step.Heals = append(step.Actions, t.unitOf(u).Do.Strings()...), append(step.Heals, u.heals...)
	}
	if t.Steps[index].Source == event.FromProject {
		step.Source = event.FromProject
	}
	if len(step.Heals) > 0 {
		step.Status = event.Healed
	}
}

func (t *trip) useAt(step, unit int) *use {
	return t.uses[slices.IndexFunc(t.uses, func(u *use) bool { return u.step == step && u.unit == unit })]
}

// failureAt uses its own words for a verdict. Maestro's hold the pattern, with any secret in it escaped past recognition.
func (t *trip) failureAt(block flows.Block, o *outcome) (event.Status, *event.Failure) {
	c := o.culprit
	at := slices.IndexFunc(block.Parts, func(part flows.Part) bool { return part.Label == c.Label })
	switch {
	case c.Status != maestro.Failed:
		return event.Blocked, &event.Failure{Cause: "Maestro did not carry out the whole of this step."}
	case !c.IsVerdict():
		return event.Blocked, &event.Failure{Cause: "Maestro could not carry out this step.", Seen: c.Message}
	case block.Guard:
		return event.Blocked, &event.Failure{
			Cause: "What the model chose to look for was there before the last action, so it proves nothing.", Try: `quoting what to look for, as in: I should see "Saved"`,
		}
	case at < 0:
		return event.Failed, &event.Failure{Cause: "Maestro did not find what this step names.", Seen: textsOf(c.Screen)}
	}
	part := block.Parts[at]
	if part.OutsideField {
		return event.Failed, &event.Failure{Cause: "The text is only in the field that it was typed into.", Seen: textsOf(c.Screen)}
	}
	if part.NotOnIOS != "" {
		return event.Blocked, &event.Failure{Cause: "Maestro cannot " + part.NotOnIOS + " on iOS.", Try: "tapping the app's own control"}
	}
	failure := &event.Failure{Cause: "Maestro could not " + part.Label + ": it is not on the screen.", Seen: textsOf(c.Screen), Waited: c.Duration}
	switch a := part.Action.(type) {
	case *meaning.Fail:
		return event.Failed, &event.Failure{Cause: string(a.Message)}
	case meaning.Check, *meaning.SetChecked:
		failure.Cause, failure.Expected = "The check failed.", strings.TrimPrefix(a.String(), "check that ")
		return event.Failed, failure
	}
	if part.Taps {
		o.gone = &part
	}
	// A name that is neither quoted nor known to have worked may just not be the app's.
	u, name := t.useAt(block.Step, part.Unit), meaning.Targets(part.Action)[0]
	if s := t.unitOf(u).Sentence; u.isNew && !isQuoted(s, name) {
		failure.Try = "quoting its text as the screen has it"
		return event.Blocked, failure
	}
	return event.Failed, failure
}

func isQuoted(s english.Sentence, t *meaning.Query) bool {
	quoted := slices.Concat(s.Table...)
	for _, slot := range english.Slots(s) {
		if slot.Quoted || strings.HasPrefix(slot.Text, "#") {
			quoted = append(quoted, strings.TrimPrefix(slot.Text, "css="))
		}
	}
	return slices.ContainsFunc(quoted, func(text string) bool {
		return meaning.Written(text) == t.Name+t.Mentions+t.TestID || text == "#"+string(t.TestID)
	})
}

func textsOf(screen *maestro.Node) string {
	var texts []string
	for _, e := range screen.Elements() {
		for _, text := range e.Texts {
			texts = append(texts, `"`+text+`"`)
		}
	}
	if texts = slices.Compact(texts); len(texts) > mostSeen {
		texts = append(texts[:mostSeen], "and "+strconv.Itoa(len(texts)-mostSeen)+" more")
	}
	return strings.Join(texts, ", ")
}
