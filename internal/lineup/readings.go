package lineup

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

// reading is what the grammar makes of a sentence with no page to go by.
type reading struct {
	first meaning.Fragment
	err   error
	// needsPhone is put off, since only a check asks.
	needsPhone func() bool
}

// readings reads each sentence once. It is for one goroutine.
type readings map[sentenceKey]func() reading

type sentenceKey struct {
	phase      english.Phase
	text, data string
}

func (all readings) reader(s english.Sentence) func() reading {
	key := sentenceKey{phase: s.Phase, text: s.Text}
	if s.Filled != nil || s.Table != nil || s.DocString != nil {
		key.data = fmt.Sprint(s.Filled, s.Table, s.DocString != nil)
	}
	if all[key] == nil {
		all[key] = sync.OnceValue(func() reading {
			first, err := english.ReadBest(s)
			return reading{first, err, sync.OnceValue(func() bool { return err != nil && english.NeedsPhone(s) })}
		})
	}
	return all[key]
}

func (all readings) of(s english.Sentence) reading { return all.reader(s)() }

// readAll reads the selected steps that have no entry on all cores, since a large suite has thousands.
func (l *Lineup) readAll() {
	l.readings = readings{}
	for _, j := range l.Jobs {
		for i, unit := range j.Units {
			if _, locked := j.Lookup(i); j.Selected && !locked && unit.Do == nil {
				l.readings.reader(unit.Sentence)
			}
		}
	}
	var group sync.WaitGroup
	for share := range slices.Chunk(slices.Collect(maps.Values(l.readings)), len(l.readings)/runtime.GOMAXPROCS(0)+1) {
		group.Go(func() {
			for _, read := range share {
				if r := read(); l.checking {
					r.needsPhone()
				}
			}
		})
	}
	group.Wait()
}
