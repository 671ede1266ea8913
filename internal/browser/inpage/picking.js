// Lets a person point at an element. The click does not reach the app.

const PICKING_STYLE = `
.mark { position: fixed; pointer-events: none; border: 2px solid #2563eb; border-radius: 3px; background: #2563eb22 }
.hint { position: fixed; top: 12px; left: 50%; translate: -50%; max-width: 80vw; padding: 8px 14px; border-radius: 8px; pointer-events: none;
  background: #1c2029; color: #fff; font: 14px/1.4 system-ui, sans-serif; box-shadow: 0 2px 12px #0006 }`;

/** @type {{mark: HTMLElement, hint: HTMLElement, answer?: {ref: number}} | null} */
let picking = null;
/** The rest of the click that has picked is kept from the app too. */
let swallowsClick = false;
let hasPickingStyle = false;

/** Starts to pick unless it has, and says what was picked so far. A ref of 0 stands for Escape. @param {string} hint */
function pickOn(hint) {
  if (!picking) {
    picking = { mark: drawn('div', 'mark'), hint: drawn('div', 'hint', hint) };
    [picking.mark.hidden, picking.hint.hidden] = [true, window !== top || hint === ''];
    overlayRoot().append(picking.mark, picking.hint);
    if (!hasPickingStyle) styleOverlay(PICKING_STYLE);
    hasPickingStyle = true;
    hookPicking(); // a document that a script has written has lost its listeners
  }
  return picking.answer;
}

function endPicking() {
  picking?.mark.remove();
  picking?.hint.remove();
  picking = null;
  removeEmptyOverlay();
}

/** @param {MouseEvent} event */
function markUnderMouse(event) {
  const el = picking && event.target !== overlay?.host ? look(() => elementAt(event.clientX, event.clientY)) : null;
  if (!picking || (picking.mark.hidden = !el || event.type === 'mouseout' && !event.relatedTarget) || !el) return;
  const { left, top, width, height } = look(() => boxOf(surfaceOf(meantAt(el, 'look'))));
  Object.assign(picking.mark.style, { left: `${left - 2}px`, top: `${top - 2}px`, width: `${width + 4}px`, height: `${height + 4}px` });
}

/** @param {Event} event */
function takeForPicking(event) {
  if (!event.isTrusted || event.target === overlay?.host) return;
  if (event.type === 'pointerdown') swallowsClick = picking !== null;
  if (event instanceof KeyboardEvent ? !picking || event.key !== 'Escape' : !swallowsClick || (event.type === 'click' && !(/** @type {MouseEvent} */ (event)).detail)) return;
  event.stopImmediatePropagation();
  // Without a mousedown to cancel, the browser would move the focus and open a dropdown.
  if (event.type !== 'pointerdown') event.preventDefault();
  if (!picking || !/^(pointerup|keydown)$/.test(event.type)) return;
  const el = event instanceof MouseEvent ? look(() => elementAt(event.clientX, event.clientY)) : null;
  picking.answer ??= { ref: el ? refOf(el) : 0 };
}

function hookPicking() {
  for (const type of [...MOUSE_EVENTS, 'keydown']) addEventListener(type, takeForPicking, { capture: true, passive: false });
  for (const type of /** @type {const} */ (['mousemove', 'mouseout'])) addEventListener(type, markUnderMouse, true);
}
