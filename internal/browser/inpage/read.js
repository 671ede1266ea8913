// What actions and binding need to know about the matches of a query.

/** The text of an element without that of its buttons: a row reads "Milk", not "Milk Delete". @param {Found} found */
function textBesideButtons({ el, parts }) {
  return textOfNodes(parts, (node) => {
    const button = closest(isElement(node) ? node : parentOf(node), (above) => above === el || roleOf(above) === 'button');
    return button === el || !button;
  });
}

/** @param {Found} found */
const shownText = (found) => (isOneField(found) ? valueOf(found.el) : found.el instanceof HTMLOptionElement ? found.el.label : undefined) ?? (found.single || found.text !== undefined ? valueText(found) : textOfNodes(found.parts));

/** @param {Element} el */
function widgetOf(el) {
  if (el instanceof HTMLSelectElement) return 'select';
  if (isEditor(el) || (isField(el) && isDocumentField(el))) return 'editor';
  if (isToggle(el)) return 'toggle';
  if (isRadioGroup(el)) return 'radios';
  if (ITEM_ROLES.has(roleOf(el)) && selectorOf(el).length) return `item with ${roleOf(selectorOf(el)[0])}`;
  return takesText(el) ? 'text' : /^(file|listbox|combobox)$/.test(roleOf(el)) ? roleOf(el) : undefined;
}

/** A query for an option's dropdown, with the option's label as its text. @param {HTMLOptionElement} option @returns {Target | undefined} */
function ownerOf(option) {
  const select = option.closest('select');
  const isAlone = (/** @type {Target} */ target) => locate({ target }).found.map(({ el }) => el === select).join() === 'true';
  const all = locate({ target: { role: select ? roleOf(select) : '' } }).found;
  const forms = select ? [...namesOf(select, 'choose').flatMap((name) => name.forms), { role: roleOf(select) }, { role: roleOf(select), nth: all.findIndex(({ el }) => el === select) + 1 }] : [];
  return { ...forms.find(isAlone), text: option.label };
}

/** The row or the section by which a step could tell an element from its twins. @param {Element} el @returns {Target | undefined} */
function placeQueryOf(el) {
  const place = closest(parentOf(el), (above) => ITEM_ROLES.has(roleOf(above)) || (HEADED_ROLES.has(roleOf(above)) && (nameOf(above) !== '' || besideOf(above).length > 0)));
  const isItem = place !== null && ITEM_ROLES.has(roleOf(place));
  const called = place && (isItem ? linesOf(textBesideButtons(whole(place)))[0] : nameOf(place) || besideOf(place)[0]);
  return called ? { noun: isItem ? 'row' : ROLE_NOUNS[roleOf(place)] ?? 'section', called } : undefined;
}

/** @param {Found} found */
function factsOf({ el, doubt: why, rank = 0, forms }) {
  return { doubt: why, rank: Math.round(rank), forms, place: placeQueryOf(el), widget: widgetOf(el), opens: isExpanded(el) !== undefined, owner: el instanceof HTMLOptionElement ? ownerOf(el) : undefined };
}

/** The other boxes that "only this one" speaks of. @param {Element} box */
function groupOf(box) {
  const others = (/** @type {Element} */ holder) => descendantsOf(holder).filter((el) => el !== box && roleOf(el) === roleOf(box) && isShown(el));
  const holder = closest(box, (el) => /^(group|form|list|table)$/.test(roleOf(el)) || others(el).length > 0);
  return holder ? others(holder) : [];
}

/** @param {Found} found @param {Question} question */
function readFound(found, { want, detail = '' }) {
  const { el } = found;
  const told = { ref: refOf(el), parts: found.parts.filter(isElement).map(refOf), secret: isPassword(el) };
  if (want === 'facts') return { ref: refOf(el), facts: factsOf(found) };
  if (want === 'text') return { ...told, text: shownText(found), frames: framesIn(found.parts).map(refOf) };
  if (want === 'states') return { ...told, states: Object.fromEntries(['enabled', 'checked', 'expanded'].map((state) => [state, STATES[state](found)])) };
  if (want === 'attribute') return { ...told, text: el.getAttribute(detail) ?? '', missing: !el.hasAttribute(detail) };
  if (want === 'group') return { ...told, parts: groupOf(el).filter(isChecked).map(refOf) };
  if (want === 'subject') sitting.subject = found;
  if (want === 'left out') sitting.leftOut.push(found);
  return told;
}

/** Binding needs only the best of a long list. */
const MOST_SURVEYED = 50;

/** @param {Question} question */
function survey(question) {
  let located = locate(question);
  // A control may show only under the mouse.
  if (!located.found.some((one) => !one.doubt) && /^(click|toggle|pick)$/.test(question.purpose ?? '')) {
    const hidden = locate({ ...question, hidden: true });
    if (hidden.found.some((one) => !one.doubt)) located = hidden;
  }
  const best = theOnes(located.found, question.target?.nth);
  const why = located.unseen || (best.length || !question.target ? '' : windowAround(located.holders, question.target));
  return { ...located, found: best.slice(0, MOST_SURVEYED), unseen: why };
}

/** @param {Question} question */
function read(question) {
  const { found, holders, onward, unseen: why } = question.want === 'facts' ? survey(question) : locate({ purpose: question.want === 'text' ? 'read' : undefined, ...question });
  const sure = question.want === 'facts' ? found : found.filter((one) => !one.doubt);
  return { matches: sure.map((one, i) => ({ ...readFound(one, question), what: i < 8 ? describeInPlace(one.el) : '' })), scopes: holders.length, onward, unseen: why };
}

/** Tells twins apart by the row or container that each stands in. @param {Element} el */
function describeInPlace(el) {
  if (el === document.documentElement) return 'the page';
  const place = closest(parentOf(el), (above) => ITEM_ROLES.has(roleOf(above)) || LANDMARK_ROLES.has(roleOf(above)) || (HEADED_ROLES.has(roleOf(above)) && nameOf(above) !== ''));
  if (!place || roleOf(place) === 'main') return describe(el);
  const name = nameOf(place) || (ITEM_ROLES.has(roleOf(place)) ? linesOf(textBesideButtons(whole(place)))[0] : besideOf(place)[0]);
  return `${describe(el)} in ${roleOf(place)}${name ? ` "${name}"` : ''}`;
}
