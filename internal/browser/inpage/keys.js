// Which item a text names. "The row for Bob" is Bob's own, and not that of someone whom he manages.

/** Names of one kind are written alike: "Aa Aa", "9-9-9", "a@a.a". @param {string} text */
const writingOf = (text) => oneLine(text).replace(/\p{Lu}[\p{L}'’-]*/gu, 'A').replace(/\p{Ll}+/gu, 'a').replace(/\d+/g, '9').replace(/^A( [Aa])* A$/, 'A A').replace(/^A( [Aa])* a$/, 'A a');

/** @param {Element} el */
const cellAround = (el) => closest(el, (above) => CELL_ROLES.has(declaredRole(above)));

/** The earlier cell that looks more like the name of a row than this one does. @param {Element} row @param {Element} cell @param {string} writing */
function likelierCell(row, cell, writing) {
  if (declaredRole(cell) === 'rowheader' || /^((full|last|family|sur|user|display) ?)?name$|^title$/i.test(columnOf(cell))) return undefined;
  const cells = inReadingOrder(cellsOf(row), (one) => one);
  const rows = rowsOf(tableOf(row) ?? row).filter((other) => holdsData(other) && isDrawn(other)).slice(0, 200);
  const tellsRowsApart = (/** @type {Element} */ own) => {
    const texts = rows.flatMap((other) => cellsOf(other).filter((one) => shareColumn(one, own)).slice(0, 1)).map(textOfNode);
    return new Set(texts).size === rows.length;
  };
  return cells.slice(0, cells.indexOf(cell)).find((own) => writingOf(linesOf(textOf(own)).at(0) ?? '') === writing && (declaredRole(own) === 'rowheader' || (writing === 'A A' && !tallCellsOf(tableOf(row) ?? row).length) || tellsRowsApart(own)));
}

/** Why a text in an item may not be its name; empty if it is. @param {Element} item @param {Element} anchor */
function doubtAboutKey(item, anchor) {
  const [cell, writing] = [cellAround(anchor), writingOf(textOf(anchor))];
  if (cell && declaredRole(item) === 'row') {
    const rival = likelierCell(item, cell, writing);
    return rival ? `It is in the column ${quoted(columnOf(cell))} in the row for ${quoted(textOf(rival))}.` : '';
  }
  if (anchor === item || closest(anchor, (el) => el === item || isTitle(el) && el.localName !== 'dt') !== item) return '';
  const parts = descendantsOf(item).filter((el) => HEADED_ROLES.has(roleOf(el)) && nameOf(el) !== '' && holds(el, anchor));
  if (parts.length && !ITEM_ROLES.has(declaredRole(item))) return `It is only a text in ${describe(parts[0])}.`;
  const pieces = inReadingOrder(piecesOf([item]), (piece) => piece);
  const earlier = pieces.slice(0, Math.max(pieces.findIndex((piece) => holds(anchor, piece)), 0)).filter((piece) => !isEchoed(piece, item) && !isControl(piece) || roleOf(piece) === 'link');
  const rival = earlier.find((piece) => (writingOf(textOf(piece)) === writing && Number(styleOf(piece).fontWeight) >= Number(styleOf(anchor).fontWeight)) || (holds(piece, anchor) && isInSentence(anchor)));
  return rival ? `It is only mentioned in the item for ${quoted(textOf(rival))}.` : '';
}

/** The line of an alert that says "Sencha deleted" is not the item for Sencha. @param {Element} item @param {Node[]} parts */
function onlyReports(item, parts) {
  const alert = closest(item, (above) => /^(alert|status|log)$/.test(declaredRole(above)));
  return alert !== null && !parts.some((part) => holds(alert, part));
}

/** The rows that a cell is read with. @param {Element} anchor @param {Element} item */
function itemsSharing(anchor, item) {
  const [cell, table] = [cellAround(anchor), tableOf(anchor)];
  return cell && table && tallCellsOf(table).includes(cell) ? rowsOf(table).filter((row) => row === item || borrowedCells(row).includes(cell)) : [item];
}

/** The elements in which a text is a run of its own, between other elements. @param {Node[]} parts @param {string} name */
function holdersOfRun(parts, name) {
  const isRun = (/** @type {Node} */ node) => isText(node) && labelOf(textOfNode(node)) === labelOf(name) && [-1, 1].every((side) => siblingsOf(node, side < 0 ? -1 : 1).filter((next) => isElement(next) || saysSomething(next)).slice(0, 1)
    .every((next) => isElement(next) && (gapAround(next) !== '' || !hasLetters(next) || isPressable(next) || isBoxed(next) || isOrnament(next))));
  return anchorsOf(parts, { mentions: name }).filter((el) => childrenOf(el).some(isRun));
}

/** A row of a tree is its own line, without the rows under it. @param {Found} item @returns {Found} */
function ownLineOf(item) {
  const isBranch = (/** @type {Node} */ node) => isElement(node) && /^(list|group)$/.test(roleOf(node)) && childElementsOf(node).some((inner) => outlineOf(inner).split(',')[0] === outlineOf(item.el).split(',')[0]);
  return childrenOf(item.el).some(isBranch) ? { ...item, parts: childrenOf(item.el).filter((node) => !isBranch(node)) } : item;
}

/** The items that have a part with this whole text. @param {Node[]} parts @param {string} name @returns {(Found & {anchor: Element})[]} */
function itemsHaving(parts, name) {
  const inFields = elementsIn(parts).filter((el) => el instanceof HTMLInputElement && takesText(el) && !isPassword(el) && cellAround(el) && labelOf(el.value) === labelOf(name));
  const anchors = [...elementsReading(parts, name), ...inFields];
  return (anchors.length ? anchors : holdersOfRun(parts, name)).flatMap((anchor) => {
    const item = (/:$/.test(textOfNode(anchor)) && declaredRole(cellAround(anchor) ?? anchor) !== 'rowheader') || anchor.matches('dt') ? null : itemAround(anchor);
    if (!item || !parts.some((part) => holds(part, item)) || onlyReports(item, parts) || (!isTotalRow(item) && standsInForItems(item, parentOf(item)?.childElementCount ?? 1) === YES)) return [];
    return itemsSharing(anchor, item).map((one) => ({ ...asItem(one), anchor, doubt: doubtAboutKey(item, anchor) || undefined }));
  });
}

/** The items that a sentence's name and noun mean. @param {Found} scope @param {Target} target @returns {Found[]} */
function itemsCalled(scope, target) {
  const { called = '', noun, word } = target;
  const isOwn = (/** @type {Found} */ item) => (noun === 'item' && word !== 'card') || inChrome(scope.el) || !inChrome(item.el);
  const named = itemsHaving(scope.parts, called).filter(isOwn).map(({ anchor, ...item }) => {
    const cell = cellAround(anchor);
    const under = cell && declaredRole(item.el) === 'row' ? columnOf(cell) || undefined : undefined;
    const rank = rankOf(item.el, noun === 'row' && roleOf(item.el) !== 'row' || inChrome(item.el) ? LOOSELY : WELL, cell && !linesOf(textOf(cell)).some((line) => labelOf(line) === labelOf(called)) && hasText(cell) ? BY_PART : BY_NAME);
    // With no column to store, the words stay, so that each replay asks again whose item it is.
    return { ...noun === 'row' ? ownLineOf(item) : item, rank, forms: under && noun ? [{ role: 'row', has: oneLine(called), under }] : undefined };
  });
  if (named.some((item) => !item.doubt)) return named;
  const partly = anchorsOf(scope.parts, { mentions: called }).flatMap(/** @returns {Found[]} */ (anchor) => {
    const item = itemAround(anchor);
    const text = linesOf(textOf(anchor)).find((line) => containsWords(line, called)) ?? '';
    if (!item || !isOwn(asItem(item)) || onlyReports(item, scope.parts) || saysNothingIsHere(text) || (text.includes(':') && labelOf(text.split(':')[0]) === labelOf(called)) || named.some((one) => one.el === item)) return [];
    const segments = text.replace(/^[-–—·|•]\s/, '').split(/\s[-–—·|•]\s|[,:(]\s*|\s(?=\p{Sc}|[x×]\s?\d)/u).map((segment) => labelOf(segment.replace(/^#/, '')));
    const isSegment = segments[0] === labelOf(called) || labelOf(withoutNumber(text.replace(ASIDE, ''))) === labelOf(called) || segments[0] === labelOf(`${word ?? noun} ${called}`);
    if (isSegment && !doubtAboutKey(item, anchor)) return [{ ...asItem(item), rank: rankOf(item, WELL, BY_PART) }];
    return [{ ...asItem(item), doubt: `The item has ${quoted(text)}, which is more than ${quoted(called)}.`, longer: !isSegment }];
  });
  return [...named, ...partly];
}
