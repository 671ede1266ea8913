package workdir_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/workdir"
)

func TestPathsStartFromTheFolderAndErrorsLeaveItOut(t *testing.T) {
	dir := workdir.Dir(t.TempDir())
	if err := dir.WriteFile("a.txt", []byte("tea"), 0o600); err != nil {
		t.Fatal(err)
	}
	whole := filepath.Join(string(dir), "a.txt")
	for _, path := range []string{"a.txt", "./a.txt", whole} {
		if data, err := dir.ReadFile(path); string(data) != "tea" || dir.Rel(path) != "a.txt" {
			t.Errorf("%s holds %q (%v), and is %s from the folder", path, data, err, dir.Rel(path))
		}
	}
	for _, path := range []string{"gone.txt", "../gone.txt", whole + ".gone", ""} {
		if _, err := dir.ReadFile(path); err == nil || !strings.HasPrefix(err.Error(), "open "+path+":") {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestTheParentOfALinkedFolderIsTheSystems(t *testing.T) {
	actual := workdir.Dir(t.TempDir())
	link := filepath.Join(t.TempDir(), "link")
	if err := actual.MkdirAll("project", 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(actual.Path("project"), link); err != nil {
		t.Skip(err)
	}
	if _, err := os.Stat(filepath.Clean(workdir.Dir(link).Path("../project"))); err != nil {
		t.Error(err)
	}
}
