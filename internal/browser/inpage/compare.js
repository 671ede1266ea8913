// Comparing a text with what a step expects of it.

/** Parts the text of one row or item from that of the next. It counts as white space. */
const ITEM_BREAK = '\u2029';

/** @param {string[]} a @param {string[]} b */
const sameWords = (a, b) => a.length === b.length && a.every((word, i) => word === b[i]);

/**
 * Whether words that stand in a text mean there what they mean alone.
 * @param {string} before @param {string} own @param {string} after
 */
function standsAlone(before, own, after) {
  const run = `${/\S*$/.exec(before)?.[0]}${own}${/^\S*/.exec(after)?.[0]}`;
  const gluedBefore = /^[\p{L}\p{N}]/u.test(own) && /[\p{L}\p{N}][._@+/-]$/u.test(before);
  const gluedAfter = /[\p{L}\p{N}]$/u.test(own) && /^[._@+/-][\p{L}\p{N}]/u.test(after);
  if ((gluedBefore || gluedAfter) && /\w@\w/.test(run)) return truthOf(before.endsWith('@') && !gluedAfter);
  if (/^\p{Sc}?\s?\d/u.test(own) && /(^|\s)-\p{Sc}?$/u.test(before)) return NO;
  const inPath = /^\/|:\/\//.test(run.replace(/^["'(]/, '')) && !/[._+-]$/.test(before) && !/^[._+-]\w/.test(after);
  if ((gluedBefore || gluedAfter) && !inPath) return doubt(`${quoted(own)} is only a part of ${quoted(run)}.`);
  if (/^\p{Sc}\s?\d/u.test(own) && before.endsWith('(') && after.startsWith(')')) return doubt(`${quoted(run)} may be a negative amount.`);
  if ((/^\d{3}\b/.test(own) && /(^|\s)\d{1,3} $/.test(before)) || (/(^|[^\p{L}\d])\d{1,3}$/u.test(own) && /^ \d{3}(?!\d)/.test(after))) return doubt(`${quoted(own)} may be a part of a longer number.`);
  if (own.includes(ITEM_BREAK)) return doubt('The text is split across two separate items.');
  const denial = /(?:^|[^\p{L}])((?:(?:can)?not|never|no longer|\p{L}+n't) (?:(?:yet|be|been|being|\p{L}+ly) )*|non? )$/iu.exec(before.replace(/ +/g, ' '));
  return denial && /^\p{L}/u.test(own) ? doubt(`The page says ${quoted(denial[1] + own)}.`) : YES;
}

/** Each place where a text has some words, whole and in a row. @param {string} text @param {string} part @param {boolean} [cased] @returns {{at: number, truth: number}[]} */
function occurrences(text, part, cased) {
  if (markIn(part)) return occurrencesOfDay(text, part);
  const [plain, wanted] = [plainOf(text), wordsOf(part)];
  const spelling = plainOf(part).match(WORD)?.map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
  if (!spelling) return [];
  return [...plain.matchAll(new RegExp(spelling.join('\\s*'), cased ? 'gu' : 'giu'))].flatMap(({ 0: own, index: at }) => {
    const [before, after] = [plain.slice(Math.max(at - 80, 0), at), plain.slice(at + own.length, at + own.length + 80)];
    const lead = wordsOf(before);
    const whole = sameWords(wordsOf(before + own + after).slice(0, lead.length + wanted.length), [...lead, ...wanted]);
    const truth = whole ? standsAlone(before, own, after) : NO;
    return truth === NO ? [] : [{ at, truth }];
  });
}

/** @param {string} text @param {Test} test */
function textContains(text, { value = '', cased }) {
  const spelled = anyOf(occurrences(text, value, cased), ({ truth }) => truth);
  const amount = spelled < YES && /\p{Sc}/u.test(value) ? soleQuantity(value) : undefined;
  return amount && quantitiesIn(text).some((one) => one.unit === amount.unit && compareQuantities(one, amount, BOUNDS.equals) === YES) ? YES : spelled;
}

/** A sentence is the same without its full stop, and a label without its colon or its icon. @param {string} text */
const trimmed = (text) => (/\p{L}/u.test(text) ? oneLine(text).replace(/^(?:[\p{Co}\p{So}•·ℹ\s]|\ufe0f)+|(?:[.!:\p{Co}\p{So}\s]|\ufe0f)+$/gu, '') : text);

/** @param {string} text @param {Test} test @param {boolean} [typed] what a field holds is compared as it is written */
function textIs(text, { value = '', cased, order }, typed) {
  if (markIn(value)) return textIsDay(text, { value, cased, order });
  const split = (/** @type {string} */ own) => (cased ? [...plainOf(own).match(WORD) ?? []] : wordsOf(own));
  if (hasOtherSigns(text, value)) return NO;
  if (sameWords(split(text), split(value)) || (!typed && sameWords(split(trimmed(text)), split(trimmed(value))))) return YES;
  const [have, want] = [soleQuantity(text), soleQuantity(value)];
  const dates = want?.isDate && !cased && !typed ? quantitiesIn(text).filter(({ isDate }) => isDate) : [];
  const isThatDay = dates.length === 1 && dates[0].values.some((own, i) => Math.floor(own / 86400) * 86400 === want?.values[i]);
  if (isThatDay && (!have || have.values.every((own) => own % 86400 !== 0))) return doubt(`${quoted(text)} is on that day, but has more than the date.`);
  if (!have || !want || cased || /^\D*0\d/.test(value) !== /^\D*0\d/.test(text) && !have.isDate) return NO;
  const same = compareQuantities(have, want, BOUNDS.equals);
  const isAmount = !typed && /\p{Sc}|%/u.test(have.unit);
  if (same !== YES || isAmount || (have.unit !== '' && have.unit === want.unit)) return same;
  return typed ? NO : doubt(`${quoted(text)} and ${quoted(value)} are the same quantity, written in two ways.`);
}

/** @param {string} text @param {Test} test @param {boolean} atEnd */
function textHasAtEdge(text, test, atEnd) {
  const [all, wanted] = [wordsOf(text), wordsOf(test.value ?? '')];
  const edges = atEnd ? [all, wordsOf(trimmed(text))].map((own) => own.slice(-wanted.length)) : [all.slice(0, wanted.length)];
  return edges.some((edge) => sameWords(edge, wanted)) ? Math.max(textContains(text, test), test.cased ? NO : UNSURE) : NO;
}

/** Patterns are written for Go, which takes its flags inside. @param {string} text @param {string} pattern */
function textMatches(text, pattern) {
  const [, flags = '', source] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(pattern) ?? [];
  try {
    return truthOf(new RegExp(source.replaceAll('(?P<', '(?<'), flags + (/\\p\{/.test(source) ? 'u' : '')).test(oneLine(text)));
  } catch {
    return doubt('The pattern is not a valid JavaScript regular expression.');
  }
}

/** @param {string} text @param {Test} test @param {boolean} [typed] @returns {number} */
function textMeets(text, test, typed) {
  if (markIn(`${test.value}${test.and}`) && !/^(is|shows|names|contains)$/.test(test.match ?? '')) {
    if (!/^(starts|ends|tells|pattern)$/.test(test.match ?? '')) return dayIsWithin(text, test);
    return anyOf(spellingsIn(text, test.value ?? ''), ({ value, truth }) => Math.min(truth, textMeets(text, { ...test, value })));
  }
  switch (test.match) {
    case 'is': case 'shows': case 'names': return textIs(text, test, typed);
    case 'contains': return textContains(text, test);
    case 'starts': return textHasAtEdge(text, test, false);
    case 'ends': return textHasAtEdge(text, test, true);
    case 'tells': return textTells(text, test.value ?? '');
    case 'pattern': return textMatches(text, test.value ?? '');
    default: return quantityMeets(text, test);
  }
}

/** Markup is compared character by character. @param {string} text @param {Test} test */
function markupMeets(text, test) {
  const { match, value = '' } = test;
  if (markIn(value)) return textMeets(text, test);
  if (match === 'is' || match === 'shows') return truthOf(text === value);
  if (match === 'contains') return truthOf(text.includes(value));
  return match === 'starts' ? truthOf(text.startsWith(value)) : match === 'ends' ? truthOf(text.endsWith(value)) : textMeets(text, test);
}

/** The lines of a long text that come nearest to what was wanted. @param {string} text @param {string} wanted */
function excerptOf(text, wanted) {
  const lines = linesOf(text.slice(0, 200000));
  if (!lines.length) return 'no text';
  if (oneLine(text).length <= 160) return quoted(text);
  const scores = lines.map((line) => (containsWords(line, wanted) ? 1 : similarity(line.slice(0, 300), wanted)));
  const best = scores.reduce((a, b) => Math.max(a, b));
  return `… ${quoted(best > 0.25 ? lines[scores.indexOf(best)] : lines.slice(0, 20).join(' | '))} …`;
}

/** It is 1 for texts that are spelled alike, and 0 for those that share no two letters in a row. @param {string} a @param {string} b */
function similarity(a, b) {
  const pairs = (/** @type {string} */ text) => new Set([...` ${wordsOf(text).join(' ')} `].map((letter, i, all) => letter + all[i + 1]).slice(0, -1));
  const [first, second] = [pairs(a), pairs(b)];
  return 2 * [...first].filter((pair) => second.has(pair)).length / (first.size + second.size);
}
