// Fields that are drawn by a script: what a person sees in their place, and what that shows.

const TAKES_KEYS = 'input:not([type=hidden], [type=checkbox], [type=radio], [type=file], [type=button], [type=submit]), textarea, [contenteditable]:not([contenteditable=false]), [role=textbox]';

/** The body of a frame that is one rich text. @param {Element} el */
function editableBodyOf(el) {
  const page = el instanceof HTMLIFrameElement ? el.contentDocument : null;
  return page?.body?.isContentEditable ? page.body : null;
}

/**
 * Whether an element draws a hidden field. A field of its own has a name or a label, and so is no stand-in.
 * @param {Element} el @param {Element} field
 */
function drawsField(el, field) {
  const inside = elementsIn([el]);
  const inputs = inside.filter((inner) => inner.matches(`${TAKES_KEYS}, select`) && isRendered(inner));
  const isOwn = (/** @type {Element} */ inner) => inner.getAttribute('name') || labelsOf(inner).some((label) => !labelsOf(field).includes(label));
  if (inside.some(editableBodyOf)) return field.localName === 'textarea';
  if (isLabel(el) || inputs.some(isOwn) || (field.localName !== 'textarea' && inside.some((inner) => isLabel(inner) && isDrawn(inner)))) return false;
  if (inputs.length || inside.some((inner) => inner.matches('[role=combobox], [aria-haspopup=listbox]'))) return true;
  return field instanceof HTMLSelectElement && inside.some(reactsToClicks) && [...field.options].some(({ label }) => label !== '' && labelOf(label) === labelOf(textOf(el)));
}

/** What a script draws beside a field that it has hidden. @type {(field: Element) => Element | null} */
const standInOf = perLook((field) => {
  if (!field.matches(`select, ${TAKES_KEYS}`) || !field.matches('select, input, textarea') || isDrawn(field)) return null;
  const labels = labelsOf(field);
  if (labels.length ? !labels.some(isDrawn) : field.localName !== 'select') return null;
  const parent = parentOf(field);
  const hidden = parent && !isDrawn(parent) && parent.childElementCount === 1 ? parent : field;
  const neighbours = [1, -1].flatMap((side) => siblingsOf(hidden, side < 0 ? -1 : 1).filter(isElement).slice(0, 3).find(isDrawn) ?? []);
  return neighbours.find((el) => drawsField(el, field)) ?? null;
});

/** A code editor takes keys in a box of no size, and paints its text in a frame around that. @type {(el: Element) => Element | null} */
const paintedFrameOf = perLook((el) => {
  if (!el.matches('textarea, [role=textbox]:not(input)') || el.matches('[tabindex="-1"]') || !isRendered(el) || styleOf(el).visibility !== 'visible') return null;
  if (isDrawn(el) && boxOf(el).width > 12) return null;
  const frame = closest(parentOf(el), (above) => boxOf(above).width > 60 && boxOf(above).height > 12);
  if (!frame || frame.matches('body, main, form') || !isDrawn(frame)) return null;
  const inside = elementsIn([frame]).slice(0, 60);
  return inside.some((inner) => /mono|courier|consol/i.test(styleOf(inner).fontFamily)) && !inside.some((inner) => inner !== el && inner.matches(TAKES_KEYS) && isDrawn(inner)) ? frame : null;
});

/** The element that takes a field's keys. @param {Element} field */
function keyTakerOf(field) {
  const inside = elementsIn([standInOf(field) ?? []].flat());
  return inside.find(editableBodyOf) ?? inside.find((el) => isEditor(el) || paintedFrameOf(el)) ?? inside.find((el) => el.matches('input, textarea') && el.matches(TAKES_KEYS) && isRendered(el)) ?? field;
}

/** What a person takes for the field. @param {Element} field */
const surfaceOf = (field) => standInOf(field) ?? paintedFrameOf(field) ?? field;

/** Whether a field holds a document, to which typing adds. @param {Element} field */
function isDocumentField(field) {
  const taker = keyTakerOf(field);
  return isEditor(taker) || editableBodyOf(taker) !== null || paintedFrameOf(taker) !== null;
}

/** The text that an editor paints, without its line numbers. @param {Element} frame */
function paintedText(frame) {
  const pieces = piecesOf([frame]);
  const margin = Math.min(...pieces.filter((piece) => !/^\d+$/.test(textOfNode(piece))).map((piece) => boxOf(piece).left));
  const numbers = pieces.filter((piece) => /^\d+$/.test(textOfNode(piece)) && boxOf(piece).right <= margin + 1 && (margin < Infinity || textOfNode(piece) === '1'));
  return linesOf(textOfNodes([frame], (node) => !numbers.some((number) => holds(number, node)))).join('\n');
}

/** The spin boxes that make one time or date with the first of them, which bears the label: [09]:[30]. @param {Element} first */
function inputsJoinedTo(first) {
  const holder = first.getAttribute('role') === 'spinbutton' ? parentOf(first) : null;
  const inputs = holder ? childElementsOf(holder).filter((el) => el.matches('input[role=spinbutton]')) : [];
  return holder && inputs.length > 1 && inputs[0] === first && /^[:/.-]+$/.test(textOf(holder).replace(/\s/g, '')) ? inputs : [];
}

/** The parts of a date or a time that each take their own keys. @param {Element} el */
function segmentsOf(el) {
  if (el.localName === 'input') return inputsJoinedTo(el);
  const segments = declaredRole(el) === 'group' && el.localName !== 'fieldset' ? descendantsOf(el).filter((inner) => declaredRole(inner) === 'spinbutton' && inner.localName !== 'input') : [];
  return segments.length > 1 && segments.every((segment) => shareLine(segment, segments[0])) && !descendantsOf(el).some((inner) => declaredRole(inner) === 'group' && holds(inner, segments[0])) ? segments : [];
}

/** The boxes that take one sign of a code each, given the first of them or their group. @param {Element} el @returns {HTMLInputElement[]} */
function codeBoxesOf(el) {
  const isBox = (/** @type {Element} */ own) => own instanceof HTMLInputElement && own.matches(TAKES_KEYS) && isDrawn(own) && (own.maxLength === 1 || (boxOf(own).width < 70 && own.matches('[size="1"], [autocomplete=one-time-code], [inputmode=numeric], [inputmode=tel], [type=tel]')));
  const isGroup = declaredRole(el) === 'group';
  if (!isGroup && !isBox(el)) return [];
  const inputsIn = (/** @type {Element} */ holder) => descendantsOf(holder).filter((inner) => inner.matches(TAKES_KEYS) && isDrawn(inner));
  const holder = isGroup ? el : closest(parentOf(el), (above) => inputsIn(above).length > 3);
  const inputs = holder ? inputsIn(holder) : [];
  const boxes = inputs.filter((input) => isBox(input) && shareLine(input, isGroup ? inputs[0] : el));
  return boxes.length > 3 && (isGroup ? boxes.length === inputs.length : boxes[0] === el) ? /** @type {HTMLInputElement[]} */ (boxes) : [];
}

/** A thumb with no role: a small empty box that takes the focus, on a track that is marked as a slider. @param {Element} el */
function looksLikeSlider(el) {
  const track = el.hasAttribute('tabindex') && !el.firstElementChild ? parentOf(el) : null;
  return track !== null && isMarked(track, /^(slider|range)$/) && styleOf(el).position === 'absolute' && boxOf(el).width < 50 && boxOf(el).height < 50 && !hasLetters(el);
}

/** The number by a slider that does not tell its own. @param {Element} thumb */
function numberBeside(thumb) {
  const track = parentOf(thumb) ?? thumb;
  const texts = [thumb, ...siblingsOf(track, 1).slice(0, 4), ...siblingsOf(track, -1).slice(0, 4)].map((node) => (node instanceof HTMLInputElement ? node.value : textOfNode(node)));
  return texts.map(quantitiesIn).find((all) => all.length === 1)?.[0].text;
}

/** Whether an element is on offer in a list that has dropped down, and so is not chosen. @param {Element} el @param {Element} box */
const dropsDown = (el, box) => closest(el, (above) => above === box || (/^(absolute|fixed)$/.test(styleOf(above).position) && boxOf(above).top >= boxOf(box).bottom - 4)) !== box;

/** The cross on a tag. @param {Element} el */
const isRemover = (el) => !/\p{L}{2}/u.test(textOf(el)) && /\b(remove|delete|close|clear|cancel)\b/i.test(`${nameOf(el)} ${hintsOf(el).join(' ')}`) || /^[×✕✖]$/.test(textOfNode(el));

/** The values that a field of tags keeps before its input. @type {(field: Element) => string[]} */
const chipsOf = perLook((field) => {
  const taker = keyTakerOf(field);
  const isChipOf = (/** @type {Element} */ el, /** @type {Element} */ box) => !holds(el, taker) && !closest(el, isLabel) && hasText(el) && !dropsDown(el, box) &&
    Boolean(el.compareDocumentPosition(taker) & Node.DOCUMENT_POSITION_FOLLOWING) && (isMarkedAs(el, /^(chip|tag|token|multivalue)$/) || childElementsOf(el).some(isRemover));
  for (const box of standInOf(field) ? [surfaceOf(field)] : wrappersOf(field).slice(0, 3)) {
    const chips = innermost(descendantsOf(box).filter((el) => isChipOf(el, box)));
    const isInLine = chips.some((chip) => shareLine(chip, taker)) || isBoxed(box) || box === standInOf(field);
    if (chips.length && isInLine) return chips.map((chip) => oneLine(textOfNodes([chip], (node) => !/^[×✕✖]$/.test(node.textContent?.trim() ?? '')))).filter(Boolean);
  }
  return [];
});

/** Each value that a dropdown or a field of tags holds. @param {Element} field @returns {string[]} */
function choicesOf(field) {
  if (field instanceof HTMLSelectElement) {
    const [labels, standIn] = [[...field.selectedOptions].map((option) => option.label), standInOf(field)];
    const shown = standIn ? textOfNodes([standIn], (node) => !dropsDown(elementAround(node) ?? standIn, standIn)) : '';
    const showsOthers = [...field.options].filter((option) => !option.selected && option.value !== '' && linesOf(shown).some((line) => labelOf(line) === labelOf(option.label)));
    return !field.multiple && showsOthers.length === 1 ? [showsOthers[0].label] : labels;
  }
  if (roleOf(field) === 'listbox') return descendantsOf(field).filter((el) => roleOf(el) === 'option' && isSelected(el)).map(textOfNode);
  if (field instanceof HTMLInputElement) return chipsOf(field).length ? chipsOf(field) : field.value || standInOf(field) ? [] : drawnChoice(field).split(', ').filter(Boolean);
  return roleOf(field) === 'combobox' ? piecesOf([field]).filter(isOrnament).map(textOfNode) : [];
}

/** What a field holds, if a script draws that. @param {Element} field @returns {string | undefined} */
function drawnValueOf(field) {
  const taker = keyTakerOf(field);
  const [frame, body, boxes] = [paintedFrameOf(taker), editableBodyOf(taker), codeBoxesOf(field)];
  if (frame) return paintedText(frame);
  if (body) return linesOf(body.innerText).join('\n');
  if (boxes.length) return boxes.map((box) => box.value).join('');
  if (inputsJoinedTo(field).length) return inputsJoinedTo(field).map((input) => /** @type {HTMLInputElement} */ (input).value).join(textOf(parentOf(field) ?? field).trim()[0]).replace(/^\D+$/, '');
  if (segmentsOf(field).length) return plainOf(textOfNodes([closest(segmentsOf(field)[0], (el) => segmentsOf(field).every((one) => holds(el, one))) ?? field])).replace(/[\u2066-\u2069]/g, '').replace(/\s*([/.:-])\s*/g, '$1').trim();
  if (field instanceof HTMLSelectElement || roleOf(field) === 'listbox') return choicesOf(field).join(', ');
  if (roleOf(field) === 'slider' && !declaredRole(field)) return numberBeside(field);
  if (field instanceof HTMLInputElement && chipsOf(field).length) return [...chipsOf(field), /** @type {HTMLInputElement} */ (taker).value].filter(Boolean).join(', ');
  return taker === field ? undefined : valueOf(taker);
}

/** A hidden field and the input in its stand-in are one thing to a person, and so are a dropdown and its list. @param {Found[]} found */
function withoutTwins(found) {
  const isOutdone = (/** @type {Found} */ one, /** @type {Found} */ other) => {
    const [own, others] = [standInOf(one.el), standInOf(other.el)];
    return (own !== null && holds(own, other.el) && isField(other.el) && (other.rank ?? 0) >= (one.rank ?? 0)) || (others !== null && holds(others, one.el) && ((other.rank ?? 0) > (one.rank ?? 0) || !isField(one.el)));
  };
  const isListOf = (/** @type {Element} */ list, /** @type {Element} */ field) => roleOf(list) === 'listbox' && roleOf(field) === 'combobox' && (popupsOf(field).some((popup) => holds(popup, list)) || (isExpanded(field) && nameOf(list) === nameOf(field)));
  const mayHaveTwins = found.length < 100 && found.some(({ el }) => standInOf(el) || roleOf(el) === 'listbox');
  return mayHaveTwins ? found.filter((one) => !found.some((other) => other !== one && !other.doubt && (isOutdone(one, other) || isListOf(one.el, other.el)))) : found;
}
