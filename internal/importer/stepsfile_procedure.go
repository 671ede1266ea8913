package importer

import (
	"cmp"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/importer/pack"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/runlog"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// procedure makes one scenario of a steps file: the entry point, and each prompt followed by its expectations.
func (f *stepsFile) procedure(s settings.Settings) *suite.Procedure {
	p := &suite.Procedure{
		Path: f.pack.StepsPath, Feature: cmp.Or(f.pack.Name, "Steps"), Key: "steps", Name: filepath.Base(f.pack.StepsPath),
		Warnings: f.pack.Warnings, FindFile: f.pack.File, ViewsFolder: filepath.Join(f.pack.Output, "debug"), OwnVerdict: "Test failed:",
		Start:    func(base *url.URL) (*url.URL, error) { return f.entryPoint(s, base) },
		Reporter: func(starts []int) event.Reporter { return f.reporter(s, starts) },
	}
	for _, prompt := range f.pack.Steps {
		p.Instructions = append(p.Instructions, suite.Instruction{Steps: stepsOf(prompt), Timeout: cmp.Or(s.Given.Timeout, prompt.Timeout), StandIn: f.standInFor(prompt)})
	}
	if f.flags.Mock {
		// No report may take it for a run of the prompts.
		p.Key, p.Name = "mock", p.Name+" (mock)"
		p.Warnings = append(p.Warnings, f.pack.SettingsPath+": --mock runs hc_code in the place of each prompt. No prompt is carried out, and no expectation is checked.")
	}
	return p
}

func stepsOf(prompt pack.Step) (steps []suite.Step) {
	phase := english.Any
	for _, written := range append([]pack.Sentence{prompt.Sentence}, prompt.Expectations...) {
		text := strings.ReplaceAll(strings.ReplaceAll(strings.TrimSpace(written.Text), "\r", ""), "\n", " ")
		steps = append(steps, suite.Step{Keyword: string(phase), Line: written.Line, Sentence: english.Sentence{Phase: phase, Text: text}})
		phase = english.Then
	}
	return steps
}

// standInFor lets a cached script cover its prompt and the expectations that it was made for. Any other is rote's to check.
func (f *stepsFile) standInFor(prompt pack.Step) *suite.StandIn {
	if f.flags.Mock {
		return &suite.StandIn{Code: f.pack.MockCode, File: "hc_code", Covers: slices.Repeat([]bool{true}, 1+len(prompt.Expectations)), Always: true}
	}
	if prompt.Script == nil {
		return nil
	}
	covers := []bool{true}
	for _, expectation := range prompt.Expectations {
		covers = append(covers, slices.Contains(prompt.Script.MadeFor, expectation.Text))
	}
	return &suite.StandIn{Code: prompt.Script.Code, File: prompt.Script.Path, Covers: covers}
}

// entryPoint lets a base URL that was asked for move the settings' own: to another host
// or, if it has a path, to another page.
func (f *stepsFile) entryPoint(s settings.Settings, base *url.URL) (*url.URL, error) {
	own := f.pack.EntryPoint
	asked := s.Given.BaseURL != "" || s.File.Environments[s.Given.Environment].BaseURL != ""
	switch {
	case own != nil && !asked:
		return own, nil
	case base == nil:
		return nil, &suite.Error{
			File: cmp.Or(f.pack.SettingsPath, f.pack.StepsPath), Cause: "nothing says where the steps start",
			Remedy: `Pass --base-url, or set "entrypoint_url" under "execution" in the settings.`,
		}
	case own != nil && base.Path == "/":
		moved := *own
		moved.Scheme, moved.User, moved.Host = base.Scheme, base.User, base.Host
		return &moved, nil
	case s.Given.BaseURL != "":
		// With no slash added, since this is a page to open.
		return url.Parse(strings.TrimSpace(s.Given.BaseURL))
	}
	return base, nil
}

// reporter writes the log that a steps file has beside its other reports.
func (f *stepsFile) reporter(s settings.Settings, starts []int) event.Reporter {
	log := report.RunLog{Dir: s.Dir, Folder: f.pack.Output, Config: runlog.Config{
		Mock: f.flags.Mock, Strength: string(cmp.Or(s.Model.Strength, settings.Medium)), Cache: !s.Recompile && !f.flags.Mock,
	}}
	if f.pack.Name != "" {
		log.Config.Pack = &f.pack.Name
	}
	for i, start := range starts {
		log.Prompts = append(log.Prompts, runlog.Prompt{ID: f.pack.Steps[i].ID, Step: start})
	}
	if f.flags.HTMLReport {
		return report.All(report.HTML(s.Dir, filepath.Join(f.pack.Output, "report.html")), log)
	}
	return log
}
