// Claims about several things together: which they are, and their order.

/** @param {List} list @returns {Filter[][]} */
function wantedBy({ values = [], match = 'names', columns = [], rows = [] }) {
  return [...values.map((value) => [{ match, value }]), ...rows.map((row) => row.map((value, i) => ({ field: columns[i], match: 'is', value })))];
}

/** @param {Found} found @param {string | undefined} by */
function sortKeyOf(found, by) {
  const keyOf = (/** @type {Found} */ value) => badgeOf(value)[0] ?? shownText(value);
  if (by) return fieldsOf(found, by).filter((value) => !value.doubt).map(keyOf).at(0);
  const title = found.item && roleOf(found.el) !== 'row' ? descendantsOf(found.el).find((el) => roleOf(el) === 'heading') ?? pieceThatStandsOut(found) : undefined;
  const lines = linesOf(textBesideButtons(found));
  return found.single || found.el instanceof HTMLOptionElement ? keyOf(found) : title ? textOf(title) : lines.slice(0, /^#?\d+\.?$/.test(lines[0] ?? '') ? 2 : 1).join(' ');
}

/** The words of an item that are in larger or bolder type than its first, as a name is under a brand. @param {Found} found */
function pieceThatStandsOut({ parts }) {
  const [first, ...rest] = piecesOf(parts).filter((el) => hasLetters(el) && !isFigure(el) && !isOrnament(el) && !isInSentence(el) && !closest(el, (above) => roleOf(above) === 'button'));
  const weightOf = (/** @type {Element} */ el) => fontSizeOf(el) * 1000 + Number(styleOf(el).fontWeight);
  return rest.find((el) => weightOf(el) > weightOf(first) && !shareLine(el, first));
}

/** Whether each wanted thing can have an item of its own. @param {number} wanted @param {number} items @param {(item: number, wanted: number) => boolean} fits */
function canPair(wanted, items, fits) {
  /** @type {Map<number, number>} */
  const owners = new Map();
  /** @type {(one: number, tried: Set<number>) => boolean} */
  const assign = (one, tried) => Array.from({ length: items }).some((_, item) => {
    if (tried.has(item) || !fits(item, one)) return false;
    tried.add(item);
    const owner = owners.get(item);
    if (owner !== undefined && !assign(owner, tried)) return false;
    owners.set(item, one);
    return true;
  });
  return Array.from({ length: wanted }).every((_, one) => assign(one, new Set()));
}

/** The test, with each doubt about a fit settled one way. @param {List} list @param {Finding[]} items @param {number} least @param {boolean} denied */
function listHolds(list, items, least, denied) {
  const wanted = wantedBy(list).length;
  const fits = (/** @type {number} */ item, /** @type {number} */ one) => Math.min(items[item].fits?.[one] ?? NO, items[item].meant) >= least;
  const range = Array.from({ length: wanted }, (_, one) => one);
  if (list.test === 'includes' && denied) return items.some((_, item) => range.some((one) => fits(item, one)));
  if (list.test === 'includes') return canPair(wanted, items.length, fits);
  if (list.test === 'only') return items.every((_, item) => range.some((one) => fits(item, one))) && range.every((one) => items.some((_, item) => fits(item, one)));
  if (list.test === 'equals') return items.length === wanted && range.every((one) => fits(one, one));
  return items.reduce((next, _, item) => (next < wanted && fits(item, next) ? next + 1 : next), 0) === wanted;
}

/** @param {List} list @param {Finding[]} items @param {boolean} partial @param {boolean} denied */
function judgeList(list, items, partial, denied) {
  if (/scending$/.test(list.test)) {
    if (items.some(({ key, meant }) => key === undefined || meant < YES)) return doubt(items.find(({ why }) => why)?.why ?? `Not every item has a value ${quoted(list.by ?? '')}.`);
    const sorted = areSorted(items.map(({ key = '' }) => key), list.test === 'descending');
    return partial ? Math.min(sorted, UNSURE) : sorted;
  }
  const sure = items.filter(({ meant }) => meant === YES);
  const [surely, possibly] = [listHolds(list, items, YES, denied), listHolds(list, items, UNSURE, denied) || listHolds(list, sure, UNSURE, denied)];
  const isClosed = /^(only|equals)$/.test(list.test);
  if (partial) return surely && !isClosed ? YES : UNSURE;
  return surely ? YES : possibly ? UNSURE : NO;
}
