package lock

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/diff"
)

// Patch returns a diff in git's format that would make the changes to a feature's lock file.
func Patch(runner Runner, featurePath string, scenarios []Scenario, changes []Change) ([]byte, error) {
	current, err := Shelf{}.Open(runner, featurePath)
	if err != nil {
		return nil, err
	}
	old, err := os.ReadFile(current.Path)
	if err != nil {
		return nil, err
	}
	name, err := nameInRepository(current.Path)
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
// the run was started. Outside a repository it starts at the working folder.
func nameInRepository(path string) (string, error) {
	path, err := realPath(path)
	if err != nil {
		return "", err
	}
	top, err := realPath(".")
	if err != nil {
		return "", err
	}
	for dir := filepath.Dir(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, ".git")); err == nil {
			top = dir
			break
		}
	}
	name, err := filepath.Rel(top, path)
	return filepath.ToSlash(name), err
}

func realPath(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}
