// Used by every page. serve.mjs puts `drift`, `bug` and `otherOrigin` in front of this file.

// Elements by the id they have in the markup, whatever happens to that id later.
const el = Object.fromEntries([...document.querySelectorAll('[id]')].map((node) => [node.id, node]));

const make = (tag, text = '', props = {}) => Object.assign(document.createElement(tag), { textContent: text }, props);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const get = (url) => fetch(url).then((response) => response.json());
const post = (url, body = {}) => fetch(url, { method: 'POST', body: JSON.stringify(body) }).then((response) => response.json());
const fillList = (list, texts) => list.replaceChildren(...texts.map((text) => make('li', text)));

function toast(text, ms, style = '') {
  const node = make('div', text, { className: 'toast', style });
  node.setAttribute('role', 'alert');
  document.body.append(node);
  setTimeout(() => node.remove(), ms);
  return node;
}

// Harmless changes of markup.
function regenerate() {
  const hash = (word) => `x${[...word].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % 1e9, 7).toString(36)}`;
  for (const name of ['id', 'class', 'for', 'aria-labelledby']) {
    for (const node of document.querySelectorAll(`[${name}]`)) node.setAttribute(name, hash(node.getAttribute(name)));
  }
}
function wrap(node, tag = 'div') {
  const box = make(tag);
  node.replaceWith(box);
  box.append(node);
  return box;
}
function shadow(node) {
  const host = make('div');
  node.replaceWith(host);
  host.attachShadow({ mode: 'open' }).append(node);
  return host;
}
function toButton(link, onclick) {
  link.replaceWith(make('button', link.textContent, { onclick }));
}
const reverse = (parent) => parent.append(...[...parent.children].reverse());
