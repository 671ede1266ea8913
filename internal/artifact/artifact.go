// Package artifact keeps what runs leave in the output folder: screenshots, traces, videos, patches and logins.
package artifact

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/rote-dev/rote/internal/atomicfile"
	"github.com/rote-dev/rote/internal/output"
	"github.com/rote-dev/rote/internal/workdir"
)

// keptRuns is how many runs' screenshots, traces and videos stay on disk.
const keptRuns = 20

// Store is the output folder, with that of one run at ROOT/runs/N. The latter is made when first needed, so
// that a green run has none. Its paths are as reports show them. It is safe for concurrent use.
type Store struct {
	dir   workdir.Dir
	root  string
	given func() string

	mu      sync.Mutex
	run     string
	folders map[string]string
	names   []Name
}

// NewStore makes no folder yet. given, if set, is asked for the run's, and may return nothing.
func NewStore(dir workdir.Dir, root string, given func() string) *Store {
	return &Store{dir: dir, root: root, given: given}
}

// Path returns one of its paths as the system is to be given it.
func (s *Store) Path(path string) string { return s.dir.Path(path) }

// Folder returns the path for one scenario's files.
func (s *Store) Folder(file string, line int, name string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.run == "" {
		s.run, s.folders = s.claim(), map[string]string{}
	}
	key := fmt.Sprint(file, ":", line, ":", name)
	for n := 1; s.folders[key] == ""; n++ {
		name := fmt.Sprintf("%s-%d", Slug(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))), line)
		if n > 1 {
			name += fmt.Sprintf("-%d", n)
		}
		if _, taken := s.folders[name]; !taken {
			s.folders[key], s.folders[name] = name, key
		}
	}
	return filepath.Join(s.run, s.folders[key])
}

// claim keeps a run that history has not numbered apart from those that it has. If the
// folder cannot be made, saving into it will say why.
func (s *Store) claim() string {
	if s.given != nil {
		if dir := s.given(); dir != "" {
			return dir
		}
	}
	_ = s.MakeRoot()
	runs := filepath.Join(s.root, "runs", "unrecorded")
	for n := s.lastNumber(runs) + 1; ; n++ {
		if dir, err := s.makeNumbered(runs, n); !errors.Is(err, fs.ErrExist) {
			return dir
		}
	}
}

// MakeRoot makes the output folder.
func (s *Store) MakeRoot() error { return s.dir.Use(s.root, output.Make) }

// LastNumber returns the highest number that a run's folder has, or 0.
func (s *Store) LastNumber() int64 { return s.lastNumber(filepath.Join(s.root, "runs")) }

// ClaimNumber makes the folder of the run with that number. It returns nothing if it cannot, or if another has.
func (s *Store) ClaimNumber(number int64) string {
	if s.MakeRoot() != nil {
		return ""
	}
	dir, err := s.makeNumbered(filepath.Join(s.root, "runs"), number)
	if err != nil {
		return ""
	}
	return dir
}

// makeNumbered removes the oldest folders to make room.
func (s *Store) makeNumbered(runs string, number int64) (string, error) {
	if s.dir.MkdirAll(runs, 0o755) == nil {
		_ = atomicfile.Write(s.Path(filepath.Join(runs, ".gitignore")), []byte("*\n"), 0o644)
	}
	numbers := s.numbersIn(runs)
	for _, old := range numbers[:max(len(numbers)-keptRuns+1, 0)] {
		_ = os.RemoveAll(s.Path(filepath.Join(runs, strconv.FormatInt(old, 10))))
	}
	dir := filepath.Join(runs, strconv.FormatInt(number, 10))
	return dir, os.Mkdir(s.Path(dir), 0o755)
}

func (s *Store) lastNumber(runs string) int64 { return slices.Max(append(s.numbersIn(runs), 0)) }

func (s *Store) numbersIn(runs string) (numbers []int64) {
	entries, _ := s.dir.ReadDir(runs)
	for _, entry := range entries {
		if n, err := strconv.ParseInt(entry.Name(), 10, 32); err == nil && n > 0 {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return numbers
}

// Save writes a file in a folder, and returns its path.
func (s *Store) Save(folder, name string, data []byte) (string, error) {
	path := filepath.Join(folder, name)
	if err := cmp.Or(s.MakeRoot(), s.dir.MkdirAll(folder, 0o755)); err != nil {
		return "", err
	}
	if err := s.dir.Use(path, func(whole string) error { return atomicfile.Write(whole, data, 0o644) }); err != nil {
		return "", err
	}
	return path, nil
}

// Replace writes a file that each run has anew at the top of the output folder. With no data it removes the last run's.
func (s *Store) Replace(name string, data []byte) (path string, err error) {
	if len(data) == 0 {
		_ = os.Remove(s.Path(filepath.Join(s.root, name))) // there may be none
		return "", nil
	}
	return s.Save(s.root, name, data)
}

// MakePrivate makes a folder in the output folder that only its owner can open, and that git passes over.
func (s *Store) MakePrivate(folder string) error {
	if err := errors.Join(s.MakeRoot(), s.dir.MkdirAll(folder, 0o700)); err != nil {
		return err
	}
	return s.dir.WriteFile(filepath.Join(folder, ".gitignore"), []byte("*\n"), 0o600)
}

var unsafeInName = regexp.MustCompile(`[^\pL\pN]+`)

// Slug makes a part of a file's name of any text.
func Slug(text string) string {
	name := []rune(strings.Trim(unsafeInName.ReplaceAllString(strings.ToLower(text), "-"), "-"))
	return string(name[:min(len(name), 40)])
}
