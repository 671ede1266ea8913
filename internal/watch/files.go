package watch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

// quiet is how long the files must rest before they are read. One save may be a truncation and a write, or two renames.
const quiet = 60 * time.Millisecond

// files tells when something that a run reads may have changed. It watches folders and never
// files, since an editor that saves by renaming puts another file in the old one's place.
type files struct {
	dir     workdir.Dir
	watcher *fsnotify.Watcher
	changed chan struct{}

	mu sync.Mutex
	// named holds the files that matter by their very path, and searched the folders in which any feature does.
	named, searched map[string]bool
}

func watchFiles(dir workdir.Dir) (*files, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, cannotWatch("files", err)
	}
	f := &files{dir: dir, watcher: watcher, changed: make(chan struct{}, 1), named: map[string]bool{}, searched: map[string]bool{}}
	go f.listen()
	return f, nil
}

func cannotWatch(what string, err error) error {
	return fmt.Errorf("cannot watch %s: %w\n  Name a smaller folder, or raise the system's limit on watched files", what, err)
}

func (f *files) close() { _ = f.watcher.Close() } // nothing is left to lose

func (f *files) listen() {
	var rested <-chan time.Time
	for {
		select {
		case e, open := <-f.watcher.Events:
			if !open {
				return
			}
			if f.matters(e) {
				rested = time.After(quiet)
			}
		case <-f.watcher.Errors: //nolint:errcheck // whatever it is, the remedy is to read the files again
			rested = time.After(quiet) // events may have been dropped
		case <-rested:
			signal(f.changed)
		}
	}
}

// matters leaves out an editor's own files, and whatever the app writes beside the tests.
func (f *files) matters(e fsnotify.Event) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	switch path := filepath.Clean(e.Name); {
	case f.named[path], f.searched[path]:
		return true
	case !f.searched[filepath.Dir(path)] || suite.IsPassedOver(filepath.Base(path)):
		return false
	case suite.IsFeature(strings.TrimSuffix(path, lock.Suffix)):
		return true
	}
	info, err := os.Stat(e.Name)
	return err == nil && info.IsDir()
}

// follow watches some files, and all under some roots. Any of them may be yet to come.
func (f *files) follow(named, roots []string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	var faults []error
	for _, path := range slices.Concat(named, roots) {
		if !f.dir.Has(path) {
			path, _ = suite.CutLineNumbers(path)
		}
		whole, err := f.dir.Abs(path)
		if err == nil {
			err = errors.Join(f.addFile(whole), f.addFile(whole+lock.Suffix), f.addTree(whole, map[string]bool{}))
		}
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

// addFile watches the nearest folder that is there on the way to a path, and the file that a link leads to.
func (f *files) addFile(path string) error {
	for {
		folder, err := filepath.EvalSymlinks(filepath.Dir(path))
		if err != nil && filepath.Dir(path) != path {
			path = filepath.Dir(path)
			continue
		}
		path = filepath.Join(folder, filepath.Base(path))
		f.named[path], f.named[folder] = true, true
		if target, err := filepath.EvalSymlinks(path); err == nil && target != path {
			return errors.Join(f.addFolder(folder), f.addFile(target))
		}
		return f.addFolder(folder)
	}
}

// addTree enters the folders that a run searches. It goes by real paths, since a folder has one watch whatever leads to it.
func (f *files) addTree(path string, met map[string]bool) error {
	folder, err := filepath.EvalSymlinks(path)
	if info, statErr := os.Stat(folder); err != nil || statErr != nil || !info.IsDir() || met[folder] {
		return nil // a run tells of what it cannot read
	}
	met[folder], f.searched[folder] = true, true
	faults := []error{f.addFolder(folder)}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		below, isLink := filepath.Join(folder, entry.Name()), entry.Type()&fs.ModeSymlink != 0
		switch {
		case suite.IsPassedOver(entry.Name()):
		case isLink && suite.IsFeature(below):
			faults = append(faults, f.addFile(below))
		case isLink || entry.IsDir():
			faults = append(faults, f.addTree(below, met))
		}
	}
	return errors.Join(faults...)
}

func (f *files) addFolder(folder string) error {
	if err := f.watcher.Add(folder); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		return cannotWatch(f.dir.Rel(folder), err)
	}
	return nil
}

// settingsFiles are those on which every scenario depends.
func settingsFiles(o settings.Options) []string {
	plans := slices.DeleteFunc(slices.Clone(o.Paths), func(path string) bool { return !config.IsPlan(path) })
	return slices.Concat([]string{settings.File, ".env"}, o.EnvFiles, plans)
}

// rootsOf returns the files and folders from which scenarios are selected.
func rootsOf(s settings.Settings) []string {
	if s.PlanPath == "" {
		return s.Roots()
	}
	var roots []string
	for _, item := range s.Plan.Tests {
		if paths := s.SelectionOf(item).Paths; len(paths) > 0 {
			roots = append(roots, paths...)
		} else {
			roots = append(roots, s.Features)
		}
	}
	return roots
}

func isWithin(path, folder string) bool {
	below, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(below)
}
