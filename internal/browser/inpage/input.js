// Readies a kept element for the real mouse or keyboard. It makes the checks that Playwright
// would, whose own script takes long to load into each document. In any doubt it leaves the action to that.

/** The element that a click is on its way to, and whether its first event has gone elsewhere. @type {{el: Element, missed?: boolean} | null} */
let awaited = null;

/** In milliseconds: half a frame at 60 Hz. */
const SHORTEST_REST = 8;

const MOUSE_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'auxclick', 'dblclick', 'contextmenu'];

/** @param {Element} el @param {number} x @param {number} y */
function isAt(el, x, y) {
  const hit = elementAt(x, y);
  return hit !== null && holds(el, hit) && !isDisabled(el);
}

/** Keeps a click from whatever has moved under the mouse. @param {Event} event */
function guardClick(event) {
  if (!awaited || !event.isTrusted || !(event instanceof MouseEvent)) return;
  const { el } = awaited;
  awaited.missed ??= !look(() => isAt(el, event.clientX, event.clientY));
  if (!awaited.missed) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function hookMouse() {
  for (const type of MOUSE_EVENTS) addEventListener(type, guardClick, { capture: true, passive: false });
}

/** Where an element is, and a time that is no earlier than the one that animations go by. @param {Element} el @returns {Sighting} */
const sightingOf = (el) => ({ box: JSON.stringify(el.getBoundingClientRect()), time: Math.max(native.now(), Number(document.timeline.currentTime)) });

/** Where an element is in the next frame, and the time that animations go by. @param {Element} el @returns {Promise<Sighting | null>} */
function placeInNextFrame(el) {
  return new Promise((resolve) => {
    native.requestAnimationFrame(() => resolve({ box: JSON.stringify(el.getBoundingClientRect()), time: Number(document.timeline.currentTime) }));
    native.setTimeout(() => resolve(null), 200);
  });
}

/** An animation holds its first place until the browser has given it a start time. @param {Element} el */
const isAboutToMove = (el) => document.getAnimations().some(({ pending, timeline, effect }) =>
  pending && timeline === document.timeline && effect instanceof KeyframeEffect && effect.target !== null && holds(effect.target, el));

/**
 * Waits until an element stays in one place while time passes. Two frames alone, which is Playwright's
 * test, prove nothing: a busy browser draws late frames in a burst, all with one time.
 * @param {Element} el @param {Sighting | undefined} found where it was when it was found @param {number} patience @returns {Promise<'still' | 'moving' | 'unknown'>}
 */
async function comeToRest(el, found, patience) {
  const deadline = native.now() + patience;
  let since = found;
  let moved = false;
  while (!document.hidden && !runsNoScripts && native.now() < deadline) {
    const place = await placeInNextFrame(el);
    if (!place && !moved && window !== top) break; // a frame that is out of view may not be drawn
    if (!place) continue;
    if (since?.box !== place.box) {
      moved ||= since !== found;
      since = place;
    } else if (place.time - since.time >= SHORTEST_REST && !isAboutToMove(el)) return 'still';
  }
  return moved ? 'moving' : 'unknown';
}

/**
 * Lets an element come to rest. For a direct click it also gives the point, if that is in view and uncovered.
 * @param {{key: string, patience: number, direct: boolean}} request
 */
async function aim({ key, patience, direct }) {
  const el = keptElement(key);
  const motion = el && await comeToRest(el, keptElements.get(key)?.sighting, patience);
  if (!el || motion !== 'still' || !direct || el instanceof HTMLIFrameElement || visualViewport?.scale !== 1) return { moving: motion === 'moving' };
  const { top, left, bottom, right } = el.getBoundingClientRect();
  const point = look(() => centreOf(el));
  if (top < 0 || left < 0 || bottom > innerHeight || right > innerWidth || !point || !look(() => isAt(el, point.x, point.y))) return {};
  hookMouse(); // a document that a script has written has lost its listeners
  awaited = { el };
  return { point };
}

/** Says what has become of the click: it has landed, it was stopped, or a frame has taken it. */
function fateOfClick() {
  const fate = !awaited || awaited.missed === false ? 'landed' : awaited.missed ? 'stopped' : 'taken';
  awaited = null;
  return fate;
}

/** Selects all that a plain text field holds, and says whether typing now goes there. @param {string} key */
function selectField(key) {
  const el = keptElement(key);
  const isPlain = el instanceof HTMLTextAreaElement || (el instanceof HTMLInputElement && /^(text|email|password|search|tel|url)$/.test(el.type));
  if (!isPlain || el.disabled || el.readOnly) return false;
  el.select();
  el.focus();
  return hasFocus(el);
}

/** @param {Element} el */
const hasFocus = (el) => /** @type {Document | ShadowRoot} */ (el.getRootNode()).activeElement === el;

/** Puts the caret at the end, unless the element has the focus already. It is false if that is gone. @param {string} key */
function focusAtEnd(key) {
  const el = /** @type {HTMLInputElement | undefined} */ (keptElement(key));
  if (!el || hasFocus(el)) return el !== undefined;
  el.focus();
  if (el.isContentEditable) {
    getSelection()?.selectAllChildren(el);
    getSelection()?.collapseToEnd();
  } else if (typeof el.selectionStart === 'number') el.selectionStart = el.value.length;
  return true;
}

/** Some inputs take a value only at once. @param {string} key */
const takesKeys = (key) => !/^(week|color|range)$/.test(/** @type {HTMLInputElement | undefined} */ (keptElement(key))?.type ?? '');
