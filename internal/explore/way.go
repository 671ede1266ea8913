package explore

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/meaning"
)

// way is the steps that have passed, and the states of the page between them.
type way struct {
	steps []taken
	// opening counts those that came before the model.
	opening int
	marks   []mark
	// deadEnds are the model's, by their numbers from 1.
	deadEnds []int
	// stumble is the last action, if that went wrong once it had begun.
	stumble *taken
	// strayed says that the last action led outside, and is no step.
	strayed bool
}

type taken struct {
	interactive.Compiled
	do meaning.Fragment
	// gist is what its sentence says.
	gist meaning.Action
	// acts is false for checks and waits. supports marks a check that is evidence, and stirred an action that raised a message.
	acts, supports, stirred bool
}

// mark is the page's state after so many steps.
type mark struct {
	steps int
	state string
}

func (w *way) add(step taken) {
	if w.steps = append(w.steps, step); step.acts {
		w.stumble, w.strayed = nil, false
	}
}

func (w *way) mark(state string) { w.marks = append(w.marks, mark{len(w.steps), state}) }

func (w *way) lastAction() int {
	for i, step := range slices.Backward(w.steps) {
		if step.acts {
			return i
		}
	}
	return 0
}

// evidence returns the supporting checks since the last action.
func (w *way) evidence() (checks []string) {
	for i, step := range w.steps {
		if i >= w.lastAction() && step.supports && w.stumble == nil && !w.strayed && !slices.Contains(w.deadEnds, i+1) {
			checks = append(checks, step.Result.Text)
		}
	}
	return checks
}

// results has And where the keyword stays.
func (w *way) results() (all []event.Step) {
	for i, step := range w.steps {
		if all = append(all, step.Result); i > 0 && step.Phase == w.steps[i-1].Phase {
			all[i].Keyword = "And"
		}
	}
	return all
}

func (w *way) whole() (steps []interactive.Compiled) {
	for _, step := range w.steps {
		steps = append(steps, step.Compiled)
	}
	return steps
}

// straight leaves out the model's dead ends, and each round that came back to where it began
// and left no trace. The opening stays, and so does the last action.
func (w *way) straight() (steps []interactive.Compiled) {
	last, dropped := w.lastAction(), map[int]bool{}
	for _, number := range w.deadEnds {
		dropped[number-1] = true
	}
	for i, from := range w.marks {
		for _, to := range w.marks[i+1:] {
			if to.state != from.state || to.steps > last || slices.ContainsFunc(w.steps[from.steps:to.steps], taken.leavesTrace) {
				continue
			}
			for n := from.steps; n < to.steps; n++ {
				dropped[n] = true
			}
		}
	}
	for i, step := range w.steps {
		if !dropped[i] || i < w.opening || i == last {
			steps = append(steps, step.Compiled)
		}
	}
	return steps
}

// leavesTrace is true of a check too, since the model made that on purpose.
func (t taken) leavesTrace() bool {
	return t.stirred || t.do.Checks() || t.writes()
}

// mayWrite is false of a way that has only looked around.
func (w *way) mayWrite() bool {
	return slices.ContainsFunc(w.steps, func(t taken) bool {
		text, _ := typedIn(t.gist)
		return t.writes() || t.stirred || text != ""
	})
}

func (w *way) clone() way {
	c := *w
	c.steps, c.marks = slices.Clone(w.steps), slices.Clone(w.marks)
	return c
}

func (t taken) writes() bool {
	return slices.ContainsFunc(t.do.Gestures(), func(g meaning.Gesture) bool {
		seen := g.Remembers().Seen
		return seen != nil && slices.ContainsFunc(seen.Does, func(effect string) bool { return strings.Contains(effect, " /") && !strings.HasPrefix(effect, "go ") })
	})
}
