/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function find(selector, within = document) {
  const element = /** @type {HTMLElement | null} */ (within.querySelector(selector));
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * Copies a template and sets the text of its parts. Nothing is parsed as HTML.
 * @param {string} selector
 * @param {Record<string, string>} texts by selector
 */
export function fromTemplate(selector, texts) {
  const template = /** @type {HTMLTemplateElement} */ (find(selector));
  const copy = find("*", document.importNode(template.content, true));
  for (const [part, text] of Object.entries(texts)) find(part, copy).textContent = text;
  return copy;
}

/**
 * @param {Element} within
 * @param {import("./api.js").Tea} tea
 */
export function drawTea(within, tea) {
  find(".picture", within).style.color = tea.colour;
  find(".vessel", within).setAttribute("href", `#${tea.vessel}`);
  find(".garnish", within).setAttribute("href", `#${tea.garnish}`);
}
