// Rows, columns and cells, of HTML tables and of ARIA grids alike.

/** @type {(row: Element) => Element[]} */
const cellsOf = perLook((row) => childElementsOf(row).flatMap((child) => (CELL_ROLES.has(declaredRole(child)) ? [child] : cellsOf(child))));

/** @param {Element} cell */
const spanOf = (cell) => Number(cell.getAttribute('colspan') ?? cell.getAttribute('aria-colspan')) || 1;

/** A header, a footer and a "nothing found" row are no data. @param {Element} row */
function holdsData(row) {
  if (row.parentElement?.localName === 'tfoot') return false;
  const cells = cellsOf(row);
  return cells.some((cell) => declaredRole(cell) === 'cell') && !(cells.length === 1 && spanOf(cells[0]) > 1) && row.getAttribute('aria-hidden') !== 'true';
}

/** @param {Element} el */
const tableOf = (el) => closest(parentOf(el), (above) => declaredRole(above) === 'table');

/** Every row of a table, but none of a table inside it. @type {(table: Element) => Element[]} */
const rowsOf = perLook((table) => childElementsOf(table).flatMap((child) => {
  const role = declaredRole(child);
  return role === 'row' ? [child] : role === 'table' ? [] : rowsOf(child);
}));

/** @param {Element} table */
function ownHeaderRow(table) {
  const rows = rowsOf(table);
  const firstData = rows.findIndex(holdsData);
  const heads = rows.slice(0, firstData < 0 ? undefined : firstData).filter((row) => row.parentElement?.localName !== 'tfoot');
  return heads.findLast((row) => hasText(row) && cellsOf(row).some((cell) => declaredRole(cell) === 'columnheader'));
}

/** The one wide cell above a table's header row. @param {Element} table */
function titleOf(table) {
  const [top] = rowsOf(table);
  const head = ownHeaderRow(table);
  return head && top !== head && cellsOf(top).length === 1 ? linesOf(textOf(top)).slice(0, 1) : [];
}

/** The head cell above each column. Tables with a fixed head keep it in a table of its own. */
const headsOf = perLook((table) => {
  let row = ownHeaderRow(table);
  /** @type {Element | null} */
  let holder = table;
  for (let level = 0; !row && holder && level < 5; level++, holder = parentOf(holder)) {
    const before = elementsIn(siblingsOf(holder, -1).filter(isElement).slice(0, 1)).find((el) => declaredRole(el) === 'table');
    if (before && !rowsOf(before).some(holdsData)) row = ownHeaderRow(before);
  }
  return row ? byColumn(row) : [];
});

/** Whether a table is just the fixed head of the table after it, or of a window of rows. @param {Element} table */
function isOnlyHead(table) {
  const head = rowsOf(table).some(holdsData) ? undefined : ownHeaderRow(table);
  /** @type {Element | null} */
  let holder = table;
  for (let level = 0; head && holder && level < 5; level++, holder = parentOf(holder)) {
    const next = elementsIn(siblingsOf(holder, 1).filter(isElement).slice(0, 1));
    const after = next.find((el) => declaredRole(el) === 'table');
    if (after) return holds(head, headsOf(after)[0] ?? after);
    if (level < 2 && next.slice(0, 3).some(scrollsPastItsText)) return true;
  }
  return false;
}

/** A row's cells, each as often as the columns that it spans. @param {Element} row */
const byColumn = (row) => cellsOf(row).flatMap((cell) => Array.from({ length: Math.min(spanOf(cell), 100) }, () => cell));

/** The head's own words, without the signs of its sorting. @param {Element} head */
const headText = (head) => (oneLine(textBesideButtons(whole(head))) || oneLine(textOf(head))).replace(/\s*[▲▼△▽▴▾↑↓⇅↕]+$/u, '') || nameOf(head);

/** The cells that reach down into later rows. @type {(table: Element) => Element[]} */
const tallCellsOf = perLook((table) => [...table.querySelectorAll('[rowspan], [aria-rowspan]')].filter((cell) => tableOf(cell) === table && (cell.getAttribute('rowspan') ?? cell.getAttribute('aria-rowspan')) !== '1'));

/** The rows of a grid by their index. Pinned columns are drawn as a second row with the same one. @type {(table: Element) => Map<string | null, Element[]>} */
const rowsByIndex = perLook((table) => Map.groupBy(rowsOf(table), (row) => row.getAttribute('aria-rowindex')));

/** @param {Element} row */
const twinsOf = (row) => (row.hasAttribute('aria-rowindex') ? rowsByIndex(tableOf(row) ?? row).get(row.getAttribute('aria-rowindex')) ?? [] : []).filter((other) => other !== row && cellsOf(other).length > 0 && shareLine(other, row));

/** The cells of other rows that a person reads as part of this one. @param {Element} row */
function borrowedCells(row) {
  const table = declaredRole(row) === 'row' && tableOf(row);
  if (table && row.hasAttribute('aria-rowindex') && twinsOf(row).length) return twinsOf(row).flatMap(cellsOf);
  const middle = table && tallCellsOf(table).length ? (placeOf(row).top + placeOf(row).bottom) / 2 : NaN;
  return table ? tallCellsOf(table).filter((cell) => !holds(row, cell) && boxOf(cell).top < middle && middle < boxOf(cell).bottom) : [];
}

/** Every head cell, of all the header's rows. @type {(table: Element) => Element[]} */
const allHeadsOf = perLook((table) => {
  const last = closest(headsOf(table)[0] ?? null, (el) => declaredRole(el) === 'row');
  const rows = last ? rowsOf(tableOf(last) ?? table) : [];
  const own = rows.slice(0, last ? rows.indexOf(last) + 1 : 0).filter((row) => row === last || cellsOf(row).length > 1);
  return [...new Set([...own, ...own.flatMap(twinsOf)])].flatMap(cellsOf);
});

/** Whether a head is that of a group of columns. @param {Element} head */
const headsOthers = (head) => spanOf(head) > 1 && allHeadsOf(tableOf(head) ?? head).some((other) => boxOf(other).top > boxOf(head).top && shareColumn(head, other));

/**
 * The heads that stand over a cell, the nearest last. Where they are drawn, that is all that counts,
 * since spans and style sheets move cells from their places in the markup.
 * @param {Element} cell @returns {Element[]}
 */
function headsOver(cell) {
  const row = closest(cell, (above) => declaredRole(above) === 'row');
  const table = row && tableOf(row);
  if (!row || !table || !holdsData(row)) return [];
  const heads = allHeadsOf(table);
  if (heads.some(takesRoom) && (cellsOf(row).length < 2 || cellsOf(row).some((other) => other !== cell && shareLine(other, cell)))) {
    return heads.filter((head) => takesRoom(head) && shareColumn(head, cell));
  }
  const index = cell.getAttribute('aria-colindex');
  const head = heads.find((one) => index && one.getAttribute('aria-colindex') === index) ?? (tallCellsOf(table).length ? undefined : headsOf(table)[byColumn(row).indexOf(cell)]);
  return head ? [head] : [];
}

/** @param {Element} cell */
const columnOf = (cell) => headsOver(cell).slice(-1).map(headText).join('');

/** A header may count its rows, as in "Title, 6 pages". It is the same with other figures, unless only those tell it from another. @param {Element} cell @param {string} name */
function standsUnder(cell, name) {
  if (labelOf(columnOf(cell)) === labelOf(name)) return true;
  const uncounted = (/** @type {string} */ head) => labelOf(head).replace(/(?<!\S)\d[\d.,]*(?: (\p{L}+?)s?)?(?!\S)/gu, '# $1');
  const isAlike = (/** @type {string} */ head) => uncounted(head) === uncounted(name);
  const table = tableOf(cell);
  return /\p{L}/u.test(name) && isAlike(columnOf(cell)) && Boolean(table && allHeadsOf(table).map(headText).filter(isAlike).length === 1);
}

/** The first of some like lines, set apart by its type and holding no figures: the header of a table drawn with no table. */
const isHeadLine = perLook((el) => {
  const [previous, next] = [el.previousElementSibling, el.nextElementSibling];
  const heads = next && !declaredRole(el) && el.childElementCount <= 30 ? childElementsOf(el).filter(hasText) : [];
  if (!next || heads.length < 2 || /\d/.test(textOf(el)) || !heads.every((head) => shareLine(head, heads[0]))) return false;
  const below = [next, ...descendantsOf(next).slice(0, 2)].find((line) => line.childElementCount === el.childElementCount && !shareLine(line, el));
  const style = (/** @type {Element} */ line) => childElementsOf(line).slice(0, 3).map((cell) => styleOf(cell).fontWeight + styleOf(cell).textTransform + styleOf(cell).fontSize).join();
  if (!below || !heads.every((head) => shareColumn(head, childElementsOf(below)[childElementsOf(el).indexOf(head)]))) return false;
  return isMarked(el, /^(head|header|heading|thead)$/) || (style(el) !== style(below) && !(previous && shapeOf(previous) === shapeOf(below)));
});

/** @param {Element} el */
const isLooseHead = (el) => isHeadLine(parentOf(el) ?? document.documentElement);

/** The lines under such a header. @param {Element} line */
function linesUnder(line) {
  const isLine = (/** @type {Element} */ el) => el.childElementCount === line.childElementCount && isDrawn(el);
  return outermost(elementsIn(siblingsOf(line, 1)).filter((el) => isLine(el) && childElementsOf(el).some((cell, _, all) => cell !== all[0] && shareLine(cell, all[0]))));
}

/** @param {string} head @param {string} name */
const namesColumn = (head, name) => labelOf(head) === labelOf(name) || (/^\p{Ll}+$/u.test(name) && labelOf(head).replace(/e?s$/, '') === name) || labelOf(head.replace(/\s*\(.*\)$/, '')) === labelOf(name);

/** The cells among some nodes that are in a column of this name. @param {Node[]} parts @param {string} name @returns {Found[]} */
function cellsUnder(parts, name) {
  const isNamed = (/** @type {Element} */ head) => namesColumn(headText(head), name);
  const tables = new Set(parts.filter(isElement).flatMap((part) => [tableOf(part) ?? [], elementsIn([part]).filter((el) => declaredRole(el) === 'table')].flat()));
  const named = new Set([...tables].flatMap((table) => allHeadsOf(table).filter(isNamed)));
  const cells = named.size ? elementsIn(parts).filter((el) => CELL_ROLES.has(declaredRole(el)) && headsOver(el).some((head) => named.has(head)) && (isDrawn(el) || isRendered(el))) : [];
  const around = parts.filter(isElement).slice(0, 1).flatMap((part) => closest(part, (el) => childElementsOf(el).slice(0, 3).some(isHeadLine)) ?? []);
  const possible = mayHold(name);
  const heads = elementsIn(around.length ? around : parts).filter((el) => !SETTLED_TAGS.has(parentOf(el)?.localName ?? '') && possible(el) && isLooseHead(el) && isNamed(el));
  const loose = heads.flatMap((head) => linesUnder(parentOf(head) ?? head).flatMap(childElementsOf).filter((cell) => shareColumn(cell, head) && parts.some((part) => holds(part, cell))));
  const isSummary = (/** @type {Element} */ cell) => cells.length + loose.length > 1 && isTotalRow((loose.includes(cell) ? parentOf(cell) : closest(cell, (el) => declaredRole(el) === 'row')) ?? cell);
  return [...cells, ...loose].filter((cell) => !isSummary(cell)).map((el) => ({ el, parts: [el], single: true }));
}
