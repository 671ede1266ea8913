package settings

import (
	"cmp"
	"path/filepath"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/picture"
	"github.com/rote-dev/rote/internal/suite"
)

// File is where a project's settings are, from its folder.
const File = "rote.yaml"

// NoHistory turns the history off, when given as its path.
const NoHistory = "off"

// Settings is what Resolve makes of some options. A copy may be changed for one use.
type Settings struct {
	// Options has all that the environment, a plan, rote.yaml and the defaults add.
	Options
	// Given is only what flags and variables have set. That beats a plan's items, and the files do not.
	Given Options
	// File is rote.yaml as it is written.
	File   config.Settings
	DotEnv map[string]string
	// PlanPath is empty unless a plan is run.
	Plan     config.Plan
	PlanPath string
	// Procedure, if set, is run in the place of the selection.
	Procedure *suite.Procedure
}

// Locks returns where the lock files are.
func (s Settings) Locks() lock.Shelf {
	return lock.Shelf{Store: s.Store, Dir: s.Dir, Cache: s.LockCache}
}

// Review returns what knows which new looks of pictures may be accepted.
func (s Settings) Review() *picture.Review { return &picture.Review{Dir: s.Dir, Output: s.Output} }

// WrittenBaseURL is where the app is outside any plan, with each ${NAME} as rote.yaml has it.
func (s Settings) WrittenBaseURL() string {
	around, _ := s.surroundings(cmp.Or(s.Environment, s.File.Environment)) // a run tells of one that is not there
	return cmp.Or(s.BaseURL, around.BaseURL)
}

// At returns the settings as if a flag had given that base URL.
func (s Settings) At(baseURL string) Settings {
	s.BaseURL, s.Given.BaseURL = baseURL, baseURL
	return s
}

// ForTrying returns the settings for steps that are not in a feature yet, and so are always worked out.
func (s Settings) ForTrying() Settings {
	if s.Frozen {
		// strength: onlycache still means that no model is asked.
		s.Frozen, s.Model.Name = false, ""
	}
	// A heal that is never saved would let a scenario pass here and fail under --frozen.
	s.Heal, s.Recompile, s.Suggest, s.Procedure = HealOff, false, false, nil
	return s
}

// Roots returns the paths that are run: those that were given, or else the features folder.
func (s Settings) Roots() []string {
	if len(s.Paths) == 0 {
		return []string{s.Features}
	}
	return s.Paths
}

// SelectionOf returns what an item of the plan selects. Its path is from the plan's folder if it is there.
func (s Settings) SelectionOf(item config.PlanItem) suite.Selection {
	selection := suite.Selection{Tags: item.Tags, Name: cmp.Or(s.Name, item.Name)}
	if s.Tags != "" && item.Tags != "" {
		selection.Tags = "(" + item.Tags + ") and (" + s.Tags + ")"
	}
	selection.Tags = cmp.Or(selection.Tags, s.Tags)
	if item.Path != "" {
		beside := filepath.Join(filepath.Dir(s.PlanPath), item.Path)
		if !s.Has(beside) || filepath.IsAbs(item.Path) {
			beside = item.Path
		}
		selection.Paths = []string{beside}
	}
	return selection
}

// Has reports whether a path, less any line numbers, is there.
func (o Options) Has(path string) bool {
	path, _ = suite.CutLineNumbers(path)
	return o.Dir.Has(path)
}
