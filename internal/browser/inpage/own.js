// What the app's own nouns stand for, as in `the product "Sencha"`.

/** The app's own noun stands for an item, a column or a caption, or for what the markup calls so. @param {Found} scope @param {Target} target @param {Question} question @returns {Found[]} */
function ownThingsCalled(scope, target, question) {
  const { word = '', called = '' } = target;
  const values = valuesMeant(scope, word, 'read');
  const matching = values.flatMap((value) => {
    const truth = thingIs(value, { match: 'names', value: called });
    const item = value.plural && question.purpose === 'scope' && itemAround(value.el);
    return truth ? [{ ...item ? asItem(item) : value, rank: value.rank, forms: undefined, doubt: value.doubt ?? (truth < YES ? doubts.at(-1) : undefined) }] : [];
  });
  const blocks = isOperated(question.purpose ?? 'look') ? [] : blocksHeaded(scope, target, question.purpose ?? 'look');
  if (blocks.length && !values.some((value) => value.plural)) return blocks;
  const controls = elementsMeant(scope, { called }, question).filter((one) => (isPressable(one.el) || isToggle(one.el)) && (isOperated(question.purpose ?? 'look') || !inChrome(one.el)));
  // What a gesture wants of a value is the control that it is written on.
  const offered = isOperated(question.purpose ?? 'look') ? controls.filter((one) => matching.some((value) => value.parts.some((part) => holds(part, one.el)))) : [];
  if (offered.length) return offered;
  if (matching.length || values.some((value) => value.plural)) return matching;
  const marked = markedItems(scope.parts, word);
  const items = itemsCalled(scope, target).filter((item) => !item.longer);
  const lists = elementsIn(scope.parts).filter((el) => isCollection(el) && !inChrome(el) && bearsWord(el, word));
  const isKnown = lists.length + marked.length > 0;
  const isOfTheKind = (/** @type {Found} */ item) => (!isKnown && !target.under && !/\p{Sc}/u.test(called) && !hasNoun(emptyNoticeBefore(item.el, scope), word)) || [...lists, ...marked].some((el) => holds(el, item.el) || holds(item.el, el)) || isFiledUnder(item.el, word);
  const lines = elementsReading(scope.parts, called).filter((el) => !inChrome(el) && (marked.some((one) => holds(one, el)) || isOwnLine(el))).map(whole);
  const isSure = (/** @type {Found} */ one) => marked.some((el) => holds(el, one.el)) || isFlaggedAs(one.el, word) || (!values.length && !lists.length && !target.under && closest(one.el, (el) => el.localName === 'h1') !== null) || (isControl(one.el) && (question.purpose !== 'look' || isOfferedAs(one.el, word)));
  return [
    ...items.map((item) => ({ ...item, forms: isKnown ? [{ word, called, unquoted: target.unquoted, under: word }] : undefined, doubt: item.doubt ?? (isOfTheKind(item) ? undefined : `It is not one of the items that the page calls ${quoted(word)}.`) })),
    ...[...controls, ...lines].filter((one) => !items.some((item) => holds(item.el, one.el) && !isOperated(question.purpose ?? 'look')) && !closest(one.el, isMessage))
      .map((one) => ({ ...one, forms: undefined, rank: isControl(one.el) && isOperated(question.purpose ?? 'look') ? rankOf(one.el, WELL, BY_NAME + 0.5) : rankOf(one.el, PLAIN_TEXT, BY_NAME), doubt: isSure(one) ? one.doubt : `Nothing says that ${quoted(called)} is a ${word} here.` })),
  ];
}

/** @param {Element} el */
function isOwnLine(el) {
  const block = closest(el, startsLine);
  return block !== null && labelOf(textBesideButtons(whole(block))) === labelOf(textOf(el));
}

/** Whether the nearest title over an item, or the id of its list, has a word. @param {Element} item @param {string} word */
function isFiledUnder(item, word) {
  const list = listOf(item);
  return hasNoun(`${titleBefore(list)} ${list.getAttribute('id') ?? ''} ${nameOf(list)}`, word) && !saysNothingIsHere(titleBefore(list));
}

/** Whether a control is among the choices of a popup that goes by a word. @param {Element} control @param {string} word */
const isOfferedAs = (control, word) => closest(control, (el) => (isDialog(el) || /^(menu|listbox)$/.test(roleOf(el))) && goesBy(el, singular(word), [singular(word)])) !== null;

/**
 * The parts of the page that have a thing's name as their heading. One is surely that thing if the page calls it by
 * the noun. It will also do as a place to look into, unless the page has other things of that noun.
 * @param {Found} scope @param {Target} target @param {Purpose} purpose @returns {Found[]}
 */
function blocksHeaded({ parts }, { word = '', called = '' }, purpose) {
  const noun = stemsOf(word).at(-1) ?? '';
  const isName = (/** @type {Element} */ el) => [called, `${word} ${called}`, `${word}: ${called}`].some((name) => labelOf(withoutCount(el)) === labelOf(name));
  const isOfKind = (/** @type {Element} */ el) => marksOf(el).some((words) => words.length < 4 && words.includes(noun) && !words.some((own) => own !== noun && ADJUNCT.test(own)));
  const headings = elementsIn(parts).filter((el) => roleOf(el) === 'heading' && isDrawn(el) && !inChrome(el) && !closest(el, isMessage));
  return headings.filter(isName).flatMap((title) => {
    const peers = headings.filter((other) => other !== title && shapeOf(other) === shapeOf(title) && shapeOf(parentOf(other) ?? other) === shapeOf(parentOf(title) ?? title));
    /** @type {Element[]} */
    const own = [];
    for (let el = parentOf(title); el && !parts.includes(el) && !el.matches('body') && roleOf(el) !== 'main' && headings.find((one) => holds(el ?? title, one)) === title && !peers.some((peer) => holds(el ?? title, peer)); el = parentOf(el)) own.push(el);
    const block = own.findLast(isOfKind);
    if (block) return [{ ...ranked(whole(block), WELL), title }];
    const isPlace = isLookedInto(purpose) && !itemAround(title) && !markedItems(parts, word).length;
    return isPlace || hasNoun(textOf(title).replace(called, ''), word) ? [{ ...ranked(sectionUnder(title), MARKED), title }] : [];
  });
}

/** A value may have an icon for its caption, as a place has a pin. @param {Element} value @param {string} word */
function isFlaggedAs(value, word) {
  const line = closest(value, (el) => textOfNode(parentOf(el) ?? el) !== textOfNode(value)) ?? value;
  return descendantsOf(line).some((el) => el.matches('svg, i, img') && !hasText(el) && [...hintsOf(el), ...codeWords(nameOf(el))].includes(singular(word)));
}
