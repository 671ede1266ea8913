// What a script lacks of a person: a pace, and a hand for the recorder's bar.

/** In milliseconds, before each action. */
const PACE = 250;
const ACTIONS = /^(click|dblclick|hover|dragTo|check|uncheck|selectOption|type|pressSequentially|press|goBack|goForward|reload|wheel|setFiles)$/;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @type {WeakSet<object>} */
const slowed = new WeakSet();
/** It is that of the page in use, since all pages share the methods that are slowed. */
let afterTyping = async () => {};

/** Slows the actions of a page, its locators and its keyboard. @param {import('@playwright/test').Page} page @param {Set<string>} passwords gets what is typed into password fields */
export function paced(page, passwords) {
  afterTyping = async () => {
    const values = await page.locator('input[type=password]').evaluateAll((fields) => fields.map((el) => /** @type {HTMLInputElement} */ (el).value)).catch(() => []);
    for (const value of values.filter(Boolean)) passwords.add(value);
  };
  for (const kind of [page, page.locator('body'), page.keyboard, page.mouse].map(Object.getPrototypeOf).filter((one) => !slowed.has(one))) {
    slowed.add(kind);
    for (const name of Object.getOwnPropertyNames(kind).filter((own) => ACTIONS.test(own))) {
      const act = kind[name];
      kind[name] = async function (/** @type {unknown[]} */ ...args) {
        await sleep(PACE);
        const result = await act.apply(this, args);
        if (/^(type|pressSequentially)$/.test(name)) await afterTyping();
        return result;
      };
    }
  }
  return page;
}

/** @typedef {{nodeId: number, localName: string, nodeValue: string, children?: Part[], shadowRoots?: Part[]}} Part */

/** @param {Part} node @param {string} label @param {boolean} inBar @returns {Part | undefined} */
function buttonIn(node, label, inBar) {
  if (inBar && node.localName === 'button' && node.children?.[0].nodeValue === label) return node;
  return [...node.shadowRoots ?? [], ...node.children ?? []].map((child) => buttonIn(child, label, inBar || node.localName === 'rote-overlay')).find(Boolean);
}

/** Clicks the bar's Check, which only the browser's own tools can find, and then an element. @param {import('@playwright/test').Locator} locator */
export async function pointAt(locator) {
  const page = locator.page();
  await locator.waitFor();
  await sleep(1000);
  await locator.evaluate((el) => el.scrollIntoView({ block: 'center', behavior: 'instant' }));
  const tools = await page.context().newCDPSession(page);
  const { root } = await tools.send('DOM.getDocument', { depth: -1, pierce: true });
  const { quads: [[x, y]] } = await tools.send('DOM.getContentQuads', { nodeId: buttonIn(root, 'Check', false)?.nodeId });
  await tools.detach();
  await page.mouse.click(x + 8, y + 8);
  await locator.click({ force: true });
  await sleep(1000);
}
