// The states and values of things. A state is undefined where nothing shows it either way.

/** @param {Element} el */
const isDisabled = (el) => closest(el, (above) => above.matches(':disabled:not(fieldset), [aria-disabled=true], [inert]')) !== null ||
  ((isPressable(el) || isMarked(el, /^(btn|button)$/)) && [el, parentOf(el)].some((own) => own?.classList.contains('disabled')));

/** @param {Element} el @param {string} name @returns {boolean | undefined} */
function ariaFlag(el, name) {
  const value = el.getAttribute(name);
  return value === null ? undefined : value !== 'false' && value !== 'mixed' && value !== '';
}

/** @param {Element} el */
function isChecked(el) {
  // A switch is drawn from its own state, and its input may be left behind.
  const drawn = roleOf(el) === 'switch' && el.hasAttribute('aria-checked');
  if (el instanceof HTMLInputElement && /checkbox|radio/.test(el.type) && !drawn) return el.checked && !el.indeterminate;
  return ariaFlag(el, 'aria-checked') ?? ariaFlag(el, 'aria-pressed');
}

/** @param {Element} el */
function isSelected(el) {
  if (el instanceof HTMLOptionElement) return el.selected;
  const declared = isChecked(el) ?? ariaFlag(el, 'aria-selected') ?? ariaFlag(el, 'aria-current');
  if (declared !== undefined) return declared;
  // Without ARIA, a class tells the selected one from its siblings, provided that only one of them has it.
  const marked = (/** @type {Element} */ own) => ariaFlag(own, 'aria-current') === true || ariaFlag(own, 'aria-selected') === true ||
    [...own.classList].some((name) => /(^|[-_])(selected|active|current)$/i.test(name) && !/:|\b(not|non|un|in|status|state)[-_]+\w+$/.test(name));
  const item = closest(el, (above) => ITEM_ROLES.has(roleOf(above)) && (oneLine(withoutCount(above)) === oneLine(withoutCount(el)) || !isControl(el))) ?? el;
  const peers = childElementsOf(parentOf(item) ?? item).filter((peer) => elementsIn([peer]).slice(0, 4).some(marked));
  if (peers.length > 1 && peers.length === parentOf(item)?.childElementCount) return undefined;
  return marked(el) || marked(item) ? true : peers.length && !peers.includes(item) ? false : undefined;
}

/** The box that selects an item leads it. One further on is about something else. @param {Element} item */
function selectorOf(item) {
  const [lead] = piecesOf([item]);
  const leads = (/** @type {Element} */ box) => cellsOf(item).length > 0 || !lead || holds(lead, box) || box.compareDocumentPosition(lead) & Node.DOCUMENT_POSITION_FOLLOWING || /^select\b/i.test(nameOf(box));
  return descendantsOf(cellsOf(item)[0] ?? item).filter((inner) => /^(checkbox|radio)$/.test(roleOf(inner))).slice(0, 1).filter(leads);
}

/** A control that is only styled as disabled cannot be clicked either, if it shuts the mouse out. @param {Element} el */
function isEnabled(el) {
  const control = closest(el, isControl) ?? (el.matches('a, [aria-disabled]') || isMarked(el, /^disabled$/) ? el : null);
  if (!control || isDisabled(el)) return control ? false : undefined;
  const { pointerEvents, cursor } = styleOf(control);
  const looksOff = isMarkedAs(control, /^disabled$/) || cursor === 'not-allowed';
  if (pointerEvents === 'none' && isDrawn(control) && styleOf(document.body).pointerEvents !== 'none') return looksOff || opacityOf(control) < 0.8 ? false : undefined;
  return looksOff || !isControl(control) ? undefined : true;
}

/** The other sense of "enabled", which a switch has, and a record with such a status. @param {Element} el */
function isTurnedOn(el) {
  const isDrawnAsSwitch = roleOf(el) === 'checkbox' && [el, ...wrappersOf(el).slice(0, 2)].some((own) => isMarkedAs(own, /^(switch|toggle)$/));
  if (roleOf(el) === 'switch' || isDrawnAsSwitch) return isChecked(el);
  const control = closest(el, isControl) ?? el;
  const holder = (roleOf(control) === 'link' && itemAround(el)) || control;
  return elementsReading([holder], 'Disabled').some((status) => !holds(status, control)) && !isField(el) ? false : undefined;
}

/** A record is active by its status, if any has that one. Otherwise it is the current one, which its checkbox does not tell. @param {Found} found */
function isActive({ el }) {
  const item = itemAround(el) ?? el;
  const hasStatus = (/** @type {Element} */ own, /** @type {string} */ status) => elementsReading([own], status).some((piece) => !closest(piece, (above) => isControl(above) && holds(own, above)));
  if (hasStatus(item, 'Active') || hasStatus(item, 'Inactive')) return hasStatus(item, 'Active');
  const peers = childElementsOf(parentOf(item) ?? item).filter((peer) => shapeOf(peer) === shapeOf(item));
  return peers.some((peer) => hasStatus(peer, 'Active')) ? false : descendantsOf(item).some(isToggle) ? undefined : isSelected(el);
}

/** A required field is not shown as invalid until someone has had the chance to fill it. @param {Element} el */
function isInvalid(el) {
  if (ariaFlag(el, 'aria-invalid') || el.matches(':user-invalid') || isMarkedAs(el, /^(invalid|error)$/) && !el.matches('.ng-pristine')) return true;
  if (/** @type {HTMLInputElement} */ (el).validity?.valid === false) return typedInto.has(el) ? true : undefined;
  const around = wrappersOf(el);
  if (around.some((wrapper) => isMarkedAs(wrapper, /^(invalid|errors?)$/))) return true;
  const isRed = (/** @type {Element} */ own) => [styleOf(own).borderBottomColor, styleOf(own).outlineColor, ...styleOf(own).boxShadow.match(/(rgba?|oklch)\([^)]*\)/g) ?? []].some((colour) => moodOfColour(colour, 60) === 'error');
  const isFaulted = [el, ...around].some(isRed) || piecesOf(around.slice(-1)).some((piece) => hasLetters(piece) && moodOf(piece) === 'error');
  return isFaulted ? undefined : false;
}

/** The elements that hold a field and no other, innermost first. @param {Element} field */
function wrappersOf(field) {
  const wrappers = [];
  const isOwn = (/** @type {Element} */ el) => !el.matches('body, main, form, dialog') && !descendantsOf(el).some((other) => other !== field && isField(other) && isShown(other));
  for (let el = parentOf(field); el && wrappers.length < 4 && isOwn(el); el = parentOf(el)) wrappers.push(el);
  return wrappers;
}

/** A star by the label says so to a person, whatever the markup does. @param {Element} el */
function isRequired(el) {
  if (el.matches('[required], [aria-required=true]')) return true;
  const near = elementsIn([...labelsOf(el), ...wrappersOf(el).slice(-1), ...labelsOf(el).flatMap((label) => label.nextElementSibling ?? [])]);
  return near.some((one) => isMarkedAs(one, /^required$/) || /\*|\brequired\b/i.test(textOf(one) + generatedText(one))) ? undefined : false;
}

/** Whether anything but text is drawn: an icon, a box, a bar. @param {Node[]} parts @param {Element} [frame] */
function drawsAnything(parts, frame) {
  return elementsIn(parts).some((el) => isRendered(el) && (el.matches('img, svg, canvas, iframe, video, progress, meter, input, i[class]') || (el !== frame && !el.childElementCount && takesRoom(el) && isBoxed(el) && !cellAround(el)?.isSameNode(el) && el.localName !== 'hr')));
}

/** A prompt or the blanks of a mask are no value. @param {Element} el */
function isFieldEmpty(el) {
  const value = valueOf(el);
  const isPrompt = /^(-|(please )?(select|choose|pick)\b(?! all))\D*$/i.test(plainOf(value ?? ''));
  if (el instanceof HTMLSelectElement) return el.value === '' || (el.selectedIndex === 0 && isPrompt);
  if (isEditor(el)) return !hasText(el);
  if (value === undefined) return undefined;
  if (segmentsOf(el).length) return !/\d/.test(value);
  const showsPrompt = isDropdown(el) && !(el instanceof HTMLInputElement && el.value) && (isPrompt || piecesOf([el]).some((piece) => isMarked(piece, /^placeholder$/) || piece.hasAttribute('data-placeholder')));
  return value === '' || showsPrompt || /^[\s()./:+-]*__[\s()./:_-]*$/.test(value);
}

/** @param {Found} found @returns {boolean | undefined} */
function isEmpty(found) {
  const { el, parts } = found;
  if (isOneField(found)) return isFieldEmpty(el);
  if (found.cells) return found.cells.every((cell) => isEmpty(cell));
  const text = found.single ? valueText(found) : textOfNodes(parts).replace(found.title ? textOf(found.title) : besideOf(el)[0] ?? '', '');
  const isNilCount = oneLine(text) === '0' && closest(el, (above) => isPressable(above) || isOrnament(above)) !== null;
  if (found.single) return isNilCount || (parts.some(isOnlyControls) && !/\S/.test(textBesideButtons({ el: document.documentElement, parts }).slice(found.skip))) || NO_VALUE.test(ownTextOf(found)) || /^no \p{L}+( \p{L}+)?$/iu.test(ownTextOf(found)) || (!/\S/.test(text) && drawsAnything(parts, el)) ? undefined : !/\S/.test(text);
  if (isPressable(el)) return undefined;
  if (roleOf(el) === 'iframe') return /\S/.test(textOfFrame(refOf(el))) ? false : undefined;
  const items = itemsIn(parts);
  if (items.some((item) => !item.doubt)) return emptyNoticeBefore(items[0].el, found) ? undefined : false;
  if (elementsIn(parts).some(isCollection)) return items.length || !(isThere(el) || isEmptyList(el)) ? undefined : true;
  if (parts.some(holdsField)) return elementsIn(parts).filter((inner) => takesText(inner) && isShown(inner)).some((field) => valueOf(field)) ? false : undefined;
  if (!/\S/.test(text)) return drawsAnything(parts, el) ? undefined : true;
  return saysNothingIsHere(linesOf(text)[0]) || (linesOf(text).length > 1 || !/\d/.test(text) || /^\D*0\D*$/.test(text) ? undefined : false);
}

/** @param {Found} found */
const isOneField = ({ el, parts }) => parts.length === 1 && parts[0] === el && (isField(el) || isRadioGroup(el));

/** @param {Element} el */
function isExpanded(el) {
  // The count spares reading a whole table for one of its rows.
  const saysMore = (/** @type {Element} */ above) => above !== el && (above.childElementCount > 100 || oneLine(textOf(above)) !== oneLine(textOf(el)));
  const holder = closest(el, (above) => above.hasAttribute('aria-expanded') || above.localName === 'summary' || saysMore(above));
  // What stands in an open disclosure is not open for that.
  const details = holder?.localName === 'summary' ? holder.parentElement : el;
  return (holder ? ariaFlag(holder, 'aria-expanded') : undefined) ?? (details instanceof HTMLDetailsElement ? details.open : undefined);
}

/** Whether a control says that it is open, while what it opens is not drawn. @param {Element} opener */
function hidesItsPanel(opener) {
  if (opener.getAttribute('aria-expanded') !== 'true' || isField(opener)) return false;
  const named = referredBy(opener, 'aria-controls');
  const panels = named.length ? named : [closest(opener, (el) => roleOf(el) === 'heading')?.nextElementSibling ?? []].flat();
  return panels.length > 0 && panels.every((panel) => !isRendered(panel));
}

/** A dropdown may ask for a new password only to keep the browser's suggestions away. @param {Element} el */
const isPassword = (el) => el instanceof HTMLInputElement && (el.type === 'password' || (/-password$/.test(el.autocomplete) && roleOf(el) !== 'combobox'));

/** @param {Element} el */
const isReadOnly = (el) => el.matches('input[readonly], textarea[readonly], [aria-readonly=true]');

/** What a field holds, as a person reads it. @param {Element} el @returns {string | undefined} */
function valueOf(el) {
  const drawn = isField(el) && !isToggle(el) ? drawnValueOf(el) : undefined;
  if (drawn !== undefined) return drawn;
  if (TOGGLE_ROLES.has(roleOf(el)) || roleOf(el) === 'button') return undefined;
  if (el instanceof HTMLInputElement && el.type === 'file') return [...el.files ?? []].map((file) => file.name).join(', ');
  if (el instanceof HTMLInputElement || el instanceof HTMLTextAreaElement) return el.value || drawnChoice(el);
  const radios = isRadioGroup(el) ? descendantsOf(el).filter((inner) => roleOf(inner) === 'radio') : [];
  if (radios.length) return radios.filter(isChecked).map(nameOf).join();
  if (!isField(el)) return undefined;
  return el.getAttribute('aria-valuetext') ?? el.getAttribute('aria-valuenow') ?? linesOf(textOf(el)).join('\n');
}

/** @param {Node} node */
const isStruckOut = (node) => closest(elementAround(node), (el) => styleOf(el).textDecorationLine.includes('line-through')) !== null;

/** Letters that stand for a person's picture. @param {Element | null} el */
const isInitials = (el) => el !== null && /^\p{Lu}{1,2}$/u.test(textOfNode(el)) && closest(el, (own) => textOfNode(own) === textOfNode(el) && (isMarkedAs(own, /^avatar$/) || (parseFloat(styleOf(own).borderRadius) >= boxOf(own).height / 2 && Math.abs(boxOf(own).width - boxOf(own).height) < 2))) !== null;

/** The text of a cell or a caption's value, which may be shown in a field. An old value that is struck out beside the new is no part of it. @param {Found} found */
function valueText(found) {
  const { parts, skip = 0 } = found;
  const all = found.text ?? textOfNodes(parts).slice(skip);
  if (found.text !== undefined) return all;
  const isAside = (/** @type {Node} */ node) => isStruckOut(node) || isInitials(elementAround(node));
  const current = elementsIn(parts).some(isAside) ? textOfNodes(parts, (node) => !isAside(node)).slice(skip) : all;
  const field = soleFieldOf(found);
  if (field) return isPassword(field) ? '' : valueOf(field) ?? '';
  return [current, all].find((text) => /\S/.test(text)) ?? elementsIn(parts).filter((el) => roleOf(el) === 'img' && isDrawn(el)).map(nameOf).join(' ');
}

/** The field that a value is shown in, with at most some buttons beside it. @param {Found} found */
function soleFieldOf(found) {
  const fields = found.single && found.text === undefined ? elementsIn(found.parts).filter((el) => isField(el) && isShown(el)) : [];
  return fields.length === 1 && !/[\p{L}\p{N}]/u.test(textOfNodes(found.parts, (node) => !closest(elementAround(node), (el) => /^(button|link)$/.test(roleOf(el)) && (roleOf(el) === 'button' || !isToggle(fields[0])))).slice(found.skip)) ? fields[0] : undefined;
}

/** Whether all the text is drawn in some way; undefined when there is none. @param {Node[]} parts @param {(holder: Element) => boolean} test */
function everyText(parts, test) {
  const holders = elementsIn(parts).slice(0, 500).filter((el) => childrenOf(el).some((child) => isLegible(child, el)));
  return holders.length ? holders.every(test) : undefined;
}

/** The control that opens and closes a thing. @param {Found} found */
const openerOf = ({ el, title }) => (title ? elementsIn([title]).find((inner) => isExpanded(inner) !== undefined) ?? title : el.localName === 'details' ? childElementsOf(el)[0] ?? el : referredBy(el, 'aria-labelledby').find((label) => roleOf(el) === 'region' && isExpanded(label) !== undefined) ?? el);

/** A case for each of Go's `meaning.States`. It gives undefined where nothing shows the answer. @type {Record<string, (found: Found) => boolean | undefined>} */
const STATES = {
  enabled: ({ el }) => ((isTurnedOn(el) ?? isEnabled(el)) === isEnabled(el) ? isEnabled(el) : undefined),
  active: isActive,
  checked: ({ el }) => isChecked(el),
  selected: ({ el, item }) => (item ? ariaFlag(el, 'aria-selected') ?? selectorOf(el).map(isChecked)[0] : undefined) ?? isSelected(el),
  expanded: (found) => (hidesItsPanel(openerOf(found)) ? undefined : isExpanded(openerOf(found)) ?? (found.el instanceof HTMLDetailsElement ? found.el.open : undefined)),
  focused: ({ el }) => holds(el, focusedElement() ?? document),
  empty: isEmpty,
  bold: ({ parts }) => everyText(parts, (holder) => Number(styleOf(holder).fontWeight) >= 600),
  italic: ({ parts }) => everyText(parts, (holder) => styleOf(holder).fontStyle !== 'normal'),
  underlined: ({ parts }) => everyText(parts, (holder) => closest(holder, (above) => styleOf(above).textDecorationLine.includes('underline')) !== null),
  struck: ({ parts }) => everyText(parts, isStruckOut),
  dark: isPageDark,
  ...Object.fromEntries(Object.keys(HUES).map((hue) => [hue, (/** @type {Found} */ found) => hasHue(found, hue)])),
  editable: ({ el }) => (isField(el) ? !isDisabled(el) && !isReadOnly(el) : undefined),
  required: ({ el }) => (isField(el) ? isRequired(el) : undefined),
  invalid: ({ el }) => (isField(el) ? isInvalid(el) : undefined),
};
