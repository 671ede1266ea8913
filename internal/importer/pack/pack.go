// Package pack reads the files of ai-driven-playwright as they are: steps, settings and cached
// scripts. It never writes them. Its errors are *suite.Error values, joined.
package pack

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

// The names that ai-driven-playwright fixes.
const (
	SettingsFile     = "aidriven-settings.json"
	MockSettingsFile = "aidriven-settings.mock.json"
	packsFolder      = "stepspacks"
	packSettings     = "settings.json"
	packSteps        = "steps.json"
)

// Pack is a steps file with all that goes with it.
type Pack struct {
	// Name is that of its folder. It is empty for a steps file that has no folder of its own.
	Name string
	// SettingsPath is empty for a steps file with no settings.
	StepsPath, SettingsPath string
	// Output is the folder of its cached scripts and its logs.
	Output string
	Settings
	Steps    []Step
	Warnings []string

	// root is where its paths start from.
	root workdir.Dir
}

func isFile(root workdir.Dir, path string) bool {
	info, err := root.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func isPackFolder(root workdir.Dir, dir string) bool {
	return isFile(root, filepath.Join(dir, packSteps)) && isFile(root, filepath.Join(dir, packSettings))
}

// Is reports whether a path is for Load.
func Is(root workdir.Dir, path string) bool {
	return strings.EqualFold(filepath.Ext(path), ".json") || isPackFolder(root, path)
}

// Named returns the folder of the pack that --stepspack names.
func Named(root workdir.Dir, name string) (string, error) {
	dir := filepath.Join(packsFolder, name)
	if isPackFolder(root, dir) {
		return dir, nil
	}
	if info, err := root.Stat(dir); err == nil && info.IsDir() {
		return "", &suite.Error{File: dir, Cause: "a pack needs both " + packSettings + " and " + packSteps, Remedy: "Add the one that is missing."}
	}
	missing := &suite.Error{File: dir, Cause: "there is no such pack", Remedy: "Run from the folder that holds " + packsFolder + "."}
	entries, _ := root.ReadDir(packsFolder) // with none, the remedy stands
	var names []string
	for _, entry := range entries {
		if isPackFolder(root, filepath.Join(packsFolder, entry.Name())) {
			names = append(names, entry.Name())
		}
	}
	if len(names) > 0 {
		missing.Remedy = "The packs are " + strings.Join(names, ", ") + "."
	}
	return "", missing
}

// Load reads a pack from its folder, its steps file or its settings.
func Load(root workdir.Dir, path string) (*Pack, error) {
	p := &Pack{root: root}
	if err := p.locate(filepath.Clean(path)); err != nil {
		return nil, err
	}
	if p.SettingsPath != "" {
		if err := p.readSettings(); err != nil {
			return nil, err
		}
	}
	d, err := readDocument(root, p.StepsPath)
	if err != nil {
		return nil, err
	}
	p.Steps = d.steps()
	p.Warnings = append(p.Warnings, d.warnings...)
	for i := range p.Steps {
		p.Steps[i].expect(slices.Concat(p.globalExpectations, p.globalExpect))
		d.faults = append(d.faults, p.findScript(&p.Steps[i]))
	}
	if err := errors.Join(d.faults...); err != nil {
		return nil, err
	}
	return p, nil
}

// locate finds the other files from one. It leaves StepsPath empty where the settings are to name it.
func (p *Pack) locate(path string) error {
	if isPackFolder(p.root, path) {
		path = filepath.Join(path, packSteps)
	}
	d, err := readDocument(p.root, path)
	if err != nil {
		return err
	}
	dir := filepath.Dir(path)
	isSettings := !d.root.Get("steps").Exists() && (d.root.Get("execution").Exists() || d.root.Get("ai_agent").Exists())
	switch {
	case isPackFolder(p.root, dir) && (!isSettings || filepath.Base(path) == packSettings):
		absolute, _ := p.root.Abs(dir) // only for its last name
		p.Name, p.Output = filepath.Base(absolute), filepath.Join(dir, "generated")
		if p.SettingsPath, p.StepsPath = filepath.Join(dir, packSettings), path; isSettings {
			p.StepsPath = filepath.Join(dir, packSteps)
		}
		return nil
	case isSettings:
		p.SettingsPath = path
	case isFile(p.root, filepath.Join(dir, SettingsFile)):
		p.StepsPath, p.SettingsPath = path, filepath.Join(dir, SettingsFile)
	case isFile(p.root, SettingsFile):
		p.StepsPath, p.SettingsPath, dir = path, SettingsFile, "."
	default:
		p.StepsPath = path
	}
	p.Output = filepath.Join(dir, "generated", "aidriven")
	return nil
}

func (p *Pack) readSettings() error {
	d, err := readDocument(p.root, p.SettingsPath)
	if err != nil {
		return err
	}
	p.Settings = d.settings()
	if p.StepsPath == "" {
		p.StepsPath = d.string(p.stepsFile, "steps_file")
		if beside := filepath.Join(filepath.Dir(p.SettingsPath), p.StepsPath); isFile(p.root, beside) {
			p.StepsPath = beside
		} else if !isFile(p.root, p.StepsPath) {
			d.refuse(p.stepsFile, `"steps_file" under "execution" names a file that does not exist`, "Give the path of the steps file from this one's folder.")
		}
	}
	p.Warnings = d.warnings
	return errors.Join(d.faults...)
}

// Dir is the folder of its settings or, with none, of its steps. Its .env and its media are there.
func (p *Pack) Dir() string {
	if p.SettingsPath == "" {
		return filepath.Dir(p.StepsPath)
	}
	return filepath.Dir(p.SettingsPath)
}

// File returns where a file that a step uploads is, or "". Prompts give its path from the
// pack, from the working folder, or in full as it was on their author's machine.
func (p *Pack) File(path string) string {
	media := filepath.Join(p.Dir(), "media")
	places := []string{path}
	if !filepath.IsAbs(path) {
		places = []string{filepath.Join(filepath.Dir(p.StepsPath), path), filepath.Join(media, path), path}
	}
	if _, inMedia, ok := strings.Cut(strings.ReplaceAll(path, `\`, "/"), packsFolder+"/"+p.Name+"/media/"); ok {
		places = append(places, filepath.Join(media, inMedia))
	}
	if at := slices.IndexFunc(places, func(place string) bool { return isFile(p.root, place) }); at >= 0 {
		return places[at]
	}
	return ""
}
