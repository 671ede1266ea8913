package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// original is a file as it was before its first change.
type original struct {
	data    []byte
	existed bool
	// folders were made for it, the deepest first.
	folders []string
	// written is what it was last given. It is nil for a file that another package writes.
	written []byte
}

// Change is a file's text before and after.
type Change struct {
	Path, Before, After string
	New                 bool
}

// Diff returns the change in unified form.
func (c Change) Diff() string {
	before := "a/" + c.Path
	if c.New {
		before = "/dev/null"
	}
	_, unified, _ := strings.Cut(string(diff.Diff(before, []byte(c.Before), "b/"+c.Path, []byte(c.After))), "\n")
	return unified
}

// Propose returns the change that would give a file this text, if the file may be written.
func (w *Workspace) Propose(given, text string) (Change, error) {
	name, err := w.Resolve(given)
	switch {
	case err != nil:
		return Change{}, err
	case w.access == ReadOnly:
		return Change{}, &Refusal{given, "cannot be written, as this command only reads"}
	case w.access == TestFiles && !w.IsTest(name):
		return Change{}, &Refusal{given, "is not a test file, and --allow-app-edits was not given"}
	case len(text) > largestFile:
		return Change{}, &Refusal{given, "would be larger than 1 MB"}
	}
	before, err := w.Read(name)
	isNew := errors.Is(err, fs.ErrNotExist)
	if err != nil && !isNew {
		return Change{}, err
	}
	return Change{Path: name, Before: before, After: plain([]byte(text)), New: isNew}, nil
}

// ProposeEdit is Propose for replacing a piece of text that a file has exactly once.
func (w *Workspace) ProposeEdit(given, old, replacement string) (Change, error) {
	text, err := w.Read(given)
	if err != nil {
		return Change{}, err
	}
	old = plain([]byte(old))
	if n := strings.Count(text, old); n != 1 || old == "" {
		return Change{}, &Refusal{given, fmt.Sprintf("has the text to replace %d times, and must have it once", n)}
	}
	return w.Propose(given, strings.Replace(text, old, replacement, 1))
}

// Apply writes a proposed change. A file keeps its line ends and its byte order mark.
func (w *Workspace) Apply(c Change) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	was, err := w.remember(c.Path)
	if err != nil {
		return err
	}
	text := c.After
	if bytes.Contains(was.data, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if bytes.HasPrefix(was.data, []byte(byteOrderMark)) {
		text = byteOrderMark + text
	}
	if err := w.root.MkdirAll(path.Dir(c.Path), 0o755); err != nil {
		return err
	}
	was.written = nil
	if err := w.root.WriteFile(c.Path, []byte(text), 0o644); err != nil {
		return err
	}
	was.written = []byte(text)
	return nil
}

// Watch makes a file that another package is about to write one of the changes.
func (w *Workspace) Watch(name string) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	_, err := w.remember(name)
	return err
}

func (w *Workspace) remember(name string) (*original, error) {
	if w.settled {
		return nil, &Refusal{name, "cannot be written, as the work is over"}
	}
	if was, known := w.originals[name]; known {
		return was, nil
	}
	data, err := w.root.ReadFile(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	was := &original{data: data, existed: err == nil}
	for folder := path.Dir(name); !w.Has(folder); folder = path.Dir(folder) {
		was.folders = append(was.folders, folder)
	}
	w.originals[name] = was
	return was, nil
}

// Has reports whether anything is at a path, hidden or not.
func (w *Workspace) Has(name string) bool {
	_, err := w.root.Lstat(name)
	return !errors.Is(err, fs.ErrNotExist)
}

// Changes returns how the files differ from what they were at first, by path.
func (w *Workspace) Changes() (changes []Change) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(w.originals)) {
		was := w.originals[name]
		if now, _ := w.root.ReadFile(name); plain(now) != plain(was.data) { // one that is gone is empty
			changes = append(changes, Change{Path: name, Before: plain(was.data), After: plain(now), New: !was.existed})
		}
	}
	return changes
}

// Keep makes the changes last. It reports false if they have been taken back already.
func (w *Workspace) Keep() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.settled {
		return false
	}
	w.originals, w.settled = nil, true
	return true
}

// Undo takes back all changes, and allows no more. It may be called from any goroutine.
// A file that somebody else has changed since is left as it is, and named in the error.
func (w *Workspace) Undo() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	var faults []error
	var folders []string
	for name, was := range w.originals {
		now, err := w.root.ReadFile(name)
		switch {
		case err == nil && was.written != nil && !bytes.Equal(now, was.written):
			faults = append(faults, &Refusal{name, "was changed by something else while rote worked on it, so it was not put back"})
		case was.existed:
			faults = append(faults, w.root.WriteFile(name, was.data, 0o644))
		case err == nil:
			faults = append(faults, w.root.Remove(name))
		}
		folders = append(folders, was.folders...)
	}
	// Another package may yet write a watched file, so Close looks at that again.
	maps.DeleteFunc(w.originals, func(_ string, was *original) bool { return was.written != nil })
	slices.Sort(folders)
	for _, folder := range slices.Backward(folders) {
		_ = w.root.Remove(folder) // one that holds other files stays
	}
	w.settled = true
	return errors.Join(faults...)
}

// FreeName returns stem+ending or, if that is taken, the same with the lowest free number.
func (w *Workspace) FreeName(stem, ending string) string {
	name := stem + ending
	for n := 2; w.Has(name); n++ {
		name = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
	return name
}

// WriteReport saves one of rote's own reports under a free name, which it returns. That is not one of the changes.
func (w *Workspace) WriteReport(stem, text string) (string, error) {
	name := w.FreeName(stem, ".md")
	file, err := w.root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return w.WriteReport(stem, text)
	} else if err != nil {
		return "", err
	}
	_, err = file.WriteString(text)
	return name, errors.Join(err, file.Close())
}
