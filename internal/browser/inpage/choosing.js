// Choosing in a dropdown, a list, an autocomplete or a menu: the native way, or else as a person does.

const CHOICE_ROLES = /^(option|menuitem|menuitemcheckbox|menuitemradio|treeitem)$/;

/** @param {Element} field @param {string[]} names @returns {Routine<void>} */
function* choose(field, names) {
  if (names.some(markIn)) {
    for (const name of names) yield* (!markIn(name) ? choose(field, [name]) : isDropdown(field) || !isField(field) && !daysOf(field).length ? chooseDay(field, name) : enter(field, name, {}));
    return;
  }
  if (field instanceof HTMLSelectElement && !standInOf(field)) return yield* chooseNatively(field, names);
  if (roleOf(field) === 'slider' || daysOf(field).length || segmentsOf(field).length || DATED_TYPES.test(field.getAttribute('type') ?? '')) return yield* enter(field, names[0], {});
  for (const name of names) yield* chooseOne(field, name);
}

/** A step may give an option's code, unless that is written as the labels are: "5" never means the option that says 10. @param {HTMLOptionElement} option */
function codeOf({ label, value }) {
  const writing = (/** @type {string} */ text) => [/^\W*\d/, /^\p{Lu}+$/u, /^\p{Lu}/u].findIndex((pattern) => pattern.test(text));
  return writing(value) === writing(label) ? label : value;
}

/** @param {HTMLSelectElement} select @param {string} name */
function optionCalled(select, name) {
  const options = [...select.options];
  const indented = options.filter(({ label }) => labelOf(label.replace(/^[\s\p{Pd}»·|└├─]+(?=\p{L})/u, '')) === labelOf(name));
  return options.find(({ label }) => label === name) ?? options.find(({ label }) => labelOf(label) === labelOf(name)) ?? options.find((option) => codeOf(option) === name) ?? (indented.length === 1 ? indented[0] : undefined);
}

/** @param {HTMLSelectElement} field @param {string[]} names @returns {Routine<void>} */
function* chooseNatively(field, names) {
  const select = () => /** @type {HTMLSelectElement} */ (successorOf(field));
  const isUsable = (/** @type {HTMLOptionElement | undefined} */ option) => option && !option.matches(':disabled') && isOffered(option);
  yield* waitFor(() => names.every((name) => isUsable(optionCalled(select(), name))));
  const wanted = names.map((name) => {
    const option = optionCalled(select(), name);
    if (!option) throw new Stuck('no', `it has no option ${quoted(name)}`, [...select().options].map(({ label }) => quoted(label)).join(', '));
    if (!isUsable(option)) throw new Stuck('no', `its option ${quoted(name)} is disabled`);
    return option;
  });
  if (wanted.length > 1 && !select().multiple) throw new Stuck('no', 'it takes only one option');
  const all = [...wanted, ...select().multiple ? select().selectedOptions : []];
  const labels = all.map(({ label }) => labelOf(label));
  const mentions = () => occurrences(textOf(document.documentElement), wanted[0].label).length;
  const mentioned = mentions();
  atWork.changedApp = true;
  yield moveOn('select', select(), { indexes: [...new Set(all.map(({ index }) => index))], last: true });
  // A dropdown of commands goes back to its prompt, and one that adds things shows them elsewhere.
  const givesCommands = () => select().selectedIndex === 0 && ((select().value === '' && mentions() > mentioned) || /\b(actions?|go to|jump to|add|more|move to)\b/i.test(`${nameOf(select())} ${besideOf(select())[0]} ${valueOf(select())}`));
  const isKept = () => !stays(select()) && !isShown(select()) || givesCommands() || labels.every((label) => choicesOf(select()).map(labelOf).includes(label));
  if (!(yield* waitFor(isKept))) throw new Stuck('no', 'the option did not stay selected', quoted(valueOf(select()) ?? ''));
}

/** The lists that a control says it has opened. @param {Element} field */
function popupsOf(field) {
  const controls = elementsIn([surfaceOf(field)]).concat(wrappersOf(field).slice(0, 2));
  return controls.flatMap((el) => [...referredBy(el, 'aria-controls'), ...referredBy(el, 'aria-owns')]).filter((el) => isDrawn(el) && hasText(el) && !holds(el, field) && declaredRole(el) !== 'textbox');
}

/** Where the choices of a field are: in its own list, or in what has come up. @param {Element} field @param {(el: Element) => boolean} isFresh */
function offerOf(field, isFresh) {
  if (/^(listbox|menu|menubar|navigation|list|tree|complementary|banner)$/.test(roleOf(field)) && field.localName !== 'select') return [field, ...outermost(drawnElements().filter(isFresh))];
  const [popups, surface] = [popupsOf(field), surfaceOf(field)];
  const isInUse = [focusedElement(), recent.pressed].some((el) => el && holds(surface, el)) || isExpanded(field);
  const isOpenList = (/** @type {Element} */ el) => isInUse && (/^(listbox|menu)$/.test(roleOf(el)) || hasPoppedUp(el)) && el.localName !== 'select' && !holds(el, surface) && (wasOpened(el) || isAttached(el, surface));
  return outermost([...new Set([...popups, ...drawnElements().filter((el) => hasText(el) && (isFresh(el) || (!popups.length && isOpenList(el))))])]);
}

/** @param {Element} list @param {Element} field */
const isAttached = (list, field) => shareColumn(list, field) && Math.abs(boxOf(list).top - boxOf(field).bottom) < 24;

/** The choices with a name: their whole text, or else the line or the piece that leads it. @param {Element[]} offer @param {string} name */
function choicesCalled(offer, name) {
  const choiceAround = (/** @type {Element} */ el) => closest(el, (above) => CHOICE_ROLES.test(roleOf(above)) || offer.includes(above) || (isPressable(above) && roleOf(above) !== '') || isLabel(above) || roleOf(above) === 'listitem');
  const isHeading = (/** @type {Element} */ el) => closest(el, (above) => offer.includes(above) || roleOf(above) === 'heading' || isMessage(above) && above.matches('[aria-live]'));
  const reading = elementsReading(offer, name).filter((el) => offer.includes(isHeading(el) ?? el) && !closest(el, (above) => isOrnament(above) && !closest(above, (outer) => CHOICE_ROLES.test(roleOf(outer)))));
  const whole = reading.filter((el) => offer.includes(choiceAround(el) ?? el) || labelOf(withoutCount(choiceAround(el) ?? el)) === labelOf(name) || (!isInSentence(el) && standsApart(el.firstChild ?? el) && startsLine(el)));
  const declared = whole.filter((el) => CHOICE_ROLES.test(roleOf(choiceAround(el) ?? el)));
  if (whole.length) return declared.length ? declared : whole;
  const leads = (/** @type {Element} */ el) => [nameOf(el), linesOf(textOf(el))[0] ?? ''].some((text) => labelOf(text.split(/\s[-–—·|•]\s|\s[(<]/u)[0]) === labelOf(name));
  return innermost(elementsIn(offer).filter((el) => (CHOICE_ROLES.test(roleOf(el)) || isPressable(el) || roleOf(el) === 'listitem') && isDrawn(el) && leads(el)));
}

/** Opens a field's list, and narrows or scrolls it until it has the choice. @param {Element} field @param {string} name @param {(el: Element) => boolean} isFresh @returns {Routine<Element[]>} */
function* bringUp(field, name, isFresh) {
  const offer = () => offerOf(successorOf(field), isFresh);
  const found = () => choicesCalled(offer(), name);
  const filter = () => [focusedElement()].find((el) => el instanceof HTMLInputElement && takesText(el) && [surfaceOf(successorOf(field)), ...offer()].some((holder) => holds(holder, el)));
  if (!offer().length || (isPressable(field) && !found().length && !isExpanded(field))) {
    const surface = surfaceOf(field);
    if (!isField(field)) yield* pointAt(surface, 'hover');
    if (!found().length) yield* pointAt(chipsOf(field).length && isDrawn(keyTakerOf(field)) ? keyTakerOf(field) : calendarButtonOf(field) ?? surface);
    if (!filter() && !(yield* waitFor(() => offer().length > 0)) && isField(field)) yield pressing('ArrowDown');
  }
  if (!found().length && filter() && !offer().some((el) => calendarsIn([el]).length)) {
    if (/** @type {HTMLInputElement} */ (filter()).value) yield pressing('ControlOrMeta+a');
    yield { move: 'type', text: name };
  }
  if (yield* waitFor(() => found().length > 0 || elementsIn(offer()).some(scrolls) || calendarsIn(offer()).length > 0)) {
    const list = elementsIn(offer()).find(scrolls);
    if (list && !found().length) yield* scrollThrough(list, () => found().length > 0);
  }
  return found();
}

/** @param {Element} field @param {string} name */
const hasChosen = (field, name) => [...choicesOf(field), ...takesText(field) ? [] : [valueOf(field) ?? '']].some((text) => labelOf(text) === labelOf(name));

/** @param {Element} field @param {string} path the name of a choice, or the way to it through submenus @returns {Routine<void>} */
function* chooseOne(field, path) {
  // A second click would take a choice back.
  if (isField(field) && hasChosen(successorOf(field), path)) return;
  const isFresh = watchForNew();
  const [first, ...further] = path.split(/\s*(?:->|[>→»])\s*/);
  let found = yield* bringUp(field, isField(field) ? path : first, isFresh);
  const [calendar] = calendarsIn(offerOf(successorOf(field), isFresh));
  if (calendar && soleQuantity(path)?.isDate) return yield* pickDateFor(field, calendar, path);
  if (!found.length && further.length) found = choicesCalled(offerOf(field, isFresh), path);
  else if (found.length === 1 && further.length && !isField(field)) return yield* chooseOne(closest(found[0], isControl) ?? found[0], further.join(' > '));
  const offer = offerOf(successorOf(field), isFresh);
  if (found.length > 1 && new Set(found.map((el) => el.closest('a')?.href ?? el)).size > 1) throw new Stuck('unsure', `${found.length} of its options are called ${quoted(path)}`);
  const taker = /** @type {HTMLInputElement} */ (keyTakerOf(successorOf(field)));
  if (!found.length && taker.value === path && field.localName === 'input' && (taker !== field || chipsOf(field).length > 0)) return yield* addTag(field, path);
  if (!found.length) {
    const declared = elementsIn(offer).filter((el) => CHOICE_ROLES.test(roleOf(el)) && isDrawn(el));
    const seen = (declared.length ? declared.map(textOfNode) : linesOf(textOfNodes(offer))).slice(0, 20).map(quoted).join(', ');
    const isAkin = declared.some((el) => containsWords(textOf(el), path));
    throw offer.length ? new Stuck(declared.length && !isAkin ? 'no' : 'unsure', `it has no option ${quoted(path)}`, seen) : new Stuck('unsure', 'no options appeared');
  }
  yield* takeChoice(field, found[0], path, offer);
}

/** A field of tags may take one that it does not offer. @param {Element} field @param {string} name @returns {Routine<void>} */
function* addTag(field, name) {
  atWork.changedApp = true;
  yield pressing('Enter');
  if (!(yield* waitFor(() => hasChosen(successorOf(field), name)))) throw new Stuck('no', `it has no option ${quoted(name)}`, quoted(valueOf(successorOf(field)) ?? ''));
}

/** An empty dropdown shows a prompt where its choices would be. @param {Element} field @param {string} text */
const isPromptOf = (field, text) => !chipsOf(field).length && piecesOf(wrappersOf(field).slice(0, 3)).some((piece) => textOfNode(piece) === text && (referredBy(field, 'aria-describedby').includes(piece) || isMarked(piece, /^placeholder$/)));

/** Clicks a choice, and proves that the field has it and has kept the earlier ones. @param {Element} field @param {Element} choice @param {string} name @param {Element[]} offer @returns {Routine<void>} */
function* takeChoice(field, choice, name, offer) {
  if (isDisabled(choice)) throw new Stuck('no', `its option ${quoted(name)} is disabled`);
  const option = closest(choice, (el) => CHOICE_ROLES.test(roleOf(el))) ?? choice;
  const isMarkedChosen = () => stays(option) && (elementsIn([option]).map(isChecked).find((is) => is !== undefined) ?? (option.hasAttribute('aria-selected') && isSelected(option) && !takesText(field)));
  const takesSeveral = field.matches('[multiple]') || elementsIn(offer).some((el) => el.matches('[aria-multiselectable=true]'));
  if (takesSeveral && isMarkedChosen() && !standInOf(field)) return;
  const earlier = takesSeveral || chipsOf(field).length > 1 ? choicesOf(successorOf(field)).filter((one) => !isPromptOf(field, one)) : [];
  const [text, before] = [linesOf(textOf(option))[0] ?? name, valueOf(successorOf(field))];
  const mentions = () => occurrences(textOfNodes([document.documentElement], (node) => !offer.some((list) => holds(list, node))), name).length;
  const mentioned = mentions();
  atWork.changedApp = true;
  yield* pointAt(choice, 'click', true);
  // A menu gives commands, and shows no choice.
  if (!isField(field)) return;
  const isKept = () => {
    const now = successorOf(field);
    if (!now.isConnected || !isShown(now)) return true;
    const value = valueOf(now) ?? '';
    const shows = [name, text].some((one) => containsWords(value, one)) || (value !== before && value !== '' && containsWords(textOf(option) || text, value));
    // What was typed to narrow the list is no choice yet.
    if (shows) return value !== before || !stays(option) || isMarkedChosen();
    return isMarkedChosen() || ((takesText(now) || !elementsIn([surfaceOf(now)]).some((el) => declaredRole(el) === 'combobox' && isDrawn(el))) && mentions() > mentioned);
  };
  if (!(yield* waitFor(isKept))) throw new Stuck('no', 'the option did not stay selected', quoted(valueOf(successorOf(field)) ?? ''));
  const now = successorOf(field);
  const lost = isShown(now) && earlier.find((one) => !containsWords(valueOf(now) ?? '', one));
  if (lost) throw new Stuck('no', `it lost the earlier selection ${quoted(lost)}`, quoted(valueOf(now) ?? ''));
  leftOpen.lists = offer;
}
