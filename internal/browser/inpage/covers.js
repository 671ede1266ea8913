// Text may be laid out in plain view, and still be lost to the eye.

/** @param {Element} el */
const isOpaque = (el) => /^rgb\(/.test(styleOf(el).backgroundColor) && opacityOf(el) > 0.95;

/** Whether a screen or the next slide lies over a text. A dialog or a menu hides it only for the moment. @param {Element} el @param {Element[]} stack */
function isBlanketed(el, stack) {
  const at = stack.findIndex((other) => holds(other, el));
  const isTwin = (/** @type {Element} */ cover) => closest(el, (above) => parentOf(above) === parentOf(cover) && shapeOf(above) === shapeOf(cover) && JSON.stringify(boxOf(above)) === JSON.stringify(boxOf(cover))) !== null;
  return stack[at] === el && stack.slice(0, at).some((cover) => !holds(el, cover) && isOpaque(cover) && ((fillsViewport(cover) && !closest(cover, isDialog)) || isTwin(cover)));
}

/** Whether a box that a text is in has a sheet laid over all of it. @param {Element} el */
function isUnderSheet(el) {
  const isRaised = (/** @type {Element} */ own) => styleOf(own).position !== 'static' || styleOf(own).zIndex !== 'auto' || styleOf(own).opacity !== '1' || anchorsFixed(own);
  const box = closest(el, isRaised);
  const isSheet = (/** @type {Element} */ own) => !holds(own, el) && styleOf(own).position === 'absolute' && !(Number(styleOf(own).zIndex) < 0) && isDrawn(own) && isOpaque(own) && !isDialog(own) && isRoomy(overlap(boxOf(own), boxOf(el)));
  return box !== null && childElementsOf(box).some((own) => isSheet(own) && own.clientWidth >= box.clientWidth && own.clientHeight >= box.clientHeight);
}

/** @param {Element} el */
const hasGeneratedLayer = (el) => ['::before', '::after'].some((part) => getComputedStyle(el, part).content !== 'none');

/** @param {Element} el */
const isPainted = (el) => styleOf(el).backgroundColor !== 'rgba(0, 0, 0, 0)' || styleOf(el).backgroundImage !== 'none' || el.matches('img, video, canvas, svg, iframe') || hasGeneratedLayer(el);

/** @param {Element} el */
function blendsIn(el) {
  if (el.childElementCount || styleOf(el).textShadow !== 'none' || !(el instanceof HTMLElement)) return false;
  const ground = closest(el, isPainted);
  const isSame = ground ? styleOf(el).color === styleOf(ground).backgroundColor && styleOf(ground).backgroundImage === 'none' && !hasGeneratedLayer(ground) : styleOf(el).color === 'rgb(255, 255, 255)' && !styleOf(el).colorScheme.includes('dark');
  const liesBehind = (/** @type {Element} */ other) => !holds(other, el) && isRoomy(overlap(boxOf(other), boxOf(el))) && isPainted(other);
  return isSame && !elementsIn([ground ?? document.documentElement]).some(liesBehind);
}

/** Says so if some words cannot be made out wherever they stand. @param {Node[]} parts @param {string} words */
function whyUnreadable(parts, words) {
  const reasons = (isLargePage() ? [] : anchorsOf(parts, { mentions: words })).slice(0, 10).map((el) => {
    const centre = el.getRootNode() === document && !shadowOf(el) && centreOf(el);
    const stack = centre ? document.elementsFromPoint(centre.x, centre.y) : [];
    return isBlanketed(el, stack) || isUnderSheet(el) ? 'Another element covers it.' : blendsIn(el) ? 'It is the same colour as its background.' : '';
  });
  return reasons.every(Boolean) ? reasons[0] ?? '' : '';
}
