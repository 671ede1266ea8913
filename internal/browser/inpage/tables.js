// Rows, columns and cells, of HTML tables and of ARIA grids alike.

/** @type {(row: Element) => Element[]} */
const cellsOf = perLook((row) => childElementsOf(row).flatMap((child) => (CELL_ROLES.has(declaredRole(child)) ? [child] : cellsOf(child))));

/** @param {Element} cell */
const spanOf = (cell) => Number(cell.getAttribute('colspan') ?? cell.getAttribute('aria-colspan')) || 1;

/** A header, a footer and a "nothing found" row are no data. @param {Element} row */
function holdsData(row) {
  if (row.parentElement?.localName === 'tfoot') return false;
  const cells = cellsOf(row);
  return cells.some((cell) => declaredRole(cell) === 'cell') && !(cells.length === 1 && spanOf(cells[0]) > 1);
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

/** Whether a table is just the fixed head of the table after it. @param {Element} table */
function isOnlyHead(table) {
  const head = rowsOf(table).some(holdsData) ? undefined : ownHeaderRow(table);
  /** @type {Element | null} */
  let holder = table;
  for (let level = 0; head && holder && level < 5; level++, holder = parentOf(holder)) {
    const after = elementsIn(siblingsOf(holder, 1).filter(isElement).slice(0, 1)).find((el) => declaredRole(el) === 'table');
    if (after) return holds(head, headsOf(after)[0] ?? after);
  }
  return false;
}

/** A row's cells, each as often as the columns that it spans. @param {Element} row */
const byColumn = (row) => cellsOf(row).flatMap((cell) => Array.from({ length: Math.min(spanOf(cell), 100) }, () => cell));

/** @param {Element} head */
const headText = (head) => oneLine(textOf(head)) || nameOf(head);

/** @param {Element} cell */
function columnOf(cell) {
  const row = closest(cell, (above) => declaredRole(above) === 'row');
  const table = row && tableOf(row);
  const head = row && table && holdsData(row) ? headsOf(table)[byColumn(row).indexOf(cell)] : undefined;
  return head ? headText(head) : '';
}

/** @param {Element} table */
function readTable(table) {
  const rows = rowsOf(table).filter((row) => holdsData(row) && isDrawn(row));
  return [headsOf(table).map(headText), ...rows.map((row) => byColumn(row).map((cell) => oneLine(contentOf(cell))))];
}
