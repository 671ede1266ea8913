package artifact

import (
	"encoding/json"
	"path/filepath"
	"slices"
)

const (
	namesFile       = "names.json"
	mostNames       = 3000
	mostNamesOfPage = 200
)

// Name is what a control or a heading was called on one of the app's pages. Editors offer these.
type Name struct {
	Text string `json:"text"`
	Role string `json:"role"`
	// Page is a path as lock files have it.
	Page string `json:"page"`
}

// Names returns those that runs have seen, the latest first. A file that cannot be read holds none.
func (s *Store) Names() (names []Name) {
	data, _ := s.dir.ReadFile(filepath.Join(s.root, namesFile))
	if json.Unmarshal(data, &names) != nil {
		return nil
	}
	return names
}

// NoteNames keeps some for SaveNames.
func (s *Store) NoteNames(names []Name) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.names = fewer(slices.Concat(names, s.names))
}

// SaveNames puts those that were noted ahead of the earlier ones. By now more may be known to be private.
func (s *Store) SaveNames(isPrivate func(text string) bool) error {
	s.mu.Lock()
	noted := s.names
	s.names = nil
	s.mu.Unlock()
	if len(noted) == 0 {
		return nil
	}
	names := slices.DeleteFunc(fewer(append(noted, s.Names()...)), func(n Name) bool { return isPrivate(n.Text) || isPrivate(n.Page) })
	data, _ := json.Marshal(names) // texts always encode
	_, err := s.Replace(namesFile, data)
	return err
}

// fewer drops repeats, and the oldest of too many.
func fewer(names []Name) []Name {
	kept, ofPage := map[Name]bool{}, map[string]int{}
	return slices.DeleteFunc(names, func(n Name) bool {
		if kept[n] || len(kept) == mostNames || ofPage[n.Page] == mostNamesOfPage {
			return true
		}
		kept[n] = true
		ofPage[n.Page]++
		return false
	})
}
