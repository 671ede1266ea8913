// Getting at a thing that is not yet in reach: further down a list, behind a closed menu, or under an open one.

/** The choices that a field has left open for more. @type {{lists: Element[]}} */
const leftOpen = { lists: [] };

/** @param {Element} el */
const scrolls = (el) => el.scrollHeight > el.clientHeight + 1 && (el === document.scrollingElement || /auto|scroll/.test(styleOf(el).overflowY) || scrollsPastItsText(el));

/** Scrolls on from where a list is, and then from its top, while it has more to draw or to load. @param {Element} list @param {() => boolean} isFound @returns {Routine<void>} */
function* scrollThrough(list, isFound) {
  const start = list.scrollTop;
  for (let [moves, again] = [0, start > 0]; !isFound() && moves < MOST_SCROLLS; moves++) {
    // A feed must see its end leave the view before it can see it come back.
    if (!windowIn([list])) yield* awaitDrawing();
    if (isFound()) return;
    const [top, height] = [list.scrollTop, list.scrollHeight];
    // Where all that has loaded is drawn, only the end can bring more.
    list.scrollTo({ top: windowIn([list]) ? top + list.clientHeight * 0.9 : height, behavior: 'instant' });
    stir();
    yield { move: 'settle' };
    if (list.scrollTop === top) yield* awaitDrawing();
    if (list.scrollTop !== top || (yield* waitFor(() => list.scrollHeight !== height || isFound()))) continue;
    list.scrollTo({ top: again ? 0 : start, behavior: 'instant' });
    stir();
    yield { move: 'settle' };
    if (!again) return;
    again = false;
  }
}

/** A page learns that its end is in view only once it has been drawn, which a busy machine puts off. @returns {Routine<void>} */
function* awaitDrawing() {
  const deadline = native.now() + Math.max(atWork.patience, 2000);
  let isPending = true;
  native.requestAnimationFrame(() => native.requestAnimationFrame(() => { isPending = false; }));
  while (isPending && native.now() < deadline) yield { move: 'wait' };
  yield { move: 'settle' };
}

/** Bounds the search in a feed that never ends. */
const MOST_SCROLLS = 500;

/** Scrolls until a thing is drawn. Whether it then is, the action finds out. @param {Question} question @param {boolean} anywhere or else only in lists that draw a window of their rows @returns {Routine<void>} */
function* seek(question, anywhere) {
  const isFound = () => locate(question).found.some((one) => !one.doubt);
  const { holders } = locate(question);
  const all = elementsIn((holders.length ? holders : wholePage()).flatMap((holder) => holder.parts)).concat(document.scrollingElement ?? []);
  const lists = [...new Set(all)].filter((el) => !isField(el) && scrolls(el) && (anywhere || (el !== document.scrollingElement && windowIn([el]))));
  const isWindow = (/** @type {Element} */ el) => Number(el !== document.scrollingElement && windowIn([el]) !== '');
  for (const list of lists.sort((a, b) => isWindow(b) - isWindow(a) || b.clientHeight - a.clientHeight).slice(0, 3)) yield* scrollThrough(list, isFound);
}

/** The controls that say they would show more, and do nothing else. Those that hold a hidden element come first. @param {Element | undefined} hidden */
function closedOpeners(hidden) {
  const opens = (/** @type {Element} */ el) => !isField(el) && isDrawn(el) && !isDisabled(el) &&
    (el.matches('[aria-expanded=false], [aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog], [aria-expanded=true]), details:not([open]) > summary') || (roleOf(el) === 'tab' && !isSelected(el)));
  const all = elementsIn([document.documentElement]).filter(opens);
  const panel = hidden && closest(hidden, (el) => isDrawn(parentOf(el) ?? el));
  const own = all.filter((el) => hidden && [...referredBy(el, 'aria-controls'), ...el.localName === 'summary' ? [parentOf(el) ?? el] : []].some((part) => holds(part, hidden)));
  const before = panel && !own.length ? siblingsOf(panel, -1).filter(isElement).filter(isDrawn).slice(0, 1).flatMap((el) => elementsIn([el]).filter((inner) => isControl(inner) && isDrawn(inner))) : [];
  const isHarmless = (/** @type {Element} */ el) => opens(el) || (before.length === 1 && !isField(el) && !el.matches('a[href]:not([href^="#"]), form button:not([type=button])') && !VERB.test(wordsOf(nameOf(el))[0] ?? ''));
  return [...own, ...before.filter(isHarmless), ...all.filter(inChrome).reverse(), ...all];
}

/** Opens menus, tabs and sections until a thing can be clicked. @param {Target} target @returns {Routine<void>} */
function* uncover(target) {
  const sure = (/** @type {boolean} */ hidden) => locate({ target, purpose: 'click', hidden, one: true }).found.find((one) => !one.doubt)?.el;
  const tried = new Set();
  while (!sure(false) && tried.size < 12) {
    const hidden = sure(true);
    const revealer = hidden && revealerOf(hidden);
    if (revealer && !tried.has(revealer) && !handleOf(revealer).cover) {
      tried.add(revealer);
      yield* pointAt(revealer, 'hover');
      continue;
    }
    const opener = closedOpeners(hidden).find((el) => !tried.has(el) && !handleOf(el).cover);
    if (!opener) return;
    tried.add(opener);
    yield* pointAt(opener);
    if (!sure(false) && !sure(true) && opener.hasAttribute('aria-haspopup')) yield pressing('Escape');
  }
}

/** Whether what covers a control is a list or a calendar that the last field has opened. A person would just close it. @param {Element} cover @param {Element} el */
function isLeftOpen(cover, el) {
  const isOver = (/** @type {Element} */ popup) => !holds(popup, el) && isDrawn(popup);
  if (leftOpen.lists.some((list) => list.isConnected && isOver(list) && /^(listbox|menu)$/.test(elementsIn([list]).map(roleOf).find((role) => /^(listbox|menu)$/.test(role)) ?? '') || (list.isConnected && holds(list, cover) && isOver(list)))) return true;
  const popup = recent.field && recent.field === focusedElement() ? closest(cover, (above) => /^(absolute|fixed)$/.test(styleOf(above).position) && (roleOf(above) === 'listbox' || daysOf(above).length > 0 || isAttached(above, recent.field ?? above))) : null;
  return popup !== null && isOver(popup) && !isMessage(popup);
}

/** @param {Element} el @returns {Routine<void>} */
function* closeList(el) {
  leftOpen.lists = [];
  recent.field = undefined;
  const isClear = () => !el.isConnected || !handleOf(el).cover;
  // Escape could close a dialog as well.
  for (const key of closest(el, isDialog) ? ['Tab'] : ['Escape', 'Tab']) {
    yield pressing(key);
    if (yield* waitFor(isClear)) return;
  }
}
