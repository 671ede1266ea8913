package lock

import "sync"

// Store keeps lock files somewhere else than beside their features. Load returns nothing for a feature that has none.
type Store interface {
	Load(featurePath string) ([]byte, error)
	Save(featurePath string, data []byte) error
}

// Shelf is where a run's lock files are: in its Store or, with none, on disk.
type Shelf struct{ Store Store }

// Open is OpenFor on the shelf.
func (s Shelf) Open(target Target, featurePath string) (*File, error) {
	if s.Store == nil {
		return OpenFor(target, featurePath)
	}
	path := featurePath + Suffix
	data, err := s.Store.Load(featurePath)
	if err != nil {
		return nil, &Error{Path: path, Cause: "the store cannot load it: " + err.Error(), Remedy: "For a feature with no lock file, Load returns no data and no error."}
	}
	records, err := decode(path, data)
	if err != nil {
		return nil, err
	}
	return newFile(path, records).only(target), nil
}

// merging keeps two runs of one process from losing each other's entries in a Store.
var merging sync.Mutex

// Save is SaveFor on the shelf.
func (s Shelf) Save(target Target, featurePath string, scenarios []Scenario, changes []Change, prune bool) (bool, error) {
	if s.Store == nil {
		return SaveFor(target, featurePath, scenarios, changes, prune)
	}
	merging.Lock()
	defer merging.Unlock()
	current, err := s.Open(target, featurePath)
	if err != nil {
		return false, err
	}
	merged := current.merge(scenarios, changes, prune)
	if sameUses(merged, current.records) {
		return false, nil
	}
	return true, s.Store.Save(featurePath, encode(current.withOthers(merged)))
}

// Library offers the entries of some files and, on disk, of all under the working folder. A Store cannot be searched.
func (s Shelf) Library(target Target, files []*File) *Library {
	if s.Store != nil {
		return NewLibraryFor(target, files, "")
	}
	return NewLibraryFor(target, files, ".")
}
