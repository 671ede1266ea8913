package workspace

import (
	"cmp"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

// List returns the files in and below a folder that are not hidden.
func (w *Workspace) List(folder string) (names []string, err error) {
	if folder, err = w.Resolve(folder); err != nil {
		return nil, err
	}
	err = fs.WalkDir(w.root.FS(), folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil && name == folder {
			return err
		}
		hidden := err != nil || name != "." && w.whyHidden(name, entry.IsDir()) != ""
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		if !hidden && entry.Type().IsRegular() {
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

// Match is a line that a search has found.
type Match struct {
	Path string
	Line int
	Text string
}

// Search returns the first so many matching lines of the files that can be read.
func (w *Workspace) Search(pattern *regexp.Regexp, folder string, most int) (matches []Match, err error) {
	names, err := w.List(folder)
	for _, name := range names {
		text, unreadable := w.Read(name)
		for i, line := range strings.Split(text, "\n") {
			if unreadable == nil && pattern.MatchString(line) {
				matches = append(matches, Match{name, i + 1, line})
			}
			if len(matches) == most {
				return matches, nil
			}
		}
	}
	return matches, err
}

// Snapshot is what a model is shown of a project before it asks.
type Snapshot struct {
	Text string
	// Shown are the files that are in Text, and Left those that did not fit.
	Shown, Left []string
}

// SnapshotOptions choose the files of a snapshot.
type SnapshotOptions struct {
	// Only, if set, replaces the project's source files. Each must be readable.
	Only []string
	// First go before all others. Then come the config, the tests, and the files that have most words of About.
	First []string
	About string
	// Tokens is the budget.
	Tokens int
}

const (
	// bytesPerToken is on the low side, as suits code with line numbers.
	bytesPerToken = 3
	// namesShare is the part of the budget that is kept for the names of files that do not fit.
	namesShare = 10
)

type candidate struct {
	name, text string
	rank       int
}

// Snapshot returns as many whole files as the budget allows, and the names of the rest.
func (w *Workspace) Snapshot(o SnapshotOptions) (s Snapshot, err error) {
	candidates, err := w.candidates(o)
	if err != nil {
		return s, err
	}
	budget := o.Tokens * bytesPerToken
	var out strings.Builder
	for _, c := range candidates {
		block := fmt.Sprintf("<file path=%q>\n%s</file>\n", c.name, Numbered(c.text, 1))
		if out.Len()+len(block) > budget-budget/namesShare {
			s.Left = append(s.Left, c.name)
			continue
		}
		s.Shown = append(s.Shown, c.name)
		out.WriteString(block)
	}
	for _, name := range s.Left {
		if line := "Not shown: " + name + "\n"; out.Len()+len(line) <= budget {
			out.WriteString(line)
		}
	}
	s.Text = out.String()
	return s, nil
}

var topicWord = regexp.MustCompile(`\pL{4,}`)

func (w *Workspace) candidates(o SnapshotOptions) (all []candidate, err error) {
	names := o.Only
	if len(names) == 0 {
		if names, err = w.List("."); err != nil {
			return nil, err
		}
		names = slices.DeleteFunc(names, func(name string) bool { return !IsSource(name) })
	}
	topic, seen := topicWord.FindAllString(strings.ToLower(o.About), 50), map[string]bool{}
	for _, given := range slices.Concat(o.First, names) {
		text, err := w.Read(given)
		if err != nil && len(o.Only) > 0 {
			return nil, err
		}
		if name, _ := w.Resolve(given); err == nil && !seen[name] {
			seen[name], all = true, append(all, candidate{name, text, w.rank(name, text, o.First, topic)})
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Or(b.rank-a.rank, len(a.text)-len(b.text)) })
	return all, nil
}

func (w *Workspace) rank(name, text string, first, topic []string) (rank int) {
	switch {
	case slices.Contains(first, name):
		return 1000
	case IsSetup(name):
		rank = 4
	case w.IsTest(name):
		rank = 2
	case !strings.HasSuffix(name, ".css") && !strings.HasSuffix(name, ".json"):
		rank = 1
	}
	name, text = strings.ToLower(name), strings.ToLower(text)
	for _, word := range topic {
		if strings.Contains(name, word) {
			rank += 4
		} else if strings.Contains(text, word) {
			rank++
		}
	}
	return rank
}

// Numbered puts its number and a bar before each line.
func Numbered(text string, first int) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		fmt.Fprintf(&out, "%d|%s\n", first, strings.TrimSuffix(line, "\n"))
		first++
	}
	return out.String()
}
