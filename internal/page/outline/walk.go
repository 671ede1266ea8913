package outline

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/page"
)

var containerRoles = []string{
	"dialog", "form", "search", "navigation", "banner", "contentinfo", "complementary", "main", "region", "group", "article",
	"table", "list", "listitem", "menu", "menubar", "tablist", "tabpanel", "toolbar", "tree", "iframe",
}

// walker turns a tree into lines.
type walker struct {
	Options
	topic  topic
	labels map[string]bool
	// plain caches whether a node holds nothing but text.
	plain map[*page.Node]bool
	lines []*line
}

func linesOf(tree *page.Tree, options Options) []*line {
	w := &walker{Options: options, topic: newTopic(options.About, options.Only), labels: map[string]bool{}, plain: map[*page.Node]bool{}}
	for n := range tree.Root.All() {
		w.labels[n.Label] = w.labels[n.Label] || !n.Hidden
	}
	if options.Within != nil {
		w.visit(options.Within, nil)
	} else {
		w.visit(tree.Root, nil)
	}
	w.foldCrowds()
	w.topic.weigh(w.lines)
	return w.lines
}

func (w *walker) add(n *page.Node, parent *line, text string) *line {
	l := &line{ref: Ref(n), text: text, node: n, parent: parent, control: n.Control, inModal: n.Modal}
	if parent != nil {
		l.depth, l.inModal = parent.depth+1, l.inModal || parent.inModal
	}
	w.lines = append(w.lines, l)
	return l
}

func (w *walker) isPlain(n *page.Node) bool {
	plain, known := w.plain[n]
	if !known {
		plain = !n.Control && !n.Message && !n.Is(containerRoles...) && !n.Is("heading", "row", "columnheader") && (n.Role != "img" || n.Name == "") &&
			!slices.ContainsFunc(n.Children, func(child *page.Node) bool { return child.Tag != "" && !w.isPlain(child) })
		w.plain[n] = plain
	}
	return plain
}

func (w *walker) visit(n *page.Node, parent *line) {
	switch {
	case w.Shape.omits(n):
	case n.Hidden:
		if w.showsHidden(n) {
			w.add(n, parent, w.Shape.describe(n))
		}
	case n.Role == "row" && n.Find(func(inner *page.Node) bool { return inner.Role == "columnheader" }) == nil:
		w.controlsIn(n, w.add(n, parent, "row: "+cells(n)))
	case n.Editor, n.Control && !n.IsField() && len(n.Text()) > longestName:
		w.inside(n, w.add(n, parent, w.Shape.describe(n)))
	case n.Control, n.Is("heading", "columnheader"), n.Role == "img" && n.Name != "", n.Message && len(n.Text()) <= longestText:
		w.controlsIn(n, w.add(n, parent, w.Shape.describe(n)))
	case n.Is(containerRoles...), n.Message, n.IsCard():
		w.container(n, parent)
	default:
		w.inside(n, parent)
	}
}

// showsHidden keeps what hovering over an item would bring up, and leaves out closed menus and dialogs.
func (w *walker) showsHidden(n *page.Node) bool {
	item := n.Closest((*page.Node).IsItem)
	return w.Within != nil || n.Is("file", "list") || item != nil && n.Role != "link" && !n.Is("menuitem", "option") || n.Title() != "" && w.topic.touches(n.Title())
}

func (w *walker) controlsIn(n *page.Node, parent *line) {
	for _, child := range w.fold(n, parent) {
		if child.Control {
			w.visit(child, parent)
		} else if child.Tag != "" {
			w.controlsIn(child, parent)
		}
	}
}

// container leaves out one that is empty, and an item that only wraps one thing.
func (w *walker) container(n *page.Node, parent *line) {
	at := len(w.lines)
	own := w.add(n, parent, describeContainer(n))
	w.inside(n, own)
	switch inner := w.lines[at+1:]; {
	case len(inner) == 0 && !n.IsCollection() && !n.Is("iframe", "dialog"):
		w.lines = w.lines[:at]
	case len(inner) == 1 && n.IsItem():
		if !inner[0].control {
			inner[0].ref, inner[0].text = own.ref, own.text+" "+inner[0].text
		}
		inner[0].parent, inner[0].depth = parent, own.depth
		w.lines = slices.Delete(w.lines, at, at+1)
	}
}

// inside joins runs of text and inline elements into one line.
func (w *walker) inside(n *page.Node, parent *line) {
	var run strings.Builder
	var holders []*page.Node
	most := longestProse
	if w.Within != nil || w.Only {
		most = longestAskedProse
	}
	flush := func() {
		holder, text := n, strings.Join(strings.Fields(run.String()), " ")
		if len(holders) == 1 && holders[0].Text() == text {
			holder = holders[0]
		}
		if text != "" && (holder.Tag != "label" || !w.labels[text]) {
			w.add(holder, parent, quote(text, w.prose(text, most)))
		}
		run.Reset()
		holders = nil
	}
	for _, child := range w.fold(n, parent) {
		switch {
		case child.Tag == "":
			run.WriteString(child.Run)
		case w.isPlain(child) && child.Gap != "\n" && !child.Hidden:
			run.WriteString(child.Gap + child.Text() + child.Gap)
			holders = append(holders, child)
		default:
			flush()
			w.visit(child, parent)
		}
	}
	flush()
}

// Of a long run of like elements, only the first, the last and those that the step mentions are shown.
const (
	longRun     = 30
	shownFirst  = 8
	shownPicked = 8
)

func (w *walker) fold(n *page.Node, parent *line) []*page.Node {
	byShape := map[string][]*page.Node{}
	var run []*page.Node
	for _, child := range n.Children {
		if shape := child.Tag + child.Role; child.Gap != "" && (child.IsItem() || !child.Control && w.isPlain(child) || child.Role == "option") {
			if byShape[shape] = append(byShape[shape], child); len(byShape[shape]) > len(run) {
				run = byShape[shape]
			}
		}
	}
	if len(run) <= longRun {
		return n.Children
	}
	left := map[*page.Node]bool{}
	for _, item := range run[shownFirst : len(run)-1] {
		left[item] = true
	}
	for _, item := range w.topic.pick(run, shownPicked) {
		delete(left, item)
	}
	w.add(n, parent, fmt.Sprintf("(%d of %d are shown)", len(run)-len(left), len(run))).control = true
	return slices.DeleteFunc(slices.Clone(n.Children), func(child *page.Node) bool { return left[child] })
}

func cells(row *page.Node) string {
	var texts []string
	for _, cell := range row.Children {
		if cell.Tag != "" && !cell.Hidden {
			texts = append(texts, clip(cell.Text(), longestName))
		}
	}
	return clip(strings.Join(texts, " | "), 3*longestText)
}
