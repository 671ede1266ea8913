//go:build unix

package atomicfile_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/rote-dev/rote/internal/atomicfile"
)

func TestTheModeIsTheGivenOneLessTheUmask(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	path := filepath.Join(t.TempDir(), "file")
	for given, want := range map[fs.FileMode]fs.FileMode{0o644: 0o640, 0o600: 0o600} {
		must(t, atomicfile.Write(path, nil, given))
		info, err := os.Stat(path)
		must(t, err)
		if info.Mode() != want {
			t.Errorf("%v became %v, want %v", given, info.Mode(), want)
		}
	}
}

func TestALinkIsReplacedAndNotFollowed(t *testing.T) {
	elsewhere, link := filepath.Join(t.TempDir(), "notes"), filepath.Join(t.TempDir(), "link")
	must(t, os.WriteFile(elsewhere, []byte("notes"), 0o644))
	must(t, os.Symlink(elsewhere, link))
	must(t, atomicfile.Write(link, []byte("new"), 0o644))
	wantOnly(t, link, "new")
	wantOnly(t, elsewhere, "notes")
}
