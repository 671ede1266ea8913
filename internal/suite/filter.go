package suite

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/suite/tags"
)

// filter narrows a selection by tags and by name.
type filter struct {
	tagsText, nameText string
	tags               tags.Expression
	name               *regexp.Regexp
}

func newFilter(sel Selection) (filter, []error) {
	f := filter{tagsText: sel.Tags, nameText: sel.Name}
	var errs []error
	var err error
	if f.tags, err = tags.Parse(sel.Tags); err != nil {
		errs = append(errs, &Error{
			Cause:  fmt.Sprintf("--tags %s is not a tag expression: %v", excerpt(sel.Tags), err),
			Remedy: "Join tags with and, or, not and parentheses, as in `@smoke and not (@slow or @wip)`.",
		})
	}
	if f.name, err = regexp.Compile(sel.Name); err != nil {
		errs = append(errs, &Error{
			Cause: fmt.Sprintf("--name %s is not a regular expression: %s",
				excerpt(sel.Name), strings.TrimPrefix(err.Error(), "error parsing regexp: ")),
			Remedy: fmt.Sprintf("To match that text literally, write `%s`.", regexp.QuoteMeta(sel.Name)),
		})
	}
	return f, errs
}

// CheckFilters refuses tags or a name that cannot be read, whatever the files hold.
func (sel Selection) CheckFilters() error {
	_, errs := newFilter(sel)
	return errors.Join(errs...)
}

func (f filter) narrows() bool { return strings.TrimSpace(f.tagsText) != "" || f.nameText != "" }

// apply deselects the scenarios that do not match, and says why if none is left.
func (f filter) apply(features []Feature, roots []string) error {
	var inPaths, tagged, named, left int
	for _, feature := range features {
		for i := range feature.Scenarios {
			scenario := &feature.Scenarios[i]
			if !scenario.Selected {
				continue
			}
			hasTags, hasName := f.tags.Match(scenario.Tags), f.name.MatchString(scenario.Name)
			scenario.Selected = hasTags && hasName
			inPaths++
			tagged += count(hasTags)
			named += count(hasName)
			left += count(scenario.Selected)
		}
	}
	where := strings.Join(roots, ", ")
	switch {
	case left > 0:
		return nil
	case inPaths == 0:
		return &Error{Cause: "no scenario in " + where, Remedy: "Write one in a file whose name ends in .feature, or name another path."}
	case tagged == 0:
		return noMatch(where, "--tags "+excerpt(f.tagsText), "Check the spelling of the tags; letter case matters.")
	case named == 0:
		return noMatch(where, "--name "+excerpt(f.nameText), "It is a regular expression: escape ( ) + ? with a backslash, or start with (?i) to ignore case.")
	default:
		return noMatch(where, "both --tags "+excerpt(f.tagsText)+" and --name "+excerpt(f.nameText), "Each matches some on its own, so drop one.")
	}
}

func noMatch(where, flags, remedy string) error {
	return &Error{Cause: "no scenario in " + where + " matches " + flags, Remedy: remedy}
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
