package suite

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/workdir"
)

const defaultFolder = "features"

// namedFile is a file to load, with all that the paths asked of it.
type namedFile struct {
	path  string
	info  fs.FileInfo
	whole bool
	lines []int
}

// fileSearch turns paths into files, in the order of first mention.
type fileSearch struct {
	dir      workdir.Dir
	roots    []string
	inside   string
	files    []*namedFile
	hasLines bool
	errs     []error
	warnings []string

	// Only files of one size need comparing to find the same file twice.
	bySize map[int64][]*namedFile
}

func findFiles(dir workdir.Dir, selection Selection) *fileSearch {
	paths := selection.Paths
	if len(paths) == 0 {
		paths = []string{defaultFolder}
	}
	s := &fileSearch{dir: dir, roots: paths, inside: selection.Inside, bySize: map[int64][]*namedFile{}}
	for _, path := range paths {
		s.addArgument(path)
	}
	return s
}

func (s *fileSearch) addArgument(argument string) {
	path, lines := argument, []int(nil)
	info, err := s.dir.Stat(path)
	if err != nil {
		path, lines = CutLineNumbers(argument)
		info, err = s.dir.Stat(path)
	}
	if path != "" {
		path = filepath.Clean(path)
	}
	s.hasLines = s.hasLines || len(lines) > 0
	switch {
	case err != nil:
		s.errs = append(s.errs, unreadable(path, err))
	case info.IsDir() && len(lines) > 0:
		s.errs = append(s.errs, &Error{File: path, Cause: "a folder has no line numbers", Remedy: "Name a file in it, or leave the number out."})
	case info.IsDir():
		if s.addFolder(path, []fs.FileInfo{info}) == 0 {
			s.warnings = append(s.warnings, path+": the folder holds no .feature file")
		}
	case hasSuffix(path, ".feature.lock"):
		// A shell's features/* names the lock files too.
	default:
		s.addFile(path, info, lines)
	}
}

// CutLineNumbers cuts ":3:9" from the end of a path.
func CutLineNumbers(argument string) (path string, lines []int) {
	path = argument
	for {
		colon := strings.LastIndexByte(path, ':')
		if colon <= len(filepath.VolumeName(path)) {
			return path, lines
		}
		line, err := strconv.Atoi(path[colon+1:])
		if err != nil {
			return path, lines
		}
		path, lines = path[:colon], slices.Insert(lines, 0, line)
	}
}

// addFolder returns how many feature files it met. It follows links, but not
// those that lead back to one of the folders that it is in.
func (s *fileSearch) addFolder(folder string, inside []fs.FileInfo) (met int) {
	entries, err := s.dir.ReadDir(folder)
	if err != nil {
		s.errs = append(s.errs, unreadable(folder, err))
	}
	for _, entry := range entries {
		if IsPassedOver(entry.Name()) {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		info, err := s.dir.Stat(path)
		switch {
		case err == nil && info.IsDir():
			if !slices.ContainsFunc(inside, func(outer fs.FileInfo) bool { return os.SameFile(outer, info) }) {
				met += s.addFolder(path, append(inside, info))
			}
		case !IsFeature(path):
		case err != nil:
			s.errs = append(s.errs, unreadable(path, err))
		default:
			s.addFile(path, info, nil)
			met++
		}
	}
	return met
}

func (s *fileSearch) addFile(path string, info fs.FileInfo, lines []int) {
	// Reading a pipe or a device could wait for ever.
	if !info.Mode().IsRegular() {
		s.errs = append(s.errs, &Error{File: path, Cause: "not a regular file", Remedy: "Save the feature to a file; its lock file is kept beside it."})
		return
	}
	if s.inside != "" && !s.isInside(path) {
		s.errs = append(s.errs, &Error{File: path, Cause: "a link leads out of " + s.inside, Remedy: "Name the features one by one, or use rote run."})
		return
	}
	file := s.entryFor(path, info)
	file.whole = file.whole || len(lines) == 0
	file.lines = append(file.lines, lines...)
}

func (s *fileSearch) isInside(path string) bool {
	name, err := filepath.Rel(s.inside, path)
	if err != nil {
		return false
	}
	file, err := os.OpenInRoot(s.dir.Path(s.inside), name)
	return err == nil && file.Close() == nil
}

func (s *fileSearch) entryFor(path string, info fs.FileInfo) *namedFile {
	for _, file := range s.bySize[info.Size()] {
		if os.SameFile(file.info, info) {
			return file
		}
	}
	file := &namedFile{path: path, info: info}
	s.bySize[info.Size()] = append(s.bySize[info.Size()], file)
	s.files = append(s.files, file)
	return file
}

func hasSuffix(path, lowerCaseSuffix string) bool {
	return strings.HasSuffix(strings.ToLower(path), lowerCaseSuffix)
}
