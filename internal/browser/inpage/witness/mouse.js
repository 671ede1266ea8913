// Clicks and drags.

/** In pixels: a hand that has moved further has dragged. */
const LONGEST_SLIP = 15;
/** In milliseconds: how long the page has to show that a click on no control has done something. */
const TIME_TO_REACT = 250;

/** The button that is down. @type {{el: Element, deed?: Deed, isTold: boolean, x: number, y: number, changes: number, over?: Element, dragged?: Way[]} | null} */
let held = null;
/** The deeds of the last two presses, which may turn out to be a double click. @type {(Deed | undefined)[]} */
let lastPresses = [];

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const hit = targetOf(event);
  if (!hit || event.button > 2) return;
  beginGesture(hit);
  tellIfReadiedByCommit(hit);
  watchForRemoval(hit);
  const holding = event.shiftKey ? 'Shift' : event.ctrlKey || event.metaKey || event.button === 1 ? 'ControlOrMeta' : undefined;
  const el = meantAt(hit, 'click');
  const deed = event.button === 2 ? deedOn(el, 'click', 'click', { right: true }) : pressOn(hit, holding);
  const isTold = deed !== undefined && deed.id === latest?.deed.id;
  countGesture(hit);
  held = { el, deed, isTold, x: event.clientX, y: event.clientY, changes };
  lastPresses = [lastPresses.at(-1), deed];
}

/**
 * Tells of a click, or of a key that works as one. It returns the deed, which is not told yet if it may have done nothing.
 * @param {Element} hit @param {string} [holding] @returns {Deed | undefined}
 */
function pressOn(hit, holding) {
  const el = meantAt(hit, 'click');
  const field = isField(el) ? el : roleOf(el) ? null : fieldAround(hit);
  if (takeAsChoice(hit) || isNativeList(el.closest('select'))) return undefined;
  if (field && roleOf(field) === 'slider') return void beginEntry(field);
  openWidgetAt(hit, el, field);
  if (isToggle(el) && !isDisabled(el) && !holding) return tick(el);
  const meant = field && isDropdown(field) && !isRadioGroup(field) && !nameOf(el) ? field : el;
  const deed = deedOn(meant, 'click', 'click', { holding });
  if (isField(meant) && (takesText(meant) || isDocumentField(meant) || roleOf(meant) === 'file')) return void keepAsFocus(deed, meant);
  if (isControl(meant) && !fillsViewport(meant) && !isDisabled(meant) && (roleOf(meant) || styleOf(meant).cursor === 'pointer')) report(deed, meant);
  return deed;
}

/** @param {Element} box */
function tick(box) {
  const isRadio = /radio$/.test(roleOf(box));
  const checked = isRadio || !isChecked(box);
  const deed = isRadio ? deedOn(box, 'pick', 'select') : deedOn(box, 'toggle', 'set_checked', { checked });
  report(deed, box);
  // A box may ask first, and a step that ticks it would then fail.
  afterwards(2000, () => {
    if (stays(box) && isChecked(box) !== checked) report({ ...deed, kind: 'click', action: {} }, box);
  });
  return deed;
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  const press = held;
  held = null;
  if (entry && roleOf(entry.field) === 'slider') readEntrySoon();
  if (!press?.deed) return;
  if (Math.hypot(event.clientX - press.x, event.clientY - press.y) > LONGEST_SLIP && (press.over || !holds(press.el, targetOf(event) ?? document))) {
    if (changes !== press.changes && press.over && getSelection()?.isCollapsed) return drop({ ...press.deed, ways: press.dragged }, press.over);
    return void (press.isTold && retract(press.deed));
  }
  if (!press.isTold) tellIfItDidSomething(press.deed, press.el, press.changes);
}

/** @param {Deed} deed @param {Element} el @param {number} changesBefore */
function tellIfItDidSomething(deed, el, changesBefore) {
  const [address, list, before] = [location.href, openList(), latest];
  afterwards(TIME_TO_REACT, () => {
    if (latest !== before || (changes === changesBefore && location.href === address && native.now() - leftAt > TIME_TO_REACT * 2)) return;
    // Nothing names the empty part of a page, so these are the keys and words that a tester has for it.
    if (list) report(deedOf('press', { key: 'Escape' }));
    else if (deed.ways?.some(({ target }) => !target.css)) report(deed, el);
    else if (before?.deed.kind === 'fill' && before.el?.isConnected) report({ ...deedOf('blur'), ways: before.deed.ways, what: before.deed.what });
    else if (!el.isConnected || !isDrawn(el) || isControl(el)) report(deed, el);
  });
}

/** Notes what a drag passes over. A list may move the dragged thing itself under the mouse. @param {MouseEvent} event */
function onDragMove({ clientX, clientY }) {
  if (!held?.deed || (clientX === held.x && clientY === held.y)) return;
  held.dragged ??= waysTo(held.el, 'look');
  if (Math.hypot(clientX - held.x, clientY - held.y) <= LONGEST_SLIP) return;
  const dragged = itemAround(held.el) ?? held.el;
  const isDragged = (/** @type {Element} */ el) => closest(el, (above) => above === dragged || (hasText(above) && textOfNode(above) === textOfNode(dragged))) !== null;
  const under = document.elementsFromPoint(clientX, clientY).find((el) => el.localName !== OVERLAY && !isDragged(el));
  if (under && (!held.over || !holds(under, dragged))) held.over = under;
}

/** @param {Deed} press @param {Element} over */
function drop(press, over) {
  const item = itemAround(over);
  const name = item && !descendantsOf(item).some((inner) => isCollection(inner) || isRepeated(inner)) ? piecesOf([item]).find(hasLetters) : undefined;
  const zone = !name && hasText(over) && piecesOf([over]).length === 1 && !isTitle(piecesOf([over])[0]) ? piecesOf([over])[0] : name;
  report({ ...press, kind: 'drag', action: {}, to: zone ? waysTo(meantAt(zone, 'look'), 'look') : waysTo(over, 'scope') });
}

function onDrop() {
  if (held?.deed && held.over) drop({ ...held.deed, ways: held.dragged }, held.over);
  held = null;
}

/** A button that is clicked twice in a hurry has had two clicks. @param {MouseEvent} event */
function onDoubleClick(event) {
  const [hit, [first, second]] = [targetOf(event), lastPresses];
  if (!hit || !first || !second || first.kind !== 'click' || CONTROL_ROLES.has(roleOf(clickedAt(hit)))) return;
  const [before, deed] = [changes, { ...first, action: { double: true }, replaces: [second.id] }];
  followUps.clear();
  afterwards(TIME_TO_REACT, () => {
    if (changes !== before || native.now() - leftAt < TIME_TO_REACT * 2) report(deed, hit);
  });
}

function witnessMouse() {
  witness('pointerdown', onPointerDown);
  witness('pointerup', onPointerUp);
  witness('pointermove', onDragMove);
  witness('dragover', onDragMove);
  witness('drop', onDrop);
  witness('dragend', () => {
    if (held?.deed && held.isTold) retract(held.deed);
    held = null;
  });
  witness('dblclick', onDoubleClick);
}
