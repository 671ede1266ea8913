// Whether the things of a bare noun are there. A heading, a caption or a column that bears the noun stays when they go.

/** What a value says in the place of one. */
const NO_VALUE = /^([-–—]+|n\/a|none|null|undefined|no ?one|nobody|not (set|available|provided|specified|assigned|given)|unassigned)$/i;

/** @param {string} text */
const endsInPlural = (text) => codeWords(text).slice(-1).some((word) => singular(word) !== word);

/** A value without the buttons that change it. @param {Found} value */
const ownTextOf = (value) => oneLine(value.skip || value.text ? valueText(value) : textBesideButtons(value)) || oneLine(valueText(value));

/** Whether a value is there. A nought is a total, and no comments. @param {Found} value @param {string} noun */
function holdsValue(value, noun) {
  const text = ownTextOf(value).replace(/^\(|[).]$/g, '');
  const isTally = endsInPlural(noun) || (cellAround(value.el) !== null && endsInPlural(columnOf(value.el)));
  if (isEmpty(value) || NO_VALUE.test(text) || (text === '0' && isTally) || (/^no /i.test(text) && saysNothingIsHere(text) && hasNoun(text, noun))) return NO;
  return /^(no|not|never|unknown|tb[acd])\b/i.test(text) ? UNSURE : YES;
}

/** Whether a place has any of the things that it is named after. "The cart" is there though it is empty. @param {Found} place @param {string} noun */
function holdsSome(place, noun) {
  const title = place.title ? textOf(place.title) : titlesOf(place)[0] ?? '';
  const lines = linesOf(textBesideButtons(place)).filter((line) => labelOf(line) !== labelOf(title));
  if (lines.length === 1 && NO_VALUE.test(lines[0]) && hasNoun(title, noun)) return NO;
  const deniesIt = lines.some((line) => /^(no|0|there (are|is) no|you have no)\b/i.test(line) && saysNothingIsHere(line) && hasNoun(line, noun));
  const isPlural = (/** @type {string} */ word) => singular(word) !== word && hasNoun(word, noun);
  if (!deniesIt && ![...codeWords(`${noun} ${title}`), ...markedAs(place.el)].some(isPlural)) return YES;
  const hasItems = elementsIn(place.parts).some((el) => isCollection(el) && itemsIn([el]).length > 0);
  if (isEmpty(place) || (deniesIt && !hasItems)) return NO;
  return deniesIt || /\(0\)$/.test(oneLine(title)) || lines.slice(0, 2).some(saysNothingIsHere) ? UNSURE : YES;
}

/** Whether there is anything to what bears a noun. @param {Found} found @param {string} noun */
function holdsAnyOf(found, noun) {
  if (found.single) return holdsValue(found, noun);
  // A box to search for products is none.
  if ((isField(found.el) || roleOf(found.el) === 'form') && elementsIn([found.el]).some((el) => roleOf(el) === 'searchbox' || /^(search|filter)\b/i.test(placeholderOf(el)))) return /search|filter/.test(noun) ? YES : NO;
  if (isControl(found.el)) return isPressable(found.el) && endsInPlural(noun) ? UNSURE : YES;
  if (found.item) return stemsOf(titlesOf(found)[0] ?? '').join() === stemsOf(noun).join() ? holdsSome(found, noun) : YES;
  const label = withoutCount(found.el);
  if (closest(found.el, (el) => roleOf(el) === 'columnheader')) return anyOf(cellsUnder([tableOf(found.el) ?? found.el], label), (cell) => holdsValue(cell, noun));
  const isOwn = (/** @type {Found} */ { title }) => title && (holds(title, found.el) || holds(found.el, title));
  const headed = found.title || linesOf(textOf(found.el)).length > 1 ? [] : sectionsTitled([document.documentElement], label).filter(isOwn);
  return holdsSome(headed[0] ?? found, noun);
}

/** A cell under "Comments" says how many there are. @param {Found[]} found @returns {Found[]} */
function talliedIn(found) {
  const tallyOf = (/** @type {Found} */ one) => (one.single && cellAround(one.el) && endsInPlural(columnOf(one.el)) ? /^\d{1,3}$/.exec(oneLine(valueText(one)))?.[0] : undefined);
  if (!found.some(tallyOf)) return found;
  return found.length === 1 ? Array(Number(tallyOf(found[0]))).fill(found[0]) : found.map((one) => ({ ...one, doubt: 'The column of that name holds a number for each row.' }));
}

/** Of all that bears the noun of a claim which says no more, the things themselves. @param {Found[]} found @param {Claim} claim @returns {Found[]} */
function thingsPresent(found, { target = {}, quantifier, list, that = [] }) {
  const isNoun = target.called ? isDescription(target) && (target.noun === 'element' || !(target.noun || target.word)) : target.noun === 'item' || (target.word && !target.noun);
  if (!isNoun || !quantifier || list || that.length || target.where?.length) return found;
  const noun = [target.called, target.word].filter(Boolean).join(' ') || 'item';
  const isCaption = (/** @type {Found} */ one) => !one.single && !isControl(one.el) && labelOf(textOfNodes(one.parts)) === labelOf(noun) && found.some((other) => other.single && !other.plural && !other.doubt);
  const present = found.filter((one) => !isCaption(one)).flatMap((one) => {
    // A count or a text bears out that a noun stands for what a place repeats. The noun alone does not.
    if (one.assumed && quantifier !== 'count') return [{ ...one, doubt: one.doubt ?? `No list or element there is labelled ${quoted(noun)}.` }];
    const truth = holdsAnyOf(one, noun);
    return truth === NO ? [] : [truth === YES ? one : { ...one, doubt: `It is unclear whether ${quoted(textOfNodes(one.parts))} means that there are any.` }];
  });
  return quantifier === 'count' ? talliedIn(present) : present;
}
