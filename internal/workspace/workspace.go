// Package workspace is a user's project as a model may see and change it. No path leaves the
// project, secrets cannot be read, and every change can be taken back.
package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"unicode/utf8"
)

// Access says which files may be written.
type Access int

// The levels of access.
const (
	ReadOnly Access = iota
	TestFiles
	AllFiles
)

// largestFile is in bytes.
const largestFile = 1 << 20

// Workspace is one project. Its paths have slashes, and are relative to its folder.
type Workspace struct {
	// Dir is absolute, with its links resolved.
	Dir string

	root    *os.Root
	access  Access
	ignores *ignores
	// helpers are test files that their names do not give away.
	helpers map[string]bool

	mu        sync.Mutex
	originals map[string]*original
	// settled says that the changes have been kept or taken back.
	settled bool
}

// Refusal says why a path cannot be used.
type Refusal struct{ Path, Cause string }

func (r *Refusal) Error() string { return fmt.Sprintf("%q %s", r.Path, r.Cause) }

// Open opens the project in a folder.
func Open(dir string, access Access) (*Workspace, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	return &Workspace{Dir: dir, root: root, access: access, ignores: newIgnores(dir), helpers: map[string]bool{}, originals: map[string]*original{}}, nil
}

// Close takes back the changes that were not kept.
func (w *Workspace) Close() error { return errors.Join(w.Undo(), w.root.Close()) }

// Resolve returns the one spelling of a path, which need not exist, or a *Refusal.
func (w *Workspace) Resolve(given string) (string, error) {
	name := filepath.Clean(filepath.FromSlash(given))
	if inside, err := filepath.Rel(w.Dir, name); err == nil {
		name = inside
	}
	if !filepath.IsLocal(name) {
		return "", &Refusal{given, "is outside the project"}
	}
	if name = filepath.ToSlash(name); name == "." {
		return name, nil
	}
	parts := strings.Split(name, "/")
	for i := range parts {
		sofar := strings.Join(parts[:i+1], "/")
		info, err := w.root.Lstat(sofar)
		// Even a link that stays inside could give a key, or the app's source, the name of a test.
		if err == nil && !info.IsDir() && !info.Mode().IsRegular() {
			return "", &Refusal{given, "is behind a symbolic link, or is not a regular file"}
		}
		if cause := w.whyHidden(sofar, i < len(parts)-1 || err == nil && info.IsDir()); cause != "" {
			return "", &Refusal{given, cause}
		}
	}
	return name, nil
}

// Read returns a file's text with no byte order mark, and with \n for its line ends.
func (w *Workspace) Read(given string) (string, error) {
	name, err := w.Resolve(given)
	if err != nil {
		return "", err
	}
	info, err := w.root.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("%q: %w", given, fs.ErrNotExist)
	case err != nil:
		return "", err
	case info.IsDir():
		return "", &Refusal{given, "is a folder"}
	case info.Size() > largestFile:
		return "", &Refusal{given, "is larger than 1 MB"}
	}
	data, err := w.root.ReadFile(name)
	if err != nil {
		return "", err
	}
	text := plain(data)
	switch {
	case !utf8.ValidString(text) || strings.ContainsRune(text, 0):
		return "", &Refusal{given, "is not UTF-8 text"}
	case holdsCredentials(text):
		return "", &Refusal{given, "holds a key or a saved login"}
	}
	return text, nil
}

const byteOrderMark = "\ufeff"

func plain(data []byte) string {
	return strings.ReplaceAll(strings.TrimPrefix(string(data), byteOrderMark), "\r\n", "\n")
}
