package interactive

import (
	"context"
	"fmt"

	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// sight is what a page shows and has sent, to tell whether a person or time has changed it. The zero value is a page that cannot be read.
type sight struct {
	url    string
	writes int
	// lasting counts what is outside messages, and passing what is in those.
	lasting, passing map[string]int
}

func sightOf(ctx context.Context, player *replay.Player) sight {
	now, err := player.Now(ctx)
	if err != nil {
		return sight{}
	}
	s := sight{url: now.URL, writes: len(player.Session.Effects().Writes), lasting: map[string]int{}, passing: map[string]int{}}
	if now.Tree != nil {
		s.add(now.Tree.Root, s.lasting)
	}
	return s
}

// add leaves out what only the mouse or the focus changes, since pointing moves those.
func (s sight) add(n *page.Node, counts map[string]int) {
	if n.Message {
		counts = s.passing
	}
	is := func(state *bool) bool { return state != nil && *state }
	switch {
	case n.Control:
		counts[fmt.Sprint(n.Role, n.Name, n.Value, n.Disabled, is(n.Checked), is(n.Selected), is(n.Expanded))]++
	case n.Run != "":
		counts[n.Run]++
	}
	for _, child := range n.Children {
		if !n.Hidden && (n.Name == "" || !n.Control || child.Tag != "" || n.IsField()) {
			s.add(child, counts)
		}
	}
}

// holds reports whether a later sight is the same, but for messages that have gone by themselves.
func (s sight) holds(later sight) bool {
	return s.lasting != nil && later.lasting != nil && s.url == later.url && s.writes == later.writes &&
		hasAll(s.lasting, later.lasting) && hasAll(later.lasting, s.lasting) && hasAll(s.passing, later.passing)
}

func hasAll(all, some map[string]int) bool {
	for text, n := range some {
		if all[text] < n {
			return false
		}
	}
	return true
}
