package inventory

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

// FindTestFile returns the path of one listed feature. The name may start with the features folder.
// Where that folder holds one of its own name, "./" says that the name starts in the project's.
func (p Project) FindTestFile(name string) (string, error) {
	fromProject := strings.HasPrefix(name, "./")
	ids, name := filesIn(p.Features, true, suite.IsFeature), path.Clean(filepath.ToSlash(name))
	meant := []string{name, strings.TrimPrefix(name, filepath.ToSlash(filepath.Clean(p.Features))+"/")}
	if fromProject {
		slices.Reverse(meant)
	}
	for _, id := range meant {
		if file := filepath.Join(p.Features, id); slices.Contains(ids, id) && leadsTo(file, suite.IsFeature) {
			return file, nil
		}
	}
	return "", fmt.Errorf("the test %q was %w in %s\n  It may have been moved or deleted", name, ErrNotFound, p.Features)
}

// FindPlanFile is FindPlan for a plan whose text is to be shown or changed.
func (p Project) FindPlanFile(name string) (string, error) {
	file, err := p.FindPlan(name)
	if err == nil && !leadsTo(file, config.IsPlan) {
		return "", fmt.Errorf("the plan %q was %w\n  It is a link to a file that is not a plan", name, ErrNotFound)
	}
	return file, err
}

// leadsTo keeps a link from standing for a file of another kind, such as .env.
func leadsTo(file string, fits func(name string) bool) bool {
	target, err := filepath.EvalSymlinks(file)
	return err == nil && fits(target)
}

// PlansNaming returns the plans that list a feature by its own path, and so cannot run without it.
func (p Project) PlansNaming(feature string) []string {
	naming, here := []string{}, workdir.Dir("")
	for _, id := range p.planIDs() {
		plan, _ := config.LoadPlan(here, id) // one that cannot be read names nothing
		if slices.ContainsFunc(plan.Tests, func(item config.PlanItem) bool {
			return slices.ContainsFunc(settings.Settings{PlanPath: id}.SelectionOf(item).Paths, func(named string) bool {
				named, _ = suite.CutLineNumbers(named)
				return here.Rel(named) == here.Rel(feature)
			})
		}) {
			naming = append(naming, id)
		}
	}
	return naming
}
