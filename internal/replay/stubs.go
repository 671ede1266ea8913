package replay

import (
	"context"
	"sync/atomic"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
)

// standIn is a stub that is in place, and whether it has answered a request.
type standIn struct {
	*meaning.Stub
	person   string
	answer   func(browser.Outgoing) *browser.Reply
	answered atomic.Bool
}

// Stubs tells of each stub so far, in words, whether it has answered a request.
func (p *Player) Stubs() map[string]bool {
	answered := map[string]bool{}
	for _, s := range p.stubs {
		answered[s.String()] = answered[s.String()] || s.answered.Load()
	}
	return answered
}

// idleStub stops a scenario that has asked for a stub and never met it, since it has then tested the real app.
func (p *Player) idleStub(ctx context.Context) error {
	for _, s := range p.stubs {
		if !s.Needed || s.answered.Load() {
			continue
		}
		if err := p.settle(ctx, CheckHorizon); err != nil {
			return err
		}
		if !s.answered.Load() {
			return unclear(sentence("the stub for %s matched no request, so the scenario never tested the stubbed response", s.URL.Quote()),
				"checking its method and URL, and putting the stub before the step that sends the request")
		}
	}
	return nil
}
