package watch

import (
	"path/filepath"
	"slices"

	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// pins hold on to what file:line and --last-failed have selected at first. Asked again, the one would
// follow the line and not its scenario, and the other would drop each scenario as soon as it is green.
type pins struct {
	// selected says of each scenario that has been met whether it is meant. It is nil before the first reading.
	selected map[pinID]bool
	// last holds the scenarios of the last reading, in order.
	last []pinID
	// files are those that were named by their lines alone, and everywhere says that pins count in all.
	files      []string
	everywhere bool
}

type pinID struct{ file, key string }

func pinOf(j lineup.Job) pinID { return pinID{j.Feature.Path, j.Key} }

// loosen returns settings that select whole files, once the first reading has shown what is meant in them.
func (p *pins) loosen(s settings.Settings) settings.Settings {
	if p.selected == nil {
		return s
	}
	s.LastFailed, s.Paths = false, slices.Clone(s.Paths)
	for i, path := range s.Paths {
		s.Paths[i] = withoutLines(s.Options, path)
	}
	return s
}

func withoutLines(o settings.Options, path string) string {
	if !o.Dir.Has(path) {
		path, _ = suite.CutLineNumbers(path)
	}
	return path
}

func (p *pins) apply(l *lineup.Lineup) {
	var now []pinID
	for _, j := range l.Jobs {
		now = append(now, pinOf(j))
	}
	if p.selected == nil {
		p.take(l)
	}
	for _, j := range l.Jobs {
		if !p.everywhere && !slices.Contains(p.files, j.Feature.Path) {
			continue
		}
		if _, met := p.selected[pinOf(j)]; !met {
			p.selected[pinOf(j)] = p.isRenamed(pinOf(j), now) || p.isRowOfPinned(l, j)
		}
		j.Selected = j.Selected && p.selected[pinOf(j)]
	}
	p.last = now
}

func (p *pins) take(l *lineup.Lineup) {
	p.selected, p.everywhere = map[pinID]bool{}, l.Settings.LastFailed
	for _, j := range l.Jobs {
		p.selected[pinOf(j)] = p.selected[pinOf(j)] || j.Selected
	}
	for _, path := range l.Settings.Paths {
		file := filepath.Clean(withoutLines(l.Settings.Options, path))
		holds := func(other string) bool { return l.Settings.Dir.Has(other) && isWithin(file, filepath.Clean(other)) }
		if !slices.ContainsFunc(l.Settings.Paths, holds) {
			p.files = append(p.files, file)
		}
	}
}

// isRenamed reports whether a new scenario stands where one that was meant has just gone.
func (p *pins) isRenamed(id pinID, now []pinID) bool {
	return slices.ContainsFunc(p.last, func(gone pinID) bool {
		return gone.file == id.file && p.selected[gone] && !slices.Contains(now, gone) && keptAbove(gone, p.last, now) == keptAbove(id, now, p.last)
	})
}

// keptAbove returns the nearest scenario before one in a reading that the other reading has too.
func keptAbove(id pinID, reading, other []pinID) pinID {
	for _, above := range slices.Backward(reading[:slices.Index(reading, id)]) {
		if slices.Contains(other, above) {
			return above
		}
	}
	return pinID{}
}

// isRowOfPinned is true of a new row of an Outline whose other rows are all meant.
func (p *pins) isRowOfPinned(l *lineup.Lineup, row lineup.Job) (pinned bool) {
	lastLine := func(j lineup.Job) int {
		if len(j.Steps) == 0 {
			return j.Line
		}
		return j.Steps[len(j.Steps)-1].Line
	}
	for _, j := range l.Jobs {
		if selected, met := p.selected[pinOf(j)]; met && j.Feature == row.Feature && lastLine(j) == lastLine(row) {
			if pinned = selected; !pinned {
				break
			}
		}
	}
	return pinned
}
