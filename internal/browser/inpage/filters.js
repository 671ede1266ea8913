// Whether one thing is as a filter says. The same answer serves to describe and to assert.

/** The texts that were compared with a password field, or read from one, in the look at hand. @type {string[]} */
const secretsMet = [];

/** @param {Found} found @param {Filter} filter @param {Question} question @returns {number} */
function meets(found, filter, question) {
  if (filter.part === 'relation') return unless(isRelated(found, filter), filter.not);
  if (!filter.field) return unless(isSo(found, filter, question), filter.not);
  const values = fieldsOf(found, filter.field);
  if (!values.length && found.item && /^(name|title|item|text|value|label)s?$/i.test(filter.field) && roleOf(found.el) !== 'row') {
    return unless(thingIs(found, { ...filter, match: filter.match === 'is' ? 'names' : filter.match }), filter.not);
  }
  if (!values.length) return doubt(`There is no column, caption or field ${quoted(filter.field)} in ${describe(found.el)}.`);
  const answers = values.map((value) => (value.doubt ? doubt(value.doubt) : meets(value, { ...filter, field: undefined }, question)));
  return agreed(answers, `Several values are labelled ${quoted(filter.field)}.`);
}

/** The cell, the captioned value or the form field that goes by a name in a thing. @param {Found} found @param {string} name */
function fieldsOf(found, name) {
  const item = found.item || !found.single ? undefined : itemAround(found.el);
  const scope = item ? asItem(item) : found;
  const cells = cellsUnder(scope.parts, name);
  return cells.length ? cells : theOnes(matchIn([scope], { called: name, unquoted: true }, { purpose: 'read' }).filter((one) => one.single || isOneField(one) || !one.item));
}

/** @param {Found} found @param {Filter} filter @param {Question} question */
function isSo(found, filter, question) {
  const { state, mood, has, stands, to, attribute, part } = filter;
  if (mood) return hasMood(found, mood, Boolean(question.told));
  if (has) return weigh(has, [found], {}).truth;
  if (stands && to) return standsTo(found, stands, to);
  if (state) {
    const is = found.parts.length || found.single || found.cells ? STATES[state](found) : undefined;
    if (is && state === 'empty' && windowIn(found.parts)) return doubt(windowIn(found.parts));
    return is === undefined ? doubt(`Nothing shows whether ${describe(found.el)} is ${state}.`) : truthOf(is);
  }
  if (attribute) return found.el.hasAttribute(attribute) ? markupMeets(found.el.getAttribute(attribute) ?? '', filter) || (attribute === 'href' ? leadsToPath(found.el, filter) : NO) : NO;
  if (part === 'options') return found.el instanceof HTMLSelectElement ? anyOf([...found.el.options].filter(isOffered), ({ label }) => textMeets(label, filter)) : doubt('It is not a <select> element.');
  if (part && part !== 'value') {
    const texts = part === 'title' ? titlesOf(found) : part === 'label' ? [nameOf(found.el), labelTextOf(found.el), ...besideOf(found.el).slice(0, 1), ...isField(found.el) ? [] : piecesOf([itemAround(found.el) ?? found.el]).filter(isOrnament).map(textOfNode)] : [placeholderOf(found.el)];
    return anyOf(texts, (text) => (filter.match === 'is' && !filter.cased && !markIn(filter.value) ? truthOf(labelOf(text) === labelOf(filter.value ?? '')) : textMeets(text, filter)));
  }
  return thingIs(found, filter, question);
}

/** @param {Found} found */
const titleIn = ({ el, parts }) => elementsIn(parts).find((inner) => inner !== el && (isTitle(inner) || looksLikeTitle(inner)) && hasText(inner));

/** What a thing is headed by. A dialog with no heading goes by its first line. @param {Found} found */
function titlesOf({ el, parts, title }) {
  const heading = title ?? titleIn({ el, parts });
  const isLeftBehind = heading && (isDialog(el) && el.hasAttribute('aria-label') ? !isOneTitle(nameOf(el), textOf(heading)) : areAtOdds(nameOf(el), textOf(heading)));
  const own = [isLeftBehind ? '' : nameOf(el), ...isDialog(el) ? [] : besideOf(el), heading ? linesOf(textBesideButtons(whole(heading))).join(' ') : ''].filter(Boolean);
  return own.length ? own : linesOf(textBesideButtons({ el, parts })).slice(0, 1);
}

/** @param {Found} found @param {Test & {part?: string}} test @param {Question} [question] */
function thingIs(found, test, question = {}) {
  const { el } = found;
  if (isOneField(found)) return fieldIs(el, test);
  if (el instanceof HTMLOptionElement) return textMeets(el.label, test);
  const match = test.match === 'shows' && !found.single ? 'contains' : test.match;
  if (match === 'contains' || match === 'pattern') return thingContains(found, { ...test, match }, question);
  const field = soleFieldOf(found);
  if (field) return fieldIs(field, test);
  // To say what a row is, is to name it.
  if (found.item && match === 'is' && !test.cased && itemsHaving(found.parts.filter(isElement), test.value ?? '').some((own) => own.el === el && !own.doubt)) return YES;
  if (found.item && match === 'equals') return itemShowsAmount(found, test);
  const text = found.single || found.text !== undefined ? valueText(found) : textOfNodes(found.parts) + textOfFrames(found.parts);
  const plain = found.text === undefined && !found.skip ? textBesideButtons(found) : '';
  const wholes = [text, ...oneLine(plain).length < oneLine(text).length && /\S/.test(plain) ? [plain] : [], ...found.title ? [text.replace(textOf(found.title), '')] : [], ...badgeOf(found)];
  const truth = anyOf(wholes, (one) => textMeets(one, test));
  if (truth === YES && found.single && found.text === undefined && /\d/.test(text) && !/\p{L}{3}/u.test(text) && !/\d/.test(textOfNodes(found.parts, (node) => !isStruckOut(node)).slice(found.skip))) return doubt('The value is struck out.');
  if (truth !== NO || !/^(is|shows|names)$/.test(match ?? '')) return truth;
  const pieces = found.text === undefined ? elementsIn(found.parts).flatMap(childrenOf).concat(found.parts.filter(isText)).filter((node) => isText(node) && !isStruckOut(node) && standsApart(node)).map(textOfNode) : [];
  const inPart = anyOf([...linesOf(text), ...pieces], (piece) => textIs(piece, test));
  if (match === 'names') return inPart || truthOf(found.item && elementsReading(found.parts, test.value ?? '').some((piece) => startsLine(piece) && !isStruckOut(piece))) || anyOf(linesOf(text), (line) => textIs(withoutNumber(line).split(/\s[-–—·|•]\s|\s\(|\s(?=\p{Sc})/u)[0], test));
  if (inPart && (found.notice || match === 'shows')) return inPart;
  const isPartly = inPart || ((match === 'shows' || found.notice) && textContains(text, test) === YES) || textIs(text.replace(/\s*\([^)]*\)\s*$/, ''), test) === YES;
  return isPartly ? doubt(`That is only a part of ${quoted(text)}.`) : mayBeDrawn(found, test);
}

/** A row shows an amount if one of its values is that. @param {Found} item @param {Test} test */
function itemShowsAmount({ parts }, test) {
  const runs = elementsIn(parts).flatMap(childrenOf).concat(parts.filter(isText)).filter((node) => isText(node) && !isStruckOut(node)).map(textOfNode).filter((text) => /\d/.test(text));
  const values = runs.flatMap((text) => soleQuantity(text) ?? []).filter(({ isDate }) => !isDate);
  // A bare whole number could be an id or a count of anything.
  const isTelling = values.length < 2 || /\D/.test(test.value ?? '');
  const truth = anyOf(values, (value) => isWithin(value, test));
  return truth === YES && isTelling ? YES : quantitiesIn(textOfNodes(parts)).length < 2 ? quantityMeets(textOfNodes(parts), test) : Math.max(truth, textContains(textOfNodes(parts), test)) ? doubt('The row has several numbers.') : NO;
}

/** What a value's text does not say, a field or a picture in it may. @param {Found} found @param {Test} test */
function mayBeDrawn(found, test) {
  if (!found.single || found.text !== undefined) return NO;
  const fields = elementsIn(found.parts).filter((el) => isField(el) && isShown(el) && !isToggle(el));
  if (anyOf(fields, (field) => fieldIs(field, test))) return doubt('That is only the value of a field inside it.');
  const text = valueText(found);
  if (fields.length || /[\p{L}\p{N}]/u.test(text)) return NO;
  const names = elementsIn(found.parts).filter((el) => roleOf(el) === 'img').map(nameOf).filter((name) => /\p{L}/u.test(name));
  if (names.length) return anyOf(names, (name) => textMeets(name, test));
  const isSign = /\p{So}/u.test(text) && /\p{L}/u.test(test.value ?? '');
  return isSign || (!/\S/.test(text) && drawsAnything(found.parts, found.el)) ? doubt('The value is shown as an icon or image, not as text.') : NO;
}

/** A value that opens with a badge is what the badge says, if the rest is small print. @param {Found} found */
function badgeOf(found) {
  if (!found.single || found.text !== undefined) return [];
  const runs = elementsIn(found.parts).flatMap(childrenOf).concat(found.parts.filter(isText)).filter((node) => isText(node) && /\S/.test(textOfNode(node)));
  const [first, ...rest] = runs.flatMap((node) => parentOf(node) ?? []).filter((el) => valueText(found).includes(textOfNode(el)));
  const isSmall = (/** @type {Element} */ el) => !isBoxed(el) && parseFloat(styleOf(el).fontSize) < parseFloat(styleOf(parentOf(el) ?? el).fontSize);
  const leads = first && isOrnament(first) && oneLine(valueText(found)) === [first, ...rest].map(textOfNode).join(' ');
  return leads && rest.length && rest.every(isSmall) ? [textOfNode(first)] : [];
}

/** Whether a run of text is a piece by itself, and not words of a sentence with some in bold. @param {Node} node */
function standsApart(node) {
  const holder = parentOf(node);
  const runsInto = (/** @type {-1 | 1} */ side) => siblingsOf(node, side).slice(0, 1).some((next) => isElement(next) && next.matches('b, strong, em, i, u, mark, a') && !gapAround(next) && hasLetters(next));
  return holder !== null && !isInSentence(holder) && !runsInto(-1) && !runsInto(1);
}

/** A word in bold is no name of its own. @param {Element} piece */
function isInSentence(piece) {
  const touches = (/** @type {-1 | 1} */ side) => siblingsOf(piece, side).slice(0, 1).some((node) => isText(node) && (side < 0 ? /\p{L}\s*$/u : /^\s*\p{Ll}/u).test(node.data));
  return !startsLine(piece) && (touches(-1) || touches(1));
}

/** @param {Element} el @param {Test & {part?: string}} test */
function fieldIs(el, test) {
  const value = valueOf(el);
  if (markIn(test.value)) test = { ...test, order: orderOfField(el) };
  if (isPassword(el)) secretsMet.push(value ?? '', test.value ?? '');
  if (value === undefined) return doubt(`${describe(el)} has no text.`);
  const chosen = choicesOf(el);
  const typed = takesText(el) && !isDocumentField(el);
  if (el instanceof HTMLInputElement && DATED_TYPES.test(el.type) && el.value && /^(is|shows|contains)$/.test(test.match ?? '') && nativeValueFor(el, test.value ?? '') === el.value) return YES;
  const truth = anyOf([value, ...test.part ? chosen : []], (text) => textMeets(text, test.match === 'shows' && (isDocumentField(el) || el.localName === 'textarea' || chosen.length > 1) ? { ...test, match: 'contains' } : test, typed));
  const mayBeOne = truth === NO && test.part && roleOf(el) === 'combobox' && !(el instanceof HTMLSelectElement) && anyOf([...value.split(/\n|, /), ...piecesOf([el]).map(textOfNode)], (text) => textMeets(text, test));
  if (mayBeOne) return doubt(`That is only a part of ${quoted(value)}.`);
  if (truth !== NO || test.match !== 'contains' || test.part || !isDropdown(el) || takesText(el)) return truth;
  const offered = el instanceof HTMLSelectElement ? anyOf([...el.options].filter(isOffered), (option) => textContains(option.label, test)) : UNSURE;
  return offered ? doubt('The step may mean the selected option of the dropdown, or its list of options.') : NO;
}

/** @param {Found} found @param {Test} test @param {Question} question @returns {number} */
function thingContains(found, test, { when, offPage = [] }) {
  const { el, parts } = found;
  if (found.text !== undefined) return textMeets(found.text, test);
  const isPage = el === document.documentElement;
  if (when === 'new') sampleMessages();
  const shown = found.single ? valueText(found) : (found.cells ? found.cells.map(valueText).join(`\n${ITEM_BREAK}`) : textOfNodes(parts, when === 'new' ? isNoLeftover : undefined)) + textOfFrames(parts);
  const truth = textMeets(shown, test);
  const unreadable = truth === YES && test.match === 'contains' ? whyUnreadable(parts, test.value ?? '') : '';
  if (unreadable) return doubt(unreadable);
  if (truth === YES && !isPage && !found.notice && !found.single && onlyEchoes(shown, test)) return doubt('The text appears only in an empty-state message.');
  if (truth === YES || test.match === 'pattern') return truth;
  if (parts.length === 1 && isPressable(el) && (roleOf(el) === 'tab' || isInTabBar(el))) {
    const panel = panelOf(el);
    return Math.max(truth, panel ? thingContains(whole(panel), test, { when }) : doubt(`The value of ${describe(el)} is unclear.`));
  }
  const gone = when === 'now' ? [] : [...goneMessages(parts), ...isPage ? offPage : []];
  if (anyOf(gone, ({ text }) => textContains(text, test)) === YES) return YES;
  if (found.single && textContains(textOfNodes(parts).slice(found.skip), test) > truth) return doubt('It is struck out.');
  const isDrawnByStyle = (/** @type {Element} */ inner) => inner.hasAttributes() && inner.firstChild && textContains(generatedText(inner), test) === YES && isDrawn(inner);
  if (/\p{L}/u.test(test.value ?? '') && elementsIn(parts).slice(0, 3000).some(isDrawnByStyle)) return YES;
  const inEditors = anyOf(elementsIn(parts).filter((inner) => inner !== el && !isPage && isEditor(inner) && !typedInto.has(inner)), (editor) => textContains(textOf(editor), test));
  const inFields = inEditors || anyOf(elementsIn(parts).filter((inner) => /^(input|select|textarea)$/.test(inner.localName)), (field) => fieldShows(field, test, !isPage));
  const hidden = Math.max(truth, inFields) === NO && !found.item ? windowIn(parts) : '';
  return hidden ? doubt(hidden) : Math.max(truth, inFields);
}

/** `No results for "Ann"` repeats what was sought. @param {string} text @param {Test} test */
function onlyEchoes(text, test) {
  const rest = text.replace(/^\s*(No|Nothing|0)\b[^\n]*? (for|matching|match(es|ed)?) ([^\n]+)/gm, (line, ...groups) => line.slice(0, -groups[3].length));
  return rest !== text && !saysNothingIsHere(test.value ?? '') && !/\b(for|match\w*)\b/i.test(test.value ?? '') && textContains(rest, test) === NO;
}

/** What was typed is not what the app says. A placeholder may be only an example. @param {Element} field @param {Test} test @param {boolean} placed */
function fieldShows(field, test, placed) {
  if (field.matches(':placeholder-shown') && textContains(placeholderOf(field), test) && isDrawn(field)) return doubt('It is only the placeholder of a field.');
  const isChoice = field instanceof HTMLSelectElement;
  const inItem = placed && closest(field, (el) => ITEM_ROLES.has(roleOf(el))) !== null;
  // An app fills in a record's fields, but gives a search box back what was typed.
  const isOfRecord = inItem || (placed && roleOf(field) !== 'searchbox' && elementsIn([closest(field, (el) => el.localName === 'form' || isDialog(el)) ?? field]).filter(takesText).length > 1);
  if (isPassword(field) || !(isChoice || (isOfRecord && !typedInto.has(field))) || !isDrawn(field) || !textContains(valueOf(field) ?? '', test)) return NO;
  return inItem ? textContains(valueOf(field) ?? '', test) : doubt(`It is only the value of ${describe(field)}.`);
}

/** The places of some words that a sentence about order means: whole texts before mentions, and not those in menus. @param {Found[]} found */
function telling(found) {
  const own = found.filter(({ el }) => !inChrome(el));
  return theOnes(own.length ? own : found);
}

/** @param {Found} found @param {string} relation @param {Target} other */
function standsTo(found, relation, other) {
  const isPlace = relation === 'in' || (other.noun ?? '') in REGIONS || (!other.noun && !other.word && /^\p{Ll}/u.test(other.called ?? '') && other.unquoted);
  const places = isPlace ? locate({ target: other, purpose: 'scope' }).found : [];
  const located = places.length || relation === 'in' ? places : locate({ target: other }).found;
  const apart = relation === 'in' ? [] : located.filter(({ el }) => !holds(el, found.el));
  const all = apart.length ? apart : located;
  const sureOf = (/** @type {Found} */ one) => (one.doubt ? doubt(one.doubt) : YES);
  if (!all.length) return doubt('The element that it is compared with is not on the page.');
  if (relation === 'in') return anyOf(theOnes(all), (one) => Math.min(truthOf(one.parts.some((part) => holds(part, found.el))), sureOf(one)));
  if (relation === 'near') return anyOf(theOnes(all), (one) => Math.min(truthOf(nearestTo([found.el], one.el).length), sureOf(one)));
  const list = closest(found.el, isCollection);
  const inList = all.filter(({ el }) => list && holds(list, el));
  const [forward, vertical] = [/before|above/.test(relation), /above|below/.test(relation)];
  const isAside = (/** @type {Found} */ one) => vertical && isPlace && places.length > 0 && isField(found.el) && !shareColumn(found.el, one.el);
  const answers = telling(inList.length ? inList : all).map((one) => (one.doubt ? doubt(one.doubt) : isAside(one) ? NO : forward ? precedes(found, one, vertical) : precedes(one, found, vertical)));
  return agreed(answers, 'The text appears in several places.');
}

/** @param {Found} a @param {Found} b @param {boolean} vertical */
function precedes(a, b, vertical) {
  if (holds(a.el, b.el) || holds(b.el, a.el)) return a.el === b.el && a.at !== undefined && b.at !== undefined && !vertical ? truthOf(a.at < b.at) : doubt('The two are in one piece of text.');
  const [first, second] = [a, b].map(({ el }) => placeOf(el));
  if (shareLine(a.el, b.el)) return vertical ? NO : truthOf((first.left < second.left) === (styleOf(a.el).direction !== 'rtl'));
  const isAbove = first.top < second.top;
  const isEarlier = Boolean(a.el.compareDocumentPosition(b.el) & Node.DOCUMENT_POSITION_FOLLOWING);
  const [own, other] = [a, b].map(({ el }) => itemAround(el) ?? el);
  if (own !== other && shareLine(own, other)) return vertical ? doubt('The two are in items that are side by side.') : truthOf(placeOf(own).left < placeOf(other).left);
  return vertical || isAbove === isEarlier || shareColumn(own, other) || parentOf(own) === parentOf(other) && !/block/.test(displayOf(parentOf(own) ?? own)) ? truthOf(isAbove) : doubt('The two are in different columns.');
}

/** A link may spell out the origin of a path, or add a query. One in a mail, whose page has no origin, must. @param {Element} el @param {Test} test */
function leadsToPath(el, { match, value = '' }) {
  if (match !== 'is' || !(el instanceof HTMLAnchorElement) || ![el.pathname, el.pathname + el.search].includes(value)) return NO;
  if (location.protocol === 'about:') return YES;
  return el.origin === location.origin && /^\w+:|^\/\//.test(el.getAttribute('href') ?? '') ? doubt(`The link's address is written as ${quoted(el.origin + el.pathname)}.`) : NO;
}
