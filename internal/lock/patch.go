package lock

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/rote-dev/rote/internal/workdir"
)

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
	name, err := nameInRepository(s.Dir, current.Path)
	if err != nil {
		return nil, err
	}
	unified := diff.Diff("a/"+name, old, "b/"+name, withLineEndsOf(old, current.text(current.merge(scenarios, changes, false))))
	if _, hunks, differ := bytes.Cut(unified, []byte("\n")); differ {
		return fmt.Appendf(nil, "diff --git a/%s b/%s\n%s", name, name, hunks), nil
	}
	return nil, nil
}

// nameInRepository starts at the top of the repository, so that the patch applies wherever
// the run was started. Outside a repository it starts at dir.
func nameInRepository(dir workdir.Dir, path string) (string, error) {
	path, err := realPath(dir, path)
	if err != nil {
		return "", err
	}
	top, err := realPath(dir, ".")
	if err != nil {
		return "", err
	}
	for above := filepath.Dir(path); above != filepath.Dir(above); above = filepath.Dir(above) {
		if _, err := os.Stat(filepath.Join(above, ".git")); err == nil {
			top = above
			break
		}
	}
	name, err := filepath.Rel(top, path)
	return filepath.ToSlash(name), err
}

func realPath(dir workdir.Dir, path string) (string, error) {
	path, err := dir.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}
