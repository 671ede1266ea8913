// Which items a noun with no name stands for, as in "3 products".

/** @param {Element} list @param {string} word */
function bearsWord(list, word) {
  const firstHead = roleOf(list) === 'table' ? [headsOf(list).map(headText).find(Boolean), ...allHeadsOf(list).map(headText).filter((head) => /^\S+ (name|title)$/i.test(head))].join(' ') : childElementsOf(list).filter(isHeadLine).map((line) => linesOf(textOf(line))[0])[0];
  const itemMarks = childElementsOf(list).slice(0, 2).flatMap(marksOf).filter((words) => words.length < 4 && /^(item|card|row|tile|entry)$/.test(words.at(-1) ?? '')).flat();
  const names = [nameOf(list), titleBefore(list), ...itemMarks, ...roleOf(list) === 'table' ? titleOf(list) : [], ...markedAs(list), ...markedAs(parentOf(list) ?? list), firstHead ?? '', ...isCollection(list) ? [] : childElementsOf(list).filter(isTitle).map(textOf)];
  const leadsItems = () => roleOf(list) === 'list' && list.childElementCount < 200 && [itemsIn([list]).filter((item) => !item.doubt)].some((items) => items.length > 1 && items.every(({ el }) => hasNoun(wordsOf(textOf(el)).slice(0, 2).join(' '), word)));
  return hasNoun(names.join(' '), word) || leadsItems();
}

/** @param {string} text @param {string} word */
const hasNoun = (text, word) => codeWords(text).some((own) => singular(own) === singular(codeWords(word).at(-1) ?? ''));

/** The elements that the markup calls by a noun, such as each "product-card". @param {Node[]} parts @param {string} word */
function markedItems(parts, word) {
  const noun = new RegExp(`^${squeezed(word)}((list)?item|card|row|tile|entry)?$`);
  const isOfKind = (/** @type {Element} */ el) => isMarkedAs(el, noun) || noun.test(squeezed(el.getAttribute('data-testid') ?? '')) || (ITEM_ROLES.has(roleOf(el)) && marksOf(el).some((words) => words.length === 2 && words[0] === word));
  const marked = elementsIn(parts).filter((el) => !parts.includes(el) && isOfKind(el) && !isField(el) && !isCollection(el) && !inChrome(el) && isDrawn(el));
  // The markup may call a whole list by the word for its items.
  const [sole, ...others] = outermost(marked);
  const group = sole && !others.length ? elementsIn([sole]).find((el) => isGroupOfRecords(el) && textOf(el).length * 2 > textOf(sole).length && childElementsOf(el).every((child) => isMarked(child, new RegExp(`^${stemsOf(word).at(-1)}$`)))) : undefined;
  if (group) return childElementsOf(group);
  // A link to write a review is none.
  const items = marked.filter((el) => ITEM_ROLES.has(roleOf(el)));
  return outermost(items.length ? marked.filter((el) => !isPressable(el) && !items.some((item) => item !== el && holds(el, item) && !items.includes(el))) : marked);
}

/** @param {Found[]} items @param {string} word @returns {Found[]} */
function takenFor(items, word) {
  const isBorneOut = ANY_ITEM.test(word) || hasStem(topicOf(document.documentElement), stemsOf(word).at(-1) ?? '');
  return isBorneOut ? items : items.map((item) => ({ ...item, assumed: true }));
}

/** Nouns that fit any item, so that the word before one says what kind it is. */
const ANY_ITEM = /^(item|entry|result|match|record|line|card|row|tile)$/;

/**
 * The words before a noun narrow it. "Paid orders" are those that show Paid; where none does, the page
 * must call them all so, as it does "search results".
 * @param {Found[]} found @param {string} phrase @returns {Found[]}
 */
function narrowedByPhrase(found, phrase) {
  const words = phrase.split(' ');
  const isKind = words.length > 1 && ANY_ITEM.test(words.at(-1) ?? '') && !/ed$|^(un|over)|^(paid|new|done|sent|pending)$/.test(words.at(-2) ?? '');
  const qualifier = words.slice(0, isKind ? -2 : -1).join(' ');
  if (!qualifier) return found;
  const isItem = (/** @type {Found} */ one) => one.item && !one.single;
  const showsIt = (/** @type {Found} */ { parts }) => elementsReading(parts, qualifier).some((el) => !closest(el, (above) => isControl(above) && roleOf(above) !== 'link' || isLabel(above)));
  const isCalledSo = (/** @type {Found} */ { el }) => {
    const around = [...markedAs(el).map(singular), ...stemsOf(shownTitleOf(listOf(el))), ...wordsAround(el), ...topicOf(document.documentElement), 'search'];
    return stemsOf(qualifier).every((word) => hasStem(around, word)) && !cellsUnder([el], qualifier).some((cell) => /^(yes|no|true|false|)$/i.test(textOfNode(cell.el)));
  };
  const isStatus = found.some((one) => isItem(one) && showsIt(one));
  return found.flatMap((one) => {
    if (!isItem(one) || (isStatus ? showsIt(one) : isCalledSo(one))) return [one];
    const isOther = isStatus && !containsWords(textOfNodes(one.parts), qualifier);
    return isOther ? [] : [{ ...one, doubt: one.doubt ?? `Nothing shows which of them are ${quoted(qualifier)}.` }];
  });
}

/** All the items that a noun with no name means in a place. @param {Found} scope @param {Target} target @returns {Found[]} */
const itemsMeant = (scope, target) => narrowedByPhrase(itemsOfNoun(scope, target), target.word ?? '');

/** @param {Found} scope @param {Target} target @returns {Found[]} */
function itemsOfNoun(scope, { noun, word = '' }) {
  if (scope.cells) return scope.cells;
  const ownCells = scope.item && noun !== 'row' ? cellsUnder(scope.parts, word || 'item') : [];
  if (ownCells.length) return ownCells;
  if (scope.parts.length === 1 && isCollection(scope.el)) {
    // A list of mixed entries may mark which of them are of the kind.
    const [all, isOfKind] = [itemsIn(scope.parts), (/** @type {Found} */ { el }) => !noun && el.classList.contains(word)];
    // A row of icons has no words by which to take them for the app's own things.
    if (!noun && all.length && !all.some(({ el }) => hasText(el) || elementsIn([el]).some((inner) => inner.localName === 'img'))) return all.map((item) => ({ ...item, doubt: `It is unclear whether the list holds ${word}s.` }));
    return all.some(isOfKind) ? all.filter(isOfKind) : noun || bearsWord(scope.el, word) ? all : takenFor(all, word);
  }
  const placed = scope.el !== document.documentElement;
  const marked = word && noun !== 'row' && !/item/.test(word) ? markedItems(scope.parts, word) : [];
  if (marked.length) return withOddOnes(marked).map((item) => (marked.includes(item.el) ? item : { ...item, doubt: `It is unclear whether ${quoted(textOf(item.el))} is a ${word}.` }));
  let lists = outermost(elementsIn(scope.parts).filter((el) => isCollection(el) && !isRecordsOwn(el) && !(el instanceof HTMLSelectElement) && (inChrome(scope.el) || !inChrome(el)) && (isThere(el) || isEmptyList(el))));
  if (noun === 'row' && lists.some((el) => roleOf(el) === 'table')) lists = lists.filter((el) => roleOf(el) === 'table');
  const lines = elementsIn(scope.parts).filter((el) => el.childElementCount > 1 && isHeadLine(el)).flatMap(linesUnder);
  const looseRows = lines.filter((el) => !isTotalRow(el)).map(asItem);
  if (noun === 'row' && looseRows.length && !lists.some((el) => roleOf(el) === 'table')) return looseRows;
  const loose = placed ? (lists.length ? [] : itemsIn(scope.parts).filter(({ el }) => noun !== 'row' || !CELL_ROLES.has(roleOf(el)))) : [...looseRows, ...looseItemsIn(scope.parts, lists).filter((item) => !lines.some((line) => holds(item.el, line) || holds(line, item.el)))];
  const listed = lists.flatMap((list) => itemsIn([list]));
  if (noun) return noun === 'row' && lists.some((el) => roleOf(el) === 'table') ? [...listed, ...looseRows.filter((row) => !lists.some((list) => holds(list, row.el)))] : [...listed, ...loose];
  const groups = [...new Set([...lists, ...loose.map((item) => listOf(item.el))])];
  const kind = word.replace(/ (card|row|item|entry|tile)$/, '');
  const bearing = groups.filter((el) => bearsWord(el, kind));
  if (bearing.length) return [...listed, ...loose].filter((item) => bearing.includes(listOf(item.el)));
  const captioned = valuesMeant(scope, word, 'read');
  const values = captioned.filter((value) => itemAround(value.el));
  if (values.length) return values;
  // A place that is full of something else than its empty list may well have them.
  const isUnclear = !listed.length && !loose.length && linesOf(textOfNodes(scope.parts)).length > 4;
  // The cells or lines of one record are alike in their markup, and each is another kind of thing.
  const areDetails = loose.length > 0 && Boolean(scope.item || loose.some(({ el }) => CELL_ROLES.has(declaredRole(el))));
  if (groups.length <= 1 && placed && !isUnclear && !areDetails) return takenFor([...listed, ...loose], kind);
  // On a page about them, they are what its one list with no other title holds.
  const untitled = groups.filter((el) => mayBeWhatPageHolds(el) && !emptyNoticeBefore(el, scope));
  if (untitled.length === 1 && !areDetails && topicOf(document.documentElement).includes(stemsOf(kind).at(-1) ?? '')) return [...listed, ...loose].filter((item) => listOf(item.el) === untitled[0]);
  if (!captioned.length || captioned.some((value) => value.doubt || holdsValue(value, word) !== NO)) unseen ||= `No list or element on the page is labelled ${quoted(word)}.`;
  return [];
}

/** The items of the lists that a page calls by a word. @param {Found} scope @param {string} word */
function itemsListedAs({ parts }, word) {
  return outermost(elementsIn(parts).filter((el) => /^(list|table)$/.test(roleOf(el)) && !inChrome(el) && isDrawn(el) && bearsWord(el, word))).flatMap((list) => itemsIn([list]));
}
