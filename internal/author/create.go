package author

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// ExistsError refuses to write over a file.
type ExistsError struct{ Path string }

func (e *ExistsError) Error() string { return e.Path + " is there already\n  Choose another name" }

func refuse(format string, values ...any) error {
	return &settings.InputError{Err: fmt.Errorf(format, values...)}
}

const longestName = 80

var (
	knownSuffix  = regexp.MustCompile(`(?i)\.(feature|plan\.ya?ml)$`)
	unsafeInName = regexp.MustCompile(`[^\pL\pN\pM_]+`)
)

// nameFile returns a name on one line, and the name of the file for it in a folder, which must be free.
func nameFile(name, folder, suffix string) (title, file string, err error) {
	title = knownSuffix.ReplaceAllString(strings.Join(strings.Fields(name), " "), "")
	file = strings.Trim(unsafeInName.ReplaceAllString(strings.ToLower(title), "-"), "-")
	switch {
	case strings.ContainsAny(title, `/\`):
		return "", "", refuse("the name holds a slash\n  Give a name alone. The file goes in %s", folder)
	case file == "" || len([]rune(title)) > longestName:
		return "", "", refuse("the name needs a letter or a digit, and at most %d characters", longestName)
	}
	if _, err := os.Lstat(filepath.Join(folder, file+suffix)); err == nil {
		return "", "", &ExistsError{filepath.Join(folder, file+suffix)}
	}
	return title, file + suffix, nil
}

// UnusedFeature returns the path that a new test of that name would have in a folder.
func UnusedFeature(folder, name string) (string, error) {
	_, file, err := nameFile(name, folder, ".feature")
	return filepath.Join(folder, file), err
}

func writeNew(folder, file, text string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	// O_EXCL follows no link either.
	out, err := os.OpenFile(filepath.Join(folder, file), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return &ExistsError{filepath.Join(folder, file)}
	} else if err != nil {
		return err
	}
	_, err = out.WriteString(text)
	return errors.Join(err, out.Close())
}

// NewPlan is a plan to write.
type NewPlan struct {
	Name, Description, BaseURL, Tags string
	// Tests are files and folders, from the project's.
	Tests []string
}

// Create writes the plan into a folder, if it selects something. It returns the file's path.
func (p NewPlan) Create(folder string) (string, error) {
	title, file, err := nameFile(p.Name, folder, ".plan.yaml")
	if err != nil {
		return "", err
	}
	if err := p.check(); err != nil {
		return "", err
	}
	text := field("", "name", title) + field("", "description", p.Description) + field("", "base_url", p.BaseURL) + "tests:\n"
	for _, test := range p.Tests {
		text += field("  - ", "path", filepath.ToSlash(test)) + field("    ", "tags", p.Tags)
	}
	return filepath.Join(folder, file), writeNew(folder, file, text)
}

func (p NewPlan) check() error {
	address, err := url.Parse(cmp.Or(strings.TrimSpace(p.BaseURL), usualBaseURL))
	switch {
	case len(p.Tests) == 0:
		return refuse("the plan lists no tests\n  Choose at least one")
	case err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https":
		return refuse("the base URL is not an http or https address\n  Write it in full, as in %s", usualBaseURL)
	case address.User != nil:
		return refuse("the base URL holds a user name or password, and a plan is committed\n  Leave that out, or set ROTE_BASE_URL in .env")
	}
	// A run refuses an item that selects nothing.
	for _, test := range p.Tests {
		if _, err := suite.Load("", suite.Selection{Paths: []string{test}, Tags: strings.TrimSpace(p.Tags)}); err != nil {
			return &settings.InputError{Err: err}
		}
	}
	return nil
}

// field is a line of YAML, or nothing for no value. YAML reads each of Go's escapes.
func field(indent, key, value string) string {
	if value = strings.TrimSpace(value); value == "" {
		return ""
	}
	return indent + key + ": " + strconv.Quote(value) + "\n"
}
