package maintain

import (
	"context"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/maintain/guard"
	"github.com/rote-dev/rote/internal/pwtest"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/workspace"
)

// syntaxError is a script that does not parse.
type syntaxError struct {
	path string
	pwtest.Syntax
}

func (e *syntaxError) Error() string {
	return fmt.Sprintf("%s:%d does not parse: %s", e.path, e.Line, e.Fault)
}

func (j *job) parse(ctx context.Context, sources ...pwtest.Source) (scripts []guard.Script, err error) {
	parsed, err := pwtest.Parse(ctx, j.files.Dir, sources)
	for i, syntax := range parsed {
		if syntax.Tree == nil {
			return nil, &syntaxError{sources[i].Path, syntax}
		}
		scripts = append(scripts, guard.NewScript(sources[i], syntax.Tree))
	}
	return scripts, err
}

// imported is some files, and all of the project that they import.
type imported struct {
	names   []string
	scripts []guard.Script
}

// withImports returns as much as it has found, also beside an error.
func (j *job) withImports(ctx context.Context, next []string) (found imported, err error) {
	all, err := j.files.List(".")
	for err == nil && len(next) > 0 {
		var sources []pwtest.Source
		for _, name := range next {
			if content, unreadable := j.files.Read(name); unreadable == nil && !slices.Contains(found.names, name) {
				if found.names = append(found.names, name); workspace.IsScript(name) {
					sources = append(sources, pwtest.Source{Path: name, Text: content})
				}
			}
		}
		var scripts []guard.Script
		scripts, err = j.parse(ctx, sources...)
		found.scripts, next = append(found.scripts, scripts...), nil
		for _, script := range scripts {
			for _, module := range script.Imports() {
				next = append(next, slices.DeleteFunc(slices.Clone(all), func(name string) bool { return !mayMean(script.Path, module, name) })...)
			}
		}
	}
	return found, err
}

var (
	moduleEnding = regexp.MustCompile(`(/index)?(\.([cm]?[jt]sx?|json))?$`)
	aliasPrefix  = regexp.MustCompile(`^[@~#$][^/]*/|^[@~#$]`)
)

// moduleOf is what an import can call a file: its path with no ending.
func moduleOf(name string) string {
	return strings.TrimPrefix(moduleEnding.ReplaceAllString("/"+name, ""), "/")
}

// mayMean errs towards yes for an alias, which puts more files under the guard.
func mayMean(importer, module, name string) bool {
	if strings.HasPrefix(module, ".") {
		return moduleOf(name) == moduleOf(path.Join(path.Dir(importer), module))
	}
	return module != "@playwright/test" && strings.HasSuffix("/"+moduleOf(name), "/"+moduleOf(aliasPrefix.ReplaceAllString(module, "")))
}

// refuseShadow keeps a new file from being imported in the place of another.
func refuseShadow(change workspace.Change, others []string) error {
	if at := slices.IndexFunc(others, func(name string) bool {
		return name != change.Path && strings.EqualFold(moduleOf(name), moduleOf(change.Path))
	}); change.New && at >= 0 {
		return agent.Mistakef("%s could be imported in the place of %s. Give it another name.", change.Path, others[at])
	}
	return nil
}

// mostObjections are told at once.
const mostObjections = 5

func refuse(objections []guard.Objection) error {
	var lines []string
	for _, o := range objections[:min(len(objections), mostObjections)] {
		o.Was, o.Now = layout.Cut(o.Was), layout.Cut(o.Now)
		lines = append(lines, o.String())
	}
	if len(lines) == 0 {
		return nil
	}
	return agent.Mistakef("%s", strings.Join(lines, "\n"))
}
