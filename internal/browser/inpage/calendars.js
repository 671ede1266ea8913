// A calendar is known by its days: the numbers from 1 to 28 or more, in order and seven to a line.

/** The days of the first month that an element shows, without those of the months around it. @type {(el: Element) => Element[]} */
const daysOf = perLook((el) => {
  const raw = el.textContent ?? '';
  if (raw.length > 20000 || !/26\D*27\D*28/.test(raw) || el.matches('html, body, main')) return [];
  const numbers = piecesOf([el]).filter((piece) => /^\d\d?$/.test(textOfNode(piece)));
  const days = [];
  for (const piece of numbers) {
    if (days.length >= 28 && Number(textOfNode(piece)) === 1) break;
    if (Number(textOfNode(piece)) === days.length + 1) days.push(piece);
  }
  const isCompact = days.length >= 28 && boxOf(el).height < (boxOf(days[27]).bottom - boxOf(days[0]).top) * 3 + 100;
  return isCompact && shareColumn(days[0], days[7]) && shareColumn(days[0], days[21]) && !shareLine(days[0], days[7]) ? days : [];
});

/** The month that a calendar is headed by, counted from year 0. @param {Element} el */
function monthShownIn(el) {
  const fields = elementsIn([el]).filter((inner) => inner.matches('select, input') && isShown(inner)).map((inner) => valueOf(inner));
  const text = `${fields.join(' ')} ${textOf(el)}`;
  const [, month, year] = new RegExp(`\\b${MONTH},?\\s+(\\d{4})\\b`, 'i').exec(text) ?? [text, new RegExp(`\\b${MONTH}`, 'i').exec(text)?.[1], /\b\d{4}\b/.exec(text)?.[0]];
  return month && year ? Number(year) * 12 + MONTHS.indexOf(month.toLowerCase()) : undefined;
}

/** The controls that turn a calendar back and on by a month. @param {Element} el */
function turnersOf(el) {
  const [first] = daysOf(el);
  const controls = innermost(descendantsOf(el).filter((inner) => (isPressable(inner) || isMarked(inner, /^(prev|previous|next)$/)) && isDrawn(inner) && boxOf(inner).bottom <= boxOf(first).top));
  const wordsFor = (/** @type {Element} */ control) => [control, closest(control, isPressable) ?? control].map((own) => `${nameOf(own)} ${hintsOf(own).join(' ')} ${textOf(own)}`).join(' ');
  const going = (/** @type {RegExp} */ way) => controls.filter((control) => way.test(wordsFor(control)) && !/\byear|double|super/i.test(wordsFor(control)));
  return [going(/\b(prev|previous|left|back)\b|[‹<«←]/i).at(-1), going(/\b(next|right|forward)\b|[›>»→]/i)[0]];
}

/** Each calendar with its heading. @param {Node[]} parts */
function calendarsIn(parts) {
  const grids = innermost(elementsIn(parts).filter((el) => !SETTLED_TAGS.has(el.localName) && daysOf(el).length));
  const isWhole = (/** @type {Element} */ el) => monthShownIn(el) !== undefined && turnersOf(el).some(Boolean);
  return grids.map((grid) => [closest(grid, (el) => !daysOf(el).length || isWhole(el))].find((el) => el && daysOf(el)[0] === daysOf(grid)[0]) ?? grid);
}

/** The button by a date field that opens its calendar. @param {Element} field */
function calendarButtonOf(field) {
  const near = elementsIn(wrappersOf(field).slice(0, 3).concat(field));
  return near.find((el) => isPressable(el) && isDrawn(el) && !hasLetters(el) && !holds(el, field) && /\b(calendar|date|datepicker)\b/i.test(`${nameOf(el)} ${hintsOf(el).join(' ')}`) && !/\bclear\b/i.test(nameOf(el)));
}

const openCalendars = perLook((root) => calendarsIn([root]));

/** The days that a number or a date names in the calendars that are open. @param {Found} scope @param {string} name @returns {Found[]} */
function daysCalled(scope, name) {
  const moment = momentOf(name, showsDayFirst());
  const day = moment ? moment.getUTCDate() : Number(/^(\d\d?)(st|nd|rd|th)?$/.exec(name)?.[1]);
  const calendars = day ? calendarsIn(scope.parts).filter((el) => !moment || monthShownIn(el) === moment.getUTCFullYear() * 12 + moment.getUTCMonth()) : [];
  return calendars.flatMap((calendar) => daysOf(calendar).slice(day - 1, day)).map((piece) => {
    const control = closest(piece, (el) => isControl(el) || textOfNode(el) !== textOfNode(piece));
    return ranked(whole(control && textOfNode(control) === textOfNode(piece) ? control : piece), WELL);
  });
}

/** Turns a calendar to a date's month, and clicks its day. @param {Element} start @param {string} text @returns {Routine<void>} */
function* pickDate(start, text) {
  const calendar = () => (stays(start) && calendarsIn([start])[0]) || calendarsIn([document.documentElement]).at(-1) || start;
  const moment = momentOf(text, showsDayFirst());
  for (let turns = 0; moment && turns < 600; turns++) {
    const [shown, wanted] = [monthShownIn(calendar()), moment.getUTCFullYear() * 12 + moment.getUTCMonth()];
    if (shown === wanted) break;
    const turner = shown === undefined ? undefined : turnersOf(calendar())[Number(wanted > shown)];
    if (turner && !isDisabled(turner)) yield* pointAt(turner);
    if (!turner || !(yield* waitFor(() => monthShownIn(calendar()) !== shown))) throw new Stuck('unsure', `its calendar cannot be moved to ${quoted(text)}`);
  }
  const [day] = daysCalled(whole(calendar()), text);
  if (!day) throw new Stuck('unsure', `its calendar has no day ${quoted(text)}`);
  if (isEnabled(day.el) === false) throw new Stuck('no', `the day ${quoted(text)} is disabled`);
  const before = pageAsItStands();
  const wasChosen = closest(day.el, (el) => el.matches('[aria-selected=true], [aria-pressed=true]')) || isSelected(day.el);
  atWork.changedApp = true;
  yield* pointAt(day.el, 'click', true);
  if (!wasChosen && !(yield* waitFor(() => !stays(day.el) || pageAsItStands() !== before))) throw new Stuck('unsure', 'the click on the day had no effect');
}

/** @param {Element} field @param {string} text */
function showsDate(field, text) {
  const day = Math.floor(Number(momentOf(text, showsDayFirst())) / 864e5);
  return quantitiesIn(valueOf(field) ?? textOf(field)).some(({ isDate, values }) => isDate && values.some((value) => Math.floor(value / 86400) === day));
}

/** Picks a date in a field's calendar, and proves that the field then shows it. @param {Element} field @param {Element} calendar @param {string} text @returns {Routine<void>} */
function* pickDateFor(field, calendar, text) {
  yield* pickDate(calendar, text);
  const shown = () => valueOf(successorOf(field)) ?? textOf(successorOf(field));
  if (!(yield* waitFor(() => showsDate(successorOf(field), text)))) throw new Stuck(quantitiesIn(shown()).some(({ isDate }) => isDate) ? 'no' : 'unsure', 'it does not show the date that was picked', quoted(shown()));
}
