package replay

import (
	"context"
	"maps"
	"time"

	"github.com/rote-dev/rote/internal/page"
)

// Moment is a page as it once was.
type Moment struct {
	// Tree is nil when no page was open.
	Tree       *page.Tree
	URL, Title string
}

// Before returns the page as it was ahead of the last action. It knows that only if
// LookBack was set then.
func (p *Player) Before() (Moment, bool) {
	if p.before == nil {
		return Moment{}, false
	}
	return *p.before, true
}

// Now returns the page as it is.
func (p *Player) Now(ctx context.Context) (Moment, error) {
	if p.Session.IsBlank() {
		return Moment{}, nil
	}
	tree, err := p.Session.Snapshot(ctx)
	if err != nil {
		return Moment{}, err
	}
	title, err := p.Session.Title(ctx)
	return Moment{tree, p.Session.URL(), title}, err
}

func (p *Player) lookBack(ctx context.Context) {
	p.before = nil
	if !p.LookBack {
		return
	}
	if now, err := p.Now(ctx); err == nil {
		p.before = &now
	}
}

// Settle waits until the page has finished with the last action.
func (p *Player) Settle(ctx context.Context, horizon Horizon) error {
	p.waitsUntil = time.Time{}
	defer func() { p.waitsUntil = time.Time{} }()
	return p.settle(ctx, horizon)
}

// Remembered returns the values that earlier steps have kept or generated, by name.
func (p *Player) Remembered() map[string]string { return maps.Clone(p.remembered) }
