// Which value goes with a caption, as a person sees it: after it, under it, or as the figure above it.

/** @param {Node} node */
const textOfNode = (node) => oneLine(textOfNodes([node]));

/** @param {Node} node */
const saysSomething = (node) => /[\p{L}\p{N}]/u.test(textOfNodes([node])) || holdsField(node);

/** Captions look like one another, and unlike their values. @param {Node} node */
function lookOf(node) {
  let el = elementAround(node);
  const shape = isElement(node) ? shapeOf(node) : '';
  while (el && isElement(node) && childElementsOf(el).length === 1 && textOfNode(childElementsOf(el)[0]) === textOfNode(el) && !isControl(childElementsOf(el)[0])) [el] = childElementsOf(el);
  const style = el && styleOf(el);
  return `${shape} ${style?.fontWeight} ${style?.fontSize}`;
}

/** @param {Node[]} parts @param {Element} holder @param {string} [why] @returns {Found} */
const valueIn = (parts, holder, why) => ({ el: parts.length === 1 && isElement(parts[0]) ? parts[0] : holder, parts, single: true, doubt: why });

/** @param {Node} node */
const isCaptionLike = (node) => /^[^:\d]{1,40}:(\s|$)/.test(textOfNode(node)) || (isElement(node) && node.matches('dt, label'));

/** @param {Node} node */
const isFigure = (node) => /^\P{L}{0,3}\d/u.test(textOfNode(node));

/** The rest of a caption's line, up to the next caption. @param {Node} caption */
function restOfLine(caption) {
  const after = siblingsOf(caption, 1);
  const end = after.findIndex((next) => (isElement(next) && (isCaptionLike(next) || (isRendered(next) && startsLine(next) && (next.localName === 'br' || !shareLine(next, caption))))));
  return after.slice(0, end < 0 ? undefined : end);
}

/** In a table a caption heads its row, unless it is itself data under a column. @param {Element} cell @returns {Found[]} */
function valueInRow(cell) {
  const row = closest(cell, (el) => declaredRole(el) === 'row');
  const after = row ? cellsOf(row).slice(cellsOf(row).indexOf(cell) + 1) : [];
  const filled = after.filter((other) => saysSomething(other) && !isOnlyControls(other));
  const paired = filled.length < 2 || declaredRole(filled[1]) === declaredRole(cell) && declaredRole(cell) === 'rowheader';
  return after.length ? [valueIn([filled[0] ?? after[0]], cell, paired ? undefined : 'Its row has several values.')] : [];
}

/** Of captions and values that take turns, the run that a caption is in starts with a caption or with a value. @param {Node[]} pieces @param {number} at */
function startOfRun(pieces, at) {
  const looks = [lookOf(pieces[at]), lookOf(pieces[at + 1] ?? pieces[at - 1])];
  let start = at;
  while (start > 0 && lookOf(pieces[start - 1]) === looks[(at - start + 1) % 2]) start--;
  return start;
}

/** @param {Node[]} pieces @param {Node} caption @returns {{value?: Node, why?: string}} */
function partnerAmong(pieces, caption) {
  const at = pieces.indexOf(caption);
  const [previous, next] = [pieces[at - 1], pieces[at + 1]];
  const line = pieces.filter((piece) => shareLine(piece, caption));
  const alike = (/** @type {Node | undefined} */ piece) => piece !== undefined && lookOf(piece) === lookOf(caption);
  const unsure = { value: next, why: 'It is unclear which value belongs to that label.' };
  if (line.length > 1 && line.every(alike) && !line.some(isFigure)) {
    const column = pieces.filter((piece) => piece === caption || shareColumn(piece, caption));
    const stacked = [1, -1].map((step) => column[column.indexOf(caption) + step]).find((piece) => piece && (!alike(piece) || (isFigure(piece) && line.length > 2)));
    if (stacked || line.length > 2) return stacked ? { value: stacked } : unsure;
  }
  if (!previous) return alike(next) && pieces.length > 2 && line.length !== 2 && !isFigure(next) ? unsure : { value: next };
  if (alike(previous) && (!next || alike(next))) {
    const place = line.indexOf(caption);
    if (line.length === 2) return place === 0 ? { value: next } : { value: isFigure(previous) ? previous : undefined };
    const run = line.length > 2 ? line : pieces;
    const alternates = run.length % 2 === 0 && run.every((piece, i) => isFigure(piece) === (isFigure(run[0]) === (i % 2 === 0)));
    return alternates ? { value: isFigure(run[0]) ? previous : next } : unsure;
  }
  const isProminent = isFigure(previous) || (pieces.length === 2 && isElement(previous) && !isTitle(previous) && fontSizeOf(previous) > fontSizeOf(caption));
  const valuesLead = (at - startOfRun(pieces, at)) % 2 === 1;
  if (valuesLead && isProminent) return { value: previous };
  if (valuesLead || !next) return unsure;
  const leads = isFigure(previous) && !isFigure(next) && !alike(pieces[at - 2] ?? previous);
  return leads ? { value: previous } : alike(next) || (isFigure(previous) && at === 1) ? unsure : { value: next };
}

/**
 * A tile may have a trend or a period between its caption and its figure. The figure is then the largest.
 * @param {Node[]} pieces @param {Node} caption @param {{value?: Node, why?: string}} partner
 */
function mostProminent(pieces, caption, partner) {
  const after = pieces.slice(pieces.indexOf(caption) + 1);
  const end = after.findIndex((piece, i) => i > 0 && (isCaptionLike(piece) || (!/\d/.test(textOfNode(piece)) && (lookOf(piece) === lookOf(caption) || (isElement(piece) && isTitle(piece))))));
  const [first, ...rest] = after.slice(0, end < 0 ? 4 : Math.min(end, 4));
  const rivals = rest.filter((piece) => /\d/.test(textOfNode(piece)) && textOfNode(piece).length < 30 && !(isText(first) && shareLine(first, piece)));
  if (partner.value !== first || !rivals.length || rivals.every((piece) => fontSizeOf(piece) < fontSizeOf(first))) return partner;
  const [largest, second] = [first, ...rivals].sort((a, b) => fontSizeOf(b) - fontSizeOf(a));
  return fontSizeOf(largest) > fontSizeOf(second) ? { value: largest } : { value: first, why: 'Several values follow that label.' };
}

/**
 * A tile's title may share its line with a period or a trend, and have its figure under that line.
 * @param {Node} caption @param {{value?: Node, why?: string}} partner
 */
function underTitleLine(caption, partner) {
  const [line, { value }] = [parentOf(caption), partner];
  const figure = line && value && shareLine(caption, value) ? siblingsOf(line, 1).find(saysSomething) : undefined;
  const lead = figure && isElement(figure) ? piecesOf([figure])[0] : undefined;
  if (!value || !lead || !soleQuantity(textOfNode(lead)) || fontSizeOf(lead) <= fontSizeOf(value)) return partner;
  const isAside = !soleQuantity(textOfNode(value)) || /^[+-].*%$/.test(plainOf(textOfNode(value)));
  return isAside ? { value: lead } : { value, why: 'Several values follow that label.' };
}

/** @param {Node} node */
const fontSizeOf = (node) => Math.max(...elementsIn([elementAround(node) ?? document.documentElement]).slice(0, isElement(node) ? 5 : 1).map((el) => parseFloat(styleOf(el).fontSize)));

/** @param {Node} node */
const isOnlyControls = (node) => isElement(node) && hasText(node) && !/[\p{L}\p{N}]/u.test(textBesideButtons({ el: document.documentElement, parts: [node] }));

/** The empty place by a caption, where the captions around it have their values. An icon takes room, and this does not. @param {Node} caption */
function blankBeside(caption) {
  const holder = parentOf(caption);
  const isBlank = (/** @type {Element} */ el) => el.matches('div, span, p, b, strong, output, h2, h3, h4') && isRendered(el) && !hasText(el) && !el.querySelector('svg, img, input, select, textarea, i');
  const [before, after] = [siblingsOf(caption, -1), siblingsOf(caption, 1)].map((side) => side.find((node) => isElement(node) || saysSomething(node)));
  const hasFilledTwin = (/** @type {Element} */ el) => [holder, holder?.previousElementSibling, holder?.nextElementSibling]
    .some((own) => own && holder && shapeOf(own) === shapeOf(holder) && childElementsOf(own).some((other) => other !== caption && shapeOf(other) === shapeOf(el) && lookOf(other) !== lookOf(caption) && hasText(other)));
  const isPair = holder !== null && childElementsOf(holder).length === 2;
  const below = holder && isElement(caption) && childElementsOf(holder).find((el) => isBlank(el) && shareColumn(el, caption) && boxOf(el).top >= boxOf(caption).bottom - 1 && after && isElement(after) && shareLine(after, caption) && lookOf(after) === lookOf(caption));
  const isElsewhere = after && isElement(after) && boxOf(after).width > 0 && boxOf(after).right <= placeOf(caption).left;
  return [isElsewhere ? undefined : after, isPair ? before : undefined, below].filter((node) => node && isElement(node)).map((node) => /** @type {Element} */ (node))
    .find((el) => isBlank(el) && (hasFilledTwin(el) || (el === after && /:$/.test(textOfNode(caption)))));
}

/** A tile's large figure may be a dash or not there yet. The small print under it is no stand-in. @param {Node} caption */
function missingFigure(caption) {
  const next = siblingsOf(caption, 1).find((node) => isElement(node) || saysSomething(node));
  const isFigureSized = next && isElement(next) && isRendered(next) && startsLine(next) && fontSizeOf(next) > fontSizeOf(caption) * 1.2;
  return isFigureSized && /^[-–—]*$/.test(textOfNode(next)) && !elementsIn([next]).some((el) => el.matches('svg, img, i, input, select, textarea')) ? next : undefined;
}

/** @param {Node} start @returns {Found[]} */
function valueWith(start) {
  const last = isElement(start) ? childrenOf(start).findLast((node) => isElement(node) || saysSomething(node)) : undefined;
  if (last && isElement(last) && last.matches('progress, meter') && /:$/.test(textOfNode(start))) return [valueIn([last], last)];
  let caption = start;
  const isAlone = () => !blankBeside(caption) && !siblingsOf(caption, -1).concat(siblingsOf(caption, 1)).some(saysSomething);
  const isCell = () => isElement(caption) && CELL_ROLES.has(declaredRole(caption));
  while (!isCell() && isAlone() && parentOf(caption) !== document.body && parentOf(caption) && !(isElement(caption) && (ITEM_ROLES.has(declaredRole(caption)) || caption.localName === 'dt'))) caption = parentOf(caption) ?? caption;
  const holder = parentOf(caption);
  if (!holder || (isElement(caption) && ITEM_ROLES.has(declaredRole(caption)))) return [];
  if (isCell() && isElement(caption)) return valueInRow(caption);
  if (isElement(caption) && caption.localName === 'dt') return definitionOf(caption, holder);
  const rest = restOfLine(caption);
  const colon = /:$/.test(textOfNode(caption)) || /^:/.test(oneLine(textOfNodes(rest)));
  if (colon && (rest.some(saysSomething) || rest.some(isElement))) return [{ ...valueIn(rest.filter((node) => isElement(node) || /\S/.test(node.textContent ?? '')), holder), parts: rest, skip: /^\s*:/.exec(textOfNodes(rest))?.[0].length }];
  const pieces = inReadingOrder(childrenOf(holder).filter((node) => node === caption || (saysSomething(node) && !isOnlyControls(node))), (node) => node);
  const blank = blankBeside(caption) ?? missingFigure(caption);
  if (blank) return [valueIn([blank], holder)];
  const { value, why } = mostProminent(pieces, caption, colon ? { value: pieces[pieces.indexOf(caption) + 1] } : underTitleLine(caption, partnerAmong(pieces, caption)));
  if (!value || isCaptionLike(value) || (colon && lookOf(value) === lookOf(caption) && holder === document.body)) return colon ? [valueIn([], holder)] : [];
  const isHeading = (/** @type {Node} */ node) => isElement(node) && roleOf(node) === 'heading' && !isFigure(node);
  if (isHeading(value) && isHeading(caption) && lookOf(value) === lookOf(caption)) return [];
  const inSentence = isText(value) && /^\p{Ll}/u.test(textOfNode(value)) && textOfNode(value).split(' ').length > 2;
  const runsOn = rest.includes(value) && rest.slice(rest.indexOf(value) + 1).every((node) => lookOf(node) !== lookOf(caption) || !saysSomething(node)) && displayOf(holder).search(/flex|grid/) < 0;
  return [valueIn(runsOn && rest.filter(saysSomething).length > 1 ? rest : [value], holder, why ?? (inSentence ? 'The words are part of a sentence, not a label with a value.' : undefined))];
}

/** @param {Element} term @param {Element} holder @returns {Found[]} */
function definitionOf(term, holder) {
  const after = siblingsOf(term, 1).filter(isElement);
  const end = after.findIndex((next) => next.localName !== 'dd');
  const own = after.slice(0, end < 0 ? undefined : end);
  const before = siblingsOf(term, -1).filter(isElement);
  const valuesLead = childElementsOf(holder)[0].localName === 'dd';
  return [valueIn(valuesLead ? before.slice(0, 1) : own, holder)];
}

/** The value of a caption that shares its run of text: "Total: 40", "Total $40", "12 posts". @param {Text} node @param {Element} holder @param {string} label @returns {Found[]} */
function valuesInRun(node, holder, label) {
  const text = oneLineKeepingEnds(node);
  if (labelOf(text) === label) return valueWith(node);
  const bearsLabel = (/** @type {string} */ own) => labelOf(own) === label || labelOf(own.replace(/\([^()]*\)/, '')) === label;
  // The brackets of "Tax (20%)" hold a note if a figure follows, and otherwise the value.
  const noted = bearsLabel(text) ? valueWith(node).filter(({ parts }) => parts.some((part) => isFigure(part) && shareLine(part, node))) : [];
  if (noted.length) return noted;
  return [...text.matchAll(/(?:[^·|•;,.]|[,.](?! [^:,.]{1,30}:))+/g)].flatMap(/** @returns {Found[]} */ ({ 0: run, index: at }) => {
    const lead = [/^[^:]*:/, /^[^(]*\([^()]*\) (?=[\d\p{Sc}-])/u, /^[^\d\p{Sc}#(-]*(?=[\d\p{Sc}#(-])/u].map((pattern) => pattern.exec(run)?.[0]).find((own) => own && bearsLabel(own));
    const figure = /^\s*(\P{L}*\d\S*)\s+(\D+)$/u.exec(run);
    if (!lead) return figure && labelOf(figure[2]) === label ? [{ el: holder, parts: [node], single: true, text: figure[1] }] : [];
    if (at + run.length < text.length) return [{ el: holder, parts: [node], single: true, text: run.slice(lead.length) }];
    return [{ el: holder, parts: [node, ...restOfLine(node)], single: true, skip: at + lead.length }];
  });
}

/** The values that a caption introduces. @param {Node[]} parts @param {string} caption @returns {Found[]} */
function valuesAfter(parts, caption) {
  const [label, possible] = [labelOf(caption), mayHold(caption)];
  const isNoCaption = (/** @type {Element} */ el) => closest(el, (above) => CONTROL_ROLES.has(roleOf(above)) || /^(columnheader|navigation)$/.test(roleOf(above)) || isLooseHead(above));
  const captions = elementsReading(parts, caption).filter((el) => !isNoCaption(el) && !(el instanceof HTMLLabelElement && el.control && el.control.localName !== 'output'));
  const inline = elementsIn(parts).filter((el) => possible(el) && !captions.includes(el) && isRendered(el) && !OPAQUE.has(el.localName) && labelOf(textOf(el).slice(0, 300)) !== label && !closest(el, isLabel))
    .flatMap((el) => childrenOf(el).flatMap((node) => (isText(node) && opacityOf(el) >= FAINTEST && isLegible(node, el) ? valuesInRun(node, el, label) : [])));
  return [...captions.flatMap(valueWith), ...inline];
}
