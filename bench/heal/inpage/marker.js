// Takes the benchmark's orders, and tells it which element an action reached first.
// Both go by blocking requests, which are done before the page can navigate.
import { addLookAlike, labelsOf, move, reclass, remove, rename, replace, retag } from './changes.js';
import { undo } from './edit.js';

/** @typedef {{css: string, name: string, icon: string}} Named */
/** @typedef {{do: string, to: string, pick: number, of?: Named}} Edit */

/** The true element as the app made it, and as it is now. @type {HTMLElement | undefined} */
let original;
/** @type {HTMLElement | undefined} */
let current;
let watching = false;

/** @param {string} path */
function call(path) {
  const request = new XMLHttpRequest();
  request.open('GET', `/bench/${path}`, false);
  request.send();
  return request.responseText;
}

/** @param {Named} named */
function find({ css, name, icon }) {
  const el = document.querySelector(css);
  if (!(el instanceof HTMLElement)) throw new Error(`nothing matches ${css}`);
  return { el, name, icon };
}

/** Returns false if an edit has no meaning for the control. @param {{control: Named, edits: Edit[] | null}} order */
function carryOut(order) {
  undo();
  const control = find(order.control);
  original = control.el;
  for (const edit of order.edits ?? []) {
    if (edit.do === 'rename') rename(edit.of ? find(edit.of) : control, edit.to, edit.pick);
    else if (edit.do === 'move') move(control, edit.pick);
    else if (edit.do === 'reclass') reclass(control, edit.pick);
    else if (edit.do === 'remove') remove(control);
    else if (edit.do === 'look-alike') addLookAlike(control, edit.to, edit.pick);
    else if (edit.do === 'replace') replace(control, edit.to, edit.pick, false);
    else if (edit.do === 'replace-with-id') replace(control, edit.to, edit.pick, true);
    else if (edit.do === 'retag') {
      const fresh = retag(control, edit.pick);
      if (!fresh) return false;
      control.el = fresh;
    } else throw new Error(`no edit is called ${edit.do}`);
  }
  current = control.el;
  watching = true;
  return true;
}

/** @param {Event} event */
const reachesTarget = (event) => current?.isConnected && [current, ...labelsOf(current)].some((el) => event.composedPath().includes(el));

for (const type of ['keydown', 'keyup']) {
  addEventListener(type, (event) => {
    if (/** @type {KeyboardEvent} */ (event).key !== 'F9') return;
    event.stopImmediatePropagation();
    if (type === 'keyup') return;
    try {
      call(`done?outcome=${carryOut(JSON.parse(call('order'))) ? 'applied' : 'inapplicable'}`);
    } catch (error) {
      call(`done?outcome=${encodeURIComponent(String(error))}`);
    }
  }, true);
}

for (const type of ['pointerdown', 'input']) {
  addEventListener(type, (event) => {
    if (watching) call(`touch?on=${reachesTarget(event) ? 'target' : 'other'}`);
    watching = false;
  }, true);
}

// The app's handlers know only the old markup. A harmless change keeps the behaviour, so
// a click on the true element puts that markup back for them.
addEventListener('click', (event) => {
  if (!reachesTarget(event) || current?.matches('input, textarea, select, sl-switch, sl-checkbox, sl-select')) return;
  const retagged = current !== original;
  current = undefined;
  undo();
  if (!retagged) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  original?.click();
}, true);
