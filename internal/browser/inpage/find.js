// From a query to the things that it matches.

/** Why the look at hand may not have shown every match. */
let unseen = '';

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
  const { role, css, test_id: testId, attribute, name, label, placeholder, beside, hint } = target;
  /** @type {((el: Element) => boolean)[]} */
  const tests = [];
  if (target.focused) tests.push((el) => el === focusedElement());
  if (css) tests.push(selecting(css));
  if (testId) tests.push((el) => el.getAttribute('data-testid') === testId);
  if (attribute) tests.push((el) => el.getAttribute(attribute.split('=')[0]) === attribute.slice(attribute.indexOf('=') + 1));
  if (role && role !== 'item' && role !== 'section') tests.push((el) => hasRole(el, role));
  if (placeholder) tests.push(reading(placeholder, (el) => [placeholderOf(el)]));
  if (label) tests.push(reading(label, (el) => [labelTextOf(el)]));
  if (name) tests.push(reading(name, (el) => [nameOf(el), isField(el) && !isToggle(el) ? '' : el instanceof HTMLOptionElement ? el.label : textOf(el)]));
  if (beside) tests.push(reading(beside, besideOf));
  if (hint) tests.push((el) => !el.matches('html, body') && codeWords(hint).every((word) => hintsOf(el).includes(word)));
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
  return innermost(elementsIn(parts).filter((el) => possible(el) && (markIn(mentions) ? occurrences(textOf(el), mentions).length : containsWords(textOf(el), mentions))));
}

/** The things that hold a stored text. @param {Node[]} parts @param {Target} target @returns {Found[]} */
function holdersOf(parts, target) {
  const { role, has, under } = target;
  const tests = testsOf(target);
  if (has && (role === 'row' || role === 'item')) {
    const isUnder = (/** @type {Element} */ anchor) => !under || standsUnder(cellAround(anchor) ?? anchor, under);
    // With no column stored, only a full name under another is plainly someone else's row.
    return itemsHaving(parts, has).filter(({ el, anchor }) => isUnder(anchor) && tests.every((test) => test(el)))
      .map((item) => ({ ...item, doubt: !under && writingOf(has) === 'A A' ? item.doubt : undefined }));
  }
  const around = (/** @type {Element} */ anchor) => (role === 'item' ? itemAround(anchor) : closest(anchor, (el) => tests.every((test) => test(el))));
  return anchorsOf(parts, target).flatMap((anchor) => around(anchor) ?? []).filter((el) => parts.some((part) => holds(part, el)) && !(role === 'item' && onlyReports(el, parts))).map(whole);
}

/** An empty list takes no room, yet it is there to be asked about. @param {Element} el */
const isThere = (el) => isShown(el) ||
  (/^(list|table|listbox|status|alert|region)$/.test(roleOf(el)) && isRendered(el) && opacityOf(el) >= FAINTEST && !/\S/.test(el.textContent ?? ''));

/** @param {Element} option */
const isOffered = (option) => !closest(option, (el) => el.matches('option, optgroup') && styleOf(el).display === 'none');

/** The matches of a query that says in what way its thing is named. @param {Found} scope @param {Target} target @param {Question} question @returns {Found[]} */
function thingsStored(scope, target, question) {
  const { parts } = scope;
  const { purpose = 'look', hidden, want } = question;
  if (target.after) return valuesAfter(parts, target.after);
  if (target.column) return purpose === 'scope' && !scope.item ? wholeColumns(cellsUnder(parts, target.column), scope).filter((column) => column.parts.length) : cellsUnder(parts, target.column);
  if (target.role === 'section' && target.beside) return sectionsTitled(parts, target.beside);
  if (target.has || target.mentions) return holdersOf(parts, target).filter(({ el }) => hidden || isThere(el));
  const tests = testsOf(target);
  if (target.role === 'item') return (scope.cells ?? itemsIn(parts)).filter(({ el }) => tests.every((test) => test(el)));
  const isSeen = (/** @type {Element} */ el) => hidden || (purpose === 'upload' && roleOf(el) === 'file') || (el instanceof HTMLOptionElement && isDropdown(scope.el) ? isOffered(el)
    : isLookedInto(purpose) || want ? isThere(el) || (isLookedInto(purpose) && isEmptyList(el)) : isShown(el));
  const pool = target.text ? elementsReading(parts, target.text) : elementsIn(parts).filter((el) => el !== scope.el || parts.length > 1 || target.focused);
  const elements = pool.filter((el) => tests.every((test) => test(el)) && isSeen(el) && !isBroken(el));
  const { beside } = target;
  return (target.hint || target.role === 'message' ? outermost(elements) : target.name ? innermost(elements) : elements)
    .map((el) => (beside ? { ...isLookedInto(purpose) ? partHeaded(el, beside) : whole(el), doubt: doubtUnderHeading(el, beside, purpose) } : whole(el)));
}

/** A container that has several headings of one rank is, under each, only what that one heads. @param {Element} el @param {string} title */
const partHeaded = (el, title) => (isDialog(el) || isField(el) ? [] : sectionsTitled([el], title)).find((part) => part.el === part.title && parentOf(part.el) === el && roleOf(part.el) === 'heading') ?? whole(el);

/** What a person takes to be in a thing, though it is drawn outside: a dropdown's options, a table's search box and pager. @param {Found} scope @param {Question} question @returns {Found[]} */
function annexesOf({ el, parts }, { purpose = 'look' }) {
  if (parts.length !== 1) return [];
  if (roleOf(el) === 'combobox' && !(el instanceof HTMLSelectElement)) {
    const popups = [...referredBy(el, 'aria-controls'), ...referredBy(el, 'aria-owns')].filter(isDrawn);
    if (!popups.length) unseen ||= 'The dropdown is closed, so its options cannot be seen.';
    if (!takesText(el) || purpose !== 'click') return popups.map(whole);
    return [...popups, ...wrappersOf(el).slice(1, 2)].map(whole);
  }
  if (isField(el) && !isDropdown(el)) {
    const wrapper = closest(el, (above) => parentOf(above) === document.body || elementsIn([parentOf(above) ?? above]).some((other) => other !== el && isField(other) && isShown(other)));
    return [wrapper ?? [], referredBy(el, 'aria-describedby')].flat().filter((one) => one !== el).map((one) => ({ el, parts: [one] }));
  }
  if (roleOf(el) !== 'table' || !isOperated(purpose)) return [];
  const isOwn = (/** @type {Element | null} */ above) => above && !/^(body|main)$/.test(above.localName) && !descendantsOf(above).some((other) => !holds(el, other) && /^(table|heading|form)$/.test(roleOf(other)));
  return [whole(closest(el, (above) => !isOwn(parentOf(above))) ?? el)];
}

/** @param {Found[]} scopes @param {Target} target @param {Question} question @returns {Found[]} */
function matchIn(scopes, target, question) {
  const among = question.among && new Set(question.among.map(elementOf));
  const named = (/** @type {Found} */ scope, own = target) => (isWorded(own) ? thingsMeant : thingsStored)(scope, own, question);
  const things = (/** @type {Found} */ scope) => (markIn(target.called) ? thingsOfDay(scope, target, (own) => named(scope, own)) : named(scope)).filter(({ el }) => among?.has(el) ?? true);
  let found = distinct(scopes.flatMap((scope) => {
    const own = things(scope);
    return (own.length ? own : annexesOf(scope, question).flatMap(things))
      .map((one) => ({ ...one, doubt: one.doubt ?? (doubtInContext(one.el, scope, target, question.purpose ?? 'look') || contradictionOf(one.el, target) || undefined) }));
  }));
  const { where = [], near, nth } = target;
  const told = [...where, ...question.that ?? []].some((filter) => filter.match && !filter.not);
  found = !where.length ? found : found.flatMap((one) => {
    const truth = allOf(where, (filter) => meets(one, filter, { ...question, told }));
    return truth === NO ? [] : [truth === YES ? one : { ...one, doubt: one.doubt ?? doubts.at(-1) }];
  });
  if (near) {
    const anchors = locate({ target: near }, scopes).found;
    if (!anchors.length) question.lacksNeighbour = true;
    found = nextTo(found, anchors);
  }
  if (question.one) found = theOnes(found, nth);
  if (nth) found = placed(found, nth, scopes);
  return target.touched ? found.map((one) => ({ ...one, doubt: one.doubt ?? (doubtAboutIt(one, target) || undefined) })) : found;
}

/** One thing may be meant in several ways, and counts in the surest. @param {Found[]} found */
function distinct(found) {
  /** @type {Map<unknown, Found>} */
  const kept = new Map();
  for (const one of found) {
    const key = one.at !== undefined || one.text !== undefined ? one : one.skip ? one.parts[0] : one.el;
    const other = kept.get(key);
    if (!other || (other.doubt && !one.doubt) || (!one.doubt && (one.rank ?? 0) > (other.rank ?? 0))) kept.set(key, one);
  }
  return [...kept.values()];
}

/** What "the" may mean: the sure things that fit best or, with none, the doubtful ones. @param {Found[]} found @param {number} [nth] */
function theOnes(found, nth) {
  const sure = found.filter((one) => !one.doubt);
  const top = sure.reduce((best, one) => Math.max(best, one.rank ?? 0), 0);
  const best = sure.filter((one) => (one.rank ?? 0) === top);
  const kept = new Set(best.length > 1 ? foremost(best.map(({ el }) => el), nth) : best.map(({ el }) => el));
  return best.length ? best.filter(({ el }) => kept.has(el)) : found;
}

/** The thing at a place, in each list that the words could mean. @param {Found[]} found @param {number} nth @param {Found[]} scopes */
function placed(found, nth, scopes) {
  const top = found.reduce((best, one) => Math.max(best, one.doubt ? 0 : Math.floor((one.rank ?? 0) / 100)), 0);
  const like = found.filter((one) => one.doubt || Math.floor((one.rank ?? 0) / 100) === top);
  return [...new Set(like.map((one) => one.group))].flatMap((group) => {
    const all = inReadingOrder(like.filter((one) => one.group === group), (one) => one.el);
    const passed = nth > 0 ? all.slice(0, nth) : all.slice(nth);
    const isScrolled = nth < 0 || closest(all[0].el, (el) => el.scrollTop > 0 && el !== document.scrollingElement) !== null;
    const why = passed.find((one) => one.doubt)?.doubt ?? ((isScrolled && all[0].item && windowIn(group ? [group] : scopes.flatMap((scope) => scope.parts))) || undefined);
    return pick(all, nth).map((one) => ({ ...one, doubt: why }));
  });
}

/** @param {Found[]} found @param {number | undefined} nth */
function pick(found, nth) {
  const one = nth ? found.at(nth > 0 ? nth - 1 : nth) : undefined;
  return !nth ? found : one ? [one] : [];
}

/** Keeps what a person could mean: what is in the modal or in the menu that has just opened, and one of several links to one place. @param {Element[]} elements @param {number | undefined} nth */
function foremost(elements, nth) {
  const modal = topModal();
  const inModal = elements.filter((el) => modal && holds(modal, el));
  const inFront = inModal.length ? inModal : elements;
  const inMenu = nth || elements.length > 20 ? [] : inFront.filter((el) => isControl(el) && closest(el, (above) => hasPoppedUp(above) && isNew(above)));
  const kept = inMenu.length ? inMenu : inFront;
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
 * Follows a query from its outermost container inwards. A frame's content is out
 * of reach from here, so for each frame on the way it returns what is left to find.
 * @param {Question} question @param {Found[]} [start]
 */
function locate(question, start = wholePage()) {
  /** @type {Target[]} */
  const chain = [];
  for (let link = question.target; link; link = link.within) chain.unshift(link);
  /** @type {{frame: number, links: number}[]} */
  const onward = [];
  let [found, holders, missing] = [start, start, 0];
  const outerUnseen = unseen;
  chain.forEach((link, i) => {
    [holders, unseen] = [found, found.length ? '' : unseen];
    for (const frame of framesIn(holders.flatMap((scope) => scope.parts))) onward.push({ frame: refOf(frame), links: chain.length - i });
    const why = holders.find((holder) => holder.doubt)?.doubt;
    found = matchIn(holders, link, i === chain.length - 1 ? question : { purpose: 'scope', one: true }).map((one) => (why ? { ...one, doubt: why } : one));
    if (!found.length && holders.length) missing = chain.length - i;
    if (!found.length && holders.length && i < chain.length - 1) unseen ||= windowAround(holders, link);
  });
  const located = { found, holders, onward, missing, unseen };
  unseen = outerUnseen;
  return located;
}

/** Says so if a thing could be among the rows that its place does not draw. @param {Found[]} holders @param {Target} target */
function windowAround(holders, { noun = '', role = '' }) {
  const isNeverInRows = /^(dialog|message|toast|heading|header|tab|column|table|form|section|spinner|field|dropdown|editor|textbox|columnheader)$/.test(noun || role);
  const isOfItsKind = /^(button|link|icon|image|checkbox|radio button|slider)$/.test(noun) ? (/** @type {Element} */ el) => fitOf(el, { noun }, 'look') : undefined;
  return isNeverInRows ? '' : windowIn(holders.flatMap((holder) => holder.parts), isOfItsKind);
}

/** What a query is known by, wherever its thing may be. @param {Target} target */
const keyOf = (target) => JSON.stringify(Object.entries(target).filter(([field]) => !/^(within|near|nth|touched)$/.test(field)).sort());

/** @param {Target | undefined} target @returns {string[]} */
const keysOf = (target) => (target ? [keyOf(target), ...keysOf(target.within)] : []);

/** Whether the target has matched anything in this document, seen or not. @param {Target} target */
function hasEverMatched(target) {
  const own = { ...target, within: undefined, near: undefined, nth: undefined };
  const holder = { el: document.documentElement, parts: [document.documentElement, ...removedElements] };
  return matchIn([holder], own, { hidden: true }).length > 0;
}
