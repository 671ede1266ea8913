package heal

import (
	"context"
	"regexp"
	"slices"

	"github.com/rote-dev/rote/internal/artifact"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/page"
)

const longestName = 60

// likeKey fits a long word of letters and digits, which may be a secret that nothing has told of.
var likeKey = regexp.MustCompile(`[\w+/=-]{24}|[A-Za-z]\w*\d\w{10}|\d[\d -]{10}\d`)

// Names returns those on the pages where a step was compiled, and on the page as it is now.
// Where no step was, it returns none and asks the page nothing.
func (k *Keeper) Names(ctx context.Context) []artifact.Name {
	if k == nil || !k.hasCompiled {
		return nil
	}
	if l := (&look{ctx: ctx, player: k.player}); l.read(&browser.Abridgement{}) == nil {
		k.player.Session.LearnSecrets(ctx)
		k.noteNames(l.tree)
	}
	return k.names
}

// noteNames takes no running text and no field's value, which is where an app shows its data.
func (k *Keeper) noteNames(tree *page.Tree) {
	m := k.masker()
	m.data = k.player.Data() // the words of the step at hand say nothing of its page
	path := m.page(k.player.Session.URL())
	add := func(text, role string) {
		if text != "" && len([]rune(text)) <= longestName && !mailAddress.MatchString(text) && !likeKey.MatchString(text) {
			k.names = append(k.names, artifact.Name{Text: text, Role: role, Page: path})
		}
	}
	for n := range tree.Root.All() {
		if n.Hidden || !n.Control && !n.Is("heading", "columnheader") {
			continue
		}
		if title := n.Title(); !n.IsField() || title != n.Text() || slices.Contains([]string{n.Name, n.Placeholder}, title) {
			add(title, n.Role)
		}
		for _, option := range n.Options[:min(len(n.Options), mostOptions)] {
			add(option.Label, "option")
		}
	}
}

// mostOptions keeps a list of countries from crowding out the rest of its page.
const mostOptions = 20
