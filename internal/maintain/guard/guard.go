// Package guard judges a model's changes to Playwright tests by their syntax trees. It lists what a
// repair may do, and refuses all else, so a trick that nobody has thought of is refused too.
package guard

import (
	"fmt"
	"slices"
)

// Guard knows the tests as they were, and where runs of them have failed.
type Guard struct {
	scripts   []Script
	uses      *uses
	sightings []sighting
	// neverIdle says that a run has failed while it waited for a load state.
	neverIdle bool
	// markup gives the place of each id, class and test id in the app's source.
	markup map[string]string
	// values are the letters of the texts that tests may expect.
	values []string
}

// Objection is a change that may not be made. Cause follows "it".
type Objection struct {
	Path  string
	Line  int
	Cause string
	// Was and Now are code. Either may be empty.
	Was, Now string
}

func (o Objection) String() string {
	text := fmt.Sprintf("%s:%d %s.", o.Path, o.Line, o.Cause)
	if o.Was != "" {
		text += "\n- " + o.Was
	}
	if o.Now != "" {
		text += "\n+ " + o.Now
	}
	return text
}

// Move is a locator that has been replaced.
type Move struct {
	Path     string
	Line     int
	Was, Now string
}

// Verdict is on a repair as a whole.
type Verdict struct {
	Objections []Objection
	// Unfinished holds what a further edit must mend before the repair can be kept.
	Unfinished []Objection
	Moves      []Move
}

// New takes a spec and all that it imports.
func New(scripts []Script) *Guard {
	g := &Guard{scripts: scripts, uses: usesIn(scripts), markup: map[string]string{}}
	for _, script := range scripts {
		for n := range within(script.tree) {
			if a, ok := assertionOf(n); ok {
				g.noteValues(first(a.arguments))
			} else if n.Type == "VariableDeclarator" && !contains(n, isCall) {
				g.noteValues(n)
			}
		}
	}
	return g
}

func (g *Guard) noteValues(n *node) {
	for n := range within(n) {
		if letters := lettersOf(n.Attrs["value"]); n.Type == "StringLiteral" && letters != "" && !g.uses.isLocator(n) {
			g.values = append(g.values, letters)
		}
	}
}

// Check compares changed scripts with what they were. One that the guard does not know is refused.
func (g *Guard) Check(changed []Script) (v Verdict) {
	var moves []move
	for _, now := range changed {
		at := slices.IndexFunc(g.scripts, func(old Script) bool { return old.Path == now.Path })
		if at < 0 {
			v.Objections = append(v.Objections, Objection{Path: now.Path, Line: 1, Cause: "is not one of the files that the failing tests import"})
			continue
		}
		c := comparison{Guard: g, old: g.scripts[at], now: now}
		c.nodes(c.old.tree, now.tree)
		v.Objections, moves = append(v.Objections, c.objections...), append(moves, c.moves...)
	}
	v.Objections, v.Unfinished = append(v.Objections, g.judge(moves)...), g.leftBehind(moves)
	for _, m := range moves {
		v.Moves = append(v.Moves, m.Move)
	}
	return v
}
