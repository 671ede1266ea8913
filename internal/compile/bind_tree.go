package compile

import (
	"slices"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// glance makes sure of a tree, which may be abridged. That does for a step about one row: the
// page itself finds the row, and says if there are two.
func (b *binder) glance() error {
	if b.player.Session.IsBlank() {
		return replay.NoPage()
	}
	if b.tree != nil {
		return nil
	}
	return b.readTree(&b.abridgement)
}

// snapshot returns the whole tree.
func (b *binder) snapshot() (*page.Tree, error) {
	if b.player.Session.IsBlank() {
		return nil, replay.NoPage()
	}
	var err error
	if b.tree == nil || !b.tree.Root.IsWhole() {
		err = b.readTree(nil)
	}
	return b.tree, err
}

func (b *binder) readTree(a *browser.Abridgement) error {
	tree, err := b.player.Session.Abridged(b.ctx, a)
	if err == nil {
		b.tree = tree
	}
	return err
}

// cover makes the tree show some matches, with all that is in them.
func (b *binder) cover(matches []browser.Match) error {
	if b.tree.Root.IsWhole() {
		return nil
	}
	var ids []page.ID
	for _, m := range matches {
		ids = append(ids, m.ID())
		for _, ref := range m.Parts {
			ids = append(ids, page.ID{Frame: m.Frame, Ref: ref})
		}
	}
	absent := func(id page.ID) bool { return b.tree.Node(id) == nil }
	if slices.ContainsFunc(ids, absent) {
		b.abridgement.Keep = append(b.abridgement.Keep, ids...)
		if err := b.readTree(&b.abridgement); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(ids, func(id page.ID) bool { return absent(id) || !b.abridgement.Controls && !b.tree.Node(id).IsWhole() }) {
		return b.readTree(nil)
	}
	return nil
}

// pool returns the elements among which to look.
func (b *binder) pool(s setting) ([]*page.Node, error) {
	if s.within != nil {
		return s.scope.inside, nil
	}
	tree, err := b.snapshot()
	if err != nil {
		return nil, err
	}
	return page.Under(tree.Root), nil
}
