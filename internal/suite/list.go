package suite

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rote-dev/rote/internal/workdir"
)

// IsFeature reports whether a path names a feature file.
func IsFeature(path string) bool { return hasSuffix(path, ".feature") }

// IsPassedOver is true of the files and folders that no search enters.
func IsPassedOver(name string) bool { return strings.HasPrefix(name, ".") || name == "node_modules" }

// List returns the files that fit, in a folder and, if deep, below it. The names are from that folder, with
// slashes. It leaves out what a run would, links that lead out, and what its error tells of.
func List(folder *os.Root, deep bool, fits func(name string) bool) (names []string, err error) {
	_ = fs.WalkDir(folder.FS(), ".", func(name string, entry fs.DirEntry, unread error) error {
		switch {
		case unread != nil:
			err = cmp.Or(err, unread)
		case name == ".":
		case entry.IsDir() && (!deep || IsPassedOver(entry.Name())):
			return fs.SkipDir
		case fits(name) && !IsPassedOver(entry.Name()):
			if info, err := folder.Stat(name); err == nil && info.Mode().IsRegular() {
				names = append(names, name)
			}
		}
		return nil
	})
	return names, err
}

// Orphans returns the lock files in a selection's folders whose feature is gone.
func Orphans(dir workdir.Dir, sel Selection) []string {
	var orphans []string
	for _, root := range findFiles(dir, sel).roots {
		whole := dir.Path(root)
		_ = filepath.WalkDir(whole, func(path string, d fs.DirEntry, err error) error {
			switch {
			case err != nil: // Load tells of what cannot be read
			case d.IsDir() && path != whole && IsPassedOver(d.Name()):
				return filepath.SkipDir
			case hasSuffix(path, ".feature.lock"):
				if _, err := os.Stat(strings.TrimSuffix(path, filepath.Ext(path))); errors.Is(err, fs.ErrNotExist) {
					below, _ := filepath.Rel(whole, path) // the walk began there
					orphans = append(orphans, filepath.Join(root, below))
				}
			}
			return nil
		})
	}
	return orphans
}
