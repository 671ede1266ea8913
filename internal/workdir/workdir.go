// Package workdir resolves relative paths against a folder that is passed in. The paths themselves stay
// as the user wrote them, since that is how messages, reports and lock files name them.
package workdir

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Dir is the folder that relative paths start from. The zero value leaves them to the process.
type Dir string

// Current returns the process's working folder. Only entry points ask for it.
func Current() Dir {
	here, _ := os.Getwd() // without it, the process still resolves paths
	return Dir(here)
}

const separator = string(filepath.Separator)

// Path returns a path as the system is to be given it.
func (d Dir) Path(path string) string {
	switch {
	case d == "" || path == "" || os.IsPathSeparator(path[0]) || filepath.VolumeName(path) != "":
		return path
	case !filepath.IsLocal(path):
		// The system takes ".." from where a link leads, and filepath.Clean from the link.
		if resolved, err := filepath.EvalSymlinks(string(d)); err == nil {
			d = Dir(resolved)
		}
	}
	return strings.TrimSuffix(string(d), separator) + separator + path
}

// Abs is filepath.Abs from this folder.
func (d Dir) Abs(path string) (string, error) {
	if d.Path(path) != path {
		path = filepath.Join(string(d), path)
	}
	return filepath.Abs(path)
}

// Rel returns a clean path from this folder, however it was spelled.
func (d Dir) Rel(path string) string {
	if here, err := d.Abs("."); err == nil {
		if relative, err := filepath.Rel(here, path); err == nil {
			return relative
		}
	}
	return filepath.Clean(path)
}

// Use gives do the Path of a path, and takes this folder out of the error that comes back.
func (d Dir) Use(path string, do func(path string) error) error {
	whole := d.Path(path)
	err, added := do(whole), strings.TrimSuffix(whole, path)
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		fault.Path = strings.TrimPrefix(fault.Path, added)
	}
	return err
}

func call[T any](d Dir, path string, do func(string) (T, error)) (result T, err error) {
	err = d.Use(path, func(whole string) (err error) {
		result, err = do(whole)
		return err
	})
	return result, err
}

// Open is os.Open from this folder.
func (d Dir) Open(path string) (*os.File, error) { return call(d, path, os.Open) }

// Stat is os.Stat from this folder.
func (d Dir) Stat(path string) (fs.FileInfo, error) { return call(d, path, os.Stat) }

// ReadFile is os.ReadFile from this folder.
func (d Dir) ReadFile(path string) ([]byte, error) { return call(d, path, os.ReadFile) }

// ReadDir is os.ReadDir from this folder.
func (d Dir) ReadDir(path string) ([]fs.DirEntry, error) { return call(d, path, os.ReadDir) }

// MkdirAll is os.MkdirAll from this folder.
func (d Dir) MkdirAll(path string, mode fs.FileMode) error {
	return d.Use(path, func(whole string) error { return os.MkdirAll(whole, mode) })
}

// WriteFile is os.WriteFile from this folder.
func (d Dir) WriteFile(path string, data []byte, mode fs.FileMode) error {
	return d.Use(path, func(whole string) error { return os.WriteFile(whole, data, mode) })
}

// Has reports whether a file or a folder is there.
func (d Dir) Has(path string) bool {
	_, err := d.Stat(path)
	return err == nil
}

// InRepository returns a file's path from the top of its repository, with slashes, so that a patch
// applies wherever it was made. Outside a repository it starts at the folder.
func (d Dir) InRepository(path string) (string, error) {
	path, err := d.real(path)
	if err != nil {
		return "", err
	}
	top, err := d.real(".")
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

func (d Dir) real(path string) (string, error) {
	path, err := d.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}
