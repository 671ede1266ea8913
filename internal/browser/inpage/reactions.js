// What a click must bring about, where its control promises something.
// Each promise is noted before the click, and returns a test that says what is still lacking.

/** @typedef {() => string | false} Lack */

/** Says why the click that was last prepared has not had its result. A document that had none is that result. @type {Lack} */
let clickLacks = () => false;

/** Says why a click has not led to its page. A document that had no such click is that page, unless the server has none. @type {(status: number) => string | false} */
let arrivalLacks = (status) => (status === 404 || status === 410 || status >= 500) && `the server answers ${status}`;

const drawnElements = () => elementsIn([document.documentElement]).filter(isDrawn);

const openDialogs = () => elementsIn([document.documentElement]).filter((el) => isDialog(el) && isDrawn(el)).length;

/** @param {Element} el */
const stays = (el) => el.isConnected && isDrawn(el);

/** The control itself, or the one that it labels, if that has such a role. @param {Element} control @param {RegExp} role */
const controlled = (control, role) => [control, control instanceof HTMLLabelElement ? control.control : null].find((own) => own && role.test(roleOf(own)));

/** An option replaces the one that its dropdown shows. @param {Element} option @returns {Lack | undefined} */
function replacesChoice(option) {
  const opener = roleOf(option) === 'option' ? closest(recent.pressed ?? null, (el) => roleOf(el) === 'combobox' || el.matches('[aria-haspopup=listbox]')) : null;
  const before = opener ? textOfNode(opener) : '';
  const isShownOne = (/** @type {Element} */ el) => roleOf(el) === 'option' && labelOf(textOf(el)) === labelOf(before);
  if (!opener || !before || isShownOne(option) || !descendantsOf(listOf(option)).some(isShownOne)) return undefined;
  return () => stays(opener) && textOfNode(opener) === before && !openDialogs() && `the dropdown still shows ${quoted(before)}`;
}

/** An option of an empty field ends up in that field, or somewhere on the page. @param {Element} option @returns {Lack | undefined} */
function fillsDropdown(option) {
  const [field, text, address] = [recent.pressed, textOf(option), location.href];
  if (roleOf(option) !== 'option' || !field?.matches('input[role=combobox]') || valueOf(field)) return undefined;
  const isKept = () => containsWords(textOf(document.documentElement), text) || elementsIn([document.documentElement]).some((el) => takesText(el) && containsWords(valueOf(el) ?? '', text));
  return () => stays(field) && !valueOf(field) && location.href === address && !isKept() && !openDialogs() && 'the dropdown is still empty';
}

/** An app may refuse a tick, but then it does something. @param {Element} control @returns {Lack | undefined} */
function togglesBox(control) {
  const box = controlled(control, /^(checkbox|switch)$/);
  const state = () => [box && isChecked(box), changes, tasksBegun].join();
  const before = state();
  return box ? () => stays(control) && state() === before && `it is still ${isChecked(box) ? '' : 'not '}checked` : undefined;
}

/** @param {Element} control @returns {Lack | undefined} */
function opensPopup(control) {
  if (!control.matches('[aria-haspopup]:not([aria-haspopup=false], [aria-expanded], [popovertarget], input)')) return undefined;
  const before = drawnElements().length;
  return () => stays(control) && drawnElements().length === before && 'nothing has opened';
}

/** @param {Element} control @returns {Lack | undefined} */
function selectsItself(control) {
  const radio = controlled(control, /^radio$/);
  if (radio) {
    const before = openDialogs();
    return () => stays(control) && isChecked(radio) === false && openDialogs() === before && 'it is still not selected';
  }
  const isTab = roleOf(control) === 'tab' || (isInTabBar(control) && hasLetters(control) && !VERB.test(wordsOf(textOf(control))[0]) && !control.hasAttribute('aria-expanded'));
  const isUnselected = isTab ? isSelected(control) === false : roleOf(control) === 'option' && control.getAttribute('aria-selected') === 'false';
  return isUnselected ? () => stays(control) && !isSelected(control) && !openDialogs() && 'it is still not selected' : undefined;
}

/** @param {Element} control @returns {Lack | undefined} */
function closesDialog(control) {
  const [dialog, name] = [closest(control, isDialog), labelOf(nameOf(control))];
  if (!dialog || !/^(close( (dialog|modal|window))?|cancel|no|dismiss|[×✕✖x])$/.test(name) || closest(control, (above) => above !== dialog && holds(dialog, above) && isMessage(above))) return undefined;
  // Cancel may also end an edit inside the dialog, and No may answer a question of its form.
  const state = () => [openDialogs(), name === 'cancel' && textOf(dialog), name === 'no' && changes].join();
  const before = state();
  return () => stays(dialog) && state() === before && 'the dialog is still open';
}

/** @param {Element} control @returns {Lack | undefined} */
function closesMessage(control) {
  const message = /^(close|dismiss|[×✕✖x])$/.test(labelOf(nameOf(control))) ? closest(parentOf(control), isMessage) : null;
  const before = message && textOf(message);
  return message ? () => stays(message) && textOf(message) === before && 'the message is still there' : undefined;
}

/** A header that is clicked to sort by it moves the rows, unless they are in its order already. @param {Element} head @returns {Lack} */
function sortsRows(head) {
  const [table, name] = [tableOf(head) ?? head, headText(head)];
  const values = () => cellsUnder([table], name).map(({ parts }) => textOfNodes(parts));
  const before = values().join('\n');
  return () => stays(table) && values().join('\n') === before && [true, false].every((descending) => areSorted(values(), descending) === NO) && 'the rows did not change';
}

/** A way to a page changes the address or what is shown, unless that page is open already. @param {Element | undefined} el @returns {Lack} */
function leadsToPage(el) {
  const control = closest(el ?? null, isControl) ?? el;
  if (!control || isField(control) || control.matches('[target]:not([target=_self])')) return () => false;
  const address = () => location.href.replace(/#!?$/, '');
  const view = () => [address(), textOf(document.documentElement), drawnElements().map((one) => one.getAttribute('src') ?? '').join('')].join('\n');
  const [before, name] = [view(), labelOf(withoutCount(control)) || labelOf(nameOf(control))];
  const wasOpen = isSelected(control) || (control instanceof HTMLAnchorElement && !control.matches('[href^="#"], [href=""]') && control.href === address());
  // One of several titles heads only a part of some page.
  const isHeaded = () => (!control.matches('[href="#"]') || pageCalled(name).length > 0) &&
    drawnElements().some((one) => roleOf(one) === 'heading' && !holds(one, control) && !holds(control, one) && labelOf(textOf(one)) === name);
  return () => !wasOpen && view() === before && !isHeaded() && 'the page did not change';
}

/** Notes what a click on an element must bring about, and reports whether there is anything. @param {Element} el */
function expectOfClick(el) {
  const control = closest(el, (above) => isControl(above) || isLabel(above));
  const promised = control
    ? replacesChoice(control) ?? fillsDropdown(control) ?? togglesBox(control) ?? opensPopup(control) ?? selectsItself(control) ?? closesDialog(control) ?? closesMessage(control)
    : () => signsOfLife() === beforeClick && 'it is only text, and the page did not react';
  clickLacks = promised ?? clickLacks;
  return promised !== undefined;
}

/** Notes that the next click on an element must lead to its page. @param {Element | undefined} el */
function expectArrival(el) {
  const head = closest(el ?? null, (above) => roleOf(above) === 'columnheader');
  const [pageLacks, orderLacks] = [leadsToPage(el), head && sortsRows(head)];
  return (arrivalLacks = () => pageLacks() || (orderLacks?.() ?? false));
}
