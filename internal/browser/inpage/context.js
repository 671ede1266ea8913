// What the scenario has just done tells which of several like things a step means.

/** @type {{used: Element[], pressed?: Element, field?: Element, spot?: {x: number, y: number}}} */
const recent = { used: [] };

/** @param {Element} el */
function noteUse(el) {
  recent.used = [...recent.used.slice(-20), el];
}

/** Whether a control is the one that was last pressed, or has been drawn in its place. @param {Element} el */
function wasJustPressed(el) {
  const { pressed, spot } = recent;
  return pressed !== undefined && spot !== undefined && (pressed.isConnected ? holds(el, pressed) : isNew(el) && holds(el, elementAt(spot.x, spot.y) ?? document));
}

/** Whether an option is one of the dropdown that has just been opened, if one has. @param {Element} option */
function isOnOffer(option) {
  const opener = closest(recent.pressed ?? null, (el) => roleOf(el) === 'combobox' || el.matches('[aria-haspopup]:not([aria-haspopup=dialog]), [data-toggle=dropdown], [data-bs-toggle=dropdown]') || isMarkedAs(el, /^(dropdown|dropdowntoggle|select)$/));
  if (!opener || opener instanceof HTMLSelectElement || opener.getAttribute('aria-expanded') === 'false') return true;
  const popups = [...referredBy(opener, 'aria-controls'), ...referredBy(opener, 'aria-owns')].filter(isDrawn);
  if (popups.length) return popups.some((popup) => holds(popup, option));
  const floats = closest(option, (el) => /^(fixed|absolute)$/.test(styleOf(el).position) && !holds(el, opener)) !== null;
  return floats || isNew(option) || (parentOf(opener) !== document.body && holds(parentOf(opener) ?? opener, option) && !inChrome(option));
}

/** Whether a thing belongs to an item of the same kind inside this one: a reply's button is not its comment's. @param {Element} el @param {Element} item */
function isOfInnerItem(el, item) {
  const inner = closest(parentOf(el), (above) => above === item || (shapeOf(above) === shapeOf(item) && (declaredRole(above) !== '' || above.classList.length > 0)));
  return inner !== null && inner !== item && holds(item, inner) && /\p{L}/u.test(oneLine(textOf(inner)).replace(oneLine(textOf(el)), ''));
}

/** The link that heads a value's card, if only markup names the value, and the card stands under a side title. @param {Element} el @param {string} name */
function teaserAround(el, name) {
  const card = closest(parentOf(el), (above) => piecesOf([above]).length > 1);
  const link = card && card !== document.body && !containsWords(textOf(card), name) ? closest(piecesOf([card])[0], (above) => roleOf(above) === 'link') : null;
  const title = card && link ? oneLine(titleBefore(card)) : '';
  return link && title && title !== oneLine(document.querySelector('h1')?.textContent ?? '') ? textOf(link) : '';
}

/** Whether some action in this document has added a thing, or changed how it is drawn. @param {Element} el */
const wasOpened = (el) => closest(el, (own) => Boolean(addedAfter.get(own) || (restyledAfter.get(own) && !own.matches('html, body, main')))) !== null;

/** Whether a thing has come up in one of the last few actions, by itself and not with the whole view. @param {Element} el */
const isJustOpened = (el) => isDrawn(el) && [el, parentOf(el), parentOf(parentOf(el) ?? el)].some((own) => own && !own.matches('html, body, main') && Math.max(addedAfter.get(own) ?? 0, restyledAfter.get(own) ?? 0) > Math.max(actions - 4, 0));

/** A notice about cookies is often marked as a dialog, and is not the one that an action is to open. @param {Element} dialog */
function standsBy(dialog) {
  return actions > 0 && !wasOpened(dialog) && !coversCentre(dialog) && styleOf(dialog).position === 'fixed' && !dialog.matches(':modal, [aria-modal=true]');
}

/** Whether a list with items stands between its title and the next, under a line such as "No orders yet". @param {Element} list */
function followsLack(list) {
  const outer = closest(list, (el) => textOf(parentOf(el) ?? el).trim() !== textOf(list).trim()) ?? list;
  const before = siblingsOf(outer, -1).filter(isElement).filter(hasText).slice(0, 2);
  const lines = before.slice(0, before.some(isTitle) ? before.findIndex(isTitle) : undefined).filter((el) => el.matches('p, div') && !el.childElementCount);
  return lines.some((line) => saysNothingIsHere(textOf(line))) && itemsIn([list]).length > 0;
}

/** Why a match may not be what is meant, given where it is and what came before; empty if nothing speaks against it. @param {Element} el @param {Found} scope @param {Target} target @param {Purpose} purpose */
function doubtInContext(el, scope, { noun, role, word, called, name, beside, unquoted, within }, purpose) {
  if ((noun ?? role) === 'dialog' && !(called ?? name ?? beside) && standsBy(el)) return `${describe(el)} has been at the edge of the page since it loaded, so it may not be a dialog.`;
  const isButton = () => roleOf(closest(el, isControl) ?? el) === 'button' && !isOrnament(el) && textOfNode(closest(el, isControl) ?? el) === textOfNode(el);
  if (noun === 'element' && /^(badge|tag|indicator)$/.test(word ?? '') && purpose === 'look' && isButton()) return `There is only ${describe(el)}.`;
  if (!called && scope.el !== document.documentElement && !isControl(el) && emptyNoticeBefore(el, scope)) return 'It is under another heading, after an empty-state message.';
  if ((called ?? beside) && noun !== 'column' && isCollection(el) && !nameOf(el) && followsLack(el)) return 'It comes after an empty-state message, so it may be a different list.';
  if (scope.item && isControl(el) && isOfInnerItem(el, scope.el)) return `${describeInPlace(el)} belongs to a nested item.`;
  const teaser = purpose === 'read' && called && !within && !isControl(el) && !cellAround(el) ? teaserAround(el, called) : '';
  if (teaser) return `It belongs to ${quoted(teaser)}, which links to another page.`;
  if (purpose === 'click' && (noun ?? role) === 'option' && !within && !isOnOffer(el)) return `${describeInPlace(el)} is not among the options that just appeared.`;
  if (unquoted && called === 'close' && isDialog(scope.el) && closest(el, (above) => above === scope.el || isMessage(above)) !== scope.el) return 'That button closes a message, not the dialog.';
  if (!unquoted || called !== 'submit' || within) return '';
  const form = el.closest('form');
  const isAside = (/** @type {Element} */ own) => inChrome(own) || declaredRole(own) === 'search';
  const others = [...document.forms].filter((own) => own !== form && isDrawn(own) && holdsField(own));
  const isOther = recent.field?.isConnected ? form !== recent.field.closest('form') : form !== null && others.some((own) => isAside(form) || !isAside(own));
  if (isOther) return `${describe(el)} may submit a different form.`;
  const hasChoice = form !== null && descendantsOf(form).some((other) => other !== el && roleOf(other) === 'button' && isDrawn(other) && hasLetters(other) && !/^(back|cancel)\b/.test(labelOf(nameOf(other))));
  return (hasChoice ? /^(back|previous|cancel|reset|clear|delete|remove|discard)\b/ : /^(back|previous|cancel|reset|clear)\b/).test(labelOf(nameOf(el))) ? `It is called ${quoted(nameOf(el))}.` : '';
}

/** @type {(link: Target | undefined) => boolean} */
const isCounted = (link) => link !== undefined && (Boolean(link.nth) || isCounted(link.within));

/** "It" is the very thing, and not what has taken its place in a list. @param {Found} found @param {Target} target */
function doubtAboutIt({ el }, target) {
  return target.touched && isCounted(target) && !recent.used.some((used) => holds(el, used)) ? 'A different element is now at that position.' : '';
}
