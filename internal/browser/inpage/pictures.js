// Holds the page still for a picture, and puts it back. No element is added, and the app is not told of what that brings about.

/** What the picture at hand is of, and what it leaves out. @type {{subject?: Found, leftOut: Found[], hadMouse?: boolean}} */
const sitting = { leftOut: [] };
/** What undoes each change, the latest last. @type {(() => void)[]} */
const undoings = [];
/** What must still be so once the picture is taken. @type {(() => boolean)[]} */
const provisos = [];
/** The animations that are held, with the time and the rate that each had. @type {Map<Animation, {time: CSSNumberish | null, rate: number}>} */
const heldAnimations = new Map();
/** The mouse is kept off the page by this sheet. A new max-height asks for a layout, after which the browser looks again what is under it. */
const NO_HOVER = '*, ::before, ::after, ::backdrop { pointer-events: none !important } :root { max-height: 9999999px }';
const STILL = `* { caret-color: transparent !important; scrollbar-width: none !important }
::highlight(rote-secret) { color: #404040; background: #404040 } ::highlight(rote-left-out) { color: transparent; text-shadow: none }`;
const STYLED_BY_ROTE = 'rote';
/** In CSS pixels. Browsers paint no more in one piece. */
const LONGEST_PICTURE = 16_000;

/** @param {string} css @returns {CSSStyleSheet} */
function addSheet(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  for (const root of allRoots()) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    undoings.push(() => { root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet); });
  }
  return sheet;
}

/** An animation changes no attribute, so no observer learns of it. @param {Element} el @param {Record<string, string>} style @param {CompositeOperation} [composite] */
function restyle(el, style, composite) {
  const animation = el.animate([style, style], { id: STYLED_BY_ROTE, duration: Infinity, composite });
  undoings.push(() => animation.cancel());
}

/** @param {string[]} types @param {(event: Event) => boolean} isOurs @returns {() => void} what ends it */
function hush(types, isOurs = () => true) {
  const stop = (/** @type {Event} */ event) => isOurs(event) && event.stopImmediatePropagation();
  const roots = [window, ...allRoots().slice(1)];
  for (const type of types) for (const root of roots) root.addEventListener(type, stop, true);
  return () => { for (const type of types) for (const root of roots) root.removeEventListener(type, stop, true); };
}

/** @type {(() => void)[]} */
let hushes = [];

/** It keeps its room, so a part of another width moves nothing by being left out. @param {Node} node @param {string} highlight @param {number[]} [span] */
function blankOut(node, highlight, span) {
  provisos.push(() => node.isConnected);
  if (isElement(node)) {
    if (displayOf(node) === 'contents') childrenOf(node).forEach((child) => blankOut(child, highlight));
    else restyle(node, { opacity: '0', clipPath: 'inset(50%)' });
    return;
  }
  const parent = parentOf(node);
  if (!isText(node) || !parent) return;
  if (!CSS.highlights || !(parent instanceof HTMLElement)) return blankOut(parent, highlight);
  const { data } = node;
  CSS.highlights.set(highlight, (CSS.highlights.get(highlight) ?? new Highlight()).add(rangeIn(node, span)));
  undoings.push(() => CSS.highlights.delete(highlight));
  provisos.push(() => node.data === data);
}

/** @param {Animation} animation */
const animatedBy = ({ effect }) => (effect instanceof KeyframeEffect ? effect.target : null);

/** Shows each animation at its end, and an endless one at its start. At a rate of 0 it does not finish, so nothing that waits for it goes on. */
function holdAnimations() {
  for (const animation of allRoots().flatMap((root) => root.getAnimations())) {
    const end = animation.effect?.getComputedTiming().endTime;
    if (animation.id === STYLED_BY_ROTE || typeof end !== 'number' || heldAnimations.has(animation) || animation.playState === 'finished') continue;
    if (animation.playState === 'paused' && end !== Infinity) continue; // the app shows that very moment
    const { currentTime: time, playbackRate: rate } = animation;
    heldAnimations.set(animation, { time, rate });
    animation.playbackRate = 0;
    animation.currentTime = end === Infinity || rate < 0 ? 0 : end;
  }
  const { subject } = sitting;
  if (!subject || look(() => showsAnything(subject))) return;
  // A toast that is to fade out is shown as it is now.
  for (const [animation, { time }] of heldAnimations) {
    const target = animatedBy(animation);
    if (target && !(animation instanceof CSSTransition) && holds(target, subject.el)) animation.currentTime = time;
  }
}

/** @param {SVGSVGElement} svg */
function holdDrawing(svg) {
  const [time, wasPaused] = [svg.getCurrentTime(), svg.animationsPaused()];
  const isEndless = svg.querySelector('[repeatCount=indefinite], [repeatDur=indefinite]') !== null;
  svg.pauseAnimations();
  svg.setCurrentTime(isEndless ? 0 : 3600);
  undoings.push(() => {
    svg.setCurrentTime(time);
    if (!wasPaused) svg.unpauseAnimations();
  });
}

/** @param {Found} found */
const showsAnything = ({ parts }) => parts.some((part) => (isElement(part) ? isDrawn(part) : isLegible(part, parentOf(part) ?? document.documentElement)));

const isUnderMouse = () => document.querySelector('body:hover') !== null;

/** The browser looks what is under the mouse at its next frame, which a busy one puts off. @param {boolean} over */
async function untilMouseIs(over) {
  for (let n = 0; n < 20 && isUnderMouse() !== over; n++) await nextPaint();
}

/** Where the last click has left the mouse is no part of a look, unless the subject shows only under it. */
async function takeMouseAway() {
  sitting.hadMouse = isUnderMouse();
  const sheet = addSheet(NO_HOVER);
  await untilMouseIs(false);
  holdAnimations();
  if (!sitting.subject || look(() => sitting.subject && showsAnything(sitting.subject))) return;
  sheet.replaceSync('');
  await untilMouseIs(sitting.hadMouse);
}

/** @param {{secrets: [number, number][] | null, keepsMouse: boolean}} request secrets are spans of shownTexts */
async function holdStill({ secrets, keepsMouse }) {
  const isHeld = (/** @type {Event} */ event) => [...heldAnimations.keys()].some((animation) => event.composedPath()[0] === animatedBy(animation));
  hushes = [
    hush(['resize', 'scrollend', ...['over', 'out', 'enter', 'leave', 'move'].flatMap((what) => [`mouse${what}`, `pointer${what}`])]),
    hush(['animationstart', 'animationiteration', 'animationend', 'transitionstart', 'transitionend'], isHeld),
  ];
  addSheet(STILL);
  for (const { node, span } of secretsAmongShown(secrets)) blankOut(node, 'rote-secret', span);
  for (const node of sitting.leftOut.flatMap(({ parts }) => parts)) blankOut(node, 'rote-left-out');
  for (const frame of framesIn([document.documentElement])) noteScrolling(frame);
  for (const svg of document.querySelectorAll('svg')) if (!svg.ownerSVGElement && svg.querySelector('animate, animateTransform, animateMotion, set')) holdDrawing(svg);
  if (!keepsMouse) await takeMouseAway();
  holdAnimations();
}

/** A heading and all that follows it in a box are that box, with its border and its ground. @param {Found} found @returns {Node[]} */
function partsToPicture({ parts }) {
  const box = parts.length > 1 ? parentOf(parts[0]) : null;
  const isAll = box && !box.matches('body, main') && childrenOf(box).every((child) => parts.includes(child) || !showsAnything({ el: box, parts: [child] }));
  return box && isAll ? [box] : parts;
}

/** @param {Node} node @returns {DOMRect[]} */
function boxesOf(node) {
  const box = (isElement(node) ? node : isText(node) ? rangeIn(node) : undefined)?.getBoundingClientRect();
  return box && box.width > 0 && box.height > 0 ? [box] : isElement(node) ? childrenOf(node).flatMap(boxesOf) : [];
}

/** @param {Node[]} parts @returns {Area} */
function areaAround(parts) {
  const boxes = parts[0] === document.documentElement ? [look(canvas)] : parts.flatMap(boxesOf);
  const edge = (/** @type {keyof Area} */ side, /** @type {typeof Math.min} */ outer) => boxes.reduce((most, box) => outer(most, box[side]), boxes[0]?.[side] ?? 0);
  return { left: edge('left', Math.min), top: edge('top', Math.min), right: edge('right', Math.max), bottom: edge('bottom', Math.max) };
}

/** The boxes that scroll an element, the innermost first. @param {Element} el */
function scrollersOf(el) {
  const fixed = closest(el, (above) => styleOf(above).position === 'fixed');
  const all = [];
  for (let box = el === fixed ? null : parentOf(el); box && box !== document.documentElement; box = box === fixed ? null : parentOf(box)) {
    const isWindows = box === document.body && styleOf(document.documentElement).overflow === 'visible';
    if (!isWindows && /auto|scroll/.test(styleOf(box).overflow)) all.push(box);
  }
  return { boxes: all, isFixed: fixed !== null };
}

/** @param {Area} inner @param {Area} outer */
const liesIn = (inner, outer) => inner.left >= outer.left - 1 && inner.top >= outer.top - 1 && inner.right <= outer.right + 1 && inner.bottom <= outer.bottom + 1;

/** Puts the subject in the same place each time: the middle, clear of fixed bars. One that is taller than the window is shown from the top of the page. @param {Node[]} parts @param {Element} el */
function centre(parts, el) {
  const { boxes, isFixed } = scrollersOf(el);
  noteScrolling(el === document.documentElement ? document.body : el);
  // Text and edges snap to whole pixels, so what stands above or beside it must not leave the subject between two.
  const { top: y, left: x } = areaAround(parts);
  const [down, across] = [(y + scrollY) % 1, (x + scrollX) % 1];
  if ((down || across) && !isFixed) restyle(document.documentElement, { marginTop: `${-down}px`, marginLeft: `${-across}px`, marginRight: `${across}px` }, 'add');
  for (const box of isFixed ? boxes : [...boxes, window]) {
    const [area, opening] = [areaAround(parts), look(() => (box instanceof Element ? paddingBoxOf(box) : viewport()))];
    const isAcross = area.left < opening.left || area.right > opening.right;
    const [left, top] = [isAcross ? area.left - opening.left : 0, Math.round((area.top + area.bottom - opening.top - opening.bottom) / 2)];
    if (box === window && area.bottom - area.top > opening.bottom) scrollTo({ left: 0, top: 0, behavior: 'instant' });
    else box.scrollBy({ left, top, behavior: 'instant' });
  }
}

/** @type {Map<string, Promise<unknown>>} */
const groundsLoaded = new Map();

/** Names what the elements are still waiting for after a second: an image, be it lazy or a ground, or a font. @param {Element[]} elements */
async function unloadedIn(elements) {
  /** @type {Map<Promise<unknown>, string>} */
  const loads = new Map();
  for (const el of elements.filter(isRendered)) {
    if (styleOf(el).contentVisibility === 'auto') restyle(el, { contentVisibility: 'visible' });
    if ((el instanceof HTMLImageElement || el instanceof HTMLIFrameElement) && el.loading === 'lazy') {
      el.loading = 'eager';
      undoings.push(() => { el.loading = 'lazy'; });
    }
    if (el instanceof HTMLImageElement) loads.set(el.decode(), 'an image');
    for (const [, src] of styleOf(el).backgroundImage.matchAll(/url\("(http[^"]*)"\)/g)) {
      const load = groundsLoaded.get(src) ?? Object.assign(new Image(), { src }).decode();
      groundsLoaded.set(src, load);
      loads.set(load, 'an image');
    }
  }
  loads.set(document.fonts.ready, 'a font');
  // One that cannot be loaded is drawn as it is.
  const all = Promise.all([...loads.keys()].map((load) => load.catch(() => {}).then(() => loads.delete(load))));
  await Promise.race([all, new Promise((done) => native.setTimeout(done, 1000))]);
  return [...loads.values()][0];
}

/** Why a look is not fit to be stored; empty if it is. A spinner that waits for nothing is a part of the look. @param {Element[]} elements @param {number} status */
function unfitToStore(elements, status) {
  if (window === top && unfitForDenial(status)) return hasText(document.documentElement) ? `this is an error page${status >= 400 ? ` (${status})` : ''}` : 'the page is blank';
  const signs = loadingSigns().filter((sign) => elements.includes(sign));
  const saysSo = signs.some((sign) => sign.ariaBusy === 'true' || /^\s*loading\b/i.test(sign.textContent ?? ''));
  return saysSo || (signs.length && pending({ verdict: 'unmet' })) ? 'it shows that it is loading' : '';
}

/**
 * Brings the subject into view, and returns its area from the corner of the root element, or else why there can be no picture.
 * @param {{status: number, keepsMouse: boolean}} request
 */
async function poseSubject({ status, keepsMouse }) {
  const subject = sitting.subject ?? wholePage()[0];
  const parts = partsToPicture(subject);
  const el = parts.find(isElement) ?? subject.el;
  const leftOut = new Set(sitting.leftOut.flatMap((found) => found.parts));
  const isKept = (/** @type {Node} */ node) => !leftOut.has(node) && !closest(parentOf(node), (above) => leftOut.has(above));
  const elements = elementsIn(parts).filter(isKept);
  const isContent = (/** @type {Element} */ one) => isDrawn(one) && (!childElementsOf(one).length && !one.textContent?.trim() || childrenOf(one).some((child) => isKept(child) && isLegible(child, one)));
  const hasContent = () => elements.some(isContent) || parts.some((part) => isText(part) && part.data.trim() && isKept(part));
  if (elements.length < elementsIn(parts).length && !hasContent()) return { fault: 'all of it is left out', remedy: 'leaving out less' };
  if (!keepsMouse || !liesIn(areaAround(parts), viewport())) centre(parts, el);
  const awaited = await look(() => unloadedIn(elements));
  if (awaited) return { fault: `it is still waiting for ${awaited}`, remedy: 'a longer --timeout, or leaving that part out', mayPass: true };
  await nextPaint();
  holdAnimations();
  return look(() => {
    if (!showsAnything(subject)) return { fault: 'it is not visible after its animations end', mayPass: true };
    const [area, root, { boxes, isFixed }] = [areaAround(parts), boxOf(document.documentElement), scrollersOf(el)];
    const openings = [...boxes.map(paddingBoxOf), ...isFixed || window !== top ? [viewport()] : []];
    if (!openings.every((opening) => liesIn(area, opening))) return { fault: 'it is larger than the box in which it scrolls, so a part of it cannot be seen', remedy: 'naming a smaller part or that box, or a larger window', mayPass: true };
    if (Math.max(area.right - area.left, area.bottom - area.top) > LONGEST_PICTURE) return { fault: `it is longer than ${LONGEST_PICTURE} pixels`, remedy: 'naming a part of it' };
    provisos.push(() => parts.every((part) => part.isConnected) && JSON.stringify(areaAround(parts)) === JSON.stringify(area));
    return { box: { x: area.left - root.left, y: area.top - root.top, width: area.right - area.left, height: area.bottom - area.top }, unfit: unfitToStore(elements, status) };
  });
}

/**
 * Returns the options of the screenshot for a box of poseSubject, and what tells this screen from others of its size.
 * @param {{box: {x: number, y: number, width: number, height: number}, origin: {x: number, y: number} | null}} request origin is where a frame's root element is in the window
 */
function clipOf({ box, origin }) {
  const { x, y } = origin ?? boxOf(document.documentElement);
  const area = { left: x + box.x, top: y + box.y, right: x + box.x + box.width, bottom: y + box.y + box.height };
  const fullPage = !liesIn(area, viewport()) || (visualViewport?.scale ?? 1) !== 1;
  const [left, top, right, bottom] = [area.left, area.top, area.right, area.bottom].map((edge, i) => Math.round(edge + (fullPage ? [scrollX, scrollY][i % 2] : 0)));
  const screen = `${devicePixelRatio === 1 ? '' : `-${Number(devicePixelRatio.toFixed(2))}x`}${matchMedia('(prefers-color-scheme: dark)').matches ? '-dark' : ''}`;
  return { clip: { x: left, y: top, width: Math.max(right - left, 1), height: Math.max(bottom - top, 1) }, fullPage, screen };
}

/** Undoes all of it, and says whether the page has held still. */
async function endSitting() {
  const heldStill = provisos.splice(0).every((holds) => holds());
  for (const [animation, { time }] of heldAnimations) if (animation.playState !== 'idle') animation.currentTime = time;
  for (const undo of undoings.splice(0).reverse()) undo();
  if (hushes.length) await scrollBack().then(nextPaint);
  if (sitting.hadMouse) await untilMouseIs(true);
  Object.assign(sitting, { subject: undefined, leftOut: [], hadMouse: false });
  for (const end of hushes.splice(0)) end();
  for (const [animation, { rate }] of heldAnimations) animation.playbackRate = rate;
  heldAnimations.clear();
  return heldStill;
}
