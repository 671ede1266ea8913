package lsp_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

// longFeature has 500 lines. No two steps are the same, and one in six is not read.
func longFeature() string {
	steps := []string{
		`Given I open "/teas/%d"`, `When I fill in "Email" with "ada%d@example.com"`, `And I select "Green %d" from "Kind"`,
		`And I click "Remove" in the row for "Tea %d"`, `And I clik the "Save %d" button`, `And I restock the "Tea %d" shelf`,
		`And I buy the cheapest of the %d teas in the shop`, `Then the "Pay %d" button should be disabled`, `And I should see at least %d items in the "Favourites" list`,
		`And the "Price" column in the row for "Tea %d" should be "€11.00"`, `And the total is %d`, `And I should not see "Error %d"`,
	}
	lines := []string{"Feature: Long"}
	for n := 1; len(lines) < 500; n++ {
		lines = append(lines, fmt.Sprint("  Scenario: Number ", n))
		for _, step := range steps {
			lines = append(lines, "    "+fmt.Sprintf(step, n+1))
		}
	}
	return strings.Join(lines[:500], "\n")
}

// lockAll gives each step that is read an entry, and each gesture a fingerprint.
func lockAll(b *testing.B, dir string) {
	s, err := settings.Resolve(settings.Options{Dir: workdir.Dir(filepath.Join(dir, project)), Env: os.LookupEnv})
	must(b, err)
	l, err := lineup.Make(s)
	must(b, err)
	var changes []lock.Change
	for _, j := range l.Jobs {
		for i, unit := range j.Units {
			fragment, unread := english.ReadBest(unit.Sentence)
			for _, gesture := range fragment.Gestures() {
				was := &meaning.Fingerprint{Role: "button", Tag: "button", Name: "Save", In: "main", Page: "/teas", Previous: "Edit"}
				gesture.Remembers().Seen = &meaning.Seen{Was: was, Among: []string{"Edit", "Invite", "Delete"}}
			}
			if unread == nil {
				changes = append(changes, lock.Change{Scenario: j.Place, Step: i, Entry: lock.NewEntry(unit.Sentence, event.FromGrammar, fragment, nil)})
			}
		}
	}
	feature := l.Jobs[0].Feature
	_, err = s.Locks().Save(lock.Web, feature.Path, feature.Locked, changes, false)
	must(b, err)
}

// BenchmarkDiagnostics times from an editor's message to the diagnostics that answer it. Each opening has a new server process.
func BenchmarkDiagnostics(b *testing.B) {
	text := longFeature()
	answered := func(e *editor) {
		found := await(e, "textDocument/publishDiagnostics", func(p published) bool { return p.Version == e.version })
		if len(found.Diagnostics) < 76 {
			e.t.Fatalf("only these were found: %s", found)
		}
	}
	for _, state := range []string{"new", "compiled"} {
		dir := newProject(b, featurePath, text)
		if state == "compiled" {
			lockAll(b, dir)
		}
		b.Run(state+"/opened", func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				e := startEditor(b, dir)
				b.StartTimer()
				e.open(featurePath, text)
				answered(e)
				b.StopTimer()
				must(b, e.die())
				b.StartTimer()
			}
		})
		b.Run(state+"/edited", func(b *testing.B) {
			e := startEditor(b, dir)
			e.open(featurePath, text)
			answered(e)
			for b.Loop() {
				e.change(featurePath, strings.Replace(text, "Green 2", fmt.Sprint("Mint ", e.version), 1))
				answered(e)
			}
		})
	}
}
