// A click into a field, a hover or a scroll is a step only once the person uses something that it has brought up.

/** In milliseconds: how long after it begins a hover or a scroll is taken for the cause of a change. */
const TIME_TO_REVEAL = 1500;
/** In milliseconds: a change that comes sooner after a gesture is that gesture's, wherever the mouse has gone since. */
const GESTURE_LASTS = 400;

/** @type {{deed: Deed, field: Element, isFresh: (el: Element) => boolean} | null} */
let focusClick = null;
/** What the mouse last did: it came to a control, or, with none, it scrolled. @type {{el?: Element, at: number} | null} */
let wandering = null;
/** @type {WeakMap<Node, {el?: Element, at: number}>} */
const revealedBy = new WeakMap();

let toldSelection = '';

/** @param {Deed} deed @param {Element} field */
function keepAsFocus(deed, field) {
  focusClick = { deed, field, isFresh: watchForNew() };
}

function dropFocusClick() {
  focusClick = null;
}

/** @param {MutationRecord[]} mutations */
function noteRevealed(mutations) {
  const cause = wandering;
  if (!cause || native.now() - cause.at > TIME_TO_REVEAL || cause.at - lastGestureAt < (cause.el?.matches('[aria-haspopup], [aria-expanded]') ? 0 : GESTURE_LASTS)) return;
  for (const { type, target, addedNodes } of mutations) {
    for (const node of type === 'attributes' ? cause.el ? [target] : [] : addedNodes) if (!cause.el || !holds(node, cause.el)) revealedBy.set(node, cause);
  }
}

/** @param {Element} el */
function tellWhatRevealed(el) {
  const [click, since] = [focusClick, lastGestureAt];
  if (click && !holds(surfaceOf(click.field), el)) {
    focusClick = null;
    if (click.isFresh(el)) report(click.deed, click.field);
  }
  if (widgetHolding(el)) return;
  const layer = closest(el, (above) => (revealedBy.get(above)?.at ?? -Infinity) > since);
  const cause = layer && revealedBy.get(layer);
  if (!layer || !cause) return;
  revealedBy.delete(layer);
  if (!cause.el) return report(deedOn(meantAt(el, 'look'), 'look', 'scroll'));
  const menu = closest(el, isFloating);
  if (!menu || menu === closest(cause.el, isFloating) || !stays(cause.el) || gapBetween(menu, cause.el) > NEAR) return;
  tellWhatRevealed(cause.el);
  report(deedOn(cause.el, 'look', 'hover'), cause.el);
}

/** Selected text matters once a tool is used on it. A step can select all of an editor's text, and no less. @param {Element} el */
function tellOfSelection(el) {
  const selection = getSelection();
  const editor = selection?.anchorNode && !selection.isCollapsed ? closest(elementAround(selection.anchorNode), isEditor) : null;
  const isTool = editor && !holds(editor, el) && closest(el, (above) => roleOf(above) === 'toolbar' || (isPressable(above) && gapBetween(above, editor) < NEAR));
  if (!editor || !isTool || toldSelection === String(selection) || latest?.deed.action?.key === 'ControlOrMeta+a') return;
  toldSelection = String(selection);
  const isWhole = squeezed(toldSelection) === squeezed(textOf(editor));
  report(isWhole ? deedOn(editor, 'look', 'press', { key: 'ControlOrMeta+a' }) : { ...deedOf('select'), what: `the text of ${describe(editor)}` }, editor);
}

/** @param {Element} el */
const isFloating = (el) => /^(absolute|fixed)$/.test(styleOf(el).position);

/** In pixels: what drops down is no further from its control. */
const NEAR = 48;

/** @param {Element} a @param {Element} b */
const gapBetween = (a, b) => Math.max(boxOf(a).left - boxOf(b).right, boxOf(b).left - boxOf(a).right, boxOf(a).top - boxOf(b).bottom, boxOf(b).top - boxOf(a).bottom);

/** @param {PointerEvent} event */
function onPointerOver(event) {
  const hit = targetOf(event);
  const el = hit && !event.buttons && piecesOf([clickedAt(hit)]).length < 4 ? clickedAt(hit) : undefined;
  // A page that scrolls moves things under the mouse.
  if (el && el !== wandering?.el && (wandering?.el || native.now() - (wandering?.at ?? -Infinity) > TIME_TO_REVEAL)) wandering = { el, at: native.now() };
}

function witnessReveals() {
  // What is pointed at for a check may show only under the mouse too.
  addEventListener('pointerover', (event) => witnessing && event.isTrusted && event.target !== overlay?.host && look(() => onPointerOver(event)), true);
  addEventListener('wheel', () => { wandering = { at: native.now() }; }, { capture: true, passive: true });
  new MutationObserver(noteRevealed).observe(document, { subtree: true, childList: true, attributeFilter: ['class', 'style', 'hidden', 'data-state'] });
}
