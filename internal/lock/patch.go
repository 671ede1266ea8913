package lock

import "github.com/rote-dev/rote/internal/patch"

// Patch returns a diff in git's format that would make the changes to a feature's lock file.
func (s Shelf) Patch(runner Runner, featurePath string, scenarios []Scenario, changes []Change) ([]byte, error) {
	current, err := Shelf{Dir: s.Dir}.Open(runner, featurePath)
	if err != nil {
		return nil, err
	}
	old, err := s.Dir.ReadFile(current.Path)
	if err != nil {
		return nil, err
	}
	name, err := s.Dir.InRepository(current.Path)
	if err != nil {
		return nil, err
	}
	return patch.Diff(name, old, withLineEndsOf(old, current.text(current.merge(scenarios, changes, false)))), nil
}
