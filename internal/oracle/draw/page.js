// The behaviour of the oracle's pages. Each control says at the top of the page what was done to it.
// It is a module, so that its names are its own.
export {};

/** @param {Event} event */
function tell(event) {
  const control = event.composedPath().find((node) => node instanceof HTMLElement && node.dataset.say);
  const line = window.top?.document.getElementById('last-action');
  if (!(control instanceof HTMLElement) || !line) return;
  let value = '';
  if (control instanceof HTMLInputElement && control.value && Number(control.value) < Number(control.dataset.least)) {
    control.value = control.dataset.least ?? '';
  }
  if (control instanceof HTMLSelectElement) value = control.selectedOptions[0].text;
  if (control instanceof HTMLInputElement && control.type === 'text') value = control.value;
  if (control.role === 'checkbox') control.ariaChecked = String(control.ariaChecked !== 'true');
  line.textContent = `${control.dataset.say} ${value}`;
}

/** @param {HTMLElement} viewport */
function drawWindow(viewport) {
  /** @type {string[]} */
  const rows = JSON.parse(viewport.dataset.rows ?? '[]');
  const count = Number(viewport.dataset.count);
  const height = Number(viewport.dataset.height);
  const body = viewport.querySelector('[data-body]');
  if (!(body instanceof HTMLElement)) return;
  let drawn = 0;
  viewport.addEventListener('scroll', () => {
    const first = Math.min(Math.floor(viewport.scrollTop / height), rows.length - count);
    if (first === drawn) return;
    drawn = first;
    const [above, below] = [first * height, (rows.length - first - count) * height];
    const shown = rows.slice(first, first + count).join('');
    if (body instanceof HTMLTableSectionElement) {
      body.innerHTML = `<tr style="height:${above}px"></tr>${shown}<tr style="height:${below}px"></tr>`;
    } else {
      body.innerHTML = shown;
      body.style.padding = `${above}px 0 ${below}px`;
    }
  });
}

/**
 * Each style marks the chosen tab in its own way, so two tabs trade their marks.
 * @param {HTMLElement} strip
 */
function switchTabs(strip) {
  const tabs = [...strip.querySelectorAll('.tabs > *')];
  let chosen = tabs[Number(strip.dataset.chosen)];
  for (const tab of tabs) {
    tab.addEventListener('click', () => {
      document.getElementById('last-action')?.replaceChildren(`Asked for ${tab.textContent}`);
      if ('stuck' in strip.dataset) return;
      for (const name of ['class', 'aria-selected', 'aria-current']) {
        const mark = chosen.getAttribute(name);
        setMark(chosen, name, tab.getAttribute(name));
        setMark(tab, name, mark);
      }
      chosen = tab;
    });
  }
}

/**
 * @param {Element} tab
 * @param {string} name
 * @param {string | null} mark
 */
function setMark(tab, name, mark) {
  if (mark === null) tab.removeAttribute(name);
  else tab.setAttribute(name, mark);
}

document.querySelectorAll('div').forEach((div) => div.dataset.chosen && switchTabs(div));
document.addEventListener('click', tell);
document.addEventListener('input', tell);
document.querySelectorAll('div').forEach((div) => div.dataset.rows && drawWindow(div));
document.querySelectorAll('dialog').forEach((dialog) => 'modal' in dialog.dataset && dialog.showModal());
window.frameElement?.setAttribute('height', String(document.body.scrollHeight + 4));
