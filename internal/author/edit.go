package author

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/rote-dev/rote/internal/atomicfile"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

// Source is a feature or a plan as it is on disk.
type Source struct {
	// Text has no byte order mark, and LF for each line end.
	Text string
	// Version stands for the file's bytes. Whoever would change the file has to give it.
	Version string
	// ReadOnly says why it cannot be saved, if so. It then may have no Text.
	ReadOnly string

	bytes []byte
	mode  fs.FileMode
}

// ChangedError refuses to replace or delete a file that is no longer as its editor saw it.
type ChangedError struct{ Path string }

func (e *ChangedError) Error() string {
	return e.Path + " has changed on disk since it was opened, so it was left as it is\n  Look at it again first"
}

// largestEdited leaves room for the escapes of JSON in a request.
const largestEdited = 128 << 10

// editing keeps two saves of one version from both finding it unchanged.
var editing sync.Mutex

// ReadSource reads a file for editing or deleting.
func ReadSource(dir workdir.Dir, path string) (Source, error) {
	file, err := dir.Open(path)
	if err != nil {
		return Source{}, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return Source{}, err
	}
	source, hash := Source{mode: info.Mode().Perm()}, sha256.New()
	if source.bytes, err = io.ReadAll(io.TeeReader(io.LimitReader(file, largestEdited+1), hash)); err == nil {
		_, err = io.Copy(hash, file)
	}
	source.Version = hex.EncodeToString(hash.Sum(nil))
	text, undecoded := suite.Typed(source.bytes)
	switch {
	case len(source.bytes) > largestEdited:
		source.ReadOnly = fmt.Sprintf("%s is larger than %d KiB\n  Edit it in an editor of your own", path, largestEdited>>10)
	case undecoded != nil:
		source.ReadOnly = fmt.Sprintf("%s: %v\n  Save it as UTF-8 in an editor of your own", path, undecoded)
	case source.mode&0o200 == 0:
		source.Text, source.ReadOnly = text, path+" is read-only\n  Make it writable first"
	default:
		source.Text = text
	}
	return source, err
}

// readVersion returns a file that still has the version.
func readVersion(dir workdir.Dir, path, version string) (Source, error) {
	if version == "" {
		return Source{}, refuse("version is missing\n  Give the one that came with the file's text")
	}
	source, err := ReadSource(dir, path)
	if err == nil && source.Version != version {
		err = &ChangedError{path}
	}
	return source, err
}

// SaveSource puts a text in a file that still has the version, and returns the new one. The file keeps its encoding, its
// line ends and its mode, and a link stays a link. The text may have mistakes, as in any editor.
func SaveSource(dir workdir.Dir, path, version, text string) (string, error) {
	editing.Lock()
	defer editing.Unlock()
	old, err := readVersion(dir, path, version)
	if err != nil {
		return "", err
	}
	data, err := suite.Retyped(old.bytes, text)
	switch {
	case old.ReadOnly != "":
		return "", refuse("%s", old.ReadOnly)
	case err != nil:
		return "", err
	case strings.TrimSpace(text) == "":
		return "", refuse("there is no text\n  To remove the file, delete it")
	case strings.ContainsRune(text, 0):
		return "", refuse("the text holds a NUL character\n  Take it out")
	case len(data) > largestEdited:
		return "", refuse("the text is larger than %d KiB\n  Split it, or use an editor of your own", largestEdited>>10)
	}
	target, err := filepath.EvalSymlinks(dir.Path(path))
	if err != nil {
		return "", err
	}
	err = atomicfile.Fill(target, old.mode, func(draft string) error {
		if err := writeToDisk(draft, data, old.mode); err != nil {
			return err
		}
		// Another program knows of no turns, so the last look comes after the slow part.
		_, err := readVersion(dir, path, version)
		return err
	})
	if unwritten, ok := errors.AsType[*fs.PathError](err); ok {
		return "", fmt.Errorf("%s cannot be written: %w\n  Check its folder's permissions, and the free disk space", path, unwritten.Err)
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:]), err
}

// writeToDisk gives a file its mode whatever the umask.
func writeToDisk(path string, data []byte, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Chmod(mode), file.Sync(), file.Close())
}

// LockOf returns the path of a feature's lock file, if it has one.
func LockOf(dir workdir.Dir, path string) string {
	if _, err := os.Lstat(dir.Path(path + lock.Suffix)); err != nil || !suite.IsFeature(path) {
		return ""
	}
	return path + lock.Suffix
}

// DeleteSource removes a file that still has the version, and returns the paths that have gone.
// A feature's lock file goes with it, since nothing else can use that.
func DeleteSource(dir workdir.Dir, path, version string) (deleted []string, err error) {
	editing.Lock()
	defer editing.Unlock()
	if _, err := readVersion(dir, path, version); err != nil {
		return nil, err
	}
	for _, path := range []string{path, LockOf(dir, path)} {
		if path == "" {
			continue
		}
		if err := os.Remove(dir.Path(path)); err != nil {
			return deleted, fmt.Errorf("%s cannot be deleted: %w\n  Check its folder's permissions", path, errors.Unwrap(err))
		}
		deleted = append(deleted, path)
	}
	return deleted, nil
}
