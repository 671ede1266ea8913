// Readies a pinned element for the real mouse or keyboard. It makes the checks that Playwright
// would, whose own script takes long to load into each document. In any doubt it leaves the action to that.

/** The element that a click is on its way to, and whether its first event has gone elsewhere. @type {{el: Element, missed?: boolean} | null} */
let awaited = null;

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

/** Returns where to click an element that is still, in view and uncovered. @param {string} key */
async function aim(key) {
  const el = pinned(key);
  if (!el || visualViewport?.scale !== 1 || document.hidden) return null;
  const place = () => String(Object.values(el.getBoundingClientRect().toJSON()));
  const frame = () => new Promise((resolve) => {
    native.requestAnimationFrame(() => resolve(place()));
    native.setTimeout(resolve, 200);
  });
  if (await frame() !== await frame()) return null;
  const { top, left, bottom, right } = el.getBoundingClientRect();
  const point = look(() => centreOf(el));
  if (top < 0 || left < 0 || bottom > innerHeight || right > innerWidth || !point || !look(() => isAt(el, point.x, point.y))) return null;
  hookMouse(); // a document that a script has written has lost its listeners
  awaited = { el };
  return point;
}

/** Says what has become of the click: it has landed, it was stopped, or a frame has taken it. */
function fateOfClick() {
  const fate = !awaited || awaited.missed === false ? 'landed' : awaited.missed ? 'stopped' : 'taken';
  awaited = null;
  return fate;
}

/** Selects all that a plain text field holds, and says whether typing now goes there. @param {string} key */
function selectField(key) {
  const el = pinned(key);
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
  const el = /** @type {HTMLInputElement | undefined} */ (pinned(key));
  if (!el || hasFocus(el)) return el !== undefined;
  el.focus();
  if (el.isContentEditable) {
    getSelection()?.selectAllChildren(el);
    getSelection()?.collapseToEnd();
  } else if (typeof el.selectionStart === 'number') el.selectionStart = el.value.length;
  return true;
}

/** The keys of a date and its like depend on the locale. @param {string} key */
const takesKeys = (key) => !/^(date|time|datetime-local|month|week|color|range)$/.test(/** @type {HTMLInputElement | undefined} */ (pinned(key))?.type ?? '');
