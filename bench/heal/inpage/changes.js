// What a release can do to a control.
import { put, restyle, setAttribute, setText, swapClass } from './edit.js';

/** @typedef {{el: HTMLElement, name: string, icon: string}} Control */

const COUNT = / \(\d+\)$/;
const NAMING = ['aria-label', 'placeholder', 'title', 'label'];

/** @param {Element} el @returns {HTMLLabelElement[]} */
export const labelsOf = (el) => [...(/** @type {HTMLInputElement} */ (el).labels ?? [])];

/** @param {Element} el */
const isControl = (el) => el.matches('a, button, input, select, textarea, [contenteditable]') || el.localName.includes('-');

/** @param {string | null} text */
const bare = (text) => (text ?? '').replace(/\s+/g, ' ').trim().replace(/:$/, '');

/** @param {string} text */
const slug = (text) => text.toLowerCase().match(/[a-z0-9]+/g)?.join('-') ?? 'x';

/** A class as a bundler would make it. @param {number} pick */
const hashed = (pick) => `css-${pick.toString(36)}7k2`;

/** The control with its labels and the wrappers that hold nothing else, in order. @param {Element} el */
function partsOf(el) {
  let top = el;
  for (let level = 0; level < 3; level++) {
    const parent = top.parentElement;
    if (!parent || parent.matches('body, form, header, td') || bare(parent.textContent).length > bare(el.textContent).length + 40) break;
    if ([...parent.querySelectorAll('*')].some((other) => isControl(other) && !el.contains(other) && other.getAttribute('tabindex') !== '-1')) break;
    top = parent;
  }
  return [top, ...labelsOf(el).filter((label) => !top.contains(label))]
    .sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
}

/** @param {Node} node @returns {Text[]} */
function textsIn(node) {
  if (node instanceof Text) return bare(node.data) ? [node] : [];
  return /^(select|textarea|sl-option)$/i.test(node.nodeName) ? [] : [...node.childNodes].flatMap(textsIn);
}

/** @param {Control} control @param {string} to @param {number} pick @param {Element[]} [parts] */
export function rename({ el, name, icon }, to, pick, parts = partsOf(el)) {
  if (icon) {
    const drawn = el.classList.contains(icon) ? el : el.querySelector(`.${icon}`);
    if (!drawn) throw new Error(`no icon .${icon}`);
    swapClass(drawn, icon, to.startsWith('.') ? to.slice(1) : hashed(pick));
    if (!to.startsWith('.')) setAttribute(el, 'aria-label', to);
    return;
  }
  const attributes = NAMING.filter((attribute) => el.getAttribute(attribute)?.toLowerCase().includes(name.split(' ')[0].toLowerCase()));
  for (const attribute of attributes) setAttribute(el, attribute, to);
  const texts = parts.flatMap(textsIn);
  const whole = texts.filter((text) => bare(text.data).replace(COUNT, '') === name);
  const spread = bare(texts.map((text) => text.data).join(' ')) === name ? texts : [];
  (whole.length ? whole : spread).forEach((text, at) => setText(text, at > 0 && !whole.length ? ' ' : to + (text.data.match(/:\s*$/) ?? text.data.match(COUNT) ?? '')));
  if (!attributes.length && !whole.length && !spread.length) throw new Error(`nothing says "${name}"`);
}

/** The tags and attributes that could do the element's job. @param {Element} el @returns {[string, Record<string, string>][]} */
function standIns(el) {
  if (el.matches('input[type=checkbox]')) return [['input', { role: 'switch' }]];
  if (el.matches('input[type=text], input[type=email], input:not([type])')) return [['input', { type: 'search' }], ['textarea', { rows: '1' }]];
  if (el.matches('input[type=search]')) return [['input', { type: 'text' }]];
  if (el.matches('sl-switch')) return [['sl-checkbox', {}]];
  if (el.matches('sl-checkbox')) return [['sl-switch', {}]];
  if (el.matches('a')) return [['button', { type: 'button' }], ['span', { role: 'button', tabindex: '0' }]];
  if (el.matches('button, sl-button, sl-tab')) return [['a', { href: '#' }], ['div', { role: 'button', tabindex: '0' }], ['span', {}]];
  return [];
}

/** Returns the element that now does the job. @param {Control} control @param {number} pick */
export function retag({ el }, pick) {
  const choices = standIns(el);
  if (!choices.length) return undefined;
  const [tag, attributes] = choices[pick % choices.length];
  const fresh = tag === el.localName ? el : document.createElement(tag);
  if (fresh !== el) {
    for (const { name, value } of el.attributes) if (!['href', 'type', 'role', 'tabindex'].includes(name)) fresh.setAttribute(name, value);
    fresh.dataset.was = el.localName;
    restyle(el.localName, `[data-was=${el.localName}]`);
    if (tag !== 'textarea') fresh.style.cursor = 'pointer';
    for (const child of [...el.childNodes]) put(child, fresh);
    put(fresh, el.parentNode, el);
    put(el, null);
    if (getComputedStyle(fresh).display === 'inline') fresh.style.display = 'inline-block';
  }
  for (const [name, value] of Object.entries(attributes)) setAttribute(fresh, name, value);
  return fresh;
}

/** Puts the control first or last among its siblings, in a new wrapper half of the time. @param {Control} control @param {number} pick */
export function move({ el }, pick) {
  const parts = partsOf(el);
  const parent = /** @type {Element} */ (parts[0].parentElement);
  const first = !parts[parts.length - 1].nextElementSibling || (parts[0].previousElementSibling !== null && pick % 2 === 0);
  const before = first && parent.firstChild !== parts[0] ? parent.firstChild : null;
  if (pick % 4 < 2 || parts[0].matches('li, [slot]')) return parts.forEach((part) => put(part, parent, before));
  const wrapper = document.createElement('span');
  put(wrapper, parent, before);
  for (const part of parts) put(part, wrapper);
}

/** @param {Element} el @param {string} id @param {Element[]} labels */
function setID(el, id, labels) {
  if (el.id) restyle(`#${el.id}`, `#${id}`);
  for (const label of labels) if (label.hasAttribute('for')) setAttribute(label, 'for', id);
  setAttribute(el, 'id', id);
}

/** Gives the element a generated id and generated classes. The class of its icon stays. @param {Control} control @param {number} pick */
export function reclass({ el, icon }, pick) {
  setID(el, `el-${pick}`, labelsOf(el));
  [...el.classList].forEach((name, at) => name !== icon && swapClass(el, name, hashed(pick + at + 1)));
}

/** @param {Control} control */
export function remove({ el }) {
  for (const part of partsOf(el)) put(part, null);
}

/**
 * Puts a different control with the same markup right after this one.
 * @param {Control} control @param {string} called @param {number} pick
 * @param {{id?: boolean, href?: boolean}} keep what it takes over besides
 */
function copy(control, called, pick, keep) {
  const parts = partsOf(control.el);
  const clones = parts.map((part) => /** @type {Element} */ (part.cloneNode(true)));
  const within = (/** @type {Element[]} */ roots) => roots.flatMap((root) => [root, ...root.querySelectorAll('*')]);
  const el = /** @type {HTMLElement} */ (within(clones)[within(parts).indexOf(control.el)]);
  const own = slug(called);
  if (!keep.id) {
    for (const other of within(clones)) if (other !== el) other.removeAttribute('id');
    if (el.id) setID(el, own, within(clones).filter((other) => other.matches('label')));
  }
  if (el.hasAttribute('name') && !el.matches('[type=radio]')) el.setAttribute('name', own);
  if (el.matches('button[value], [type=checkbox][value]')) el.setAttribute('value', own);
  if (!keep.href && (el.getAttribute('href') ?? '#') !== '#') el.setAttribute('href', el.matches('[href^="#"]') ? `#/${own}` : `${own}.html`);
  const last = parts[parts.length - 1];
  const next = last.nextSibling;
  for (const clone of clones) put(clone, last.parentNode, next);
  rename({ ...control, el }, called, pick, clones);
  return el;
}

/** Adds a control that leads to the same address. @param {Control} control @param {string} called @param {number} pick */
export function addLookAlike(control, called, pick) {
  const el = copy(control, called, pick, { href: true });
  if (getComputedStyle(el).position === 'absolute') el.style.translate = '-100%';
}

/** @param {Control} control @param {string} called @param {number} pick @param {boolean} id the new control takes the id over */
export function replace(control, called, pick, id) {
  const parts = partsOf(control.el);
  copy(control, called, pick, { id });
  for (const part of parts) put(part, null);
}
