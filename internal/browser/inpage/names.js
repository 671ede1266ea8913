// The names that an element goes by.

const NAMED_BY_CONTENT = new Set([
  'button', 'link', 'tab', 'option', 'menuitem', 'menuitemcheckbox', 'menuitemradio', 'treeitem', 'heading',
  'checkbox', 'radio', 'switch', 'columnheader', 'rowheader', 'tooltip',
]);

/** Reading "labels" searches the whole document, so it is done only where a label could apply. @param {Element} el @returns {Element[]} */
const labelsOf = (el) => (el.id || el.closest('label') ? [.../** @type {HTMLInputElement} */ (el).labels ?? []] : []);

/** @param {Element} el @param {string} attribute @returns {Element[]} */
function referredBy(el, attribute) {
  const root = /** @type {Document} */ (el.getRootNode());
  const ids = el.getAttribute(attribute)?.split(/\s+/) ?? [];
  return ids.flatMap((id) => root.getElementById?.(id) ?? []);
}

/** The text that a screen reader finds under an element, less any field in it. @param {Element} el @returns {string} */
function spokenContent(el) {
  return childrenOf(el).map((child) => {
    if (!isElement(child)) return isText(child) ? child.data : '';
    if (UNDRAWN.has(child.localName) || child.matches('input, select, textarea, [aria-hidden=true]') || isLigature(child)) return ' ';
    if (styleOf(child).display === 'none' && child.localName !== 'title') return '';
    const own = child.getAttribute('aria-label') ?? child.getAttribute('alt');
    return own ? ` ${own} ` : gapAround(child) + spokenContent(child) + gapAround(child);
  }).join('');
}

/** @param {Element} label */
const isErrorLabel = (label) => isMarkedAs(label, /^(error|invalid)$/);

/** The text of whatever labels the element. */
const labelTextOf = perLook((el) => {
  const referredTo = referredBy(el, 'aria-labelledby').filter((label) => (isField(el) && !TOGGLE_ROLES.has(roleOf(el)) ? !holds(el, label) : label !== el));
  const captions = childElementsOf(el).filter((child) => /^(legend|caption|figcaption|summary)$/.test(child.localName));
  // A field's error is often written as a second label.
  const own = labelsOf(el).filter((label, _, all) => all.length < 2 || !isErrorLabel(label));
  const labels = [referredTo, own, captions].find((list) => list.length) ?? [];
  return oneLine(labels.map((label) => label.getAttribute('aria-label') ?? spokenContent(label)).join(' '));
});

/** What a label says before its field, its link, its small print or its second line. @param {Element} field */
function leadsOfLabel(field) {
  return [...labelsOf(field), ...referredBy(field, 'aria-labelledby')].filter((label) => !isErrorLabel(label)).flatMap((label) => {
    const [lead] = piecesOf([label]).filter((piece) => !holds(field, piece));
    const isAside = (/** @type {Node} */ node) => {
      const holder = elementAround(node) ?? label;
      const isOnEdge = closest(holder, (el) => el === label || (isPressable(el) && !(isToggle(field) && isInSentence(el))) || styleOf(el).cssFloat === 'right') !== label;
      return isOnEdge || holds(field, node) || parseFloat(styleOf(holder).fontSize) < parseFloat(styleOf(lead).fontSize);
    };
    // A label may run on past its field, with a unit.
    const before = holds(label, field) && !isToggle(field) ? linesOf(textOfNodes([label], (node) => Boolean(node.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING))).slice(0, 1) : [];
    return lead ? [...linesOf(textOfNodes([label], (node) => !isAside(node))).slice(0, 1), ...before] : [];
  });
}

/** @param {Element} el */
function placeholderOf(el) {
  return oneLine(el.getAttribute('placeholder') ?? el.getAttribute('aria-placeholder') ?? el.getAttribute('data-placeholder') ?? '');
}

/** The accessible name, near enough. */
const nameOf = perLook((el) => {
  const aria = el.getAttribute('aria-label')?.trim();
  const named = (!el.hasAttribute('aria-labelledby') && aria) || labelTextOf(el) || aria || el.getAttribute('alt');
  if (named) return oneLine(named);
  if (el instanceof HTMLInputElement && roleOf(el) === 'button') return el.value || (el.type === 'button' ? '' : el.type);
  const content = NAMED_BY_CONTENT.has(declaredRole(el)) ? spokenContent(el).replace(/\p{Co}/gu, '') : '';
  return oneLine(content) || oneLine(el.getAttribute('title') ?? '') || placeholderOf(el);
});

/** What a dropdown shows over its empty input: its choice, or else its prompt. @param {Element} input */
function drawnChoice(input) {
  if (input.localName !== 'input' || roleOf(input) !== 'combobox') return '';
  const isSnug = (/** @type {Element} */ el) => boxOf(el).height < Math.max(boxOf(input).height * 2, 48) &&
    !descendantsOf(el).some((inner) => inner.localName === 'label' || (inner !== input && isField(inner) && isShown(inner)));
  let wrapper = parentOf(input);
  for (let level = 0; wrapper && level < 3 && isSnug(wrapper) && wrapper.localName !== 'label'; level++, wrapper = parentOf(wrapper)) {
    if (!hasText(wrapper)) continue;
    const isInField = [wrapper, parentOf(wrapper)].some((box) => box && isSnug(box) && parseFloat(styleOf(box).borderBottomWidth) > 0) || piecesOf([wrapper]).some((piece) => isRoomy(overlap(boxOf(piece), boxOf(input))));
    return isInField || isMarked(wrapper, /^(select|selection|selector|value|control|combobox)$/) ? linesOf(textOf(wrapper)).join(', ') : '';
  }
  return '';
}

/** @param {Node} node */
const holdsField = (node) => isElement(node) && elementsIn([node]).some((el) => isField(el) && isShown(el));

/** The lines of text on one side of a node, nearest first, up to the next field. @param {Node} node @param {-1 | 1} side */
function linesBeside(node, side) {
  const siblings = siblingsOf(node, side).slice(0, 12);
  const end = siblings.findIndex((sibling) => holdsField(sibling) || (isElement(sibling) && sibling.localName === 'h1'));
  const run = siblings.slice(0, end < 0 ? undefined : end).filter((sibling) => !(isElement(sibling) && CONTROL_ROLES.has(roleOf(sibling))));
  // Read only on demand, since a whole table may follow its search box.
  const lines = () => (side < 0 ? linesOf(textOfNodes([...run].reverse())).reverse() : linesOf(textOfNodes(run)));
  return { lines, fenced: end >= 0 };
}

/** A box goes with the text after it, unless its line runs from a text to a box. @param {Element} box */
function textOnLine(box) {
  const [before, after] = [siblingsOf(box, -1), siblingsOf(box, 1)].map((side) => {
    const end = side.findIndex((node) => saysSomething(node) ? !shareLine(node, box) : isElement(node) && node.localName === 'br');
    return side.slice(0, end < 0 ? 12 : end).filter(saysSomething);
  });
  const startsWithText = before.length > 0 && !holdsField(before[before.length - 1]) && (!after.length || holdsField(after[after.length - 1]));
  const side = startsWithText ? before : after;
  const end = side.findIndex((node) => holdsField(node) || (isElement(node) && roleOf(node) === 'button'));
  const run = side.slice(0, end < 0 ? undefined : end);
  return linesOf(textOfNodes((startsWithText ? run.reverse() : run).flatMap((node) => [node, ...siblingsOf(node, 1).slice(0, 1).filter((next) => isText(next) && !saysSomething(next))])))[0] ?? '';
}

/** The texts that could be meant as the label of a field that has none. @param {Element} field */
function textsByField(field) {
  const next = field.nextElementSibling;
  const floating = next instanceof HTMLLabelElement && !next.control && !holdsField(next.nextElementSibling ?? next);
  const onLine = isToggle(field) && !cellAround(field) ? textOnLine(field) : '';
  if (onLine) return [onLine];
  const side = isToggle(field) || floating ? 1 : -1;
  /** @type {string[]} */
  const texts = [];
  /** @type {Element | null} */
  let el = field;
  for (let level = 0; el && level < 6 && !/^(form|row|listitem|dialog|main)$/.test(declaredRole(el)) && el !== document.body; level++) {
    const [near, far] = [linesBeside(el, side), linesBeside(el, side < 0 ? 1 : -1)];
    const inCell = closest(el, (above) => CELL_ROLES.has(declaredRole(above)));
    let lines = near.lines();
    if (level < 3 && drawnChoice(field) && !near.fenced && !far.fenced && linesOf(drawnChoice(field)).join() === [...lines, ...far.lines()].join(', ')) lines = [];
    texts.push(...(lines.length || side < 0 || far.fenced ? lines : far.lines()).slice(0, inCell ? 4 : 2));
    if (near.fenced || far.fenced || (texts.length && !inCell)) break;
    el = parentOf(el);
  }
  return [...texts, drawnChoice(field)].filter(Boolean);
}

/** @param {Element} el */
const isTitle = (el) => roleOf(el) === 'heading' || el.matches('legend, caption, summary, dt') ||
  (isMarked(el, /^(title|heading|header|caption)$/) && textOf(el).length < 120);

/** The heading that opens a container, or else stands just before it. @param {Element} container */
function headingOf(container) {
  /** @type {Element | undefined} */
  let first = container;
  do first = childElementsOf(first).find((child) => hasText(child) && (!isControl(child) || child.localName === 'summary'));
  while (first && !isTitle(first));
  // The title of its first item is not a container's own.
  if (first && closest(parentOf(first), (el) => el === container || isRepeated(el)) !== container && roleOf(container) === 'form') return [];
  if (first && !/^(list|table)$/.test(roleOf(container))) return linesOf(textOf(first)).slice(0, 1);
  // What stands before a modal dialog in the markup is behind it on the screen.
  if (container.matches('dialog:modal')) return [];
  /** @type {Element | null} */
  let el = container;
  for (let level = 0; el && level < 3; level++, el = parentOf(el)) {
    const before = siblingsOf(el, -1).filter(isElement).filter(hasText).slice(0, 3);
    const end = before.findIndex((sibling) => isTitle(sibling) || roleOf(sibling) === roleOf(container));
    if (end >= 0) return isTitle(before[end]) ? linesOf(textOf(before[end])).slice(0, 1) : [];
  }
  return [];
}

const HEADED_ROLES = new Set(['dialog', 'list', 'table', 'form', 'region', 'complementary', 'navigation', 'article', 'group', 'menu', 'iframe']);

/** A field that has a section to itself goes by that section's name. @param {Element} field */
function titleOverField(field) {
  const part = closest(parentOf(field), (el) => (HEADED_ROLES.has(roleOf(el)) && nameOf(el) !== '') || descendantsOf(el).some((other) => other !== field && isField(other) && isShown(other)));
  return part && !descendantsOf(part).some((other) => other !== field && isField(other) && isShown(other)) ? [nameOf(part)] : [];
}

/** A box in a grid of boxes goes by its column, within its row. @param {Element} box */
const isAloneInCell = (box) => cellAround(box) !== null && !hasText(cellAround(box) ?? box);

/** @type {(el: Element) => string[]} */
const besideOf = perLook((el) => {
  if (isToggle(el) && !labelTextOf(el) && isAloneInCell(el)) return [...textsByField(el).filter((text) => text.length <= 80), columnOf(cellAround(el) ?? el)].filter(Boolean);
  if (el.localName === 'input' && !labelTextOf(el) && codeBoxesOf(el).length) return textsByField(closest(el, (above) => codeBoxesOf(el).every((box) => holds(above, box))) ?? el);
  if (isField(el) && !isToggle(el) && !labelTextOf(el) && !textsByField(el).length) return titleOverField(el);
  if (isField(el)) return labelTextOf(el) && !(labelsOf(el).length && labelsOf(el).every(isErrorLabel)) ? [] : textsByField(el).filter((text) => text.length <= 80);
  if (holdsLooseRadios(el)) return textsByField(el).filter((text) => text.length <= 80).slice(0, 1);
  if (roleOf(el) === 'table') return [...titleOf(el), ...headingOf(el)];
  return HEADED_ROLES.has(roleOf(el)) ? headingOf(el) : [];
});

/** @param {Element} el */
function ownHints(el) {
  const named = ['name', 'data-testid', 'data-icon', 'icon', 'part'].map((name) => el.getAttribute(name) ?? '');
  if (el.matches('button, [type=checkbox], [type=radio]')) named.push(el.getAttribute('value') ?? '');
  if (el.matches('input, button[type=submit]')) named.push(el.getAttribute('type') ?? '');
  if (isLigature(el)) named.push(el.textContent ?? '');
  const file = el.matches('img, use') ? el.getAttribute('src') ?? el.getAttribute('href') ?? el.getAttribute('xlink:href') : null;
  if (file && !file.startsWith('data:')) named.push(file.replace(/^.*[/#]|\.\w+(\?.*)?$/g, ''));
  return [...markedAs(el), ...codeWords(named.join(' '))];
}

/** The words that the markup gives an element, with those of a control's icon. */
const hintsOf = perLook((el) => {
  const inner = isControl(el) && !isField(el) ? descendantsOf(el).slice(0, 12) : [];
  const root = el.getRootNode();
  const host = root instanceof ShadowRoot && isControl(el) ? [root.host] : [];
  return [...new Set([el, ...inner, ...host].flatMap(ownHints))];
});

/** A few words by which a person would know the element. @param {Element} el */
function describe(el) {
  const name = nameOf(el) || besideOf(el)[0] || (el.matches('html, body') ? '' : oneLine(textOf(el)));
  const kind = roleOf(el) || `<${el.localName}${el.id ? `#${el.id}` : el.classList[0] ? `.${el.classList[0]}` : ''}>`;
  return name ? `${kind} "${name.length > 200 ? `${name.slice(0, 200)}…` : name}"` : kind;
}
