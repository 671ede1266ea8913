// Finds the days that a text names, in the forms of the page's language and of the browser's locale.

const DAY_MS = 864e5;

/** @param {number} year @param {number} month from 1 @param {number} day @returns {string} empty if there is no such day */
function isoDay(year, month, day) {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : '';
}

function pageToday() {
  const now = new Date(pageNow());
  return isoDay(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

/** @param {string} day */
const daysFromToday = (day) => Math.round((Date.parse(day) - Date.parse(pageToday())) / DAY_MS);

/** The page's locale, and then the browser's. A language with no region leaves that to a browser that speaks it. */
function pageLocales() {
  const [own, browsers] = [document.documentElement.lang.replace('_', '-'), navigator.language];
  try {
    return browsers.toLowerCase().startsWith(own.toLowerCase()) ? [browsers] : [...Intl.DateTimeFormat.supportedLocalesOf(own), browsers];
  } catch {
    return [browsers]; // the page's lang is malformed
  }
}

/** @param {string} locale @param {Intl.DateTimeFormatOptions} options */
const dayFormat = (locale, options) => new Intl.DateTimeFormat(locale, { timeZone: 'UTC', ...options });

/** How a locale writes a day in figures, as in "dd.mm.yyyy". @param {string} locale */
const figuresOf = (locale) => dayFormat(locale, { year: 'numeric', month: '2-digit', day: '2-digit', calendar: 'gregory' }).formatToParts(0)
  .map(({ type, value }) => ({ year: 'yyyy', month: 'mm', day: 'dd' })[String(type)] ?? plainOf(value)).join('');

/** @type {Map<string, Almanac>} */
const almanacs = new Map();

/** The names of months and weekdays in the page's locales and in English, and the patterns that they make. */
function almanac() {
  const locales = [...pageLocales(), 'en-US', 'en-GB'];
  const known = almanacs.get(locales.join());
  if (known) return known;
  const namesOf = (/** @type {'month' | 'weekday'} */ part, /** @type {number[]} */ times) => new Map(locales.toReversed().flatMap((locale) => ['long', 'short']
    .flatMap((width) => [{ [part]: width }, { [part]: width, day: 'numeric' }]).map((options) => dayFormat(locale, /** @type {Intl.DateTimeFormatOptions} */ ({ ...options, calendar: 'gregory' })))
    .flatMap((format) => times.map((time, i) => /** @type {[string, number]} */ ([bareName(format.formatToParts(time).find(({ type }) => type === part)?.value ?? ''), i + 1]))))
    .filter(([name]) => /^\p{L}/u.test(name)));
  const months = namesOf('month', MONTHS.map((_, i) => Date.UTC(2023, i, 15)));
  const either = (/** @type {Map<string, number>} */ names) => [...names.keys()].sort((a, b) => b.length - a.length).map((name) => name.replace(/[^\p{L}\p{M}]/gu, '.')).join('|');
  const weekday = either(namesOf('weekday', [1, 2, 3, 4, 5, 6, 7].map((day) => Date.UTC(2023, 0, day))));
  const [month, day, year] = [`(?<month>${either(months)})(?![\\p{L}\\p{M}])\\.?`, '(?<day>\\d\\d?)(?:st|nd|rd|th|er|[o°.])?', '(?<year>\\d{4})(?![\\d:])'];
  const patterns = [
    '(?<year>\\d{4}) ?[-/.年년] ?(?<month>\\d\\d?) ?[-/.月월] ?(?<day>\\d\\d?)(?: ?[日일]|(?![.,/]?\\d))',
    '(?<first>\\d\\d?)(?<sign>[-/.]) ?(?<second>\\d\\d?)\\k<sign> ?(?<year>\\d{4}|\\d\\d)(?![./]?\\d)',
    `${day}(?: de | of |[-/ ])?${month}(?:,? (?:de |del )?|[-/])${year}`, `${month}[- ]${day}(?:,? |[-,])${year}`, `${year}\\.? ${month} ${day}(?!\\d)`,
    `${day}[-/]${month}[-/](?<year>\\d\\d)(?!\\d)`, `${day}(?: de | of |[- ])?${month}`, `${month} ${day}(?![\\d:]|[.,]\\d)`, '(?<month>\\d\\d?)[月월] ?(?<day>\\d\\d?)[日일]',
    '(?<first>\\d\\d?)(?<sign>/|\\.(?=\\d\\d?\\.))(?<second>\\d\\d?)(?![./]?\\d)',
  ].map((source) => new RegExp(`(?<![a-z\\d]|\\d[.:/])${source}`, 'giu'));
  const made = { months, patterns, trimmings: new RegExp(`(?<!\\p{L})(?:${weekday}|at|on|the|um|à|a las|kl|uhr|г|r|utc|gmt)(?!\\p{L})|T?\\d\\d?[:.h]\\d\\d(?::[\\d.]+)?(?: ?[ap]\\.?m\\b)?(?:Z|[+-]\\d\\d:?\\d\\d)?|\\d\\d? ?[ap]\\.?m\\b`, 'giu') };
  almanacs.set(locales.join(), made);
  return made;
}

/** @param {string} name */
const bareName = (name) => plainOf(name).toLowerCase().replace(/\.$/, '');

/** Whether the page has the day before the month, where a date is in figures with some sign between them. @param {string} sign @returns {Order} */
function orderOfPage(sign) {
  const marked = [...document.querySelectorAll('body [lang]')].filter((el) => /\d[-/]\d/.test(el.textContent ?? '')).map((el) => el.getAttribute('lang') ?? '');
  if (sign !== '.' && marked.some((lang) => !pageLocales()[0].toLowerCase().startsWith(lang.toLowerCase()))) return {};
  const locales = pageLocales();
  const alike = locales.map(figuresOf).filter((form) => form.includes(sign) && !form.startsWith('y'));
  const ways = new Set(sign === '.' ? [true] : (alike.length ? alike : locales.map(figuresOf)).map((form) => form.indexOf('d') < form.indexOf('m')));
  const shown = new Set([...textOf(document.documentElement).matchAll(/(?<![\d./-])(\d\d?)([-/.])(\d\d?)\2(?:\d{4}|\d\d)(?![\d./-]\d|\d)/g)]
    .filter(([, first, own, second]) => own === sign && (Number(first) > 12) !== (Number(second) > 12)).map(([, first]) => Number(first) > 12));
  // A page that says only "en" may be from either side of the Atlantic.
  const isStated = sign === '.' || !/^(en)?$/i.test(document.documentElement.lang);
  const told = shown.size && (ways.size > 1 || !isStated) ? shown : new Set([...ways, ...shown]);
  return told.size === 1 ? { dayFirst: [...told][0], isSure: isStated || shown.size > 0 } : {};
}

/** @type {(root: Element) => Record<string, Order>} */
const ordersOfPage = perLook(() => ({}));

/** The year that makes a day the nearest to today. @param {number} month @param {number} day */
function nearestDay(month, day) {
  const year = Number(pageToday().slice(0, 4));
  return [year, year + 1, year - 1].map((own) => isoDay(own, month, day)).filter(Boolean).sort((a, b) => Math.abs(daysFromToday(a)) - Math.abs(daysFromToday(b)))[0] ?? '';
}

/** @param {RegExpMatchArray} match @param {Order} [given] @returns {WrittenDay} */
function writtenDay({ 0: text, index: at = 0, groups = {} }, given) {
  const { year, month, day, first, second, sign } = groups;
  const century = year?.length === 2 ? 100 * Math.round((Number(pageToday().slice(0, 4)) - Number(year)) / 100) : 0;
  const dayFor = (/** @type {number} */ m, /** @type {string} */ d) => (year ? isoDay(Number(year) + century, m, Number(d)) : nearestDay(m, Number(d)));
  if (!first) {
    const only = dayFor(almanac().months.get(bareName(month)) ?? Number(month), day);
    return { text, at, likely: only, possible: [only].filter(Boolean), hasYear: Boolean(year) };
  }
  const [dayFirst, monthFirst] = [dayFor(Number(second), first), dayFor(Number(first), second)];
  const possible = [...new Set([dayFirst, monthFirst].filter(Boolean))];
  const order = possible.length < 2 ? {} : given ?? (ordersOfPage(document.documentElement)[sign] ??= orderOfPage(sign));
  const likely = possible.length < 2 ? possible[0] : order.dayFirst === undefined ? '' : order.dayFirst ? dayFirst : monthFirst;
  // With no year it may as well be a fraction, and "1.2.27" a version.
  const mayBeOther = !year || (sign === '.' && text.length < 8);
  return { text, at, likely: mayBeOther ? '' : likely, possible: order.isSure ? [likely] : possible, hasYear: Boolean(year) };
}

/** The days in a text, whose spaces must be plain. @param {string} text @param {Order} [order] @returns {WrittenDay[]} */
function daysWrittenIn(text, order) {
  /** @type {WrittenDay[]} */
  const all = [];
  let rest = /\d/.test(text) ? text : '';
  for (const pattern of rest ? almanac().patterns : []) {
    for (const match of rest.matchAll(pattern)) all.push(writtenDay(match, order));
    rest = rest.replace(pattern, (own) => '\n'.repeat(own.length));
  }
  return all.filter(({ possible }) => possible.length).map((one) => (one.hasYear ? inPagesZone(one, text) : mayHaveOtherYear(one, text) ? { ...one, likely: '', why: 'may be of another year' } : one));
}

/** A year may stand apart from its day, as in "March 4 - 9, 2029" and "2029, March 4", or be short. @param {WrittenDay} one @param {string} text */
function mayHaveOtherYear({ at, text: own, likely }, text) {
  const [before, after] = [text.slice(Math.max(at - 12, 0), at).split('\n').at(-1) ?? '', text.slice(at + own.length, at + own.length + 30).split('\n')[0]];
  const years = [...`${before} ${after}`.matchAll(/(?<![\d.,:#\p{Sc}])(?:19|20)\d\d(?![\d:]|[.,]\d)/gu)].map(([year]) => year);
  const short = /^,? ?'?(\d\d)(?![\d:]|[.,]\d| ?(?:[ap]\.?m|h|uhr)\b)/i.exec(after)?.[1] ?? /(\d+) ?[年년] ?$/.exec(before)?.[1];
  const ofRange = /^ ?(?:-|to) ?[^\n\d]{0,12}\d\d?[^\n\d]{1,12}(\d{4})/.exec(text.slice(at + own.length))?.[1];
  return [...years, short, ofRange].some((year) => year && !likely.slice(0, 4).endsWith(year));
}

/** A time with a zone of its own may be on another day here. @param {WrittenDay} one @param {string} text @returns {WrittenDay} */
function inPagesZone(one, text) {
  const instant = new Date(/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)/.exec(text.slice(one.at, one.at + 40))?.[0] ?? NaN);
  const here = isoDay(instant.getFullYear(), instant.getMonth() + 1, instant.getDate());
  return !here || here === one.likely ? one : { ...one, likely: '', possible: [...one.possible, here], why: `is ${here} in the page's time zone` };
}

/** Where a text may have a day in a form that is not read: over several lines, at the end of a range, with no signs, or with an unknown month. @param {string} text @param {string} day */
function looseFormOf(text, day) {
  const [year, month, date] = day.split('-');
  const line = text.replace(/\s+/g, ' ');
  const names = [...almanac().months].filter(([, number]) => number === Number(month)).map(([name]) => name.replace(/[^\p{L}\p{M}]/gu, '.'));
  const [named, figure, notOtherYear] = [`(?:${names.join('|')})\\.?`, `0?${Number(date)}(?:st|nd|rd|th|\\.)?`, `(?!,? (?!${year})\\d{4})`];
  const forms = [`${named} \\d\\d?(?:st|nd|rd|th)? ?(?:-|to) ?${figure}(?!\\d)${notOtherYear}`, `${figure} ?(?:-|to) ?\\d\\d?\\.? ${named}(?!\\p{L})${notOtherYear}`, `${year}${month}${date}(?!\\d)`];
  const unknown = [...line.matchAll(new RegExp(`(?<!\\d)${figure} (\\p{L}+)\\.? ${year}`, 'giu'))].find(([, word]) => !almanac().months.has(bareName(word)) && names.some((name) => name[0] === bareName(word)[0]));
  return new RegExp(`(?<![\\p{L}\\d])(?:${forms.join('|')})`, 'iu').exec(line)?.[0] ?? unknown?.[0] ?? daysWrittenIn(line).find(({ likely }) => likely === day)?.text;
}

/** One day as the page's locales write it out, which may be in other figures or by another calendar. @type {Map<string, string[]>} */
const longForms = new Map();

/** @param {string} text @param {string} day @returns {WrittenDay[]} */
function longFormsIn(text, day) {
  const key = `${pageLocales()} ${day}`;
  const forms = longForms.get(key) ?? pageLocales().flatMap((locale) => /** @type {const} */ (['long', 'medium']).map((dateStyle) => oneLine(plainOf(dayFormat(locale, { dateStyle }).format(Date.parse(day))))));
  longForms.set(key, forms);
  return forms.filter((form) => /[^\d\s./-]/.test(form)).map((form) => ({ text: form, at: text.indexOf(form), likely: day, possible: [day], hasYear: true }))
    .filter(({ at, text: form }) => at >= 0 && !/\p{N}/u.test(`${text[at - 1] ?? ''}${text[at + form.length] ?? ''}`));
}
