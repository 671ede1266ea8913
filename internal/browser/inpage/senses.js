// All that a sentence's words could stand for. Presence, absence and binding share this one list.

/** The dialog in front, once for each look. */
const modalOf = perLook(() => topModal() ?? null);

/** What can be seen goes first, then what is in the modal, a name that a person can read, the kind, and the closest name. @param {Element} el @param {number} fit @param {number} closeness */
function rankOf(el, fit, closeness) {
  const modal = modalOf(document.documentElement);
  return (isThere(el) ? 1e5 : 0) + (modal && holds(modal, el) ? 1e4 : 0) + (closeness >= BY_PART ? 1e3 : 0) + fit * 100 + closeness * 2;
}

/** @param {Target} target */
const isWorded = ({ noun, word, called, has }) => Boolean(noun || word || called) && !has;

/** Ranks a thing that is not an element with a name of its own. @param {Found} found @param {number} fit @param {Target} [form] @returns {Found} */
const ranked = (found, fit, form) => ({ ...found, rank: rankOf(closest(found.el, isThere) ?? found.el, fit, BY_NAME + 0.5), forms: form && [form] });

/** @param {Found} scope @param {Target} target @param {Question} question @returns {Found[]} */
function elementsMeant(scope, target, question) {
  const { purpose = 'look', hidden } = question;
  const tests = testsOf(target);
  const isPicked = purpose === 'pick' || target.noun === 'option' || isDropdown(scope.el);
  const isSeen = (/** @type {Element} */ el) => (el instanceof HTMLOptionElement ? (isPicked || (purpose === 'look' && el.matches('[multiple] *'))) && isOffered(el) && isShown(el.closest('select') ?? el)
    : isShown(el) || (isLookedInto(purpose) && (isThere(el) || isEmptyList(el))) || (hidden && (!isOperated(purpose) || isControl(el))) || (purpose === 'upload' && roleOf(el) === 'file'));
  const isOwnTitle = (/** @type {Element} */ el) => el.localName === 'summary' && parentOf(el) === scope.el && !target.called && target.noun === 'button' && !isOperated(purpose);
  const found = elementsIn(scope.parts).filter((el) => (el !== scope.el || scope.parts.length > 1 || (isField(el) && target.noun !== 'option') || (isCollection(el) && /^(list|table)$/.test(target.noun ?? '') && isHeadedFromOutside(el))) && !isOwnTitle(el)).flatMap((el) => {
    const fit = tests.every((test) => test(el)) ? fitOf(el, target, purpose) : UNFIT;
    /** @type {Bearing | undefined} */
    const bearing = fit === UNFIT ? undefined : target.called ? bearingOf(el, target, purpose) : { closeness: BY_NAME, forms: formsOfKind(el, target) };
    if (!bearing || !isSeen(el)) return [];
    if (isLookedInto(purpose) && !target.noun && onlyGoesWithPlace(el, target, scope)) return [];
    const onlyStandsBy = (purpose === 'click' || (purpose === 'look' && !isToggle(el))) && !target.noun && isField(el) && Math.floor(bearing.closeness) < BY_NAME && bearing.closeness >= BY_FAR_TEXT;
    // "The search box" is that of the list at hand before it is that of the whole site.
    if (target.unquoted && /^search$/i.test(target.called ?? '') && takesText(el) && !bearing.doubt) bearing.closeness = closest(el, (above) => roleOf(above) === 'main') ? BY_NAME_AND_NOUN + 1 : bearing.closeness;
    // A page's class may repeat that of its main part.
    const isWholePage = roleOf(el) === 'main' && Boolean(target.called) && bearing.closeness < BY_PART;
    const why = bearing.doubt ?? (fit === PERHAPS ? `There is only ${describe(el)}.` : undefined);
    const thing = target.called && isLookedInto(purpose) && bearing.forms?.some(({ beside }) => beside) ? partHeaded(el, target.called) : whole(el);
    return [{ ...thing, rank: rankOf(el, onlyStandsBy || isWholePage ? BY_THE_WAY : fit, bearing.closeness), doubt: why, forms: bearing.forms, nested: !isControl(el) && bearing.closeness <= BY_HINT || !target.called }];
  });
  // A list may keep its head in a list of its own.
  const isOnlyAHead = (/** @type {Found} */ { el }) => found.length > 1 && isLookedInto(purpose) && roleOf(el) === 'list' && el.childElementCount === 1 && isMarkedAs(el.children[0], /^(head|header)$/);
  return withoutTwins(withoutEchoes(found.filter((one) => !isOnlyAHead(one))));
}

/** @param {Element} el */
const isHeadedFromOutside = (el) => !nameOf(el) && besideOf(el).length > 0 && !containsWords(textOf(el), besideOf(el)[0]);

/** A link to the preview is not the preview, and one list or form under a heading is not all that it heads. @param {Element} el @param {Target} target @param {Found} scope */
function onlyGoesWithPlace(el, target, scope) {
  const { called = '' } = target;
  if (isToggle(el)) return isDescription(target) && !nameOf(el);
  if (isDescription(target) && !isControl(el) && !hasText(el) && !isCollection(el) && drawsAnything([el]) && boxOf(el).height < 40) return true;
  if (isPressable(el)) return isDescription(target) && squeezed(textOf(el)) === squeezed(called);
  const saysMore = (/** @type {Found} */ { parts, title }) => parts.some((part) => holds(part, el)) && squeezed(textOfNodes(parts)).length > squeezed(textOf(el) + textOf(title ?? el)).length + 20;
  return HEADED_ROLES.has(roleOf(el)) && isHeadedFromOutside(el) && sectionsTitled(scope.parts, called).some(saysMore);
}

/** A role may stand for a noun that means just that role. @param {Element} el @param {Target} target @returns {Target[]} */
function formsOfKind(el, target) {
  const saysMore = Object.keys(target).some((field) => !/^(noun|word|where|nth|near|within|touched)$/.test(field));
  if (target.noun === 'editor' && isEditor(el) && !saysMore) return [{ role: 'editor' }];
  return !saysMore && /^(dialog|table|form|checkbox|file|slider)$/.test(roleOf(el)) && !/^(section|list)$/.test(target.noun ?? '') ? [{ role: roleOf(el) }] : [];
}

/** Markup repeats a word all the way down, and a name is repeated all the way up. @param {Found[]} found */
function withoutEchoes(found) {
  const kept = new Set();
  for (const rank of new Set(found.map((one) => one.rank))) {
    const tier = found.filter((one) => one.rank === rank);
    for (const el of (tier[0].nested && !isControl(tier[0].el) ? outermost : innermost)(tier.map((one) => one.el))) kept.add(el);
  }
  return found.filter((one) => kept.has(one.el));
}

/** @param {Found} scope @param {Target} target @param {Purpose} purpose @returns {Found[]} */
function textsMeant(scope, target, purpose) {
  return elementsReading(scope.parts, target.called ?? '').flatMap((el) => {
    const fit = fitAsText(el, target, purpose);
    const why = fit === PERHAPS ? `There is only the text ${quoted(textOf(el))}.` : undefined;
    return fit ? [{ ...whole(el), rank: rankOf(el, fit, BY_NAME), doubt: why, forms: [{ text: oneLine(target.called ?? '') }] }] : [];
  });
}

/** @param {Found} scope @param {Target} target @param {Purpose} purpose @returns {Found[]} */
function sectionsMeant(scope, { noun = '', called = '' }, purpose) {
  const holdsSuch = (/** @type {Found} */ { parts }) => (noun === 'form' ? parts.some(holdsField) : noun !== 'table' || framesIn(parts).length > 0 || itemsIn(parts).some((item) => !item.doubt) || saysNothingIsHere(textOfNodes(parts).trim().replace(/^.*/, '')));
  return sectionsTitled(scope.parts, called).filter(holdsSuch).map((section) => {
    const isCardTitle = purpose === 'look' && section.title && (inChrome(section.title) || closest(section.title, (el) => /^(row|listitem)$/.test(roleOf(el))));
    const titles = /^(table|list)$/.test(noun) ? outermost(elementsIn(section.parts).filter(isCollection)).map(titleBefore) : [];
    const isOfOthers = titles.length > 0 && titles.every((title) => title && !containsWords(title, called));
    const forms = noun === 'form' ? elementsIn(section.parts).filter((el) => roleOf(el) === 'form') : [];
    const hasOtherForms = forms.length > 0 && forms.every((form) => doubtUnderHeading(form, called, purpose));
    return { ...ranked(section, /^(|section)$/.test(noun) ? MARKED : PLAIN_TEXT, { role: 'section', beside: oneLine(called) }), doubt: isCardTitle || isOfOthers || hasOtherForms ? `There is only the title ${quoted(called)}.` : undefined };
  });
}

/** A dialog with no title goes by its first line. @param {Found} scope @param {string} name @param {boolean} isPopup @returns {Found[]} */
function dialogsSaying(scope, name, isPopup) {
  return elementsReading(scope.parts, name).filter((el) => !closest(el, (above) => CONTROL_ROLES.has(roleOf(above)))).flatMap((el) => {
    const dialog = closest(el, (above) => isDialog(above) || (isPopup && floatsUp(above)));
    const title = dialog && titlesOf(whole(dialog))[0];
    return dialog ? [{ ...ranked(whole(dialog), LOOSELY), doubt: labelOf(title ?? '') === labelOf(name) ? undefined : `The dialog is titled ${quoted(title ?? '')}.` }] : [];
  });
}

/** @param {Found} scope @param {Target} target @param {Question} question @returns {Found[]} */
function thingsMeant(scope, target, question) {
  const { noun = '', word, called, mentions, unquoted } = target;
  const { purpose = 'look' } = question;
  const isItem = /^(row|item)$/.test(noun) || (!noun && word !== undefined);
  if (noun === 'text' && mentions) return placesOfWords(scope, mentions);
  if (/^(row|item)$/.test(noun) && /^(choose|fill|toggle)$/.test(purpose)) return fieldsOfItems(thingsMeant(scope, target, { purpose: 'scope' }), question);
  if (noun === 'edge') return edgeOf(scope, word ?? '');
  if (purpose === 'fill' && /^(column|cell)$/.test(noun) && called) return cellsUnder(scope.parts, called).flatMap((cell) => elementsMeant(cell, { noun: 'element' }, question)).map((one) => ({ ...one, forms: undefined }));
  if (noun === 'page') return isOperated(purpose) ? linksToPage(scope, called ?? '', question.hidden) : pageCalled(called ?? '');
  const days = called && !isLookedInto(purpose) && /^(|button|link|cell|option)$/.test(noun) && (/^(day|date)$/.test(word ?? '') || daysOf(scope.el).length) ? daysCalled(scope, called) : [];
  if (days.length) return days;
  if (/^(message|toast)$/.test(noun)) {
    const notices = noticesMeant(scope, target, question);
    // An inbox lists its messages, and none of those is news of the last action.
    const listed = called || question.when === 'new' || target.where?.some(({ mood }) => mood) ? [] : itemsListedAs(scope, word ?? noun);
    const isNotice = (/** @type {Found} */ item) => notices.some((one) => one.parts.length && !one.doubt && (holds(one.el, item.el) || holds(item.el, one.el)));
    return [...notices, ...listed.filter((item) => !isNotice(item)).map((item) => ({ ...item, rank: rankOf(item.el, LOOSELY, BY_NAME), group: listOf(item.el) }))];
  }
  if (!called && (isItem || (noun === 'cell' && scope.cells))) return itemsMeant(scope, target).map((item) => ({ ...item, rank: rankOf(item.el, WELL, BY_NAME), group: scope.cells || item.single ? scope.el : listOf(item.el) }));
  if (!called) return elementsMeant(scope, target, question);
  // Stored as a mere link or text, an option would later be found outside its dropdown too.
  if (noun === 'option' && purpose === 'click') return [...elementsMeant(scope, target, question), ...textsMeant(scope, target, purpose)].map((one) => (roleOf(one.el) === 'option' ? one : { ...one, forms: undefined }));
  if (noun === 'calendar' && purpose === 'click') return elementsMeant(scope, target, question).map((one) => ({ ...one, ...whole(calendarButtonOf(one.el) ?? one.el), forms: undefined }));
  if (isItem && !noun) return narrowedByPhrase(ownThingsCalled(scope, target, question), word ?? '');
  const isAny = /^(|element|text|field|box)$/.test(noun);
  const names = [called, ...unquoted && (word ?? noun) && isAny ? [`${called} ${word ?? noun}`] : []];
  const values = isAny && (/^(read|search)$/.test(purpose) || (purpose === 'look' && noun !== 'field')) ? names.flatMap((name) => valuesMeant(scope, name, purpose)) : [];
  const found = [
    ...isItem ? [] : elementsMeant(scope, target, question),
    ...isItem ? [] : textsMeant(scope, target, purpose),
    ...values.map((value) => (noun === 'field' || purpose === 'look' ? { ...value, rank: rankOf(value.el, BY_THE_WAY, BY_NAME) } : value)),
    ...isAny && unquoted && /^(read|search)$/.test(purpose) ? valuesOfTwoNames(scope, names.at(-1) ?? called, purpose) : [],
    ...isLookedInto(purpose) && /^(option|suggestion|menu item)$/.test(noun) ? itemsCalled(scope, { called, noun: 'item' }).filter((item) => CHOICE_ROLES.test(roleOf(item.el))).map((item) => ranked(item, WELL)) : [],
    ...noun === 'column' || (noun === 'cell' && (isLookedInto(purpose) || scope.item)) ? columnsMeant(scope, called, purpose) : [],
    ...!isOperated(purpose) && (/^(section|list|table|form|column)$/.test(noun) || (isLookedInto(purpose) && /^(|box|menu)$/.test(noun))) || (noun === 'item' && word === 'card' && !isOperated(purpose)) ? sectionsMeant(scope, target, purpose) : [],
    ...purpose === 'scope' && !noun && unquoted && scope.el === document.documentElement && /^\p{Ll}+$/u.test(called) && isPageOfOne(called) ? [{ ...whole(document.querySelector('main') ?? document.body), rank: rankOf(document.body, BY_THE_WAY, BY_SYNONYM) }] : [],
    ...isLookedInto(purpose) && /^(menu|dropdown)$/.test(noun) ? menusOpenedBy(scope, target) : [],
    ...(purpose === 'fill' && isAny) || /^(field|editor)$/.test(noun) || (noun === 'box' && purpose === 'search') ? areasTitled(scope, called) : [],
    ...noun === 'tab' && purpose === 'scope' ? elementsMeant(scope, target, { purpose: 'look' }).flatMap(({ el, doubt: why }) => (why ? [] : panelOf(el) ?? [])).map((panel) => ranked(whole(panel), MARKED)) : [],
    ...noun === 'dialog' ? dialogsSaying(scope, called, /^pop/.test(word ?? '')) : [],
    ...isItem || (isLookedInto(purpose) && /^(|box)$/.test(noun)) ? itemsCalled(scope, target).filter((item) => isItem || !item.longer).map((item) => (isItem ? item : { ...item, rank: rankOf(item.el, purpose === 'scope' ? MARKED : BY_THE_WAY, BY_NAME + (purpose === 'scope' ? 1 : 0)) })) : [],
    ...noun === 'item' && isOperated(purpose) ? elementsMeant(scope, { called, unquoted }, question).map((one) => ({ ...one, rank: (one.rank ?? 0) + 2 })) : [],
  ];
  return found.length || !/^(scope|search)$/.test(purpose) ? found : placesByTheirText(scope, target);
}

/** What is typed or ticked in a row goes to its field. @param {Found[]} items @param {Question} question @returns {Found[]} */
function fieldsOfItems(items, question) {
  const fieldsIn = (/** @type {Found} */ item) => (question.purpose === 'fill' ? elementsMeant(item, { noun: 'field' }, question) : question.purpose === 'toggle' ? [isChecked(item.el) === undefined ? selectorOf(item.el) : item.el].flat().map(whole) : []);
  return items.flatMap((item) => fieldsIn(item).map(({ el }) => ({ ...whole(el), rank: item.rank, doubt: item.doubt })));
}

/** Each place where some words stand. @param {Found} scope @param {string} words @returns {Found[]} */
function placesOfWords(scope, words) {
  const possible = mayHold(words);
  /** @type {(el: Element) => Found[]} */
  const search = (el) => {
    const all = !UNDRAWN.has(el.localName) && possible(el) ? occurrences(textOf(el), words) : [];
    const inner = all.length ? childElementsOf(el).flatMap(search) : [];
    const own = all.slice(inner.length).map(({ at, truth }) => ({ ...whole(el), at, rank: rankOf(el, labelOf(textOf(el)) === labelOf(words) ? WELL : LOOSELY, BY_NAME), doubt: truth < YES ? doubts.at(-1) : undefined }));
    const sure = all.filter(({ truth }) => truth === YES).length;
    const why = doubts.at(-1);
    return [...inner.slice(0, all.length).map((one) => (sure ? one : { ...one, doubt: one.doubt ?? why })), ...own];
  };
  return scope.parts.filter(isElement).flatMap(search);
}
