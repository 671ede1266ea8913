// Waits until the page has finished with the last action.

const CHECK_HORIZON = 1000;
/** How long a check waits for a read that no action has started, or for a worker. Neither need ever answer. */
const LONGEST_LOAD = 10_000;

const MOVING = /^(opacity|transform|translate|scale|visibility|(max|min)?(Height|Width|height|width)|left|top|right|bottom|margin|grid|clip)/;

/** @type {Set<() => void>} */
const sleepers = new Set();
/** Something has happened since the page last settled. */
let stirred = true;
let leftAt = -Infinity;
/** A sandboxed frame answers rote, but no timer ever fires in it. */
const runsNoScripts = matchMedia('(scripting: none)').matches;
let hasRunItsScripts = document.readyState !== 'loading';

function stir() {
  stirred = true;
  for (const wake of sleepers) wake();
}

/** Resolves when a task ends or the DOM changes, and at the latest after ms. @param {number} ms @returns {Promise<void>} */
function nextStir(ms) {
  return new Promise((resolve) => {
    const wake = () => {
      sleepers.delete(wake);
      native.clearTimeout(timer);
      resolve();
    };
    const timer = native.setTimeout(wake, ms);
    sleepers.add(wake);
  });
}

/** Frameworks draw on the next frame and run their effects after it. Hidden frames get none. @returns {Promise<void>} */
function nextPaint() {
  return new Promise((resolve) => {
    native.requestAnimationFrame(() => native.setTimeout(resolve, 0));
    native.setTimeout(resolve, 60);
  });
}

/** Whether a short animation is bringing something into view or taking it away. One that follows the scroll position has no length. */
function isAnimating() {
  return allRoots().flatMap((root) => root.getAnimations()).some(({ playState, effect }) => {
    if (playState !== 'running' || !(effect instanceof KeyframeEffect) || !(Number(effect.getComputedTiming().endTime) <= 1000)) return false;
    if (effect.pseudoElement || !/\S/.test(effect.target?.textContent ?? '') && !effect.target?.querySelector('slot')) return false;
    return effect.getKeyframes().some((frame) => Object.keys(frame).some((property) => MOVING.test(property)));
  });
}

/** A timer that follows a failed request is likely to try again, unless the page has told of the failure. @param {Task} task */
const mayRetry = (task) => task.failed && task.acted && task.action === actions && textChanges === textChangesAtFailure;

/** @param {number} horizon the longest timer to wait for @returns {(Partial<Task> & {label: string})[]} */
function unfinished(horizon) {
  const now = native.now();
  for (const task of tasks) {
    const { exchange } = task;
    if (task.expires < now || (exchange && !awaitsReply(task, exchange, LONGEST_SHORT_TIMER))) tasks.delete(task);
  }
  const open = [...tasks].filter((task) => (task.exchange ? awaitsReply(task, task.exchange, horizon) : task.delay <= horizon || (horizon >= CHECK_HORIZON && mayRetry(task))));
  if (open.length) return open;
  // One slow picture must not hold every step up.
  const loading = document.readyState === 'loading' || (document.readyState === 'interactive' && (now < 3000 || !hasRunItsScripts));
  if (loading) return [{ label: 'the page itself' }];
  if (now - leftAt < 100) return [{ label: 'the next page' }];
  return isAnimating() ? [{ label: 'an animation' }] : [];
}

/**
 * How to go on with a task that has outlasted the step's timeout.
 * @param {Partial<Task>} task @param {number} horizon @returns {'needed' | 'awaited' | undefined}
 */
function claimOnTime({ request, local, exchange, acted, askedAgain, began = 0 }, horizon) {
  if (request === 'write' && acted) return 'needed';
  if (askedAgain) return undefined;
  if ((request || local) && acted) return 'awaited';
  const age = native.now() - began;
  if (window === top && !hasRunItsScripts && age < LONGEST_LOAD) return 'awaited';
  const isWorking = exchange?.channel.isWorker && acted && (exchange.lastHeard === undefined || horizon >= LONGEST_SHORT_TIMER);
  if (horizon < CHECK_HORIZON || !(request || isWorking)) return undefined;
  return age < LONGEST_LOAD || (age < LONGEST_ANSWER && look(looksBusy)) ? 'awaited' : undefined;
}

/**
 * Returns what is still unfinished after `patience` ms, which is nothing when the
 * page has settled.
 * @param {{horizon: number, patience: number}} request
 */
async function settle({ horizon, patience }) {
  if (runsNoScripts) return [];
  const deadline = native.now() + patience;
  for (;;) {
    let open = unfinished(horizon);
    if (!open.length && stirred) {
      await nextPaint();
      open = unfinished(horizon);
    }
    if (!open.length) stirred = false;
    // An app that has drawn nothing yet is still starting, however long the step would wait for anything else.
    if (!open.length || native.now() >= deadline) {
      const isStarting = open.length > 0 && window === top && look(isBlank);
      return open.map((task) => ({ label: task.label, request: Boolean(task.request), claim: isStarting ? 'needed' : claimOnTime(task, horizon) }));
    }
    await nextStir(25);
  }
}

const isBlank = () => !document.body || (!hasText(document.body) && !drawsAnything([document.body], document.body));

/** A number field with arrows is called a spinner too. @param {Element} el */
const isInStepper = (el) => closest(el, (box) => isMarked(box, /^spinner$/) && box.querySelector('[role=spinbutton], input[type=number]')) !== null;

/** Widgets often leave "loading" in the class of a wrapper that is full of content. */
function loadingSigns() {
  return elementsIn([document.documentElement]).filter((el) => (el.matches('[aria-busy=true], progress:indeterminate') ||
    (isMarked(el, /^(spinner|loader|loading|skeleton)$/) && textOf(el).trim().length < 40 && !isInStepper(el)) || (!el.childElementCount && /^\s*loading\b/i.test(el.textContent ?? ''))) && isDrawn(el));
}

const looksBusy = () => loadingSigns().length > 0;

/** Whether anything could bring more up within some milliseconds. Polling can, though nothing waits for it. @param {number} within */
function mayStillLoad(within) {
  const isDue = (/** @type {Task} */ task) => (task.due ?? native.now() + task.delay) < native.now() + within;
  return unfinished(LONGEST_SHORT_TIMER).length > 0 || inFlight.size > 0 || [...timers.values()].some(isDue) || looksBusy();
}

/** Notes that an action begins: what comes up from now on follows from it. */
function markAction() {
  look(sampleMessages);
  countAction();
  Object.assign(atAction, { address: location.href, changes, textChanges });
  awaited = null;
  stirred = true;
  lastInput.el = undefined;
}

/** The browser makes a new tab in its own time, so the host is told to expect one. @param {MouseEvent} click */
function tellOfTab(click) {
  const link = click.composedPath().find((el) => el instanceof HTMLAnchorElement);
  if (link?.target !== '_blank' || link.hasAttribute('download') || !/^https?:$/.test(link.protocol)) return;
  native.setTimeout(() => click.defaultPrevented || logQuietly('rote:tab'), 0);
}

/** Nothing else shows that a link with a download attribute is waiting for its answer. @param {NavigateEvent} event */
function tellOfDownload(event) {
  if (typeof event.downloadRequest !== 'string') return;
  const { protocol, origin, pathname } = new URL(event.destination.url);
  const address = /^https?:$/.test(protocol) ? (origin + pathname).slice(0, 500) : 'a file that the page has made';
  native.setTimeout(() => event.defaultPrevented || logQuietly(`rote:download ${address}`), 0);
}

function hookLifecycle() {
  window.navigation?.addEventListener('navigate', tellOfDownload);
  addEventListener('click', tellOfTab, true);
  addEventListener('beforeunload', () => {
    leftAt = native.now();
    if (actions > 0) look(handOverMessages);
  });
  addEventListener('DOMContentLoaded', () => { hasRunItsScripts = true; });
  addEventListener('load', stir);
  addEventListener('input', (event) => typedInto.add(event.composedPath()[0]), true);
}
