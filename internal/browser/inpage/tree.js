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

function snapshot() {
  const size = document.getElementsByTagName('*').length;
  if (size > MOST_ELEMENTS) throw new Error(`the page has ${size} elements, and the limit is ${MOST_ELEMENTS}`);
  let hiddenLeft = MOST_HIDDEN_CONTROLS;
  const modal = topModal();
  /** Controls that hovering may reveal, and file fields, which are rarely drawn. @type {(el: Element) => object[]} */
  const hiddenControls = (el) => outermost(elementsIn([el]).filter((inner) => CONTROL_ROLES.has(declaredRole(inner)) || (inner === el && isControl(el)) || isEmptyList(inner)))
    .filter(() => hiddenLeft-- > 0).map((inner) => ({ ...nodeOf(inner, []), hidden: true }));
  /** @type {(el: Element) => object[]} */
  const visit = (el) => {
    if (UNDRAWN.has(el.localName)) return [];
    if (!isThere(el) && el !== document.documentElement) {
      const styled = descendantsOf(el).filter((inner) => inner.localName === 'input' && isShown(inner));
      return styled.length ? styled.flatMap(visit) : hiddenControls(el);
    }
    const opaque = el.matches('select, textarea, iframe') || (el.localName === 'svg' && !hasText(el));
    const children = opaque ? [] : childrenOf(el).flatMap((child) => {
      if (isElement(child)) return child.localName === 'br' ? [{ text: '\n' }] : visit(child);
      return isText(child) ? [{ text: isLegible(child, el) ? oneLineKeepingEnds(child) : ' ' }] : [];
    });
    if (el.localName === 'slot' && !roleOf(el)) return children;
    const drawn = el instanceof HTMLInputElement ? inputText(el) : children.length || opaque || el.localName === 'td' ? '' : generatedText(el);
    return [{ ...nodeOf(el, drawn ? [{ text: drawn }] : children), modal: el === modal || undefined }];
  };
  return document.documentElement ? visit(document.documentElement)[0] : {};
}
