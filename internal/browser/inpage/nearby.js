// What a step may have meant, when it matches nothing. These are only ever offered.

/** The noun for each role that has another. @type {Record<string, string>} */
const ROLE_NOUNS = {
  button: 'button', link: 'link', textbox: 'field', searchbox: 'field', spinbutton: 'field', file: 'field', combobox: 'dropdown', listbox: 'dropdown', checkbox: 'checkbox',
  switch: 'checkbox', radio: 'radio button', slider: 'slider', tab: 'tab', option: 'option', menuitem: 'menu item', heading: 'heading', img: 'image', dialog: 'dialog',
  table: 'table', list: 'list', form: 'form', columnheader: 'column', region: 'section', group: 'section',
};

/** @param {Element} el @param {Target} target @param {Purpose} purpose @returns {{name: string, query: Target, suited: boolean}[]} */
function offersOf(el, target, purpose) {
  const noun = ROLE_NOUNS[roleOf(el)];
  const name = noun ? namesOf(el, purpose)[0]?.name : childrenOf(el).some((child) => isLegible(child, el)) && !closest(parentOf(el), (above) => isControl(above) || isLabel(above) || roleOf(above) === 'heading') && !isLabel(el) ? textOfNode(el) : '';
  if (!name || name.length > 80) return [];
  const called = name.replace(/\s*[:*]+$/, '');
  if (/^(row|item)$/.test(target.noun ?? target.role ?? '') || (target.word && !target.noun)) return itemAround(el) ? [{ name, query: { noun: target.noun, word: target.word, called }, suited: false }] : [];
  if (noun === 'heading' && isLookedInto(purpose)) return [{ name, query: { noun: 'section', called }, suited: target.noun === 'section' }];
  if (!noun && isLookedInto(purpose)) return [{ name, query: { called: called.replace(/:.*/, '') }, suited: false }];
  const suited = noun !== undefined && (target.role ? hasRole(el, target.role) : fitOf(el, target, purpose) >= LOOSELY);
  return noun || !isOperated(purpose) || isControl(el) ? [{ name, query: { noun, called }, suited }] : [];
}

/** @param {Question} question */
function nearby({ target = {}, purpose = 'look' }) {
  const wanted = target.called ?? target.name ?? target.text ?? target.label ?? target.placeholder ?? target.beside ?? target.has ?? target.mentions ?? target.after ?? target.column ?? target.hint ?? target.word ?? '';
  const { holders } = locate({ target, purpose });
  const offers = elementsIn((holders.length ? holders : wholePage()).flatMap((holder) => holder.parts)).slice(0, 5000).filter(isShown).flatMap((el) => offersOf(el, target, purpose).map((offer) => {
    const score = Math.max(similarity(wanted, offer.query.called ?? ''), containsWords(offer.name, wanted) ? 0.6 : 0) + (offer.suited ? 0.3 : 0);
    return { what: roleOf(el) ? describe(el) : `text ${quoted(offer.name)}`, query: offer.query, score: score >= (offer.suited ? 0.3 : 0.5) ? score : 0 };
  }));
  const best = offers.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  return [...new Map(best.map((offer) => [offer.what, offer])).values()].slice(0, 5).map((offer) => ({ ...offer, close: offer.score >= 0.65 }));
}
