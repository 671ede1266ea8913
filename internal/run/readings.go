package run

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/phrase"
)

// reading is what the grammar makes of a sentence with no page to go by.
type reading struct {
	first action.Fragment
	err   error
}

// readings reads each sentence once. It is for one goroutine.
type readings map[sentenceKey]func() reading

type sentenceKey struct {
	phase      phrase.Phase
	text, data string
}

func (all readings) reader(s phrase.Sentence) func() reading {
	key := sentenceKey{phase: s.Phase, text: s.Text}
	if s.Filled != nil || s.Table != nil || s.DocString != nil {
		key.data = fmt.Sprint(s.Filled, s.Table, s.DocString != nil)
	}
	if all[key] == nil {
		all[key] = sync.OnceValue(func() reading {
			first, err := phrase.ReadBest(s)
			return reading{first, err}
		})
	}
	return all[key]
}

func (all readings) of(s phrase.Sentence) reading { return all.reader(s)() }

// readAll reads the selected steps that have no entry on all cores, since a large suite has thousands.
func (p *plan) readAll() {
	p.readings = readings{}
	for _, j := range p.jobs {
		for i, unit := range j.Steps {
			if _, pinned := j.pin(i); j.Selected && !pinned && unit.Do == nil {
				p.readings.reader(unit.Sentence)
			}
		}
	}
	var group sync.WaitGroup
	for share := range slices.Chunk(slices.Collect(maps.Values(p.readings)), len(p.readings)/runtime.GOMAXPROCS(0)+1) {
		group.Go(func() {
			for _, read := range share {
				read()
			}
		})
	}
	group.Wait()
}
