(() => {
  const filters = /** @type {HTMLFormElement} */ (document.getElementById('filters'));
  const lightbox = /** @type {HTMLDialogElement} */ (document.getElementById('lightbox'));
  const scenarios = [...document.querySelectorAll('details[data-status]')].map((element) => ({
    element, status: element.getAttribute('data-status'), text: (element.textContent ?? '').toLowerCase(),
  }));

  function filter() {
    const chosen = new FormData(filters);
    const words = String(chosen.get('words')).toLowerCase().split(/\s+/);
    const shown = scenarios.filter(({ element, status, text }) =>
      !element.toggleAttribute('hidden', ![status, ''].includes(String(chosen.get('status'))) || !words.every((word) => text.includes(word))));
    document.getElementById('none')?.toggleAttribute('hidden', shown.length > 0);
  }

  filters.addEventListener('input', filter);
  filters.addEventListener('submit', (event) => event.preventDefault());
  window.addEventListener('pageshow', filter);
  lightbox.addEventListener('click', () => lightbox.close());
  for (const button of document.querySelectorAll('.image')) {
    button.addEventListener('click', () => {
      lightbox.lastElementChild?.replaceWith(button.children[0].cloneNode());
      lightbox.showModal();
    });
  }
})();
