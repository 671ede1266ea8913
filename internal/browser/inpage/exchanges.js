// A message that the page sends to a worker or over a socket is work until it is answered. Nothing
// marks a reply, so it is told by what it is not: a kind of message that also comes unasked.

/** @type {WeakMap<EventTarget, Channel>} */
const channels = new WeakMap();
/** @type {Task | undefined} */
let lastSaid;

/** Messages of one kind have the same fields, and begin with the same word. @param {unknown} data @returns {string} */
function kindOfMessage(data) {
  if (typeof data === 'string') return (data.slice(0, 200).match(/[A-Za-z_]+/g) ?? []).slice(0, 2).join();
  if (!data || typeof data !== 'object' || ArrayBuffer.isView(data) || Array.isArray(data)) return typeof data;
  return kindOfMessage(Object.entries(data).slice(0, 2).map(([key, value]) => `${key} ${typeof value === 'string' ? value : ''}`).join());
}

/** @param {EventTarget} target @param {string} name @param {boolean} isWorker */
function openChannel(target, name, isWorker) {
  if (channels.has(target)) return;
  /** @type {Channel} */
  const channel = { name, isWorker, unasked: new Set(), unanswered: new Set() };
  channels.set(target, channel);
  target.addEventListener('message', (event) => hear(channel, kindOfMessage(/** @type {MessageEvent} */ (event).data)), true);
  for (const type of ['error', 'close']) target.addEventListener(type, () => end(channel.task), true);
}

/** @param {Channel} channel @param {string} kind */
function hear(channel, kind) {
  const exchange = channel.task && tasks.has(channel.task) ? channel.task.exchange : undefined;
  channel.wasAsked = exchange !== undefined && !channel.unasked.has(kind);
  if (!exchange || !channel.wasAsked) {
    if (channel.unasked.size < 200) channel.unasked.add(kind);
    return;
  }
  exchange.isOptimistic ??= textChanges !== atAction.textChanges;
  exchange.lastHeard = native.now();
  if (!exchange.kinds.has(kind)) exchange.lastNews = exchange.lastHeard;
  exchange.kinds.add(kind);
  stir();
}

/** @param {EventTarget} target @param {unknown} data @param {Partial<Task>} [more] */
function say(target, data, more) {
  const channel = channels.get(target);
  // The page may only be acknowledging what came unasked.
  if (!channel || (window.event?.target === target && window.event.type === 'message' && !channel.wasAsked)) return;
  const kind = kindOfMessage(data);
  const task = begin(`a message to ${channel.name}`, `${channel.name} ${kind}`, { exchange: { channel, kind, kinds: new Set() }, ...more });
  if (task.background) return;
  end(channel.task);
  channel.task = lastSaid = task;
}

/**
 * Whether more of an answer may be on its way. A first reply may be a mere receipt, so a check waits on
 * for a while, and longer if the page has run ahead of it. An action waits little, since many messages are never answered.
 * @param {Task} task @param {Exchange} exchange @param {number} horizon
 */
function awaitsReply({ began, acted }, { channel, kind, lastHeard, lastNews, isOptimistic }, horizon) {
  const within = (/** @type {number} */ time) => native.now() - time < horizon;
  const isAbsence = horizon >= LONGEST_SHORT_TIMER;
  if (!acted) return isAbsence && within(lastNews ?? began);
  if (lastHeard === undefined) return horizon >= CHECK_HORIZON && !channel.unanswered.has(kind) ? true : within(began);
  const since = isAbsence ? lastHeard : lastNews ?? lastHeard;
  return horizon >= CHECK_HORIZON && (within(since) || Boolean(isOptimistic && native.now() - since < LONGEST_SHORT_TIMER));
}

/** Runs a look at each call of a method, before the method itself. @param {object | undefined} prototype @param {string} name @param {(target: any, first: unknown) => void} note */
function beforeEach(prototype, name, note) {
  const method = prototype && Reflect.get(prototype, name);
  if (!prototype || typeof method !== 'function') return;
  Reflect.set(prototype, name, new Proxy(method, {
    apply(original, target, args) {
      note(target, args[0]);
      return Reflect.apply(original, target, args);
    },
  }));
}

/** @param {'Worker' | 'SharedWorker' | 'WebSocket' | 'EventSource'} name @param {(made: any, address: unknown) => void} note */
function afterNew(name, note) {
  if (!window[name]) return;
  const wrapped = new Proxy(window[name], {
    construct(original, args, target) {
      const made = Reflect.construct(original, args, target);
      note(made, args[0]);
      return made;
    },
  });
  Reflect.set(window, name, wrapped);
  wrapped.prototype.constructor = wrapped;
}

/** Playwright may never hear that a worker's script has come, so the host must not wait for it. @param {unknown} address */
function tellOfWorker(address) {
  if (URL.canParse(String(address), document.baseURI)) logQuietly(`rote:worker ${new URL(String(address), document.baseURI).href.split(/[?#]/)[0].slice(0, 500)}`);
}

/** To open a stream of events is to ask for the first of them, whatever its type. */
function hookEventStreams() {
  const { addEventListener: listen } = EventTarget.prototype;
  afterNew('EventSource', (source) => {
    if (!actions) return;
    openChannel(source, `the event stream ${source.url.split('?')[0]}`, false);
    say(source, 'open');
  });
  beforeEach(window.EventSource?.prototype, 'addEventListener', (source, type) => {
    const channel = channels.get(source);
    if (channel && !/^(open|message|error|close)$/.test(String(type))) listen.call(source, String(type), () => hear(channel, String(type)), true);
  });
  beforeEach(window.EventSource?.prototype, 'close', (source) => end(channels.get(source)?.task));
}

function hookExchanges() {
  hookEventStreams();
  afterNew('WebSocket', (socket) => {
    openChannel(socket, `the socket ${socket.url.split('?')[0]}`, false);
    // What the action has to say is sent once the socket is open.
    const opening = begin(`the socket ${socket.url.split('?')[0]}`, 'socket', { expires: native.now() + (actions > 0 ? LONGEST_SHORT_TIMER : 0) });
    for (const type of ['open', 'close']) socket.addEventListener(type, () => end(opening), true);
  });
  afterNew('Worker', (worker, address) => {
    tellOfWorker(address);
    openChannel(worker, 'a worker', true);
    // It may set to work unasked, which only a check of absence waits for.
    say(worker, 'start', { acted: false });
  });
  afterNew('SharedWorker', ({ port }, address) => {
    tellOfWorker(address);
    openChannel(port, 'a shared worker', true);
  });
  beforeEach(window.Worklet?.prototype, 'addModule', (_, address) => tellOfWorker(address));
  beforeEach(WebSocket.prototype, 'send', say);
  beforeEach(Worker.prototype, 'postMessage', say);
  beforeEach(MessagePort.prototype, 'postMessage', say);
  beforeEach(Worker.prototype, 'terminate', (worker) => end(channels.get(worker)?.task));
  beforeEach(window.ServiceWorker?.prototype, 'postMessage', (_, data) => {
    openChannel(navigator.serviceWorker, 'the service worker', false);
    say(navigator.serviceWorker, data);
  });
}
