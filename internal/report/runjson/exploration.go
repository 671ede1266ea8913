package runjson

import "github.com/rote-dev/rote/internal/event"

type exploration struct {
	Objective  string    `json:"objective"`
	Verdict    string    `json:"verdict"`
	Summary    string    `json:"model_summary,omitempty"`
	Evidence   []string  `json:"evidence"`
	Sites      []site    `json:"sites,omitempty"`
	Findings   []finding `json:"findings"`
	File       string    `json:"saved,omitempty"`
	Variables  []string  `json:"variables,omitempty"`
	Unreplayed string    `json:"unreplayed,omitempty"`
}

type site struct {
	URL  string `json:"url"`
	Done bool   `json:"done"`
}

type finding struct {
	Kind       event.FindingKind `json:"kind"`
	Title      string            `json:"title"`
	Expected   string            `json:"expected"`
	Seen       string            `json:"seen"`
	Page       string            `json:"page"`
	Steps      []string          `json:"steps"`
	Log        []string          `json:"log,omitempty"`
	Screenshot string            `json:"screenshot,omitempty"`
	Times      int               `json:"times"`
	Confirmed  bool              `json:"confirmed"`
	Doubt      string            `json:"doubt,omitempty"`
}

func newExploration(r event.Run) *exploration {
	x := r.Exploration
	if x == nil {
		return nil
	}
	return &exploration{
		Objective: x.Objective, Verdict: event.Outcome(r.Scenarios[0].Status()), Summary: x.Summary, Evidence: append([]string{}, x.Evidence...),
		Sites: convert(x.Sites, func(s event.Site) site { return site(s) }), File: x.File, Variables: x.Variables, Unreplayed: x.Unreplayed,
		Findings: append([]finding{}, convert(x.Findings, func(f event.Finding) finding { return finding(f) })...),
	}
}
