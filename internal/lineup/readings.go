package lineup

import (
	"cmp"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/suite"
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
	// ahead says that reading starts before it is known which kind will be asked for.
	ahead bool
}

type sentenceKey struct {
	phase           english.Phase
	text, data      string
	opening, passed bool
}

func (all readings) reader(s english.Sentence) *reader {
	key := sentenceKey{phase: s.Phase, text: s.Text, opening: s.Opening, passed: s.Passed}
	if s.Filled != nil || s.Table != nil || s.People != nil {
		key.data = fmt.Sprintf("%v%q%q", s.Filled, s.Table, s.People)
	}
	if s.DocString != nil {
		key.data += "\n" + *s.DocString
	}
	if all.now[key] == nil {
		all.now[key] = cmp.Or(all.earlier[key], newReader(s, all.ahead))
	}
	return all.now[key]
}

func newReader(s english.Sentence, ahead bool) *reader {
	r := &reader{every: sync.OnceValues(func() ([]meaning.Fragment, error) { return english.Read(s) })}
	r.best = sync.OnceValue(func() (best reading) {
		if !ahead {
			best.first, best.err = english.ReadBest(s)
		} else if all, err := r.every(); err == nil {
			best.first = all[0]
		} else {
			best.err = err
		}
		best.needsPhone = sync.OnceValue(func() bool { return best.err != nil && english.NeedsPhone(s) })
		return best
	})
	return r
}

// readAhead starts on a feature's own sentences, for which the decoding of its lock file leaves a core free.
func (l *Lineup) readAhead(f suite.Feature) {
	l.readings.ahead, l.readings.now = true, map[sentenceKey]*reader{}
	var work []func()
	for _, scenario := range f.Scenarios {
		for _, step := range scenario.Steps {
			r, defines := l.readings.reader(step.Sentence), l.Project.Defines
			work = append(work, func() {
				if !defines(step.Sentence) {
					r.best().needsPhone()
				}
			})
		}
	}
	maps.Copy(l.readings.now, l.readings.earlier)
	l.readings.earlier = l.readings.now
	go func() {
		for _, read := range slices.Backward(work) {
			read()
		}
	}()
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
