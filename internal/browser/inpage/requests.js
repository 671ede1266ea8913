// Makes a task of each request that the page's code sends.

/** The latest request that follows from an action, polling included. @type {Task | undefined} */
let lastRequest;
/** @type {Set<string>} */
const toldHeartbeats = new Set();

/** Notes how often in a row a read has followed from the answer to its like. @param {Task} task */
function countRounds(task) {
  const rounds = task.after?.label === task.label && !task.failed ? task.after.rounds + 1 : 0;
  task.askedAgain = rounds > 0 && task.after?.signature === task.signature;
  task.after = { label: task.label, signature: task.signature, rounds };
  if (task.request === 'read' && rounds >= MOST_TRIES) task.askedAgain = true;
}

/** @param {string} method @param {unknown} address @param {unknown} body */
function beginRequest(method, address, body) {
  const [path, query = ''] = String(address).split('?');
  const verb = method.toUpperCase();
  const varying = `${query} ${typeof body === 'string' ? body.slice(0, 300) : ''}`.replace(/[\w-]+/g, (word) => (/\d/.test(word) ? '#' : word));
  const task = begin(`${verb} ${path}`, `${verb} ${path} ${varying}`, { request: verb === 'GET' || verb === 'HEAD' ? 'read' : 'write' });
  countRounds(task);
  if (task.acted && task.action === actions) lastRequest = task;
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
      // The body is the rest of its request.
      const body = begin('a response', 'body', owner?.request ? { ...owner, signature: `${owner.signature} body` } : { request: 'read', background: owner?.background ?? false });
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
