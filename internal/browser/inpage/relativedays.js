// A date that a step tells from today comes marked, as in "2030-01-31 ‹tomorrow›", and is compared as a day.

const DAY_MARK = /(\d{4}-\d\d-\d\d) ‹([^›]+?)(?:, or (\d{4}-\d\d-\d\d))?›/;

/** @param {string} [value] */
function markIn(value = '') {
  const [text, day, words] = DAY_MARK.exec(value) ?? [];
  return text ? { text, day, words, isAll: text === value.trim() } : undefined;
}

/** Once midnight has passed, a claim may be about the day on which the scenario began. @template T @param {T} claim @returns {T | undefined} */
function beforeMidnight(claim) {
  const now = JSON.stringify(claim);
  const earlier = now.replace(new RegExp(DAY_MARK, 'g'), (mark, _, words, day) => (day ? `${day} ‹${words}›` : mark));
  return earlier === now ? undefined : JSON.parse(earlier);
}

/** @param {WrittenDay} written @param {(day: string) => boolean} test */
function dayMeets({ text, likely, possible, why }, test) {
  if (likely && test(likely)) return YES;
  if (!possible.some(test)) return NO;
  if (why) return doubt(`${quoted(text)} ${why}.`);
  return doubt(possible.length > 1 ? `${quoted(text)} may be ${possible.join(' or ')}. The page's lang and the locale in rote.yaml decide which, when they agree.` : `${quoted(text)} may not be a date.`);
}

/** Each place where a text has a day, or may have it. @param {string} text @param {string} day @param {Order} [order] */
function placesOfDay(text, day, order) {
  const plain = plainOf(text).replace(/[\t\u2029]/g, '\n').replace(/[^\S\n]/g, ' ');
  const isOfAnotherYear = (/** @type {WrittenDay} */ one) => !one.hasYear && one.likely.slice(4) === day.slice(4);
  const places = daysWrittenIn(plain, order).map((one) => ({ ...one, truth: dayMeets(one, (own) => own === day) || (isOfAnotherYear(one) ? doubt(`${quoted(one.text)} has no year.`) : NO) })).filter(({ truth }) => truth);
  const isNew = (/** @type {WrittenDay} */ form) => !places.some(({ at, truth }) => truth === YES && at >= form.at && at < form.at + form.text.length);
  return [...places, ...longFormsIn(plain, day).filter(isNew).map((one) => ({ ...one, truth: YES }))];
}

/** The step's own words count as the day too. "Today's date" does not, since that is the caption of any date. @param {{words: string}} mark */
const ownWordsOf = ({ words }) => (/\bdate\b/.test(words) ? [] : [words]);

/** What a page may say in the place of a day: "tomorrow", "in 3 days", "morgen". @param {string} day */
const wordsForDay = (day) => [...pageLocales(), 'en'].map((locale) => new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }).format(daysFromToday(day), 'day'));

/** A value once for each way in which a text spells its day. @param {string} text @param {string} value @param {Order} [order] */
function spellingsIn(text, value, order) {
  const mark = markIn(value);
  const ways = mark ? [...placesOfDay(text, mark.day, order), ...ownWordsOf(mark).map((words) => ({ text: words, truth: YES }))] : [];
  return [...new Map(ways.map((way) => [way.text, { value: value.replace(mark?.text ?? '', () => way.text), truth: way.truth }])).values()];
}

/** @param {string} text @param {string} value @returns {{at: number, truth: number}[]} */
function occurrencesOfDay(text, value) {
  const mark = markIn(value);
  if (mark?.isAll) {
    const places = [...placesOfDay(text, mark.day), ...ownWordsOf(mark).flatMap((words) => occurrences(text, words))];
    const loose = places.length ? undefined : looseFormOf(plainOf(text), mark.day);
    return loose ? [{ at: 0, truth: doubt(`${quoted(loose)} may be ${mark.day}.`) }] : places;
  }
  return spellingsIn(text, value).flatMap((way) => occurrences(text, way.value).map(({ at, truth }) => ({ at, truth: Math.min(truth, way.truth) })));
}

/** A day may come with its weekday and a time. @param {string} text */
const isOnlyTrimmings = (text) => !/[\p{L}\p{N}]/u.test(text.replace(almanac().trimmings, ''));

/** @param {string} text @param {Test} test @returns {number} */
function textIsDay(text, test) {
  const [plain, mark] = [oneLine(plainOf(text)), markIn(test.value)];
  if (!mark?.isAll) return anyOf(spellingsIn(text, test.value ?? '', test.order), ({ value, truth }) => Math.min(truth, textIs(text, { ...test, value })));
  const inWords = [...ownWordsOf(mark), ...wordsForDay(mark.day)].flatMap((words) => occurrences(plain, words).map((place) => ({ ...place, text: words })));
  const places = [...placesOfDay(plain, mark.day, test.order), ...inWords];
  const truth = anyOf(places, (one) => (isOnlyTrimmings(`${plain.slice(0, one.at)} ${plain.slice(one.at + one.text.length)}`) ? one.truth : doubt(`That is only a part of ${quoted(text)}.`)));
  const isRough = /\b(ago|now|in an?|in \d+|next|last|(mon|tues|wednes|thurs|fri|satur|sun)day)\b|\d/i.test(plain) && !/^(in \d+ days|\d+ days ago)$/i.test(plain);
  return truth === NO && isRough && !daysWrittenIn(plain).length ? doubt(`rote finds no date in ${quoted(text)}.`) : truth;
}

/** @param {string} text @param {Test} test */
function dayIsWithin(text, { match = '', value = '', and = '', order }) {
  const all = daysWrittenIn(oneLine(plainOf(text)), order);
  const bounds = (match === 'between' ? [['at_least', value], ['at_most', and]] : [[match, value]]).map(([how, bound]) => ({ how, day: markIn(bound)?.day ?? daysWrittenIn(bound)[0]?.likely }));
  if (all.length !== 1 || !all[0].hasYear || bounds.some(({ day }) => !day)) return doubt(`${quoted(text)} is not a single, complete date.`);
  const isWithinBounds = (/** @type {string} */ own) => bounds.every(({ how, day }) => BOUNDS[how](Date.parse(own), Date.parse(day)));
  return all[0].possible.length > 1 && all[0].possible.every(isWithinBounds) ? YES : dayMeets(all[0], isWithinBounds);
}

/** The things whose name is a day, however the page writes it. @param {Found} scope @param {Target} target @param {(target: Target) => Found[]} find @returns {Found[]} */
function thingsOfDay(scope, target, find) {
  const name = target.called ?? '';
  const mark = markIn(name);
  // A calendar knows its days by their ISO form, and a cell may add a weekday or a time.
  const wholes = mark?.isAll ? [mark.day, ...new Set(piecesOf(scope.parts).map(textOfNode).filter((text) => text.length < 80 && /\d/.test(text) && textIsDay(text, { value: name }) === YES))] : [];
  const ways = [...wholes.map((value) => ({ value, truth: YES })), ...spellingsIn(textOfNodes(scope.parts), name)];
  const why = doubts.at(-1);
  // No form is kept, since one would be stored in the place of the relative date.
  return ways.flatMap(({ value, truth }) => find({ ...target, called: value }).map((one) => ({ ...one, forms: undefined, doubt: one.doubt ?? (truth < YES ? why : undefined) })));
}
