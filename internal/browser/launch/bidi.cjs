// @ts-check
// Playwright drives an installed Firefox over WebDriver BiDi, and does less there than in its own builds.
// This sits on that connection and fills the gaps that would change a verdict or leak a header.
'use strict';

const fs = require('node:fs');
const path = require('node:path');

/** @typedef {{id?: number, type?: string, method?: string, params?: any, result?: any}} Message */
/** @typedef {{name: string, value: {value: string}}} Header */
/** @typedef {{send(message: Message): void, close(): void, onmessage?: (message: Message) => void, onclose?: (reason: string) => void}} Transport */

/** Playwright counts its commands up from 1, so these never meet. */
const FIRST_OWN_ID = 2 ** 40;

/** @implements {Transport} */
class Adapter {
  /** @type {Transport['onmessage']} */ onmessage;
  /** @type {Transport['onclose']} */ onclose;
  #firefox;
  #nextId = FIRST_OWN_ID;
  /** @type {Map<number | undefined, (reply: Message) => void>} */ #asked = new Map();
  #delivered = Promise.resolve();
  /** @type {Message[]} */ #mouseCommands = [];
  /** The headers of each held request as the page made them, and those that a route has added. @type {Map<string, {own: Header[], added: string[]}>} */
  #held = new Map();
  /** Answers that ask for a password, kept back until it is known that no second try follows. @type {Map<string, Message>} */
  #challenges = new Map();
  /** @type {{url: string, id: string}[]} */ #downloads = [];

  /** @param {Transport} firefox */
  constructor(firefox) {
    this.#firefox = firefox;
    firefox.onmessage = (message) => this.#receive(message);
    firefox.onclose = (reason) => this.onclose?.(reason);
  }

  close() {
    this.#firefox.close();
  }

  /** @param {Message} command */
  send(command) {
    const { method, params } = command;
    if (method === 'input.performActions' && params.actions[0].type === 'pointer') return this.#chain(command);
    if (method === 'network.addDataCollector') params.dataTypes.push('request');
    // Without this, https goes round the proxy.
    if (method === 'browser.createUserContext' && params.proxy?.httpProxy) params.proxy.sslProxy = params.proxy.httpProxy;
    if (method === 'network.continueRequest') this.#noteAddedHeaders(params);
    this.#firefox.send(command);
  }

  /** @param {string} method @param {object} params @returns {Promise<Message>} */
  #ask(method, params) {
    const id = this.#nextId++;
    this.#firefox.send({ id, method, params });
    return new Promise((resolve) => this.#asked.set(id, resolve));
  }

  /** @param {Message} message */
  #receive(message) {
    const asker = this.#asked.get(message.id);
    if (asker) return this.#asked.delete(message.id) && asker(message);
    switch (message.method) {
      case 'network.beforeRequestSent':
        return this.#startRequest(message);
      case 'network.responseStarted':
        if (isChallenge(message.params.response.status)) return this.#challenges.set(message.params.request.request, message);
        return this.#deliver(message);
      case 'network.responseCompleted':
      case 'network.fetchError':
        return this.#endRequest(message);
      case 'browsingContext.downloadWillBegin':
      case 'browsingContext.downloadEnd':
        return this.#deliver(this.#withDownloadId(message));
      default:
        return this.#deliver(message);
    }
  }

  /** @param {Message} event */
  #startRequest(event) {
    const { isBlocked, request } = event.params;
    // Playwright would take the second try, with a password, for another request, and wait for the first for ever.
    const isRetry = this.#challenges.delete(request.request);
    // It would approve a preflight in the server's place, which hides a broken CORS set-up.
    if (isRetry || isPreflight(request)) return isBlocked && this.#ask('network.continueRequest', { request: request.request });
    if (isBlocked) this.#hold(event.params);
    return this.#deliver(this.#withBody(event));
  }

  /** @param {Message} event */
  #endRequest(event) {
    const id = event.params.request.request;
    const unmet = this.#challenges.get(id);
    this.#challenges.delete(id);
    if (!isRedirect(event.params.response?.status)) this.#held.delete(id);
    if (unmet) this.#deliver(unmet);
    this.#deliver(event);
  }

  /** Keeps the order, and gives each message a task of its own, as Playwright expects. @param {Message | Promise<Message>} message */
  #deliver(message) {
    this.#delivered = this.#delivered.then(async () => {
      const ready = await message;
      await new Promise(setImmediate);
      try {
        this.onmessage?.(ready);
      } catch {
        this.close(); // as Playwright's own transport does
      }
    });
  }

  /** Firefox counts clicks only within one command, so the moves and presses that Playwright sends together go as one. @param {Message} command */
  #chain(command) {
    if (this.#mouseCommands.push(command) > 1) return;
    setImmediate(() => {
      const commands = this.#mouseCommands.splice(0);
      for (const context of new Set(commands.map((c) => c.params.context))) {
        const ofTab = commands.filter((c) => c.params.context === context);
        const mouse = { ...ofTab[0].params.actions[0], actions: ofTab.flatMap((c) => c.params.actions[0].actions) };
        void this.#ask('input.performActions', { context, actions: [mouse] }).then((reply) => ofTab.forEach(({ id }) => this.#deliver({ ...reply, id })));
      }
    });
  }

  /**
   * Playwright would send a redirected request on by itself, with the headers that a route added for the first address.
   * So each hop is shown to it as a new request without them, and the route decides again.
   * @param {{redirectCount: number, request: {request: string, headers: Header[]}}} event
   */
  #hold(event) {
    const added = this.#held.get(event.request.request)?.added ?? [];
    event.redirectCount = 0;
    event.request.headers = event.request.headers.filter(({ name }) => !added.includes(name.toLowerCase()));
    this.#held.set(event.request.request, { own: event.request.headers, added });
  }

  /** @param {{request: string, headers?: Header[]}} sent */
  #noteAddedHeaders({ request, headers = [] }) {
    const held = this.#held.get(request);
    const own = held?.own.map(({ name }) => name.toLowerCase()) ?? [];
    held?.added.push(...headers.map(({ name }) => name.toLowerCase()).filter((name) => !own.includes(name)));
  }

  /** Playwright tells downloads apart by their navigation, which several may share and some lack. @param {Message} event */
  #withDownloadId(event) {
    const { url } = event.params;
    if (event.method === 'browsingContext.downloadWillBegin') {
      event.params.download ??= String(this.#nextId++);
      this.#downloads.push({ url, id: event.params.download });
    } else {
      const at = this.#downloads.findIndex((download) => download.url === url);
      if (at >= 0) event.params.download ??= this.#downloads.splice(at, 1)[0].id;
    }
    return event;
  }

  /** Playwright never asks for a request's body, which healing compares. It travels in the place of its size. @param {Message} event */
  async #withBody(event) {
    const { request } = event.params;
    const bytes = request.bodySize > 0 && (await this.#ask('network.getData', { request: request.request, dataType: 'request' })).result?.bytes;
    if (bytes) request.bodySize = Buffer.from(bytes.value, bytes.type === 'base64' ? 'base64' : 'utf8');
    return event;
  }
}

const isPreflight = (/** @type {{headers: Header[]}} */ request) => request.headers.some(({ name }) => name.toLowerCase() === 'access-control-request-method');
const isChallenge = (/** @type {number} */ status) => status === 401 || status === 407;
const isRedirect = (/** @type {number} */ status) => status >= 300 && status < 400;

/** Firefox saves a second "bill.pdf" as "bill(1).pdf", and reports that name. @param {string} folder @param {string} saved */
function nameOfDownload(folder, saved) {
  const unnumbered = saved.replace(/\(\d+\)(?=(\.\w+)*$)/, '');
  return fs.existsSync(path.join(folder, unnumbered)) ? unnumbered : saved;
}

/** @param {{WebSocketTransport: {connect(...args: unknown[]): Promise<Transport>}, Request: any, Browser: any}} server Playwright's own classes */
module.exports = function adapt({ WebSocketTransport, Request, Browser }) {
  const { connect } = WebSocketTransport;
  const { _setBodySize: setBodySize } = Request.prototype;
  const { downloadCreated } = Browser.prototype;
  // Playwright's own Firefox is driven over a pipe, and so meets none of this.
  WebSocketTransport.connect = async (...args) => new Adapter(await connect(...args));
  Request.prototype._setBodySize = function (/** @type {number | Buffer} */ size) {
    if (typeof size === 'number') setBodySize.call(this, size);
    else this._postData = size;
  };
  /** @param {unknown} page @param {string} id @param {string} url @param {string} name @param {string} [saved] */
  Browser.prototype.downloadCreated = function (page, id, url, name, saved) {
    downloadCreated.call(this, page, id, url, saved ? nameOfDownload(this.options.downloadsPath, saved) : name, saved);
  };
};
