// The clicks and keys that work a dropdown, a menu or a calendar become one choice.

/**
 * The widget in use. Its deeds are told as they come, and a choice replaces them.
 * @type {{field: Element, ways: Way[], what: string, isFresh: (el: Element) => boolean, deeds: Deed[], chosen?: Deed, list?: Element} | null}
 */
let widget = null;

/** @param {Deed} deed */
function joinWidget(deed) {
  if (widget && deed.id !== widget.chosen?.id) widget.deeds = [...widget.deeds.filter(({ id }) => id !== deed.id), deed];
}

/** What the widget in use has brought up. */
function widgetOffer() {
  if (!widget?.field.isConnected || (widget.chosen && !stays(widget.list ?? widget.field))) return [];
  const { field, isFresh } = widget;
  const isItsOwn = (/** @type {Element} */ el) => popupsOf(field).some((popup) => holds(el, popup)) || elementsIn([el]).slice(0, 8).some((part) => isDialog(part) || gapBetween(part, surfaceOf(field)) < NEAR);
  return offerOf(field, isFresh).filter(isItsOwn);
}

/** The list or the calendar that has dropped down, if one has. */
function openList() {
  const field = widget?.field;
  const isList = (/** @type {Element} */ el) => elementsIn([el]).some((inner) => CHOICE_ROLES.test(roleOf(inner))) || calendarsIn([el]).length > 0 || (field !== undefined && isAttached(el, surfaceOf(field)) && hasPoppedUp(el));
  // A calendar is still that while it shows its years.
  const list = widgetOffer().find((el) => el !== field && (isList(el) || el === widget?.list));
  if (widget && list) widget.list = list;
  return list;
}

/** The widget's field, if an element is a part of that or of its list. @param {Element} el */
function widgetHolding(el) {
  if (!widget) return null;
  const list = openList();
  return holds(surfaceOf(widget.field), el) || (list && holds(list, el) && !closest(el, (above) => isDialog(above) && holds(list, above) && fieldsIn(above).filter(takesText).length > 1)) ? widget.field : null;
}

/** Notes the widget that a gesture may open, unless it goes on in the one that is open. @param {Element} hit @param {Element} el @param {Element | null} field */
function openWidgetAt(hit, el, field) {
  if (widgetHolding(hit) && (openList() || (widget?.field === field && !widget.deeds.length && !widget.chosen))) return;
  const near = field ?? fieldAround(el);
  const owner = near && (field === near || calendarButtonOf(near) === el || (roleOf(near) === 'combobox' && !hasLetters(el))) ? near : el;
  const mayOffer = isField(owner) ? !isToggle(owner) && !isDocumentField(owner) && !isPassword(owner) && owner.localName !== 'textarea' : owner.matches('[aria-haspopup]:not([aria-haspopup=false])');
  widget = mayOffer ? { field: owner, ways: waysTo(owner, 'choose'), what: describe(owner), isFresh: watchForNew(), deeds: [] } : null;
}

/** @param {Element} calendar @param {Element} hit */
function dateAt(calendar, hit) {
  const day = daysOf(calendar).findIndex((piece) => holds(piece, hit) || (holds(hit, piece) && textOfNode(hit) === textOfNode(piece))) + 1;
  const month = monthShownIn(calendar);
  return day && month !== undefined ? new Date(Math.floor(month / 12), month % 12, day).toLocaleDateString('en-GB', { dateStyle: 'long' }) : undefined;
}

/** The name by which a step would find a choice again. @param {Element} choice @param {Element[]} offer */
function nameOfChoice(choice, offer) {
  return bestNames([...linesOf(textOf(choice)).slice(0, 1), nameOf(choice), textOf(choice)]).find((name) => {
    const found = choicesCalled(offer, name);
    return found.length === 1 && holds(choice, found[0]) && !/->|[>→»]/.test(name);
  });
}

/** Takes a click for a choice in the widget, or for the end of one. @param {Element} hit */
function takeAsChoice(hit) {
  const list = openList();
  if (!widget?.ways.length || !list || !holds(list, hit)) return false;
  const calendar = calendarsIn([list]).find((one) => holds(one, hit));
  const { field } = widget;
  const date = calendar && dateAt(calendar, hit);
  if (date) return reportChoice('select', date, () => showsDate(field, date), deedOn(meantAt(hit, 'click'), 'click', 'click'));
  if (isPressable(field) && field.matches('[aria-haspopup=dialog]')) return false;
  const choice = closest(hit, (el) => el === list || CHOICE_ROLES.test(roleOf(el)) || (isField(field) && (roleOf(el) === 'listitem' || (isPressable(el) && !roleOf(el)))));
  if (calendar || !choice || choice === list || choice.matches('[aria-haspopup]:not([aria-haspopup=false])') || isDisabled(choice) || (!isField(field) && isToggle(choice))) return false;
  const name = nameOfChoice(choice, widgetOffer());
  if (!name) return false;
  const holdsIt = () => containsWords(valueOf(field) ?? '', name) || hasChosen(field, name);
  const takesSeveral = elementsIn([list]).some((el) => el.matches('[aria-multiselectable=true]')) || field.matches('[multiple]');
  const isChosen = () => chosenIn(field).map(labelOf).includes(labelOf(name));
  if (takesSeveral && isChosen()) return reportChoice('deselect', name, () => !isChosen());
  return reportChoice('select', name, () => !isField(field) || holdsIt(), deedOn(meantAt(hit, 'click'), 'click', 'click'));
}

/** Takes Enter for a click on the option that the arrow keys have reached. */
function takeHighlighted() {
  const focused = focusedElement();
  const [option] = focused && openList() ? [...referredBy(focused, 'aria-activedescendant'), focused] : [];
  return option !== undefined && (CHOICE_ROLES.test(roleOf(option)) || /^\d\d?$/.test(textOfNode(option))) && takeAsChoice(option);
}

/** @param {Element | null} el */
const isNativeList = (el) => el instanceof HTMLSelectElement && !standInOf(el);

/** Whatever takes tags out of a field, be it a cross, a key or a clear button, is told by its result. @param {Element} el */
function watchForRemoval(el) {
  const own = fieldAt(el) ?? fieldAround(el);
  const field = own && (fieldAt(own) ?? own);
  const [before, last] = [field && !isNativeList(field) ? chipsOf(field) : [], latest];
  if (!field || !before.length) return;
  const deed = deedOn(field, 'choose', 'deselect');
  let isTold = false;
  const tellIfRemoved = () => {
    const options = field.isConnected && !isTold ? before.filter((chip) => !chipsOf(field).includes(chip)) : [];
    const told = latest !== last ? latest?.deed : undefined;
    if (!options.length || (told && !deed.ways?.length) || /select$/.test(told?.kind ?? '')) return;
    [widget, entry, isTold] = [null, null, true];
    report({ ...deed, action: { options }, replaces: told && [told.id] }, field);
  };
  // A tag may fade out, or wait for the server.
  for (const ms of [500, 1500, 10_000]) afterwards(ms, () => tellIfRemoved());
}

/**
 * @param {string} kind @param {string} name @param {() => boolean} isKept whether the field shows the choice, as replay will demand
 * @param {Deed} [click] the click that it is otherwise
 */
function reportChoice(kind, name, isKept, click) {
  if (!widget) return false;
  const own = widget;
  // Replay narrows a list by typing the whole name, which a search may not know with its remarks.
  const narrowing = /[,(·|–—]/.test(name) ? own.deeds.findLastIndex((deed) => deed.kind === 'fill') + 1 : 0;
  const replaced = own.deeds.slice(narrowing);
  const earlier = own.chosen?.kind === kind && !narrowing && own.field.matches('[multiple], [role=combobox]') && chosenIn(own.field).length > 0 ? own.chosen : undefined;
  const options = [.../** @type {string[]} */ (earlier?.action?.options ?? []), name];
  own.chosen = { ...earlier ?? deedOf(kind), action: { options }, ways: own.ways, what: own.what, replaces: replaced.map(({ id }) => id) };
  own.deeds = [];
  report(own.chosen, own.field);
  afterwards(1000, () => {
    if (!click || !own.chosen || !stays(surfaceOf(own.field)) || isKept()) return;
    widget = null;
    if (earlier) report(earlier);
    else retract(own.chosen);
    for (const deed of [...replaced, click]) report(deed);
  });
  return true;
}

/** What each native list had chosen when it was last seen. @type {WeakMap<Element, string[]>} */
const chosenBefore = new WeakMap();

/** @param {HTMLSelectElement} select */
function chooseNativelyByHand(select) {
  // Of two options with one label, a step can give only the second's code.
  const nameFor = (/** @type {HTMLOptionElement} */ option) => [option.label, option.value].find((name) => optionCalled(select, name) === option) ?? '';
  const now = [...select.selectedOptions].map(nameFor);
  const before = select.multiple ? chosenBefore.get(select) ?? [...select.options].filter((option) => option.defaultSelected).map(nameFor) : [];
  chosenBefore.set(select, now);
  // The arrow keys pass through each option on the way.
  const again = !select.multiple && latest?.el === select && latest.deed.ways?.length ? latest.deed : undefined;
  beginGesture(select);
  const isPartOfWidget = widgetHolding(select) !== null;
  if (!isPartOfWidget) widget = null;
  const changed = { deselect: before.filter((label) => !now.includes(label)), select: now.filter((label) => !before.includes(label)) };
  for (const [kind, options] of Object.entries(changed)) {
    const deed = options.length ? again ?? deedOn(select, 'choose', kind) : undefined;
    if (deed) report({ ...deed, ways: options.includes('') ? [] : deed.ways, action: { options: options.map(oneLine) } }, select);
  }
  countGesture(select);
}
