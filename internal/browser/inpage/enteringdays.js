// Puts a date that is told from today into any kind of field, in the form that the field asks for.

/** The letters by which forms in several languages stand for the parts of a date, as in TT.MM.JJJJ. */
const FORM_PART = '([dtjg]{1,2}|m{1,4}|y{4}|yy|[ajår]{4}|aa)';
const STATED_FORM = new RegExp(`(?<!\\p{L})${FORM_PART}([-/., ]{1,3})${FORM_PART}([-/., ]{1,3})${FORM_PART}(?!\\p{L})`, 'iu');

/** The form that a field states, or shows by an example, as in "dd/mm/yyyy". @param {Element} field */
function formStatedBy(field) {
  const hints = [placeholderOf(field), valueOf(field) ?? '', nameOf(field), ...besideOf(field), ...referredBy(field, 'aria-describedby').map(textOf), ...[...field.attributes].map(({ value }) => value)];
  const unitOf = (/** @type {string} */ part) => (/^m/.test(part) ? part : /^[yaår]|^j{4}/.test(part) ? 'y'.repeat(part.length) : 'd'.repeat(part.length));
  const stated = hints.flatMap((hint) => STATED_FORM.exec(hint.toLowerCase())?.slice(1).map((part, i) => (i % 2 ? part : unitOf(part))).join('') ?? []).find((form) => [...'dmy'].every((unit) => form.includes(unit)));
  const [, first, sign, second, third] = /(?<![\d_])([\d_]{1,4})([-/.])([\d_]{1,2})\2([\d_]{2,4})(?![\d_])/.exec(hints.slice(0, 2).join(' ')) ?? [];
  if (stated || !first) return { form: stated, isSure: Boolean(stated) };
  if (first.length === 4) return { form: ['yyyy', 'mm', 'dd'].join(sign), isSure: true };
  const isSure = Number(first) > 12 || Number(second) > 12;
  const dayFirst = isSure ? Number(first) > 12 : orderOfPage(sign).dayFirst ?? figuresOf(pageLocales()[0]).startsWith('d');
  return { form: [...dayFirst ? ['dd', 'mm'] : ['mm', 'dd'], 'y'.repeat(third.length)].join(sign), isSure };
}

/** @param {Element} field @returns {Order | undefined} */
function orderOfField(field) {
  const units = segmentsOf(field).map(unitOfSegment);
  if (units.includes('day') && units.includes('month')) return { dayFirst: units.indexOf('day') < units.indexOf('month'), isSure: true };
  const { form = '', isSure } = formStatedBy(field);
  return isSure ? { dayFirst: form.indexOf('d') < form.indexOf('m'), isSure } : undefined;
}

/** @param {Element} field @param {string} day */
function spelledFor(field, day) {
  const [year, month, date] = day.split('-');
  const [locale] = pageLocales();
  const named = (/** @type {'short' | 'long'} */ width) => dayFormat(locale, { month: width }).format(Date.parse(day));
  /** @type {Record<string, string>} */
  const parts = { yyyy: year, yy: year.slice(2), mmmm: named('long'), mmm: named('short'), mm: month, m: String(Number(month)), dd: date, d: String(Number(date)) };
  return (formStatedBy(field).form ?? figuresOf(locale)).replace(/y+|m+|d+/g, (part) => parts[part]);
}

/** @param {Element} field @param {string} value which has a mark @param {{keys?: boolean, adds?: boolean}} how @returns {Routine<void>} */
function* enterDay(field, value, how) {
  const { day = '', isAll } = markIn(value) ?? {};
  const isNative = field instanceof HTMLInputElement && DATED_TYPES.test(field.type);
  if (isAll && (isNative || daysOf(field).length || elementsIn([surfaceOf(field)]).some((el) => segmentsOf(el).length))) {
    if (isNative && field.type === 'time') throw new Stuck('unsure', 'it takes a time, not a date');
    // A field for a day and a time keeps its time.
    return yield* enter(field, isNative && field.type === 'datetime-local' ? `${day}T${field.value.slice(11, 16) || '00:00'}` : day, {});
  }
  if (isPicker(field) || (isDropdown(field) && !takesText(field))) return yield* chooseDay(field, value);
  const text = value.replace(new RegExp(DAY_MARK, 'g'), (_, own) => spelledFor(field, own));
  if (needsWorking(field)) return yield* enter(field, text, how);
  atWork.changedApp = true;
  // A mask takes keys, from its start.
  if (!how.adds || !/\d/.test(valueOf(field) ?? '') && !hasWords(field)) yield moveOn('fill', field, { text: '' });
  else if (focusedElement() !== field) yield* pointAt(field);
  yield pressing(how.adds && hasWords(field) ? 'End' : 'Home');
  yield { move: 'type', text, last: true };
  const shown = () => valueOf(successorOf(field)) ?? '';
  const holdsIt = () => !stays(successorOf(field)) || squeezed(shown()).endsWith(squeezed(text)) || (isAll && fieldIs(successorOf(field), { match: 'is', value }) === YES);
  if (!(yield* waitFor(holdsIt))) throw new Stuck(formStatedBy(field).isSure ? 'no' : 'unsure', `it does not contain ${quoted(text)}, which was typed`, quoted(shown()));
}

/** Whether a field holds more than the letters of an empty mask. @param {Element} field */
const hasWords = (field) => /[\p{L}\p{N}]/u.test((valueOf(field) ?? '').replace(STATED_FORM, ''));

/** Picks a day in a field's calendar, or the option that names it. @param {Element} field @param {string} value @returns {Routine<void>} */
function* chooseDay(field, value) {
  const { day = '', words = '' } = markIn(value) ?? {};
  const truthFor = (/** @type {string} */ text) => textIs(text, { value });
  const soleOf = (/** @type {string[]} */ labels) => {
    const sure = [...new Set(labels.filter((label) => truthFor(label) === YES))];
    if (sure.length > 1 || (!sure.length && labels.some(truthFor))) throw new Stuck('unsure', `it is unclear which of its options is ${day}`, labels.slice(0, 20).map(quoted).join(', '));
    return sure[0] ?? day;
  };
  if (field instanceof HTMLSelectElement && !standInOf(field)) {
    const labels = () => [.../** @type {HTMLSelectElement} */ (successorOf(field)).options].map(({ label }) => label);
    yield* waitFor(() => labels().some((label) => truthFor(label) === YES));
    return yield* chooseNatively(field, [soleOf(labels())]);
  }
  const isFresh = watchForNew();
  const offer = () => offerOf(successorOf(field), isFresh);
  if (!offer().length) yield* pointAt(calendarButtonOf(field) ?? surfaceOf(field));
  yield* waitFor(() => offer().length > 0);
  const [calendar] = calendarsIn(offer());
  if (calendar) return yield* pickDateFor(field, calendar, day);
  const label = soleOf(linesOf(textOfNodes(offer())));
  const [choice] = choicesCalled(offer(), label);
  if (choice) return yield* takeChoice(field, choice, label, offer());
  throw new Stuck('unsure', `it offers neither a calendar nor ${quoted(words)}`);
}
