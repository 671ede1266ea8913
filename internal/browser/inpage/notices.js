// What a page says to its user, and whether that is good news or bad.

const MOODS = new Map(Object.entries({
  error: 'error', errors: 'error', errorlist: 'error', errornote: 'error', danger: 'error', invalid: 'error', failure: 'error', destructive: 'error', negative: 'error',
  warning: 'warning', warn: 'warning', success: 'success', positive: 'success', info: 'info',
}));

/** Words that tell of a failure, and those that a mere hint has too. */
const BAD_NEWS = /(?<!\b(no|0|without) )\b(wrong|failed|failure|errors?|could ?n[o']t|cannot|can't|unable|invalid|incorrect|denied|declined|expired|rejected|not (be )?(saved|sent|valid|allowed|match|found|exist)|already (been )?(taken|exists|in use)|try again)\b/i;
const RULE = /\b(required|must|too (short|long|weak|large|small|many)|please (enter|select|choose|provide|fill))\b/i;
const GOOD_NEWS = /\b(success|successful(ly)?|thank(s| you)|saved|created|updated|added|sent|deleted|removed|complete(d)?|done|confirmed|submitted)\b/i;

/** How a text starts that stands in for a page or a list which could not be had. */
const BREAKDOWN = /^\W*((error )?[45]\d\d\b(?! \p{Ll}+s\b)|(internal )?server error|(page )?not found|application error|something went wrong|unexpected (application )?error|bad gateway|service unavailable|forbidden|(could ?n[o']t|failed to|unable to) load)/iu;

/** The mood of a colour that is far enough from grey. @param {string} colour @param {number} least */
function moodOfColour(colour, least) {
  const [red, green, blue, alpha = 1] = colour.startsWith('rgb') ? (colour.match(/[\d.]+/g) ?? []).map(Number) : [];
  const spread = Math.max(red, green, blue) - Math.min(red, green, blue);
  const [, chroma, turn] = (/^oklch\(\S+ (\S+) ([\d.]+)/.exec(colour) ?? []).map(Number);
  if (chroma) return chroma * 1000 < least ? '' : turn < 40 || turn > 350 ? 'error' : turn < 110 ? 'warning' : turn < 180 ? 'success' : turn < 270 && least < 20 ? 'info' : '';
  if (!(spread >= least) || alpha === 0) return '';
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180 / Math.PI + 360) % 360;
  return hue < 16 || hue > 335 ? 'error' : hue < 62 ? 'warning' : hue > 80 && hue < 170 ? 'success' : hue > 185 && hue < 235 && least < 20 ? 'info' : '';
}

/** The mood that a message's markup or colours give it, if any. @param {Element} message */
function moodOf(message) {
  /** @type {Element[]} */
  const around = [];
  for (let el = /** @type {Element | null} */ (message); el && around.length < 4 && el !== document.body && (el === message || isMessage(el) || roleOf(el) === 'list' || textOfNode(el) === textOfNode(message)); el = parentOf(el)) around.push(el);
  const layers = [...around, ...descendantsOf(message).slice(0, 8).filter((el) => !isOrnament(el) && !closest(el, (above) => above !== message && isControl(above) && holds(message, above)))];
  for (const el of layers) {
    const marks = [...markedAs(el), ...['data-type', 'data-variant', 'data-severity', 'data-status', 'variant', 'type'].map((name) => el.getAttribute(name) ?? '')];
    const moods = new Set(marks.map((word) => MOODS.get(word)).filter(Boolean));
    if (moods.size === 1) return [...moods].join();
  }
  if (message.id && message.ownerDocument.querySelector(`[aria-invalid=true]:is([aria-describedby~="${CSS.escape(message.id)}"], [aria-errormessage="${CSS.escape(message.id)}"])`)) return 'error';
  const styles = layers.filter((el) => hasText(el) && !isControl(el)).map(styleOf);
  return [
    ...styles.map((style) => moodOfColour(style.backgroundColor, 10)),
    ...styles.map((style) => (parseFloat(style.borderLeftWidth) ? moodOfColour(style.borderLeftColor, 40) : '')),
    ...styles.map((style) => moodOfColour(style.color, 60)),
  ].find(Boolean) ?? '';
}

/**
 * @param {Found} found @param {string} wanted
 * @param {boolean} told whether the step gives the message's text, which then says what it is unless the page says otherwise
 */
function hasMood(found, wanted, told) {
  const text = found.text ?? textOfNodes(found.parts);
  const shown = found.mood ?? moodOf(found.el);
  const isRaised = found.text !== undefined || (actions > 0 && isNew(found.el));
  const alerts = closest(found.el, (el) => declaredRole(el) === 'alert' || isMarkedAs(el, /^alert$/)) !== null;
  const worded = BAD_NEWS.test(plainOf(text)) || ((isRaised || alerts) && RULE.test(text)) ? 'error' : GOOD_NEWS.test(text) && !/\b(not|never|no)\b/i.test(text) ? 'success' : '';
  const isBad = (/** @type {string} */ mood) => /error|warning/.test(mood);
  const unknown = () => doubt(`The page does not mark ${quoted(text)} as a success, a warning or an error.`);
  if (shown === wanted) return wanted === 'success' && worded === 'error' && !told ? doubt(`The message looks like a success, but says ${quoted(text)}.`) : YES;
  if (shown) {
    const isAkin = (shown === 'warning' && wanted === 'error') || (shown === 'info' && wanted === 'success' && worded === 'success') || (worded === 'error' && wanted === 'error' && !told);
    return isAkin ? doubt(`The page styles ${quoted(text)} as ${shown === 'info' ? 'information' : `a ${shown}`}. Check for its text instead.`) : NO;
  }
  if (worded && isBad(worded) !== isBad(wanted)) return told ? unknown() : NO;
  if (told && !alerts && isMarkedAs(found.el, /^(hint|help|helper|helptext|muted)$/)) return unknown();
  if (worded === wanted && (told || isRaised || alerts)) return YES;
  const standsOut = isRaised || alerts || closest(found.el, isMarkedNotice) !== null;
  if (told) return !standsOut || (wanted === 'success' && (alerts || RULE.test(text))) ? unknown() : YES;
  return isRaised || alerts || worded || !isBad(wanted) ? unknown() : NO;
}

/** A badge or a card is coloured like a message, and is none. @param {Element} el */
const isOrnament = (el) => closest(el, (above) => isMarkedAs(above, /^(badge|chip|pill|tag|avatar)$/) && textOfNode(above).length < 40) !== null;

/** Whether markup sets an element apart as a message. A class that only gives a colour does not. @param {Element} el */
function isMarkedNotice(el) {
  const saysSo = (/** @type {string[]} */ words) => /^(message|msg|notice|feedback|errors?|errorlist|errornote|errortext|success|warning|callout)$/.test(words.at(-1) ?? '') && !/^(text|bg|border|btn|table|has|is|status|state)$/.test(words.length > 1 ? words[0] : '');
  const marked = el.hasAttributes() && (isMessage(el) || marksOf(el).some(saysSo));
  const isLabelOfField = isLabel(el) && !siblingsOf(el, -1).some(holdsField);
  return marked && !/^(html|body|form|tr|td|th|output|h\d|legend|summary)$/.test(el.localName) && !isLabelOfField && hasLetters(el) && !CONTROL_ROLES.has(roleOf(el)) && !isOrnament(el) && !holdsField(el) &&
    !descendantsOf(el).some((inner) => roleOf(inner) === 'table');
}

/** @param {Node[]} parts */
function markedNotices(parts) {
  const marked = elementsIn(parts).filter((el) => isMarkedNotice(el) && !closest(el, (above) => CONTROL_ROLES.has(roleOf(above))));
  const isStack = (/** @type {Element} */ el) => holdsMessages(el) || childElementsOf(el).filter((child) => marked.includes(child) && !isMarked(child, /^(icon|title|header|heading|body|content|description|text|message|close)$/)).length > 0 && !el.hasAttribute('role');
  return outermost(marked.filter((el) => !isStack(el)));
}

/**
 * Whether a line with no markup for it is a message. It takes two signs to be sure of that, and one to be in doubt.
 * @param {Element} el @param {string | undefined} noun @param {string | undefined} text is what the step says that it says
 */
function isUnmarkedNotice(el, noun, text) {
  const [own, item] = [textOfNode(el), closest(el, (above) => /^(row|listitem|article)$/.test(roleOf(above)) || above.matches('dd, dt'))];
  const isData = item !== null && !closest(item, (above) => above.localName === 'form') && (declaredRole(item) !== 'row' || headsOver(cellAround(el) ?? el).length > 0);
  const raised = actions > 0 && isNew(el);
  const isLegend = !raised && /^\*.*\b(required|mandatory)\b/i.test(own);
  if (isLegend) return text !== undefined && labelOf(text) === labelOf(own) ? UNSURE : NO;
  const mood = /error|success/.exec(moodOf(el))?.[0];
  const isSentence = own.split(' ').length > 2;
  const worded = BAD_NEWS.test(own) || ((mood === 'error' || raised) && RULE.test(own) && isSentence) || (GOOD_NEWS.test(own) && (raised || mood === 'success'));
  if (text !== undefined) {
    const isSaid = textOf(el).split(/\n|(?<=[.!?])\s/).map(labelOf).includes(labelOf(text)) || wordsOf(text).length > 2;
    const isSure = noun === 'toast' ? raised : isSaid || raised || (mood !== undefined && isSentence);
    return isSure && (!isData || (mood !== undefined && isSentence)) && (!inChrome(el) || mood !== undefined || raised) ? YES : isSaid && !(inChrome(el) && !mood) || raised ? UNSURE : NO;
  }
  if (isData && !isSentence) return NO;
  const signs = [raised, mood, worded, mood && isBoxed(el) && isSentence, noun === 'toast' && floats(el)].filter(Boolean).length;
  if (signs > 1 && !isData && (noun !== 'toast' || raised)) return YES;
  return mood || (worded && !isData && own.length < 120) ? UNSURE : NO;
}

/** @param {Node[]} parts @param {Target} target @param {string | undefined} text @returns {Found[]} */
function unmarkedNotices(parts, { noun }, text) {
  const pieces = text ? anchorsOf(parts, { mentions: text }) : piecesOf(parts).slice(0, 3000);
  const isNamePart = (/** @type {Element} */ el) => CONTROL_ROLES.has(roleOf(el)) || roleOf(el) === 'columnheader' || (el instanceof HTMLLabelElement && el.control !== null && labelsOf(el.control)[0] === el && !isMarkedAs(el, /^error$/) && textOfNode(el) === textOfNode(labelsOf(el.control)[0]) && !moodOf(el));
  const lines = pieces.filter((el) => hasLetters(el) && !closest(el, isNamePart) && !isOrnament(el));
  return [...new Set(lines.map((el) => (isBoxed(el) || moodOf(el) ? el : closest(el, startsLine) ?? el)))].flatMap((el) => {
    const truth = isUnmarkedNotice(el, noun, text);
    return truth ? [{ ...whole(el), rank: rankOf(el, LOOSELY, BY_NAME), doubt: truth === YES ? undefined : `The page does not mark ${quoted(textOf(el))} as a ${noun}.` }] : [];
  });
}

/** An error confirms nothing, nor does a notice that just stands there. A dialog may ask for confirmation. @param {Found[]} notices @param {Found} scope @param {boolean} told @returns {Found[]} */
function confirmationsAmong(notices, scope, told) {
  const dialogs = told ? [] : elementsMeant(scope, { noun: 'dialog' }, {}).map((one) => ({ ...one, forms: undefined, doubt: `There is ${describe(one.el)}.` }));
  const confirming = notices.flatMap((one) => {
    const [text, mood] = [one.text ?? textOfNodes(one.parts), one.mood ?? moodOf(one.el)];
    const isBad = mood === 'error' || mood === 'warning' || BAD_NEWS.test(plainOf(text));
    const isSure = /\?/.test(text) || (!isBad && (told || mood === 'success' || GOOD_NEWS.test(text) || (mood !== 'info' && actions > 0 && (!one.parts.length || isNew(one.el)))));
    return !told && hasMood(one, 'error', false) === YES ? [] : [isSure ? one : { ...one, doubt: `It is unclear whether ${quoted(text)} confirms anything.` }];
  });
  return [...confirming, ...dialogs];
}

/** A dialog that asks whether to go on has a question, or at least no form to fill in. @param {Element} dialog */
const asksToConfirm = (dialog) => /\?|\b(confirm\w*|sure)\b/i.test(`${nameOf(dialog)} ${textOf(dialog)}`) || !descendantsOf(dialog).some((el) => takesText(el) && isShown(el));

/** The count on a link to the user's notifications or messages may be what a step means by them. @param {Found} scope @param {string} word */
function countedElsewhere({ parts }, word) {
  const link = elementsIn(parts).find((el) => isPressable(el) && /[1-9]/.test(textOf(el)) && labelOf(withoutCount(el)) === `${word}s` && isShown(el));
  return link ? `The page has ${describe(link)}.` : '';
}

/** The bubble in which a browser refuses a form is no part of the page. @returns {Found[]} */
function browsersOwnNotice() {
  const field = focusedElement();
  const isRefused = field instanceof HTMLInputElement && field.form && !field.form.noValidate && field.matches(':user-invalid') && recent.pressed !== field;
  return isRefused ? [{ el: field, parts: [], text: field.validationMessage, mood: 'error', notice: true, doubt: `The browser shows its own validation message for ${describe(field)}.` }] : [];
}

/** @param {Found} scope @param {Target} target @param {Question} question @returns {Found[]} */
function noticesMeant(scope, target, { when, offPage = [], that = [], purpose = 'look', singly }) {
  const { called, unquoted, word = '' } = target;
  const told = [...target.where ?? [], ...that].find((filter) => /^(is|contains|shows|names)$/.test(filter.match ?? '') && !filter.not)?.value ?? (unquoted ? undefined : called);
  // Each line of a list of errors counts as one.
  const linesIn = (/** @type {Element} */ el) => descendantsOf(el).filter((inner) => inner.localName === 'li' && hasText(inner));
  const marked = markedNotices(scope.parts).flatMap((el) => (singly && linesIn(el).length ? linesIn(el) : [el]));
  const isLikeLine = (/** @type {Element} */ el) => el.localName === 'br' || (startsLine(el) && hasText(el) && shapeOf(el.nextElementSibling ?? document.documentElement) === shapeOf(el));
  if (singly && marked.some((el) => linesOf(textOf(el)).length > 1 && descendantsOf(el).some(isLikeLine))) unseen ||= 'A message has several lines, and each may count as one.';
  const unmarked = unmarkedNotices(scope.parts, target, isLookedInto(purpose) ? undefined : told).filter((one) => !marked.some((el) => holds(el, one.el) || holds(one.el, el)));
  const report = [...target.where ?? [], ...that].find(({ match }) => match === 'tells')?.value;
  const reporting = report && !marked.length ? piecesOf(scope.parts).filter((el) => isNew(el) && textOf(el).length < 300 && textTells(textOf(el), report) === YES) : [];
  unmarked.push(...reporting.map((el) => ranked(whole(el), LOOSELY)));
  const gone = when === 'now' || isOperated(purpose) ? [] : [...goneMessages(scope.parts), ...scope.el === document.documentElement ? offPage : []];
  /** @type {Found[]} */
  const all = [
    ...marked.map((el) => ({ ...whole(el), rank: rankOf(el, WELL, BY_NAME + (actions > 0 && isNew(el) ? 1 : 0)) })), ...unmarked,
    ...gone.map(({ text, mood }) => ({ el: document.documentElement, parts: [], text, mood, rank: rankOf(document.documentElement, WELL, BY_NAME + 1) })),
  ].filter((one) => when !== 'new' || !one.parts.length || isNew(one.el)).map((one) => ({ ...one, notice: true }));
  if (!called && word.startsWith('confirmation')) return confirmationsAmong(all, scope, Boolean(told));
  if (!called && !target.where && !that.length) unseen ||= countedElsewhere(scope, word || (target.noun ?? ''));
  if (!called) return [...all, ...scope.el === document.documentElement ? browsersOwnNotice() : []];
  const described = unquoted ? elementsMeant(scope, { called, unquoted, noun: 'element', word: word || 'message' }, { purpose: 'search' }).filter((one) => hasText(one.el)) : [];
  const says = (/** @type {Found} */ one) => textContains(one.text ?? textOfNodes(one.parts), { value: called }) === YES;
  // In `the welcome message "Hi"`, a message with that text may be the one, though nothing calls it so.
  const perhaps = unquoted && told ? all.filter((one) => !says(one)).map((one) => ({ ...one, doubt: `The page does not mark it as the ${called} message.` })) : [];
  return [...described, ...all.filter(says), ...perhaps];
}
