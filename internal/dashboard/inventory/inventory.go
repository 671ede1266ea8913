// Package inventory finds what a project holds: its tests, its plans and the files of its runs.
// A name that comes from a request reaches no file outside the folder for its kind.
package inventory

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/suite"
)

// PlansFolder is where new plans go.
const PlansFolder = "plans"

// Project is the one in the working folder.
type Project struct {
	// Features and Output are the folders that its settings name.
	Features, Output string
}

// ErrNotFound also stands for a file that is out of reach, so that a refusal says nothing of what is there.
var ErrNotFound = errors.New("not found")

// Test is a feature file.
type Test struct {
	// ID is from the features folder, with slashes, and Path from the project's.
	ID, Path, Name string
	Scenarios      int
	Broken         bool
}

// Plan is a plan file.
type Plan struct {
	// ID is its path, with slashes.
	ID, Name, Description string
	Items                 int
	Broken                bool
}

// Tests lists the feature files by their paths.
func (p Project) Tests() []Test {
	var tests []Test
	for _, id := range filesIn(p.Features, true, suite.IsFeature) {
		test := Test{ID: id, Path: filepath.Join(p.Features, id)}
		text, unread := suite.ReadText("", test.Path)
		feature, err := suite.Parse(test.Path, text)
		test.Name, test.Scenarios, test.Broken = cmp.Or(feature.Name, path.Base(id)), len(feature.Scenarios), unread != nil || err != nil
		tests = append(tests, test)
	}
	return tests
}

// Plans lists those that lie in the project's own folder, or under its plans or its features.
func (p Project) Plans() []Plan {
	var plans []Plan
	for _, id := range p.planIDs() {
		plan, err := config.LoadPlan("", id)
		plans = append(plans, Plan{id, cmp.Or(plan.Name, stem(id)), plan.Description, len(plan.Tests), err != nil})
	}
	return plans
}

func (p Project) planIDs() (ids []string) {
	for _, folder := range []string{".", PlansFolder, p.Features} {
		for _, name := range filesIn(folder, folder != ".", config.IsPlan) {
			ids = append(ids, path.Join(filepath.ToSlash(folder), name))
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func stem(plan string) string {
	name := path.Base(plan)
	return name[:strings.LastIndex(strings.ToLower(name), ".plan.")]
}

// filesIn passes over what cannot be read.
func filesIn(folder string, deep bool, fits func(name string) bool) []string {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil
	}
	defer root.Close()
	names, _ := suite.List(root, deep, fits)
	return names
}

// FindTests returns the path for a feature, a folder or a file:line in the features folder. The name may start with that folder.
func (p Project) FindTests(name string) (string, error) {
	if root, err := os.OpenRoot(p.Features); err == nil {
		defer root.Close()
		bare, _ := suite.CutLineNumbers(name)
		file, lines := path.Clean(filepath.ToSlash(bare)), name[len(bare):]
		for _, id := range []string{file, path.Clean(strings.TrimPrefix(file+"/", filepath.ToSlash(filepath.Clean(p.Features))+"/"))} {
			if info, err := root.Stat(id); err == nil && name != "" && (info.IsDir() && !config.IsPlan(id) || info.Mode().IsRegular() && suite.IsFeature(id)) {
				return filepath.Join(p.Features, id) + lines, nil
			}
		}
	}
	return "", fmt.Errorf("the test %q was %w in %s\n  Name a .feature file from that folder", name, ErrNotFound, p.Features)
}

// FindPlan returns the path of a listed plan, given that path, its file's name, or that without its suffix.
func (p Project) FindPlan(name string) (string, error) {
	ids := p.planIDs()
	if slices.Contains(ids, path.Clean(name)) {
		return path.Clean(name), nil
	}
	ids = slices.DeleteFunc(ids, func(id string) bool { return path.Base(id) != name && stem(id) != name })
	if len(ids) != 1 {
		return "", fmt.Errorf("the plan %q was %w, or not just once\n  Give its path, as in %s/smoke.plan.yaml", name, ErrNotFound, PlansFolder)
	}
	return ids[0], nil
}
