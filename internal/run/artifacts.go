package run

import (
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
)

// keptRuns is how many runs' screenshots, traces and videos stay on disk.
const keptRuns = 20

// artifacts is the folder of one run, ROOT/runs/N. It is made when first needed, so
// that a green run writes nothing.
type artifacts struct {
	root string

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

// claim takes the next number. If the folder cannot be made, saving into it will say why.
func (a *artifacts) claim() string {
	runs := filepath.Join(a.root, "runs")
	if os.MkdirAll(runs, 0o755) == nil {
		_ = os.WriteFile(filepath.Join(runs, ".gitignore"), []byte("*\n"), 0o644)
	}
	entries, _ := os.ReadDir(runs)
	numbers := []int{0}
	for _, entry := range entries {
		if n, err := strconv.Atoi(entry.Name()); err == nil && n > 0 {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	for _, old := range numbers[1:max(len(numbers)-keptRuns+1, 1)] {
		_ = os.RemoveAll(filepath.Join(runs, strconv.Itoa(old)))
	}
	for n := numbers[len(numbers)-1] + 1; ; n++ {
		dir := filepath.Join(runs, strconv.Itoa(n))
		if err := os.Mkdir(dir, 0o755); !errors.Is(err, fs.ErrExist) {
			return dir
		}
	}
}

func (a *artifacts) save(folder, name string, data []byte) (string, error) {
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		return "", err
	}
	return path, nil
}

var unsafeInName = regexp.MustCompile(`[^\pL\pN]+`)

func slug(text string) string {
	name := []rune(strings.Trim(unsafeInName.ReplaceAllString(strings.ToLower(text), "-"), "-"))
	return string(name[:min(len(name), 40)])
}
