package replay

import (
	"context"
	"slices"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/page"
)

// Observer takes part in each action and check, as healing and mutation do.
type Observer interface {
	// Around is given the stored form of each, and decides when to play it. It may change its targets first.
	Around(ctx context.Context, stored action.Action, play func() error) error
	// Acting is told just before an action touches the app. element is nil if it has no target.
	Acting(ctx context.Context, element *page.ID) error
}

func (p *Player) playStored(ctx context.Context, stored action.Action) error {
	play := func() error {
		p.element, p.detour = nil, false
		a, err := p.expandAction(stored)
		if err == nil {
			err = p.play(ctx, a)
		}
		if err != nil {
			return Explain(ctx, stored, err)
		}
		return nil
	}
	switch stored.(type) {
	case *action.EachRow, *action.If:
		return play()
	}
	if p.Observer == nil || p.hurried {
		return play()
	}
	return p.Observer.Around(ctx, stored, play)
}

// TookDetour reports whether the action at hand had to hover first, or to click off its element's middle.
func (p *Player) TookDetour() bool { return p.detour }

// Data returns the texts that the scenario has typed, remembered or made up.
func (p *Player) Data() []string {
	data := slices.Clone(p.typed)
	for _, text := range p.remembered {
		data = append(data, text)
	}
	return data
}

// StillLoading says what shows that the page is not complete, however long it has been given.
func (p *Player) StillLoading(ctx context.Context) string {
	switch {
	case p.unsure != "":
		return p.unsure + " has not been answered"
	case p.Session.LooksBusy(ctx):
		return "the page shows that it is loading"
	}
	return ""
}
