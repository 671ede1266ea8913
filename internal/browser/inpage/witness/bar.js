// The recorder's bar. Only its buttons take the mouse, and the app hears nothing of them.

const BAR_STYLE = `
.bar { position: fixed; right: 12px; bottom: 12px; width: min(400px, 100vw - 24px); padding: 10px 12px; border-radius: 10px; pointer-events: none;
  background: #1c2029f2; color: #e8eaf0; font: 13px/1.4 system-ui, sans-serif; box-shadow: 0 4px 18px #0005; text-align: left; direction: ltr }
.bar.left { right: auto; left: 12px }
.bar.faint { opacity: .25 }
.line { margin-bottom: 6px; font: 12px/1.4 ui-monospace, monospace; overflow-wrap: anywhere; color: #a9b0c0 }
.line.last { color: #fff }
.note { margin-bottom: 6px; color: #fcd34d }
.tools { display: flex; gap: 6px; align-items: center; margin-top: 8px }
.state { flex: 1; white-space: nowrap }
.state::before { content: ''; display: inline-block; width: 9px; height: 9px; margin-right: 6px; border-radius: 50%; background: #f05252 }
button { pointer-events: auto; cursor: pointer; padding: 4px 10px; border: 1px solid #566079; border-radius: 6px; background: #2d3444; color: inherit; font: inherit }
button:hover, button:focus-visible { border-color: #93b4ff; outline: none }
button[aria-pressed=true], .save { background: #2563eb; border-color: #2563eb; color: #fff }
.offer { display: block; width: fit-content; margin-bottom: 4px; border-style: dashed; background: none; color: #9be3b4; text-align: left; overflow-wrap: anywhere; font: 12px/1.4 ui-monospace, monospace }`;

/** @type {ReturnType<typeof drawBar> | undefined} */
let bar;
/** What each of its buttons does. @type {WeakMap<Element, () => void>} */
const barCommands = new WeakMap();

/** @param {string} label @param {string} title @param {() => void} command @param {string} [className] */
function barButton(label, title, command, className = '') {
  const button = drawn('button', className, label);
  button.title = title;
  barCommands.set(button, command);
  return button;
}

/** @param {string} kind @param {string} [text] */
const asking = (kind, text) => () => {
  look(kind === 'undo' ? endGesture : endInput);
  [latest, widget] = [null, null];
  if (kind === 'pick' && !picking) pickOn('');
  tell({ kind, text });
};

/** The buttons stay as they are, so that none is replaced under the mouse. */
function drawBar() {
  styleOverlay(BAR_STYLE);
  const [lines, count, check] = [drawn('div', ''), drawn('span', 'state'), barButton('Check', 'Add a check by clicking something on the page', asking('pick'))];
  const box = drawn('section', 'bar', lines, drawn('div', 'tools', count, check,
    barButton('Undo', 'Drop the last step. The page stays as it is', asking('undo')),
    barButton('Save', 'Save the scenario, and stop recording', asking('save'), 'save'),
    barButton('⇄', 'Move the bar to the other side', () => box.classList.toggle('left'))));
  box.ariaLabel = 'rote recorder';
  return { box, lines, count, check };
}

/** @param {BarState} state */
function showBar(state) {
  if (window !== top || !witnessing) return;
  if (!document.body) return void addEventListener('DOMContentLoaded', () => showBar(state), { once: true });
  const root = overlayRoot();
  bar ??= drawBar();
  if (bar.box.parentNode !== root) root.append(bar.box);
  bar.check.ariaPressed = String(state.picking);
  bar.count.textContent = `${state.count} ${state.count === 1 ? 'step' : 'steps'}`;
  bar.lines.replaceChildren(
    ...state.steps.map((step, i) => drawn('div', i === state.steps.length - 1 ? 'line last' : 'line', step)),
    ...state.offers.map((offer) => barButton(`+ ${offer}`, 'Add this check', asking('take', offer), 'offer')),
    ...state.note ? [drawn('div', 'note', state.note)] : [],
  );
}

function hideBar() {
  bar?.box.remove();
  removeEmptyOverlay();
}

/** A dialog of the app's would close at a click outside it, and a field would lose the focus. @param {Event} event */
function takeForBar(event) {
  if (!overlay || event.target !== overlay.host) return;
  event.stopImmediatePropagation();
  if (event.type === 'mousedown') event.preventDefault();
  if (event.type !== 'click' || !event.isTrusted || !(event instanceof MouseEvent)) return;
  const button = event.detail ? overlay.root.elementFromPoint(event.clientX, event.clientY) : overlay.root.activeElement;
  if (button) barCommands.get(button)?.();
}

/** It fades while the mouse is on the app behind it, and stays in front of a dialog that has opened since. @param {MouseEvent} event */
function keepBarUsable({ clientX, clientY, target }) {
  if (!bar?.box.parentNode) return;
  overlayRoot();
  const { left, right, top: above, bottom } = bar.box.getBoundingClientRect();
  const isBehind = target !== overlay?.host && clientX > left && clientX < right && clientY > above && clientY < bottom;
  bar.box.classList.toggle('faint', isBehind && target instanceof Element && look(() => closest(target, isControl) !== null));
}

function hookBar() {
  for (const type of [...MOUSE_EVENTS, 'keydown', 'keyup']) addEventListener(type, takeForBar, { capture: true, passive: false });
  addEventListener('mousemove', keepBarUsable, true);
}
