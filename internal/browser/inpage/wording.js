// The words by which a tester would name an element. Each is looked up again, and kept only if it finds that element alone.

const LONGEST_NAME = 60;
/** A count, a time or an id is another on the next run. */
const PASSING = /\b(ago|now|today|yesterday)\b|\d:\d\d|\b(19|20)\d\d\b|#\d|^\d+ /i;

/** @type {Record<string, Target>} */
const SPOKEN_NOUNS = {
  switch: { noun: 'checkbox', word: 'switch' }, columnheader: { noun: 'header', word: 'column header' }, file: { noun: 'field' }, iframe: { noun: 'frame' },
  menuitemcheckbox: { noun: 'menu item' }, menuitemradio: { noun: 'menu item' }, radiogroup: { noun: 'dropdown', word: 'radio group' }, menu: { noun: 'menu' },
  banner: { noun: 'top bar' }, navigation: { noun: 'navigation' }, complementary: { noun: 'sidebar' }, contentinfo: { noun: 'footer' }, main: { noun: 'main content' },
  toolbar: { noun: 'toolbar' }, article: { noun: 'section' }, tabpanel: { noun: 'section', word: 'panel' },
};

/** @param {Element} el @param {Purpose} purpose @returns {Target} */
function nounFor(el, purpose) {
  if (isField(el) && isDocumentField(el)) return { noun: 'editor' };
  if (purpose === 'choose' && isPressable(el)) return { noun: el.matches('[aria-haspopup=dialog]') ? 'dropdown' : 'menu' };
  if (takesText(el) && (purpose !== 'choose' || roleOf(el) !== 'combobox')) return { noun: 'field' };
  const noun = ROLE_NOUNS[roleOf(el)];
  return SPOKEN_NOUNS[roleOf(el)] ?? (noun ? { noun } : {});
}

/** Drops what no tester would write, and puts last what is long, has no words or will not last. @param {string[]} texts */
function bestNames(texts) {
  const flaws = (/** @type {string} */ text) => Number(text.length > LONGEST_NAME) * 4 + Number(!/\p{L}/u.test(text)) * 2 + Number(PASSING.test(text));
  const names = texts.map((text) => oneLine(text).replace(/(?<=\S)\s*[:*]+$/, '')).filter((text) => text !== '' && text.length <= 200);
  return [...new Set(names)].sort((a, b) => flaws(a) - flaws(b));
}

/** What an element could be called, wherever it stands. @param {Element} el @param {Purpose} purpose @returns {Target[]} */
function ownWordsFor(el, purpose) {
  const noun = nounFor(el, purpose);
  const lines = isField(el) && !isToggle(el) ? [] : linesOf(textOf(el));
  const short = isPressable(el) ? [withoutCount(el), nameOf(el)].map((name) => name.replace(ASIDE, '')) : [];
  const own = namesOf(el, purpose).sort((a, b) => b.closeness - a.closeness).map(({ name }) => name);
  // A box that has a cell to itself goes by its row.
  const names = isToggle(el) && !nameOf(el) && isAloneInCell(el) ? [] : bestNames([...lines.length > 1 ? lines.slice(0, 2) : [], ...isField(el) ? leadsOfLabel(el) : [], ...short, ...own, ...lines.slice(0, 1)]).slice(0, 5);
  const icon = isControl(el) && !isField(el) && !hasLetters(el) ? ICONS.find((words) => words.some((word) => word === textOfNode(el) || (word.length > 2 && hintsOf(el).includes(word)))) : undefined;
  const asIcon = icon ? [{ noun: 'icon', called: icon.find((word) => word.length > 2 && hintsOf(el).includes(word)) ?? icon[0], unquoted: true }] : [];
  const unnamed = roleOf(el) === 'file' ? [{ noun: 'file field' }] : noun.noun ? [noun] : [];
  const [worded, signs] = [true, false].map((wanted) => names.filter((name) => /[\p{L}\p{N}]/u.test(name) === wanted).flatMap((called) => [{ ...noun, called }, ...noun.noun ? [{ called }] : []]));
  return [...worded, ...asIcon, ...signs, ...unnamed];
}

/** @param {Element} item @param {Element} [but] the thing in it that is being placed @returns {Target[]} */
function wordsForItem(item, but) {
  const pieces = piecesOf([item]).filter((piece) => !(but && holds(but, piece)) && !closest(piece, (above) => roleOf(above) === 'button' && holds(item, above))).slice(0, 8);
  const titles = pieces.filter((piece) => closest(piece, (above) => isTitle(above) && holds(item, above)));
  const noun = roleOf(item) === 'row' ? { noun: 'row' } : titles.length ? { noun: 'item', word: 'card' } : { noun: 'item' };
  return bestNames([...titles, ...pieces].map((piece) => textBesideButtons(whole(piece)))).slice(0, 3).map((called) => ({ ...noun, called }));
}

/** @param {Element} holder @param {Element} [but] the thing in it that is being placed @returns {Target[]} */
function wordsForHolder(holder, but) {
  const [role, noun] = [roleOf(holder), nounFor(holder, 'scope')];
  if (isControl(holder) && !isDropdown(holder)) return [];
  const [first] = piecesOf([holder]);
  const title = first && !(but && holds(but, first)) ? closest(first, (above) => above === holder || isTitle(above)) : null;
  const heading = title && title !== holder && title.localName !== 'h1' ? [{ noun: 'section', called: bestNames([textOf(title)])[0] }] : [];
  const named = noun.noun && !/^(banner|contentinfo|main)$/.test(role) ? bestNames([...besideOf(holder), nameOf(holder)]).slice(0, 2).map((called) => ({ ...noun, called })) : [];
  const sole = noun.noun && noun.noun !== 'section' ? [noun] : [];
  return (role === 'dialog' ? [...sole, ...named] : [...named, ...heading, ...sole]).filter(({ called }) => (called?.length ?? 0) <= LONGEST_NAME);
}

/** What a query surely finds for a step, as binding would have it. @param {Target} target @param {Purpose} purpose */
const surelyFound = (target, purpose) => survey({ target, purpose }).found.filter((one) => !one.doubt);

/** When the search for a wording is given up. A person's click waits for it. */
let wordingEnds = Infinity;

/** The words for each thing that holds an element, nearest first. @param {Element} el @param {boolean} [itself] it may be the place @returns {Target[]} */
function placesAround(el, itself = false) {
  const item = itemAround(el);
  const holdsIt = (/** @type {Target} */ place) => native.now() < wordingEnds && surelyFound(place, 'scope').map(({ parts }) => parts.some((part) => holds(part, el))).join() === 'true';
  /** @type {Target[]} */
  const holders = [];
  const placed = itself ? undefined : el;
  for (let above = itself ? el : parentOf(el); above && above !== document.body; above = parentOf(above)) {
    if (above !== item) holders.push(...ITEM_ROLES.has(roleOf(above)) ? wordsForItem(above, placed).slice(0, 1) : wordsForHolder(above, placed));
  }
  const items = item && item !== placed ? wordsForItem(item, placed) : [];
  const named = items.filter(holdsIt);
  // On a large page each look is slow, and a name for the item is all that is needed.
  if (named.length && isLargePage()) return named;
  const places = [...new Map(holders.map((place) => [keyOf(place), place])).values()].slice(0, isLargePage() ? 2 : 12).filter(holdsIt);
  const inPlaces = (/** @type {Target} */ words) => places.map((within) => ({ ...words, within }));
  const own = named.length ? named : items.slice(0, 1).flatMap(inPlaces).filter(holdsIt);
  const position = item && !own.length && ITEM_ROLES.has(roleOf(item)) ? itemsIn([listOf(item)]).findIndex((one) => one.el === item) + 1 : 0;
  const counted = { noun: item && roleOf(item) === 'row' ? 'row' : 'item', nth: position };
  return [...own.slice(0, 2), ...places, ...position ? [[counted, ...inPlaces(counted)].find(holdsIt) ?? []].flat() : []];
}

/** Any text may stand beside a value. Only a few lasting words that are no news introduce it. @param {Element} piece */
const mayBeCaption = (piece) => isCaptionLike(piece) || (/^\D*$/.test(textOfNode(piece)) && textOfNode(piece).split(' ').length < 4 && !closest(piece, (el) => isMessage(el) || isPressable(el)));

/** The short texts that stand nearest to an element. @param {Element} el @param {(piece: Element) => boolean} [suits] */
function textsNear(el, suits = (piece) => !closest(piece, isMessage)) {
  const holder = closest(parentOf(el), (above) => piecesOf([above]).some((piece) => !holds(el, piece) && hasLetters(piece)));
  const distance = (/** @type {Element} */ piece) => Math.abs(boxOf(piece).top - boxOf(el).top) * 4 + Math.abs(boxOf(piece).left - boxOf(el).left) / 10;
  const pieces = holder ? piecesOf([holder]).slice(0, 60).filter((piece) => !holds(el, piece) && hasLetters(piece)) : [];
  return bestNames(pieces.sort((a, b) => distance(a) - distance(b)).slice(0, 3).filter(suits).map(textOfNode)).filter((text) => text.length <= LONGEST_NAME);
}

/** The one "Delete" that shows may do so only because the mouse is on its row. @param {Element} el @param {Target} target @param {Purpose} purpose */
function hasTwinOnHover(el, target, purpose) {
  const item = isOperated(purpose) ? itemAround(el) : null;
  const isInNextItem = (/** @type {Element} */ other) => closest(other, (above) => above !== item && item !== null && parentOf(above) === parentOf(item)) !== null;
  return item !== null && item !== el && locate({ target: { ...target, nth: undefined }, purpose, hidden: true }).found.some((one) => !one.doubt && roleOf(one.el) === roleOf(el) && !isShown(one.el) && isInNextItem(one.el));
}

/** @param {Found} found @param {Element} el @param {Purpose} purpose */
function isTheOne(found, el, purpose) {
  if (found.el === el) return true;
  if (isLookedInto(purpose) || (found.single && textOfNode(found.el) === textOfNode(el))) return found.parts.some((part) => holds(part, el) || holds(el, part));
  // A text is found in its innermost element, and a click on that reaches the control round it.
  return !isField(el) && holds(el, found.el) && (clickedAt(found.el) === el || textOfNode(found.el) === textOfNode(el));
}

/** Whether an element is in a row or in a card with a title, and not merely in a block that has a like neighbour. @param {Element} el */
function isInRecord(el) {
  const item = itemAround(el);
  return item !== null && (roleOf(item) === 'row' || (ITEM_ROLES.has(roleOf(item)) && !inChrome(item) && descendantsOf(item).some((inner) => roleOf(inner) === 'heading')));
}

/** Every wording worth a try, the most natural first. @param {Element} el @param {Purpose} purpose @returns {Generator<Target>} */
function* wordingsOf(el, purpose) {
  if (purpose === 'scope' && declaredRole(el) !== 'iframe') return yield* placesAround(el, !isControl(el));
  /** @type {Target[] | undefined} */
  let known;
  const places = () => (known ??= placesAround(el));
  // A figure in a cell is known by its column, and not by what it is today.
  const cell = (isLookedInto(purpose) ? !isField(el) : !CONTROL_ROLES.has(roleOf(el)) && !hasLetters(el)) ? cellAround(el) : null;
  if (cell && columnOf(cell)) yield* places().filter(({ noun }) => noun === 'row').map((within) => ({ noun: 'column', called: columnOf(cell), within }));
  const isValue = isLookedInto(purpose) && !isControl(el) && declaredRole(el) !== 'iframe';
  /** @type {Target[]} */
  const captions = isValue ? bestNames([/^([^:\d]{1,40}):/.exec(textOfNode(el))?.[1] ?? '', ...textsNear(el, mayBeCaption)]).map((called) => ({ called })) : [];
  const own = (isValue ? captions : ownWordsFor(el, purpose)).slice(0, isLargePage() ? 1 : undefined).filter((target) => locate({ target, purpose }).found.some((one) => !one.doubt && isTheOne(one, el, purpose)));
  for (const target of own.filter(({ called }) => called)) {
    if (roleOf(el) === 'button' && closest(el, isDialog)) yield { ...target, within: { noun: 'dialog' } };
    // The only "Remove" today is that of one record, and a step that says which is the stronger.
    if (roleOf(el) === 'button' && isInRecord(el)) yield* places().slice(0, 1).filter(({ called = '' }) => /^\p{L}\D*$/u.test(called) && !containsWords(nameOf(el), called)).map((within) => ({ ...target, within }));
    yield target;
    yield* places().map((within) => ({ ...target, within }));
    if (target === own[0] && !isValue) yield* textsNear(el).map((called) => ({ ...target, near: { called } }));
  }
  for (const target of own.filter(({ called }) => !called)) {
    if (/^(editor|file field|frame|slider)$/.test(target.noun ?? '')) yield target;
    yield* places().map((within) => ({ ...target, within }));
    yield* textsNear(el).map((called) => ({ ...target, near: { called } }));
  }
  if (isValue) return yield* places();
  const counted = (/** @type {Target} */ target) => {
    const all = inReadingOrder(locate({ target, purpose }).found.filter((one) => !one.doubt), (one) => one.el);
    return { ...target, nth: all.findIndex((one) => isTheOne(one, el, purpose)) + 1 };
  };
  for (const target of own.slice(0, 1)) yield* [...places().slice(0, 2).map((within) => ({ ...target, within })), target].map(counted).filter(({ nth }) => nth);
  yield* ['data-testid', 'id', 'name'].filter((name) => /^[A-Za-z][\w-]*$/.test(el.getAttribute(name) ?? '')).map((name) => ({ css: name === 'id' ? `#${el.id}` : `[${name}=${el.getAttribute(name)}]` }));
}

/** What binding would learn of a query and of those that place it. @param {Target} target @param {Purpose} purpose @returns {Sighted[]} */
function sightedFor(target, purpose) {
  const [found] = surelyFound(target, purpose);
  const { within, near, nth } = target;
  const fits = (/** @type {Target} */ form) => surelyFound({ ...form, within, near, nth }, purpose).map(({ el }) => el === found.el).join() === 'true';
  const own = found ? [{ query: target, thing: { ...factsOf(found), ref: refOf(found.el), forms: found.forms?.slice(0, 3).filter(fits) } }] : [];
  return [...own, ...near ? sightedFor({ ...near, within }, 'look') : [], ...within ? sightedFor(within, 'scope') : []];
}

/** In milliseconds. The page waits for this, so spare wordings get little time. */
const TIME_FOR_SPARES = 40;
const TIME_FOR_ONE = 3000;
const MOST_WAYS = 4;
/** With no hurry, the places further out are offered too, since a sentence may call for one of those. */
const MOST_WAYS_UNHURRIED = 16;

/** The wordings that find an element and no other. @param {Element} el @param {Purpose} purpose @param {number} [spare] @returns {Way[]} */
function waysTo(el, purpose, spare = TIME_FOR_SPARES) {
  const ways = [];
  wordingEnds = native.now() + Math.max(spare, TIME_FOR_ONE);
  for (const target of wordingsOf(el, purpose)) {
    const found = surelyFound(target, purpose);
    if (found.length === 1 && isTheOne(found[0], el, purpose) && !hasTwinOnHover(el, target, purpose)) {
      ways.push({ target, sighted: sightedFor(target, purpose) });
      wordingEnds = Math.min(wordingEnds, native.now() + spare);
    }
    if (ways.length === (spare === Infinity ? MOST_WAYS_UNHURRIED : MOST_WAYS) || native.now() > wordingEnds) break;
  }
  return ways;
}

/** @param {{ref: number, purpose: Purpose}} request */
function waysToPointed({ ref, purpose }) {
  const el = elementOf(ref);
  return el?.isConnected ? waysTo(declaredRole(el) === 'iframe' ? el : meantAt(el, purpose), purpose, Infinity) : [];
}
