// The checks that could be made of an element, and of what the last gesture has changed. rote keeps those that hold.

const LONGEST_QUOTE = 120;
const MOST_NEWS = 6;

/** The texts on the page as the last gesture began, and the name of the item that it was in. @type {{texts: Set<string>, item?: string}} */
let beforeGesture = { texts: new Set() };

/** @param {Element | null} el */
function noteTextsBefore(el) {
  const item = el && itemAround(el);
  const name = item && !inChrome(item) ? wordsForItem(item)[0]?.called : undefined;
  // A dialog may ask before the item goes.
  beforeGesture = { texts: new Set(isLargePage() ? [] : piecesOf([document.documentElement]).map(textOfNode)), item: el && closest(el, isDialog) ? beforeGesture.item : name };
}

/** As many whole words of a text as a tester would quote. @param {string} text */
function quotable(text) {
  const line = oneLine(text);
  return line.length <= LONGEST_QUOTE ? line : line.slice(0, line.lastIndexOf(' ', LONGEST_QUOTE) + 1 || LONGEST_QUOTE).trim();
}

/** @param {string} text @returns {Filter} */
const containing = (text) => ({ match: 'contains', value: quotable(text) });

/** @param {string} text @param {string} mood @param {boolean} isToast @returns {Claim[]} */
function checksOfMessage(text, mood, isToast) {
  const told = { quantifier: /** @type {const} */ ('some'), target: { noun: 'message', where: [...mood ? [{ mood }] : [], containing(text)] } };
  const toast = { quantifier: /** @type {const} */ ('some'), target: { noun: 'toast', where: [containing(text)] }, when: 'new' };
  return [...isToast && mood !== 'error' ? [toast, told] : [told, toast], { that: [containing(text)] }];
}

/** The text of a message, without that of its buttons. @param {Element} el */
const wordsOfMessage = (el) => linesOf(textOfNodes([el], (node) => !closest(parentOf(node), (above) => above !== el && isPressable(above) && !isInSentence(above) && holds(el, above)))).find((line) => /\p{L}/u.test(line)) ?? '';

/** @param {Element} el @returns {Filter | undefined} */
function stateOfControl(el) {
  if (isDisabled(el)) return { state: 'enabled', not: true };
  if (isToggle(el)) return { state: 'checked', not: !isChecked(el) };
  const value = isField(el) && !isPassword(el) && !passwordFields.has(el) ? valueOf(el) : undefined;
  if (value && (value.length > LONGEST_QUOTE || value.includes('\n'))) return containing(linesOf(value)[0]);
  return value === undefined ? undefined : value ? { part: 'value', match: 'is', value } : { state: 'empty' };
}

/** @param {Element} el @param {Element} [inner] the part of it that was pointed at @returns {Claim[]} the best first */
function checksOf(el, inner) {
  const targets = (/** @type {Purpose} */ purpose) => waysTo(el, purpose).map(({ target }) => target).filter(({ css }) => !css);
  const there = () => targets('look').filter(({ nth }) => !nth).map((target) => ({ quantifier: /** @type {const} */ ('some'), target }));
  const message = closest(el, (above) => hasRole(above, 'message') || (above === el && moodOf(el) === 'error'));
  if (message && !isControl(el) && wordsOfMessage(message)) return checksOfMessage(wordsOfMessage(message), moodOf(message), closest(message, (above) => styleOf(above).position === 'fixed' && !isDialog(above)) !== null);
  const { not, ...state } = (isControl(el) && stateOfControl(el)) || {};
  const pointed = isEditor(el) && inner && inner !== el ? linesOf(textOf(inner))[0] : '';
  if (pointed) return targets('read').map((target) => ({ target, that: [containing(pointed)] }));
  if (Object.keys(state).length) return targets('match' in state ? 'read' : 'look').map((target) => ({ target, that: [state], not }));
  const text = linesOf(textOf(el))[0] ?? '';
  const isCounter = isControl(el) && withoutCount(el) !== oneLine(textOf(el));
  if (isCounter) return targets('look').map((target) => ({ target, that: [containing(textOf(el))] }));
  if (!text || CONTROL_ROLES.has(roleOf(el)) || roleOf(el) === 'heading') return there();
  const value = text.replace(/^[^:\d]{1,40}:\s+/, '');
  const isCaptioned = isFigure(el) || value !== text || cellAround(el) !== null || siblingsOf(el, -1).filter(saysSomething).slice(0, 1).some(isCaptionLike);
  const [read, [record]] = [targets('read'), isInRecord(el) ? wordsForItem(itemAround(el) ?? el) : []];
  const values = read.filter(({ noun = 'column' }) => noun === 'column');
  const places = read.filter(({ noun = '', called }) => noun === 'dialog' || (record && /^(row|item)$/.test(noun) && called !== text));
  return [
    ...record?.called === text ? [{ quantifier: /** @type {const} */ ('some'), target: record }] : [],
    ...isCaptioned && value.length <= LONGEST_QUOTE ? values.map((target) => ({ target, that: [{ match: 'is', value }] })) : [],
    ...places.map((target) => ({ target, that: [containing(text)] })),
    { that: [containing(text)] },
  ];
}

/** @param {number} ref */
function checksOfPointed(ref) {
  const el = elementOf(ref);
  if (!el?.isConnected) return [];
  tellWhatRevealed(el);
  return checksOf(meantAt(el, 'look'), el);
}

/** The checks of each thing that is new since the last gesture, the most telling first. @returns {Claim[][]} */
function news() {
  const gone = goneMessages([document.documentElement]).map(({ text, mood }) => checksOfMessage(text, mood ?? '', true).filter(({ target }) => target));
  // Reading all of a large page would hold the person up.
  const pieces = piecesOf(isLargePage() ? [...document.querySelectorAll(`h1, dialog, [role=dialog], ${MESSAGE_SELECTOR}`)] : [document.documentElement]).filter((piece) => isDrawn(piece) && (!isLargePage() || isNew(piece)));
  const fresh = pieces.filter((piece) => !beforeGesture.texts.has(textOfNode(piece)) && !closest(piece, (el) => isField(el) || CHOICE_ROLES.test(roleOf(el)) || roleOf(el) === 'tooltip'));
  const told = fresh.filter((piece) => closest(piece, (el) => hasRole(el, 'message')) && !closest(piece, isControl));
  const titles = fresh.flatMap((piece) => closest(piece, (el) => roleOf(el) === 'heading' && (el.localName === 'h1' || closest(el, isDialog))) ?? []);
  // Of a whole new page, only its title tells.
  const changed = titles.length || !actions || isLargePage() ? [] : fresh.filter((piece) => !told.includes(piece)).sort((a, b) => Number(isFigure(b)) - Number(isFigure(a)));
  const { item } = beforeGesture;
  const lost = item && !isLargePage() && !containsWords(textOf(document.documentElement), item) && !titles.length ? [[{ that: [containing(item)], when: 'now', not: true }]] : [];
  const [first, rest] = [[...told, ...titles.slice(0, 1)], changed].map((all) => all.slice(0, MOST_NEWS).map((el) => checksOf(meantAt(el, 'look'))));
  // A bare figure would be found somewhere on nearly any page.
  return [...gone, ...first, ...lost, ...rest.map((claims) => claims.filter(({ target, that }) => target || /\p{L}/u.test(that?.[0].value ?? '')))];
}
