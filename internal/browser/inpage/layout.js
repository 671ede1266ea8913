// How things on a page belong together: items, sections, captions, neighbours.

const ITEM_ROLES = new Set(['row', 'listitem', 'article', 'option', 'treeitem', 'menuitem']);

/** @param {Element} el */
const isMarkedItem = (el) => [...el.classList].some((name) => /^(item|card|row|tile|entry|result)$/.test(codeWords(name).at(-1) ?? ''));

/** @param {Element} el */
const outlineOf = (el) => `${shapeOf(el)}>${childElementsOf(el).slice(0, 2).map(shapeOf).join()}`;

/** @param {Element} el */
function isRepeated(el) {
  const twin = (/** @type {Element | null} */ other) => other !== null && outlineOf(other) === outlineOf(el);
  return el.childElementCount > 0 && (twin(el.previousElementSibling) || twin(el.nextElementSibling));
}

/** The row, list item or card that a piece of text belongs to. @param {Element} anchor */
function itemAround(anchor) {
  const declared = closest(anchor, (el) => ITEM_ROLES.has(declaredRole(el)));
  if (declared) return declared;
  const own = oneLine(textOf(anchor));
  const hasMore = (/** @type {Element} */ el) => oneLine(textOf(el)) !== own || descendantsOf(el).some((inner) => isControl(inner) && !holds(inner, anchor));
  const item = closest(anchor, (el) => LANDMARK_ROLES.has(roleOf(el)) || ((isMarkedItem(el) || isRepeated(el)) && hasMore(el)));
  return item && !LANDMARK_ROLES.has(roleOf(item)) ? item : null;
}

/** The things that a list, a table or any other container repeats. @param {Node[]} parts @returns {Element[]} */
function itemsIn(parts) {
  const inside = parts.length === 1 && isElement(parts[0]) ? childrenOf(parts[0]) : parts;
  const all = elementsIn(inside);
  const declared = outermost(all.filter((el) => ITEM_ROLES.has(roleOf(el))));
  if (declared.length || elementsIn(parts).some((el) => /^(list|table|listbox)$/.test(roleOf(el)))) return declared;
  const children = inside.filter(isElement).filter((el) => hasText(el) && !isTitle(el));
  const repeated = children.filter((el) => isRepeated(el) || isMarkedItem(el));
  if (repeated.length) return repeated;
  const deeper = outermost(all.filter((el) => hasText(el) && (isRepeated(el) || isMarkedItem(el))));
  return deeper.length ? deeper : children;
}

/** @param {Element} el */
const levelOf = (el) => (roleOf(el) === 'heading' ? Number(el.getAttribute('aria-level') ?? el.localName[1]) || 2 : 7);

/** All that a title heads: its container, or what follows it up to the next such title. @param {Element} title @returns {Found} */
function sectionUnder(title) {
  let head = title;
  // A title often shares a bar with a count or some buttons.
  for (let parent = parentOf(head); parent && parent !== document.body; parent = parentOf(head)) {
    const wraps = oneLine(textOf(parent)) === oneLine(textOf(head)) && !holdsField(parent) && boxOf(parent).height < boxOf(head).height * 3;
    const isBar = parent.localName === 'header' || isMarked(parent, /^(header|heading|head|titlebar)$/) || boxOf(parent).height < boxOf(head).height * 1.6;
    if (HEADED_ROLES.has(roleOf(parent)) || (!wraps && !isBar)) break;
    head = parent;
  }
  const rivals = (/** @type {Node} */ node) => isElement(node) &&
    (levelOf(title) < 7 ? levelOf(node) <= levelOf(title) : isTitle(node) && shapeOf(node) === shapeOf(head));
  const after = siblingsOf(head, 1);
  const end = after.findIndex(rivals);
  const parent = parentOf(head);
  const alone = end < 0 && !siblingsOf(head, -1).some(rivals);
  if (parent && parent !== document.body && alone) return { el: parent, parts: [parent] };
  return { el: head, parts: [head, ...after.slice(0, end < 0 ? undefined : end)] };
}

/** @param {Node[]} parts @param {string} title @returns {Found[]} */
function sectionsTitled(parts, title) {
  const titles = elementsReading(parts, title).map((el) => closest(el, (above) => isTitle(above) || oneLine(textOf(above)) !== oneLine(textOf(el))));
  return titles.flatMap((el) => (el && isTitle(el) ? [sectionUnder(el)] : []));
}

/** @param {Node} node */
const saysSomething = (node) => /[\p{L}\p{N}]/u.test(textOfNodes([node])) || holdsField(node);

/** What follows a caption: the rest of its line, or else the next block. @param {Node} caption @returns {Found[]} */
function valueAfter(caption) {
  /** @type {Node | null} */
  let node = caption;
  for (let level = 0; node && level < 4 && node !== document.body; level++, node = parentOf(node)) {
    const after = siblingsOf(node, 1);
    const start = after.findIndex(saysSomething);
    if (start < 0) {
      if (siblingsOf(node, -1).some(saysSomething) || (isElement(node) && ITEM_ROLES.has(declaredRole(node)))) return [];
      continue;
    }
    const end = after.findIndex((next, i) => i >= start && isElement(next) && isRendered(next) && startsLine(next));
    const parts = end === start ? [after[start]] : after.slice(start, end < 0 ? undefined : end);
    const el = parts.length === 1 && isElement(parts[0]) ? parts[0] : parentOf(node);
    return el && !parts.some((part) => isElement(part) && /^(heading|columnheader)$/.test(roleOf(part)) && isElement(caption) && roleOf(part) === roleOf(caption)) ? [{ el, parts }] : [];
  }
  return [];
}

/** The values that a caption introduces, as in "Total: 40" or a term and its definition. @param {Node[]} parts @param {string} caption @returns {Found[]} */
function valuesAfter(parts, caption) {
  const label = labelOf(caption);
  const possible = mayHold(caption);
  const captions = elementsReading(parts, caption).filter((el) => !closest(el, (above) => CONTROL_ROLES.has(roleOf(above)) || roleOf(above) === 'columnheader'));
  const inline = elementsIn(parts).filter((el) => possible(el) && !captions.includes(el)).flatMap((el) => childrenOf(el).flatMap((node) => {
    if (!isText(node) || !isLegible(node, el)) return [];
    const text = oneLineKeepingEnds(node);
    if (labelOf(text) === label) return valueAfter(node);
    const lead = /^[^:]*:|^[^\d\p{Sc}#]*(?=[\d\p{Sc}#])/u.exec(text)?.[0] ?? '';
    if (!lead || labelOf(lead) !== label) return [];
    const rest = siblingsOf(node, 1);
    const end = rest.findIndex((next) => isElement(next) && startsLine(next));
    return [{ el, parts: [node, ...rest.slice(0, end < 0 ? undefined : end)], skip: lead.length }];
  }));
  return [...captions.flatMap(valueAfter), ...inline];
}

/** @param {Element} a @param {Element} b */
function shareLine(a, b) {
  const shared = overlap(boxOf(a), boxOf(b));
  return shared.bottom - shared.top > Math.min(boxOf(a).height, boxOf(b).height) / 2;
}

/**
 * Whether a text belongs to another field than the anchor: it shares a wrapper with that one, or follows it.
 * @param {Element} text @param {Element} anchor
 */
function goesWithAnotherField(text, anchor) {
  if (isControl(text) || !(isField(anchor) || closest(anchor, isLabel))) return false;
  const shared = closest(anchor, (el) => holds(el, text));
  const [side, anchorSide] = [text, anchor].map((inner) => closest(inner, (el) => parentOf(el) === shared));
  if (!side || !anchorSide || CELL_ROLES.has(declaredRole(side))) return false;
  // A label stands for the field that follows it.
  const own = [anchorSide, ...siblingsOf(anchorSide, 1)].find(holdsField);
  if (!own || side === own) return false;
  if (holdsField(side)) return true;
  const [before, after] = [siblingsOf(side, -1), siblingsOf(side, 1)];
  if (before.includes(own)) return before.find(holdsField) !== own;
  const previous = before.find(saysSomething);
  return after.find(holdsField) !== own || (previous !== undefined && holdsField(previous) && !isLabel(side));
}

/** @param {Element} el */
const isLabel = (el) => el.localName === 'label';

/**
 * Whether a candidate belongs to a look-alike of the anchor: the next row's
 * button is never next to this row's name.
 * @param {Element} candidate @param {Element} anchor @param {Element} anchorSide @param {Element} shared
 */
function belongsElsewhere(candidate, anchor, anchorSide, shared) {
  const side = closest(candidate, (el) => parentOf(el) === shared);
  if (!side) return false;
  const fence = closest(candidate, (el) => el === shared || LANDMARK_ROLES.has(roleOf(el)) || ITEM_ROLES.has(roleOf(el)));
  if (fence !== shared && !/^(table|list)$/.test(roleOf(anchor))) return true;
  if (closest(candidate, (el) => el === shared || /^(banner|complementary|dialog)$/.test(roleOf(el))) !== shared) return true;
  const peer = (/** @type {Element} */ el) => shapeOf(el) === shapeOf(anchor) && !holds(el, candidate) && !holds(candidate, el) && hasText(el);
  return shapeOf(side) === shapeOf(anchorSide) && !shareLine(side, anchorSide) && elementsIn([side]).some(peer) ||
    (outlineOf(side) === outlineOf(anchorSide) && side.childElementCount > 1 && elementsIn([side]).some(peer));
}

/** The candidates that share the smallest wrapper with the anchor. @param {Element[]} candidates @param {Element} anchor */
function nearestTo(candidates, anchor) {
  let side = anchor;
  /** @type {Element | null} */
  let shared = anchor;
  for (let level = 0; shared && level < 7; level++) {
    /** @type {Element} */
    const wrapper = shared;
    const inside = candidates.filter((el) => holds(wrapper, el) && !belongsElsewhere(el, anchor, side, wrapper) && !goesWithAnotherField(el, anchor));
    const abreast = inside.filter((el) => shareLine(el, anchor));
    const wholePage = wrapper === document.body || /^(main|form|dialog)$/.test(roleOf(wrapper));
    if (abreast.length || wholePage) return abreast;
    if (inside.length || ITEM_ROLES.has(declaredRole(wrapper))) return inside;
    [side, shared] = [wrapper, parentOf(wrapper)];
  }
  return [];
}
