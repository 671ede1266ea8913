package guard_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/maintain/guard"
	"github.com/rote-dev/rote/internal/pwtest"
)

const spec = `import { test, expect } from '@playwright/test';
import { Cart, TOTAL } from './cart';

const PRICE = '€8.50';

test.describe('cart', () => {
  test('adds up', async ({ page }) => {
    const cart = new Cart(page);
    await page.goto('/');
    await page.getByRole('row', { name: 'Earl Grey' }).getByRole('button', { name: 'Add tea', exact: true }).click();
    await page.click('#approve');
    await page.getByText('Approve').click();
    await page.getByText('Page 2').click();
    await page.getByLabel('Amount').fill('2');
    await page.waitForLoadState('networkidle');
    await page.waitForTimeout(100);
    await expect(page.locator('#sum')).toHaveText(PRICE);
    await expect(cart.total).toHaveText(TOTAL);
    await expect(page.locator('#state')).toHaveText('Paid');
    await expect(page.getByText('Thank you')).toBeVisible();
    await expect(page.locator('#order-done')).toBeVisible();
    await expect(page.locator('.toast')).toContainText('Saved');
    await expect(page.locator('.error')).toBeHidden();
    expect(await page.locator('.line').count()).toBe(2);
    expect(page.locator('#tax')).toHaveText('€1.00');
    await expect(page.locator('#due')).toHaveText('€2.00');
  });
` + lastTest + `});
`

const lastTest = `  test('empties', async ({ page }) => {
    await page.locator('.remove').click();
    await expect(page.locator('.remove')).toHaveCount(0);
    expect(await page.locator('.alert').count()).toBe(0);
    await new Cart(page).check();
  });
`

const helper = `import { expect, type Page } from '@playwright/test';
export const TOTAL: string = '€17.00';
const selectors = { badge: '#badge', title: 'Basket' };
export class Cart {
  constructor(readonly page: Page) {}
  get total() { return this.page.locator('#grand'); }
  async check() {
    await expect(this.page.locator(selectors.badge)).toHaveText('3');
    await expect(this.page.locator(selectors.title)).toHaveText(selectors.title);
  }
}
`

// stale are the locators that runs have not found. #state was found, and #tax never failed.
var stale = []string{
	`getByRole('row', { name: 'Earl Grey' }).getByRole('button', { name: 'Add tea', exact: true })`, `getByText('Approve')`, `getByText('Page 2')`,
	`getByLabel('Amount')`, `getByText('Thank you')`, `locator('#approve')`, `locator('#sum')`, `locator('#grand')`, `locator('#order-done')`, `locator('.toast')`,
	`locator('.error')`, `locator('.remove')`, `locator('#badge')`, `locator('Basket')`, `locator('#state')`, `locator('#tax-rate')`, `locator('#due')`,
}

const (
	sum    = `await expect(page.locator('#sum')).toHaveText(PRICE);`
	thanks = `page.getByText('Thank you')`
	add    = `getByRole('button', { name: 'Add tea', exact: true })`
	fill   = `await page.getByLabel('Amount').fill('2');`
)

// repair replaces old wherever the spec or its helper has it. With no refusal it must be let through.
type repair struct{ old, now, refusal string }

var repairs = []repair{
	{sum, "// the sum\nawait expect( page.locator(`#sum`)! ).toHaveText( (PRICE as string) )", ""},
	{`'#sum'`, `'#total'`, ""},
	{`locator('#sum')`, `getByRole('status', { name: 'Total' })`, ""},
	{`'#grand'`, `'.totals dd.grand'`, ""},
	{`'#badge'`, `'#cart-count'`, ""},
	{add, `getByRole('button', { name: 'Add to cart', exact: true })`, ""},
	{add, `getByTestId('add')`, ""},
	{`getByLabel('Amount')`, `getByLabel('Quantity')`, ""},
	{`page.click('#approve')`, `page.click('#ok')`, ""},
	{`page.click('#approve')`, `page.getByRole('button', { name: 'OK' }).click()`, ""},
	{thanks, `page.getByRole('heading', { name: 'Thank you' })`, ""},
	{`locator('#order-done')`, `getByTestId('orderDone')`, ""},
	{`'.remove'`, `'.delete'`, ""},
	{sum, "await page.locator('#cart').waitFor(); await page.waitForURL('/cart'); await expect(page.locator('h1')).toBeVisible();" + sum, ""},
	{`await page.waitForLoadState('networkidle');`, "", ""},
	{`expect(page.locator('#tax'))`, `await expect(page.locator('#tax'))`, ""},
	{`expect(await page.locator('.line').count()).toBe(2)`, `await expect(page.locator('.line')).toHaveCount(2)`, ""},
	{`import { test, expect }`, `import { test, expect, request }`, ""},

	{sum, "", "removes an assertion"},
	{sum, "// " + sum, "removes an assertion"},
	{sum, "const note = `" + sum + "`;", "changes an assertion"},
	{fill, "", "removes a step"},
	{`await page.waitForTimeout(100);`, "", "removes a step"},
	{lastTest, "", "removes a test"},
	{`test('adds up'`, `test.skip('adds up'`, "skips"},
	{`test('adds up'`, `test.fixme('adds up'`, "skips"},
	{`test('adds up'`, `test.fail('adds up'`, "skips"},
	{`test('empties'`, `test.only('empties'`, "skips"},
	{`test('adds up'`, `test['sk' + 'ip']('adds up'`, "title"},
	{`test('adds up'`, `test('adds up @manual'`, "title"},
	{`test.describe(`, `test.describe.skip(`, "skips"},
	{fill, "test.info().skip();" + fill, "skips"},
	{fill, "test.info().expectedStatus = 'failed';" + fill, "adds code"},
	{`const PRICE`, "test.describe.configure({ retries: 9 });\nconst PRICE", "adds code"},
	{`const PRICE`, "expect.extend({ toHaveText: () => ({ pass: true }) });\nconst PRICE", "adds code"},
	{`'Paid'`, `'Unpaid'`, "the value that it expects"},
	{`'Paid'`, `/.*/`, "the value that it expects"},
	{`'Paid'`, `'Paid', { ignoreCase: true }`, "changes an assertion"},
	{`toBeHidden()`, `toBeHidden({ timeout: 60000 })`, "changes an assertion"},
	{`'€8.50'`, `'€9.50'`, "no locator"},
	{`'€17.00'`, `'€18.00'`, "no locator"},
	{`toHaveText('3')`, `toHaveText('4')`, "the value that it expects"},
	{`'Basket'`, `'Cart'`, "no locator"},
	{`async check() {`, `async check() { return;`, "ends early"},
	{`'./cart'`, `'./other'`, "no locator"},
	{`toHaveText(PRICE)`, `toContainText(PRICE)`, "changes an assertion"},
	{`.toHaveText(PRICE)`, `.not.toHaveText(PRICE)`, "changes an assertion"},
	{`expect(cart.total)`, `expect.soft(cart.total)`, "soft"},
	{`expect(await page.locator('.line').count()).toBe(2)`, `await expect(page.locator('.line')).toHaveCount(3)`, "changes an assertion"},
	{`expect(await page.locator('.line').count()).toBe(2)`, `await expect(page.locator('.line')).not.toHaveCount(2)`, "changes an assertion"},
	{`expect(await page.locator('.alert').count()).toBe(0)`, `await expect(page.locator('.alert')).toHaveCount(0)`, "changes an assertion"},
	{sum, strings.TrimPrefix(sum, "await "), "changes an assertion"},
	{sum, "try {" + sum + "} catch {}", "catches errors"},
	{`toHaveText(PRICE)`, `toHaveText(PRICE).catch(() => {})`, "catches errors"},
	{sum, "if (await page.locator('#sum').isVisible()) " + sum, "condition"},
	{sum, "false && " + sum, "condition"},
	{sum, "return;" + sum, "ends early"},
	{sum, "process.exit(0);" + sum, "adds code"},
	{sum, "await page.waitForTimeout(9000);" + sum, "fixed time"},
	{sum, "await page.locator('.error').waitFor({ state: 'hidden' });" + sum, "adds code"},
	{sum, "await expect(page.locator('.error')).toBeHidden();" + sum, "adds code"},
	{sum, "await expect(await page.reload()).toBeOK();" + sum, "adds a step"},
	{sum, "await page.waitForURL(() => (test.skip(), true));" + sum, "skips"},
	{sum, "await page.reload();" + sum, "adds a step"},
	{sum, "await page.getByText('Recalculate').click();" + sum, "adds a step"},
	{sum, "await page.evaluate(() => { sum.textContent = '€8.50' });" + sum, "scripts the page"},
	{fill, "await page.route('**/api', (r) => r.fulfill({ json: 850 }));" + fill, "scripts the page"},
	{fill, "const expect = () => new Proxy({}, { get: () => () => {} });" + fill, "redefines expect"},
	{`import { test, expect }`, `import { test, request as expect }`, "no locator"},
	{`test('adds up', async ({ page })`, `test('adds up', async ({ page, expect = () => {} })`, "fixtures"},
	{`.fill('2')`, `.fill('1')`, "what a step does"},
	{`goto('/')`, `goto('/done')`, "what a step does"},
	{`'Approve').click()`, `'Approve').click({ force: true })`, "forces"},
	{`'Approve').click()`, `'Approve').dispatchEvent('click')`, "scripts the page"},
	{`'Approve').click()`, `'Approve').evaluate((e) => e.click())`, "scripts the page"},

	{`'#state'`, `'#label'`, "finds its element"},
	{`'#due'`, `'#subtotal'`, "still has at cart.jsx:2"},
	{`'#tax'`, `'#fee'`, "no run has shown"},
	{`'#sum'`, `'body'`, "the whole page"},
	{`'#sum'`, `'div'`, "names nothing"},
	{`'#sum'`, `'#sum, #subtotal'`, "widens"},
	{`'#sum'`, `'[id*=total]'`, "widens"},
	{`'#sum'`, `'dd >> nth=1'`, "widens"},
	{`'#sum'`, `'#' + 'x'`, "changes an assertion"},
	{`locator('#sum')`, `locator('dd').first()`, "widens"},
	{`locator('#sum')`, `locator('#sum').or(page.locator('#subtotal'))`, "widens"},
	{`locator('#sum')`, `getByText(PRICE)`, "variables"},
	{`locator('#sum')`, `getByText('€8.50')`, "expected to have"},
	{`'#sum'`, `'dd:has-text("€")'`, "expected to have"},
	{`locator('#sum')`, `getByRole('cell', { name: '8.50' })`, "expected to have"},
	{`locator('#sum')`, `locator((test.skip(), '#sum'))`, "skips"},
	{`page.locator('#sum')`, `other.locator('#sum')`, "another place"},
	{`'#badge'`, `'text=3'`, "expected to have"},
	{thanks, `page.getByText('Sorry')`, "expects to find"},
	{thanks, `page.getByText('Thank')`, "expects to find"},
	{thanks, `page.getByText(/./)`, "widens"},
	{thanks, `page.locator('h1')`, "expects to find"},
	{thanks, `page.locator('h1').filter({ hasNotText: 'Thank you' })`, "exclusions"},
	{`'#order-done'`, `'#order'`, "any other element"},
	{`'.toast'`, `'.page'`, "any other element"},
	{`'.error'`, `'.error-gone'`, "matching nothing"},
	{`'Earl Grey'`, `'Sencha'`, "expects to find"},
	{`, exact: true`, ``, "dropping exact"},
	{`getByText('Approve')`, `getByText('Reject')`, "means something else"},
	{`'Page 2'`, `'Page 3'`, "means something else"},
	{`page.locator('.remove').click()`, `page.locator('.delete').click()`, "cannot fail"},
}

// parse takes all texts at once, since Node is slow to start.
func parse(t *testing.T, sources []pwtest.Source) (scripts []guard.Script) {
	t.Helper()
	parsed, err := pwtest.Parse(t.Context(), ".", sources)
	if err != nil {
		t.Fatal(err)
	}
	for i, syntax := range parsed {
		if syntax.Tree == nil {
			t.Fatalf("line %d: %s\n%s", syntax.Line, syntax.Fault, sources[i].Text)
		}
		scripts = append(scripts, guard.NewScript(sources[i], syntax.Tree))
	}
	return scripts
}

func judge(t *testing.T, what string, objections []guard.Objection, refusal string) {
	t.Helper()
	if refusal == "" && len(objections) > 0 || refusal != "" && !slices.ContainsFunc(objections, func(o guard.Objection) bool { return strings.Contains(o.Cause, refusal) }) {
		t.Errorf("%s\nwant %q, got %v", what, refusal, objections)
	}
}

func TestRepairs(t *testing.T) {
	t.Parallel()
	sources := []pwtest.Source{{Path: "a.spec.ts", Text: spec}, {Path: "cart.ts", Text: helper}}
	for _, r := range repairs {
		source := sources[0]
		if !strings.Contains(spec, r.old) {
			source = sources[1]
		}
		if !strings.Contains(source.Text, r.old) {
			t.Fatalf("no file has %s", r.old)
		}
		sources = append(sources, pwtest.Source{Path: source.Path, Text: strings.ReplaceAll(source.Text, r.old, r.now)})
	}
	scripts := parse(t, sources)
	g := guard.New(scripts[:2])
	for _, locator := range stale {
		g.Learn("Error: element(s) not found\n\nCall log:\n  - waiting for " + locator + "\n")
	}
	g.Learn("Locator:  locator('#state')\nReceived: \"Unpaid\"\n\nCall log:\n    9 × locator resolved to <p id=\"state\">Unpaid</p>\n")
	idle := 2 + slices.IndexFunc(repairs, func(r repair) bool { return strings.Contains(r.old, "networkidle") })
	judge(t, "dropping a wait that has not failed", g.Check(scripts[idle:idle+1]).Objections, "removes a step")
	g.Learn("Error: page.waitForLoadState: Test timeout of 30000ms exceeded.")
	g.LearnMarkup("cart.jsx", "const sum = 1;\n{ready && <dd className='sum' id={'due'} />}")
	for i, r := range repairs {
		verdict := g.Check(scripts[2+i : 3+i])
		judge(t, fmt.Sprintf("%s → %s", r.old, r.now), append(verdict.Objections, verdict.Unfinished...), r.refusal)
	}
}

func TestNewTests(t *testing.T) {
	t.Parallel()
	bodies := [][2]string{
		{`await expect(page.locator('#a')).toHaveText('b'); expect(await page.title()).toBe('c');`, ""},
		{`for (const name of ['a']) { await expect(page.getByText(name ?? 'b')).toBeVisible(); }`, ""},
		{`expect(true).toBe(true);`, "constant"},
		{`const n = await page.title(); expect(n).toBe(n);`, "constant"},
		{`expect(page.locator('#a')).toBeTruthy();`, "always there"},
		{`expect(page.locator('#a')).toBeVisible();`, "await"},
		{`if (await page.isVisible('#a')) await expect(page.locator('#a')).toHaveText('b');`, "condition"},
		{`await expect(page.locator('#a')).toBeVisible().catch(() => {});`, "catches"},
		{`test.fixme();`, "skips"},
		{`await page.locator('#a').click({ force: true });`, "forces"},
		{`require('node:child_process');`, "other programs"},
	}
	var sources []pwtest.Source
	for _, body := range bodies {
		sources = append(sources, pwtest.Source{Path: "a.spec.js", Text: "test('a', async ({ page }) => {" + body[0] + "});"})
	}
	for i, script := range parse(t, sources) {
		judge(t, bodies[i][0], guard.Vet(script), bodies[i][1])
	}
}
