package outline

import (
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/page"
)

const (
	// shownOfCrowd is how many of a long run of nameless twins keep their lines, besides the last.
	shownOfCrowd = 3
	// largeCrowd is how many like controls, anywhere on a page, make each of them the first to be cut.
	largeCrowd = 100
)

// isNameless reports whether a line says nothing by which to tell its control from the next.
func (l *line) isNameless() bool {
	n := l.node
	return n != nil && n.Control && n.Title() == "" && n.Text() == "" && n.Value == "" && n.Attributes["title"] == ""
}

// foldCrowds leaves a few lines of each long run of nameless twins, such as the squares of a heat map. A look into their wrapper shows all.
func (w *walker) foldCrowds() {
	type kind struct {
		parent *line
		sort   string
	}
	runs, crowds, holders := map[kind][]*line{}, map[string][]*line{}, map[*line]bool{}
	for _, l := range w.lines {
		holders[l.parent] = true
	}
	for _, l := range w.lines {
		if l.node == nil || !l.node.Control {
			continue
		}
		sort := l.node.Tag + " " + l.node.Role
		if l.isNameless() && !holders[l] {
			// One that is ticked or disabled is not like the rest.
			like := kind{l.parent, fmt.Sprint(sort, states(l.node))}
			runs[like] = append(runs[like], l)
		} else {
			sort += " " + l.node.Attributes["class"] + "."
		}
		crowds[sort] = append(crowds[sort], l)
	}
	for _, crowd := range crowds {
		for _, l := range crowd {
			l.crowded = len(crowd) > largeCrowd
		}
	}
	left := map[*line]bool{}
	for _, run := range runs {
		wrapper := wrapperOf(run[0].node, run[len(run)-1].node)
		if len(run) <= longRun || wrapper == w.Within {
			continue
		}
		folded := run[shownOfCrowd : len(run)-1]
		for _, l := range folded[1:] {
			left[l] = true
		}
		note := folded[0]
		note.ref, note.text, note.node, note.crowded = Ref(wrapper), fmt.Sprintf("(holds %d more like these)", len(folded)), nil, false
	}
	w.lines = slices.DeleteFunc(w.lines, func(l *line) bool { return left[l] })
}

func wrapperOf(first, last *page.Node) *page.Node {
	return first.Closest(func(above *page.Node) bool {
		return last.Closest(func(other *page.Node) bool { return other == above }) != nil
	})
}
