// An action proves its result: the field holds the value, the option is chosen, the section is open.

/** The element that each key last reached. The one that is kept for input may be the label that is drawn in its place. @type {Map<string, {el: Element, question: Question}>} */
const reached = new Map();

/** The field that has taken input since the last action began. @type {{el?: Element}} */
const lastInput = {};

/** What the page was like when the mouse last went down. */
let beforeClick = '';

/** What the page was like before a drag. */
let beforeDrag = '';

/** A drag marks things as it goes, so only what lasts is its effect. */
const pageAsItStands = () => elementsIn([document.documentElement]).map((el) => [...el.attributes].map(({ value }) => value.trim()).join('') + childrenOf(el).filter(isText).map(({ data }) => data).join('')).join('\n');

const signsOfLife = () => JSON.stringify([changes, tasksBegun, location.href, scrollX, scrollY, refOf(closest(focusedElement() ?? null, isControl) ?? document.documentElement)]);

function hookProof() {
  const elementOfEvent = (/** @type {Event} */ event) => event.composedPath().find((node) => node instanceof Element);
  addEventListener('input', (event) => {
    lastInput.el = recent.pressed = elementOfEvent(event);
    recent.field = lastInput.el;
  }, true);
  addEventListener('pointerdown', (event) => {
    [beforeClick, recent.pressed, recent.spot] = [signsOfLife(), elementOfEvent(event), { x: event.clientX, y: event.clientY }];
  }, true);
}

/** The element that a key reached or, if the page has drawn it anew, its successor. One that was told by its place has none. @param {string} key */
function operated(key) {
  const { el, question } = reached.get(key) ?? {};
  if (el?.isConnected || !question?.target || isCounted(question.target)) return el;
  const found = locate(question).found.filter((one) => !one.doubt);
  return found.length === 1 ? found[0].el : undefined;
}

/** Fields dress what is typed: a card number gets spaces, an amount its decimals. They do not make another number of it. @param {string} value @param {string} wanted */
function holdsEntered(value, wanted) {
  const [have, want] = [squeezed(value), squeezed(wanted)];
  const [number, wantedNumber] = [soleQuantity(value), soleQuantity(wanted)];
  if (number && wantedNumber && !number.isDate) return number.values[0] === wantedNumber.values[0] || (/^\d+$/.test(wanted) && have === want);
  if (want === '' || !have.includes(want) || have === want + want) return have === want;
  // A code may be grouped anew. Words keep their gaps, and get no letters before them.
  if (/\d/.test(wanted) && !wanted.includes('@')) return !/\p{L}/u.test(wanted) || have.startsWith(want);
  const spaced = (/** @type {string} */ text) => text.normalize('NFKC').toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ').trim();
  return ` ${spaced(value)}`.includes(` ${spaced(wanted)}`) || (!/[^\p{L}\p{N}]/u.test(wanted) && have === want);
}

/** @param {{key?: string, value?: string, typed?: string, state?: string, wanted?: boolean, reaction?: boolean, drag?: boolean, drop?: boolean, departure?: boolean, arrival?: boolean, status?: number}} result */
function proveResult({ key, value, typed, state, wanted, reaction, drag, drop, departure, arrival, status = 0 }) {
  const answer = (/** @type {unknown} */ holds, seen = '') => ({ answer: holds ? 'yes' : 'no', seen });
  const lack = (reaction && clickLacks()) || (arrival && arrivalLacks(status)) || '';
  if (reaction || arrival) return answer(!lack, lack);
  if (departure) return answer(expectArrival(operated(key ?? '')));
  if (drag) return answer(beforeDrag = pageAsItStands());
  // What a drag does to a canvas or a slider leaves no trace here.
  if (drop) return answer(pageAsItStands() !== beforeDrag || !recent.pressed || recent.pressed.matches('canvas, input'));
  const el = key === undefined ? lastInput.el : operated(key);
  // A control that the page has taken away has had its effect.
  if (!el?.isConnected || !isShown(el)) return answer(true);
  if (state) return answer(STATES[state](whole(el)) === wanted, wanted ? `not ${state}` : state);
  const now = (value && el instanceof HTMLInputElement && el.value) || (valueOf(el) ?? '');
  const seen = isPassword(el) ? 'another text' : quoted(now);
  if (value === '' && chipsOf(el).length) return answer(false, seen);
  if (value === '') return answer(!/[\p{L}1-9]/u.test(el instanceof HTMLInputElement ? el.value : now) || el.matches('[type=range], [type=color]'), seen);
  return answer(value === undefined ? squeezed(now).includes(squeezed(typed ?? '')) : holdsEntered(now, value), seen);
}
