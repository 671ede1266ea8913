// Where things stand, as they are drawn.

/** @param {Node} node @returns {DOMRect} */
function placeOf(node) {
  if (isElement(node) && displayOf(node) !== 'contents') return boxOf(node);
  textRange.selectNodeContents(node);
  return textRange.getBoundingClientRect();
}

/** @param {Node} a @param {Node} b */
function shareLine(a, b) {
  const [first, second] = [placeOf(a), placeOf(b)];
  const shared = overlap(first, second);
  return shared.bottom - shared.top > Math.min(first.height, second.height) / 2;
}

/** @param {Node} a @param {Node} b */
function shareColumn(a, b) {
  const [first, second] = [placeOf(a), placeOf(b)];
  const shared = overlap(first, second);
  return shared.right - shared.left > Math.min(first.width, second.width) / 2;
}

/** Puts nodes as they are read, where a style sheet may have moved them. @template T @param {T[]} things @param {(thing: T) => Node} nodeOf */
function inReadingOrder(things, nodeOf) {
  const isPlaced = (/** @type {Element} */ el) => {
    const [style, parent] = [styleOf(el), parentOf(el)];
    const around = parent && styleOf(parent);
    return style.order !== '0' || style.position === 'absolute' || style.transform !== 'none' || style.cssFloat === 'right' || style.gridRowStart !== 'auto' ||
      (around !== null && /reverse/.test(around.flexDirection + around.flexWrap));
  };
  const moved = things.length > 1 && things.slice(0, 200).some((thing) => closest(elementAround(nodeOf(thing)), (el) => !holds(el, nodeOf(things[0] === thing ? things[1] : things[0])) && isPlaced(el)));
  const leftToRight = styleOf(document.documentElement).direction === 'rtl' ? -1 : 1;
  const compare = (/** @type {Node} */ a, /** @type {Node} */ b) => (shareLine(a, b) ? (placeOf(a).left - placeOf(b).left) * leftToRight : placeOf(a).top - placeOf(b).top);
  return moved ? [...things].sort((a, b) => compare(nodeOf(a), nodeOf(b))) : things;
}

/** @param {Node} node */
const elementAround = (node) => (isElement(node) ? node : parentOf(node));
