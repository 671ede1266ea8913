package lineup

import (
	"slices"

	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/suite"
)

// Reworded returns a job as it is in a new text of its feature, which has the same scenarios. The lineup stays as it is.
func (l *Lineup) Reworded(j Job, file suite.Feature) (Job, error) {
	alone := l.Aside()
	alone.Features = nil
	f, err := alone.featureOf(file)
	if err != nil {
		return Job{}, err
	}
	return j.in(f), nil
}

// in keeps what a selection or a plan has given the job.
func (j Job) in(f *Feature) Job {
	moved := f.jobs[j.Place]
	moved.Scenario, moved.Profile = new(*moved.Scenario), j.Profile
	moved.Name, moved.Selected = j.Name, j.Selected
	return moved
}

// Replace puts the feature of a reworded job in the place of the old one. Each job keeps its index.
func (l *Lineup) Replace(old, reworded *Feature) {
	l.Features[slices.Index(l.Features, old)] = reworded
	for i, j := range l.Jobs {
		if j.Feature == old {
			l.Jobs[i] = j.in(reworded)
		}
	}
}

// ForSharers returns the entries of some reworded steps of a job for the other scenarios that have those lines, by a Background
// or an Outline, and are compiled but do not run now. lacking has the lines of the scenarios to which an entry does not fit.
func (l *Lineup) ForSharers(j Job, steps []int, learned []lock.Change) (shared []lock.Change, lacking []int) {
	for _, other := range j.Feature.jobs {
		runs := slices.ContainsFunc(l.Jobs, func(r Job) bool { return r.Feature == j.Feature && r.Place == other.Place && r.Selected })
		if runs || !other.hasEntries() {
			continue
		}
		for _, step := range steps {
			unit := slices.IndexFunc(other.Units, func(u project.Unit) bool { return u.Line == j.Shown[step].Line })
			if unit < 0 {
				continue
			}
			at := slices.IndexFunc(learned, func(c lock.Change) bool {
				_, fits := c.Entry.Bind(other.Units[unit].Sentence)
				return fits && c.Step == j.FirstUnit(step)
			})
			if at >= 0 {
				shared = append(shared, lock.Change{Scenario: other.Place, Step: unit, Entry: learned[at].Entry})
			} else {
				lacking = append(lacking, other.Line)
			}
		}
	}
	return shared, slices.Compact(lacking)
}

func (j Job) hasEntries() bool {
	for unit := range j.Units {
		if _, locked := j.Lookup(unit); locked {
			return true
		}
	}
	return false
}
