// Which page this is, and which link leads to another, by the app's own titles, headings and addresses.

/** Words that apps use for one and the same thing. */
const SAME_ACTIONS = ['login signin logon', 'logout signout logoff signoff', 'register signup registration createaccount createanaccount'].map((words) => words.split(' '));

/** A name as it would be whatever its spelling, number or choice among the usual words. @param {string} name */
function gistOf(name) {
  const own = squeezed(name.replace(/^\s*(the|my|your|our|all)\s+(?=\S)|\s+(page|screen)\W*$/gi, ''));
  return SAME_ACTIONS.find((words) => words.includes(own))?.[0] ?? singular(own);
}

/** The last part of an address, with the one before it too. A page of one record is not that of its list. @param {URL | Location | HTMLAnchorElement} url */
function namesInAddress({ pathname, hash }) {
  const parts = (/^#!?\//.test(hash) ? hash.split('?')[0].slice(1) : pathname).replace(/(\/index)?\.\w{2,5}$/, '').split('/').filter((part) => /\w/.test(part));
  return parts.length ? [parts.slice(-1), parts.slice(-2), parts.slice(-2).reverse()].map((some) => some.join(' ')) : ['home'];
}

/** With no heading of the first level, the page is headed by the one in the largest type. */
const mainHeadingOf = perLook((root) => {
  const headings = elementsIn([root]).filter((el) => roleOf(el) === 'heading' && hasText(el) && !closest(el, (above) => isDialog(above) || /^(complementary|navigation|contentinfo)$/.test(roleOf(above))));
  const own = headings.filter((el) => !inChrome(el));
  const [largest, next] = (own.length ? own : headings).sort((a, b) => parseFloat(styleOf(b).fontSize) - parseFloat(styleOf(a).fontSize));
  return largest && !headings.some((el) => el.localName === 'h1') && (!next || styleOf(next).fontSize !== styleOf(largest).fontSize) ? largest : null;
});

/** Whether the page is that of one thing of a kind, as /tickets/5 is a ticket's. @param {string} word */
function isPageOfOne(word) {
  const parts = `${location.pathname}/${location.hash}`.split(/[/#?!]+/).filter(Boolean);
  return singular(word) === word && (parts.slice(0, -1).some((part, i) => hasNoun(part, word) && parts.length - i <= 3) || drawnElements().filter((el) => roleOf(el) === 'heading' && new RegExp(`^${word} #?\\d`, 'iu').test(textOfNode(el))).length === 1);
}

/** The page itself, if it goes by a name. @param {string} name @returns {Found[]} */
function pageCalled(name) {
  const [root, gist] = [document.documentElement, gistOf(name)];
  if (window !== top) return [];
  if (/^\d+$/.test(gist)) return drawnElements().some((el) => textOfNode(el) === gist && turnsTo(el, gist) && isSelected(el)) ? [ranked(whole(root), WELL)] : [];
  const headings = drawnElements().filter((el) => roleOf(el) === 'heading' && hasText(el) && !inChrome(el) && !closest(el, isDialog));
  const level = Math.min(...headings.map(levelOf));
  const leading = headings.filter((el) => levelOf(el) === level);
  // A heading at the top of every page may be the site's name, with the page's own just below it.
  const own = [...leading.length < 3 ? leading.slice(0, 1) : [], ...headings.filter((el) => levelOf(el) === level + 1).filter((_, __, all) => all.length === 1)].map(withoutCount);
  const titles = document.title.split(/\s[-–—·|•:»›/]+\s|:\s/).slice(0, 1);
  const isShownSo = [...own, ...titles].some((text) => gistOf(text) === gist);
  if (!isShownSo && !namesInAddress(location).some((text) => gistOf(text) === gist)) return [];
  const others = drawnElements().filter((el) => roleOf(el) === 'link' && inChrome(el) && el instanceof HTMLAnchorElement && el.href !== location.href && namesInAddress(el)[0] !== 'home').map((el) => gistOf(withoutCount(el)));
  const rival = own.some((text) => gistOf(text) === gist) ? undefined : own.find((text) => others.includes(gistOf(text)) || (gist !== 'login' && gistOf(text) === 'login'));
  const why = unfitForDenial(hearing.request.status ?? 0) ? 'This is an error page, or a blank one.' : rival ? `The heading of the page is ${quoted(rival)}.` : undefined;
  return [{ ...ranked(whole(root), WELL), doubt: why }];
}

/** Whether a control of a pager leads to the next page, the previous one, or that of a number. @param {Element} el @param {string} which */
function turnsTo(el, which) {
  const names = [nameOf(el), textOf(el)].map((text) => labelOf(text).replace(/^go to (the )?/, '').replace(/^prev\b/, 'previous'));
  if (names.includes(`${which} page`) || names.includes(`page ${which}`) || el.getAttribute('rel') === which.replace('previous', 'prev')) return true;
  const inPager = closest(el, (above) => /\bpag(es|er|ing|ination|inator)\b/i.test(`${markedAs(above).join(' ')} ${above.getAttribute('aria-label')}`)) !== null;
  return names.includes(which) ? inPager || which === 'next' || which === 'previous' : inPager && !hasLetters(el) && /\D/.test(which) && (bearingAsIcon(el, which, true, true) !== undefined || endsPageNumbers(el, which));
}

/** A nameless arrow just after the last page number leads on, and one just before the first leads back. @param {Element} el @param {string} which */
function endsPageNumbers(el, which) {
  const own = parentOf(el)?.localName === 'li' ? parentOf(el) ?? el : el;
  const [inward, outward] = [-1, 1].map((side) => siblingsOf(own, (which === 'next' ? side : -side) < 0 ? -1 : 1).filter(isElement));
  return !nameOf(el) && !hasText(el) && /^\d+$/.test(textOfNode(inward[0] ?? own)) && !outward.some(hasText);
}

/** The links to a page, by their names or else by their addresses. @param {Found} scope @param {string} name @param {boolean} [hidden] @returns {Found[]} */
function linksToPage(scope, name, hidden) {
  const gist = gistOf(name);
  if (/^(next|previous|\d+)$/.test(gist)) return elementsIn(scope.parts).filter((el) => isPressable(el) && isShown(el) && turnsTo(el, gist)).map((el) => ranked(whole(el), roleOf(el) ? WELL : LOOSELY));
  return elementsIn(scope.parts).filter((el) => (/^(link|tab|menuitem)$/.test(roleOf(el)) || (isPressable(el) && (inChrome(el) || gist === 'login'))) && (hidden || isShown(el))).flatMap((el) => {
    const isNamed = [withoutCount(el), nameOf(el)].some((text) => gistOf(text) === gist);
    const leadsThere = el instanceof HTMLAnchorElement && el.origin === location.origin && !/^(#!?)?$/.test(el.getAttribute('href') ?? '') && namesInAddress(el).some((text) => gistOf(text) === gist);
    return isNamed || leadsThere ? [{ ...whole(el), rank: rankOf(el, roleOf(el) === 'link' ? WELL : LOOSELY, isNamed ? BY_NAME + Number(leadsThere) : BY_CODE) }] : [];
  });
}

/** Whether a field is where one says who is logging in: the one before the only password. @param {Element} el */
function takesLoginName(el) {
  const fields = elementsIn([el.closest('form') ?? document.documentElement]).filter((inner) => takesText(inner) && isShown(inner));
  return !isPassword(el) && fields.filter(isPassword).length === 1 && fields[fields.findIndex(isPassword) - 1] === el;
}
