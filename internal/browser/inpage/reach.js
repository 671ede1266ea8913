// Whether a person could operate an element now, and where they would click.

/** @param {Element} el */
function centreOf(el) {
  const box = [...el.getClientRects()].find(isRoomy) ?? el.getBoundingClientRect();
  const part = overlap(box, viewport());
  return isRoomy(part) ? { x: (part.left + part.right) / 2, y: (part.top + part.bottom) / 2 } : null;
}

/** What lies on top of an element, scrolling to it if need be. Null when nothing does. @param {Element} el */
function coverOf(el) {
  const hitNow = () => {
    const centre = centreOf(el);
    return centre && elementAt(centre.x, centre.y);
  };
  const lands = (/** @type {Element | null} */ hit) => hit !== null && (holds(el, hit) || isHostOfText(hit, el));
  if (lands(hitNow())) return null;
  el.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  forgetLook();
  const hit = hitNow();
  return lands(hit) ? null : hit ?? document.documentElement;
}

/**
 * Where to click an element whose middle is another control, such as the link in
 * a checkbox's label or a row's Delete button.
 * @param {Element} handle @param {Element} el
 */
function freeSpotOf(handle, el) {
  const isFree = (/** @type {{x: number, y: number}} */ { x, y }) => {
    const hit = elementAt(x, y);
    const inner = closest(hit, (above) => above === handle || (above !== el && CONTROL_ROLES.has(declaredRole(above))));
    return inner === handle;
  };
  const centre = centreOf(handle);
  if (!centre || handle !== el && (holds(el, handle) || handle === standInOf(el)) || !descendantsOf(handle).some((inner) => inner !== el && CONTROL_ROLES.has(declaredRole(inner))) || isFree(centre)) return undefined;
  const line = [...handle.getClientRects()].find(isRoomy) ?? boxOf(handle);
  const spot = [0.04, 0.15, 0.3, 0.7, 0.85, 0.96].map((part) => ({ x: line.left + line.width * part, y: centre.y })).find(isFree);
  return spot && { x: spot.x - boxOf(handle).left - handle.clientLeft, y: spot.y - boxOf(handle).top - handle.clientTop };
}

/** A hit on slotted text reports the shadow host that owns the text. @param {Element} hit @param {Element} el */
const isHostOfText = (hit, el) => descendantsOf(el).some((slot) => slot instanceof HTMLSlotElement && slot.assignedNodes({ flatten: true }).some((node) => node.parentNode === hit));

/** The wrapper that draws a field and holds no other. @param {Element} field @param {Element} cover */
function dressing(field, cover) {
  let wrapper = parentOf(field);
  for (let level = 0; wrapper && level < 3 && !(holds(wrapper, cover) && takesRoom(wrapper)); level++) wrapper = parentOf(wrapper);
  if (!wrapper || !holds(wrapper, cover) || styleOf(cover).position === 'fixed' || boxOf(wrapper).height > 80) return null;
  return descendantsOf(wrapper).some((el) => el !== field && isField(el) && isDrawn(el) && !holds(el, field)) ? null : wrapper;
}

/**
 * The element to put the mouse on. A styled field is operated through the label
 * or the wrapper that is drawn in its place.
 * @param {Element} el @returns {{handle: Element, cover: Element | null}}
 */
function handleOf(el) {
  const label = labelsOf(el).find(isDrawn);
  // A column is sorted by the link or the button that bears its name.
  const sorter = roleOf(el) === 'columnheader' && descendantsOf(el).find((inner) => isPressable(inner) && isDrawn(inner) && hasText(inner) && labelOf(textOf(inner)) === labelOf(textOf(el)));
  const standIn = sorter || (surfaceOf(el) !== el && surfaceOf(el)) || (isRendered(el) && takesRoom(el) ? el : label ?? closest(el, takesRoom) ?? el);
  const cover = coverOf(standIn);
  if (!cover) return { handle: standIn, cover };
  if (isField(el)) {
    const own = labelsOf(el).find((other) => holds(other, cover)) ?? dressing(el, cover);
    if (own) return { handle: own, cover: coverOf(own) };
  }
  // Text that lets clicks through to the control around it.
  if (!isControl(el) && holds(cover, el) && isControl(cover)) return { handle: cover, cover: null };
  return { handle: standIn, cover };
}

/** A click on a node of a tree may only select it. The first icon before its name opens it. @param {Element} el */
function twistyOf(el) {
  const node = closest(el, (above) => roleOf(above) === 'treeitem');
  const name = node && piecesOf([node]).find(hasLetters);
  const isTwisty = (/** @type {Element} */ inner) => !hasLetters(inner) && isDrawn(inner) && (isPressable(inner) || inner.matches('svg, i')) && name && boxOf(inner).right <= boxOf(name).left + 1;
  const first = node ? descendantsOf(node).slice(0, 12).find((inner) => isToggle(inner) || isTwisty(inner)) : undefined;
  return first && !isToggle(first) ? first : undefined;
}

/** What to hover over so that a hidden control may show. @param {Element} el */
function revealerOf(el) {
  const holder = closest(parentOf(el), (above) => isDrawn(above) && takesRoom(above));
  return holder && boxOf(holder).height < innerHeight * 0.7 && holder !== document.body ? holder : null;
}

/** What readies the page for the action that was last looked for. @type {() => Routine<void>} */
let makeWay = function* () {};

/** @type {Map<string, {el: Element, sighting?: Sighting, again: () => unknown}>} */
const keptElements = new Map();

/**
 * Finds the one element that an action is for, and keeps it under a key for the
 * selector engine to hand to Playwright.
 * @param {Question & {key: string, need: 'pointer' | 'unfolding' | 'hover' | 'typing' | 'choice' | 'enabled' | 'presence', ref?: number, mayMakeWay?: boolean}} query
 */
function reach(query) {
  const known = query.ref ? elementOf(query.ref) : undefined;
  const isClicked = query.need === 'pointer' || query.need === 'unfolding';
  const purpose = query.need === 'typing' ? 'fill' : isClicked ? 'click' : query.need === 'choice' ? 'choose' : 'look';
  const located = known ? { found: [whole(known)], holders: wholePage(), onward: [], unseen: '' } : locate({ ...query, purpose, one: true });
  const [found, scopes, onward] = [located.found.filter((one) => !one.doubt), located.holders.length, located.onward];
  const keepForInput = (/** @type {Element} */ el) => keptElements.set(query.key, { el, sighting: sightingOf(el), again: () => reach({ ...query, mayMakeWay: false }) });
  const matches = found.map(({ el }, i) => ({ ref: refOf(el), what: i < 8 ? describeInPlace(el) : '', secret: isPassword(el) }));
  const answer = { matches, scopes, onward, obstacle: '', by: '', matched: found.length ? keysOf(query.target) : [] };
  keptElements.delete(query.key);
  const inTheWay = (/** @type {() => Routine<void>} */ routine) => {
    makeWay = routine;
    return { ...answer, matches: [], obstacle: 'in the way' };
  };
  if (query.mayMakeWay && earlyInput.size && lostInput().length) return inTheWay(enterLostInput);
  if (!found.length) {
    if (query.mayMakeWay && query.target && located.unseen + windowAround(located.holders, query.target)) return inTheWay(() => seek({ target: query.target, purpose }, false));
    if (located.found.length) return { ...answer, matches: [{ ref: refOf(located.found[0].el), what: '' }], obstacle: 'doubtful', by: located.found[0].doubt };
    const hidden = theOnes(locate({ ...query, purpose, hidden: true }).found).filter((one) => !one.doubt);
    const revealer = hidden.length === 1 ? revealerOf(hidden[0].el) : null;
    if (revealer) keepForInput(revealer);
    return { ...answer, obstacle: revealer && !coverOf(revealer) ? 'unhovered' : hidden.length ? 'hidden' : '' };
  }
  if (found.length > 1) return answer;
  const { el } = found[0];
  keepForInput(el);
  reached.set(query.key, { el, question: { ...query, purpose, one: true } });
  noteUse(el);
  if (query.need === 'presence') return answer;
  const { handle, cover } = handleOf((query.need === 'unfolding' && twistyOf(el)) || el);
  if (isClicked || query.need === 'hover') keepForInput(handle);
  const isOwnList = query.need === 'choice' && (isExpanded(el) || popupsOf(el).length > 0 || (cover !== null && wasOpened(cover) && holds(el, recent.pressed ?? document)));
  if (cover && !isOwnList && query.mayMakeWay && isLeftOpen(cover, el)) return inTheWay(() => closeList(el));
  if (cover && !isOwnList) return { ...answer, obstacle: isDisabled(el) && holds(cover, el) ? 'disabled' : 'covered', by: describe(closest(cover, (above) => roleOf(above) === 'dialog') ?? cover) };
  if (query.need !== 'hover' && isDisabled(el)) return { ...answer, obstacle: 'disabled' };
  if (query.need === 'typing' && needsWorking(el) && (isPicker(el) || !isReadOnly(el))) return { ...answer, worked: true };
  if (query.need === 'typing' && isReadOnly(el)) return { ...answer, obstacle: 'read-only' };
  return { ...answer, provable: query.need === 'pointer' && expectOfClick(el), spot: isClicked ? freeSpotOf(handle, el) : undefined };
}

/** The element kept under a key, found anew if the page has replaced it. @param {string} key */
function keptElement(key) {
  if (/^\d+$/.test(key)) return elementOf(Number(key));
  if (!keptElements.get(key)?.el.isConnected) {
    const stale = keptElements.get(key);
    stale?.again();
    if (stale && !keptElements.has(key)) keptElements.set(key, stale);
  }
  const el = keptElements.get(key)?.el;
  return el?.isConnected ? el : undefined;
}

/** @param {{ref?: number, direction: string}} request */
function scrollOn({ ref, direction }) {
  const root = document.scrollingElement ?? document.documentElement;
  const start = (ref && elementOf(ref)) || root;
  const pageScrolls = start === root && root.scrollHeight > root.clientHeight + 1;
  const largest = elementsIn([start]).filter((el) => el !== root && scrolls(el)).sort((a, b) => b.clientHeight - a.clientHeight)[0];
  const el = pageScrolls ? root : largest ?? closest(start, scrolls) ?? root;
  const page = el.clientHeight * 0.9;
  const top = { top: 0, bottom: el.scrollHeight, up: el.scrollTop - page, down: el.scrollTop + page }[direction];
  el.scrollTo({ top, behavior: 'instant' });
  stir();
}
