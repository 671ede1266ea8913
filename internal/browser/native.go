package browser

import (
	"context"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/inpage"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
)

// FindsNatively reports whether Playwright's own locators for a target match one element, and that it is this one.
func (s *Session) FindsNatively(ctx context.Context, t *meaning.Query, id page.ID) bool {
	chain, tab := t.Locators(), s.tab()
	if chain == nil || s.frames.known[id.Frame] != tab.MainFrame() {
		return false
	}
	locator, exact := tab.Locator(":root"), new(true)
	for _, link := range chain {
		switch name := string(link.Name); {
		case link.By == "Label":
			locator = locator.GetByLabel(name, playwright.LocatorGetByLabelOptions{Exact: exact})
		case link.By == "Placeholder":
			locator = locator.GetByPlaceholder(name, playwright.LocatorGetByPlaceholderOptions{Exact: exact})
		case link.By == "TestId":
			locator = locator.GetByTestId(name)
		case name != "":
			locator = locator.GetByRole(playwright.AriaRole(link.Role), playwright.LocatorGetByRoleOptions{Name: name, Exact: exact})
		default:
			locator = locator.GetByRole(playwright.AriaRole(link.Role))
		}
		if link.Has != "" {
			text := tab.GetByText(string(link.Has), playwright.PageGetByTextOptions{Exact: exact})
			// The filter searches each row afresh, so it is given only those that can pass.
			locator = locator.And(text.Locator(engineName + "=" + inpage.Holders)).Filter(playwright.LocatorFilterOptions{Has: text})
		}
	}
	same, err := call(ctx, s, s.timeout, func() (any, error) {
		return locator.EvaluateAll(`(all, ref) => all.length === 1 && all[0] === window[Symbol.for('rote')].keptElement(String(ref))`, id.Ref)
	})
	return err == nil && same == true
}
