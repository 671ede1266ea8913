package runner

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/export/playwright"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

// Exported is what an export has written.
type Exported struct {
	Files []string
	Notes []string
}

// ExportPlaywright writes the selected scenarios as specs in a folder. If any step is not compiled it writes
// nothing, and its error is a *settings.InputError.
func ExportPlaywright(s settings.Settings, dir string) (Exported, error) {
	catalogue, err := lineup.Load(s)
	if err != nil {
		return Exported{}, err
	}
	written, err := render(s.Dir, catalogue.Suite, dir)
	if err != nil {
		return Exported{}, &settings.InputError{Err: err}
	}
	exported := Exported{Notes: catalogue.Omissions}
	if len(written.Packages) > 0 {
		exported.Notes = append(exported.Notes, "the specs also need: npm install --save-dev "+strings.Join(written.Packages, " "))
	}
	if config := configFor(s.Dir, dir); config == "" {
		written.Files[playwright.ConfigFile] = written.Config
	} else if filepath.Dir(config) != filepath.Clean(dir) {
		for _, need := range written.NeedsConfig {
			exported.Notes = append(exported.Notes, config+" is left as it is. Make sure that it handles "+need+".")
		}
	}
	for name := range written.Files {
		path := filepath.Join(dir, name)
		if old, err := s.Dir.ReadFile(path); err == nil && !isRotes(old) {
			return Exported{}, &settings.InputError{Err: fmt.Errorf("%s is there already, and rote did not write it\n  Move it, or name another folder with --out", path)}
		}
	}
	exported.Files, err = save(s.Dir, written.Files, dir)
	return exported, err
}

func isRotes(content []byte) bool {
	content = bytes.TrimPrefix(content, []byte("\ufeff"))
	return bytes.HasPrefix(content, []byte("// Exported by rote")) || bytes.HasPrefix(content, []byte("// Written by rote"))
}

func render(project workdir.Dir, suite export.Suite, dir string) (*playwright.Export, error) {
	from, err := project.Abs(dir)
	here, unknown := project.Abs(".")
	if err := errors.Join(err, unknown); err != nil {
		return nil, err
	}
	root, err := filepath.Rel(from, here)
	if err != nil {
		root = here
	}
	return playwright.Write(suite, root)
}

// configFor returns the config in a folder or, within the project, above it.
func configFor(project workdir.Dir, dir string) string {
	for dir = filepath.Clean(dir); ; dir = filepath.Dir(dir) {
		for _, extension := range []string{"ts", "js", "mts", "mjs", "cts", "cjs"} {
			path := filepath.Join(dir, "playwright.config."+extension)
			if project.Has(path) {
				return path
			}
		}
		if dir == "." || !filepath.IsLocal(dir) {
			return ""
		}
	}
}

func save(project workdir.Dir, files map[string][]byte, dir string) ([]string, error) {
	if err := project.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	var paths []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		paths = append(paths, filepath.Join(dir, name))
		if err := project.WriteFile(filepath.Join(dir, name), files[name], 0o644); err != nil {
			return nil, err
		}
	}
	return paths, nil
}
