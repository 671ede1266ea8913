// Brings the thing that a step has stopped at into view for a screenshot, and puts the page back afterwards.

/** Where each box that may be scrolled for a picture was before. @type {Map<Element, {left: number, top: number}>} */
const scrolledFrom = new Map();

/** The app is not told of that scrolling: it might close a menu, or load more. @param {Event} event */
const hushScroll = (event) => event.stopImmediatePropagation();

/** The innermost element that shows these words. @param {Node[]} nodes @param {string} words @returns {Element | undefined} */
function elementShowing(nodes, words) {
  const possible = mayHold(words);
  /** @type {(among: Node[]) => Element | undefined} */
  const search = (among) => {
    const el = among.filter(isElement).find((one) => !UNDRAWN.has(one.localName) && possible(one) && containsWords(textOf(one), words));
    return el && (search(childElementsOf(el)) ?? el);
  };
  return search(nodes);
}

/** Where a text stands or, failing that, its first half: the caption of a value that is another. @param {Node[]} nodes @param {string} text */
function placeOfText(nodes, text) {
  const words = text.split(/\s+/).filter(Boolean).slice(0, 12);
  for (let n = words.length; n > 0 && 2 * n >= words.length; n--) {
    const el = elementShowing(nodes, words.slice(0, n).join(' '));
    if (el) return el;
  }
  return undefined;
}

/** The thing that makes a claim false, or else the place where one is missing, and the frames that may have it. @param {Claim} claim */
function culpritOf(claim) {
  Object.assign(hearing, { request: { claim }, ask: [] });
  const { target, quantifier, that = [] } = claim;
  const { things, findings, holders, onward } = gather(claim, wholePage(), { offPage: [] });
  const tells = (/** @type {Finding} */ { holds }) => (quantifier === 'every' ? holds < YES : quantifier !== 'no' || holds > NO);
  const weight = (/** @type {number} */ i) => findings[i].meant * 1000 + findings[i].rank;
  const [thing] = [...things.keys()].filter((i) => tells(findings[i])).sort((a, b) => weight(b) - weight(a)).map((i) => things[i]);
  const { el, parts } = thing ?? holders[0] ?? wholePage()[0];
  const frames = target ? onward : framesIn(parts).map((frame) => ({ frame: refOf(frame), links: 0 }));
  if (!thing && frames.length) return { frames, fallback: placeOfText(parts, target?.text ?? target?.mentions ?? '') };
  const text = thing ? that[0]?.value : target?.text ?? target?.mentions;
  const own = el === document.documentElement ? undefined : parts.find(isElement) ?? el;
  const culprit = placeOfText(parts, text ?? '') ?? own;
  return { culprit, frames: culprit ? [] : frames };
}

/** @param {Element} el */
function noteScrolling(el) {
  addEventListener('scroll', hushScroll, true);
  for (let box = parentOf(el); box; box = parentOf(box)) {
    if (!scrolledFrom.has(box)) scrolledFrom.set(box, { left: box.scrollLeft, top: box.scrollTop });
  }
}

/** What is in view already stays where it is. @param {Element} el */
function bringIntoView(el) {
  noteScrolling(el);
  const before = el.getBoundingClientRect();
  const isTall = before.height > innerHeight;
  if (isTall && isRoomy(overlap(before, viewport()))) return;
  el.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  // The edge may lie under a bar that is fixed there. A frame cannot tell whether the page around it has moved.
  if (el.getBoundingClientRect().top !== before.top || window !== window.top) el.scrollIntoView({ block: isTall ? 'start' : 'center', inline: 'nearest', behavior: 'instant' });
}

/**
 * Scrolls to the culprit of a claim. If this document has none, it returns the frames to ask.
 * @param {{claim: Claim, isLastResort: boolean}} request a last resort is for when no frame has had it
 */
function showCulprit({ claim, isLastResort }) {
  const { culprit, fallback, frames } = culpritOf(claim);
  const el = closest(culprit ?? (isLastResort ? fallback : null) ?? null, takesRoom);
  if (el) bringIntoView(el);
  for (const frame of el ? [] : framesIn([document.documentElement])) noteScrolling(frame);
  return { shown: el !== null, frames: el ? [] : frames };
}

/** Undoes showCulprit. */
async function scrollBack() {
  for (const [box, place] of scrolledFrom) box.scrollTo({ ...place, behavior: 'instant' });
  scrolledFrom.clear();
  await nextPaint(); // which is when the events come
  removeEventListener('scroll', hushScroll, true);
}
