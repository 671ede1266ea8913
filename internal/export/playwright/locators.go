package playwright

import (
	"cmp"
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// native uses Playwright's own locators where they were seen to find the very element, and its action means the same.
func (w *writer) native(a meaning.Gesture) []string {
	seen, targets := a.Remembers().Seen, meaning.Targets(a)
	if seen == nil || seen.Was == nil || !seen.Was.Native || len(targets) == 0 || targets[0].Locators() == nil {
		return nil
	}
	locator := w.locator(targets[0])
	switch a := a.(type) {
	case *meaning.Click:
		if !a.Arrives && !a.Finds && a.Holding == "" && slices.Contains([]string{"button", "link", "menuitem"}, seen.Was.Role) && seen.Was.Tag != "div" && seen.Was.In != "dialog" {
			return await(call(locator+"."+cmp.Or(when(a.Double, "dblclick"), "click"), object("button", when(a.Right, "'right'"))))
		}
	case *meaning.Clear:
		return await(locator+".clear()", w.proof(""))
	case *meaning.Fill:
		if !a.Keys || a.Value == "" {
			return await(call(locator+".fill", w.value(a.Value)), w.proof(a.Value))
		}
		if seen.Was.Tag == "input" && slices.Contains([]string{"", "text", "search", "email", "password", "tel", "url", "number"}, seen.Was.Type) {
			return await(locator+".clear()", call("page.keyboard.type", w.value(a.Value)), w.proof(a.Value))
		}
	}
	return nil
}

// proof makes sure that a field has kept its input, which Playwright's own fill does not.
func (w *writer) proof(v meaning.Value) string { return call("ui.prove", object("value", w.value(v))) }

func (w *writer) locator(t *meaning.Query) string {
	code := "page"
	for _, link := range t.Locators() {
		switch name := w.optional(link.Name); link.By {
		case "Role":
			code = call(code+".getByRole", literal(link.Role), object("name", name, "exact", when(name != "", "true")))
		case "TestId":
			code = call(code+".getByTestId", name)
		default:
			code = call(code+".getBy"+link.By, name, "{ exact: true }")
		}
		if link.Has != "" {
			code = call(code+".filter", object("has", call("page.getByText", w.value(link.Has), "{ exact: true }")))
		}
	}
	return code
}
