// Runs a user's scripts on one scenario's page. Each line of input is a request, and each
// line of output its answer. It ends when its input does.
'use strict';

const Module = require('node:module');
const path = require('node:path');
const readline = require('node:readline');
const timers = require('node:timers/promises');

/** @typedef {{code: string, args: Record<string, string>, tab: string, timeout: number}} Request */

const [coreDir, expectDir, endpoint] = process.argv.slice(-3);
const answer = process.stdout.write.bind(process.stdout);
// What a script prints must not pass for an answer.
process.stdout.write = process.stderr.write.bind(process.stderr);
// Ctrl-C reaches the whole process group, and clean-up scripts are still to come.
process.on('SIGINT', () => {});

// The playwright package asks for playwright-core by name, which lies in a folder of another name.
const fromCore = Module.createRequire(path.join(coreDir, 'package.json'));
const resolve = Reflect.get(Module, '_resolveFilename');
Reflect.set(Module, '_resolveFilename', (/** @type {string} */ name, /** @type {NodeJS.Module | undefined} */ parent, /** @type {unknown[]} */ ...rest) =>
  (/^playwright-core(\/|$)/.test(name) && !parent?.filename?.startsWith(coreDir + path.sep) ? fromCore.resolve(name) : resolve.call(Module, name, parent, ...rest)));

const { chromium, expect } = require(path.join(expectDir, 'test.js'));
const connected = chromium.connect(endpoint).then((/** @type {any} */ browser) => {
  // Playwright would swallow what a listener throws, and hang up.
  const dispatch = browser._connection.dispatch.bind(browser._connection);
  browser._connection.dispatch = (/** @type {unknown} */ message) => {
    try {
      dispatch(message);
    } catch (error) {
      strays.push(error);
    }
  };
  return browser;
});
const AsyncFunction = Object.getPrototypeOf(async () => {}).constructor;

/** What nobody awaited or caught must still fail a step. @type {unknown[]} */
const strays = [];
process.on('unhandledRejection', (error) => strays.push(error));
process.on('uncaughtException', (error) => strays.push(error));

/** The assertions that have not ended yet. */
let asserting = 0;

/**
 * Finds the page that rote has marked. News of a tab that has just opened may still be on its way here.
 * @param {string} tab
 * @returns {Promise<any>}
 */
async function pageMarked(tab, tries = 20) {
  const pages = (await connected).contexts().flatMap((/** @type {any} */ context) => context.pages());
  return Promise.any(pages.map(async (/** @type {any} */ page) => {
    if (await page.evaluate('window[Symbol.for("rote-tab")]') !== tab) throw new Error('another page');
    return page;
  })).catch(async () => {
    if (tries === 0) throw new ReferenceError('its page has navigated or closed before it could start');
    await timers.setTimeout(50);
    return pageMarked(tab, tries - 1);
  });
}

/**
 * Counts the promises that come from expect, its matchers and its variants, such as expect.poll.
 * @param {any} value
 * @returns {any}
 */
function counting(value) {
  if (value instanceof Promise) {
    asserting++;
    return value.finally(() => asserting--);
  }
  // What expect.any() and its like return is data for a matcher.
  if (Object(value) !== value || (typeof value === 'object' && 'asymmetricMatch' in value)) return value;
  return new Proxy(value, {
    get: (target, name) => (typeof target[name] === 'function' && name !== 'soft' && name !== 'poll' ? counting(target[name].bind(target)) : counting(target[name])),
    apply: (target, _, values) => counting(target(...values)),
  });
}

/** Playwright has no public list of these. Its version is fixed, and a test would notice. @returns {Promise<number[]>} */
const openCalls = async () => [...(await connected)._connection._callbacks.keys()];

/**
 * Waits for the assertions and the calls to the page that a script did not await, and for what follows from them.
 * @param {number[]} earlier calls that are not the script's
 */
async function finish(earlier) {
  do await timers.setTimeout(5);
  while (strays.length === 0 && (asserting > 0 || (await openCalls()).some((id) => !earlier.includes(id))));
  if (strays.length > 0) throw strays.splice(0)[0];
}

/**
 * Makes a function of a script. One that is a single expression gives its value, so that a promise there is awaited.
 * @param {string} code
 */
function compile(code) {
  const names = ['roteTools', 'args', 'require', 'module', 'exports'];
  const body = new AsyncFunction(...names, `with (roteTools) {\n${code}\n}`);
  try {
    return new AsyncFunction(...names, `with (roteTools) return (\n${code.replace(/;\s*$/, '')}\n)`);
  } catch {
    return body;
  }
}

const COMMENT_OR_TEXT = /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"/g;
const DECLARATION = /(?:^|[;}])\s*(?:(?:async\s+)?function[\s*]+|class\s+)([\w$]+)|([\w$]+)\s*=\s*(?:async\b\s*)?(?:function\b|(?:\([^()]*\)|[\w$]+)\s*=>)/gm;

/**
 * Tells whether a script names a function only where it declares it.
 * @param {string} code
 */
function leavesUncalled(code) {
  const bare = code.replace(COMMENT_OR_TEXT, '');
  const words = bare.match(/(?<![\w$]|[^.]\.)[\w$]+/g) ?? [];
  return [...bare.matchAll(DECLARATION)].some(([, declared, assigned]) => words.filter((word) => word === (declared ?? assigned)).length === 1);
}

/** @param {Request} request */
async function run({ code, args, tab, timeout }) {
  const page = await pageMarked(tab);
  const earlier = await openCalls();
  page.setDefaultTimeout(timeout);
  // As in Playwright, a dialog that the script does not listen for is dismissed.
  let dismissLast = async () => {};
  const dismiss = (/** @type {any} */ dialog) => {
    dismissLast = () => dialog.dismiss().catch(() => {});
    if (page.listenerCount('dialog') === 1) dismissLast();
  };
  page.prependListener('dialog', dismiss);
  try {
    const own = { exports: {} };
    const counted = counting(expect.configure({ timeout }));
    let idle = true;
    const tools = { __proto__: null, get page() { idle = false; return page; }, get expect() { idle = false; return counted; } };
    const value = await compile(code)(tools, args, Module.createRequire(path.join(process.cwd(), 'script.js')), own, own.exports);
    if ([value, own.exports, ...Object.values(own.exports)].some((made) => typeof made === 'function') || (idle && value === undefined && leavesUncalled(code))) {
      throw new SyntaxError('it only defines a function, and never calls it. Write the statements directly');
    }
    await finish(earlier);
    return { value: JSON.stringify(value) ?? '' };
  } catch (error) {
    // A listener's error comes first, and explains the timeout that follows from it.
    throw strays.splice(0)[0] ?? error;
  } finally {
    page.off('dialog', dismiss);
    await dismissLast(); // one that is left open would hang the page
  }
}

/** A request with no code asks only for what has gone wrong since the last one. @param {Request} request */
const serve = async (request) => (request.code === undefined ? finish(await openCalls()).then(() => ({})) : run(request));

readline.createInterface({ input: process.stdin })
  .on('line', (line) => serve(JSON.parse(line))
    .catch((error) => ({ failed: true, kind: error?.name ?? 'Error', message: String(error?.message ?? error) }))
    .then((result) => answer(`${JSON.stringify(result)}\n`)))
  .on('close', () => process.exit(0));
