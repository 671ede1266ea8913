package lock

import (
	"path/filepath"
	"sync"

	"github.com/rote-dev/rote/internal/workdir"
)

// Store keeps lock files somewhere else than beside their features. Load returns nothing for a feature that has none.
type Store interface {
	Load(featurePath string) ([]byte, error)
	Save(featurePath string, data []byte) error
}

// Shelf is where a run's lock files are: in its Store or, with none, on disk.
type Shelf struct {
	Store Store
	// Dir is where the paths of features start from.
	Dir   workdir.Dir
	Cache *Cache
}

// Open reads the web's entries of a feature from disk.
func Open(featurePath string) (*File, error) { return Shelf{}.Open(Web, featurePath) }

// Open reads a runner's entries in the lock file of a feature. None is the same as an empty one.
func (s Shelf) Open(runner Runner, featurePath string) (*File, error) {
	data, err := s.load(featurePath)
	if err != nil {
		return nil, err
	}
	return s.fileOf(runner, featurePath, data)
}

func (s Shelf) fileOf(runner Runner, featurePath string, data []byte) (*File, error) {
	path := featurePath + Suffix
	read, err := s.Cache.decode(filepath.Clean(s.Dir.Path(path)), path, data)
	if err != nil {
		return nil, err
	}
	f := newFile(path, runner, read.records)
	f.margins, f.older = read.margins, read.version > 0 && read.version < Version
	return f, nil
}

func (s Shelf) load(featurePath string) ([]byte, error) {
	if s.Store == nil {
		return readFile(s.Dir, featurePath+Suffix)
	}
	data, err := s.Store.Load(featurePath)
	if err != nil {
		return nil, &Error{Path: featurePath + Suffix, Cause: "the store cannot load it: " + err.Error(), Remedy: "For a feature with no lock file, Load returns no data and no error."}
	}
	return data, nil
}

// Save merges changes into a feature's lock file, and reports whether that changed the file.
// scenarios are all of the feature's, run or not. With prune, uses whose step has left
// the feature go. A file of an older format is upgraded. It reads the file anew under a lock,
// so two runs lose nothing of each other's.
func (s Shelf) Save(runner Runner, featurePath string, scenarios []Scenario, changes []Change, prune bool) (bool, error) {
	release, err := s.reserve(featurePath)
	if err != nil {
		return false, err
	}
	defer release()
	current, err := s.Open(runner, featurePath)
	if err != nil {
		return false, err
	}
	merged := current.merge(scenarios, changes, prune)
	if sameUses(current.records, merged) {
		// A file that cannot be upgraded, as in a read-only folder, is still good as it is.
		return current.older && s.write(featurePath, current.text(merged)) == nil, nil
	}
	return true, s.write(featurePath, current.text(merged))
}

func (s Shelf) write(featurePath string, data []byte) error {
	if s.Store == nil {
		return replaceFile(s.Dir, featurePath+Suffix, data)
	}
	return s.Store.Save(featurePath, data)
}

// merging keeps two runs of one process from losing each other's entries in a Store.
var merging sync.Mutex

func (s Shelf) reserve(featurePath string) (release func(), err error) {
	if s.Store == nil {
		return reserveFile(s.Dir, featurePath)
	}
	merging.Lock()
	return merging.Unlock, nil
}

// Library offers the entries of some files and, on disk, of all under Dir. A Store cannot be searched.
func (s Shelf) Library(runner Runner, files []*File) *Library {
	if s.Store != nil {
		return NewLibrary(runner, files, "")
	}
	return newLibrary(runner, files, s.Dir.Path("."), s.Cache)
}
