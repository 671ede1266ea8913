// The page as it is drawn: one tree across shadow roots and slots.

/** @type {WeakMap<Element, ShadowRoot>} */
const closedRoots = new WeakMap();
/** @type {Set<WeakRef<ShadowRoot>>} */
const shadowRoots = new Set();
/** @type {WeakSet<EventTarget>} */
const clickListeners = new WeakSet();
/** @type {Map<unknown, unknown>[]} */
const lookCaches = [];

/**
 * Caches a function of an element for the length of one look at the page.
 * @template T @param {(el: Element) => T} compute @returns {(el: Element) => T}
 */
function perLook(compute) {
  /** @type {Map<Element, T>} */
  const cache = new Map();
  lookCaches.push(cache);
  return (el) => {
    let value = cache.get(el);
    if (value === undefined) cache.set(el, value = compute(el));
    return value;
  };
}

/** @template T @param {() => T} observe @returns {T} */
function look(observe) {
  try {
    return observe();
  } finally {
    forgetLook();
  }
}

/** What was measured no longer holds once a look has ended, or has scrolled the page. */
function forgetLook() {
  for (const cache of lookCaches) cache.clear();
}

const allRoots = () => [document, ...[...shadowRoots].flatMap((root) => root.deref() ?? [])];

/** @param {Node} node @returns {node is Element} */
const isElement = (node) => node.nodeType === 1;

/** @param {Node} node @returns {node is Text} */
const isText = (node) => node.nodeType === 3;

/** @param {Element} el */
const shadowOf = (el) => el.shadowRoot ?? closedRoots.get(el);

/** @param {Element} el @returns {Node[]} */
function childrenOf(el) {
  const shadow = shadowOf(el);
  if (shadow) watchRoot(shadow);
  const assigned = el.localName === 'slot' && el instanceof HTMLSlotElement ? el.assignedNodes() : [];
  if (assigned.length) return assigned;
  const children = [];
  for (let child = (shadow ?? el).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** @param {Element} el @returns {Element[]} */
function childElementsOf(el) {
  if (el.localName === 'slot' || shadowOf(el)) return childrenOf(el).filter(isElement);
  const children = [];
  for (let child = el.firstElementChild; child; child = child.nextElementSibling) children.push(child);
  return children;
}

/** @param {Node} node @returns {Element | null} */
function parentOf(node) {
  const slot = /** @type {Element} */ (node).assignedSlot;
  return slot ?? node.parentElement ?? (node.parentNode instanceof ShadowRoot ? node.parentNode.host : null);
}

/** The element itself or its nearest ancestor that passes. @param {Element | null} el @param {(el: Element) => unknown} test */
function closest(el, test) {
  while (el && !test(el)) el = parentOf(el);
  return el;
}

/** @param {Node} outer @param {Node} inner */
const holds = (outer, inner) => outer === inner || closest(parentOf(inner), (el) => el === outer) !== null;

/** The tag of what rote draws for a person, and the way to give that a shadow root which hookDom does not learn of. */
const [OVERLAY, attachUnreadShadow] = ['rote-overlay', Element.prototype.attachShadow];

const UNDRAWN = new Set(['head', 'script', 'style', 'template', 'noscript', OVERLAY]);

/** The elements among the nodes and under them, in order. @param {Node[]} nodes @returns {Element[]} */
function elementsIn(nodes) {
  const all = [];
  const stack = nodes.filter(isElement).reverse();
  for (let el = stack.pop(); el; el = stack.pop()) {
    if (UNDRAWN.has(el.localName)) continue;
    all.push(el);
    const children = childElementsOf(el);
    for (let i = children.length - 1; i >= 0; i--) stack.push(children[i]);
  }
  return all;
}

/** @param {Element} el */
const descendantsOf = (el) => elementsIn(childrenOf(el));

/** Drops each element that lies inside another. @param {Element[]} elements */
function outermost(elements) {
  const all = new Set(elements);
  return elements.filter((el) => !closest(parentOf(el), (above) => all.has(above)));
}

/** Drops each element that holds another. @param {Element[]} elements */
function innermost(elements) {
  const outer = new Set();
  for (const el of elements) for (let above = parentOf(el); above && !outer.has(above); above = parentOf(above)) outer.add(above);
  return elements.filter((el) => !outer.has(el));
}

/** The nodes before (-1) or after (1) a node under its parent, nearest first. @param {Node} node @param {-1 | 1} side */
function siblingsOf(node, side) {
  const parent = parentOf(node);
  const all = parent ? childrenOf(parent) : [];
  const at = all.indexOf(node);
  return side < 0 ? all.slice(0, Math.max(at, 0)).reverse() : all.slice(at + 1);
}

/** On such a page, a look at every element takes too long. */
const isLargePage = () => document.getElementsByTagName('*').length > 5000;

/** Elements of one shape come from one template. @param {Element} el */
const shapeOf = (el) => `${el.localName}.${el.classList[0] ?? ''}`;

function focusedElement() {
  let el = document.activeElement;
  while (el && shadowOf(el)?.activeElement) el = shadowOf(el)?.activeElement ?? null;
  return el === document.body ? null : el;
}

/** @type {WeakMap<Element, number>} */
const refs = new WeakMap();
/** @type {WeakRef<Element>[]} */
const referred = [];

/** A number that stands for the element for as long as this document lives. @param {Element} el */
function refOf(el) {
  const ref = refs.get(el) ?? referred.push(new WeakRef(el));
  refs.set(el, ref);
  return ref;
}

/** @param {number} ref */
const elementOf = (ref) => referred[ref - 1]?.deref();

function hookDom() {
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (init) {
    const root = attachShadow.call(this, init);
    closedRoots.set(this, root);
    watchRoot(root);
    return root;
  };
  // A listener is often the only sign that a plain element is a control.
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    if (this instanceof Element && /^(click|dblclick|mousedown|pointerdown)$/.test(type)) clickListeners.add(this);
    if (type === 'input' && earlyInput.size) noteLateListener(this);
    return addEventListener.call(this, type, listener, options);
  };
}
