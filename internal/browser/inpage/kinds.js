// How well an element is of the kind that a sentence names.

/** The fits, worst first. PERHAPS is never enough to act on or to pass a check. */
const [UNFIT, PERHAPS, BY_THE_WAY, PLAIN_TEXT, LOOSELY, MARKED, WELL] = [0, 1, 2, 3, 4, 5, 6];

/** The roles of each kind of container, and what a class calls one that has none. @type {Record<string, [RegExp, RegExp]>} */
const REGIONS = {
  dialog: [/^dialog$/, /^(popover|drawer|offcanvas|overlay)$/],
  table: [/^table$/, /^(table|grid|datagrid)$/],
  list: [/^(list|listbox)$/, /^list$/],
  form: [/^(form|search)$/, /^form$/],
  frame: [/^iframe$/, /^$^/],
  menu: [/^(menu|menubar)$/, /^menu$/],
  toolbar: [/^toolbar$/, /^toolbar$/],
  calendar: [/^$^/, /^(calendar|datepicker)$/],
  'top bar': [/^banner$/, /^(topbar|topnav|navbar|appbar|masthead)$/],
  navigation: [/^(navigation|menubar)$/, /^(navbar|navigation|nav)$/],
  sidebar: [/^complementary$/, /^(sidebar|sidenav|sider|aside)$/],
  footer: [/^contentinfo$/, /^footer$/],
  'main content': [/^main$/, /^main$/],
  tooltip: [/^tooltip$/, /^tooltip$/],
  spinner: [/^progressbar$/, /^(spinner|spin|loader|loading|spinnerborder)$/],
  section: [/^(region|group|complementary|article|form|tabpanel|navigation|dialog|radiogroup)$/, /^(section|panel|card|widget|banner|pane)$/],
};

/** @param {unknown} well @param {unknown} [loosely] @param {unknown} [perhaps] */
const grade = (well, loosely, perhaps) => (well ? WELL : loosely ? LOOSELY : perhaps ? PERHAPS : UNFIT);

/** @param {Purpose} purpose */
const isOperated = (purpose) => /^(click|pick|fill|choose|toggle|upload)$/.test(purpose);

/** @param {Purpose} purpose */
const isLookedInto = (purpose) => /^(read|search|scope)$/.test(purpose);

/** @param {Element} el */
const isContainer = (el) => (!isControl(el) || isEditor(el) || isDropdown(el) || (!roleOf(el) && el.childElementCount > 1)) &&
  !/^(heading|img|columnheader|rowheader)$/.test(roleOf(el)) && !/^(html|body|label|svg)$/.test(el.localName);

/** @param {Element} el */
const hasLetters = (el) => /\p{L}/u.test(textOf(el));

/** @param {Element} el @param {Purpose} purpose */
function suits(el, purpose) {
  switch (purpose) {
    case 'fill': return isField(el) || isRadioGroup(el);
    case 'choose': return isDropdown(el) || takesText(el) || roleOf(el) === 'slider' || isPressable(el) || /^(menu|menubar|navigation)$/.test(roleOf(el)) || daysOf(el).length > 0;
    case 'toggle': return isChecked(el) !== undefined || (isPressable(el) && roleOf(el) === 'button');
    case 'upload': return roleOf(el) === 'file' || isPressable(el);
    case 'scope': return isContainer(el) || isField(el) || roleOf(el) === 'columnheader';
    default: return !/^(html|body)$/.test(el.localName);
  }
}

/** @param {Element} el @param {Target} target @param {Purpose} purpose */
function fitOf(el, target, purpose) {
  const { noun = '', called } = target;
  // To pick a day in "the calendar" is to use the one that is open, however it is marked up.
  if (noun === 'calendar' && !called && purpose === 'choose' && openCalendars(document.documentElement).length) return grade(openCalendars(document.documentElement).includes(el), false);
  if (!suits(el, purpose)) return UNFIT;
  if (purpose === 'look' && called && isNoBadge(el, target.word ?? '')) return PERHAPS;
  if (noun === 'dialog' && target.word?.startsWith('confirm') && isDialog(el) && !asksToConfirm(el)) return PERHAPS;
  if (purpose === 'toggle' && isChecked(el) === undefined) return grade(false, false, called);
  if (purpose === 'upload') return grade(roleOf(el) === 'file', called && noun !== 'file field');
  if (purpose === 'choose' && /^(|list|menu|field|box|dropdown|option)$/.test(noun)) return fitToChooseIn(el, target);
  // A field with a calendar is a date picker too, and so is the button that opens one.
  if (noun === 'calendar' && called && isOperated(purpose)) return purpose === 'click' ? grade(false, isControl(el)) : grade(takesText(el), isControl(el));
  // One opens a menu or a section by the control that bears its name.
  if (/^(click|pick)$/.test(purpose) && called && /^(menu|section|dropdown)$/.test(noun)) return grade(roleOf(el) === 'combobox' || (isPressable(el) && isExpanded(el) !== undefined), isPressable(el));
  if (!noun || (noun === 'element' && (called || !target.word))) return fitWithNoNoun(el, purpose);
  return REGIONS[noun] ? fitAsRegion(el, target, purpose) : fitAsNoun(el, target, purpose);
}

/** A plain button or link holds choices only if the step says that it is a menu. @param {Element} el @param {Target} target */
function fitToChooseIn(el, { noun, called }) {
  if (isField(el) || isRadioGroup(el)) return grade(isDropdown(el) && (called || noun !== 'menu'), called);
  const opens = el.hasAttribute('aria-expanded') || el.hasAttribute('aria-haspopup') || el.localName === 'summary';
  if (isPressable(el)) return !called ? UNFIT : opens ? (noun === 'menu' ? WELL : LOOSELY) : /^(menu|dropdown)$/.test(noun ?? '') ? PLAIN_TEXT : UNFIT;
  return noun === 'menu' && called && !daysOf(el).length ? (roleOf(el) === 'navigation' ? PLAIN_TEXT : MARKED) : UNFIT;
}

/** @param {Element} el @param {Purpose} purpose */
function fitWithNoNoun(el, purpose) {
  switch (purpose) {
    case 'click': case 'pick': case 'look': return grade(isPressable(el) || isToggle(el), isControl(el) || /^(columnheader|img)$/.test(roleOf(el))) || (purpose === 'look' ? BY_THE_WAY : UNFIT);
    case 'read': case 'search': return isField(el) || isRadioGroup(el) || (isContainer(el) && roleOf(el)) ? WELL : isContainer(el) ? MARKED : grade(false, isControl(el));
    case 'scope': return roleOf(el) === 'columnheader' ? UNFIT : grade(roleOf(el) && !isField(el), !isField(el) || isDropdown(el));
    case 'fill': return grade(!isToggle(el), true);
    default: return WELL;
  }
}

/** @param {Element} el @param {Target} target @param {Purpose} purpose */
function fitAsRegion(el, { noun = '', word, called, within }, purpose) {
  const [roles, marks] = REGIONS[noun];
  if (noun === 'top bar' && closest(el, (above) => isMarkedAsBar(above, REGIONS.sidebar[1]) && !above.querySelector('h1'))) return UNFIT;
  if (/^(menu|list)$/.test(noun) && !called && /^(scope|search)$/.test(purpose) && hasPoppedUp(el) && !hasPoppedUp(parentOf(el) ?? el)) return WELL + 1;
  if (noun === 'list' && !called && !within && (inChrome(el) || isRecordsOwn(el))) return UNFIT;
  // A line of links is a menu before it is a list, and a card's tags are not the list of cards.
  if (noun === 'list' && !called && !within && isLookedInto(purpose) && roleOf(el) === 'list' && (isLineOfLinks(el) || closest(parentOf(el), isGroupOfRecords))) return BY_THE_WAY;
  // "The form" is not the search box in the bar.
  if (noun === 'form' && !called && isLookedInto(purpose) && roles.test(roleOf(el)) && inChrome(el)) return LOOSELY;
  // A table of fields with no heads only lays a form out.
  if (!called && /^(table|list)$/.test(noun) && roleOf(el) === 'table' && isLookedInto(purpose) && !headsOf(el).length && holdsField(el)) return BY_THE_WAY;
  // "The panel" is the one that the page calls so, before any other section.
  if (noun === 'section' && !called && word && marks.test(word) && isContainer(el) && isMarkedAs(el, new RegExp(`^${word}$`))) return WELL + 1;
  // Any section may be called a panel, but a form or a menu does not stand in for a banner.
  if (word === 'banner' && !called && /^(form|group|radiogroup|navigation|tabpanel|article)$/.test(roleOf(el))) return PERHAPS;
  if (roles.test(roleOf(el)) || (noun === 'calendar' && !called && openCalendars(document.documentElement).includes(el))) return WELL;
  if (!isContainer(el) && noun !== 'spinner') return UNFIT;
  if (noun === 'list' && called && isDropdown(el)) return grade(false, isLookedInto(purpose));
  const hasLooseBody = () => noun === 'table' && descendantsOf(el).slice(0, 4).some((inner) => declaredRole(inner) === 'table' && !roleOf(inner)) && !descendantsOf(el).some(isCollection);
  const repeats = () => hasLooseBody() || childElementsOf(el).some((child) => isRepeated(child) || isHeadLine(child) || (noun === 'list' && isMarkedItem(child))) && !descendantsOf(el).some(isCollection);
  if (noun === 'table' && childElementsOf(el).slice(0, 2).some(isHeadLine)) return MARKED;
  const isMarkedSo = /^(top bar|navigation|sidebar|footer|toolbar|menu)$/.test(noun) ? isMarkedAsBar : isMarkedAs;
  if (isMarkedSo(el, marks) && (noun !== 'dialog' || (hasText(el) && roleOf(el) !== 'tooltip' && (styleOf(el).position !== 'static' || wasOpened(el)))) && (!/^(table|list)$/.test(noun) || (noun === 'list' && !hasText(el)) || repeats())) return noun === 'table' && !called ? LOOSELY : MARKED;
  if (noun === 'dialog' && /^pop/.test(word ?? '') && isLookedInto(purpose) && floatsUp(el)) return LOOSELY;
  if (noun === 'dialog') return grade(false, false, !called && purpose === 'look' && mayBeDialog(el, word));
  if (noun === 'top bar') return isTopStrip(el) || (roleOf(el) === 'navigation' && boxOf(el).top + scrollY < 10) ? LOOSELY : roleOf(el) === 'navigation' ? PLAIN_TEXT : UNFIT;
  if (noun === 'sidebar') return grade(false, isSideColumn(el) || (isMarked(el, /^sidebar$/) && boxOf(el).width < innerWidth * 0.34 && boxOf(el).height > innerHeight * 0.6)) || (flanksContent(el) ? PLAIN_TEXT : UNFIT);
  if (noun === 'menu') return grade(false, roleOf(el) === 'navigation' || isListOfWays(el), !called && purpose === 'look' && hasPoppedUp(el));
  if (noun === 'navigation') return grade(false, isListOfWays(el));
  if (noun === 'list' && !called) return !isLookedInto(purpose) ? UNFIT : roleOf(el) === 'table' ? PLAIN_TEXT + 0.5 : isGroupOfRecords(el) ? PLAIN_TEXT : UNFIT;
  if (noun === 'list') return grade(false, /^(table|region|group)$/.test(roleOf(el)) || (isLookedInto(purpose) && (hasIdFor(el, called ?? '') || isGroupOfRecords(el))));
  if (noun === 'table') return grade(false, called && roleOf(el) === 'list');
  return grade(false, noun === 'section' && called && !isField(el) && (hasText(el) || el.childElementCount > 0));
}

/** A panel that floats over the middle of the page, or for a drawer down one side. @param {Element} el @param {string} [word] */
function mayBeDialog(el, word) {
  if (styleOf(el).position !== 'fixed' || !isBoxed(el) || !hasText(el) || isMessage(el) || boxOf(el).width > innerWidth * 0.75) return false;
  return coversCentre(el) || (word === 'drawer' && boxOf(el).height > innerHeight * 0.9);
}

/** Something that an action has brought up over the page, and that is neither a message nor a modal. @param {Element} el */
const floatsUp = (el) => actions > 0 && /^(fixed|absolute)$/.test(styleOf(el).position) && isJustOpened(el) && hasText(el) && !isMessage(el) && !fillsViewport(el) &&
  !(isDialog(el) && coversCentre(el) && topModal() === el && !isAttached(el, recent.pressed ?? el));

/** Some choices that an action has brought up over the page. @param {Element} el */
const hasPoppedUp = (el) => floatsUp(el) && descendantsOf(el).filter(isControl).length > 1;

/** A link with no address of its own, or in a box, is a button to whoever sees it. @param {Element} el */
const looksLikeButton = (el) => roleOf(el) !== 'link' || isBoxed(el) || !/^(?!#$|javascript:)./.test(el.getAttribute('href') ?? '') || isMarked(el, /^(btn|button)$/) || !hasLetters(el);

/** @param {Element} el */
const isIconOfButton = (el) => boxOf(el).width <= 32 && roleOf(closest(parentOf(el), isControl) ?? el) === 'button';

/** An image that did not load shows nothing. @param {Element} el */
const isBroken = (el) => el instanceof HTMLImageElement && el.complete && el.naturalWidth === 0;

/** @param {Element} el @param {Target} target @param {Purpose} purpose */
function fitAsNoun(el, target, purpose) {
  const { noun, word = '', called } = target;
  const [role, lenient] = [roleOf(el), isOperated(purpose)];
  if (word === 'login name') return grade(takesText(el) && takesLoginName(el));
  if (/^text ?area$/.test(word)) return grade(el.localName === 'textarea', isField(el) && isDocumentField(el), called && takesText(el));
  if (word === 'avatar' && !called) return isBroken(el) ? UNFIT : grade(isMarkedAs(el, /^avatar$/) || (role === 'img' && /avatar|profile/i.test(nameOf(el))), false, role === 'img');
  // "The button" that a check reads is the one just pressed, whatever it is called by now.
  if (noun === 'button' && !called && !target.nth && /^(read|search)$/.test(purpose) && isPressable(el) && wasJustPressed(el)) return WELL + 1;
  switch (noun) {
    case 'button': return grade(role === 'button', (isPressable(el) && (lenient || (called && looksLikeButton(el) && role !== 'option') || isMarkedAs(el, /^(btn|button)$/))) || (called && !lenient && !roleOf(el) && isMarked(el, /^(btn|button)$/) && isMarked(el, /^disabled$/)) || (called && isToggle(el) && (lenient || role !== 'checkbox')), called && isPressable(el));
    case 'link': return grade(role === 'link', called && isPressable(el) && (lenient || !isBoxed(el)), called && isPressable(el));
    case 'icon': return grade(isPressable(el) && !hasLetters(el), called && (isPressable(el) || (role === 'img' && !isBroken(el)) || /^(svg|i)$/.test(el.localName)));
    case 'field': case 'box': return !called && (purpose === 'toggle' || (noun === 'box' && purpose === 'click' && role === 'checkbox')) ? fitAsBox(el) : grade(takesText(el) || purpose === 'toggle' || (noun === 'box' && !called && purpose === 'look' && isToggle(el)), called && (isField(el) || isRadioGroup(el) || (purpose === 'click' && isPressable(el)) || (noun === 'box' && isLookedInto(purpose) && isContainer(el))), !called && !word && purpose === 'look' && role === 'combobox');
    case 'file field': return grade(role === 'file');
    case 'editor': return grade(isEditor(el) || (isField(el) && isDocumentField(el)), el.localName === 'textarea');
    case 'dropdown': return !called && /^(scope|search)$/.test(purpose) && !isDropdown(el) && hasPoppedUp(el) ? WELL + 1 : grade(isDropdown(el), called && (lenient ? takesText(el) || isPressable(el) : el.hasAttribute('aria-expanded') || el.hasAttribute('aria-haspopup') || el.hasAttribute('list')), called ? takesText(el) || isPressable(el) : purpose === 'look' && hasPoppedUp(el));
    case 'checkbox': return isOperated(purpose) && !called && isToggle(el) && !/radio/.test(role) ? fitAsBox(el) : grade(isToggle(el) && !/radio/.test(role), called && !/radio/.test(role) && (isChecked(el) !== undefined || (/toggle/.test(word) && isPressable(el))));
    case 'radio button': return grade(/radio$/.test(role));
    case 'slider': return grade(role === 'slider');
    case 'tab': return isLookedInto(purpose) && role === 'tabpanel' ? WELL : grade(role === 'tab' && purpose !== 'scope', isPressable(el) && (isInTabBar(el) || (called && lenient)), called && isPressable(el));
    case 'option': case 'suggestion': case 'menu item': return fitAsChoice(el, target);
    case 'heading': return grade(role === 'heading' && (called || !word.includes(' ') || el.localName === 'h1' || mainHeadingOf(document.documentElement) === el), /^(legend|caption)$/.test(el.localName) || isMarkedAs(el, /^(title|heading)$/) && (called || !word.includes(' ')));
    case 'header': return called ? grade(role === 'columnheader' || isLooseHead(el) || (role === 'heading' && !word), !word && isMarkedAs(el, /^header$/)) : word ? grade(role === 'columnheader') : Math.max(fitAsRegion(el, { noun: 'top bar' }, purpose), grade(false, role === 'heading' || isMarkedAs(el, /^header$/)));
    case 'column': return grade(!isLookedInto(purpose) && ((role === 'columnheader' && hasText(el) && (called || !headsOthers(el))) || isLooseHead(el)));
    case 'cell': return grade(!called && role === 'cell');
    case 'image': return fitAsImage(el, target);
    case 'text': return grade(!called && role === 'paragraph', called && !isLookedInto(purpose) && isPressable(el));
    case 'element': return grade(false, (/^(chip|tag)$/.test(word) && called && isChip(el)) || (/^(chip|tag|badge|pill)$/.test(word) && called && looksLikePill(el)) || isMarkedAs(el, new RegExp(`^${squeezed(word).replace(/^counter$/, 'count(er)?')}$`)));
    default: return UNFIT;
  }
}

/** "The box" of a row is the one that selects it, before a star or a pin further on. @param {Element} el */
function fitAsBox(el) {
  const row = closest(el, (above) => roleOf(above) === 'row');
  return row && /\bselect/i.test(selectorOf(row).map(nameOf).join()) && !selectorOf(row).includes(el) ? MARKED : WELL;
}

/** @param {Element} el */
function isInTabBar(el) {
  const [parent, isBar] = [parentOf(el)?.localName === 'li' ? parentOf(parentOf(el) ?? el) : parentOf(el), (/** @type {Element | null} */ bar) => bar !== null && (isMarkedAs(bar, /^(tabs|tabbar|tablist|pills)$/) || /\btabs\b/i.test(bar.getAttribute('aria-label') ?? ''))];
  const isAmongWays = parent !== null && isLineOfLinks(parent) && inChrome(parent) && isSelected(el) !== undefined;
  return isAmongWays || isMarkedAs(el, /^(tab|tablinks?)$/) || isBar(parent) || isBar(parent && parentOf(parent));
}

/** What a tab shows, if it is open. @param {Element} tab */
function panelOf(tab) {
  const named = [...referredBy(tab, 'aria-controls'), ...[document.getElementById(/^#(.+)/.exec(tab.getAttribute('href') ?? '')?.[1] ?? '') ?? []].flat()];
  const panelsIn = (/** @type {Element | null} */ holder) => outermost(descendantsOf(holder ?? tab).filter((el) => roleOf(el) === 'tabpanel' && isDrawn(el) && !holds(el, tab)));
  const panels = named.length ? named.filter(isDrawn) : panelsIn(closest(parentOf(tab), (above) => panelsIn(above).length > 0));
  return panels.length === 1 && isSelected(tab) ? panels[0] : undefined;
}

/** @param {Element} el @param {Target} target */
function fitAsImage(el, { word, called }) {
  const isImage = roleOf(el) === 'img' || (el.localName === 'svg' && (called || word === 'logo'));
  if (word !== 'logo' || called) return el instanceof HTMLImageElement && !el.complete ? PERHAPS : grade(isImage && !isBroken(el) && (called || !isIconOfButton(el)), false, isImage && !isBroken(el));
  const saysLogo = [...hintsOf(el), ...codeWords(nameOf(el))].includes('logo');
  return elementsIn([el]).some(isBroken) ? UNFIT : grade(isImage && saysLogo, isMarkedAs(el, /^(logo|brand)$/), isImage && inChrome(el));
}

/** A few words on a small, rounded patch of their own. @param {Element} el */
const looksLikePill = (el) => !roleOf(el) && boxOf(el).height < 36 && parseFloat(styleOf(el).borderTopLeftRadius) > 0 && isBoxed(el) && hasText(el) && boxOf(el).width < oneLine(textOf(el)).length * 12 + 70;

/** Whether what a step calls a badge is plainly a tab, a heading or a way to another page. @param {Element} el @param {string} word */
function isNoBadge(el, word) {
  const isOtherKind = (/** @type {Element} */ above) => /^(tab|columnheader|heading)$/.test(roleOf(above)) || (isPressable(above) && (isInTabBar(above) || (inChrome(above) && word === 'badge')));
  return /^(badge|tag|chip)$/.test(word) && !elementsIn([el]).some((inner) => isOrnament(inner) || looksLikePill(inner)) && closest(el, (above) => isOtherKind(above) && textOfNode(above) === textOfNode(el)) !== null;
}

/** A label with a button that takes it away. @param {Element} el */
const isChip = (el) => (isMarkedAs(el, /^(badge|chip|pill|tag|token|multivalue|choice)$/) || looksLikePill(el)) && descendantsOf(el).some((inner) => isPressable(inner) || inner.localName === 'svg');

/** @param {Element} el @param {Target} target */
function fitAsChoice(el, { noun, word, called }) {
  if (word === 'filter' && (isChip(el) || (called && isField(el) && !isToggle(el)))) return LOOSELY;
  if (/^(option|menuitem|menuitemcheckbox|menuitemradio|treeitem)$/.test(roleOf(el))) return el instanceof HTMLOptionElement ? (noun === 'option' ? MARKED : UNFIT) : WELL;
  const floats = () => closest(el, (above) => /^(fixed|absolute)$/.test(styleOf(above).position)) !== null;
  if (!called) return grade(false, roleOf(el) === 'listitem' && (noun === 'menu item' ? inChrome(el) || floats() : noun === 'suggestion' && (closest(el, floatsUp) !== null || isMarked(listOf(el), /^(autocomplete|suggestions?|typeahead)$/))));
  if (closest(el, (above) => roleOf(above) === 'combobox' && !floats()) || !(isPressable(el) || isToggle(el))) return UNFIT;
  return floats() ? MARKED : word === 'filter' && cellAround(el) && (roleOf(el) !== 'button' || declaredRole(cellAround(el) ?? el) === 'cell') ? PERHAPS : LOOSELY;
}

/**
 * Plain text may be a target, but no heading or paragraph for a click: one that stands in for a missing
 * button would swallow the click unnoticed.
 * @param {Element} el @param {Target} target @param {Purpose} purpose
 */
function fitAsText(el, { noun = '', word = '' }, purpose) {
  const control = closest(el, isControl);
  const own = oneLine(textOf(el));
  if (isLookedInto(purpose) || !/^(click|pick|look)$/.test(purpose) || (control && isField(control) && !isToggle(control) && roleOf(control) !== 'listbox')) return UNFIT;
  if (purpose !== 'look' && !control && closest(el, (above) => (/^(heading|paragraph|status|alert)$/.test(roleOf(above)) || above.localName === 'legend') && oneLine(textOf(above)) === own)) return UNFIT;
  // "Archive" is no part of "Archive note", but it is of a card that has it on a line of its own.
  if (control && control !== el && !startsLine(el) && /\p{L}/u.test(oneLine(textOf(control)).replace(own, ''))) return UNFIT;
  if (/^(option|suggestion|menu item)$/.test(noun)) {
    const floats = closest(el, (above) => /^(fixed|absolute)$/.test(styleOf(above).position));
    return floats ? MARKED : closest(el, (above) => roleOf(above) === 'listitem') && purpose !== 'look' ? PLAIN_TEXT : UNFIT;
  }
  if (noun === 'heading') return closest(el, (above) => looksLikeTitle(above) && oneLine(textOf(above)) === own) && !inChrome(el) ? PERHAPS : UNFIT;
  if (noun === 'cell') return cellAround(el) ? WELL : UNFIT;
  if (purpose === 'look' && isNoBadge(el, word)) return PERHAPS;
  return /^(|text|element)$/.test(noun) || (purpose !== 'look' && /^(menu|section|dropdown)$/.test(noun)) ? PLAIN_TEXT : UNFIT;
}
