// Package report writes the result of a run to the files that --report names.
package report

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/cucumber"
	"github.com/rote-dev/rote/internal/report/exploration"
	"github.com/rote-dev/rote/internal/report/github"
	"github.com/rote-dev/rote/internal/report/html"
	"github.com/rote-dev/rote/internal/report/junit"
	"github.com/rote-dev/rote/internal/report/messages"
	"github.com/rote-dev/rote/internal/report/runjson"
)

var formats = map[string]func(event.Run) ([]byte, error){
	"json":     runjson.Marshal,
	"junit":    junit.Marshal,
	"cucumber": cucumber.Marshal,
	"messages": messages.Marshal,
	"html":     html.Marshal,
	"markdown": func(run event.Run) ([]byte, error) { return exploration.Markdown(run), nil },
}

// Open returns a reporter for specs of the form FORMAT=FILE or "github", or a *SpecError.
// Nothing is written until the run finishes; a file that then cannot be written
// gives a *WriteError, and does not stop the others.
func Open(specs []string, job github.Job) (event.Reporter, error) {
	for _, spec := range specs {
		if strings.HasPrefix(spec, "markdown=") {
			return nil, &SpecError{Spec: spec, Err: ErrUnknownFormat}
		}
	}
	return open(specs, job)
}

// OpenForExploration is Open for the reports of rote explore.
func OpenForExploration(specs []string) (event.Reporter, error) {
	for _, spec := range specs {
		if format, path, _ := strings.Cut(spec, "="); path == "" || !slices.Contains([]string{"markdown", "html", "json"}, format) {
			return nil, &SpecError{Spec: spec, Err: ErrNotForExploration}
		}
	}
	return open(specs, github.Job{})
}

func open(specs []string, job github.Job) (event.Reporter, error) {
	var files []file
	var reporters all
	if slices.Contains(specs, "github") {
		reporters = append(reporters, job)
	}
	for _, spec := range specs {
		if spec == "github" {
			continue
		}
		f, err := parse(spec)
		if err == nil && slices.ContainsFunc(files, f.collides) {
			err = ErrRepeated
		}
		if err != nil {
			return nil, &SpecError{Spec: spec, Err: err}
		}
		files, reporters = append(files, f), append(reporters, f)
	}
	return reporters, nil
}

func parse(spec string) (file, error) {
	format, path, _ := strings.Cut(spec, "=")
	switch {
	case format == "" || path == "" || format == "github":
		return file{}, ErrMalformed
	case formats[format] == nil:
		return file{}, ErrUnknownFormat
	}
	if err := checkDestination(path); err != nil {
		return file{}, err
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return file{}, err
	}
	return file{format: format, path: followLinks(path)}, nil
}

// checkDestination also refuses devices and pipes, which a rename would replace.
func checkDestination(path string) error {
	info, err := os.Stat(path)
	switch {
	case os.IsPathSeparator(path[len(path)-1]), err == nil && info.IsDir():
		return ErrFolder
	case path == "-", err == nil && !info.Mode().IsRegular():
		return ErrNotAFile
	case errors.Is(err, fs.ErrNotExist):
		return nil
	}
	return err
}

// followLinks resolves as much of a path as exists, so that two names for one
// file are seen as one, and a link is written through instead of replaced.
func followLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	parent := filepath.Dir(path)
	if parent == path {
		return path
	}
	return filepath.Join(followLinks(parent), filepath.Base(path))
}
