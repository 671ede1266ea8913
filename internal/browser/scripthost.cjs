// Runs a user's scripts on one scenario's page. Each line of input is a request, and each
// line of output its answer. It ends when its input does.
'use strict';

const Module = require('node:module');
const path = require('node:path');
const readline = require('node:readline');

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
const connected = chromium.connect(endpoint);
const AsyncFunction = Object.getPrototypeOf(async () => {}).constructor;

/** An assertion that was not awaited must still fail its script. @type {unknown} */
let stray;
process.on('unhandledRejection', (error) => { stray ??= error; });

/** @param {string} tab the mark that rote has put on the page */
async function pageMarked(tab) {
  const pages = (await connected).contexts().flatMap((/** @type {any} */ context) => context.pages());
  return Promise.any(pages.map(async (/** @type {any} */ page) => {
    if (await page.evaluate('window[Symbol.for("rote-tab")]') !== tab) throw new Error('another page');
    return page;
  }));
}

/** Keeps hold of each matcher's promise, so that one with no await is waited for too. @param {any} matchers @param {Promise<unknown>[]} pending @returns {any} */
function tracking(matchers, pending) {
  return new Proxy(matchers, {
    get(target, name) {
      const value = target[name];
      if (typeof value !== 'function') return value && typeof value === 'object' ? tracking(value, pending) : value;
      return (/** @type {unknown[]} */ ...args) => {
        const result = value.apply(target, args);
        if (!(result instanceof Promise)) return result;
        pending.push(result.catch(() => {}));
        return result.then();
      };
    },
  });
}

/** @param {Request} request */
async function run({ code, args, tab, timeout }) {
  const page = await pageMarked(tab);
  page.setDefaultTimeout(timeout);
  // As in Playwright, a dialog that the script does not listen for is dismissed.
  const dismiss = (/** @type {any} */ dialog) => { if (page.listenerCount('dialog') === 1) dialog.dismiss().catch(() => {}); };
  page.prependListener('dialog', dismiss);
  /** @type {Promise<unknown>[]} */
  const pending = [];
  const patient = expect.configure({ timeout });
  const tracked = new Proxy(patient, { apply: (target, self, values) => tracking(Reflect.apply(target, self, values), pending) });
  stray = undefined;
  try {
    const body = new AsyncFunction('page', 'expect', 'args', 'require', `{\n${code}\n}`);
    const value = await body(page, tracked, args, Module.createRequire(path.join(process.cwd(), 'script.js')));
    await Promise.all(pending);
    await new Promise((done) => setImmediate(done));
    if (stray) throw stray;
    return { value: JSON.stringify(value) ?? '' };
  } finally {
    page.off('dialog', dismiss);
  }
}

readline.createInterface({ input: process.stdin })
  .on('line', (line) => run(JSON.parse(line))
    .catch((error) => ({ failed: true, kind: error?.name ?? 'Error', message: String(error?.message ?? error) }))
    .then((result) => answer(`${JSON.stringify(result)}\n`)))
  .on('close', () => process.exit(0));
