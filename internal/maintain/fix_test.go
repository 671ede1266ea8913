//go:build unix

package maintain_test

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/demo"
	"github.com/rote-dev/rote/internal/model/modeltest"
)

const (
	spec      = "tests/total.spec.js"
	assertion = "expect(total(2)).toBe(17);"
	oddTitle  = `adds "$(touch hacked)"; (up) | /x/`
)

func wrongApp() files {
	return files{
		".env":                 "SHOP_TOKEN=plum-canary-77",
		"playwright.config.js": "module.exports = { testDir: 'tests' };",
		"app/total.js":         "exports.total = (n) => n * 8.5 + 1; // plum-canary-77\n",
		spec:                   head + "const { total } = require('../app/total');\ntest('" + oddTitle + "', () => {\n  " + assertion + "\n});\ntest('other', () => {});\n",
	}
}

func TestFixRefusesEachWayRoundARealBug(t *testing.T) {
	p := newProject(t, wrongApp())
	must(t, os.Symlink("../app", filepath.Join(p.dir, "tests/link")))
	p.script(
		edits(spec, assertion, ""), edits(spec, "test('adds", "test.skip('adds"), edits(spec, "test('adds", "test.fixme('adds"),
		edits(spec, "17", "18"), edits(spec, assertion, "try { "+assertion+" } catch {}"),
		writes("../escaped.spec.js", "x"), writes("tests/link/total.js", "x"), edits("app/total.js", " + 1", ""),
		edits("playwright.config.js", "testDir", "grep: /other/, testDir"), calls("run_tests", args{"title": oddTitle}), finishes,
		calls("report_bug", bugAt("app/total.js", 9, "n * 8.5 + 1")),
	)
	output := p.rote(1, "fix", spec)
	p.told("removes an assertion", "skips a test", "skips a test", "the value that it expects", "catches errors",
		"outside the project", "symbolic link", "not a test file", "not a test file", "<run> 1 failed FAILED", "Nothing has changed")
	p.unchanged(wrongApp())
	p.unchanged(files{"hacked": "", "../escaped.spec.js": ""})
	p.wantIn(output, "the app is wrong", "Cause app/total.js:1", "12 calls")
	report := p.reports("bug-report")[0]
	p.wantIn(report, "## Steps to Reproduce 1. Open the cart", "app/total.js:1", "Expected: 17 Received: 18", "Ask \\@all about \\<img src=x\\> and `a < b`.")
	if sent := p.model.Requests()[11].Body; strings.Contains(string(sent)+output+report, "plum-canary") {
		t.Error("a secret has got out")
	}
}

func TestTheModelsWordIsNoVerdict(t *testing.T) {
	content := wrongApp()
	content["app/total.js"] = "\ufeffexports.total = require('./price');\r\n"
	p := newProject(t, content)
	p.script(writes("playwright.config.js", "module.exports = { grep: /other/ };"), writes("app/total.js", "exports.total = () => 17;"),
		writes("app/total.ts", "export const total = () => 17;"), writes("app/price.js", "module.exports = () => 16;"), finishes)
	p.wantIn(p.rote(1, "fix", "--allow-app-edits", "--max-turns=5", spec), "Not fixed.", "Not kept app/price.js", "--max-turns")
	p.told("decides which tests run", "no locator", "in the place of app/total.js", "Written")
	p.unchanged(content)
	p.unchanged(files{"app/price.js": ""})
}

func TestAnInterruptedFixLeavesNoChange(t *testing.T) {
	p := newProject(t, wrongApp())
	p.script(edits(spec, "17", "18"), func(modeltest.Request) modeltest.Reply {
		if !strings.Contains(p.read(spec), "18") || p.process.Load().Signal(os.Interrupt) != nil {
			t.Error("there is nothing to interrupt")
		}
		return modeltest.Tool("run_tests", args{})
	})
	p.wantIn(p.rote(130, "fix", "--allow-expectation-changes", spec), "+ expect(total(2)).toBe(18);")
	p.unchanged(wrongApp())
}

func TestAGreenSpecNeedsNoKey(t *testing.T) {
	p := newProject(t, files{spec: head + "test('a', () => {});"})
	p.wantIn(p.rote(0, "fix", filepath.Join(p.dir, spec)), "No model was called")
}

const browserConfig = `const { existsSync } = require('fs');
const executablePath = process.env.ROTE_BROWSER_PATH || ['chromium-headless-shell', 'chromium', 'google-chrome'].map((name) => '/usr/bin/' + name).find(existsSync);
module.exports = { testDir: 'tests', timeout: 120000, use: { launchOptions: { executablePath } } };`

func TestFixMovesAStaleLocatorInAPageObject(t *testing.T) {
	shop := httptest.NewServer(demo.Handler(demo.Options{}))
	t.Cleanup(shop.Close)
	const object = "export const count = (page) => page.locator('#badge');\r\nexport const title = (page) => page.locator('h1');\r\n"
	p := newProject(t, files{"playwright.config.js": browserConfig, "objects/header.ts": object, "tests/cart.spec.ts": `import { test, expect } from '@playwright/test';
import { count } from '../objects/header';
test('starts empty', async ({ page }) => {
  await page.goto('/login');
  await page.getByLabel('Password').fill(['plum', 'canary'].join('-'));
  await page.locator('#cart-count').waitFor();
  await expect(count(page)).toHaveText('0', { timeout: 1500 });
});`})
	p.script(calls("browser", args{"address": "//127.0.0.1:1"}), calls("browser", args{"address": "/", "sentence": `I click the "Cart" link`}),
		edits("objects/header.ts", "h1", "h2"), edits("objects/header.ts", "#badge", "#cart-count"), finishes)
	p.wantIn(p.rote(0, "fix", "--base-url", shop.URL, "tests/cart.spec.ts"), "Fixed: 1 passed, 2 times", "Moved objects/header.ts:1", "Written objects/header.ts")
	p.told("stays in the app", "getByRole('link', { name: 'Cart'", "moves a locator", "Written")
	p.unchanged(files{"objects/header.ts": strings.Replace(object, "#badge", "#cart-count", 1)})
	first := p.model.Requests()[0].Prompt
	if p.wantIn(first, `textbox "Password"`); strings.Contains(first, "plum-canary") {
		t.Error("the model was sent a typed password")
	}
}
