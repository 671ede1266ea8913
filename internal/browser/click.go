package browser

import (
	"cmp"
	"context"
	"errors"

	"github.com/mxschmitt/playwright-go"
)

// Click clicks once or twice, when the element has come to rest.
func (e Element) Click(ctx context.Context, double, right bool) error {
	var options playwright.MouseClickOptions
	if right {
		options.Button = playwright.MouseButtonRight
	}
	if double {
		options.ClickCount = new(2)
	}
	var aim struct {
		Moving bool
		Point  *playwright.Position
	}
	// Only a tab's own document knows where the mouse is.
	direct := e.spot == nil && e.frame.ParentFrame() == nil
	patience := max(e.session.timeout, shortestAction)
	request := map[string]any{"key": e.key, "patience": milliseconds(patience), "direct": direct}
	_ = e.session.ask(ctx, e.frame, patience, "aim", request, &aim) // what stands in the way shows below
	if aim.Moving {
		return &TimeoutError{Obstacle: "it keeps moving"}
	}
	if aim.Point != nil {
		if done, err := e.clickAt(ctx, *aim.Point, options); done {
			return err
		}
	}
	return e.clickByLocator(ctx, options)
}

// clickAt is not done if the page has had no click.
func (e Element) clickAt(ctx context.Context, point playwright.Position, options playwright.MouseClickOptions) (done bool, err error) {
	if err := e.act(ctx, func() error { return e.frame.Page().Mouse().Click(point.X, point.Y, options) }); err != nil {
		return true, err
	}
	var fate string
	_ = e.ask(ctx, "fateOfClick", &fate) // a page that has gone, or opened a dialog, has had its click
	if fate == "taken" {
		return true, &TimeoutError{Obstacle: "an iframe appeared over it and received the click"}
	}
	return fate != "stopped", nil
}

// clickByLocator must not use NoWaitAfter: with it, Playwright reports success for a click
// that it has kept from the page because something else came under the mouse.
func (e Element) clickByLocator(ctx context.Context, options playwright.MouseClickOptions) error {
	err := e.act(ctx, func() error {
		return e.locator.Click(playwright.LocatorClickOptions{Position: e.spot, Button: options.Button, ClickCount: options.ClickCount})
	})
	if late, ok := errors.AsType[*TimeoutError](err); ok && e.session.hasClicked(late.stage) {
		return nil // Settle has more patience with the next page
	}
	return err
}

// hasClicked reports whether Playwright, at a stage of its log, was waiting only for the next page.
// A click in a frame can stick at the earlier stage, as frames do not answer while their tab navigates.
func (s *Session) hasClicked(stage string) bool {
	return stage == "waiting for scheduled navigations to finish" || stage == "performing click action" && s.isNavigating()
}

// Holding does something with a key held down, or with none.
func (s *Session) Holding(ctx context.Context, key string, do func() error) error {
	if key == "" {
		return do()
	}
	keyboard := s.tab().Keyboard()
	if err := s.act(ctx, s.timeout, func() error { return keyboard.Down(key) }); err != nil {
		return err
	}
	return cmp.Or(do(), s.act(ctx, s.timeout, func() error { return keyboard.Up(key) }))
}
