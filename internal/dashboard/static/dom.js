/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/**
 * Makes an element. Its texts stay text.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/**
 * Calls back for an event on anything that fits a selector, now or later.
 * @template {keyof DocumentEventMap} K
 * @template {Element} T
 * @param {K} name
 * @param {string} selector
 * @param {new () => T} type
 * @param {(element: T, event: DocumentEventMap[K]) => unknown} handle
 */
export function on(name, selector, type, handle) {
  document.addEventListener(name, async (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    try {
      if (element instanceof type) await handle(element, event);
    } catch (error) {
      complain(error);
    }
  });
}

/** @param {unknown} error */
export function complain(error) {
  const toast = find("#toast", HTMLElement);
  toast.textContent = messageOf(error);
  toast.showPopover();
}

/** @param {unknown} error */
export function messageOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  // A path keeps its spelling, and so does rote.
  return text.replace(/^(?!rote )[a-z](?=[a-z]* )/, (first) => first.toUpperCase());
}

/** What the server last said of each details element, so that a reader's own choice stays until that changes. */
const wasOpen = new WeakMap();

/** @param {Element} root */
function noteDetails(root) {
  for (const element of [root, ...root.querySelectorAll("details")]) wasOpen.set(element, element.hasAttribute("open"));
}
noteDetails(document.body);

/**
 * Makes an element's children like another's. What is the same stays, with its focus, its scrolling and its playing.
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  const holders = [];
  for (let holder = document.activeElement; holder && old.contains(holder); holder = holder.parentElement) holders.push(holder);
  morphChildren(old, fresh);
  if (document.activeElement !== holders[0] || holders[0].matches(":disabled")) keepFocusNear(holders);
}

/**
 * Where the focused control has gone or is disabled, the nearest thing that is left takes its place.
 * @param {Element[]} holders the control, and then what held it
 */
function keepFocusNear(holders) {
  const takers = "a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary, [tabindex]";
  for (const holder of holders.filter((one) => one.isConnected)) {
    for (const taker of [holder, ...holder.querySelectorAll(takers)]) {
      if (!(taker instanceof HTMLElement && taker.matches(takers))) continue;
      taker.focus({ preventScroll: true });
      if (taker === document.activeElement) return;
    }
  }
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function morphChildren(old, fresh) {
  let place = old.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    const id = idOf(wanted);
    const match = id ? [...old.children].find((child) => child.id === id) : place;
    if (match?.nodeName !== wanted.nodeName || idOf(match) !== id) {
      old.insertBefore(wanted, place);
      if (wanted instanceof Element) noteDetails(wanted);
      continue;
    }
    place = passTo(match, place);
    update(match, wanted);
  }
  passTo(null, place);
}

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? node.id : "");

/**
 * Removes the nodes from one up to another, and returns the one after that.
 * @param {ChildNode | null} end
 * @param {ChildNode | null} from
 */
function passTo(end, from) {
  while (from && from !== end) {
    const next = from.nextSibling;
    from.remove();
    from = next;
  }
  return end?.nextSibling ?? null;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.matches("dialog[open]")) return; // somebody is filling it in
  if (old instanceof HTMLDetailsElement && fresh instanceof HTMLDetailsElement) {
    const said = fresh.open;
    if (wasOpen.get(old) === said) fresh.open = old.open;
    wasOpen.set(old, said);
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
}
