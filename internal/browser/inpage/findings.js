// The things that a claim is about, and whether each is as it says.

/** The twin of Claim.Purpose in package meaning. @param {Claim} claim @returns {Purpose} */
function purposeOf({ that: [filter] = [] }) {
  if (!filter) return 'look';
  if (filter.has || filter.field || filter.part === 'title') return 'scope';
  if (filter.state === 'checked') return 'toggle';
  if (/^(editable|required|invalid)$/.test(filter.state ?? '') || filter.part === 'placeholder') return 'fill';
  if (filter.attribute || filter.part === 'label') return 'look';
  if ((!filter.part && /^(contains|shows|pattern)$/.test(filter.match ?? '')) || filter.state === 'empty') return 'search';
  return filter.match ? 'read' : 'look';
}

/** @param {Found} found @param {Claim} claim @param {Question} question @param {number} i @returns {Finding} */
function examine(found, { that = [], list, quantifier }, question, i) {
  const before = doubts.length;
  const told = [...question.target?.where ?? [], ...that].some((filter) => filter.match && !filter.not);
  const holds = allOf(that, (filter) => meets(found, filter, { ...question, told }));
  const fits = list && wantedBy(list).map((filters) => allOf(filters, (filter) => meets(found, filter, question)));
  const isDoubted = holds === UNSURE || fits?.includes(UNSURE);
  return {
    meant: found.doubt ? UNSURE : YES, holds, fits, rank: found.rank ?? 0, group: found.group ? refOf(found.group) : 0,
    key: list && /scending$/.test(list.test) ? sortKeyOf(found, list.by) : undefined,
    why: found.doubt ?? (isDoubted ? doubts[before] ?? doubts.at(-1) : undefined),
    what: i < 8 ? describeInPlace(found.el) : '',
    seen: i < 12 || (holds === NO && quantifier === 'every' && i < 500) ? seenOf(found, that[0], list) : '',
  };
}

/** What a failure shows of a thing. @param {Found} found @param {Filter | undefined} filter @param {List | undefined} list @returns {string} */
function seenOf(found, filter, list) {
  const fields = list?.columns ?? (list?.by ? [list.by] : filter?.field ? [filter.field] : []);
  if (fields.length) return quoted(fields.map((name) => fieldsOf(found, name).map(shownText).join(', ')).join(' | '));
  if (filter?.attribute) return found.el.hasAttribute(filter.attribute) ? quoted(found.el.getAttribute(filter.attribute) ?? '') : 'no such attribute';
  if (filter?.part === 'title') return quoted(titlesOf(found)[0] ?? '');
  if (filter?.part === 'placeholder') return quoted(placeholderOf(found.el));
  if (filter?.state && filter.state !== 'empty' && found.parts.length) {
    /** @type {Record<string, string>} */
    const opposites = { enabled: 'disabled', expanded: 'collapsed', editable: 'read-only' };
    const is = STATES[filter.state](found);
    return is === undefined ? '' : is ? filter.state : opposites[filter.state] ?? `not ${filter.state}`;
  }
  if (!filter && !found.item && !found.single && !found.notice && found.at === undefined) return describeInPlace(found.el);
  return excerptOf(found.item && !filter ? textBesideButtons(found) : shownText(found), filter?.value ?? '');
}

/** The things of a claim in one place, those in its frames too. @param {Claim} claim @param {Found[]} start @param {Question} context */
function gather(claim, start, context) {
  const { target, quantifier, list, that, when } = claim;
  /** @type {Question} */
  const question = { ...context, target, that, when, purpose: purposeOf(claim), one: !quantifier && !list, singly: quantifier === 'count' || quantifier === 'every' };
  const located = locate(question, start);
  const isLeftOver = (/** @type {Found} */ { el }) => when === 'new' && target?.noun === 'dialog' && !isNew(el) && !el.matches(':modal, [aria-modal=true]');
  located.found = located.found.map((one) => (isLeftOver(one) ? { ...one, doubt: `${describe(one.el)} was there before the last action.` } : one));
  const things = list ? inReadingOrder(likeThings(located.found, claim), ({ el }) => el) : quantifier ? thingsPresent(likeThings(located.found, claim), claim) : located.found;
  if (things.length === 1 && !things[0].doubt) noteUse(things[0].el);
  // A place that has nothing but a frame has the frame's items, whatever they are called there.
  const inFrame = (/** @type {number} */ links) => (links === 1 && target?.within && target.word && !target.noun && !things.length ? { ...target, within: { css: 'body' } } : innerLinks(target, links));
  const framed = located.onward.map(({ frame, links }) => ({ links, reply: fromFrame(frame, { gather: true, claim: { ...claim, target: inFrame(links) } }) }));
  /** @type {Finding[]} */
  const findings = [...things.map((found, i) => examine(found, claim, question, i)), ...framed.flatMap(({ reply }) => reply?.findings ?? [])];
  const isPlaced = located.holders.length > 0 || framed.some(({ links, reply }) => links > 1 && reply?.isPlaced);
  const why = located.unseen || doubtAboutWideRows(claim, located.holders) || (things.length ? '' : doubtAboutUnknownRows(claim, located.holders)) || located.holders.find((holder) => holder.doubt)?.doubt || (framed.find(({ reply }) => reply?.unseen)?.reply.unseen ?? '');
  return { findings, things, onward: located.onward, holders: located.holders, isPlaced, missing: located.missing, unseen: why, lacksNeighbour: question.lacksNeighbour };
}

/** A line across a table is none of its rows, but a denial cannot pass over what it says. @param {Claim} claim @param {Found[]} holders */
function doubtAboutWideRows({ quantifier, target, that = [] }, holders) {
  const filters = [...target?.where ?? [], ...that];
  if (quantifier !== 'no' || target?.noun !== 'row' || !filters.length || filters.some(({ match, field, not }) => !/^(contains|shows)$/.test(match ?? '') || field || not)) return '';
  const isWide = (/** @type {Element} */ el) => el.parentElement?.localName === 'tbody' && !holdsData(el) && rowsOf(tableOf(el) ?? el).some(holdsData);
  const row = elementsIn(holders.flatMap((holder) => holder.parts)).find((el) => isWide(el) && filters.every((filter) => textContains(textOf(el), filter)));
  return row ? `A full-width row of the table says ${quoted(textOf(row))}.` : '';
}

/** Where nothing is known to be a row, a text that a row would have may be in one all the same. @param {Claim} claim @param {Found[]} holders */
function doubtAboutUnknownRows({ target, that = [], list }, holders) {
  if (!target || !(/^(row|item)$/.test(target.noun ?? '') || (list && !target.noun))) return '';
  const parts = holders.flatMap((holder) => holder.parts);
  const wanted = [target.called, list?.values?.[0], ...[...target.where ?? [], ...that].map(({ value, not }) => (not ? '' : value))].find(Boolean);
  const isInTable = (/** @type {Element} */ el) => closest(el, (above) => roleOf(above) === 'row') !== null;
  const stray = wanted && elementsReading(parts, wanted).find((el) => (!inChrome(el) || isInTable(el)) && !isInSentence(el) && !closest(el, (above) => isMessage(above) || isDialog(above) || isOrnament(above) || (roleOf(above) === 'heading' && !list)));
  const isKnown = () => (target.noun && elementsIn(parts).some((el) => isCollection(el) && !inChrome(el))) || holders.some((holder) => itemsMeant(holder, { noun: target.noun, word: target.noun ? undefined : target.word }).length > 0);
  return stray && (list || !isKnown()) ? `The page has ${quoted(wanted)}, but it is unclear which elements are its ${target.noun ?? target.word}s.` : '';
}

/** Of all that a name could mean, the things that a quantifier ranges over. Each counts once. @param {Found[]} found @param {Claim} claim */
function likeThings(found, { target, quantifier }) {
  if (found.some((one) => one.plural) && quantifier !== 'some' && quantifier !== 'no') return found.filter((one) => one.plural);
  if (target?.noun === 'text' && target.where?.some(({ stands }) => stands)) return found;
  // Whether a switch is one of "the checkboxes" is a matter of taste.
  if (target?.noun === 'checkbox' && !target.called && !/switch|toggle/.test(target.word ?? '') && found.some(({ el }) => roleOf(el) !== 'switch')) {
    return found.map((one) => (roleOf(one.el) === 'switch' ? { ...one, doubt: `The page also has ${describe(one.el)}.` } : one));
  }
  const isDescribed = target?.called && target.unquoted && !target.noun && !target.word;
  const all = isDescribed ? found.map((one) => (inChrome(one.el) && closest(one.el, isControl) && !target.within ? { ...one, doubt: `There is only ${describeInPlace(one.el)}.` } : one)) : found;
  if (!target?.called || target.noun === 'row' || target.noun === 'item') return all;
  return all.filter((one) => !all.slice(0, 200).some((other) => (other.rank ?? 0) > (one.rank ?? 0) && !other.doubt && (holds(one.el, other.el) || holds(other.el, one.el))));
}
