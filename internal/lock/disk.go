package lock

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/gofrs/flock"

	"github.com/rote-dev/rote/internal/atomicfile"
	"github.com/rote-dev/rote/internal/workdir"
)

// largest is far above the lock of any feature that can be loaded.
const largest = 64 << 20

// readFile returns nothing for a lock file that is not there.
func readFile(dir workdir.Dir, path string) ([]byte, error) {
	if info, err := dir.Stat(path); err == nil && info.Size() > largest {
		return nil, &Error{Path: path, Cause: fmt.Sprintf("it is larger than %d MiB", largest>>20), Remedy: rebuild}
	}
	data, err := dir.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, &Error{Path: path, Cause: errors.Unwrap(err).Error(), Remedy: "Make the file readable."}
	}
	return data, nil
}

// reserveFile keeps other processes from saving a feature's lock file until release is called.
func reserveFile(dir workdir.Dir, featurePath string) (release func(), err error) {
	guard := flock.New(dir.Path(featurePath), flock.SetFlag(os.O_RDONLY))
	if err := guard.Lock(); err != nil {
		return nil, unwritable(featurePath+Suffix, err)
	}
	return func() { _ = guard.Close() }, nil // the lock goes with the process anyway
}

func unwritable(path string, err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		err = inner
	}
	return &Error{Path: path, Cause: "it cannot be written: " + err.Error(), Remedy: "Make its folder writable, or run with --frozen."}
}

func replaceFile(dir workdir.Dir, path string, data []byte) error {
	if old, err := dir.ReadFile(path); err == nil {
		data = withLineEndsOf(old, data)
	}
	if err := atomicfile.Write(dir.Path(path), data, 0o644); err != nil {
		return unwritable(path, err)
	}
	_ = os.Chmod(dir.Path(path), 0o644) // whatever the umask; the file is saved either way
	keepBothInMerges(dir.Path(path))
	return nil
}

func withLineEndsOf(old, data []byte) []byte {
	if bytes.Contains(old, []byte("\r\n")) {
		return bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
	}
	return data
}
