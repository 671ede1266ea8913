//go:build unix

package maintain_test

import (
	"net/http/httptest"
	"testing"

	"github.com/rote-dev/rote/internal/demo"
	"github.com/rote-dev/rote/internal/model/modeltest"
)

// counting lets a spec tell which run it is in.
const counting = "const fs = require('fs');\nconst count = (name) => (fs.appendFileSync(name, '.'), fs.readFileSync(name).length);\n"

func TestADryRunOfGenerateTakesOnlyTestsThatAssertAndPassThrice(t *testing.T) {
	const fresh = "tests/new.spec.js"
	sound := head + counting + "const check = (n) => expect(n).toBeGreaterThan(0);\ntest('counts', () => test.step('in a helper', () => check(count('runs'))));\n"
	p := newProject(t, wrongApp())
	p.script(
		edits(spec, "17", "18"), writes(fresh, head+"test('a', () => expect(true).toBe(true));"), writes(fresh, head+"test('a', () => {"),
		writes(fresh, head+"test.beforeEach(() => expect(process.pid).not.toBe(0));\ntest('idles', () => { for (const x of []) expect(x).toBe(1); });"), finishes,
		writes(fresh, sound), finishes,
	)
	p.wantIn(p.rote(0, "generate", "--dry-run", "the total"), "+++ b/"+fresh, "Generated: 1 passed, 3 times", "Not kept "+fresh)
	p.told("stays as it is", "constant", "does not parse", "Written", "idles has no assertion", "Written")
	p.unchanged(files{fresh: "", "runs": "..."})
}

func TestGenerateKeepsNoRedTest(t *testing.T) {
	p := newProject(t, nil)
	p.script(writes("tests/a.spec.js", head+"require('./missing');"), finishes, calls("give_up", args{"text": "It does not load."}))
	p.wantIn(p.rote(1, "generate", "counting"), "No tests were kept")
	p.told("Written", "Run 1 of 3 is not green")
	p.unchanged(files{"tests/a.spec.js": ""})
}

func TestGenerateGherkin(t *testing.T) {
	shop := httptest.NewServer(demo.Handler(demo.Options{}))
	t.Cleanup(shop.Close)
	p := newProject(t, files{"features/the-empty-cart.feature": "Feature: Mine\n"})
	p.script(func(r modeltest.Request) modeltest.Reply {
		return modeltest.Tool("click", args{"element": r.Ref(`link "Cart"`)})
	},
		calls("check", args{"expect": "text", "value": "Your cart is empty"}), calls("finish", args{"outcome": "reached", "summary": "It is empty."}))
	p.wantIn(p.rote(0, "generate", "--gherkin", "--base-url", shop.URL, "The empty cart"), "passed 3 times", "Written features/the-empty-cart-2.feature.lock")
	p.wantIn(p.read("features/the-empty-cart-2.feature"), `I should see "Your cart is empty"`)
	p.unchanged(files{"features/the-empty-cart.feature": "Feature: Mine\n"})
}
