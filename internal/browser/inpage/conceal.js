// Where secrets are on the screen. The page is told none: it gives its texts, and is asked for the places of some.

/** The fields that secrets were typed into, with what each held then. @type {WeakMap<Element, string>} */
const concealed = new WeakMap();

/** Marks the field that has just been typed into, and returns what it has made of the text. @param {string} key */
function conceal(key) {
  const field = operated(key);
  if (!field) return '';
  for (const el of [field, ...codeBoxesOf(field)]) concealed.set(el, squeezed(valueOf(el) ?? ''));
  return valueOf(field) ?? '';
}

/** A field may dress its value anew. Once it has been given another, it holds no secret. @param {Element} el */
function isConcealed(el) {
  const was = concealed.get(el);
  const now = was && squeezed(valueOf(el) ?? '');
  return Boolean(was && now && (now.includes(was) || was.includes(now)));
}

/** What the app has put into its text fields, under each name that a field goes by. */
function namedValues() {
  const fields = elementsIn([document.documentElement]).filter((el) => takesText(el) && !el.matches('[type=password]') && !typedInto.has(el) && valueOf(el));
  return fields.flatMap((el) => [el.getAttribute('name') ?? '', labelTextOf(el)].map((name) => [name, valueOf(el)]));
}

/** Where each node's text lies in what shownTexts has last returned. @type {{node: Element | Text, start: number, end: number}[]} */
let shownPieces = [];

/**
 * Returns the texts and the values of the page, twice. A secret may be spread over the elements of a line,
 * or be the whole of one that only its style sets apart from the next.
 */
function shownTexts() {
  let all = '';
  shownPieces = [];
  /** @type {(node: Element | Text, text: string) => void} */
  const add = (node, text) => {
    shownPieces.push({ node, start: all.length, end: all.length + text.length });
    all += text.replace(/\p{Surrogate}/gu, '\ufffd');
  };
  /** @type {(node: Node) => void} */
  const visit = (node) => {
    if (isText(node)) add(node, node.data);
    if (!isElement(node) || UNDRAWN.has(node.localName) || styleOf(node).display === 'none') return;
    const isControlled = node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement || node instanceof HTMLSelectElement;
    const gap = isControlled || node.localName === 'br' || styleOf(node).display !== 'inline' ? '\n' : '';
    all += gap;
    if (isConcealed(node)) add(node, '');
    if (!isControlled) childrenOf(node).forEach(visit);
    else if (node.type !== 'password') add(node, valueOf(node) || (node.matches('[type=submit], [type=button]') ? node.value : node.getAttribute('placeholder') ?? ''));
    all += gap;
  };
  if (document.documentElement) visit(document.documentElement);
  for (const { node, start, end } of shownPieces.filter((piece) => isText(piece.node))) {
    all += '\n';
    add(node, all.slice(start, end));
  }
  return all;
}

/** The nodes that hold some spans of shownTexts, and the marked fields. A text has the span of its own that is secret. @param {[number, number][] | null} spans @returns {{node: Element | Text, span?: number[]}[]} */
function secretsAmongShown(spans) {
  return shownPieces.flatMap(/** @returns {{node: Element | Text, span?: number[]}[]} */ ({ node, start, end }) => {
    const own = (spans ?? []).filter(([from, to]) => from < end && start < to);
    if (isElement(node)) return own.length || (isConcealed(node) && !node.matches('[type=password]')) ? [{ node }] : [];
    // A text that has changed since is covered whole.
    return own.map(([from, to]) => ({ node, span: node.length === end - start ? [Math.max(from - start, 0), Math.min(to, end) - start] : [0, node.length] }));
  });
}

/** @param {Text} node @param {number[]} [span] */
function rangeIn(node, [from, to] = [0, node.length]) {
  const range = new Range();
  range.setStart(node, from);
  range.setEnd(node, to);
  return range;
}

/** The boxes of those, in the part of the page that is in view. @param {[number, number][] | null} spans */
function placesOfSecrets(spans) {
  const boxes = secretsAmongShown(spans).flatMap(({ node, span }) => [...(isElement(node) ? node : rangeIn(node, span)).getClientRects()]);
  const { offsetLeft = 0, offsetTop = 0, scale = 1 } = visualViewport ?? {};
  const inView = boxes.filter((box) => box.width > 0 && box.height > 0 && box.right > 0 && box.bottom > 0 && box.left < innerWidth && box.top < innerHeight);
  return { boxes: inView.map(({ x, y, width, height }) => ({ x, y, width, height })), left: offsetLeft, top: offsetTop, scale, width: innerWidth };
}
