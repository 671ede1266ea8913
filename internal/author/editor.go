package author

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

// File is one that is open in an editor. Its settings are read anew for each question, and nothing
// but Run starts a program or writes. It is for one goroutine.
type File struct {
	// Text is what the editor has, saved or not.
	Text string

	// path is from the project's folder.
	path    string
	options settings.Options
	locks   *lock.Cache
	last    *Feature
}

// OpenFile finds the project of the file at an absolute path: the nearest folder above it that has a rote.yaml, or else
// the innermost of the editor's folders that holds it. Files that share a cache decode each lock file once.
func OpenFile(options settings.Options, locks *lock.Cache, path string, folders []string) *File {
	options.Dir = projectOf(path, folders)
	return &File{path: options.Dir.Rel(path), options: options, locks: locks}
}

func projectOf(path string, folders []string) workdir.Dir {
	for dir := filepath.Dir(path); ; dir = filepath.Dir(dir) {
		// rote.yml is a slip that a run tells of.
		if project := workdir.Dir(dir); project.Has(settings.File) || project.Has("rote.yml") || path == project.Path(settings.File) {
			return project
		} else if dir == filepath.Dir(dir) {
			break
		}
	}
	innermost := ""
	for _, folder := range folders {
		if inside, err := filepath.Rel(folder, path); err == nil && filepath.IsLocal(inside) && len(folder) > len(innermost) {
			innermost = folder
		}
	}
	switch dir := filepath.Dir(path); {
	case innermost != "":
		return workdir.Dir(innermost)
	case filepath.Base(dir) == "features":
		return workdir.Dir(filepath.Dir(dir))
	default:
		return workdir.Dir(dir)
	}
}

// IsEditable reports whether a path is that of a feature, a plan or a rote.yaml.
func IsEditable(path string) bool {
	return suite.IsFeature(path) || config.IsPlan(path) || filepath.Base(path) == settings.File
}

// Stamp changes whenever one of the files does that the diagnostics go by.
func (f *File) Stamp() (stamp string) {
	for _, name := range []string{settings.File, settings.File + lock.Suffix, ".env", f.path + lock.Suffix} {
		if info, err := os.Stat(f.options.Dir.Path(name)); err == nil {
			stamp += fmt.Sprintln(name, info.Size(), info.ModTime().UnixNano())
		}
	}
	return stamp
}

func (f *File) settings() (settings.Settings, error) {
	options := f.options
	options.LockCache, options.NoSettings = f.locks, f.path == settings.File
	return importer.ResolveProject(options)
}

// Feature reads the text as it is now. It is nil for a plan and for rote.yaml.
func (f *File) Feature() *Feature {
	if !suite.IsFeature(f.path) {
		return nil
	}
	s, err := f.settings()
	if err != nil {
		return &Feature{path: f.path, lines: suite.Lines(f.Text), survey: lineup.SurveyRefused(err, f.path, f.Text)}
	}
	f.last = ReadFeature(s, f.path, f.Text, f.last)
	return f.last
}

// Diagnostics are those of Diagnose.
func (f *File) Diagnostics() []Diagnostic {
	if feature := f.Feature(); feature != nil {
		return feature.Diagnostics()
	}
	s, err := f.settings()
	if err != nil {
		return Refused(lineup.FaultsOf(err), f.path, f.Text)
	}
	return Diagnose(s, f.path, f.Text)
}
