package suite

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Salvage returns the files of a selection that can be read, for a caller that has Load's
// faults already and looks for more.
func Salvage(sel Selection) *Suite {
	suite := &Suite{}
	found := findFiles(sel)
	for _, file := range found.files {
		suite.add(file)
	}
	if filter, errs := newFilter(sel); len(errs) == 0 {
		_ = filter.apply(suite.Features, found.roots) // Load has told of it
	}
	return suite
}

// Orphans returns the lock files in a selection's folders whose feature is gone.
func Orphans(sel Selection) []string {
	var orphans []string
	for _, root := range findFiles(sel).roots {
		_ = filepath.WalkDir(root, func(path string, d fs.DirEntry, err error) error {
			switch {
			case err != nil: // Load tells of what cannot be read
			case d.IsDir() && path != root && (d.Name() == "node_modules" || strings.HasPrefix(d.Name(), ".")):
				return filepath.SkipDir
			case hasSuffix(path, ".feature.lock"):
				if _, err := os.Stat(strings.TrimSuffix(path, filepath.Ext(path))); errors.Is(err, fs.ErrNotExist) {
					orphans = append(orphans, filepath.Clean(path))
				}
			}
			return nil
		})
	}
	return orphans
}

// Parse reads a feature that is not on disk, or not yet. Its errors are those of Load.
func Parse(path, text string) (Feature, error) {
	found := &findings{path: path}
	flat := readFeature(splitLines(strings.TrimPrefix(text, "\ufeff")), found)
	return flat.Feature, errors.Join(found.inLineOrder()...)
}
