package record

import (
	"net/url"
	"slices"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/meaning"
)

// script is the steps that have been recorded.
type script struct {
	sequel  *interactive.Sequel
	uploads uploads
	steps   []step
	// given counts the first steps, which the person has not made.
	given int
}

// take adds a deed in the place of its earlier forms and its parts, as far as no other step has come since.
func (s *script) take(deed browser.Deed) {
	isReplaced := func(id string) bool { return id != "" && (id == deed.ID || slices.Contains(deed.Replaces, id)) }
	for len(s.steps) > 0 && isReplaced(s.steps[len(s.steps)-1].deed.ID) {
		s.steps = s.steps[:len(s.steps)-1]
	}
	if deed.Action != nil {
		s.steps = append(s.steps, s.stepFor(deed))
	}
}

// takeContents gives an upload its files, whose content decides where they are kept.
func (s *script) takeContents(contents browser.Deed) {
	for i, earlier := range s.steps {
		if earlier.deed.ID == contents.ID {
			earlier.deed.Files = contents.Files
			s.steps[i] = s.stepFor(earlier.deed)
		}
	}
}

func (s *script) stepFor(deed browser.Deed) step {
	action, password := meaning.Clone(deed.Action), ""
	var files []upload
	switch a := action.(type) {
	case *meaning.GoTo:
		a.URL = meaning.Literal(s.portable(a.URL.Expand(nil)))
	case *meaning.Upload:
		files, a.Files = s.uploads.place(deed.Files, s.files()), nil
		for _, file := range files {
			a.Files = append(a.Files, meaning.Literal(file.path))
		}
	case *meaning.Fill:
		if deed.Secret {
			password, a.Value = a.Value.Expand(nil), standIn
		}
	}
	worded := step{worded: action}
	if !deed.Unsaid {
		worded = word(action, deed.Ways, deed.To)
	}
	worded.deed, worded.password, worded.files = deed, password, files
	return worded
}

// portable leaves out the app's origin, so that the scenario runs anywhere, and any login.
func (s *script) portable(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return address
	}
	if u.User = nil; isAt(s.sequel.Player.BaseURL, address) {
		u.Scheme, u.Host = "", ""
	}
	return u.String()
}

func (s *script) undo() bool {
	if len(s.steps) <= s.given {
		return false
	}
	s.steps = s.steps[:len(s.steps)-1]
	return true
}

// hasChecked reports whether a check is among those since the last action.
func (s *script) hasChecked(check step) bool {
	for _, earlier := range slices.Backward(s.steps) {
		if _, isCheck := earlier.worded.(meaning.Check); !isCheck {
			break
		}
		if earlier.Text == check.Text {
			return true
		}
	}
	return false
}

func (s *script) files() (files []upload) {
	for _, one := range s.steps {
		files = append(files, one.files...)
	}
	return files
}

func (s *script) observed() []interactive.Observed {
	variables := s.variables()
	all := make([]interactive.Observed, len(s.steps))
	for i, one := range s.steps {
		all[i] = one.without(variables)
	}
	return all
}

// written returns a step as it would be saved.
func (s *script) written(one step) interactive.Observed { return one.without(s.variables()) }

func (s *script) gherkin() []string { return interactive.GherkinOf(s.sequel.Phase(), s.observed()) }
