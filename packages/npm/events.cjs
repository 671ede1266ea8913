// events() is the event stream of rote's HTTP API, from a private dashboard that lives for one run.
'use strict';

const { randomUUID } = require('node:crypto');
const { once } = require('node:events');
const http = require('node:http');
const readline = require('node:readline');
const { Readable } = require('node:stream');
const { json } = require('node:stream/consumers');
const { flags, refuseOptions, start } = require('./child.cjs');
const { RoteError, BAD_INPUT, BLOCKED } = require('./error.cjs');

/** @typedef {ReturnType<typeof start>} Child */
/** @typedef {import('./index').RoteEvent} RoteEvent */

/**
 * The system picks the port, and the dashboard prints it.
 * @param {Child} dashboard
 * @returns {Promise<string>}
 */
function addressOf(dashboard) {
  return new Promise((resolve, reject) => {
    readline.createInterface(dashboard.stdout).on('line', (line) => {
      const address = /(http:\/\/127\.0\.0\.1:\d+)\/\?token=/.exec(line);
      if (address) resolve(address[1]);
    });
    dashboard.ended.then(({ error }) => reject(error));
  });
}

/**
 * Not fetch, which gives up on a stream that is silent for five minutes, and may use a proxy.
 * @param {string} url
 * @param {string} token
 * @param {object} body
 * @returns {Promise<http.IncomingMessage>}
 */
async function post(url, token, body) {
  const request = http.request(url, { method: 'POST', agent: false, headers: { authorization: `Bearer ${token}` } });
  const [response] = await once(request.end(JSON.stringify(body)), 'response');
  if (response.statusCode === 200) return response;
  const refusal = /** @type {{ error: string }} */ (await json(response));
  throw new RoteError(refusal.error, response.statusCode < 500 ? BAD_INPUT : BLOCKED);
}

/**
 * Reads to the end whether or not anyone takes the events, so that a slow or absent reader leaves no dashboard behind.
 * @param {http.IncomingMessage} response
 * @param {Child} dashboard
 * @returns {AsyncIterable<RoteEvent>}
 */
function queued(response, dashboard) {
  const queue = new Readable({ objectMode: true, read() {} });
  let unfinished = '';
  response.setEncoding('utf8').on('data', (text) => {
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) if (line.startsWith('data: ')) queue.push(JSON.parse(line.slice('data: '.length)));
  }).on('close', () => {
    queue.push(null);
    dashboard.interrupt();
  });
  return queue;
}

/** @type {typeof import('./index').events} */
async function* events({ featurePath = '.', baseUrl, target, frozen, args = [], cwd, env, signal, ...unknown } = {}) {
  refuseOptions(unknown);
  const token = randomUUID();
  const command = ['dashboard', ...args, ...flags({ host: '127.0.0.1', port: '0' })];
  const dashboard = start(command, { cwd, env: { ...env, ROTE_DASHBOARD_TOKEN: token }, signal });
  try {
    const response = await post(`${await addressOf(dashboard)}/api/runs/hybrid`, token, { featurePath, baseUrl, target, frozen });
    let begun = false;
    for await (const event of queued(response, dashboard)) {
      signal?.throwIfAborted();
      begun ||= event.type === 'scenario_started';
      if (event.type === 'completed' && event.result.error && !begun) throw new RoteError(event.result.error, event.result.exitCode);
      yield event;
      if (event.type === 'completed') return;
    }
    throw (await dashboard.ended).error;
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    dashboard.interrupt();
    await dashboard.ended;
  }
}

module.exports = { events };
