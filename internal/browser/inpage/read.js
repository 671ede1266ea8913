// What checks need to know about an element. The verdict is left to the caller.

/** @param {Element} el */
const isDisabled = (el) => closest(el, (above) => above.matches(':disabled:not(fieldset), [aria-disabled=true], [inert]')) !== null ||
  (isControl(el) && !isField(el) && [el, parentOf(el)].some((own) => own?.classList.contains('disabled')));

/** @param {Element} el @param {string} name @returns {boolean | undefined} */
function ariaFlag(el, name) {
  const value = el.getAttribute(name);
  return value === null ? undefined : value !== 'false' && value !== 'mixed' && value !== '';
}

/** @param {Element} el */
function isChecked(el) {
  // A switch is drawn from its own state, and its input may be left behind.
  const drawn = roleOf(el) === 'switch' && el.hasAttribute('aria-checked');
  if (el instanceof HTMLInputElement && /checkbox|radio/.test(el.type) && !drawn) return el.checked;
  return ariaFlag(el, 'aria-checked') ?? ariaFlag(el, 'aria-pressed');
}

/** @param {Element} el */
function isSelected(el) {
  if (el instanceof HTMLOptionElement) return el.selected;
  const declared = isChecked(el) ?? ariaFlag(el, 'aria-selected') ?? ariaFlag(el, 'aria-current');
  if (declared !== undefined) return declared;
  // Without ARIA, a class tells the selected one from its siblings, provided that one of them has it.
  const marked = (/** @type {Element} */ own) => isMarked(own, /^(selected|active|current)$/) || ariaFlag(own, 'aria-current') === true;
  const item = closest(el, (above) => ITEM_ROLES.has(roleOf(above))) ?? el;
  if (marked(el) || marked(item)) return true;
  const group = parentOf(item);
  return group && descendantsOf(group).some(marked) ? false : undefined;
}

/** @param {Element} el */
function isExpanded(el) {
  const holder = closest(el, (above) => above.hasAttribute('aria-expanded') || above.matches('summary, details') || oneLine(textOf(above)) !== oneLine(textOf(el)));
  const details = holder?.localName === 'summary' ? holder.parentElement : holder;
  return holder ? ariaFlag(holder, 'aria-expanded') ?? (details instanceof HTMLDetailsElement ? details.open : undefined) : undefined;
}

/** @param {Element} el */
const isPassword = (el) => el instanceof HTMLInputElement && (el.type === 'password' || /-password$/.test(el.autocomplete));

/** @param {Element} el */
const isReadOnly = (el) => el.matches('input[readonly], textarea[readonly], [aria-readonly=true]');

/** What a field holds, as a person reads it. @param {Element} el @returns {string | undefined} */
function valueOf(el) {
  if (el instanceof HTMLSelectElement) return [...el.selectedOptions].map((option) => option.label).join(', ');
  if (TOGGLE_ROLES.has(roleOf(el)) || roleOf(el) === 'button') return undefined;
  if (el instanceof HTMLInputElement && el.type === 'file') return [...el.files ?? []].map((file) => file.name).join(', ');
  if (el instanceof HTMLInputElement || el instanceof HTMLTextAreaElement) return el.value || drawnChoice(el);
  const radios = /^(radiogroup|group)$/.test(roleOf(el)) ? descendantsOf(el).filter((inner) => roleOf(inner) === 'radio') : [];
  if (radios.length) return radios.filter(isChecked).map(nameOf).join();
  if (!isField(el)) return undefined;
  return el.getAttribute('aria-valuetext') ?? el.getAttribute('aria-valuenow') ?? linesOf(textOf(el)).join('\n');
}

/** The text of a cell or a caption's value, which may be shown in a field. @param {Element} el */
function contentOf(el) {
  if (hasText(el)) return textOf(el);
  const fields = elementsIn([el]).filter((inner) => isField(inner) && isShown(inner) && !isPassword(inner));
  return fields.length === 1 ? valueOf(fields[0]) ?? '' : '';
}

/** Whether all the text is drawn in some way; undefined when there is none. @param {Node[]} parts @param {(holder: Element) => boolean} test */
function everyText(parts, test) {
  const holders = elementsIn(parts).slice(0, 500).filter((el) => childrenOf(el).some((child) => isLegible(child, el)));
  return holders.length ? holders.every(test) : undefined;
}

/** A state is left out where the element has no such state. @param {Found} found */
function statesOf({ el, parts }) {
  const value = valueOf(el);
  const focus = focusedElement();
  const collection = elementsIn(parts).some((inner) => /^(list|table)$/.test(roleOf(inner)));
  const unfilled = el instanceof HTMLSelectElement ? el.value === '' : value === '' || (isEditor(el) && !hasText(el));
  const field = /** @type {HTMLInputElement} */ (el);
  const control = closest(el, isControl);
  return {
    enabled: control ? !isDisabled(el) : undefined,
    checked: isChecked(el),
    selected: isSelected(el),
    expanded: isExpanded(el),
    focused: focus !== null && holds(el, focus),
    empty: value !== undefined ? unfilled : collection ? !itemsIn(parts).some((item) => isDrawn(item) || !isThere(el)) : !/\S/.test(textOfNodes(parts)),
    bold: everyText(parts, (holder) => Number(styleOf(holder).fontWeight) >= 600),
    italic: everyText(parts, (holder) => styleOf(holder).fontStyle !== 'normal'),
    underlined: everyText(parts, (holder) => closest(holder, (above) => styleOf(above).textDecorationLine.includes('underline')) !== null),
    editable: isField(el) ? !isDisabled(el) && !isReadOnly(el) : undefined,
    required: isField(el) ? Boolean(field.required || ariaFlag(el, 'aria-required')) : undefined,
    invalid: isField(el) ? Boolean(ariaFlag(el, 'aria-invalid') || field.validity?.valid === false || isMarked(el, /^(invalid|error)$/)) : undefined,
  };
}

/** The text of an element without that of its buttons: a row reads "Milk", not "Milk Delete". @param {Found} found */
function textBesideButtons({ el, parts }) {
  return textOfNodes(parts, (node) => {
    const button = closest(isElement(node) ? node : parentOf(node), (above) => above === el || roleOf(above) === 'button');
    return button === el || !button;
  });
}

/** @param {Found} found @param {string} among @param {string} [mood] */
function readText(found, among, mood) {
  const { el, parts, skip = 0 } = found;
  const value = parts.length === 1 && parts[0] === el && roleOf(el) !== 'group' ? valueOf(el) : undefined;
  if (value !== undefined) return { text: value, field: true, code: el instanceof HTMLSelectElement ? el.value : undefined };
  const keep = keepFor(among, mood);
  const text = textOfNodes(parts, keep).slice(skip);
  const placeholders = el === document.documentElement && !keep
    ? elementsIn(parts).filter((inner) => inner.matches(':placeholder-shown') && isDrawn(inner)).map(placeholderOf) : [];
  return {
    text: /\S/.test(text) || keep || parts.length > 1 || el === document.documentElement ? text : contentOf(el),
    plain: ITEM_ROLES.has(roleOf(el)) || isMarkedItem(el) || isMessage(el) ? textBesideButtons(found) : undefined,
    also: [...(among === 'now' ? [] : goneMessages(parts, mood)), ...placeholders],
    frames: framesIn(parts).map(refOf),
  };
}

/** The other boxes that "only this one" speaks of. @param {Element} box */
function groupOf(box) {
  const others = (/** @type {Element} */ holder) => descendantsOf(holder).filter((el) => el !== box && roleOf(el) === roleOf(box) && isShown(el));
  const holder = closest(box, (el) => /^(group|form|list|table)$/.test(roleOf(el)) || others(el).length > 0);
  return holder ? others(holder) : [];
}

/** @param {Found} found @param {Query} query */
function readFound(found, { want, detail = '', mood }) {
  const { el } = found;
  const told = { ref: refOf(el), parts: found.parts.filter(isElement).map(refOf), secret: isPassword(el) };
  if (want === 'text') return { ...told, ...readText(found, detail, mood) };
  if (want === 'states') return { ...told, states: statesOf(found), text: valueOf(el) ?? textOfNodes(found.parts).slice(0, 2000) };
  if (want === 'attribute') return { ...told, text: el.getAttribute(detail) ?? '', missing: !el.hasAttribute(detail) };
  if (want === 'table') return { ...told, rows: readTable(el) };
  if (want === 'group') return { ...told, parts: groupOf(el).filter(isChecked).map(refOf) };
  if (want === 'options') return { ...told, rows: [.../** @type {HTMLSelectElement} */ (el).options ?? []].map((option) => [option.label, option.value, option.matches(':disabled') ? 'disabled' : '']) };
  return told;
}

/** @param {Query} query */
function read(query) {
  const { found, scopes, onward } = locate(query);
  const matches = found.map((one, i) => ({ ...readFound(one, query), what: i < 8 ? describeInPlace(one.el) : '' }));
  return { matches, scopes, onward };
}

/** Tells twins apart by the row or container that each stands in. @param {Element} el */
function describeInPlace(el) {
  if (el === document.documentElement) return 'the page';
  const place = closest(parentOf(el), (above) => ITEM_ROLES.has(roleOf(above)) || LANDMARK_ROLES.has(roleOf(above)) || (HEADED_ROLES.has(roleOf(above)) && nameOf(above) !== ''));
  if (!place || roleOf(place) === 'main') return describe(el);
  const name = nameOf(place) || (ITEM_ROLES.has(roleOf(place)) ? linesOf(textBesideButtons(whole(place)))[0] : besideOf(place)[0]);
  return `${describe(el)} in ${roleOf(place)}${name ? ` "${name}"` : ''}`;
}
