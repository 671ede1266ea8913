// The things that a page repeats: rows, list items and cards.

const ITEM_ROLES = new Set(['row', 'listitem', 'article', 'option', 'treeitem', 'menuitem']);

/** @param {Element} el */
const isMarkedItem = (el) => marksOf(el).some((words) => !/^(flex|grid)$/.test(words.at(-2) ?? '') && /^(item|card|row|tile|entry|result)$/.test(words.at(-1) ?? ''));

/** @param {Element} el */
const outlineOf = (el) => `${shapeOf(el)}>${childElementsOf(el).slice(0, 2).map(shapeOf).join()}`;

/** @param {Element} el */
function isRepeated(el) {
  // A featured card has other classes than its neighbours, and the same parts and width.
  const partsOf = (/** @type {Element} */ own) => childElementsOf(own).map(shapeOf).join();
  const isBuiltAlike = (/** @type {Element} */ other) => el.childElementCount > 2 && other.localName === el.localName && isTitle(el.children[0]) && partsOf(other) === partsOf(el) && shareLine(other, el) && Math.abs(boxOf(other).width - boxOf(el).width) < 4;
  const twin = (/** @type {Element | null} */ other) => other !== null && (outlineOf(other) === outlineOf(el) || isBuiltAlike(other));
  return childElementsOf(el).length > 0 && !/^(section|main|form|fieldset|ul|ol|table|tbody|dd|dt|p|label|h\d)$/.test(el.localName) && (twin(el.previousElementSibling) || twin(el.nextElementSibling));
}

/** @param {Element} el @returns {Found} */
const asItem = (el) => ({ el, parts: [...borrowedCells(el), el], item: true });

/** The innermost elements that have text of their own. @param {Node[]} parts */
const piecesOf = (parts) => elementsIn(parts).filter((el) => isRendered(el) && childrenOf(el).some((child) => isLegible(child, el)) && opacityOf(el) >= FAINTEST);

/** The ways down from an element, by tag. Things from one template have most of theirs in common. @type {(el: Element) => Set<string>} */
const buildOf = perLook((el) => {
  /** @type {(own: Element, depth: number) => string[]} */
  const ways = (own, depth) => (depth ? childElementsOf(own).slice(0, 12).flatMap((child) => [child.localName, ...ways(child, depth - 1).map((way) => `${child.localName} ${way}`)]) : []);
  return new Set(ways(el, 4));
});

/** @param {Element} a @param {Element} b */
function areBuiltAlike(a, b) {
  const [own, other] = [buildOf(a), buildOf(b)];
  return a.localName === b.localName && [...own].filter((way) => other.has(way)).length * 1.5 >= Math.max(own.size, other.size);
}

/** A record may be drawn as a short list of unlike lines, beside others like it. @type {(item: Element) => Element} */
const recordAround = perLook((item) => {
  const list = declaredRole(item) === 'listitem' ? parentOf(item) : null;
  if (!list || list.childElementCount > 5 || inChrome(list)) return item;
  const outer = closest(parentOf(list), (el) => declaredRole(el) === 'listitem');
  if (outer && recordAround(outer) !== outer) return recordAround(outer);
  const lines = childElementsOf(list);
  if (lines.length < 2 || new Set(lines.map((line) => line.firstElementChild?.localName)).size < lines.length) return item;
  const record = closest(list, (el) => textOf(parentOf(el) ?? el).trim() !== textOf(el).trim()) ?? list;
  const peers = childElementsOf(parentOf(record) ?? record).filter(hasText);
  return peers.length > 1 && peers.every((peer) => areBuiltAlike(peer, record)) ? record : item;
});

/** Whether an element with no role for it is a list: all that it holds is cards, each with several texts. @type {(el: Element) => boolean} */
const isGroupOfRecords = perLook((el) => {
  const children = roleOf(el) || !el.firstElementChild ? [] : childElementsOf(el).slice(0, 12).filter(hasText);
  const isRecord = (/** @type {Element} */ child) => (isRepeated(child) || isMarkedAs(child, /^item$/)) && piecesOf([child]).length > 1 && !elementsIn([child]).some((inner) => takesText(inner) && isShown(inner));
  return children.length > 0 && children.every(isRecord) && !inChrome(el) && withoutLayout(children).length > 0;
});

/** The row, list item or card that a piece of text belongs to. @param {Element} anchor */
function itemAround(anchor) {
  const declared = closest(anchor, (el) => ITEM_ROLES.has(declaredRole(el)));
  if (declared && recordAround(declared) !== declared) return recordAround(declared);
  // An article may be a whole page, with cards of its own.
  const card = declared && declaredRole(declared) === 'article' && closest(anchor, (el) => el === declared || (isRepeated(el) && descendantsOf(el).slice(0, 6).some((inner) => roleOf(inner) === 'heading' && holds(inner, anchor))));
  if (declared) return declaredRole(declared) !== 'row' || holdsData(declared) ? card || declared : null;
  const own = oneLine(textOf(anchor));
  const hasMore = (/** @type {Element} */ el) => oneLine(textOf(el)) !== own || descendantsOf(el).some((inner) => isControl(inner) && !holds(inner, anchor));
  const isItem = (/** @type {Element} */ el) => (isMarkedItem(el) || isRepeated(el)) && hasMore(el) && !isHeadLine(el);
  let item = closest(anchor, (el) => LANDMARK_ROLES.has(roleOf(el)) || el === document.body || isItem(el));
  // The lines of a card repeat too, but each has another caption, and the next card has the same ones.
  const outer = item && closest(parentOf(item), (el) => el === document.body || isItem(el));
  const caption = item && piecesOf([item])[0];
  if (outer && outer !== document.body && caption && caption !== anchor && isEchoed(caption, outer)) item = outer;
  return item && item !== document.body && !LANDMARK_ROLES.has(roleOf(item)) ? item : null;
}

/** Whether a piece of an item is a caption, which the items beside it have too. @param {Element} piece @param {Element} item */
function isEchoed(piece, item) {
  const others = [item.previousElementSibling, item.nextElementSibling].flatMap((other) => (other && shapeOf(other) === shapeOf(item) ? [other] : []));
  const at = piecesOf([item]).indexOf(piece);
  return /:$/.test(textOfNode(piece)) || piece.matches('dt') || (others.length > 0 && others.every((other) => piecesOf([other]).slice(Math.max(at - 1, 0), at + 2).some((own) => shapeOf(own) === shapeOf(piece) && textOfNode(own) === textOfNode(piece))));
}

/** @param {string} text */
const saysNothingIsHere = (text) => /^(No \p{Ll}+( \p{Ll}+)*|no( \p{Ll}+)+|[Nn]one|[Nn]othing( \p{Ll}+)*|[Ee]mpty|[Ll]oading|0 \p{Ll}+|There (are|is) no( \p{Ll}+)+|You (have not?|do not have|don't have|haven't)( \p{Ll}+)+|(Your|The|This) \p{L}+( \p{L}+)? is empty)($|[.!…,]| ["'])/u.test(oneLine(plainOf(text)));

/** What a place says of being empty, if it then goes on under a new title with something else. @param {Element} el @param {Found} scope */
function emptyNoticeBefore(el, { parts }) {
  const pieces = /\b(no|nothing|empty)\b/i.test(textOfNodes(parts).slice(0, 1000)) ? piecesOf(parts).filter((piece) => !inChrome(piece)).slice(0, 6) : [];
  const before = pieces.filter((piece) => !holds(el, piece) && piece.compareDocumentPosition(el) & Node.DOCUMENT_POSITION_FOLLOWING);
  const isLoose = (/** @type {Element} */ piece) => holds(itemAround(piece) ?? el, el);
  const at = before.findIndex((piece) => saysNothingIsHere(textOf(piece)) && isLoose(piece));
  return at >= 0 && before.slice(at + 1).some((piece) => isTitle(piece) && isLoose(piece)) ? textOf(before[at]) : '';
}

/** Whether something in a list only stands for its items: "No items yet", a grey shape, a line of totals. @param {Element} el @param {number} count */
function standsInForItems(el, count) {
  const [text, cells] = [textOfNode(el), cellsOf(el).filter(hasText)];
  if (isTotalRow(el) || (count === 1 && isMarkedAs(el, /^(head|header)$/)) || (isOnlyControls(el) && /^(load|show|view|see) (more|all)\b/i.test(text))) return YES;
  if ((count > 1 && mayHeadOrSum(el)) || (cells.length < 2 && !isFigure(el) && BREAKDOWN.test(plainOf(text)))) return UNSURE;
  if (cells.length > 1) return cellsOf(el).some((cell) => spanOf(cell) > 1) && headsOf(tableOf(el) ?? el).length ? UNSURE : NO;
  if (!text && !descendantsOf(el).some((inner) => (isControl(inner) || roleOf(inner) === 'img') && isShown(inner))) return isMarked(el, /^(skeleton|placeholder|spacer|divider|separator)$/) || !drawsAnything([el]) ? YES : UNSURE;
  const marked = isMarkedAs(el, /^(empty|placeholder|skeleton|emptystate|noresults?|nodata|noitems)$/);
  if (count > 1 || descendantsOf(el).some(isToggle)) return marked ? UNSURE : NO;
  if (marked || saysNothingIsHere(text)) return YES;
  const isNarrow = declaredRole(el) === 'row' && cellsOf(el).length < headsOf(tableOf(el) ?? el).length;
  return isNarrow || /^no\b|\b(sorry|nothing|anything|yet|empty|loading|no \p{L}+s|(not|n't) (be )?(find|found|match)\w*|add your first)\b/iu.test(plainOf(text)) ? UNSURE : NO;
}

/** A line among the items that may be their head or their sum. @param {Element} el */
function mayHeadOrSum(el) {
  const next = el.nextElementSibling;
  if (!next && /^((sub|grand) ?)?totals?\b/i.test(textOfNode(el))) return true;
  if (!next || declaredRole(el) !== 'row') return isMarkedAs(el, /^(subheader|header|heading|divider)$/);
  const isBold = (/** @type {Element} */ row) => STATES.bold(whole(row));
  return !el.previousElementSibling && !headsOf(tableOf(el) ?? el).length && !/\d/.test(textOf(el)) && isBold(el) && !isBold(next);
}

const SAYS_TOTAL = /^((sub|grand) ?)?totals?:?$/i;

/** @param {Element} row */
function isTotalRow(row) {
  const isRow = declaredRole(row) === 'row';
  const says = SAYS_TOTAL.test((isRow ? cellsOf(row) : childElementsOf(row).slice(0, 30)).map(textOfNode).find(Boolean) ?? '');
  return says && (isRow || siblingsOf(row, -1).filter(isElement).some(isHeadLine));
}

/** @param {Found[]} candidates @returns {Found[]} */
function realItems(candidates) {
  const drawn = candidates.filter(({ el }) => isDrawn(el) && !isHeadLine(el));
  return drawn.flatMap((item) => {
    const standsIn = standsInForItems(item.el, drawn.length);
    return standsIn === YES ? [] : [standsIn === NO ? item : { ...item, doubt: `It is unclear whether ${quoted(textOf(item.el))} is an item.` }];
  });
}

/** The things that a list, a table or any other container repeats. @param {Node[]} parts @returns {Found[]} */
function itemsIn(parts) {
  const inside = parts.length === 1 && isElement(parts[0]) ? childrenOf(parts[0]) : parts;
  const all = elementsIn(inside);
  const lines = outermost(all.filter((el) => ITEM_ROLES.has(roleOf(el)) && !twinsOf(el).some((twin) => all.includes(twin) && twin.compareDocumentPosition(el) & Node.DOCUMENT_POSITION_FOLLOWING) && !(inChrome(el) && isElement(parts[0]) && !inChrome(parts[0]))));
  const declared = [...new Set(lines.map((el) => (parts.some((part) => part !== recordAround(el) && holds(part, recordAround(el))) ? recordAround(el) : el)))];
  if (!declared.length && linkedTermsIn(inside).length) return linkedTermsIn(inside);
  const head = declared.length ? undefined : all.find(isHeadLine);
  if (declared.length || head || (parts.length === 1 && isElement(parts[0]) && isCollection(parts[0]))) return realItems((head ? linesUnder(head) : declared).map(asItem));
  const repeated = withoutLayout(all.filter((el) => hasText(el) && !isTitle(el) && !isField(el) && !inChrome(el) && !closest(el, isCollection) && (isRepeated(el) || isMarkedItem(el))));
  const children = inside.filter(isElement).filter((el) => hasText(el) && !isTitle(el) && !looksLikeTitle(el) && !isOnlyControls(el) && !isControl(el));
  if (repeated.length || all.some((el) => isCollection(el) && !inChrome(el))) return realItems(withOddOnes(repeated));
  if (children.length === 1 && childElementsOf(children[0]).length && !isBoxed(children[0])) return itemsIn(children);
  const alike = children.length > 1 ? children.every((el) => shapeOf(el) === shapeOf(children[0])) : children.every(isBoxed);
  return realItems(children.map(asItem)).map((item) => ({ ...item, doubt: alike ? item.doubt : `It is unclear whether ${quoted(textOf(item.el))} is an item.` }));
}

/** A card with a badge or another colour differs from its neighbours, and is one of them all the same. @param {Element[]} repeated @returns {Found[]} */
function withOddOnes(repeated) {
  const known = new Set(repeated);
  return [...new Set(repeated.map(parentOf))].flatMap((parent) => {
    const siblings = parent ? childElementsOf(parent) : [];
    const model = siblings.find((el) => known.has(el));
    const isLike = (/** @type {Element} */ el) => el.localName === model?.localName && hasText(el) && !isTitle(el) && !isOnlyControls(el) && !isHeadLine(el);
    const sharesClass = (/** @type {Element} */ el) => [...el.classList].filter((name) => model?.classList.contains(name)).length * 2 >= Math.max(model?.classList.length ?? 0, 1);
    const hasItsSize = (/** @type {Element} */ el) => model && el.childElementCount > 0 && Math.abs(boxOf(el).width - boxOf(model).width) < 4 && Math.abs(boxOf(el).height - boxOf(model).height) < boxOf(model).height / 2;
    return siblings.flatMap((el) => (known.has(el) || (isLike(el) && sharesClass(el)) ? [asItem(el)] : isLike(el) && hasItsSize(el) ? [{ ...asItem(el), doubt: `It is unclear whether ${quoted(textOf(el))} is an item.` }] : []));
  });
}

/** @param {Element} el */
const isBoxed = (el) => parseFloat(styleOf(el).borderBottomWidth) > 0 || styleOf(el).boxShadow !== 'none' || !/^rgba\(.*, 0\)$/.test(styleOf(el).backgroundColor);

/** The nearest title that stands before a list. @param {Element} list */
function titleBefore(list) {
  for (let [el, level] = [/** @type {Element | null} */ (list), 0]; el && level < 4; el = parentOf(el), level++) {
    const before = siblingsOf(el, -1).filter(isElement).filter(hasText).slice(0, 3);
    const nearest = before.map((sibling) => elementsIn([sibling]).find((inner) => isTitle(inner) || isCollection(inner))).find(Boolean);
    if (nearest) return isTitle(nearest) && before.some((sibling) => holds(sibling, nearest) && linesOf(textOf(sibling)).length < 4) ? textOf(nearest) : '';
  }
  return '';
}

/** Panels and columns repeat too, but what they hold is other items. @param {Element[]} candidates */
function withoutLayout(candidates) {
  const titled = candidates.filter((el) => isMarkedItem(el) || descendantsOf(el).slice(0, 4).some((inner) => roleOf(inner) === 'heading')).slice(0, 300);
  const isLayout = (/** @type {Element} */ el) => titled.filter((inner) => inner !== el && holds(el, inner)).length > 1;
  const layouts = new Set(candidates.slice(0, 1000).filter(isLayout).map(parentOf));
  return outermost(candidates.filter((el) => !layouts.has(parentOf(el))));
}

/** What an item is one of. @param {Element} item */
const listOf = (item) => closest(parentOf(item), isCollection) ?? parentOf(item) ?? item;

/** @param {Node[]} parts @param {Element[]} lists */
function looseItemsIn(parts, lists) {
  const isLoose = (/** @type {Element} */ el) => (declaredRole(el) === 'article' || isRepeated(el)) && hasText(el) && !inChrome(el) && (!isControl(el) || isGroupOfRecords(parentOf(el) ?? el)) && !isHeadLine(el) && isDrawn(el) &&
    !lists.some((list) => holds(list, el) || (holds(el, list) && declaredRole(el) !== 'article')) && !descendantsOf(el).slice(0, 6).some((inner) => isLabel(inner) || inner.localName === 'h1');
  const linked = linkedTermsIn(parts);
  return [...linked, ...withOddOnes(withoutLayout(elementsIn(parts).filter((el) => !SETTLED_TAGS.has(el.localName) && isLoose(el) && !linked.some((term) => holds(listOf(term.el), el)))))];
}

/** A term that links somewhere is no caption. With its descriptions, it is one item. @param {Node[]} parts @returns {Found[]} */
function linkedTermsIn(parts) {
  return elementsIn(parts).filter((el) => el.matches('dl > dt:has(a[href])') && isDrawn(el) && !inChrome(el)).map((term) => ({ el: term, parts: [term, ...definitionOf(term, parentOf(term) ?? term)[0].parts], item: true }));
}

/** Whether a list is only the lines of one record. @param {Element} list */
const isRecordsOwn = (list) => roleOf(list) === 'list' && childElementsOf(list).slice(0, 1).some((line) => recordAround(line) !== line);
