package lock

import (
	"bytes"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
)

// Library offers the entries of a whole project to steps that have none yet. It
// leaves out the grammar's, which cost nothing to make again for the page at hand.
type Library struct {
	entries func() []Entry
}

// NewLibrary holds a runner's entries in some files, and in every lock file under root. It
// reads those only when it is first asked. An empty root has no files.
func NewLibrary(runner Runner, files []*File, root string) *Library {
	return newLibrary(runner, files, root, nil)
}

func newLibrary(runner Runner, files []*File, root string, cache *Cache) *Library {
	return &Library{entries: sync.OnceValue(func() []Entry {
		var entries []Entry
		known := map[string]bool{}
		for _, f := range slices.Concat(files, filesUnder(runner, root, cache, mayOffer)) {
			for _, r := range f.records {
				if r.By != event.FromGrammar && !known[r.gist()] {
					entries, known[r.gist()] = append(entries, r.forgetful()), true
				}
			}
		}
		return entries
	})}
}

// filesUnder passes over what it cannot read: those files are no part of this run. It decodes only those that are wanted.
func filesUnder(runner Runner, root string, cache *Cache, wanted func(data []byte) bool) (files []*File) {
	shelf := Shelf{Cache: cache}
	for _, feature := range cache.featuresUnder(root) {
		if data, err := shelf.load(feature); err == nil && wanted(data) {
			if f, err := shelf.fileOf(runner, feature, data); err == nil {
				files = append(files, f)
			}
		}
	}
	return files
}

// featuresUnder returns the paths of those that have a lock file.
func featuresUnder(root string) (paths []string) {
	_ = filepath.WalkDir(root, func(path string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case d.IsDir() && path != root && (d.Name() == "node_modules" || strings.HasPrefix(d.Name(), ".")):
			return filepath.SkipDir
		case strings.HasSuffix(strings.ToLower(path), ofFeature):
			paths = append(paths, path[:len(path)-len(Suffix)])
		}
		return nil
	})
	return paths
}

// mayOffer is false for a file whose every entry says that it is the grammar's, as most do.
func mayOffer(data []byte) bool {
	entries := bytes.Count(data, []byte("step:")) + bytes.Count(data, []byte(`step":`))
	return entries == 0 || entries != bytes.Count(data, []byte("\n    by: "+event.FromGrammar))
}

// Seen returns what the gestures of all lock files under Dir have met.
func (s Shelf) Seen() (all []*meaning.Seen) {
	for _, f := range filesUnder(Web, s.Dir.Path("."), s.Cache, func([]byte) bool { return true }) {
		for _, r := range f.records {
			for _, gesture := range r.Do.Gestures() {
				if seen := gesture.Remembers().Seen; seen != nil {
					all = append(all, seen)
				}
			}
		}
	}
	return all
}

// Offers returns the entries that are good for a sentence.
func (l *Library) Offers(s english.Sentence) []Hit { return Offers(l.entries(), s) }

// Offers returns those of some entries that a new use of a sentence may adopt.
func Offers(entries []Entry, s english.Sentence) []Hit {
	var hits []Hit
	for _, e := range entries {
		if slots, ok := e.Bind(s); ok && !e.OnlyHere {
			hits = append(hits, Hit{e.forgetful(), slots})
		}
	}
	return hits
}

// forgetful returns a copy without what it has seen, which says nothing of another use's page.
func (e Entry) forgetful() Entry {
	e.Do = e.Do.Clone()
	for _, gesture := range e.Do.Gestures() {
		gesture.Remembers().Seen = nil
	}
	return e
}

// gist is the same for entries that differ only in what they have seen.
func (e Entry) gist() string { return e.Step + "\n" + e.forgetful().body() }
