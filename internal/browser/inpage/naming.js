// How closely an element bears the name that a sentence gives.

/** The ways, loosest first. From BY_PART on, a person can read the name there. */
const [BY_SYNONYM, BY_HINT, BY_CODE, BY_PART, BY_SPELLING, BY_FAR_TEXT, BY_NEAR_TEXT, BY_NAME, BY_NAME_AND_NOUN] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Words and signs that stand for one icon. */
const ICONS = [
  'delete remove trash destroy bin del 🗑', 'edit pencil pen ✎ ✏', 'close dismiss times xmark cross x × ✕ ✖ ✗', 'search magnifier magnifying magnify 🔍',
  'menu hamburger burger bars toggler ☰', 'settings cog gear preferences ⚙', 'user profile account avatar person', 'add plus +', 'minus subtract -',
  'cart basket bag 🛒', 'next › → >', 'previous prev ‹ ← <', 'numbered ordered ol', 'bullet bulleted unordered ul', 'notification notifications bell',
  'more ellipsis dots kebab overflow ⋮', 'favourite favorite heart ♥', 'mail envelope', 'counter count',
  'arrow caret chevron triangle expander expand collapse ▾ ▸ ▼ ▶ ► ▲ ▴ ⌄', 'star ★ ☆', 'copy clipboard duplicate', 'refresh reload sync ↻', 'info information ℹ', 'help question ?', 'eye view visibility', 'filter funnel',
].map((words) => words.split(' '));

/** Words that a label has only to be polite, and those that make its field the double of another. */
const FILLER = /^(please|enter|type|choose|select|pick|your|the|a|an|here|optional|required)$/;
const REPEATING = /\b(confirmation|confirm|again|repeat|retype|verify|hint)\b/i;

/** What a name may end in that is no part of it: a shortcut, a count, a footnote's mark, or a remark that any control could have. */
const ASIDE = /\s*(?:(?:- )?[([]?(?:\b(?:ctrl|cmd|alt|shift|meta)\s*[-+]\s*|\b(?:ctrl|cmd) |[⌘⌥⇧⌃]\s*\+?\s*)+\S{1,6}?[)\]]?|[([](?:optional|required|recommended|default|\d+\+?|[/?]|esc|opens in [^)\]]*)[)\]]|\[\p{L}\]|(?<=\p{L}{3})[⁺†‡])\W*$/iu;

/** A title without the number that its record is filed under: "5. Leak", "Bug #5: Leak", "Leak #5". @param {string} text */
const withoutNumber = (text) => oneLine(text).replace(/^(\p{L}+ )?#\d+[.:)]?( -)? (?=\p{L})|^\[?(\p{Lu}+-)?\d+[.:)\]] (?=\p{L})|(?<=\p{L} \S+) #\d+$/u, '');

/** Verbs that make another control of one with the same noun: "Clear search" is not the search button. */
const VERB = /^(add|remove|delete|clear|reset|cancel|close|hide|empty|edit|undo|stop|exit|save|send|discard|archive|publish|reject|approve|disable|enable|pay|buy)$/;

/** Whether two labels are about one thing and say different things of it: "Log in" and "Log out". @param {string} a @param {string} b */
function areAtOdds(a, b) {
  const [own, other] = [a, b].map((text) => wordsOf(text).filter((word) => /\p{L}/u.test(word)).map(singular));
  const hasMore = (/** @type {string[]} */ some, /** @type {string[]} */ rest) => some.some((word) => !rest.includes(word));
  const unprefixed = (/** @type {string[]} */ words) => words.map((word) => word.replace(/^(un|de|dis)(?=.{3})/, ''));
  return own.length === other.length && hasMore(own, other) && hasMore(other, own) && unprefixed(own).some((stem) => unprefixed(other).includes(stem));
}

/** Whether one title is the other with more words: "Delete note" and "Delete this note?". @param {string} a @param {string} b */
function isOneTitle(a, b) {
  const [shorter, longer] = [a, b].map((text) => wordsOf(text).filter((word) => /[\p{L}\p{N}]/u.test(word)).map(singular)).sort((x, y) => x.length - y.length);
  return shorter.every((word) => longer.includes(word));
}

/** Whether a text has other signs than those that a step gives: "👎 3" is not "👍 3". @param {string} text @param {string} wanted @param {RegExp} [signs] */
function hasOtherSigns(text, wanted, signs = /[\p{So}←→↑↓]/gu) {
  /** @type {string[][]} */
  const [own, given] = [text.match(signs) ?? [], wanted.match(signs) ?? []];
  return own.length > 0 && given.some((sign) => !own.includes(sign));
}

/** A part of the page with a label that nobody sees. @param {Element} el */
const isLabelledPart = (el) => el.hasAttribute('aria-label') && HEADED_ROLES.has(roleOf(el)) && !isDialog(el);

/** What an element shows outweighs an accessible name that was left behind. @param {Element} el @param {Target} target */
function contradictionOf(el, { called, name = called, unquoted }) {
  if (name && isLabelledPart(el) && labelOf(nameOf(el)) === labelOf(name)) {
    // Of several titles, each may head only a piece of it.
    const titles = descendantsOf(el).filter(isTitle).map(textOfNode);
    return titles.length === 1 && areAtOdds(name, titles[0]) ? `It is titled ${quoted(titles[0])}.` : '';
  }
  if (!name || !(isPressable(el) || isDialog(el))) return '';
  const title = isDialog(el) ? titleIn(whole(el)) : undefined;
  const shown = textOf(title ?? el);
  if (title && !unquoted && el.hasAttribute('aria-label') && !isOneTitle(name, shown)) return `It is titled ${quoted(shown)}.`;
  const [verb] = roleOf(el) === 'button' ? wordsOf(shown) : [];
  const isOtherVerb = verb && VERB.test(verb) && !wordsOf(name).includes(verb) && !ICONS.some((icon) => icon.includes(verb) && icon.includes(wordsOf(name)[0]));
  // A stored name has the arrow that a column had at the time.
  const differs = (el.hasAttribute('aria-label') && (isOtherVerb || areAtOdds(name, shown))) || hasOtherSigns(shown, name, called ? undefined : /\p{Emoji_Presentation}/gu);
  return differs ? `It says ${quoted(shown)}.` : '';
}

/** "Cart" for "Cart (2)" and for "Cart" with a badge, but not "Room" for "Room 2". @param {Element} el */
function withoutCount(el) {
  const badge = descendantsOf(el).slice(0, 12).find((inner) => /^\(?\d+\+?\)?$/.test(oneLine(textOf(inner))));
  return badge ? oneLine(textOf(el)).replace(oneLine(textOf(badge)), '') : oneLine(textOf(el)).replace(/\s*[([]\d+\+?[)\]]$/, '');
}

/** The names that a person can read on or by an element, each with the queries that say so. @param {Element} el @param {Purpose} purpose */
function namesOf(el, purpose) {
  const role = roleOf(el) || undefined;
  const isOwnDropdown = role === 'combobox' && !el.matches('select, input') && labelTextOf(el) !== '';
  // What is read or looked into is never chosen by its own text.
  const byText = isPressable(el) || (isMarked(el, /^disabled$/) && !el.childElementCount && !isField(el)) || isToggle(el) || role === 'heading' || (!isLookedInto(purpose) && !isField(el) && (role === 'columnheader' || !isContainer(el) || isLooseHead(el) || isTitle(el)));
  const text = el instanceof HTMLOptionElement ? el.label : byText && textOf(el).length < 1000 ? (role === 'columnheader' ? headText(el) : oneLine(textOf(el))) : '';
  // A title is stored before a label that repeats it, since a release may change the one and leave the other behind.
  const shownTitles = isLabelledPart(el) ? besideOf(el).filter((title) => labelOf(title) === labelOf(nameOf(el))) : [];
  /** @type {{name: string, closeness: number, forms: Target[]}[]} */
  const names = [
    { name: text, closeness: BY_NAME, forms: role ? [{ role, name: text }] : [{ text }, { role: 'control', name: text }] },
    { name: isOwnDropdown ? labelTextOf(el) : '', closeness: BY_NAME, forms: [{ role, label: labelTextOf(el) }] },
    { name: placeholderOf(el), closeness: labelTextOf(el) ? BY_SPELLING : BY_NAME, forms: [{ role, placeholder: placeholderOf(el) }] },
    { name: nameOf(el), closeness: BY_NAME, forms: [...shownTitles.map((beside) => ({ role, beside })), { role, name: nameOf(el) }] },
    { name: labelTextOf(el), closeness: BY_NAME, forms: [{ role, label: labelTextOf(el) }] },
    ...isField(el) ? leadsOfLabel(el).map((name) => ({ name, closeness: BY_SPELLING, forms: [] })) : [],
    { name: el.getAttribute('title') ?? '', closeness: BY_SPELLING, forms: [] },
    ...besideOf(el).map((beside, i) => ({ name: beside, closeness: i ? BY_FAR_TEXT : BY_NEAR_TEXT, forms: [{ role, beside }] })),
  ];
  return names.filter(({ name }) => name !== '' && name.length < 400);
}

/** Whether a field's label is the name with nothing that tells: "Email address", "Your email", "Due date (optional)". @param {string} label @param {Target} target */
function labelComesTo(label, { called = '', unquoted }) {
  const [wanted, gloss] = [squeezed(called), /\(([^()]+)\)\W*$/.exec(label)];
  const own = wordsOf(label.replace(gloss?.[0] ?? '', '')).filter((word) => /[\p{L}\p{N}]/u.test(word));
  const telling = own.filter((word) => !FILLER.test(word));
  if (gloss && (own.join('') === wanted || (unquoted && squeezed(gloss[1]) === wanted))) return REPEATING.test(label) ? UNSURE : YES;
  const length = telling.findIndex((_, i) => squeezed(telling.slice(0, i + 1).join('')) === wanted) + 1;
  if (!length || REPEATING.test(telling.slice(length).join(' '))) return NO;
  const isSame = telling.slice(length).every((word) => /^(address|number|no|name|text)$/.test(word)) || /^(search|filter|find|sort)$/.test(wanted);
  return isSame ? (unquoted ? YES : UNSURE) : unquoted && !/^\p{Lu}/u.test(called) ? UNSURE : NO;
}

/** @param {Element} el @param {Target} target @param {Purpose} purpose @returns {Bearing | undefined} */
function bearingOf(el, target, purpose) {
  const { called = '', unquoted, noun = '', word = noun } = target;
  const [label, names] = [labelOf(called), namesOf(el, purpose)];
  const withNoun = word && names.find(({ name }) => unquoted && squeezed(name) === squeezed(called + word));
  if (withNoun) return { ...withNoun, closeness: BY_NAME_AND_NOUN };
  const exact = names.filter(({ name }) => labelOf(name) === label).sort((a, b) => b.closeness - a.closeness)[0];
  if (exact) return { ...exact, closeness: exact.closeness + (plainOf(exact.name).includes(called) ? 0.5 : 0), doubt: exact.closeness < BY_NAME ? doubtUnderHeading(el, called, purpose) : undefined };
  if ((isPressable(el) || roleOf(el) === 'heading') && /\d/.test(textOf(el)) && labelOf(withoutCount(el)) === label) return { closeness: BY_SPELLING };
  const isSameAction = (/** @type {string} */ name) => SAME_ACTIONS.some((words) => words.includes(squeezed(name)) && words.includes(squeezed(called)));
  const spelled = unquoted && /\p{L}/u.test(called) && names.find(({ name }) => squeezed(name) === squeezed(called) || isSameAction(name));
  if (spelled) return { ...spelled, closeness: BY_SPELLING };
  if (unquoted && /^(next|previous) page$/.test(label) && isPressable(el) && turnsTo(el, label.split(' ')[0])) return { closeness: BY_SPELLING };
  if ((isControl(el) || roleOf(el) === 'heading') && [...names.map(({ name }) => name), textOfNodes([el], (node) => !closest(parentOf(node), (above) => above.localName === 'kbd'))].some((name) => labelOf(withoutNumber(name.replace(ASIDE, ''))) === label)) return { closeness: BY_SPELLING };
  // A dropdown's name may run on with its choice: "State: Active".
  if ((roleOf(el) === 'combobox' || el.hasAttribute('aria-haspopup')) && /^(dropdown|menu)$/.test(noun) && names.some(({ name }) => labelOf(name.split(/[:,] /)[0]) === label)) return { closeness: BY_PART };
  const isLabelled = (isField(el) && !isToggle(el)) || (isLookedInto(purpose) && HEADED_ROLES.has(roleOf(el)));
  // A prompt is a sentence, in which a word tells what the field is for.
  const prompt = unquoted && takesText(el) && !labelTextOf(el) ? placeholderOf(el) : '';
  if (wordsOf(prompt).length > 3 && /^\p{Ll}/u.test(called) && containsWords(prompt, called) && !REPEATING.test(prompt)) return { closeness: BY_CODE };
  const partial = isLabelled ? names.map((one) => ({ ...one, truth: labelComesTo(one.name, target) })).sort((a, b) => b.truth - a.truth)[0] : undefined;
  if (partial?.truth === YES) return { ...partial, closeness: BY_PART };
  return bearingBeforeNote(el, called) ?? bearingInPiece(el, called, purpose) ?? bearingInItem(el, called) ?? bearingInMarkup(el, target, purpose, names.map(({ name }) => name)) ?? bearingByDescription(el, target, purpose) ?? (partial?.truth ? { closeness: BY_PART, doubt: `It is called ${quoted(partial.name)}.` } : undefined);
}

/** A choice may have its price or its time after its name: "Express – $5", "Express (1 day)". @param {Element} el @param {string} called @returns {Bearing | undefined} */
function bearingBeforeNote(el, called) {
  const [, name = '', note = ''] = (isToggle(el) && /^(.+?)\s+(?:[-–—·|•]\s|\()(.+)$/u.exec(oneLine(nameOf(el)))) || [];
  return name && labelOf(name) === labelOf(called) ? { closeness: BY_PART, doubt: /\d/.test(note) ? undefined : `It is called ${quoted(nameOf(el))}.` } : undefined;
}

/** A heading or a control may have a note beside its name: "Price (EUR)", "Inbox <small>new</small>". @param {Element} el @param {string} called @param {Purpose} purpose @returns {Bearing | undefined} */
function bearingInPiece(el, called, purpose) {
  const isHead = roleOf(el) === 'columnheader' || isLooseHead(el);
  if (!(isPressable(el) || isHead || isChip(el) || roleOf(el) === 'heading') || textOf(el).length > 200 || !containsWords(textOf(el), labelOf(called))) return undefined;
  const isName = (/** @type {string} */ text) => labelOf(text) === labelOf(called);
  if (isName(textBesideButtons(whole(el))) || (isHead && isName(headText(el).replace(/\s*\(.*\)$/, '')))) return { closeness: BY_PART };
  const endsInMeasure = () => quantitiesIn(textOfNode(el)).some(({ text, unit }) => /^(size|\p{Sc})$/u.test(unit) && textOfNode(el).endsWith(text) && isName(textOfNode(el).slice(0, -text.length)));
  if ((/^(click|pick)$/.test(purpose) || (purpose === 'look' && !isHead)) && (isSetApart(el, isName) || (closest(el, hasPoppedUp) && endsInMeasure()))) return { closeness: BY_PART };
  const pieces = elementsIn([el]).flatMap(childrenOf).filter((node) => isText(node) && standsApart(node)).map(textOfNode);
  return [...pieces, textOfNode(el).replace(/\s*\(.*\)$/, '')].some(isName) ? { closeness: BY_PART, doubt: `It is called ${quoted(textOf(el))}.` } : undefined;
}

/** Whether a control shows a name, and the rest of its text in smaller type, in a badge or far off. @param {Element} el @param {(text: string) => boolean} isName */
function isSetApart(el, isName) {
  const runs = elementsIn([el]).flatMap(childrenOf).filter((node) => isText(node) && saysSomething(node));
  const name = runs.find((node) => isName(textOfNode(node)));
  const isAside = (/** @type {Node} */ own, /** @type {Node} */ other) => fontSizeOf(other) < fontSizeOf(own) || isOrnament(elementAround(other) ?? el) ||
    (shareLine(own, other) && Math.max(placeOf(other).left - placeOf(own).right, placeOf(own).left - placeOf(other).right) > fontSizeOf(own) * 2);
  return name !== undefined && runs.every((other) => other === name || isAside(name, other));
}

/** An icon in Ann's row may be named "Delete Ann" for those who cannot see the row. @param {Element} el @param {string} called @returns {Bearing | undefined} */
function bearingInItem(el, called) {
  const [own, wanted] = [labelOf(nameOf(el)), labelOf(called)];
  if (!isControl(el) || hasLetters(el) || labelsOf(el).length || takesText(el) || !own.startsWith(`${wanted} `)) return undefined;
  const item = itemAround(el);
  const rest = own.slice(wanted.length + 1);
  return { closeness: BY_PART, doubt: /^(row|item|this \w+)$/.test(rest) || (item && containsWords(textOf(item), rest)) ? undefined : `It is called ${quoted(nameOf(el))}.` };
}

/** The word or two that a figure ends a line with, as in "Subtotal: $30". @param {Element} el */
function captionOnLine(el) {
  const isLast = !startsLine(el) && soleQuantity(textOfNode(el)) && !siblingsOf(el, 1).some(saysSomething);
  const before = isLast ? linesOf(textOfNodes(siblingsOf(el, -1).toReversed())).at(-1) : undefined;
  return before && /^\p{L}+( \p{L}+)?:?$/u.test(before) ? before : undefined;
}

/**
 * Markup names what shows no name. It never outweighs a label that says something else.
 * @param {Element} el @param {Target} target @param {Purpose} purpose @param {string[]} names @returns {Bearing | undefined}
 */
function bearingInMarkup(el, { called = '', unquoted, noun = '', word = noun }, purpose, names) {
  const shown = names.find((name) => /\p{L}.*\p{L}/u.test(name));
  const codes = ['id', 'name', 'data-testid'].map((name) => el.getAttribute(name) ?? '').filter(Boolean);
  const wanted = [squeezed(called), squeezed(called + word)];
  if (!wanted[0]) return isPressable(el) && !hasText(el) ? bearingAsIcon(el, called, true, true) : undefined;
  if (unquoted && called === 'date' && purpose === 'click' && isPressable(el) && soleQuantity(textOfNode(el))?.isDate) return { closeness: BY_HINT };
  if (called === 'submit' && unquoted && el.matches('form button:not([type]), [type=submit]')) return { closeness: BY_HINT, forms: nameOf(el) ? [{ role: 'button', name: nameOf(el) }] : [] };
  if (unquoted && isField(el) && el instanceof HTMLInputElement && el.type === wanted[0] && /^(search|email|password)$/.test(el.type) && !REPEATING.test(shown ?? '')) return { closeness: BY_HINT };
  // HTML has its own words for some places.
  if (unquoted && /^(scope|search)$/.test(purpose) && el.localName === called && /^(article|aside|figure|fieldset)$/.test(called)) return { closeness: BY_HINT, forms: [{ css: called }] };
  const isCode = codes.includes(called) && (!/^\p{Lu}\p{Ll}+$/u.test(called) || !shown);
  if ((isField(el) || !isControl(el) || !shown) && (isCode || ((unquoted || isContainer(el)) && codes.some((code) => wanted.includes(squeezed(code)))))) {
    const title = isControl(el) ? shown : shown ?? captionOnLine(el) ?? (isContainer(el) ? descendantsOf(el).slice(0, 3).filter((inner) => roleOf(inner) === 'heading').map(textOfNode)[0] : undefined);
    const agrees = !title || (isCode && (!unquoted || /[a-z][A-Z]|[_-]/.test(called))) || codeWords(title).some((own) => codeWords(called).some((part) => singular(own) === singular(part)));
    return { closeness: BY_CODE, doubt: agrees ? undefined : `Only its HTML attributes match, and the page calls it ${quoted(title)}.` };
  }
  if (isControl(el) || /^(svg|i|img)$/.test(el.localName)) return bearingAsIcon(el, called, Boolean(unquoted || noun === 'icon' || /^[x×]$/i.test(called)), noun === 'icon' || !hasLetters(el) || textOf(el).trim().length < 2);
  const isMarkedSo = unquoted && !isOperated(purpose) && (marksOf(el).some((words) => words.some((_, i) => wanted.includes(words.slice(i).join('')))) || (isLookedInto(purpose) && purpose !== 'read' && isContainer(el) && hasIdFor(el, called)));
  const caption = isMarkedSo ? captionOnLine(el) : undefined;
  if (caption && !codeWords(caption).some((own) => codeWords(called).map(singular).includes(singular(own)))) return { closeness: BY_HINT, doubt: `Only its HTML attributes match, and the page calls it ${quoted(caption)}.` };
  return isMarkedSo || (unquoted && purpose === 'click' && !hasLetters(el) && wanted.some((one) => markedAs(el).includes(one))) ? { closeness: BY_HINT } : undefined;
}

/** @param {Element} el @param {string} called @param {boolean} described @param {boolean} isIcon @returns {Bearing | undefined} */
function bearingAsIcon(el, called, described, isIcon) {
  const named = /\p{L}/u.test(isField(el) ? labelTextOf(el) || (besideOf(el)[0] ?? '') : nameOf(el));
  if (!isIcon || (named && (!described || isField(el))) || REPEATING.test(placeholderOf(el))) return undefined;
  const own = [...hintsOf(el), ...codeWords(nameOf(el)), oneLine(textOf(el)).toLowerCase()].filter(Boolean).map(singular);
  const wanted = ICONS.some((icon) => icon.includes(called)) ? [singular(called)] : stemsOf(called.replace(/three.dots?/, 'dots'));
  if (!wanted.length) return undefined;
  const synonyms = (/** @type {string} */ word) => [word, ...ICONS.filter((icon) => icon.map(singular).includes(word)).flat().map(singular)];
  const closeness = wanted.every((word) => own.includes(word)) || own.includes(wanted.join('')) ? BY_HINT : wanted.every((word) => synonyms(word).some((other) => own.includes(other))) ? BY_SYNONYM : 0;
  const further = codeWords(nameOf(el)).map(singular).filter((word) => word.length > 1 && !wanted.flatMap(synonyms).includes(word));
  const isOther = further.some((word) => VERB.test(word) || (wanted[0] === 'close' && !/^(the|thi|dialog|modal|window|popup|panel|button|icon|menu|drawer)$/.test(word)));
  const isVerb = (/** @type {string} */ word) => synonyms(word).some((other) => VERB.test(other));
  const drawnVerb = !wanted.some(isVerb) && !named && descendantsOf(el).concat(el).flatMap(marksOf).find((words) => words.some((word) => wanted.flatMap(synonyms).includes(word)) && words.some(isVerb));
  return closeness ? { closeness, doubt: isOther ? `It is called ${quoted(nameOf(el))}.` : drawnVerb ? `Its icon is ${quoted(drawnVerb.join(' '))}.` : undefined } : undefined;
}
