// Words outside quotes may describe a thing and not name it: "the ticket table", "the reply form", "the email body".
// Each such word must be borne out, by the thing itself or by where it stands.

/** Words that people and markup use for the same part of a page. */
const AKIN = ['body content', 'history activity timeline', 'chart graph plot', 'pager pagination paging', 'status state', 'preview previewer viewer', 'header banner', 'dialog modal popup', 'sidebar complementary', 'navigation nav'].map((words) => words.split(' '));

/** A class or an id with one of these more is that of something which only goes with the thing. */
const ADJUNCT = /^(no|not|non|un|has|empty|hidden|old|other|form|filter|header|footer|title|label|button|btn|link|toggle|tab|count|error|pagination|action)$/;

/** The kinds of place that often have no name at all. */
const NAMELESS_KINDS = /^(list|table|form|menu|toolbar|navigation|sidebar|dialog|calendar|editor)$/;

/** @param {string} text */
const stemsOf = (text) => codeWords(text).map(singular);

/** @param {string[]} stems @param {string} word */
const hasStem = (stems, word) => stems.includes(word) || AKIN.some((words) => words.includes(word) && words.some((other) => stems.includes(other)));

/** Whether a target's words are the tester's own, and not copied from the screen. @param {Target} target */
const isDescription = ({ called = '', unquoted }) => Boolean(unquoted) && /^\p{Ll}/u.test(called);

/** What a person reads as the title of a place. @type {(el: Element) => string} */
const shownTitleOf = perLook((el) => [nameOf(el), ...besideOf(el).slice(0, 1), isCollection(el) ? titleBefore(el) : ''].join(' ').trim());

/** Whether a class, an id or a test id of an element says a word, and little else. @param {Element} el @param {string} word @param {string[]} said all the words of the description */
function markupSays(el, word, said) {
  // A name ends in what its element is. A utility such as "list-none" does not.
  const isOfPlace = (/** @type {string[]} */ words) => hasStem(said, words.at(-1) ?? '') || /^(container|wrapper|panel|pane|area|box|section|view|list|table|content)$/.test(words.at(-1) ?? '');
  const roles = el.getAttributeNames().filter((name) => /^data-(test|cy|qa|component|panel|tab-panel|section|name)(-?id)?$/.test(name)).map((name) => codeWords(el.getAttribute(name) ?? ''));
  return [...marksOf(el), ...roles].map((words) => words.map(singular)).some((words) => hasStem(words, word) && isOfPlace(words) && words.length <= said.length + 2 && !words.some((own) => ADJUNCT.test(own) && !said.includes(own)));
}

/** Words that qualify nothing in a title. */
const IDLE_IN_TITLE = /^(all|your|my|our|the|of|list|table|grid|menu|navigation|toolbar|form|main)$/;

/** Whether a title says no more than some words do. "Archived projects" is not the project list. @param {string} title @param {string[]} said */
const saysOnly = (title, said) => stemsOf(title).every((word) => hasStem(said, word) || IDLE_IN_TITLE.test(word));

/** Whether a place goes by a word: in its title or its markup, or in what it is plainly for. @param {Element} el @param {string} word @param {string[]} said */
function goesBy(el, word, said) {
  const title = stemsOf(shownTitleOf(el));
  // A dialog's title is a sentence, and "the shipping section" may be headed "Shipping address".
  if (hasStem(title, word)) return isDialog(el) || saysOnly(shownTitleOf(el), said) || (title[0] === word && /^(section|form)$/.test(said.at(-1) ?? ''));
  if (markupSays(el, word, said)) return true;
  if (isCollection(el) || isGroupOfRecords(el)) return bearsWord(el, word) || { ol: /^(numbered|ordered)$/, ul: /^(bullet|bulleted|unordered)$/ }[el.localName]?.test(word);
  const purposes = isDialog(el) ? descendantsOf(el).filter(takesText).slice(0, 1).map(placeholderOf) : roleOf(el) === 'form' ? descendantsOf(el).filter((inner) => inner.matches('[type=submit]')).map(nameOf) : [];
  return hasStem(stemsOf(purposes.join(' ')), word) || (word === 'chart' && said.filter(Boolean).length === 1 && isChart(el));
}

/** A large drawing with figures along it. @param {Element} el */
const isChart = (el) => childElementsOf(el).some((inner) => inner.localName === 'svg' && boxOf(inner).width > 200 && [...inner.querySelectorAll('text')].filter((text) => /\d/.test(text.textContent ?? '')).length > 2);

/** The words of all that holds an element: its kind, title and markup. @type {(el: Element) => string[]} */
const wordsAround = perLook((el) => {
  const parent = parentOf(el);
  if (!parent || parent === document.body) return [];
  const title = HEADED_ROLES.has(roleOf(parent)) ? shownTitleOf(parent) : childElementsOf(parent).slice(0, 40).filter(isTitle).filter((_, __, all) => all.length === 1).map(textOfNode).join(' ');
  const own = [...markedAs(parent).map(singular), ...stemsOf(`${roleOf(parent)} ${title}`)];
  return own.length ? [...new Set([...own, ...wordsAround(parent)])] : wordsAround(parent);
});

/** What the page says that it is about: in its title, its address, its heading, its open tab and its search box. */
const topicOf = perLook((root) => {
  const tells = (/** @type {Element} */ el) => el.localName === 'h1' || el === mainHeadingOf(root) || el.matches('[aria-current=page], [role=tab][aria-selected=true]');
  const drawn = elementsIn([root]).filter((el) => (tells(el) || el.matches('input[placeholder]')) && isDrawn(el));
  const prompts = drawn.map(placeholderOf).filter((prompt) => /^(search|filter|find)\b/i.test(prompt) && stemsOf(prompt).length < 3);
  return stemsOf([document.title, location.pathname, location.hash, ...drawn.filter(tells).map(textOfNode), ...prompts].join(' '));
});

/** @param {Element} el @param {string} word */
function liesAt(el, word) {
  const { left, right, top } = boxOf(el);
  return { left: right < innerWidth / 2, right: left > innerWidth / 2, top: top + scrollY < 200, main: !inChrome(el) && right - left > innerWidth / 3 }[word] ?? false;
}

/** What a popup is for shows on the control that has opened it. @param {Element} el */
const wordsOfOpener = (el) => (closest(el, floatsUp) || isDialog(el) ? recent.used.slice(-3).filter((used) => isPressable(used) && !holds(el, used)).flatMap((used) => [...stemsOf(nameOf(used)), ...hintsOf(used)]) : []);

/** How well a place fits a description. @param {Element} el @param {Target} target @param {Purpose} purpose @returns {Bearing | undefined} */
function bearingAsPlace(el, { called = '', noun = '', word = noun }, purpose) {
  const wanted = stemsOf(called).filter((one) => !/^(of|hand)$/.test(one));
  const own = wanted.filter((one) => goesBy(el, one, [...wanted, ...stemsOf(word), noun]));
  const hasHead = noun ? own.length > 0 : own.includes(wanted.at(-1) ?? '');
  if (hasHead && own.length === wanted.length) return { closeness: BY_SYNONYM + 0.5 };
  // That a thing is there is shown only by the thing itself, since its surroundings stay when it goes.
  if (purpose === 'look' || (!hasHead && (!NAMELESS_KINDS.test(noun) || !mayBeWhatPageHolds(el)))) return undefined;
  const isOfAnyList = (/** @type {string} */ one) => /^(table|list)$/.test(noun) && /^(search|result)$/.test(one);
  const isBorneOut = (/** @type {string} */ one) => own.includes(one) || isOfAnyList(one) || liesAt(el, one) || hasStem([...wordsAround(el), ...wordsOfOpener(el), ...topicOf(document.documentElement)], one);
  return wanted.every(isBorneOut) ? { closeness: hasHead ? BY_SYNONYM : BY_SYNONYM - 0.5 } : undefined;
}

/** Whether a page says that it has nothing to show, or could not get it. */
const reportsLack = perLook((root) => piecesOf([root]).slice(0, 400).some((piece) => !inChrome(piece) && !cellAround(piece) && !isControl(piece) && (saysNothingIsHere(textOf(piece)) || BREAKDOWN.test(textOf(piece)))));

/** A place with a title of its own is something else, and so is any list on a page that has none to show. @param {Element} el */
function mayBeWhatPageHolds(el) {
  const root = document.documentElement;
  const heading = mainHeadingOf(root) ?? elementsIn([root]).find((one) => one.localName === 'h1' && isDrawn(one) && !inChrome(one));
  const isUntitled = isDialog(el) ? !shownTitleOf(el) : saysOnly(shownTitleOf(el), []) || labelOf(besideOf(el)[0] || titleBefore(el)) === labelOf(heading ? textOf(heading) : '-');
  return isUntitled && !((isCollection(el) || isGroupOfRecords(el)) && !inChrome(el) && reportsLack(root));
}

/** On the page of one ticket, "the ticket heading" is the main one. @param {Element} el @param {Target} target @returns {Bearing | undefined} */
function bearingAsHeading(el, { called = '' }) {
  const isMain = ((el.localName === 'h1' && !inChrome(el)) || el === mainHeadingOf(document.documentElement)) && !BREAKDOWN.test(textOf(el));
  return isMain && stemsOf(called).every((word) => topicOf(document.documentElement).includes(word) || wordsAround(el).includes(word)) ? { closeness: BY_SYNONYM } : undefined;
}

/** @param {Element} el */
const isLargeField = (el) => isField(el) && (el.localName === 'textarea' || isDocumentField(el));

/** Whether a field is plainly of the kind that a word says. @param {Element} field @param {string} word */
function isFieldOfKind(field, word) {
  if (/^(large|big|main|body|content|editor)$/.test(word)) return isLargeField(field) || (/^(large|big)$/.test(word) && boxOf(field).width > 300);
  if (word === 'date') return DATED_TYPES.test(field.getAttribute('type') ?? '') || soleQuantity((valueOf(field) ?? '').slice(0, 10))?.isDate;
  return word === 'text' ? takesText(field) : word === 'search' && roleOf(field) === 'searchbox';
}

/**
 * Each word for a field must be in its label, say what kind it is, or say where it is: "the header search box".
 * Markup counts only for one with no label, and a label must not tell much more than the words do.
 * @param {Element} field @param {Target} target @returns {Bearing | undefined}
 */
function bearingAsField(field, { called = '' }) {
  const wanted = stemsOf(called);
  const label = stemsOf(nameOf(field) || (besideOf(field)[0] ?? '')).filter((word) => !FILLER.test(word));
  const codes = labelTextOf(field) ? [] : hintsOf(field).map(singular);
  const isOwn = (/** @type {string} */ word) => label.includes(word) || isFieldOfKind(field, word) || codes.includes(word);
  const isBorneOut = (/** @type {string} */ word) => isOwn(word) || hasStem(wordsAround(field), word) || (isLargeField(field) && /^(page|wiki|markdown|html|rich)$/.test(word));
  if (!wanted.every(isBorneOut) || !(isOwn(wanted.at(-1) ?? '') || (isLargeField(field) && !labelTextOf(field))) || REPEATING.test(nameOf(field))) return undefined;
  const untold = label.filter((word) => !wanted.includes(word));
  const dialog = closest(field, isDialog);
  const isAlone = dialog && descendantsOf(dialog).every((other) => other === field || !takesText(other) || !isShown(other));
  return isAlone || !untold.length || wanted.filter((word) => label.includes(word)).length > 1 || !wanted.some((word) => label.includes(word)) && (!labelTextOf(field) || wanted.every((word) => isFieldOfKind(field, word))) ? { closeness: BY_SYNONYM + wanted.filter(isOwn).length / 4 } : undefined;
}

/** The first words for a control may say where it is: "the sidebar logout link". @param {Element} el @param {Target} target @param {Purpose} purpose @returns {Bearing | undefined} */
function bearingAfterPlace(el, target, purpose) {
  const [place, ...rest] = (target.called ?? '').split(' ');
  const named = rest.length && closest(el, (above) => LANDMARK_ROLES.has(roleOf(above)) && hasStem([roleOf(above)], place)) ? bearingOf(el, { ...target, called: rest.join(' ') }, purpose) : undefined;
  return named && !named.doubt ? { closeness: BY_SYNONYM } : undefined;
}

/** A field with no name cannot be another than the one that is described, if it is the only one of its kind at hand. @param {Element} el @param {Target} target */
function isOnlyFieldFor(el, { called, noun, word = '' }) {
  if (labelTextOf(el) || el.hasAttribute('aria-label')) return false;
  if (noun === 'editor' || /^text ?area$/.test(word)) return isLargeField(el) && !besideOf(el).length && elementsIn([topModal() ?? document.documentElement]).every((own) => own === el || !isLargeField(own) || !isShown(own));
  return /^(search|filter)$/.test(called ?? '') && takesText(el) && !placeholderOf(el) && closest(el, (above) => above.localName === 'thead' || hasPoppedUp(above)) !== null;
}

/** @param {Element} el @param {Target} target @param {Purpose} purpose @returns {Bearing | undefined} */
function bearingByDescription(el, target, purpose) {
  if (!isDescription(target)) return undefined;
  const wantsField = /^(fill|choose)$/.test(purpose) || /^(field|box|editor|dropdown)$/.test(target.noun ?? '');
  if (isField(el) && !isToggle(el) && wantsField) return purpose === 'fill' && isOnlyFieldFor(el, target) ? { closeness: BY_SYNONYM } : bearingAsField(el, target);
  if (isControl(el)) return isOperated(purpose) || target.noun ? bearingAfterPlace(el, target, purpose) : undefined;
  if (target.noun === 'heading') return bearingAsHeading(el, target);
  return isContainer(el) && !isOperated(purpose) && (target.noun ? target.noun in REGIONS || target.noun === 'box' : true) ? bearingAsPlace(el, target, purpose) : undefined;
}

/**
 * A heading stays when its form or field has gone, and may then stand over an excuse and something else.
 * So one that is parted from its heading by other text must bear a word of it itself.
 * @param {Element} el @param {string} called @param {Purpose} purpose
 */
function doubtUnderHeading(el, called, purpose) {
  const isSearch = roleOf(el) === 'searchbox';
  if (!(roleOf(el) === 'form' || (isField(el) && placeholderOf(el))) || !(purpose === 'look' || isSearch)) return undefined;
  const { title, parts = [] } = sectionsTitled([document.documentElement], called).find((section) => section.parts.some((part) => holds(part, el))) ?? {};
  if (!title || holds(el, title) || title.localName === 'h1' || title === mainHeadingOf(document.documentElement)) return undefined;
  const isParted = piecesOf(parts).some((piece) => !holds(title, piece) && !holds(piece, el) && !isControl(piece) && piece.compareDocumentPosition(el) & Node.DOCUMENT_POSITION_FOLLOWING);
  const own = stemsOf([nameOf(el), placeholderOf(el), textOf(el), el.getAttribute('action') ?? '', ...hintsOf(el)].join(' '));
  const bearsIt = isSearch ? stemsOf(called).includes('search') : stemsOf(called).some((word) => hasStem(own, word));
  return isParted && !bearsIt ? `There is only ${describe(el)}, under the heading ${quoted(called)}.` : undefined;
}
