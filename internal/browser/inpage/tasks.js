// Keeps count of the timers and requests that an action sets off, so that a check
// can wait for them and for nothing else. Work is presumed to follow from the
// action, unless it descends from a loop that has shown itself to be polling.

/** Counts what a click may start without changing the page. */
let tasksBegun = 0;

const LONGEST_SHORT_TIMER = 2000;
const POLLING_AFTER = 1000;
/** How often an action may repeat a write, or anything after a failure, before it is a loop. */
const MOST_TRIES = 8;

const native = {
  setTimeout: window.setTimeout.bind(window),
  clearTimeout: window.clearTimeout.bind(window),
  requestAnimationFrame: window.requestAnimationFrame.bind(window),
  queueMicrotask: window.queueMicrotask.bind(window),
  now: performance.now.bind(performance),
};

/** @type {Set<Task>} */
const tasks = new Set();
/** When each kind of task was first begun since the last action. @type {Map<string, {first: number, ended: number}>} */
const repeats = new Map();
/** @type {Set<string>} */
const loops = new Set();
/** When each kind of held read was last answered or aborted. @type {Map<string, number>} */
const heldUntil = new Map();
/** For each kind of task, tells of its last write, should it turn out to be a loop. @type {Map<string, () => void>} */
const lastWrites = new Map();
/** The requests that have not ended, polling included. @type {Set<Task>} */
const inFlight = new Set();
/** The timers that are still to fire. @type {Map<number, Task>} */
const timers = new Map();
/** @type {WeakMap<object, Task>} */
const owners = new WeakMap();
/** @type {Task | null} */
let running = null;
let microtasksLeft = 0;
/** How many actions this document has seen. */
let actions = 0;

/** The page's count of changes when a request last failed. */
let textChangesAtFailure = -1;

function countAction() {
  actions++;
  repeats.clear();
}

/** Makes a task the cause of what begins now, and in the promise callbacks that follow at once. @param {Task} task */
function runUnder(task) {
  const countDown = () => {
    if (--microtasksLeft > 0) native.queueMicrotask(countDown);
    else running = null;
  };
  if (microtasksLeft <= 0) native.queueMicrotask(countDown);
  [running, microtasksLeft] = [task, 32];
  noteLateWork(task);
}

function currentCause() {
  const target = window.event?.target;
  return running ?? (target && owners.get((target instanceof IDBRequest && target.transaction) || target)) ?? undefined;
}

const isInputEvent = () => window.event instanceof UIEvent || /^(input|change|submit)$/.test(window.event?.type ?? '');

/** @param {string} signature @param {boolean} persistent it may well come several times and then end */
function isPolling(signature, persistent) {
  if (isInputEvent()) return false;
  const cause = currentCause();
  // A long poll is sent again as soon as it is answered.
  if (native.now() - (heldUntil.get(signature) ?? -Infinity) < LONGEST_SHORT_TIMER) return true;
  if (cause ? cause.background : loops.has(signature)) return true;
  if (!signature) return false;
  const earlier = repeats.get(signature);
  if (!earlier || earlier.ended < (persistent ? MOST_TRIES : 1) || native.now() - earlier.first < POLLING_AFTER) return false;
  loops.add(signature);
  lastWrites.get(signature)?.();
  return true;
}

/** Where in the app's code a task is begun. One loop begins its tasks in one place. */
const callSite = () => (new Error().stack ?? '').split('\n').slice(3, 7).filter((line) => !line.includes('async')).join();

/** @param {string} label @param {string} signature is empty for work that never makes a loop by itself @param {Partial<Task>} [more] @returns {Task} */
function begin(label, signature, more = {}) {
  tasksBegun++;
  const cause = currentCause();
  const [acted, failed] = [actions > 0, cause?.failed ?? false];
  const background = isPolling(signature, acted && (failed || more.request === 'write'));
  const periodic = cause?.periodic || loops.has(signature);
  const opening = cause?.opening ?? !earlyInput.size;
  const lineage = { action: cause?.action ?? actions, after: cause?.after };
  const task = { label, signature, delay: 0, began: native.now(), acted, opening, failed, expires: Infinity, background, periodic, ...lineage, ...more };
  if (repeats.size > 5000) repeats.clear();
  if (!repeats.has(signature)) repeats.set(signature, { first: native.now(), ended: 0 });
  if (!task.background) tasks.add(task);
  if (task.request) inFlight.add(task);
  return task;
}

/** @param {Task | undefined} task */
function end(task) {
  if (!task) return;
  inFlight.delete(task);
  if (task.request && task.failed) textChangesAtFailure = textChanges;
  if (task.held) releaseHeld(task);
  const record = repeats.get(task.signature);
  if (record) record.ended++;
  if (tasks.delete(task)) stir();
}

/** What follows from the late answer is waited for, unless the page asks again. @param {Task} task */
function releaseHeld(task) {
  heldUntil.set(task.after?.signature ?? task.signature, native.now());
  task.held = false;
  task.background = task.action !== actions;
  stir();
}

/** @template T @param {Task} task @param {Promise<T>} promise @returns {Promise<T>} */
function follow(task, promise) {
  return promise.finally(() => {
    end(task);
    runUnder(task);
  });
}

function hookTimers() {
  for (const name of /** @type {const} */ (['setTimeout', 'setInterval'])) {
    const start = window[name].bind(window);
    const once = name === 'setTimeout';
    Reflect.set(window, name, (/** @type {TimerHandler} */ handler, /** @type {unknown} */ ms, /** @type {unknown[]} */ ...args) => {
      const delay = Number(ms) || 0;
      if (typeof handler !== 'function') return start(handler, delay, ...args);
      // A fast interval is an animation that will be cleared. A slow one is a heartbeat, but
      // when an action starts it, its first tick may bring the outcome.
      const short = delay <= (once || actions > 0 ? LONGEST_SHORT_TIMER : 100);
      const limits = !short ? { background: true } : once ? {} : { expires: native.now() + Math.max(POLLING_AFTER, delay + 200) };
      const task = begin(`a ${delay} ms timer`, short ? `${delay} ${callSite()}` : 'slow timer', { delay, due: native.now() + delay, ...limits });
      task.periodic ||= !once || (!short && actions === 0);
      if (!once) task.due = undefined;
      const fire = (cause = task) => {
        if (native.now() > task.expires) task.background = true;
        if (once) timers.delete(id);
        if (once || task.background) end(task);
        alarm.at = native.now() + delay;
        runUnder(cause);
        handler.apply(window, args);
      };
      const id = start(() => fire(), delay);
      /** @type {Alarm} */
      const alarm = {
        id, at: native.now() + delay,
        reset(left, cause) {
          native.clearTimeout(alarm.id);
          if (once) task.due = native.now() + left;
          alarm.id = native.setTimeout(() => {
            if (!once) alarm.id = start(() => fire(), delay);
            end(cause);
            fire(cause);
          }, left);
        },
      };
      timers.set(id, Object.assign(task, { alarm }));
      return id;
    });
  }
  for (const name of /** @type {const} */ (['clearTimeout', 'clearInterval'])) {
    Reflect.set(window, name, (/** @type {number} */ id) => {
      const task = timers.get(id);
      timers.delete(id);
      if (task && tasks.delete(task)) stir();
      native.clearTimeout(task?.alarm?.id ?? id);
    });
  }
}

function hookFrames() {
  let idleFrames = 0;
  let changesSeen = 0;
  window.requestAnimationFrame = (callback) => {
    // A loop that only paints a canvas changes nothing that a check reads.
    const looping = running?.signature === 'frame';
    idleFrames = looping && changesSeen === changes ? idleFrames + 1 : 0;
    changesSeen = changes;
    const task = begin('an animation', 'frame', { expires: native.now() + 100, ...(idleFrames > 3 ? { background: true } : {}) });
    return native.requestAnimationFrame((time) => {
      end(task);
      runUnder(task);
      callback(time);
    });
  };
}
