package demo

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// project has a test that passes, one that fails and one that heals. The lock file of
// the last is from a shop whose button had another name.
//
//go:embed project
var project embed.FS

// WriteProject writes tests and plans for the shop into dir, as they first were. Other files there stay.
func WriteProject(dir string) error {
	own, _ := fs.Sub(project, "project") // the name is valid
	err := fs.WalkDir(own, ".", func(name string, entry fs.DirEntry, _ error) error {
		if entry.IsDir() {
			return os.MkdirAll(filepath.Join(dir, name), 0o755)
		}
		data, _ := fs.ReadFile(own, name) // it is embedded
		return os.WriteFile(filepath.Join(dir, name), data, 0o644)
	})
	if err = errors.Join(err, writeFeature(filepath.Join(dir, "features", "shop.feature"), Feature)); err != nil {
		return fmt.Errorf("could not write the demo's project: %w\n  Run it from a folder that you can write to", err)
	}
	return nil
}
