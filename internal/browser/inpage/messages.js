// Records toasts and alerts as they come and go, and what each action brought up.

/** @type {Map<Element, MessageRecord>} */
const messages = new Map();
/** Elements that may be messages, and until when to keep looking at them. @type {Map<Element, number>} */
const arriving = new Map();
/** The action after which each node was added. @type {WeakMap<Node, number>} */
const addedAfter = new WeakMap();
/** The action after which each element may have been revealed. @type {WeakMap<Node, number>} */
const restyledAfter = new WeakMap();
/** The last elements to leave the page. @type {Element[]} */
const removedElements = [];
/** @type {WeakSet<Node>} */
const watched = new WeakSet();
let changes = 0;
/** Those of the page's content, and not only of its style or its title. */
let textChanges = 0;
let samplingSoon = false;

const observer = new MutationObserver((mutations) => {
  changes++;
  if (mutations.some(({ type, target }) => type !== 'attributes' && !document.head?.contains(target))) textChanges++;
  look(() => mutations.forEach(noteChange));
  removedElements.splice(0, removedElements.length - 300);
  if (arriving.size) sampleSoon();
  stir();
});

/** @param {Document | ShadowRoot} root */
function watchRoot(root) {
  if (watched.has(root)) return;
  watched.add(root);
  if (root instanceof ShadowRoot) shadowRoots.add(new WeakRef(root));
  observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: ['class', 'style', 'hidden', 'open', 'aria-hidden', 'disabled', 'data-state'] });
}

/** @param {Element | null} el */
function expect(el) {
  if (el && arriving.size < 100) arriving.set(el, native.now() + 1000);
}

/** A table that is being built changes thousands of times under the same few ancestors. @type {(el: Element) => Element | null} */
const messageAround = perLook((el) => {
  const parent = parentOf(el);
  return isMessage(el) ? el : parent && messageAround(parent);
});

/** @param {MutationRecord} mutation */
function noteChange({ type, target, addedNodes, removedNodes }) {
  if (type === 'attributes') restyledAfter.set(target, actions);
  if (type === 'characterData') addedAfter.set(target, actions);
  const changed = isElement(target) ? target : parentOf(target);
  const around = changed && messageAround(changed);
  expect(around);
  for (const node of removedNodes) if (isElement(node)) removedElements.push(node);
  for (const node of addedNodes) {
    addedAfter.set(node, actions);
    if (!isElement(node)) continue;
    followScript(node);
    // Toasts without any marking are still put straight into the body or a live region.
    if (messageAround(node) === node || around === target || (actions > 0 && addedNodes.length <= 2)) expect(node);
    if (node.firstElementChild) node.querySelectorAll(MESSAGE_SELECTOR).forEach(expect);
  }
}

function sampleSoon() {
  if (samplingSoon) return;
  samplingSoon = true;
  nextPaint().then(() => {
    samplingSoon = false;
    look(sampleMessages);
    if (arriving.size) sampleSoon();
  });
}

/** @param {Element} el */
function floats(el) {
  const layer = closest(el, (above) => styleOf(above).position === 'fixed');
  const small = layer !== null && boxOf(layer).height < innerHeight / 3 && (layer === el || layer === parentOf(el));
  return small && !closest(el, (above) => /^(dialog|menu|listbox|tooltip|navigation|banner)$/.test(roleOf(above)));
}

/** @param {Element} el @param {string} text */
const isProgress = (el, text) => /^loading\b/i.test(text) || isMarked(el, /^(spinner|loader|loading|progress)$/);

function sampleMessages() {
  for (const [el, until] of arriving) {
    const parent = parentOf(el);
    const region = parent && !isMessage(el) && isMessage(parent) ? parent : null;
    const likely = el.isConnected && (isMessage(el) || region !== null || floats(el));
    const text = likely ? oneLine(textOf(el)) : '';
    if (!likely || text || native.now() > until) arriving.delete(el);
    const record = messages.get(el);
    if (!text || isProgress(el, text) || (record?.shown && record.text === text)) continue;
    messages.set(el, { text, mood: moodOf(el), shown: true, raised: actions, parent, region });
    if (Symbol.for('rote.tell') in window) logQuietly(`rote:message ${text}`);
  }
  for (const [el, record] of messages) {
    record.shown = el.isConnected && hasText(el);
    if (!record.shown && record.raised < actions) messages.delete(el);
  }
}

/**
 * The messages that came and went since the last action. An element that stays
 * and changes its text, such as a table's footer, leaves none.
 * @param {Node[]} parts @returns {Notice[]}
 */
function goneMessages(parts) {
  sampleMessages();
  return [...messages].filter(([el, { shown, raised, parent, region }]) => {
    if (shown || raised < actions || (region?.isConnected && hasText(region))) return false;
    const stays = el.isConnected && isRendered(el) && !/\S/.test(el.textContent ?? '') && el.getAttribute('role') !== 'alert';
    return !stays && parts.some((part) => part === document.documentElement || (parent !== null && holds(part, parent)));
  }).map(([, record]) => record);
}

const logQuietly = console.debug.bind(console);

/** The console is the one way out of a page that is being left. Its toasts must still count on the next. */
function handOverMessages() {
  sampleMessages();
  const raised = [...messages].filter(([el, record]) => record.raised === actions && el.getAttribute('role') !== 'status');
  if (raised.length) logQuietly(`rote:swept ${JSON.stringify(raised.map(([, { text, mood }]) => ({ text, mood })))}`);
}

/** Whether the last action brought a piece of text up. @param {Node} node */
function isNew(node) {
  const start = isElement(node) ? node : parentOf(node);
  const message = closest(start, (el) => messages.has(el));
  const added = (/** @type {Node} */ own) => (addedAfter.get(own) ?? 0) === actions;
  if (added(node) || closest(start, added)) return true;
  if (message) return messages.get(message)?.raised === actions;
  return closest(start, (el) => restyledAfter.get(el) === actions && !el.matches('html, body, main')) !== null;
}

/** @param {Node} node */
const inMessage = (node) => closest(parentOf(node), (el) => messages.has(el) || isMessage(el)) !== null;

/** A message from an earlier action does not appear again by staying. @param {Node} node */
const isNoLeftover = (node) => !inMessage(node) || isNew(node);
