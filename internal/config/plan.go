package config

import (
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/workdir"
)

// Plan is a NAME.plan.yaml: what to run, with which settings.
type Plan struct {
	Name        string `yaml:"name" doc:"What reports call it."`
	Description string `yaml:"description" doc:"What it is for."`
	Place       `yaml:",inline"`
	Habits      `yaml:",inline"`
	Frozen      bool       `yaml:"frozen" doc:"Only replay the lock files, as --frozen does."`
	FailFast    bool       `yaml:"fail_fast" doc:"Stop after the first scenario that fails or is blocked."`
	Tests       []PlanItem `yaml:"tests" required:"true" doc:"Paths, or selections with settings of their own."`
}

// Place says what a plan or one of its items runs against.
type Place struct {
	Environment string            `yaml:"environment" doc:"An environment of rote.yaml."`
	BaseURL     string            `yaml:"base_url" doc:"The URL of the app. Relative URLs resolve against it."`
	Variables   map[string]string `yaml:"variables" doc:"Values for ${NAME} in steps."`
}

// PlanItem is one selection. A single text stands for its path.
type PlanItem struct {
	Path    string `yaml:"path" short:"true" doc:"A file, a folder or file:line, from the plan's folder or the project's."`
	Tags    string `yaml:"tags" doc:"A tag expression."`
	Name    string `yaml:"name" doc:"A regular expression for the scenario's name."`
	Place   `yaml:",inline"`
	Device  string        `yaml:"device" doc:"One of Playwright's devices."`
	Timeout time.Duration `yaml:"timeout" doc:"How long a step waits."`
	Retries *int          `yaml:"retries" doc:"Times to run a failed scenario again."`
	Line    int           `yaml:"-"`
}

// IsPlan reports whether a path names a plan.
func IsPlan(path string) bool {
	lower := strings.ToLower(path)
	return strings.HasSuffix(lower, ".plan.yaml") || strings.HasSuffix(lower, ".plan.yml")
}

// LoadPlan reads a plan. Its errors are of type *Error.
func LoadPlan(dir workdir.Dir, path string) (Plan, error) {
	if _, err := dir.Stat(path); err != nil {
		return Plan{}, &Error{path, 0, "no such plan", "Check the path."}
	}
	data, err := readText(dir, path)
	if err != nil {
		return Plan{}, err
	}
	return ParsePlan(path, string(data))
}

// ParsePlan is LoadPlan for a text that is not saved yet.
func ParsePlan(path, text string) (Plan, error) {
	var plan Plan
	if err := parseText(path, text, &plan); err != nil {
		return Plan{}, err
	}
	if len(plan.Tests) == 0 {
		return Plan{}, &Error{path, 0, "the plan lists no tests", `List features or folders under "tests".`}
	}
	return plan, nil
}
