// Package author helps a person write tests: it sets a project up, tells what a check has
// found, and holds the prompt where sentences run as they are typed.
package author

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/config/schema"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

var (
	//go:embed starter/rote.yaml
	starterSettings string
	//go:embed starter/example.feature
	starterFeature []byte
)

const (
	usualBaseURL = "http://localhost:3000"
	examplePath  = "features/example.feature"
	ignoreFile   = ".gitignore"
)

// ignored is what holds secrets or evidence.
var ignored = []string{".rote/", ".env"}

// Init sets up a project in the working folder, and says what it did. It replaces no file.
func Init(baseURL string, out io.Writer) error {
	address, err := url.Parse(cmp.Or(baseURL, usualBaseURL))
	switch {
	case err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https":
		return &settings.InputError{Err: errors.New("the URL is not an http or https address\n  Write it in full, as in " + usualBaseURL)}
	case address.User != nil:
		return &settings.InputError{Err: errors.New("the URL holds a user name or password, and rote.yaml is committed\n  Leave that out, or set ROTE_BASE_URL in .env")}
	}
	text := strings.Replace(starterSettings, usualBaseURL, strconv.Quote(address.String()), 1)
	_, err = os.Lstat(settings.File)
	isNew := err != nil
	files := append([]schema.File{{Name: settings.File, Data: []byte(text)}}, schema.Files()...)
	if !hasFeatures() {
		files = append(files, schema.File{Name: examplePath, Data: starterFeature})
	}
	for _, file := range files {
		said, err := create(file.Name, file.Data)
		if err != nil {
			return unwritable(file.Name, err)
		}
		_, _ = fmt.Fprintln(out, said)
	}
	said, err := ignore()
	if err != nil {
		return unwritable(ignoreFile, err)
	}
	_, _ = fmt.Fprintf(out, "%s\n\n%s", said, nextSteps(address.String(), isNew, baseURL != ""))
	return nil
}

// hasFeatures keeps the example out of a project that has moved on from it.
func hasFeatures() bool {
	return len(suite.Salvage("", suite.Selection{}).Features) > 0
}

func create(path string, data []byte) (said string, err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		if old, _ := os.ReadFile(path); filepath.Ext(path) == ".json" && !bytes.Equal(bytes.ReplaceAll(old, []byte("\r"), nil), data) {
			return "kept     " + path + " (not this version's; delete it to get that)", nil
		}
		return "kept     " + path, nil
	}
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	return "created  " + path, errors.Join(err, file.Close())
}

func ignore() (said string, err error) {
	old, err := os.ReadFile(ignoreFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	missing := slices.DeleteFunc(slices.Clone(ignored), func(rule string) bool { return mentions(string(old), rule) })
	if len(missing) == 0 {
		return "kept     " + ignoreFile, nil
	}
	end := "\n"
	if bytes.Contains(old, []byte("\r\n")) {
		end = "\r\n"
	}
	text := strings.Join(missing, end) + end
	if len(old) > 0 && !bytes.HasSuffix(old, []byte("\n")) {
		text = end + text
	}
	file, err := os.OpenFile(ignoreFile, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return "", err
	}
	_, err = file.WriteString(text)
	return "added    " + strings.Join(missing, " and ") + " to " + ignoreFile, errors.Join(err, file.Close())
}

// mentions reports whether a line of a .gitignore covers a rule. One that starts with ! is the user's choice, and counts.
func mentions(text, rule string) bool {
	name, isFolder := strings.CutSuffix(rule, "/")
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		pattern := strings.TrimPrefix(strings.TrimRight(line, " \r\n"), "!")
		pattern = strings.TrimPrefix(strings.TrimPrefix(pattern, "**"), "/")
		if isFolder {
			pattern = strings.TrimSuffix(strings.TrimRight(pattern, "*"), "/")
		}
		if covers, _ := filepath.Match(pattern, name); covers {
			return true
		}
	}
	return false
}

func nextSteps(address string, isNew, given bool) string {
	first := "Start your app at " + address + ", or change base_url in rote.yaml."
	switch {
	case !isNew:
		first = "See that base_url in rote.yaml is right, and start your app."
	case given:
		first = "Start your app at " + address + "."
	}
	return "Next:\n  1. " + first + `
  2. rote run   runs the features, and writes a lock file beside each.
  3. rote try   runs steps as you type them, and saves those that pass.
  4. Commit the features and their lock files. In CI: rote run --frozen
`
}

func unwritable(path string, err error) error {
	return &config.Error{Path: path, Cause: "it cannot be written: " + cmp.Or(errors.Unwrap(err), err).Error(), Remedy: "Fix that, and run rote init again."}
}
