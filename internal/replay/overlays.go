package replay

import (
	"context"
	"slices"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// Overlay is something to get out of the way whenever it shows.
type Overlay struct {
	// See is words that only the overlay shows, and Click the whole name of the control that dismisses it.
	See, Click string
}

// dismissOverlays is no action of the scenario: what the last real one brought up still counts.
// It reports nothing, since an overlay that stays makes the step itself say so.
func (p *Player) dismissOverlays(ctx context.Context) {
	for _, overlay := range p.Overlays {
		control := &meaning.Query{Role: meaning.RoleControl, Name: meaning.Value(overlay.Click)}
		if found, err := p.Session.Read(ctx, browser.Question{Target: control}); err != nil || len(found.Matches) == 0 {
			continue
		}
		whole, _ := p.Session.Read(ctx, browser.Question{Want: browser.WantText, Detail: meaning.Now})
		if !slices.ContainsFunc(whole.Matches, func(m browser.Match) bool { return words.Contains(m.Text, overlay.See) }) {
			continue
		}
		element, reading, err := p.Session.Reach(ctx, control, browser.NeedPointer)
		if err == nil && len(reading.Matches) > 1 {
			control.Near = &meaning.Query{Mentions: meaning.Value(overlay.See), CSS: "*"}
			element, reading, err = p.Session.Reach(ctx, control, browser.NeedPointer)
		}
		if err == nil && len(reading.Matches) == 1 && reading.Obstacle == "" && element.Click(ctx, false, false) == nil {
			_ = p.settle(ctx, ActionHorizon)
		}
	}
}
