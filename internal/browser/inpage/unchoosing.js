// Taking choices out of a multi-select or a field of tags.

/** All that a field has chosen, also where it shows that as one text. @param {Element} field */
const chosenIn = (field) => (choicesOf(field).length || takesText(field) ? choicesOf(field) : (valueOf(field) ?? '').split(/,\s*/).filter(Boolean));

/** @param {Element} field @param {string[]} names @returns {Routine<void>} */
function* unchoose(field, names) {
  if (!isField(field)) throw new Stuck('unsure', 'it is not a field with options');
  const now = () => chosenIn(successorOf(field)).map(labelOf);
  const seen = () => quoted(valueOf(successorOf(field)) ?? '');
  const unchosen = names.find((name) => !now().includes(labelOf(name)));
  if (unchosen !== undefined) throw new Stuck(field instanceof HTMLSelectElement ? 'no' : 'unsure', `${quoted(unchosen)} is not selected in it`, seen());
  const kept = now().filter((label) => !names.map(labelOf).includes(label));
  for (const name of names) {
    yield* dropChoice(successorOf(field), name);
    if (!(yield* waitFor(() => !now().includes(labelOf(name))))) throw new Stuck('no', `it still has ${quoted(name)}`, seen());
  }
  if (!kept.every((label) => now().includes(label))) throw new Stuck('no', 'other options were deselected too', seen());
}

/** Takes the native way, then a tag's cross, then a second click on the option. @param {Element} field @param {string} name @returns {Routine<void>} */
function* dropChoice(field, name) {
  if (field instanceof HTMLSelectElement && !standInOf(field)) {
    if (!field.multiple) throw new Stuck('unsure', 'it always has one option selected');
    atWork.changedApp = true;
    return yield moveOn('select', field, { indexes: [...field.selectedOptions].filter(({ label }) => labelOf(label) !== labelOf(name)).map(({ index }) => index), last: true });
  }
  const chips = elementsIn([surfaceOf(field), ...wrappersOf(field).slice(0, 3)]).filter((el) => labelOf(textOf(el).replace(/[×✕✖]/g, '')) === labelOf(name) && !holds(el, keyTakerOf(field)));
  const cross = outermost(elementsIn(chips).filter((el) => isRemover(el) && isDrawn(el)))[0];
  const isFresh = watchForNew();
  const [option] = cross ? [] : yield* bringUp(field, name, isFresh);
  if (!cross && !option) throw new Stuck('unsure', `it has no way to remove ${quoted(name)}`);
  atWork.changedApp = true;
  yield* pointAt(cross ?? option, 'click', true);
  if (option) leftOpen.lists = offerOf(successorOf(field), isFresh);
}
