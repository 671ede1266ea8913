// Date and time fields, native or made of segments, take a value as they show it.

/** Whether the browser's own date fields have the day before the month. */
const showsDayFirst = () => new Intl.DateTimeFormat(navigator.language).formatToParts(0).find(({ type }) => /^(day|month)$/.test(type))?.type === 'day';

/** The moment that a text gives, in UTC. Where day and month could be either way round, they are as the page has them. @param {string} text @param {boolean} dayFirst */
function momentOf(text, dayFirst) {
  const quantity = soleQuantity(text.replace(/^(mon|tue|wed|thu|fri|sat|sun)\w*,? /i, '').replace(/^(\d\d?) ?([ap]m)$/i, '$1:00 $2').replace(/^\d{4}-\d\d$/, '$&-01'));
  const seconds = quantity?.isDate ? (dayFirst ? quantity.values : quantity.values.toReversed()).find(Number.isFinite) : undefined;
  const moment = seconds === undefined ? undefined : new Date(seconds * 1000);
  // The 30th of February is no day in March.
  const isReal = !moment || !seconds || seconds < 86400 && seconds > 0 || moment.getUTCDate() > 3 || !/(^|\D)(29|3\d)(\D|$)/.test(text.replace(/\d\d?:\d\d(:\d\d)?/, ''));
  return isReal ? moment : undefined;
}

/** A value as a native field keeps it. @param {HTMLInputElement} field @param {string} text */
function nativeValueFor({ type }, text) {
  const written = momentOf(text, showsDayFirst())?.toISOString().replace(/(:00)?\.000Z$/, '');
  return written && { date: written.slice(0, 10), month: written.slice(0, 7), time: written.slice(11) }[type] || written;
}

/** @param {HTMLInputElement} field @param {string} text @returns {Routine<void>} */
function* enterNativeDate(field, text) {
  const value = text && nativeValueFor(field, text);
  if (value === undefined) throw new Stuck('unsure', `${quoted(text)} is not a valid ${field.type.replace('time-local', ' and time')}`);
  yield moveOn('fill', field, { text: value, last: true });
  const now = () => /** @type {HTMLInputElement} */ (successorOf(field));
  if (!(yield* waitFor(() => !stays(now()) || now().value.startsWith(value) && (value !== '' || !now().value)))) throw new Stuck('no', 'it does not contain the value that was entered', quoted(now().value));
}

/** @param {Element} el */
const unitOfSegment = (el) => /year|month|day(?! ?period)|hour|minute|second|meridiem|am\/pm|period/.exec(`${nameOf(el)} ${el.getAttribute('data-type')}`.toLowerCase())?.[0] ?? '';

/** What to type into each segment: by its name, or else in the order that is shown. @param {Element[]} segments @param {string} text */
function segmentValues(segments, text) {
  const units = segments.map(unitOfSegment);
  const moment = momentOf(text, units.indexOf('day') < units.indexOf('month'));
  if (!moment || units.includes('')) return text.match(/\d+|\b[ap](?=m)/gi) ?? [];
  const [hours, hasHalves] = [moment.getUTCHours(), units.some((unit) => /meridiem|am|period/.test(unit))];
  /** @type {Record<string, number>} */
  const numbers = { year: moment.getUTCFullYear(), month: moment.getUTCMonth() + 1, day: moment.getUTCDate(), hour: hasHalves ? hours % 12 || 12 : hours, minute: moment.getUTCMinutes(), second: moment.getUTCSeconds() };
  return units.map((unit) => (unit in numbers ? String(numbers[unit]).padStart(2, '0') : hours < 12 ? 'A' : 'P'));
}

/** @param {Element} field @param {string} text @returns {Routine<void>} */
function* enterSegments(field, text) {
  const segments = () => segmentsOf(successorOf(field));
  const values = text ? segmentValues(segments(), text) : segments().map(() => '');
  if (values.length !== segments().length) throw new Stuck('unsure', `it has ${segments().length} parts, and ${quoted(text)} has ${values.length}`);
  for (const [i, value] of values.entries()) {
    if (focusedElement() !== segments()[i]) yield* pointAt(segments()[i]);
    yield value ? { move: 'type', text: value } : pressing('Backspace', 4);
  }
  const holdsIts = (/** @type {Element} */ el, /** @type {number} */ i) => (/\d/.test(values[i]) ? Number(el.getAttribute('aria-valuenow') ?? textOfNode(el)) === Number(values[i])
    : values[i] ? textOfNode(el).toUpperCase().startsWith(values[i].toUpperCase()) : !/\d/.test(textOf(el)));
  if (!(yield* waitFor(() => segments().every(holdsIts)))) throw new Stuck('no', 'it does not contain the value that was entered', quoted(valueOf(successorOf(field)) ?? ''));
}
