// Edits of the page that can be taken back, so that one load serves several cases.

/** @type {(() => void)[]} */
const undos = [];

export function undo() {
  while (undos.length) undos.pop()?.();
}

/** @param {Element} el @param {string} name @param {string | null} value */
export function setAttribute(el, name, value) {
  const set = (/** @type {string | null} */ to) => (to === null ? el.removeAttribute(name) : el.setAttribute(name, to));
  const old = el.getAttribute(name);
  undos.push(() => set(old));
  set(value);
}

/** @param {Text} node @param {string} text */
export function setText(node, text) {
  const old = node.data;
  undos.push(() => { node.data = old; });
  node.data = text;
}

/** With no parent, the node leaves the page. @param {ChildNode} node @param {Node | null} parent @param {Node | null} [before] */
export function put(node, parent, before = null) {
  const move = (/** @type {Node | null} */ into, /** @type {Node | null} */ next) => (into ? into.insertBefore(node, next) : node.remove());
  const [oldParent, oldNext] = [node.parentNode, node.nextSibling];
  undos.push(() => move(oldParent, oldNext));
  move(parent, before);
}

/**
 * Gives a new selector the styles of an old one, as a developer who renames a class would.
 * @param {string} old a class, an id or a tag @param {string} fresh
 */
export function restyle(old, fresh) {
  const pattern = new RegExp(`${/^[.#]/.test(old) ? '' : '(?<![\\w.#:"=[-])'}${old.replace('.', '\\.')}(?![\\w-])`, 'g');
  const visit = (/** @type {CSSRuleList} */ rules) => {
    for (const rule of rules) {
      if (rule instanceof CSSImportRule && rule.styleSheet) visit(rule.styleSheet.cssRules);
      if (rule instanceof CSSMediaRule) visit(rule.cssRules);
      if (!(rule instanceof CSSStyleRule)) continue;
      const was = rule.selectorText;
      const now = was.replace(pattern, `:is(${old}, ${fresh})`);
      if (now === was) continue;
      undos.push(() => { rule.selectorText = was; });
      rule.selectorText = now;
    }
  };
  for (const sheet of document.styleSheets) visit(sheet.cssRules);
}

/** @param {Element} el @param {string} old @param {string} fresh */
export function swapClass(el, old, fresh) {
  setAttribute(el, 'class', [...el.classList].map((name) => (name === old ? fresh : name)).join(' '));
  restyle(`.${old}`, `.${fresh}`);
}
