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
  if (!layer || !cause) return tellOfStyledHover(el);
  revealedBy.delete(layer);
  if (!cause.el) return report(deedOn(meantAt(el, 'look'), 'look', 'scroll'));
  const menu = closest(el, isFloating);
  if (!menu || fillsViewport(cause.el) || closest(el, isDialog) !== closest(cause.el, isDialog) || menu === closest(cause.el, isFloating) || !stays(cause.el) || gapBetween(menu, cause.el) > NEAR) return;
  tellWhatRevealed(cause.el);
  report(deedOn(cause.el, 'look', 'hover'), cause.el);
}

/** The selectors of the rules by which something shows only under the mouse. */
function hoverSelectors() {
  /** @type {(rules: CSSRuleList) => string[]} */
  const selectorsIn = (rules) => [...rules].flatMap((rule) => {
    if (!(rule instanceof CSSStyleRule)) return rule instanceof CSSGroupingRule ? selectorsIn(rule.cssRules) : [];
    return /:hover[^,]*[ >+~]/.test(rule.selectorText) && (rule.style.display || rule.style.visibility || rule.style.opacity) ? [rule.selectorText] : [];
  });
  return [...document.styleSheets].flatMap((sheet) => {
    try {
      return selectorsIn(sheet.cssRules);
    } catch {
      return []; // a sheet of another site cannot be read
    }
  });
}

/** A style sheet opens a menu with no change to the page. @param {Element} el */
function tellOfStyledHover(el) {
  const selectors = closest(el, isFloating) ? hoverSelectors() : [];
  const menu = closest(el, (above) => isFloating(above) && descendantsOf(above).length > 0 && selectors.some((selector) => above.matches(selector)));
  const title = menu && piecesOf([parentOf(menu) ?? menu]).find((piece) => !holds(menu, piece));
  if (!menu || !title || latest?.el === clickedAt(title) || gapBetween(menu, title) > NEAR) return;
  tellOfStyledHover(title);
  report(deedOn(clickedAt(title), 'look', 'hover'), clickedAt(title));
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
