// From a stored target to the elements that it matches.

/** @param {Element} el @returns {Found} */
const whole = (el) => ({ el, parts: [el] });

const wholePage = () => (document.documentElement ? [whole(document.documentElement)] : []);

/** @param {string} wanted @param {(el: Element) => string[]} read @returns {(el: Element) => boolean} */
function reading(wanted, read) {
  const label = labelOf(wanted);
  return (el) => read(el).some((text) => text !== '' && text.length < wanted.length * 2 + 200 && labelOf(text) === label);
}

/** The tests of a target that need only the element, cheapest first. @param {Target} target */
function testsOf(target) {
  const { role, css, test_id: testId, attribute, name, label, placeholder, beside, hint, called, column } = target;
  /** @type {((el: Element) => boolean)[]} */
  const tests = [];
  if (target.focused) tests.push((el) => el === focusedElement());
  if (css) tests.push(selecting(css));
  if (testId) tests.push((el) => el.getAttribute('data-testid') === testId);
  if (attribute) tests.push((el) => el.getAttribute(attribute.split('=')[0]) === attribute.slice(attribute.indexOf('=') + 1));
  if (role && role !== 'item' && role !== 'section') tests.push((el) => hasRole(el, role));
  if (column) tests.push((el) => CELL_ROLES.has(declaredRole(el)), reading(column, (el) => [columnOf(el)]));
  if (placeholder) tests.push(reading(placeholder, (el) => [placeholderOf(el)]));
  if (label) tests.push(reading(label, (el) => [labelTextOf(el)]));
  if (name) tests.push(reading(name, (el) => [nameOf(el), isField(el) && !TOGGLE_ROLES.has(roleOf(el)) ? '' : textOf(el)]));
  if (beside) tests.push(reading(beside, besideOf));
  if (hint) tests.push((el) => !el.matches('html, body') && codeWords(hint).every((word) => hintsOf(el).includes(word)));
  if (called) tests.push((el) => isCalled(el, called) || (!role && codeWords(called).every((word) => markedAs(el).includes(word)) && /^[a-z ]+$/.test(called)));
  return tests;
}

/** A CSS selector, or an XPath as some testers write. @param {string} selector @returns {(el: Element) => boolean} */
function selecting(selector) {
  if (!/^\(?\.?\//.test(selector)) return (el) => el.matches(selector);
  const result = document.evaluate(selector, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const selected = new Set(Array.from({ length: result.snapshotLength }, (_, i) => result.snapshotItem(i)));
  return (el) => selected.has(el);
}

/** The innermost elements that a target's `has` or `mentions` points at. @param {Node[]} parts @param {Target} target */
function anchorsOf(parts, { has, mentions = '' }) {
  if (has) return elementsReading(parts, has);
  const possible = mayHold(mentions);
  return innermost(elementsIn(parts).filter((el) => possible(el) && containsWords(textOf(el), mentions)));
}

/** The elements to put to a target's tests. @param {Found[]} scopes @param {Target} target @returns {Element[]} */
function poolOf(scopes, target) {
  const parts = scopes.flatMap((scope) => scope.parts);
  if (target.has || target.mentions) {
    const tests = testsOf(target);
    const around = (/** @type {Element} */ anchor) => (target.role === 'item' ? itemAround(anchor) : closest(anchor, (el) => tests.every((test) => test(el))));
    const inScope = (/** @type {Element} */ el) => parts.some((part) => holds(part, el));
    // The line of an alert that says "Sencha deleted" is not the item for Sencha.
    const onlyReports = (/** @type {Element} */ el) => {
      const alert = target.role === 'item' ? closest(parentOf(el), (above) => declaredRole(above) === 'alert') : null;
      return alert !== null && !parts.some((part) => holds(alert, part));
    };
    return anchorsOf(parts, target).flatMap((anchor) => around(anchor) ?? []).filter((el) => inScope(el) && !onlyReports(el));
  }
  if (target.role === 'item') return scopes.flatMap((scope) => itemsIn(scope.parts));
  if (target.text) return elementsReading(parts, target.text);
  return elementsIn(parts).filter((el) => !scopes.some((scope) => scope.el === el && scope.parts.length === 1) || target.focused);
}

/** An empty list takes no room, yet it is there to be asked about. @param {Element} el */
const isThere = (el) => isShown(el) ||
  (/^(list|table|listbox|status|alert|region)$/.test(roleOf(el)) && isRendered(el) && opacityOf(el) >= FAINTEST && !/\S/.test(el.textContent ?? ''));

/** @param {Element} option */
const isOffered = (option) => !closest(option, (el) => el.matches('option, optgroup') && styleOf(el).display === 'none');

/**
 * @param {Found[]} scopes
 * @param {Target} target
 * @param {Query & {scope?: boolean}} query
 * @returns {Found[]}
 */
function matchIn(scopes, target, query) {
  const parts = scopes.flatMap((scope) => scope.parts);
  if (target.after) return pick(valuesAfter(parts, target.after), target.nth);
  if (target.role === 'section' && target.beside) return pick(sectionsTitled(parts, target.beside), target.nth);
  const tests = testsOf(target);
  // A native dropdown offers its options while it is closed.
  const inSelect = target.role === 'option' && scopes.every((scope) => scope.el instanceof HTMLSelectElement);
  const seen = query.hidden ? () => true : inSelect ? isOffered : query.scope || query.want ? isThere : isShown;
  const among = query.among && new Set(query.among.map(elementOf));
  let elements = [...new Set(poolOf(scopes, target))].filter((el) => (among?.has(el) ?? true) && tests.every((test) => test(el)) && seen(el));
  if (target.hint || target.role === 'message') elements = outermost(elements);
  if (target.called || target.name) elements = innermost(elements);
  if (target.near) {
    const anchors = locate({ target: target.near }, scopes).found;
    const near = new Set(anchors.flatMap((anchor) => nearestTo(elements, anchor.el)));
    elements = elements.filter((el) => near.has(el));
  }
  if (elements.length > 1 && (query.one || (query.scope && target.role === 'dialog'))) elements = foremost(elements, target.nth);
  return pick(elements.map(whole), target.nth);
}

/** @param {Found[]} found @param {number | undefined} nth */
function pick(found, nth) {
  const one = nth ? found.at(nth > 0 ? nth - 1 : nth) : undefined;
  return !nth ? found : one ? [one] : [];
}

/** Keeps what a person could mean: what is in the modal, and one of several links to one place. @param {Element[]} elements @param {number | undefined} nth */
function foremost(elements, nth) {
  const modal = topModal();
  const inModal = elements.filter((el) => modal && holds(modal, el));
  const kept = inModal.length ? inModal : elements;
  const href = (/** @type {Element} */ el) => (el instanceof HTMLAnchorElement && /^(?!javascript:|#?!?$)/.test(el.getAttribute('href') ?? '') && !el.onclick && !clickListeners.has(el) ? el.href : el);
  const inRows = kept.some((el) => closest(el, (above) => roleOf(above) === 'row'));
  return !nth && !inRows && new Set(kept.map(href)).size === 1 ? kept.slice(0, 1) : kept;
}

/** @param {Node[]} parts */
function framesIn(parts) {
  if (!window.length && !shadowRoots.size) return [];
  return elementsIn(parts).filter((el) => declaredRole(el) === 'iframe' && isDrawn(el));
}

/**
 * Follows a target from its outermost container inwards. A frame's content is out
 * of reach from here, so for each frame on the way it returns what is left to find.
 * @param {Query} query @param {Found[]} [start]
 */
function locate(query, start = wholePage()) {
  /** @type {Target[]} */
  const chain = [];
  for (let link = query.target; link; link = link.within) chain.unshift(link);
  /** @type {{frame: number, links: number}[]} */
  const onward = [];
  let [found, scopes] = [start, 0];
  chain.forEach((link, i) => {
    const last = i === chain.length - 1;
    if (last) scopes = found.length;
    for (const frame of framesIn(found.flatMap((scope) => scope.parts))) onward.push({ frame: refOf(frame), links: chain.length - i });
    found = matchIn(found, link, last ? query : { scope: true });
  });
  return { found, scopes, onward };
}

/** Whether the target has matched anything in this document, seen or not. @param {Target} target */
function hasEverMatched(target) {
  const own = { ...target, within: undefined, near: undefined, nth: undefined };
  const holder = { el: document.documentElement, parts: [document.documentElement, ...removedElements] };
  return matchIn([holder], own, { hidden: true }).length > 0;
}
