package heal

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
)

// byGuess is the tier of a heal that is only ever suggested.
const byGuess = "guess"

// IsGuess reports whether a heal is one that only a person can vouch for.
func IsGuess(h event.Heal) bool { return h.Tier == byGuess }

// byGuess takes the best candidate that likeness has doubts about. Its trial is under the same write guard as any other.
func (f *finder) byGuess() (*repair, error) {
	if f.old.Nth != 0 {
		return nil, refusal("")
	}
	scope, inScope, err := f.place()
	if err != nil {
		return nil, err
	}
	n := f.search(inScope).Likeliest()
	if n == nil {
		return nil, refusal("")
	}
	h, err := f.restate(n, scope, byGuess)
	if err == nil {
		f.report.Guessed, f.report.WordingBinds = true, f.step.ByGrammar && f.binds(h.Wording, n)
	}
	return h, err
}

// binds reports whether the step in other words is one gesture on a node.
func (f *finder) binds(wording string, n *page.Node) bool {
	reading, err := english.ReadBest(f.step.Reworded(wording)[0])
	if err != nil || len(reading) != 1 || len(meaning.Targets(reading[0])) == 0 {
		return false
	}
	_, ids, err := f.player.BindQuery(f.look.ctx, meaning.Targets(reading[0])[0], bind.PurposeOf(reading[0]))
	return err == nil && slices.Equal(ids, []page.ID{n.ID()})
}

// isForgivenMove is true of a guess that leads to another address than the old control did. A page's address often goes with its name.
func (w *watch) isForgivenMove(effect string, other []string) bool {
	isMove := func(effect string) bool { return strings.HasPrefix(effect, goEffect) }
	return w.repair != nil && IsGuess(w.repair.Heal) && isMove(effect) && slices.ContainsFunc(other, isMove)
}
