// Long lists often draw only the rows in view. What is not drawn may be there all the same.

/** @param {Element} el */
function declaresMore(el) {
  const total = Number(el.getAttribute('aria-rowcount') ?? el.getAttribute('aria-setsize'));
  const drawn = el.hasAttribute('aria-rowcount') ? rowsOf(el).length : parentOf(el)?.childElementCount ?? 0;
  return (total < 0 || total > drawn) && !isOnePage(el);
}

/** A table with a pager counts the rows of all its pages. A person means the one that is shown. @param {Element} table */
function isOnePage(table) {
  const rows = rowsOf(table).map(boxOf);
  const height = Math.max(...rows.map(({ bottom }) => bottom)) - Math.min(...rows.map(({ top }) => top));
  const hasPager = wrappersUpTo(table, 5).some((wrapper) => descendantsOf(wrapper).some((el) => isControl(el) && !holds(table, el) && turnsTo(el, 'next')));
  return rows.length > 0 && !elementsIn([table]).concat(wrappersUpTo(table, 2)).some((el) => el.scrollHeight > el.clientHeight + 1 && el.scrollHeight > height + rows[rows.length - 1].height) && hasPager;
}

/** @param {Element} el @param {number} levels @returns {Element[]} */
function wrappersUpTo(el, levels) {
  const parent = levels ? parentOf(el) : null;
  return parent && parent !== document.body ? [parent, ...wrappersUpTo(parent, levels - 1)] : [];
}

/** Whether a box scrolls far past all the text that it draws. One that a script scrolls hides its overflow. @param {Element} el */
function scrollsPastItsText(el) {
  const room = Math.max(el.clientHeight / 2, 100);
  if (el.scrollHeight < el.clientHeight + room || el.clientHeight === 0 || OPAQUE.has(el.localName) || !/auto|scroll|hidden/.test(styleOf(el).overflowY)) return false;
  // A box may also hide its overflow to cut off an ornament.
  if (styleOf(el).overflowY === 'hidden' && (el.scrollHeight < el.clientHeight * 3 || !descendantsOf(el).slice(0, 8).some((inner) => isRepeated(inner) && hasText(inner)))) return false;
  const drawn = descendantsOf(el).filter((inner) => inner.matches('img, svg, canvas, video, iframe, input, textarea') || childrenOf(inner).some((child) => isText(child) && /\S/.test(child.data)));
  const boxes = drawn.map(boxOf).filter((box) => box.height > 0).sort((a, b) => a.top - b.top);
  let reached = boxOf(el).top - el.scrollTop;
  const end = reached + el.scrollHeight;
  for (const box of [...boxes, { top: end, bottom: end }]) {
    if (boxes.length > 2 && box.top - reached > room * 2) return true;
    reached = Math.max(reached, box.bottom);
  }
  return false;
}

/** An empty row as tall as many stands for those that are left out. @param {Element} el */
const isSpacer = (el) => /^(tr|li)$/.test(el.localName) && !/\S/.test(el.textContent ?? '') && !el.querySelector('img, svg, canvas, input, iframe') && boxOf(el).height > 200;

/**
 * Says so if some nodes hold, or lie in, only a window of a list.
 * @param {Node[]} parts @param {(el: Element) => unknown} [matters] keeps to the lists that draw such an element
 */
function windowIn(parts, matters = () => true) {
  const isList = parts.some((part) => isElement(part) && (isCollection(part) || CELL_ROLES.has(declaredRole(part)) && parts.length > 1));
  const around = [];
  for (let el = isList ? elementAround(parts[0]) : null; el && around.length < 6; el = parentOf(el)) around.push(el);
  const isWindow = (/** @type {Element} */ el) => (el.hasAttribute('aria-rowcount') || el.hasAttribute('aria-setsize') ? declaresMore(el) : isSpacer(el) || (!SETTLED_TAGS.has(el.localName) && el.childElementCount > 0 && scrollsPastItsText(el)));
  return [...around, ...elementsIn(parts)].some((el) => el !== document.body && el !== document.documentElement && isWindow(el) && isRendered(el) && elementsIn([isSpacer(el) ? parentOf(el) ?? el : el]).some(matters)) ? 'The list is virtualised: only some rows are rendered, and the rest may differ.' : '';
}
