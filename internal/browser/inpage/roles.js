// What kind of thing an element is. Roles are ARIA's, and are inferred where
// the markup leaves out what a person plainly sees.

/** @type {Record<string, string>} */
const TAG_ROLES = {
  button: 'button', summary: 'button', textarea: 'textbox', option: 'option', dialog: 'dialog', iframe: 'iframe',
  frame: 'iframe', h1: 'heading', h2: 'heading', h3: 'heading', h4: 'heading', h5: 'heading', h6: 'heading',
  ul: 'list', ol: 'list', menu: 'list', li: 'listitem', table: 'table', form: 'form', fieldset: 'group',
  details: 'group', nav: 'navigation', main: 'main', aside: 'complementary', section: 'region', article: 'article',
  header: 'banner', footer: 'contentinfo', img: 'img', p: 'paragraph', output: 'status', progress: 'progressbar',
  search: 'search', figure: 'figure',
};
/** @type {Record<string, string>} */
const INPUT_ROLES = {
  checkbox: 'checkbox', radio: 'radio', range: 'slider', number: 'spinbutton', search: 'searchbox', file: 'file',
  submit: 'button', button: 'button', reset: 'button', image: 'button', hidden: '',
};
/** @type {Record<string, string>} */
const ROLE_ALIASES = { alertdialog: 'dialog', gridcell: 'cell', grid: 'table', treegrid: 'table', image: 'img', none: '', presentation: '' };
const TOGGLE_ROLES = new Set(['checkbox', 'radio', 'switch', 'menuitemcheckbox', 'menuitemradio']);
const FIELD_ROLES = new Set([...TOGGLE_ROLES, 'textbox', 'searchbox', 'combobox', 'listbox', 'spinbutton', 'slider', 'file', 'radiogroup']);
const CONTROL_ROLES = new Set([...FIELD_ROLES, 'button', 'link', 'tab', 'option', 'menuitem', 'treeitem']);
const LANDMARK_ROLES = new Set(['banner', 'navigation', 'complementary', 'contentinfo', 'main', 'dialog']);
const CELL_ROLES = new Set(['cell', 'columnheader', 'rowheader']);

/** What a build adds to a component's name: "Card_root__x1y2z" is a card. */
const BUILD_SUFFIX = /([-_]root)?(_{1,3}(?=[A-Za-z]*\d|[a-z]*[A-Z][a-z]?[A-Z])\w{5,8}(_\d+)?)?$/;

/** The words of each class, id, test id and custom tag. A utility for some state, such as "active:bg-blue", says nothing of the element. */
const marksOf = perLook((el) => {
  const names = el.hasAttributes() ? [...el.classList, el.id, el.getAttribute('data-testid')] : [];
  return [...names, el.localName.includes('-') ? el.localName : ''].flatMap((name) => (name && !/[:[]/.test(name) ? [codeWords(name.replace(BUILD_SUFFIX, ''))] : []));
});

const markedAs = perLook((el) => marksOf(el).flat());

/** Whether a class or an id says what the element is: "cart-table" is a table, and "table-wrapper" is not. @param {Element} el @param {RegExp} noun */
const isMarkedAs = (el, noun) => marksOf(el).some((words) => noun.test(words.at(-1) ?? '') || (words.length > 1 && noun.test(words.slice(-2).join(''))));

/** @param {Element} el @param {RegExp} word */
const isMarked = (el, word) => markedAs(el).some((own) => word.test(own));

/** @type {(el: Element) => string} */
const declaredRole = perLook((el) => {
  const explicit = el.getAttribute('role')?.trim().split(/\s+/)[0];
  const role = explicit ? ROLE_ALIASES[explicit] ?? explicit : '';
  if (role || (explicit && !el.matches('a, button, input, select, textarea'))) return role;
  if (el instanceof HTMLInputElement) return INPUT_ROLES[el.type] ?? 'textbox';
  if (el instanceof HTMLSelectElement) return el.multiple || el.size > 1 ? 'listbox' : 'combobox';
  if (isEditor(el)) return 'textbox';
  if (el.localName === 'a') return el.hasAttribute('href') || reactsToClicks(el) ? 'link' : '';
  if (el.localName === 'tr') return 'row';
  if (el.localName === 'td' || el.localName === 'th') return cellRole(el);
  if (el.matches('header, footer') && el.parentElement?.closest('article, aside, dialog, li, [role=dialog]')) return '';
  return TAG_ROLES[el.localName] ?? '';
});

/** @param {Element} cell */
function cellRole(cell) {
  const row = cell.parentElement;
  if (row?.parentElement?.localName === 'thead') return 'columnheader';
  if (cell.localName === 'td') return 'cell';
  return row?.querySelector(':scope > td') ? 'rowheader' : 'columnheader';
}

/** @type {(el: Element) => string} */
const roleOf = perLook((el) => {
  const role = declaredRole(el);
  if (role === 'row') return holdsData(el) ? 'row' : '';
  if (role === 'table' && isOnlyHead(el)) return '';
  // Some dropdowns call the text of their choice a text box.
  if (role === 'textbox' && !el.matches('input, textarea') && !isEditor(el) && closest(parentOf(el), (above) => declaredRole(above) === 'combobox')) return '';
  if (role === 'button' && el.getAttribute('aria-haspopup') === 'listbox') return 'combobox';
  // Only what opens a menu can be collapsed and still be seen.
  if (role === 'menu' && el.hasAttribute('aria-expanded') && el.hasAttribute('aria-haspopup')) return 'button';
  if (role === 'group' && segmentsOf(el).length + codeBoxesOf(el).length > 0) return 'textbox';
  if (role && role !== 'region' && role !== 'complementary') return role;
  if (looksLikeDialog(el) && !closest(parentOf(el), (above) => roleOf(above) === 'dialog')) return 'dialog';
  return role || (looksLikeSlider(el) ? 'slider' : looksLikeDropdown(el) ? 'combobox' : '');
});

/** Tags whose own role is never taken for a dialog's. They are most of a large page. */
const SETTLED_TAGS = new Set(['tr', 'td', 'th', 'li', 'button', 'option', 'img', 'p']);

/** @param {Element} el */
const isDialog = (el) => (!SETTLED_TAGS.has(el.localName) || el.hasAttribute('role')) && roleOf(el) === 'dialog';

/** @param {Element} el */
function looksLikeDialog(el) {
  const { position } = styleOf(el);
  if (position !== 'fixed' && position !== 'absolute') return false;
  const dims = (/** @type {Element} */ layer) => /^rgba\(.*, 0\.\d+\)$|\/ 0\.\d+\)$/.test(styleOf(layer).backgroundColor);
  const named = isMarked(el, /^(modal|dialog|popup|lightbox)$/);
  if (!named && !(fillsViewport(el) && [el, ...childElementsOf(el)].some(dims))) return false;
  return hasText(el) && !descendantsOf(el).some((inner) => declaredRole(inner) === 'dialog');
}

/** @param {Element} el */
function looksLikeDropdown(el) {
  if (!/^(div|span)$/.test(el.localName) || !isMarked(el, /^(select|multiselect|combobox|dropdown)$/)) return false;
  if (isMarked(el, /^(option|item|menu|list)s?$/) || !reactsToClicks(el)) return false;
  const inControl = closest(parentOf(el), (above) => CONTROL_ROLES.has(roleOf(above)));
  return !inControl && !descendantsOf(el).some((inner) => CONTROL_ROLES.has(declaredRole(inner)) && declaredRole(inner) !== 'option' && isDrawn(inner));
}

/** @param {Element} el */
function reactsToClicks(el) {
  if (clickListeners.has(el) || (el instanceof HTMLElement && el.onclick)) return true;
  const parent = parentOf(el);
  return styleOf(el).cursor === 'pointer' && !(parent && styleOf(parent).cursor === 'pointer');
}

/** @param {Element} el */
const isField = (el) => FIELD_ROLES.has(roleOf(el));

/** @param {Element} el */
const isToggle = (el) => TOGGLE_ROLES.has(roleOf(el));

/** @param {Element} el */
const isPressable = (el) => isControl(el) && !isField(el);

/** @param {Element} el */
const takesText = (el) => /^(textbox|searchbox|spinbutton)$/.test(roleOf(el)) || (roleOf(el) === 'combobox' && el.localName === 'input' && !isReadOnly(el));

/** @param {Element} el */
const isRadioGroup = (el) => roleOf(el) === 'radiogroup' || (roleOf(el) === 'group' && descendantsOf(el).some((inner) => roleOf(inner) === 'radio')) || holdsLooseRadios(el);

/** Radio buttons of one name are a group to a person, with or without a fieldset. It is the smallest block that holds them all. */
const holdsLooseRadios = perLook((el) => {
  const first = el.childElementCount > 1 && /^(div|span|ul|p)$/.test(el.localName) && !el.hasAttribute('role') ? el.querySelector('input, select, textarea') : null;
  if (!(first instanceof HTMLInputElement) || first.type !== 'radio' || !first.name || el.closest('fieldset, [role=radiogroup], [role=group]')) return false;
  const fields = [...el.querySelectorAll('input, select, textarea')];
  const isPeer = (/** @type {Element} */ field) => field.matches('[type=radio]') && field.getAttribute('name') === first.name;
  return fields.length > 1 && fields.every(isPeer) && !childElementsOf(el).some((child) => child.contains(first) && child.contains(fields.at(-1) ?? null));
});

/** @param {Element} el */
const isDropdown = (el) => /^(combobox|listbox)$/.test(roleOf(el)) || isRadioGroup(el);

/** @param {Element} el */
const isCollection = (el) => /^(list|table|listbox)$/.test(roleOf(el));

/** The wrapper of a whole page is often named after the bars that it has. @param {Element} el */
const wrapsPage = (el) => el.matches('html, body') || el.querySelector('main, [role=main]') !== null ||
  (boxOf(el).width > innerWidth * 0.9 && boxOf(el).height > innerHeight * 0.6 && textOf(el).length > textOf(document.body).length * 0.9);

/** Whether a class or an id says that the element is a bar of some kind, and not that it has one. @param {Element} el @param {RegExp} bar */
const isMarkedAsBar = (el, bar) => isMarkedAs(el, bar) && !marksOf(el).some((words) => /^(with|without|has|no)$/.test(words.at(-2) ?? '') && bar.test(words.at(-1) ?? '')) && !wrapsPage(el);

/** Menus, bars and pagers are on every page, and are not what it is about. @type {(el: Element) => boolean} */
const inChrome = perLook((el) => {
  const parent = parentOf(el);
  const isPageBar = /^(banner|contentinfo)$/.test(roleOf(el)) && !closest(el, (above) => /^(main|region)$/.test(roleOf(above)));
  return isPageBar || /^(navigation|menu|menubar|tablist|toolbar)$/.test(roleOf(el)) || isMarkedAsBar(el, /^(pagination|breadcrumbs?|navbar|nav)$/) || isListOfWays(el) || (parent !== null && inChrome(parent));
});

/** Containers that listen for their children's clicks are no controls themselves. */
const isControl = perLook((el) => {
  if (CONTROL_ROLES.has(roleOf(el))) return true;
  if (el === document.body || !reactsToClicks(el) || /^(list|table|dialog|form|menu|tablist|toolbar)$/.test(roleOf(el))) return false;
  return styleOf(el).cursor === 'pointer' || descendantsOf(el).length <= 12;
});

const MESSAGE_SELECTOR = [
  '[role=alert]', '[role=status]', '[role=log]', '[aria-live=polite]', '[aria-live=assertive]', 'output',
  ...['toast', 'snack', 'notif', 'flash', 'alert'].flatMap((word) => [`[class*=${word} i]`, `[id*=${word} i]`]),
].join(',');

/** @param {Element} el */
const isMessage = (el) => el.matches(MESSAGE_SELECTOR) && !el.matches('html, body, a, button, input, form, label');

/** The stack that toasts are put in is no toast itself. @param {Element} el */
function holdsMessages(el) {
  const inner = childElementsOf(el).filter((child) => isMessage(child) && hasText(child));
  return inner.length > 0 && (isMarked(el, /^(container|wrapper|stack|region|group|list|toasts|notifications)$/) || inner.some((child) => child.hasAttribute('role')));
}

/** @param {Element} el @param {string} role */
function hasRole(el, role) {
  if (role === 'control') return isControl(el);
  if (role === 'editor') return isEditor(el);
  if (role === 'field') return isField(el);
  if (role === 'message') return isMessage(el) && hasText(el) && !holdsMessages(el);
  return role === 'dialog' ? isDialog(el) : roleOf(el) === role;
}

/** The dialog in front, if it shuts off the page behind it. */
function topModal() {
  const corner = elementAt(2, innerHeight - 2);
  const backdrop = corner && closest(corner, fillsViewport);
  const dialogs = elementsIn([document.documentElement]).filter((el) => isDialog(el) && isDrawn(el));
  const modals = dialogs.filter((el) => backdrop || el.matches(':modal, [aria-modal=true]'));
  const inFront = modals.filter((el) => {
    const box = overlap(boxOf(el), viewport());
    const hit = elementAt((box.left + box.right) / 2, (box.top + box.bottom) / 2);
    return hit && holds(el, hit);
  });
  return (inFront.length ? inFront : modals).at(-1);
}
