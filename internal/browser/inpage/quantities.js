// Numbers, amounts, sizes and dates are compared as quantities, or not at all.

/** What each unit measures, and in how many of the smallest. @type {Record<string, [string, number]>} */
const UNITS = Object.fromEntries(Object.entries({
  size: { b: 1, byte: 1, kb: 1e3, mb: 1e6, gb: 1e9, tb: 1e12, kib: 1024, mib: 1024 ** 2, gib: 1024 ** 3 },
  time: { ms: 0.001, s: 1, sec: 1, second: 1, min: 60, minute: 60, h: 3600, hr: 3600, hour: 3600, d: 86400, day: 86400, week: 604800, month: 2629800, year: 31557600 },
  weight: { mg: 0.001, g: 1, kg: 1000, oz: 28.35, lb: 453.6 },
  length: { mm: 0.001, cm: 0.01, km: 1000 },
  volume: { ml: 0.001, cl: 0.01, l: 1 },
}).flatMap(([measure, units]) => Object.entries(units).map(([unit, factor]) => [unit, [measure, factor]])));

/** @type {Record<string, number>} */
const SCALES = { k: 1e3, K: 1e3, M: 1e6, bn: 1e9, thousand: 1e3, million: 1e6, billion: 1e9 };

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(${MONTHS.join('|')})[a-z]*\\.?`;
const CLOCK = '(\\d{1,2}):(\\d\\d)(?::(\\d\\d))? ?([ap])?\\.?(?:m\\b\\.?)?';
const DATE = new RegExp(`\\b(?:(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)|(\\d\\d?)[./-](\\d\\d?)[./-](\\d{4}|\\d\\d)|(\\d\\d?)(?:st|nd|rd|th)? ${MONTH},? (\\d{4})|${MONTH} (?:(\\d\\d?)(?:st|nd|rd|th)?,? )?(\\d{4}))(?!\\d)(?:(?:T|,? (?:at )?)${CLOCK})?|\\b${CLOCK}`, 'gi');
const AMOUNT = /(\()?(?<![\p{L}\p{N}.,])(-|(?<=^ ?|\n ?)- )?\+?(?:([A-Z]{0,2}\p{Sc}) ?)?(-)?(\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?(?!\d)|\d+(?:[.,]\d+)*|\.\d+)(?: ?(%|\p{Sc}(?!\d)|\p{L}+))?(\))?(-(?!\w))?/gu;

/** A date with its day first, and with its month first. One that cannot be is NaN. @param {RegExpMatchArray} match */
function dateValues(match) {
  const [y1, m1, d1, first, second, y2, d3, m3, y3, m4, d4, y4, ...clocks] = match.slice(1);
  const [hour = '0', minute = '0', seconds = '0', half] = clocks[0] ? clocks : clocks.slice(4);
  const time = ((half ? Number(hour) % 12 + (/p/i.test(half) ? 12 : 0) : Number(hour)) * 60 + Number(minute)) * 60 + Number(seconds);
  const at = (/** @type {string} */ year, /** @type {string | number} */ month, day = '1') =>
    (Number(month) > 12 ? NaN : Date.UTC(Number(year) + (year.length < 4 ? 2000 : 0), Number(month) - 1, Number(day)) / 1000 + time);
  if (y2) return [at(y2, second, first), at(y2, first, second)];
  const named = MONTHS.indexOf((m3 ?? m4 ?? '').toLowerCase()) + 1;
  const value = y1 ? at(y1, m1, d1) : named ? at(y3 ?? y4, named, d3 ?? d4) : time;
  return [value, value];
}

/** Digits with a decimal point, and with a decimal comma. They differ where the page does not tell which it has. @param {string} digits @param {string} unit */
function numberValues(digits, unit) {
  const bare = digits.replace(/[ ']/g, '');
  const point = /^(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d+)?$/.test(bare) ? Number(bare.replaceAll(',', '')) : NaN;
  const comma = /^(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?$/.test(bare) ? Number(bare.replaceAll('.', '').replace(',', '.')) : NaN;
  const english = /^(en|$)/i.test(document.documentElement.lang) && !(unit === '€' && bare.includes('.'));
  return [Number.isNaN(point) ? comma : point, Number.isNaN(comma) || (english && !Number.isNaN(point)) ? point : comma];
}

/** @param {RegExpMatchArray} match @returns {Quantity} */
function amountOf(match) {
  const [, open, minus, currency, innerMinus, digits, word = '', close, trailingMinus] = match;
  const scale = SCALES[word] ?? (currency && /^[mB]$/.test(word) ? { m: 1e6, B: 1e9 }[word] : undefined);
  const known = scale ? undefined : UNITS[word.toLowerCase()] ?? UNITS[word.toLowerCase().replace(/s$/, '')];
  const unit = currency ?? known?.[0] ?? (scale ? '' : word.toLowerCase().replace(/(?<=..)s$/, ''));
  const bracketed = Boolean(open && close && /\p{Sc}|[.,]\d\d$/u.test(unit + digits));
  const sign = minus || innerMinus || trailingMinus || bracketed ? -1 : 1;
  const written = numberValues(digits, unit).map((value) => value * sign * (scale ?? 1));
  return { written, values: written.map((value) => value * (known?.[1] ?? 1)), unit, note: currency && !scale && /\p{Ll}/u.test(word) ? word.toLowerCase() : '', rough: Boolean(scale) || /^(CR|DR)$/.test(word), text: match[0] };
}

/** @param {string} text @returns {Quantity[]} */
function quantitiesIn(text) {
  const plain = plainOf(text).replace(/[^\S\n]+/g, ' ');
  const dates = [...plain.matchAll(DATE)].map((match) => ({ values: dateValues(match), written: dateValues(match), unit: 'date', isDate: true, text: match[0] }));
  return [...dates, ...[...plain.replace(DATE, ' ').matchAll(AMOUNT)].map(amountOf)];
}

/** The quantity that a text is, with nothing around it. @param {string} text */
function soleQuantity(text) {
  const all = text.length < 60 && /\d/.test(text) ? quantitiesIn(text) : [];
  return all.length === 1 && oneLine(all[0].text) === oneLine(plainOf(text)) && all[0].values.some(Number.isFinite) ? all[0] : undefined;
}

/** @param {Quantity} have @param {Quantity} want @param {(have: number, want: number) => boolean} test */
function compareQuantities(have, want, test) {
  if (want.unit !== have.unit && (want.unit !== '' || have.isDate)) {
    const differs = test === BOUNDS.equals && (have.unit !== '' || have.written[0] !== want.written[0]);
    return differs ? NO : doubt(`${quoted(have.text)} and ${quoted(want.text)} have different units.`);
  }
  if (want.note && want.note !== have.note) return test === BOUNDS.equals ? NO : doubt(`${quoted(have.text)} does not say ${quoted(want.note)}.`);
  const [code, wantedCode] = [have, want].map(({ text }) => /^\W*\p{Sc}.*\d ?([A-Z]{3})$/u.exec(text)?.[1]);
  if (wantedCode && code !== wantedCode) return code && test === BOUNDS.equals ? NO : doubt(`${quoted(have.text)} may not be in ${wantedCode}.`);
  if (want.unit === '' && /\d ?[bBm]$/.test(have.text)) return doubt(`The letter in ${quoted(have.text)} may be a unit, or may stand for millions or billions.`);
  const own = want.unit === '' ? have.written : have.values;
  const pairs = have.isDate ? own.map((value, i) => [value, want.values[i]]) : own.map((value) => [value, want.values[0]]);
  const spread = have.rough ? [0.95, 1, 1.05] : [1];
  const answers = pairs.filter((pair) => pair.every(Number.isFinite)).flatMap(([a, b]) => spread.map((by) => truthOf(test(Number((a * by).toPrecision(14)), Number(b.toPrecision(14))))));
  return /[CD]R$/.test(have.text) ? doubt(`${quoted(have.text)} may be below zero.`) : agreed(answers, `${quoted(have.text)} can be read as more than one number.`);
}

/** @type {Record<string, (have: number, want: number) => boolean>} */
const BOUNDS = {
  equals: (a, b) => a === b, at_least: (a, b) => a >= b, at_most: (a, b) => a <= b, more_than: (a, b) => a > b, less_than: (a, b) => a < b,
};

/** @param {Quantity} have @param {Test} test */
function isWithin(have, { match = '', value = '', and = '' }) {
  const bounds = match === 'between' ? [['at_least', value], ['at_most', and]] : [[match, value]];
  return allOf(bounds, ([how, bound]) => {
    const [want] = quantitiesIn(bound);
    return want ? compareQuantities(have, want, BOUNDS[how]) : doubt(`${quoted(bound)} is not a number.`);
  });
}

/** @param {string} text @param {Test} test */
function quantityMeets(text, test) {
  const all = quantitiesIn(text);
  if (all.length > 1) return doubt(`${quoted(text)} has ${all.length} numbers, and rote will not guess which.`);
  if (!all.length) return test.match === 'equals' && /\p{L}/u.test(text) && !/^\D*0+(\.0+)?\D*$/.test(test.value ?? '') && !/\d/.test(text) ? NO : doubt(`${quoted(text)} is not a number.`);
  if (/[<>≤≥~≈▼▾↓]|\d\+|\b(over|under|up to|about|from|than|ago)\b/i.test(text)) return doubt(`${quoted(text)} is not an exact number.`);
  return isWithin(all[0], test);
}

/** Words that have an order of their own, which is not the alphabet's. */
const RANKED_WORD = /^(x*s|m|x*l|low(est)?|med(ium)?|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun|normal|high(est)?|urgent|critical|minor|major|small|large|(mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|may|june|july|august|september|october|november|december|today|yesterday|tomorrow)$/i;

/** @param {string[]} texts @param {boolean} descending */
function areSorted(texts, descending) {
  const inOrder = (/** @type {number[]} */ steps) => truthOf(steps.every((step) => (descending ? step >= 0 : step <= 0)));
  if (texts.every((text) => /^\s*#?\d+[.):]?\s+\p{Lu}\p{Ll}/u.test(text) && !quantitiesIn(text)[0]?.isDate)) return doubt('The items are numbered, so the order may be that of the numbers or of the names.');
  const filled = texts.map(oneLine).filter((text) => /[\p{L}\p{N}]/u.test(text));
  if (new Set(filled).size < 2) return doubt('There are fewer than two different values, so their order proves nothing.');
  if (filled.some((text) => /^\d+:\d\d$/.test(text)) && filled.some((text) => /^\d+:\d\d:\d\d$/.test(text))) return doubt('The values may be times of day or durations.');
  const quantities = filled.map(quantitiesIn);
  const frames = filled.map((text, i) => plainOf(text).replace(quantities[i][0]?.text ?? '', '').replace(/^(mon|tue|wed|thu|fri|sat|sun)\w*,?/i, '').trim());
  if (quantities.every((all) => all.length === 1 && all[0].unit === quantities[0][0].unit) && new Set(frames).size === 1 && !/\bago\b/i.test(frames[0])) {
    const ways = [0, 1].map((way) => quantities.map(([one]) => one.values[way])).filter((values) => values.every(Number.isFinite));
    return agreed(ways.map((values) => inOrder(values.slice(1).map((value, i) => values[i] - value))), 'The order depends on how the values are read.');
  }
  const hasQuantity = (/** @type {string} */ text, /** @type {number} */ i) => /^\P{L}*\d|\p{Sc}/u.test(text) || quantities[i].some(({ unit }) => /^(date|size|time|weight|%)$/.test(unit)) || new RegExp(`\\b${MONTH} \\d`, 'i').test(text);
  if (filled.every((text) => RANKED_WORD.test(text)) || filled.filter(hasQuantity).length * 2 >= filled.length || filled.some((text) => /\p{Sc}/u.test(text))) {
    return doubt('The values are of mixed or unknown types, so rote cannot compare their order.');
  }
  const { compare } = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });
  return inOrder(filled.slice(1).map((text, i) => compare(filled[i], text)));
}
