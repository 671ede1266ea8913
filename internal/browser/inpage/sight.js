// What a person can see. Playwright calls transparent, clipped and off-canvas
// elements visible; a check that believed it would pass on a broken page.

const FAINTEST = 0.05;
/** @type {Area} */
const NOWHERE = { left: 0, top: 0, right: 0, bottom: 0 };

const styleOf = perLook((el) => getComputedStyle(el));
const displayOf = perLook((el) => styleOf(el).display);
const boxOf = perLook((el) => el.getBoundingClientRect());

/** @param {Area} a @param {Area} b @returns {Area} */
const overlap = (a, b) => ({
  left: Math.max(a.left, b.left), top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom),
});

/** Text for screen readers is squeezed into one pixel. @param {Area} area */
const isRoomy = (area) => area.right - area.left > 1 && area.bottom - area.top > 1;

/** @returns {Area} */
const viewport = () => {
  // The window's inner size includes its scrollbars, behind which a closed drawer begins.
  const { width, height } = visualViewport ?? { width: innerWidth, height: innerHeight };
  return { left: 0, top: 0, right: width, bottom: height };
};

/** @type {(el: Element) => boolean} */
const isRendered = perLook((el) => {
  if (el.checkVisibility()) return true;
  const parent = parentOf(el);
  return styleOf(el).display === 'contents' && parent !== null && isRendered(parent);
});

/** @type {(el: Element) => number} */
const opacityOf = perLook((el) => {
  const parent = parentOf(el);
  const { opacity, filter, backfaceVisibility } = styleOf(el);
  if (backfaceVisibility === 'hidden' && facesAway(el)) return 0;
  return Number(opacity) * Number(/opacity\(([\d.]+)\)/.exec(filter)?.[1] ?? 1) * (parent ? opacityOf(parent) : 1);
});

/** The back of a card that can be flipped. @param {Element} el */
function facesAway(el) {
  let turn = new DOMMatrix(styleOf(el).transform);
  for (let above = parentOf(el); above && styleOf(above).transformStyle === 'preserve-3d'; above = parentOf(above)) {
    turn = new DOMMatrix(styleOf(above).transform).multiply(turn);
  }
  return turn.m33 < 0;
}

/** @param {Element} el */
function anchorsFixed(el) {
  const style = styleOf(el);
  return style.transform !== 'none' || style.filter !== 'none' || /paint|layout|strict|content/.test(style.contain);
}

/** The part of the document that scrolling can bring into view. @returns {Area} */
function canvas() {
  const root = document.scrollingElement ?? document.documentElement;
  const cut = [document.documentElement, document.body].some((el) => el && /hidden|clip/.test(styleOf(el).overflowX));
  const { right, bottom } = viewport();
  const width = cut ? right : Math.max(root.scrollWidth, right);
  const left = (styleOf(document.documentElement).direction === 'rtl' ? right - width : 0) - scrollX;
  return { left, top: -scrollY, right: left + width, bottom: Math.max(root.scrollHeight, bottom) - scrollY };
}

/** @param {CSSStyleDeclaration} style @param {string} position */
function isClippedAway(style, position) {
  const { clipPath } = style;
  if (/^circle\(0(px|%)?[ )]/.test(clipPath)) return true;
  const insets = /^inset\((.*?)( round .*)?\)/.exec(clipPath)?.[1].split(' ').map((side) => (side.endsWith('%') ? parseFloat(side) : 0));
  const [above = 0, after = above, below = above, before = after] = insets ?? [];
  if (above + below >= 100 || before + after >= 100) return true;
  if (position !== 'absolute' && position !== 'fixed') return false;
  const [top, right, bottom, left] = (style.clip.match(/-?[\d.]+/g) ?? []).map(Number);
  return left !== undefined && !isRoomy({ top, right, bottom, left });
}

/** Where an element can be seen, given what clips it. @type {(el: Element) => Area} */
const areaFor = perLook((el) => {
  const style = styleOf(el);
  const { position } = style;
  if (isClippedAway(style, position)) return NOWHERE;
  let holder = parentOf(el);
  if (position === 'fixed') holder = closest(holder, anchorsFixed);
  if (position === 'absolute') holder = closest(holder, (above) => styleOf(above).position !== 'static' || anchorsFixed(above));
  if (holder && position !== 'static' && el.matches(':modal, :popover-open')) holder = null;
  return holder ? areaInside(holder) : position === 'fixed' ? viewport() : canvas();
});

/** An element's box without its borders and scrollbars. @param {Element} el @returns {Area} */
function paddingBoxOf(el) {
  const box = boxOf(el);
  if (!(el instanceof HTMLElement) || !el.offsetWidth || !el.offsetHeight) return box;
  const [across, down] = [box.width / el.offsetWidth, box.height / el.offsetHeight];
  const [left, top] = [box.left + el.clientLeft * across, box.top + el.clientTop * down];
  return { left, top, right: left + el.clientWidth * across, bottom: top + el.clientHeight * down };
}

/** Where an element's content can be seen, with scrolling if need be. @type {(el: Element) => Area} */
const areaInside = perLook((el) => {
  const area = areaFor(el);
  const { overflowX, overflowY } = styleOf(el);
  const clips = overflowX !== 'visible' || overflowY !== 'visible';
  if (!clips || el === document.body || el === document.documentElement || /^(inline|contents)$/.test(displayOf(el))) return area;
  const opening = overlap(area, paddingBoxOf(el));
  const inside = { ...area };
  if (overflowX !== 'visible') Object.assign(inside, { left: opening.left, right: opening.right });
  if (overflowY !== 'visible') Object.assign(inside, { top: opening.top, bottom: opening.bottom });
  if (!isRoomy(inside)) return NOWHERE;
  const [spareX, spareY] = [el.scrollWidth - el.clientWidth, el.scrollHeight - el.clientHeight];
  if (/auto|scroll/.test(overflowX)) Object.assign(inside, { left: inside.left - spareX, right: inside.right + spareX });
  if (/auto|scroll/.test(overflowY)) Object.assign(inside, { top: inside.top - spareY, bottom: inside.bottom + spareY });
  return inside;
});

/** @param {Element} el */
const takesRoom = (el) => styleOf(el).visibility === 'visible' && isRoomy(overlap(boxOf(el), areaFor(el)));

/** @type {(el: Element) => boolean} */
const isDrawn = perLook((el) => {
  if (!isRendered(el) || opacityOf(el) < FAINTEST) return false;
  return takesRoom(el) || childrenOf(el).some((child) => (isElement(child) ? isDrawn(child) : isLegible(child, el)));
});

/**
 * A styled checkbox, file field or dropdown hides its native input and draws
 * something in its place. To a person the control is there.
 * @type {(el: Element) => boolean}
 */
const isShown = perLook((el) => {
  if (isDrawn(el) || surfaceOf(el) !== el) return true;
  if (!el.matches('input, select') || el.matches('[type=hidden]')) return false;
  const parent = parentOf(el);
  if (!parent) return false;
  if (el.matches('input[role=combobox]')) return isRendered(el) && [parent, parentOf(parent)].some((wrapper) => wrapper !== null && isDrawn(wrapper) && boxOf(wrapper).height < 80);
  if (el.matches('[type=range]')) return isRendered(el) && isDrawn(parent) && boxOf(parent).height < 80;
  if (isRendered(el) && takesRoom(el) && opacityOf(parent) >= FAINTEST) return el.matches('select, [type=checkbox], [type=radio], [type=file]');
  if (!el.matches('[type=checkbox], [type=radio], [type=file]')) return false;
  const labels = labelsOf(el);
  return labels.length ? labels.some(isDrawn) : isRendered(el) && isDrawn(parent) && boxOf(parent).width < 80;
});

const textRange = document.createRange();

/** @param {Node} node @param {Element} parent */
function isLegible(node, parent) {
  if (!isText(node) || !/\S/.test(node.data)) return false;
  const style = styleOf(parent);
  if (style.visibility !== 'visible' || (parent instanceof HTMLDetailsElement && !parent.open)) return false;
  if (style.contentVisibility === 'hidden') return false;
  const transparent = /^rgba\(.*, 0\)$|\/ 0\)$/.test(style.color) && parent instanceof HTMLElement;
  if (transparent && !closest(parent, (el) => styleOf(el).backgroundClip === 'text')) return false;
  textRange.selectNodeContents(node);
  return isRoomy(overlap(textRange.getBoundingClientRect(), areaInside(parent)));
}

/** @param {Element} el */
function fillsViewport(el) {
  const box = boxOf(el);
  return styleOf(el).position === 'fixed' && box.width >= innerWidth * 0.9 && box.height >= innerHeight * 0.9;
}

/** @param {Element} el */
function coversCentre(el) {
  const { left, right, top, bottom } = boxOf(el);
  return left < innerWidth / 2 && right > innerWidth / 2 && top < innerHeight / 2 && bottom > innerHeight / 2;
}

/** What a click at this point would land on. @param {number} x @param {number} y */
function elementAt(x, y) {
  let el = document.elementFromPoint(x, y);
  if (el?.localName === OVERLAY) el = document.elementsFromPoint(x, y).find((under) => under.localName !== OVERLAY) ?? null;
  for (let inner = el; inner; ) {
    el = inner;
    inner = shadowOf(el)?.elementFromPoint(x, y) ?? null;
    if (inner === el) break;
  }
  return el;
}
