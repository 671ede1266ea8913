// Package atomicfile replaces a file in one step, so that neither a reader nor a crash nor a full disk leaves half of it.
//
// It uses no library: renameio is not for Windows, and those that are pass over the umask.
package atomicfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file or link at path. The umask applies to mode. An error is a *fs.PathError that names path.
func Write(path string, data []byte, mode fs.FileMode) error {
	err := Fill(path, mode, func(draft string) error { return os.WriteFile(draft, data, mode) })
	if err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: cmp.Or(errors.Unwrap(err), err)}
	}
	return nil
}

// Fill is Write for a writer that takes a path. It is given an empty file that has the mode already.
func Fill(path string, mode fs.FileMode, write func(draft string) error) error {
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".rote-"+rand.Text()+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }() // it is gone once renamed
	if err := cmp.Or(write(draft.Name()), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
