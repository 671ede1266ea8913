// The page as a plain tree, for package page. It is made only to compile a step.

const MOST_ELEMENTS = 100000;
const MOST_HIDDEN_CONTROLS = 400;
const KEY_ATTRIBUTES = ['id', 'name', 'type', 'data-testid', 'href', 'title', 'class'];

/** @param {Element} el */
function attributesOf(el) {
  const names = el.matches('button, [type=checkbox], [type=radio]') ? [...KEY_ATTRIBUTES, 'value'] : KEY_ATTRIBUTES;
  const present = names.filter((name) => el.getAttribute(name));
  return present.length ? Object.fromEntries(present.map((name) => [name, el.getAttribute(name)?.slice(0, 200)])) : undefined;
}

/** @param {Element} el */
function controlFacts(el) {
  const select = el instanceof HTMLSelectElement ? el : undefined;
  return {
    control: true,
    label: labelTextOf(el) || undefined,
    placeholder: placeholderOf(el) || undefined,
    value: isPassword(el) ? undefined : valueOf(el)?.slice(0, 2000) || undefined,
    options: select && [...select.options].map((option) => ({ label: option.label, value: option.value })),
    password: isPassword(el) || undefined,
    concealed: isConcealed(el) || undefined,
    editor: isEditor(el) || undefined,
    disabled: isDisabled(el) || undefined,
    read_only: isReadOnly(el) || undefined,
    checked: isChecked(el),
    selected: ariaFlag(el, 'aria-selected'),
    expanded: ariaFlag(el, 'aria-expanded') ?? (el.localName === 'summary' ? isExpanded(el) : undefined),
    focused: el === focusedElement() || undefined,
  };
}

/** @param {Element} el @param {object[]} children */
function nodeOf(el, children) {
  const [role, hints] = [roleOf(el), hintsOf(el)];
  const plain = role === 'cell' || role === 'row' || role === 'paragraph';
  const beside = plain ? [] : besideOf(el);
  const { position } = styleOf(el);
  return {
    ref: refOf(el),
    tag: el.localName,
    role: role || undefined,
    name: (!plain && nameOf(el)) || undefined,
    beside: beside.length ? beside : undefined,
    hints: hints.length ? hints : undefined,
    attributes: el.hasAttributes() ? attributesOf(el) : undefined,
    gap: isRendered(el) ? gapAround(el) || undefined : undefined,
    floating: position === 'fixed' || position === 'absolute' || undefined,
    message: (el.hasAttributes() && isMessage(el)) || undefined,
    ...(isControl(el) ? controlFacts(el) : {}),
    children: children.length ? children : undefined,
  };
}

/** Many apps hide a list for as long as it is empty. @param {Element} el */
const isEmptyList = (el) => declaredRole(el) === 'list' && !el.childElementCount;

/** Lists with more items than this are worth abridging. */
const LONG_LIST = 500;

/** Whatever is known by its whole text must keep all of it. @param {Element} el */
const isAbridgeable = (el) => el.childElementCount > LONG_LIST &&
  !closest(el, (above) => isControl(above) || /^(heading|paragraph|status|alert|columnheader)$/.test(roleOf(above)));

/** What a list of the page's controls has to look at. @param {Element} el */
const mayBeControl = (el) => /^(svg|input)$/.test(el.localName) || /^(columnheader|iframe|list)$/.test(declaredRole(el)) || isControl(el) || CONTROL_ROLES.has(declaredRole(el));

/** @param {Element} el @returns {Element[]} */
const controlsIn = (el) => (UNDRAWN.has(el.localName) ? [] : mayBeControl(el) ? [el] : childElementsOf(el).flatMap(controlsIn));

/**
 * What a control has in common with its copies in other rows: its markup, and which of its parts
 * are displayed. One that takes its name or its content from elsewhere has no pattern.
 */
const patternOf = perLook((el) => {
  const parts = elementsIn([el]);
  if (!isControl(el) || parts.some((part) => isField(part) || shadowOf(part) || /^(slot|iframe)$/.test(part.localName)) || labelsOf(el).length) return '';
  const displayed = parts.map((part) => part.checkVisibility({ opacityProperty: true, visibilityProperty: true }));
  return displayed[0] ? `${displayed.join()} ${el.outerHTML}` : '';
});

/**
 * An abridged tree has, of a long list, only the items that hold an element to keep. Of the
 * other items it has nothing, or just their controls.
 * @param {{keep: number[] | null, controls: boolean} | null} abridge
 */
function snapshot(abridge) {
  const size = document.getElementsByTagName('*').length;
  if (size > MOST_ELEMENTS) throw new Error(`the page has ${size} elements, and the limit is ${MOST_ELEMENTS}`);
  let hiddenLeft = MOST_HIDDEN_CONTROLS;
  const modal = topModal();
  /** Controls that hovering may reveal, and file fields, which are rarely drawn. @type {(el: Element) => object[]} */
  const hiddenControls = (el) => outermost(elementsIn([el]).filter((inner) => CONTROL_ROLES.has(declaredRole(inner)) || (inner === el && isControl(el)) || isEmptyList(inner)))
    .filter(() => hiddenLeft-- > 0).map((inner) => ({ ...nodeOf(inner, []), hidden: true }));
  const kept = new Set();
  for (const ref of abridge?.keep ?? []) for (let el = elementOf(ref) ?? null; el; el = parentOf(el)) kept.add(el);
  /** The controls that have been read, by their pattern. @type {Map<string, object>} */
  const models = new Map();
  /** @type {(el: Element) => object[]} */
  const visitOrCopy = (el) => {
    const pattern = patternOf(el);
    if (models.has(pattern)) return [{ ...models.get(pattern), ref: refOf(el) }];
    const nodes = visit(el);
    if (pattern && nodes.length === 1) models.set(pattern, nodes[0]);
    return nodes;
  };
  /** @type {(el: Element) => object[]} */
  const visitControls = (el) => {
    const controls = controlsIn(el);
    if (controls.every((control) => models.has(patternOf(control)) || isDrawn(control))) return controls.flatMap(visitOrCopy);
    return controls[0] === el || !isThere(el) ? visit(el) : childElementsOf(el).flatMap(visitControls);
  };
  /** @type {(el: Element) => object[]} */
  const visit = (el) => {
    if (UNDRAWN.has(el.localName)) return [];
    if (!isThere(el) && el !== document.documentElement) {
      const styled = descendantsOf(el).filter((inner) => inner.localName === 'input' && isShown(inner));
      return styled.length ? styled.flatMap(visit) : hiddenControls(el);
    }
    const opaque = OPAQUE.has(el.localName) || (el.localName === 'svg' && !hasText(el));
    const abridged = abridge !== null && !opaque && el.localName !== 'slot' && isAbridgeable(el);
    const children = opaque ? [] : childrenOf(el).flatMap((child) => {
      if (abridged && isElement(child) && !kept.has(child) && ITEM_ROLES.has(declaredRole(child))) return abridge.controls ? visitControls(child) : [];
      if (isElement(child)) return child.localName === 'br' ? [{ text: '\n' }] : visit(child);
      return isText(child) ? [{ text: isLegible(child, el) ? oneLineKeepingEnds(child) : ' ' }] : [];
    });
    if (el.localName === 'slot' && !roleOf(el)) return children;
    const drawn = el instanceof HTMLInputElement ? inputText(el) : children.length || opaque || abridged || el.localName === 'td' ? '' : generatedText(el);
    return [Object.assign(nodeOf(el, drawn ? [{ text: drawn }] : children), { modal: el === modal || undefined, abridged: abridged || undefined })];
  };
  return document.documentElement ? visit(document.documentElement)[0] : {};
}
