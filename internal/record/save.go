package record

import (
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/interactive"
)

// save writes the feature and its lock. If it cannot, it prints the steps whole, to be copied.
func (r *recorder) save() error {
	if len(r.script.steps) == r.script.given {
		r.out.hint("Nothing was recorded, so nothing is saved.")
		return nil
	}
	saved, err := r.sequel.Save(r.script.observed(), r.script.variables())
	if err != nil && !errors.Is(err, interactive.ErrUnlocked) {
		r.out.unsaved(slices.Concat(r.sequel.Ran, r.script.gherkin()))
		return err
	}
	notes := r.script.uploads.write(r.script.files())
	for _, name := range saved.Variables {
		notes = append(notes, fmt.Sprintf("A password is saved as ${%s}. Set %s in .env or in the environment before you run it.", name, name))
	}
	if slices.ContainsFunc(r.script.steps, func(one step) bool { return one.Text == "" }) {
		saved.Warnings = append(saved.Warnings, "One of your actions could not be recorded. A comment marks the place.")
	}
	r.out.saved(saved, notes)
	return err
}
