package run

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
)

// keptRuns is how many runs' screenshots, traces and videos stay on disk.
const keptRuns = 20

// artifacts is the folder of one run, ROOT/runs/N. It is made when first needed, so
// that a green run has none.
type artifacts struct {
	root  string
	given func() string

	mu      sync.Mutex
	dir     string
	folders map[string]string
}

// folder returns the path for one scenario's files.
func (a *artifacts) folder(file string, line int, name string) string {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.dir == "" {
		a.dir, a.folders = a.claim(), map[string]string{}
	}
	key := fmt.Sprint(file, ":", line, ":", name)
	for n := 1; a.folders[key] == ""; n++ {
		name := fmt.Sprintf("%s-%d", slug(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))), line)
		if n > 1 {
			name += fmt.Sprintf("-%d", n)
		}
		if _, taken := a.folders[name]; !taken {
			a.folders[key], a.folders[name] = name, key
		}
	}
	return filepath.Join(a.dir, a.folders[key])
}

// claim keeps a run that history has not numbered apart from those that it has. If the
// folder cannot be made, saving into it will say why.
func (a *artifacts) claim() string {
	if a.given != nil {
		if dir := a.given(); dir != "" {
			return dir
		}
	}
	_ = output.Make(a.root)
	runs := filepath.Join(a.root, "runs", "unrecorded")
	for n := lastNumber(runs) + 1; ; n++ {
		if dir, err := makeNumbered(runs, n); !errors.Is(err, fs.ErrExist) {
			return dir
		}
	}
}

// LastFolder returns the highest number that a run's folder has under root, or 0.
func LastFolder(root string) int64 { return lastNumber(filepath.Join(root, "runs")) }

// ClaimFolder makes the folder of the run with that number. It returns nothing if it cannot, or if another has.
func ClaimFolder(root string, number int64) string {
	if output.Make(root) != nil {
		return ""
	}
	dir, err := makeNumbered(filepath.Join(root, "runs"), number)
	if err != nil {
		return ""
	}
	return dir
}

// makeNumbered removes the oldest folders to make room.
func makeNumbered(runs string, number int64) (string, error) {
	if os.MkdirAll(runs, 0o755) == nil {
		_ = atomicfile.Write(filepath.Join(runs, ".gitignore"), []byte("*\n"), 0o644)
	}
	numbers := numbersIn(runs)
	for _, old := range numbers[:max(len(numbers)-keptRuns+1, 0)] {
		_ = os.RemoveAll(filepath.Join(runs, strconv.FormatInt(old, 10)))
	}
	dir := filepath.Join(runs, strconv.FormatInt(number, 10))
	return dir, os.Mkdir(dir, 0o755)
}

func lastNumber(runs string) int64 { return slices.Max(append(numbersIn(runs), 0)) }

func numbersIn(runs string) (numbers []int64) {
	entries, _ := os.ReadDir(runs)
	for _, entry := range entries {
		if n, err := strconv.ParseInt(entry.Name(), 10, 32); err == nil && n > 0 {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return numbers
}

func (a *artifacts) save(folder, name string, data []byte) (string, error) {
	path := filepath.Join(folder, name)
	if err := cmp.Or(output.Make(a.root), os.MkdirAll(folder, 0o755)); err != nil {
		return "", err
	}
	if err := atomicfile.Write(path, data, 0o644); err != nil {
		return "", err
	}
	return path, nil
}

var unsafeInName = regexp.MustCompile(`[^\pL\pN]+`)

func slug(text string) string {
	name := []rune(strings.Trim(unsafeInName.ReplaceAllString(strings.ToLower(text), "-"), "-"))
	return string(name[:min(len(name), 40)])
}

// keepPrivate makes a folder in the output folder that only its owner can open, and that git passes over.
func keepPrivate(dir string) error {
	if err := errors.Join(output.Make(filepath.Dir(dir)), os.MkdirAll(dir, 0o700)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, ".gitignore"), []byte("*\n"), 0o600)
}
