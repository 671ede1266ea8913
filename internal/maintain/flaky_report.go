package maintain

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/settings"
)

// mostDiagnoses are asked for, of the flaky tests first.
const mostDiagnoses = 20

// diagnosis is a model's opinion on one test.
type diagnosis struct {
	citation
	Test     int    `json:"test"`
	Cause    string `json:"cause"`
	Evidence string `json:"evidence"`
	Fix      string `json:"fix"`
}

type diagnoses struct {
	Diagnoses []diagnosis `json:"diagnoses"`
}

// rate shows the scores before it asks the model, which can neither change nor lose them.
func (j *job) rate(ctx context.Context, s scores, f FlakyOptions) (code int, err error) {
	for _, t := range s.rated(f.Rounds, flaky, failing, unproven) {
		j.headline(j.Look.Palette.Strong, t.name)
		j.row("Rating", string(t.rating(f.Rounds))+": "+t.passRate())
		for _, group := range t.errors {
			j.row(layout.Count(group.times, "time"), group.example)
		}
		j.row("Not run", t.unrun)
	}
	code, red := s.exitCode(f.Rounds), s.rated(f.Rounds, flaky, failing)
	if len(red) > 0 && !f.NoModel {
		j.print("")
		err = j.diagnose(ctx, red[:min(len(red), mostDiagnoses)])
	}
	style := j.Look.Palette.Failed
	if code == event.ExitGreen {
		style = j.Look.Palette.Passed
	}
	if j.headline(style, layout.Count(f.Rounds, "run")+": "+s.totals(f.Rounds)+"."); len(red) > 0 {
		err = errors.Join(err, j.save("flaky-report", j.flakyMarkdown(s, f.Rounds)))
	}
	return code, err
}

func (j *job) diagnose(ctx context.Context, red scores) error {
	err := j.openModel(ctx)
	if _, unusable := errors.AsType[*settings.InputError](err); unusable {
		j.notice("No causes are given, since " + err.Error())
		return nil
	} else if err != nil {
		return err
	}
	var request strings.Builder
	var files []string
	for i, t := range red {
		files = append(files, t.file)
		fmt.Fprintf(&request, "Test %d, at line %d: %s\nIt %s.\n", i+1, t.line, t.name, t.passRate())
		for _, group := range t.errors {
			fmt.Fprintf(&request, "%s:\n%s\n", layout.Count(group.times, "time"), group.example)
		}
	}
	var v verifier
	finish := tool(j, "finish", "Hand in a diagnosis for each test.", allOf(agent.Schema{"diagnoses": agent.List(citing(agent.Schema{
		"test": agent.Field("integer", "Its number."), "cause": text(""), "evidence": text("How the errors and the quoted line show that."), "fix": text(""),
	}))}), func(_ context.Context, given diagnoses) (agent.Output, error) {
		if slices.ContainsFunc(given.Diagnoses, func(d diagnosis) bool { return d.Test < 1 || d.Test > len(red) }) {
			return agent.Output{}, agent.Mistakef("The tests have the numbers 1 to %d.", len(red))
		}
		sound, err := verified(j, &v, given.Diagnoses, func(d *diagnosis) *citation { return &d.citation })
		for _, d := range sound {
			red[d.Test-1].diagnosis = &d
			j.quote(d.place() + " " + d.Cause)
		}
		return agent.Output{Done: err == nil}, err
	})
	return j.converse(ctx, talk{prompt: "flaky", request: "<run>\n" + j.shortened(request.String()) + "</run>", about: strings.Join(files, " "), first: files, tools: []agent.Tool{finish}})
}

func (j *job) flakyMarkdown(s scores, rounds int) string {
	var d document
	d.add("# Flaky test report\n\n%s with no retries: %s.", layout.Count(rounds, "run"), s.totals(rounds))
	for _, t := range s.rated(rounds, flaky, failing) {
		d.add("## %s\n\n**Pass rate:** %s, %s.", layout.Markdown(t.name), t.passRate(), t.rating(rounds))
		for _, group := range t.errors {
			d.add("%s:\n\n%s", layout.Count(group.times, "time"), fenced("text", group.example))
		}
		if opinion := t.diagnosis; opinion != nil {
			d.add("**Root cause:** %s\n\n**Evidence:** %s\n\n%s\n\n**Fix:** %s", prose(opinion.Cause), prose(opinion.Evidence), opinion.markdown(), prose(opinion.Fix))
		}
	}
	var rows []string
	for _, t := range s.rated(rounds, flaky, failing, unproven, stable, skipped) {
		rows = append(rows, fmt.Sprintf("| %s | %s | %s |", layout.Markdown(t.name), t.rating(rounds), t.passRate()))
	}
	d.add("## All tests\n\n| Test | Rating | Pass rate |\n|---|---|---|\n%s", layout.Join(rows))
	if slices.ContainsFunc(s, func(t *score) bool { return t.diagnosis != nil }) {
		d.add("Causes, evidence and fixes: %s", j.byline())
	}
	return d.String()
}
