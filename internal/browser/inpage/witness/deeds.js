// Tells rote what a person does. An element is named as the gesture begins, before the app has heard of it.

const WITNESS = '__roteWitness';

/** Until rote has answered, a new document takes itself for recorded, so that no early click is lost. */
let witnessing = WITNESS in window;
let lastGestureAt = -Infinity;
const documentId = Math.random().toString(36).slice(2);
let [deedsMade, lastToldAt] = [0, 0];

/** The last deed that was told, and its element. @type {{deed: Deed, el?: Element} | null} */
let latest = null;
/** What that was as the gesture at hand began. @type {{deed: Deed} | null} */
let latestBefore = null;
/** What is left to do for the last gesture. Each runs once: after its time, or as the next gesture begins. @type {Set<() => void>} */
const followUps = new Set();

/** @param {BarState | null} state is null to stop */
function witnessWith(state) {
  if (!state && witnessing) look(endInput);
  witnessing = state !== null;
  if (state) showBar(state);
  else hideBar();
}

/** @param {object} message @returns {Promise<string | null> | undefined} */
function tell(message) {
  // Messages may overtake each other on the way, so each has a later time than the last.
  lastToldAt = Math.max(performance.timeOrigin + native.now(), lastToldAt + 0.01);
  return Reflect.get(window, WITNESS)?.(JSON.stringify({ ...message, at: lastToldAt })).catch(() => null);
}

/** @param {string} kind @param {Record<string, unknown>} [action] @returns {Deed} */
const deedOf = (kind, action = {}) => ({ id: `${documentId}-${++deedsMade}`, kind, action });

/** @param {Element} el @param {Purpose} purpose @param {string} kind @param {Record<string, unknown>} [action] @returns {Deed} */
const deedOn = (el, purpose, kind, action) => ({ ...deedOf(kind, action), ways: waysTo(el, purpose), what: describe(el) });

/** @param {Deed} deed @param {Element} [el] */
function report(deed, el) {
  latest = { deed, el };
  dropFocusClick();
  joinWidget(deed);
  tell(deed);
}

/** @param {Deed} deed */
const retract = (deed) => tell({ id: deed.id });

/** @param {number} ms @param {() => void} followUp */
function afterwards(ms, followUp) {
  followUps.add(followUp);
  native.setTimeout(() => followUps.delete(followUp) && look(followUp), ms);
}

function endGesture() {
  for (const followUp of followUps) if (followUps.delete(followUp)) followUp();
}

/** Ends the last gesture where no other follows: before a check, and at the end. */
function endInput() {
  endGesture();
  tellIfCommitted();
}

/** Ends the last gesture, and tells what has brought this one's element up. @param {Element | null} el */
function beginGesture(el) {
  endGesture();
  rememberPasswordFields();
  if (el) tellWhatRevealed(el);
  if (el) tellOfSelection(el);
  noteTextsBefore(el);
  latestBefore = latest;
}

/** Counts a gesture as replay counts an action. Its element must have been named by now. @param {Element | null} el */
function countGesture(el) {
  markAction();
  lastGestureAt = native.now();
  if (el) recent.pressed = el;
}

/** @type {WeakSet<Event>} */
const madeByPage = new WeakSet();

/** A password manager fills a field from outside the page, with events that are not trusted. @param {Event} event */
const isPersons = (event) => event.isTrusted || (/^(input|change)$/.test(event.type) && !madeByPage.has(event));

function hookDispatch() {
  const { dispatchEvent } = EventTarget.prototype;
  EventTarget.prototype.dispatchEvent = function (event) {
    if (event instanceof Event) madeByPage.add(event);
    return dispatchEvent.call(this, event);
  };
}

/**
 * Listens ahead of the app, to a person's own use of it.
 * @template {keyof WindowEventMap} K @param {K} type @param {(event: WindowEventMap[K]) => void} listener
 */
function witness(type, listener) {
  addEventListener(type, (event) => {
    if (witnessing && !picking && isPersons(event) && event.target !== overlay?.host) look(() => listener(event));
  }, true);
}

/** The element that an event is for, in a closed shadow root too. @param {Event} event */
function targetOf(event) {
  const [first] = event.composedPath();
  if (!(first instanceof Element)) return null;
  return !shadowOf(first) ? first : event instanceof MouseEvent ? elementAt(event.clientX, event.clientY) : focusedElement();
}
