package compile

import (
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// bindText minds that `the dropdown does not contain "X"` may be about its choice or about its options,
// while its text is only the choice. It checks both, and stops where they differ or the options cannot be seen.
func (b *binder) bindText(c *action.Text) (plan, error) {
	f, err := b.place(c.Target, page.ToRead, one)
	n := f.node()
	native := n.Tag == "select"
	if err != nil || !c.Not || c.Match != action.Contains || !native && (!n.Is("combobox") || n.TakesText()) {
		return plan{now: c}, err
	}
	unwanted, err := b.player.Expand(c.Value)
	if err != nil || words.Contains(n.Value, unwanted) {
		return plan{now: c}, err
	}
	if native && !slices.ContainsFunc(n.Options, func(o page.Option) bool { return words.Contains(o.Label, unwanted) }) {
		option := &action.Target{Role: "option", Name: c.Value, Within: c.Target}
		return plan{now: c, then: action.Fragment{&action.Visible{Target: option, Polarity: c.Polarity}}}, nil
	}
	stop := cannotTell("The step may be about the dropdown's choice or about its options.",
		fmt.Sprintf("saying which: it should not have %[1]q selected, or it should not have the option %[1]q", unwanted))
	stop.Kind = replay.Ambiguous
	return plan{}, stop
}
