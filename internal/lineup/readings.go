package lineup

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
)

// reading is what the grammar makes of a sentence with no page to go by.
type reading struct {
	first meaning.Fragment
	err   error
	// needsPhone is put off, since only a check asks.
	needsPhone func() bool
}

// reader does each kind of reading once, and only when asked.
type reader struct {
	best  func() reading
	every func() ([]meaning.Fragment, error)
}

// readings reads each sentence once. It is for one goroutine.
type readings struct {
	now map[sentenceKey]*reader
	// earlier are those of the last look at the same file.
	earlier map[sentenceKey]*reader
}

type sentenceKey struct {
	phase           english.Phase
	text, data      string
	opening, passed bool
}

func (all readings) reader(s english.Sentence) *reader {
	key := sentenceKey{phase: s.Phase, text: s.Text, opening: s.Opening, passed: s.Passed}
	if s.Filled != nil || s.Table != nil {
		key.data = fmt.Sprintf("%v%q", s.Filled, s.Table)
	}
	if s.DocString != nil {
		key.data += "\n" + *s.DocString
	}
	if all.now[key] == nil {
		all.now[key] = cmp.Or(all.earlier[key], newReader(s))
	}
	return all.now[key]
}

func newReader(s english.Sentence) *reader {
	return &reader{
		best: sync.OnceValue(func() reading {
			first, err := english.ReadBest(s)
			return reading{first, err, sync.OnceValue(func() bool { return err != nil && english.NeedsPhone(s) })}
		}),
		every: sync.OnceValues(func() ([]meaning.Fragment, error) { return english.Read(s) }),
	}
}

func (all readings) of(s english.Sentence) reading { return all.reader(s).best() }

// readAll reads on all cores, since a large suite has thousands of steps: the selected ones that have
// no entry and, for a check, those whose entry is to be compared with them.
func (l *Lineup) readAll() {
	l.readings.now = map[sentenceKey]*reader{}
	var work []func()
	for _, j := range l.Jobs {
		for i, unit := range j.Units {
			switch hit, locked := j.Lookup(i); {
			case !j.Selected || unit.Do != nil:
			case !locked:
				r := l.readings.reader(unit.Sentence)
				work = append(work, func() {
					if best := r.best(); l.checking {
						best.needsPhone()
					}
				})
			case l.checking && hit.By == event.FromGrammar:
				r := l.readings.reader(unit.Sentence)
				work = append(work, func() { _, _ = r.every() })
			}
		}
	}
	var group sync.WaitGroup
	for share := range slices.Chunk(work, len(work)/runtime.GOMAXPROCS(0)+1) {
		group.Go(func() {
			for _, read := range share {
				read()
			}
		})
	}
	group.Wait()
}
