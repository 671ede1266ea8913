package compile

import (
	"cmp"
	"context"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// Near describes the things on the page that come closest to a stored target that is missing.
func Near(ctx context.Context, player *replay.Player, t *action.Target) []string {
	tree, err := player.Session.Snapshot(ctx)
	if err != nil {
		return nil
	}
	name := cmp.Or(t.Name, t.Text, t.Called, t.Label, t.Placeholder, t.Beside, t.Has, t.Mentions, t.After, t.Column, t.Hint)
	purpose := page.ToClick
	switch role := (&page.Node{Role: t.Role}); {
	case role.IsToggle():
		purpose = page.ToToggle
	case role.IsField():
		purpose = page.ToFill
	case !role.Is("button", "link", "tab", "option", "menuitem", action.RoleControl):
		purpose = page.ToScope
	}
	var near []string
	for _, n := range page.Nearest(page.Under(tree.Root), action.Description{Name: name}, purpose) {
		near = append(near, n.String())
	}
	return near
}
