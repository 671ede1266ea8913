// Putting a value into a field that does not simply take text.

const DATED_TYPES = /^(date|time|datetime-local|month)$/;

/** Whether entering a value takes a routine. @param {Element} el */
function needsWorking(el) {
  if (el instanceof HTMLInputElement && DATED_TYPES.test(el.type)) return true;
  return surfaceOf(el) !== el || opensPicker(el) || segmentsOf(el).length + codeBoxesOf(el).length > 0 || isPicker(el) || (/^(slider|spinbutton)$/.test(roleOf(el)) && (el.localName !== 'input' || !isDrawn(el))) || (isDropdown(el) && !takesText(el) && !isRadioGroup(el));
}

/** A field whose picker opens with the focus may put its old value back just then, so it is opened before it is typed in. @param {Element} el */
const opensPicker = (el) => el.matches('input[role=combobox][aria-haspopup=dialog]') && !isReadOnly(el);

/** A read-only field may be there to open a calendar or a list. @param {Element} el */
const isPicker = (el) => isReadOnly(el) && el.localName === 'input' && (el.matches('[aria-haspopup], [role=combobox]') || [el, ...wrappersOf(el).slice(0, 2)].some((own) => reactsToClicks(own) || isMarked(own, /^(date)?picker$/)));

/** @param {Element} field @param {string} value @param {{keys?: boolean, adds?: boolean}} how @returns {Routine<void>} */
function* enter(field, value, how) {
  if (markIn(value)) return yield* enterDay(field, value, how);
  if (daysOf(field).length) return yield* pickDate(field, value);
  if (isDropdown(field) && !takesText(field) && (how.keys || how.adds)) return yield* typeToNarrow(field, value);
  if (isPicker(field) || (isDropdown(field) && !takesText(field))) return yield* choose(field, [value]);
  atWork.changedApp = true;
  if (/^(slider|spinbutton)$/.test(roleOf(field)) && !segmentsOf(field).length) return yield* slide(field, value);
  if (field instanceof HTMLInputElement && DATED_TYPES.test(field.type)) return yield* enterNativeDate(field, value);
  const segmented = elementsIn([surfaceOf(field)]).find((el) => segmentsOf(el).length);
  if (segmented) return yield* enterSegments(segmented, value);
  yield* (codeBoxesOf(field).length ? enterCode(field, value) : enterText(field, value, how));
  const holdsIt = () => {
    const now = successorOf(field);
    const text = now.isConnected && isShown(now) ? valueOf(now) ?? '' : value;
    return how.adds || chipsOf(now).length ? squeezed(text).includes(squeezed(value)) && (value !== '' || !text) : squeezed(text) === squeezed(value);
  };
  if (!(yield* waitFor(holdsIt))) throw new Stuck('no', 'it does not contain the value that was entered', quoted(valueOf(successorOf(field)) ?? ''));
}

/** @param {Element} field @param {string} value @param {{keys?: boolean, adds?: boolean}} how @returns {Routine<void>} */
function* enterText(field, value, { keys, adds }) {
  const taker = keyTakerOf(field);
  if (taker === field && !paintedFrameOf(field) && !opensPicker(field)) throw new Stuck('unsure', 'it does not accept typing');
  const isFocused = focusedElement() === taker;
  if (!isFocused) yield* pointAt(paintedFrameOf(taker) ?? (isDrawn(taker) ? taker : surfaceOf(field)));
  if (!adds || !isFocused) yield pressing(adds ? 'ControlOrMeta+End' : 'ControlOrMeta+a');
  // An editor would close the brackets and indent the lines that are typed into it. Backspace in an empty input would take a tag away.
  if (value) yield { move: (keys || adds) && !paintedFrameOf(taker) ? 'type' : 'insert', text: value };
  else yield pressing('Delete');
}

/** A dropdown that takes no text may open a search box. With none, the text names a choice. @param {Element} field @param {string} value @returns {Routine<void>} */
function* typeToNarrow(field, value) {
  if (field instanceof HTMLSelectElement && !standInOf(field)) return yield* choose(field, [value]);
  const box = () => [focusedElement()].find((el) => el instanceof HTMLInputElement && takesText(el) && el !== before);
  const before = isExpanded(field) ? null : focusedElement();
  if (!isExpanded(field)) yield* pointAt(field);
  if (!(yield* waitFor(box))) return yield* chooseOne(field, value);
  yield { move: 'type', text: value };
  const typed = () => /** @type {HTMLInputElement | undefined} */ (box())?.value ?? '';
  if (!(yield* waitFor(() => typed().endsWith(value)))) throw new Stuck('no', 'it does not contain the value that was entered', quoted(typed()));
}

/** @param {Element} field @param {string} value @returns {Routine<void>} */
function* enterCode(field, value) {
  const [signs, count] = [[...value.replace(/[\s-]/g, '')], codeBoxesOf(field).length];
  if (signs.length > count) throw new Stuck('no', `it has only ${count} boxes`);
  for (let i = 0; i < count; i++) {
    const box = codeBoxesOf(successorOf(field))[i];
    if (!box || (!signs[i] && !box.value)) continue;
    if (focusedElement() !== box) yield* pointAt(box);
    box.select();
    yield signs[i] ? { move: 'type', text: signs[i], last: i === signs.length - 1 } : pressing('Delete');
  }
}

/** Moves a slider or a spin button with the keys, and learns from the first how far each goes. @param {Element} el @param {string} value @returns {Routine<void>} */
function* slide(el, value) {
  const numberIn = (/** @type {string | null | undefined} */ text) => quantitiesIn(text ?? '')[0]?.written[0];
  const wanted = numberIn(value);
  const now = () => numberIn(successorOf(el).getAttribute('aria-valuetext')) ?? numberIn(successorOf(el).getAttribute('aria-valuenow') ?? valueOf(successorOf(el)));
  const isThere = () => labelOf(valueOf(successorOf(el)) ?? '') === labelOf(value) || (wanted !== undefined && now() === wanted);
  if (now() === undefined) throw new Stuck('unsure', 'nothing shows its value');
  /** @type {HTMLElement} */ (el).focus();
  if (wanted === undefined && !isThere()) yield pressing('Home');
  const keys = roleOf(el) === 'spinbutton' || el.getAttribute('aria-orientation') === 'vertical' ? ['ArrowDown', 'ArrowUp'] : ['ArrowLeft', 'ArrowRight'];
  let [stride, moved] = [0, false];
  for (let turns = 0; !isThere() && turns < 100; turns++) {
    const from = now() ?? 0;
    const times = stride && wanted !== undefined ? Math.min(Math.round(Math.abs(wanted - from) / stride), 500) : 1;
    if (times > 0) yield pressing(keys[Number(wanted === undefined || wanted > from)], times);
    if (now() === from) break;
    [stride, moved] = [Math.abs((now() ?? 0) - from) / times, true];
  }
  if (!isThere()) throw new Stuck(moved ? 'no' : 'unsure', moved ? `it cannot be set to ${quoted(value)}` : 'the arrow keys do not move it', quoted(valueOf(successorOf(el)) ?? ''));
}
