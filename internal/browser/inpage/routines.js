// A routine works a widget as a person would. It looks at the page here, and yields each move of the mouse or
// the keyboard to the host, which makes it for real and lets the page settle. Replay and the export thus share it.

/** Ends a routine. The app is at fault only if the answer is no. */
class Stuck extends Error {
  /** @param {'no' | 'unsure'} answer @param {string} why @param {string} [seen] */
  constructor(answer, why, seen = '') {
    super(why);
    Object.assign(this, { answer, seen });
  }
}

/** @type {{moves?: Routine<void>, key: string, patience: number, changedApp: boolean}} */
const atWork = { key: '', patience: 0, changedApp: false };

/** @param {Errand} errand @returns {Routine<void>} */
function* routineFor({ job, key = '', value = '', options = [], keys = false, adds = false, target = {}, purpose = 'look' }) {
  if (job === 'seek' || job === 'seek in windows') return yield* seek({ target, purpose }, job === 'seek');
  if (job === 'uncover') return yield* uncover(target);
  if (job === 'make way') return yield* makeWay();
  if (job === 'enter lost input') return yield* enterLostInput();
  const el = operated(key);
  if (!el) throw new Stuck('unsure', 'it was removed from the page');
  if (job === 'unchoose') return yield* unchoose(el, options);
  return yield* (job === 'choose' ? choose(el, options) : enter(el, value, { keys, adds }));
}

/** Starts a routine, or goes on with it. A document that has none has come from its last move. @param {Errand | null} errand */
function work(errand) {
  if (errand) Object.assign(atWork, { moves: routineFor(errand), key: errand.key ?? '', patience: errand.patience, changedApp: false });
  try {
    if (!atWork.moves) return { answer: 'left' };
    const { done, value } = atWork.moves.next();
    return done ? { answer: 'yes' } : value;
  } catch (stop) {
    if (!(stop instanceof Stuck)) throw stop;
    return { ...stop, why: stop.message, changedApp: atWork.changedApp };
  }
}

/** The routine's field, which the page may have drawn anew. @param {Element} field */
const successorOf = (field) => (field.isConnected ? field : operated(atWork.key) ?? field);

/** @param {Move['move']} move @param {Element} el @param {Partial<Move>} [more] @returns {Move} */
function moveOn(move, el, more) {
  keptElements.set('hand', { el, again: () => {} });
  return { move, ...more };
}

/** Looks until something is found, for as long as the page could still bring it. @template T @param {() => T} find @returns {Routine<T>} */
function* waitFor(find) {
  const deadline = native.now() + atWork.patience;
  for (let looks = 0; ; looks++) {
    const found = find();
    if (found || native.now() > deadline || (looks > 2 && !mayStillLoad(deadline - native.now()))) return found;
    yield { move: 'wait' };
  }
}

/** @param {Element} el @param {'click' | 'hover'} [move] @param {boolean} [last] @returns {Routine<void>} */
function* pointAt(el, move = 'click', last = false) {
  if (!(yield* waitFor(() => el.isConnected && !handleOf(el).cover))) {
    throw new Stuck('unsure', `${describe(el)} is ${el.isConnected ? `covered by ${describe(handleOf(el).cover ?? el)}` : 'gone'}`);
  }
  const { handle } = handleOf(el);
  yield moveOn(move, handle, { spot: freeSpotOf(handle, el), last });
}

/** @param {string} text @param {number} [times] @returns {Move} */
const pressing = (text, times = 1) => ({ move: 'press', text, times });

/** The elements that are drawn now, so that those which come up can be told. @returns {(el: Element) => boolean} */
function watchForNew() {
  const before = new WeakSet(drawnElements());
  return (el) => !before.has(el) && isDrawn(el);
}
