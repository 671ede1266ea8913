package interactive

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/page/outline"
	"github.com/rote-dev/rote/internal/point"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/report/layout"
)

// Screenshot returns a PNG of the viewport, with its secrets covered, for a person who points with no window.
func (p *Page) Screenshot(ctx context.Context) ([]byte, error) {
	return p.live.Player.Session.Screenshot(ctx)
}

// At returns the element at a point of the Screenshot.
func (p *Page) At(ctx context.Context, x, y float64) (*browser.Element, error) {
	return point.At(ctx, p.live.Player, x, y)
}

// Scroll moves the page, or the dialog in front of it, "up" or "down".
func (p *Page) Scroll(ctx context.Context, direction string) error {
	var dialog *page.ID
	if tree := p.tree(ctx); tree != nil {
		if modal := tree.Root.Find(func(n *page.Node) bool { return n.Modal }); modal != nil {
			dialog = new(modal.ID())
		}
	}
	if err := p.live.Player.Session.Scroll(ctx, dialog, direction); err != nil {
		return err
	}
	return p.live.Player.Settle(ctx, replay.ActionHorizon)
}

// tree is nil for a page that cannot be read.
func (p *Page) tree(ctx context.Context) *page.Tree {
	now, _ := p.live.Player.Now(ctx)
	return now.Tree
}

// Listed is an element for a person who has no mouse. Its label is redacted, and begins with what the element shows.
type Listed struct {
	Ref, Label string
	Control    bool
}

// mostListed bounds the controls, and likewise the texts.
const mostListed = 1000

// List returns the page's controls and texts, in its order.
func (p *Page) List(ctx context.Context) (all []Listed) {
	tree := p.tree(ctx)
	if tree == nil {
		return nil
	}
	counts := map[bool]int{}
	for n := range tree.Root.All() {
		if !n.Control && !isText(n) || counts[n.Control] == mostListed {
			continue
		}
		counts[n.Control]++
		all = append(all, Listed{outline.Ref(n), p.labelOf(n), n.Control})
	}
	return all
}

// isText is true of an element with words of its own, outside any control.
func isText(n *page.Node) bool {
	hasWords := false
	for _, child := range n.Children {
		hasWords = hasWords || strings.TrimSpace(child.Run) != ""
	}
	return hasWords && n.Closest(func(above *page.Node) bool { return above.Control || above.Hidden }) == nil
}

func (p *Page) labelOf(n *page.Node) string {
	brief := func(text string, width int) string {
		return layout.Fit(p.lineup.Secrets.RedactData(text), width)
	}
	var about []string
	if n.Control && n.Role != "" {
		about = append(about, n.Role)
	}
	if item := n.Parent().Closest((*page.Node).IsItem); item != nil && item.Text() != n.Text() {
		about = append(about, "in "+brief(item.Text(), 24))
	}
	title := n.Text()
	if n.Control {
		title = cmp.Or(n.Title(), n.String())
	}
	return strings.TrimSuffix(brief(title, 50)+" · "+strings.Join(about, " "), " · ")
}

// Listed returns the element of a Ref.
func (p *Page) Listed(ctx context.Context, ref string) (*browser.Element, error) {
	if tree := p.tree(ctx); tree != nil {
		if n := outline.Find(tree, ref); n != nil {
			return new(p.live.Player.Session.Element(n.ID())), nil
		}
	}
	return nil, errors.New("that element is no longer on the page")
}
