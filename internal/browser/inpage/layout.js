// How things on a page belong together: sections and neighbours.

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
  const opensWithPeer = (/** @type {Element} */ el) => descendantsOf(el).slice(0, 6).some((inner) => levelOf(inner) <= levelOf(title) && isDrawn(inner) && !closest(inner, (above) => ITEM_ROLES.has(declaredRole(above)) || isMarkedItem(above)));
  const rivals = (/** @type {Node} */ node) => isElement(node) &&
    (roleOf(node) === 'contentinfo' || (levelOf(title) < 7 ? levelOf(node) <= levelOf(title) || opensWithPeer(node)
      : ((isTitle(node) || looksLikeTitle(node)) && shapeOf(node) === shapeOf(head)) || (!isTitle(title) && levelOf(node) < 7 && fontSizeOf(node) >= fontSizeOf(title))));
  const after = siblingsOf(head, 1);
  const end = after.findIndex(rivals);
  const parent = parentOf(head);
  const alone = end < 0 && !siblingsOf(head, -1).some(rivals);
  if (parent && parent !== document.body && alone) return { el: parent, parts: [parent] };
  return { el: head, parts: [head, ...after.slice(0, end < 0 ? undefined : end)] };
}

/** Many pages make a title of a plain line, by its type alone. @param {Element} el */
function looksLikeTitle(el) {
  const [next, parent] = [siblingsOf(el, 1).find(saysSomething), parentOf(el)];
  const opensBlock = parent !== null && !CELL_ROLES.has(declaredRole(parent)) && !siblingsOf(el, -1).some(saysSomething) && siblingsOf(el, 1).some((node) => isElement(node) && node.localName === 'br');
  if (!next || !parent || !(startsLine(el) || opensBlock) || (shareLine(el, next) && !(opensBlock && isElement(next) && isPressable(next)))) return false;
  if (closest(el, (above) => (CELL_ROLES.has(declaredRole(above)) && !opensBlock) || CONTROL_ROLES.has(roleOf(above)) || isLabel(above))) return false;
  return Number(styleOf(el).fontWeight) >= 600 || fontSizeOf(el) > parseFloat(styleOf(parent).fontSize) * 1.1 || styleOf(el).textTransform === 'uppercase';
}

/** @param {Node[]} parts @param {string} title @returns {Found[]} */
function sectionsTitled(parts, title) {
  const possible = mayHold(title);
  const counted = elementsIn(parts).filter((el) => roleOf(el) === 'heading' && possible(el) && isDrawn(el) && labelOf(withoutCount(el)) === labelOf(title));
  const titles = elementsReading(parts, title).flatMap((el) => {
    const outer = closest(el, (above) => isTitle(above) || looksLikeTitle(above) || oneLine(textOf(above)) !== oneLine(textOf(el)));
    return outer && oneLine(textOf(outer)) === oneLine(textOf(el)) && roleOf(outer) !== 'columnheader' && !isLooseHead(outer) ? [outer] : [];
  });
  const groups = elementsReading(parts, title).flatMap(rowsHeadedBy);
  return [...groups, ...outermost([...new Set([...titles, ...counted])]).filter((el) => !groups.some((group) => holds(group.el, el))).map((el) => ({ ...sectionUnder(el), title: el }))];
}

/** A line across a table heads the rows that follow it, up to the next such line. @param {Element} title @returns {Found[]} */
function rowsHeadedBy(title) {
  const isAcross = (/** @type {Element} */ row) => cellsOf(row).length === 1 && spanOf(cellsOf(row)[0]) > 1 && (declaredRole(cellsOf(row)[0]) !== 'cell' || isMarked(row, /^group$/) || STATES.bold(whole(row)));
  const line = closest(title, (el) => declaredRole(el) === 'row');
  const rows = line && isAcross(line) ? rowsOf(tableOf(line) ?? line) : [];
  const after = rows.slice(rows.indexOf(line ?? title) + 1);
  const end = after.findIndex(isAcross);
  return line && after.length ? [{ el: line, parts: [line, ...after.slice(0, end < 0 ? undefined : end)], title }] : [];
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
  const ownText = /\p{L}/u.test(oneLine(textOf(side)).replace(oneLine(textOf(candidate)), ''));
  if (side !== candidate && ownText && shapeOf(side) === shapeOf(anchorSide) && !shareLine(side, anchorSide) && (isToggle(candidate) || side.localName !== 'div')) return true;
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
    const abreast = besideOnLine(inside.filter((el) => shareLine(el, anchor)), anchor);
    const wholePage = wrapper === document.body || /^(main|form|dialog)$/.test(roleOf(wrapper));
    if (abreast.length || wholePage) return abreast;
    if (inside.length || ITEM_ROLES.has(declaredRole(wrapper))) return inside;
    [side, shared] = [wrapper, parentOf(wrapper)];
  }
  return [];
}

/** Of the boxes on one line, each goes with its own label. @param {Element[]} candidates @param {Element} anchor */
function besideOnLine(candidates, anchor) {
  const label = closest(anchor, isLabel);
  const own = candidates.filter((el) => label && labelsOf(el).includes(label));
  return own.length ? own : candidates.filter((el) => !label || !isToggle(el) || !labelsOf(el).some(hasText));
}

/**
 * The things that go with a neighbour. Where that names a row or a card, they are those of its own item,
 * and not of one that only mentions it.
 * @param {Found[]} found @param {Found[]} neighbours @returns {Found[]}
 */
function nextTo(found, neighbours) {
  const judged = neighbours.map((one) => {
    const around = one.item || isControl(one.el) && !one.el.matches('a') ? null : itemAround(one.el);
    // A panel with such a thing on each of its lines is no record.
    const own = around && !ITEM_ROLES.has(declaredRole(around)) ? found.filter(({ el }) => holds(around, el)) : [];
    const item = own.some(({ el }) => !shareLine(el, own[0].el)) ? null : around;
    // A caption that heads a box of its own is no mere mention.
    const hasOwnPlace = (/** @type {Element} */ holder) => !ITEM_ROLES.has(declaredRole(holder)) && parentOf(one.el) !== holder && piecesOf([parentOf(one.el) ?? holder])[0] === one.el && found.some(({ el }) => holds(parentOf(one.el) ?? holder, el));
    return { ...one, holder: item, doubt: one.doubt ?? ((item && !closest(one.el, isLabel) && !hasOwnPlace(item) && doubtAboutKey(item, one.el)) || undefined) };
  });
  /** @type {Map<Element, string | undefined>} */
  const close = new Map();
  for (const { el, holder, doubt: why } of /** @type {typeof judged} */ (theOnes(judged))) {
    const inItem = found.filter((one) => holder && asItem(holder).parts.some((part) => holds(part, one.el))).map((one) => one.el);
    const nearest = nearestTo(inItem.length ? inItem : found.filter((one) => !holder || !cellAround(one.el)).map((one) => one.el), el);
    const isOwn = holder !== null && (ITEM_ROLES.has(roleOf(holder)) || !holdsField(holder) || !isField(el));
    for (const one of nearest.length || !isOwn ? nearest : inItem) {
      const other = holder && isOfInnerItem(one, holder) ? 'a nested item' : holder && inItem.length && (ITEM_ROLES.has(roleOf(holder)) || isMarkedItem(holder) && !nearest.length) ? '' : rivalFor(one, el);
      close.set(one, close.has(one) && !close.get(one) ? undefined : why ?? (other ? `${describe(one)} may belong to ${other}.` : undefined));
    }
  }
  return found.filter(({ el }) => close.has(el)).map((one) => ({ ...one, doubt: one.doubt ?? close.get(one.el) }));
}

/**
 * The look-alike of a neighbour that has more claim to a thing, if there is one: it is on the thing's line,
 * or shares a smaller wrapper with it, or stands between the two.
 * @param {Element} el @param {Element} neighbour
 */
function rivalFor(el, neighbour) {
  const shared = closest(neighbour, (above) => holds(above, el));
  if (!shared || shared === neighbour || shared === el || closest(neighbour, (above) => isField(above) || isLabel(above))) return '';
  const isPeer = (/** @type {Element} */ other) => other.localName === neighbour.localName && lookOf(other).replace(/^\S*/, '') === lookOf(neighbour).replace(/^\S*/, '');
  const peers = piecesOf([shared]).filter((other) => !holds(neighbour, other) && !holds(other, neighbour) && !holds(el, other) && !closest(other, (above) => CONTROL_ROLES.has(roleOf(above)) && roleOf(above) !== roleOf(neighbour)) && isPeer(other) && hasLetters(other));
  const follows = (/** @type {Node} */ a, /** @type {Node} */ b) => Boolean(a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_PRECEDING);
  const isAbreast = shareLine(neighbour, el);
  const hasOwn = (/** @type {Element} */ peer) => closest(el, (above) => holds(above, peer)) !== shared;
  const isBetween = (/** @type {Element} */ peer) => (follows(el, neighbour) ? follows(el, peer) && follows(peer, neighbour) : follows(el, peer) && !isAbreast);
  const rival = peers.find((peer) => (isAbreast ? hasOwn(peer) && !shareLine(peer, el) : shareLine(peer, el) || hasOwn(peer) || isBetween(peer)));
  return rival ? quoted(textOf(rival)) : '';
}
