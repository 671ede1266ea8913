// Parts of a page that no landmark or title names: known by where they lie, or by the words of their id.

/** A painted band across the top of the page, or right under another. @type {(el: Element) => boolean} */
const isTopStrip = perLook((el) => {
  const { top, width, height } = boxOf(el);
  if (top + scrollY > 200 || width < innerWidth * 0.6 || height < 12 || height > 200 || !isBoxed(el) || !(hasText(el) || descendantsOf(el).some(isPressable)) || isMessage(el) || closest(el, isDialog)) return false;
  const above = siblingsOf(el, -1).filter(isElement).find(isDrawn);
  return top + (styleOf(el).position === 'static' ? scrollY : 0) < 10 || (above !== undefined && isTopStrip(above) && top - boxOf(above).bottom < 2);
});

/** A painted column down one edge of the page. @param {Element} el */
function isSideColumn(el) {
  const { left, right, width, height } = boxOf(el);
  const isPainted = isBoxed(el) || parseFloat(styleOf(el).borderRightWidth) + parseFloat(styleOf(el).borderLeftWidth) > 0;
  const isLong = roleOf(el) === 'navigation' ? height > width : height > innerHeight * 0.6 && isPainted;
  return isLong && width > 40 && width < innerWidth * 0.34 && (left < 20 || right > innerWidth - 20) && descendantsOf(el).some(isPressable) && !isMessage(el);
}

/** A narrow column beside the wide one that has the page's own matter. @param {Element} el */
function flanksContent(el) {
  const { width, height, top } = boxOf(el);
  const isContent = (/** @type {Element} */ other) => boxOf(other).width > width * 1.8 && Math.abs(boxOf(other).top - top) < 40 && shareLine(other, el) && hasText(other);
  return width > 120 && width < innerWidth * 0.3 && height > 200 && !cellAround(el) && !closest(el, isDialog) && hasText(el) && childElementsOf(parentOf(el) ?? el).filter(isDrawn).length < 4 && childElementsOf(parentOf(el) ?? el).some(isContent);
}

/** A list of nothing but links, in a bar or at the side, is a menu whatever its markup. @param {Element} el */
function isListOfWays(el) {
  if (roleOf(el) !== 'list' || el.childElementCount > 40) return false;
  const items = childElementsOf(el).filter(hasText);
  const isWay = (/** @type {Element} */ item) => descendantsOf(item).slice(0, 3).some((inner) => roleOf(inner) === 'link' && textOfNode(inner) === linesOf(textOf(item))[0]);
  const isFrame = (/** @type {Element} */ above) => above !== document.body && (roleOf(above) === 'complementary' || marksOf(above).some((words) => words.length < 3 && /^(menu|tabs|sidebar|footer)$/.test(words.at(-1) ?? '') && !/^(has|with|no)$/.test(words[0])) || isTopStrip(above));
  return items.length > 0 && items.every(isWay) && closest(el, isFrame) !== null;
}

/** @param {Element} el */
function isLineOfLinks(el) {
  const items = roleOf(el) === 'list' && el.childElementCount < 30 ? childElementsOf(el).filter(isDrawn) : [];
  return items.length > 1 && items.every((item) => shareLine(item, items[0]) && piecesOf([item]).length < 3) && items.filter((item) => descendantsOf(item).some((inner) => roleOf(inner) === 'link')).length >= items.length - 1;
}

/** What lies along a side or in a corner of the page, or of a part of it. @param {Found} scope @param {string} sides @returns {Found[]} */
function edgeOf(scope, sides) {
  const isPage = scope.el === document.documentElement;
  const frame = isPage ? overlap(canvas(), { left: 0, right: innerWidth, top: -Infinity, bottom: Math.max(...childElementsOf(document.body).map((el) => boxOf(el).bottom)) }) : boxOf(scope.el);
  const [depth, width] = [isPage ? innerHeight * 0.4 : Math.max((frame.bottom - frame.top) / 3, 60), (frame.right - frame.left) * 0.45];
  /** @type {Record<string, (box: DOMRect, el: Element) => boolean>} */
  const tests = {
    top: (box, el) => box.bottom <= (closest(el, isPinned) && isPage ? 0 : frame.top) + depth,
    bottom: (box, el) => box.top >= (closest(el, isPinned) && isPage ? innerHeight : frame.bottom) - depth,
    left: (box) => box.right <= frame.left + width,
    right: (box) => box.left >= frame.right - width,
  };
  const parts = outermost(elementsIn(scope.parts).filter((el) => el !== scope.el && isRendered(el) && takesRoom(el) && sides.split(' ').every((side) => tests[side]?.(boxOf(el), el))));
  return [ranked({ el: isPage ? document.body : scope.el, parts: [...parts, document.createTextNode('')] }, WELL)];
}

/** @param {Element} el */
const isPinned = (el) => /^(fixed|sticky)$/.test(styleOf(el).position);

/** A menu goes by the name of the control that has opened it. @param {Found} scope @param {Target} target @returns {Found[]} */
function menusOpenedBy(scope, { called, unquoted }) {
  const openers = elementsMeant(scope, { called, unquoted }, { purpose: 'click' }).filter(({ el, doubt: why }) => !why && isPressable(el) && (isExpanded(el) || recent.used.slice(-4).some((used) => holds(el, used))));
  return openers.flatMap(({ el }) => (popupsOf(el).length ? popupsOf(el) : outermost(drawnElements().filter(hasPoppedUp)))).map((menu) => ranked(whole(menu), WELL));
}

/** Whether the id of a container has all the words of a description, among a few others. @param {Element} el @param {string} description */
function hasIdFor(el, description) {
  const wanted = stemsOf(description);
  return wanted.length > 0 && ['id', 'data-testid'].map((name) => stemsOf(el.getAttribute(name) ?? ''))
    .some((words) => words.length <= wanted.length + 2 && wanted.every((word) => words.includes(word)) && !words.some((word) => (ADJUNCT.test(word) || /^(item|row)$/.test(word)) && !wanted.includes(word)));
}

/**
 * What a text is over or in, where it is no title or name that rote knows. A place whose words are in plain
 * sight is not missing, so at the least this leaves a doubt.
 * @param {Found} scope @param {Target} target @returns {Found[]}
 */
function placesByTheirText(scope, { called = '', noun = '', word, unquoted }) {
  if (!/^(|section|box|item|row|list|table|form)$/.test(noun) || isDescription({ called, unquoted })) return [];
  return elementsReading(scope.parts, called).filter((el) => !closest(el, (above) => isMessage(above) || (roleOf(above) === 'link' && inChrome(above)))).flatMap((el) => {
    const head = closest(el, (above) => roleOf(above) === 'columnheader');
    const cells = head && !noun ? rowsOf(tableOf(head) ?? head).flatMap(cellsOf).filter((cell) => cell !== head && shareColumn(cell, head)) : [];
    if (head && cells.length) return [ranked({ el: head, parts: cells }, LOOSELY)];
    const block = closest(el, (above) => linesOf(textOf(above)).length > 1 || holdsField(above));
    // A caption and the controls on its line are a row to whoever sees them.
    if (noun === 'row') return block && !cellAround(el) && holdsField(block) && holds(el, piecesOf([block])[0] ?? block) && piecesOf([block]).every((piece) => shareLine(piece, el)) ? [ranked(whole(block), LOOSELY)] : [];
    const leads = block && block !== document.body && !LANDMARK_ROLES.has(roleOf(block)) && holds(el, piecesOf([block])[0] ?? block);
    const standsOut = block && (Number(styleOf(el).fontWeight) >= 600 || fontSizeOf(el) > parseFloat(styleOf(block).fontSize) || isBoxed(block));
    const hasPeer = block && piecesOf([block]).some((piece) => !holds(el, piece) && !isControl(piece) && lookOf(piece) === lookOf(piecesOf([el])[0] ?? el));
    if (block && leads && standsOut && !hasPeer && (/^(|section|box)$/.test(noun) || word === 'card')) return [ranked(whole(block), LOOSELY)];
    return noun === 'item' ? [] : [{ ...whole(el), doubt: `It is unclear which section the heading ${quoted(called)} belongs to.` }];
  });
}

/** The one box for a long text under a title goes by that title, whatever hint it has besides. @param {Found} scope @param {string} title @returns {Found[]} */
function areasTitled({ parts }, title) {
  return sectionsTitled(parts, title).flatMap((section) => {
    const fields = elementsIn(section.parts).filter((el) => takesText(el) && isShown(el));
    const isItsOwn = (/** @type {Element} */ piece) => holds(section.title ?? piece, piece) || closest(piece, (el) => isLabel(el) || isControl(el)) !== null;
    return fields.length === 1 && isLargeField(fields[0]) && !placeholderOf(fields[0]) && piecesOf(section.parts).every(isItsOwn) ? [{ ...whole(fields[0]), rank: rankOf(fields[0], WELL, BY_PART) }] : [];
  });
}
