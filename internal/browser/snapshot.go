package browser

import (
	"context"
	"slices"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
)

// Abridgement says what a tree needs of lists with hundreds of items, which take seconds to read whole.
type Abridgement struct {
	// Keep names elements whose items are needed.
	Keep []page.ID
	// Controls asks for the controls of all the other items, without what stands around them.
	Controls bool
}

func (a *Abridgement) in(frame int) any {
	if a == nil {
		return nil
	}
	var refs []int
	for _, id := range a.Keep {
		if id.Frame == frame {
			refs = append(refs, id.Ref)
		}
	}
	return map[string]any{"keep": refs, "controls": a.Controls}
}

// Snapshot returns the tree of the current tab, with each frame's tree under its iframe.
func (s *Session) Snapshot(ctx context.Context) (*page.Tree, error) { return s.Abridged(ctx, nil) }

// Abridged is Snapshot with long lists cut short, unless a is nil.
func (s *Session) Abridged(ctx context.Context, a *Abridgement) (*page.Tree, error) {
	root, err := steadily(ctx, s, func() (*page.Node, error) { return s.snapshot(ctx, s.tab().MainFrame(), a) })
	if err != nil {
		return nil, err
	}
	return page.NewTree(root), nil
}

func (s *Session) snapshot(ctx context.Context, frame playwright.Frame, a *Abridgement) (*page.Node, error) {
	root, number := &page.Node{}, s.numberOf(frame)
	if err := s.ask(ctx, frame, 0, "snapshot", a.in(number), root); err != nil {
		return nil, err
	}
	for _, n := range slices.Collect(root.All()) {
		n.Frame = number
		if n.Role != meaning.RoleFrame || n.Hidden {
			continue
		}
		child, err := s.frameIn(ctx, frame, n.Ref)
		if err != nil {
			return nil, err
		}
		if child != nil {
			inner, err := s.snapshot(ctx, child, a)
			if err != nil {
				return nil, err
			}
			n.Children = []*page.Node{inner}
		}
	}
	return root, nil
}
