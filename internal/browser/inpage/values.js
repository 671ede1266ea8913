// The values and the columns that a name could stand for.

/** The cells and the captioned values that go by a name. @param {Found} scope @param {string} name @param {Purpose} purpose @returns {Found[]} */
function valuesMeant(scope, name, purpose) {
  const cells = cellsUnder(scope.parts, name).map((cell, _, all) => ranked({ ...cell, plural: true }, all.length > 1 ? MARKED : WELL, { column: name }));
  const sections = purpose === 'read' ? [] : sectionsTitled(scope.parts, name).filter((section) => linesOf(textOfNodes(section.parts)).length > 2 && section.title?.localName !== 'dt');
  // Letter case tells the title "Notes" from a caption "notes" elsewhere.
  const isOutdone = (/** @type {Found} */ value, /** @type {Found} */ { title }) => title && textOf(title).includes(name) && !textOf(parentOf(value.el) ?? value.el).includes(name);
  const values = valuesAfter(scope.parts, name).filter((value) => !sections.some((section) => section.parts.some((part) => holds(part, value.el)) || isOutdone(value, section)));
  return [...cells, ...values.map((value) => ranked(value, WELL, { after: name }))];
}

/** "The Order total" may be the Total in Order. @param {Found} scope @param {string} name @param {Purpose} purpose @returns {Found[]} */
function valuesOfTwoNames(scope, name, purpose) {
  const words = name.split(' ');
  return words.slice(1).flatMap((_, i) => {
    const [outer, inner] = [words.slice(0, i + 1).join(' '), words.slice(i + 1).join(' ')];
    return sectionsTitled(scope.parts, outer).flatMap((section) => valuesMeant(section, inner, purpose))
      .map((value) => ({ ...value, rank: rankOf(value.el, LOOSELY, BY_PART), forms: undefined }));
  });
}

/** @param {Found} scope @param {string} name @param {Purpose} purpose @returns {Found[]} */
function columnsMeant(scope, name, purpose) {
  const cells = cellsUnder(scope.parts, name);
  const hasHead = () => elementsReading(scope.parts, name).some((el) => closest(el, (above) => roleOf(above) === 'columnheader'));
  if (scope.item) return [...cells.map((cell) => ranked(cell, WELL, { column: name })), ...cells.length ? [] : valuesMeant(scope, name, 'read')];
  if (purpose === 'read') return cells.map((cell) => ranked(cell, WELL, { column: name }));
  if (!isLookedInto(purpose)) return [];
  return cells.length || hasHead() ? wholeColumns(cells, scope).map((column) => ranked(column, WELL)) : captionsAsColumn(scope, name);
}

/** The cells of each table as one thing. @param {Found[]} cells @param {Found} scope @returns {Found[]} */
function wholeColumns(cells, scope) {
  const tables = cells.length ? [...new Set(cells.map((cell) => tableOf(cell.el)))] : [null];
  return tables.map((table) => {
    const own = cells.filter((cell) => tableOf(cell.el) === table);
    return { el: table ?? scope.el, parts: own.map((cell) => cell.el), cells: own };
  });
}

/** Cards have a column where each has a caption. @param {Found} scope @param {string} name */
function captionsAsColumn(scope, name) {
  const values = valuesAfter(scope.parts, name).filter((value) => itemAround(value.el));
  return values.length > 1 ? [ranked({ el: scope.el, parts: values.flatMap((value) => value.parts), cells: values }, LOOSELY)] : [];
}
