package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// ignores reads each .gitignore once, from the top of the repository down.
type ignores struct {
	dir, top string
	byFolder map[string][]rule
}

type rule struct {
	glob                 string
	negated, foldersOnly bool
}

func newIgnores(dir string) *ignores {
	g := &ignores{dir: dir, top: dir, byFolder: map[string][]rule{}}
	for above := dir; above != filepath.Dir(above); above = filepath.Dir(above) {
		if _, err := os.Lstat(filepath.Join(above, ".git")); err == nil {
			g.top = above
			break
		}
	}
	return g
}

// match judges a path whose folders are not ignored. The nearest file decides, and in it the last rule.
func (g *ignores) match(name string, isDir bool) bool {
	full := filepath.Join(g.dir, name)
	for folder := filepath.Dir(full); ; folder = filepath.Dir(folder) {
		inside, _ := filepath.Rel(folder, full) // both are absolute
		for _, r := range slices.Backward(g.rulesOf(folder)) {
			if (isDir || !r.foldersOnly) && doublestar.MatchUnvalidated(r.glob, filepath.ToSlash(inside)) {
				return !r.negated
			}
		}
		if folder == g.top {
			return false
		}
	}
}

func (g *ignores) rulesOf(folder string) []rule {
	rules, known := g.byFolder[folder]
	if known {
		return rules
	}
	data, _ := os.ReadFile(filepath.Join(folder, ".gitignore")) // most folders have none
	for line := range strings.SplitSeq(plain(data), "\n") {
		if line = strings.TrimRight(line, " "); line != "" && line[0] != '#' {
			rules = append(rules, parseRule(line))
		}
	}
	g.byFolder[folder] = rules
	return rules
}

// braces are alternatives to doublestar, and plain letters to git.
var braces = strings.NewReplacer("{", `\{`, "}", `\}`)

func parseRule(line string) (r rule) {
	line, r.negated = strings.CutPrefix(line, "!")
	line, r.foldersOnly = strings.CutSuffix(line, "/")
	if !strings.Contains(line, "/") {
		line = "**/" + line
	}
	if strings.HasSuffix(line, "/**") {
		line += "/*" // to git this is what a folder holds, without the folder
	}
	r.glob = braces.Replace(strings.TrimPrefix(line, "/"))
	return r
}
