// The text that a person reads. What was typed into a field is not part of it.

/** @param {Element} el */
const isEditor = (el) => el instanceof HTMLElement && el.isContentEditable && !el.parentElement?.isContentEditable && el.role !== 'spinbutton';

/** @type {WeakSet<EventTarget>} */
const typedInto = new WeakSet();

/** @param {Element} el */
const startsLine = (el) => el.localName === 'br' || !/^(inline|contents|ruby)/.test(displayOf(el));

/** What keeps an element's text from running into its neighbour's. @param {Element} el */
function gapAround(el) {
  if (startsLine(el)) return '\n';
  const style = styleOf(el);
  const spaced = displayOf(el).startsWith('inline-') || parseFloat(style.marginLeft) > 1 || parseFloat(style.marginRight) > 1 || parseFloat(style.paddingLeft) > 1 || parseFloat(style.paddingRight) > 1 ||
    /^(img|svg)$/.test(el.localName) || (el.localName === 'sup' && !/^(st|nd|rd|th)$/.test(el.textContent ?? ''));
  return spaced ? ' ' : '';
}

/** Text that a style sheet puts into an empty element. @param {Element} el */
function generatedText(el) {
  const content = ['::before', '::after'].map((part) => /^"(.*)"$/.exec(getComputedStyle(el, part).content)?.[1] ?? '');
  return content.join('').replace(/\p{Co}/gu, '');
}

/** @param {HTMLInputElement} input */
function inputText(input) {
  const fixed = (input.readOnly || input.disabled) && !typedInto.has(input) && input.type !== 'password' && roleOf(input) === 'textbox';
  return (/^(submit|button|reset)$/.test(input.type) || fixed) && isDrawn(input) ? input.value : '';
}

/** Elements whose children are not drawn as such. */
const OPAQUE = new Set(['select', 'textarea', 'iframe']);

/** @param {Element} el */
const showsNoText = (el) => !isRendered(el) || opacityOf(el) < FAINTEST || OPAQUE.has(el.localName) || isLigature(el);

/** An icon font draws a word such as "edit" as a picture. Ordinary type often has one as its last resort. @param {Element} el */
const isLigature = (el) => !el.childElementCount && el.hasAttribute('class') && /^\s*[a-z_]+\s*$/.test(el.textContent ?? '') && (isMarked(el, /^(icons?|symbols)$/) || /icon|symbol/i.test(styleOf(el).fontFamily.split(',')[0]));

/**
 * @param {Element} el
 * @param {(child: Element) => string} readChild
 * @param {(text: Node) => boolean} keep
 */
function composeText(el, readChild, keep) {
  if (showsNoText(el)) return '';
  if (el instanceof HTMLInputElement) return keep(el) ? inputText(el) : '';
  const children = childrenOf(el);
  if (!children.length) return keep(el) && el.localName !== 'td' && isDrawn(el) ? generatedText(el) : '';
  let text = '';
  for (const child of children) {
    if (isText(child)) text += isLegible(child, el) && keep(child) ? child.data.replace(/\s+/g, ' ') : ' ';
    if (!isElement(child) || !isRendered(child)) continue;
    if (child.localName === 'sup' && /\p{Sc} ?[\d,]+$/u.test(text) && /^\d\d$/.test(child.textContent ?? '')) {
      text += `.${readChild(child)}`; // raised cents
      continue;
    }
    const gap = gapAround(child);
    text += gap + (isEditor(child) ? '' : readChild(child)) + gap + (/^(tr|li)$/.test(child.localName) && gap === '\n' ? ITEM_BREAK : '');
  }
  return text;
}

/** @type {(el: Element) => string} */
const textOf = perLook((el) => composeText(el, textOf, () => true));

/** @param {Element} el @param {(text: Node) => boolean} keep @returns {string} */
const textWhere = (el, keep) => composeText(el, (child) => textWhere(child, keep), keep);

/** @param {Node[]} nodes @param {(text: Node) => boolean} [keep] */
function textOfNodes(nodes, keep) {
  return nodes.map((node) => {
    if (isElement(node)) {
      const gap = isRendered(node) ? gapAround(node) : '';
      return gap + (keep ? textWhere(node, keep) : textOf(node)) + gap;
    }
    const parent = parentOf(node);
    return parent && isLegible(node, parent) && (keep?.(node) ?? true) ? oneLineKeepingEnds(node) : ' ';
  }).join('');
}

/** @param {Node} node */
const oneLineKeepingEnds = (node) => (node.textContent ?? '').replace(/\s+/g, ' ');

/** Whether textOf would give more than blanks. It stops at the first word of a long list. @type {(el: Element) => boolean} */
const hasText = perLook((el) => {
  if (!el.firstElementChild || el instanceof HTMLInputElement) return /\S/.test(textOf(el));
  if (showsNoText(el)) return false;
  const children = childrenOf(el);
  return children.length ? children.some((child) => (isElement(child) ? !isEditor(child) && hasText(child) : isLegible(child, el))) : /\S/.test(textOf(el));
});

/**
 * Returns a quick test that is false only for elements that cannot hold the
 * words. It spares large tables from being laid out and read row by row.
 * @param {string} wanted @returns {(el: Element) => boolean}
 */
function mayHold(wanted) {
  const plain = wordsOf(wanted).filter((word) => /^[a-z\d]+$/.test(word)).sort((a, b) => b.length - a.length);
  if (!plain.length || shadowRoots.size || markIn(wanted)) return () => true;
  // A short word or a figure may be drawn by a style sheet, so on a page of ordinary size only the longest counts.
  const needed = isLargePage() ? plain : plain.slice(0, 1);
  const hasInputs = document.querySelector('input[value]') !== null;
  return (el) => {
    const raw = (el.textContent ?? '').toLowerCase();
    return needed.every((word) => raw.includes(word)) || /[\u00ad\u200b\ufb00-\uffef]/.test(raw) || (hasInputs && el.querySelector('input[value]') !== null);
  };
}

/** The innermost elements whose whole text is this. @param {Node[]} nodes @param {string} wanted */
function elementsReading(nodes, wanted) {
  const [label, possible] = [labelOf(wanted), mayHold(wanted)];
  /** @type {(el: Element) => Element[]} */
  const search = (el) => {
    if (UNDRAWN.has(el.localName) || !possible(el) || !isRendered(el)) return [];
    const inner = childElementsOf(el).flatMap(search);
    if (inner.length) return inner;
    const text = textOf(el);
    // An item's own text may stand beside its buttons, with nothing around it.
    const beside = () => ITEM_ROLES.has(declaredRole(el)) && labelOf(textBesideButtons(whole(el))) === label;
    const reads = text.length < wanted.length * 2 + 200 && (labelOf(text) === label || beside());
    return reads ? [closest(el, (box) => styleOf(box).display !== 'contents') ?? el] : [];
  };
  return nodes.filter(isElement).flatMap(search);
}
