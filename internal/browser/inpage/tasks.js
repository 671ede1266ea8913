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
/** The reads that the page began by itself, and that have outlasted a step. @type {Set<string>} */
const longPolls = new Set();
/** @type {Set<string>} */
const toldHeartbeats = new Set();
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

const currentCause = () => running ?? (window.event?.target && owners.get(window.event.target)) ?? undefined;

/** @param {string} signature @param {boolean} persistent it may well come several times and then end */
function isPolling(signature, persistent) {
  const event = window.event;
  if (event instanceof UIEvent || /^(input|change|submit)$/.test(event?.type ?? '')) return false;
  const cause = currentCause();
  if (longPolls.has(signature)) return true;
  if (cause ? cause.background : loops.has(signature)) return true;
  const earlier = repeats.get(signature);
  if (!earlier || earlier.ended < (persistent ? MOST_TRIES : 1) || native.now() - earlier.first < POLLING_AFTER) return false;
  loops.add(signature);
  lastWrites.get(signature)?.();
  return true;
}

/** Where in the app's code a task is begun. One loop begins its tasks in one place. */
const callSite = () => (new Error().stack ?? '').split('\n').slice(3, 7).filter((line) => !line.includes('async')).join();

/** @param {string} label @param {string} signature @param {Partial<Task>} [more] @returns {Task} */
function begin(label, signature, more = {}) {
  tasksBegun++;
  const [acted, failed] = [actions > 0, currentCause()?.failed ?? false];
  const background = isPolling(signature, acted && (failed || more.request === 'write'));
  const periodic = currentCause()?.periodic || loops.has(signature);
  const opening = currentCause()?.opening ?? !earlyInput.size;
  const task = { label, signature, delay: 0, acted, opening, failed, expires: Infinity, background, periodic, ...more };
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
  const record = repeats.get(task.signature);
  if (record) record.ended++;
  if (tasks.delete(task)) stir();
}

/** @param {string} method @param {unknown} address @param {unknown} body */
function beginRequest(method, address, body) {
  const [path, query = ''] = String(address).split('?');
  const verb = method.toUpperCase();
  const varying = `${query} ${typeof body === 'string' ? body.slice(0, 300) : ''}`.replace(/\d+/g, '#');
  const task = begin(`${verb} ${path}`, `${verb} ${path} ${varying}`, { request: verb === 'GET' || verb === 'HEAD' ? 'read' : 'write' });
  if (task.request !== 'write' || !URL.canParse(path, document.baseURI)) return task;
  const [tell, cause] = [heartbeatOf(verb, new URL(String(address), document.baseURI), body), currentCause()];
  if (task.background && task.periodic) tell();
  else if (cause?.due && !cause.failed && !task.background && !(window.event instanceof UIEvent)) lastWrites.set(cause.signature, tell);
  return task;
}

/**
 * Returns a function that names a write to the session by a digest, which keeps what it holds off the console.
 * @param {string} verb @param {URL} url @param {unknown} body
 */
function heartbeatOf(verb, url, body) {
  const digest = (/** @type {string} */ text) => new TextEncoder().encode(`${url.search.slice(1)} ${text}`.replace(/\d+/g, '#'))
    .reduce((sum, byte) => Math.imul(sum ^ byte, 16777619) >>> 0, 2166136261);
  const tell = (/** @type {string | number} */ content) => {
    const line = `rote:heartbeat ${verb} ${url.origin}${url.pathname} ${content}`;
    if (!toldHeartbeats.has(line)) logQuietly(line);
    toldHeartbeats.add(line);
  };
  if (!body || typeof body === 'string' || body instanceof URLSearchParams) return () => tell(digest(String(body ?? '')));
  return () => tell('opaque');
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
      const id = start(() => {
        if (native.now() > task.expires) task.background = true;
        if (once) timers.delete(id);
        if (once || task.background) end(task);
        runUnder(task);
        handler.apply(window, args);
      }, delay);
      timers.set(id, task);
      return id;
    });
  }
  for (const name of /** @type {const} */ (['clearTimeout', 'clearInterval'])) {
    Reflect.set(window, name, (/** @type {number} */ id) => {
      const task = timers.get(id);
      timers.delete(id);
      if (task && tasks.delete(task)) stir();
      native.clearTimeout(id);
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

function hookFetch() {
  const { fetch } = window;
  window.fetch = (input, init) => {
    const request = input instanceof Request ? input : undefined;
    const task = beginRequest(init?.method ?? request?.method ?? 'GET', request?.url ?? input, init?.body ?? request);
    return follow(task, fetch.call(window, input, init).then((response) => {
      owners.set(response, task);
      task.failed = !response.ok;
      return response;
    }, (error) => {
      task.failed = true;
      throw error;
    }));
  };
  for (const name of /** @type {const} */ (['json', 'text', 'blob', 'arrayBuffer', 'formData'])) {
    /** @type {(this: Response) => Promise<unknown>} */
    const readBody = Response.prototype[name];
    Reflect.set(Response.prototype, name, /** @this {Response} */ function () {
      const owner = owners.get(this) ?? running;
      const body = begin(owner?.label ?? 'a response', 'body', { request: owner?.request ?? 'read', background: owner?.background ?? false });
      return follow(body, readBody.call(this));
    });
  }
  const { read: readChunk } = ReadableStreamDefaultReader.prototype;
  ReadableStreamDefaultReader.prototype.read = function () {
    return follow(begin('a stream', 'stream', { expires: native.now() + POLLING_AFTER }), readChunk.call(this));
  };
}

function hookXhr() {
  /** @type {WeakMap<XMLHttpRequest, [string, unknown]>} */
  const opened = new WeakMap();
  const { open, send } = XMLHttpRequest.prototype;
  Reflect.set(XMLHttpRequest.prototype, 'open', /** @this {XMLHttpRequest} @param {[string, unknown]} args */ function (...args) {
    end(owners.get(this));
    opened.set(this, args);
    return Reflect.apply(open, this, args);
  });
  XMLHttpRequest.prototype.send = function (body) {
    const [method, address] = opened.get(this) ?? ['GET', ''];
    const task = beginRequest(method, address, body);
    owners.set(this, task);
    this.addEventListener('readystatechange', () => { task.failed = this.status === 0 || this.status >= 400; }, true);
    this.addEventListener('loadend', () => end(task), { once: true });
    try {
      send.call(this, body);
    } catch (error) {
      end(task);
      throw error;
    }
  };
}

/** Module loaders add scripts long after the load event. @param {Element} el */
function followScript(el) {
  if (!(el instanceof HTMLScriptElement) || !el.src || document.readyState === 'loading' || el.noModule || !/^$|module|script$/.test(el.type)) return;
  const task = begin(`the script ${el.src.split('?')[0]}`, el.src.split('?')[0], { expires: native.now() + LONGEST_SHORT_TIMER });
  owners.set(el, task);
  for (const type of ['load', 'error']) el.addEventListener(type, () => end(task), { once: true });
}
