// Records each flow with real input events, and replays what was saved on a fresh app.
// Usage: node bench/record/measure.mjs [--flows FOLDER] [--only shop,wagtail] [--name TEXT] [--keep FOLDER]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { paced, pointAt } from './person.mjs';

const here = fileURLToPath(new URL('.', import.meta.url));
const rote = process.env.ROTE ?? resolve(here, '../../bin/rote');
const { values: flags } = parseArgs({
  options: { flows: { type: 'string', default: join(here, 'flows') }, only: { type: 'string', default: 'shop,gallery,wagtail' }, name: { type: 'string', default: '' }, keep: { type: 'string' } },
});
const work = resolve(flags.keep ?? mkdtempSync(join(tmpdir(), 'rote-record-')));

/** @type {Record<string, string[]>} */
const SERVERS = {
  shop: [rote, 'demo', '--serve'],
  gallery: ['node', resolve(here, '../trials/widgets/serve.mjs'), join(here, 'gallery')],
  wagtail: ['node', resolve(here, '../wagtail/serve.mjs'), '--port', '0', '--variant', 'base'],
};
/** A headless browser says that it has none, and apps then show the widgets for a touch screen. */
const WITH_A_MOUSE = '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4';
const PICTURE = Buffer.from('iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==', 'base64');

/** Starts a program, and waits until it has printed something. @param {string[]} command @param {RegExp} ready @param {string} cwd */
async function start([program, ...args], ready, cwd) {
  // In a group of its own, since a browser is started by a script that passes no signal on.
  const child = spawn(program, args, { cwd, detached: true });
  const ended = once(child, 'exit');
  let output = '';
  /** @type {string} */
  const found = await new Promise((done, fail) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (data) => {
        const match = ready.exec(output += data);
        if (match) done(match[0]);
      });
    }
    ended.then(() => fail(new Error(`${program} has ended:\n${output}`)));
  });
  return { found, output: () => output, stop: () => (child.exitCode ?? process.kill(-Number(child.pid), 'SIGTERM'), ended) };
}

/** @param {string} app */
const serve = (app) => start(SERVERS[app], /http:\/\/(127\.0\.0\.1|localhost):\d+(?=\D)/, work);

/** @param {string} name */
function file(name) {
  const path = join(work, name);
  writeFileSync(path, name.endsWith('.png') ? PICTURE : 'Steep for three minutes.\n');
  return path;
}

/**
 * Returns the passwords that were typed, in order.
 * @param {{name: string, path: string, run: (person: object) => Promise<void>}} flow @param {string} base @param {string} project @param {string} feature
 */
async function record(flow, base, project, feature) {
  const profile = mkdtempSync(join(work, 'profile-'));
  const quiet = ['--headless', '--no-sandbox', '--disable-background-networking', WITH_A_MOUSE, '--window-size=1280,720', '--remote-debugging-port=0', `--user-data-dir=${profile}`];
  const open = await start([process.env.CHROMIUM ?? 'chromium-headless-shell', ...quiet, 'about:blank'], /ws:\/\/\S+(?=\s)/, work);
  /** @type {Set<string>} */
  const passwords = new Set();
  try {
    const recorder = await start([rote, 'record', base + flow.path, '--connect', open.found, '--save', feature, '--name', flow.name], /Recording\./, project);
    try {
      const browser = await chromium.connectOverCDP(open.found);
      const [page] = browser.contexts()[0].pages();
      await flow.run({ page: paced(page, passwords), file, check: (/** @type {import('@playwright/test').Locator} */ locator) => pointAt(locator) });
      await page.waitForTimeout(600);
    } finally {
      await recorder.stop();
      writeFileSync(join(project, `${feature}.log`), recorder.output());
    }
  } finally {
    await open.stop();
  }
  return [...passwords];
}

/** @param {string} base @param {string} project @param {string} feature @param {string[]} passwords */
async function replay(base, project, feature, passwords) {
  const env = { ...process.env, ...Object.fromEntries(passwords.map((password, i) => [i ? `PASSWORD_${i + 1}` : 'PASSWORD', password])) };
  const child = spawn(rote, ['run', feature, '--frozen', '--no-history', '--base-url', base], { cwd: project, env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => { output += data; });
  const [code] = await once(child, 'close');
  return code === 0 ? '' : output;
}

let [green, all] = [0, 0];
for (const app of flags.only.split(',')) {
  const project = join(work, app);
  rmSync(project, { recursive: true, force: true });
  mkdirSync(join(project, 'features'), { recursive: true });
  const { default: flows } = await import(pathToFileURL(resolve(flags.flows, `${app}.mjs`)).href);
  const recorded = [];
  let server = await serve(app);
  for (const [i, flow] of flows.entries()) {
    if (!new RegExp(flags.name).test(flow.name)) continue;
    const feature = `features/${app}-${i + 1}.feature`;
    recorded.push({ flow, feature, ...await record(flow, server.found, project, feature).then((passwords) => ({ passwords, fault: '' }), (error) => ({ passwords: [], fault: String(error) })) });
  }
  await server.stop();
  server = await serve(app);
  for (const { flow, feature, passwords, fault } of recorded) {
    const text = fault ? '' : readFileSync(join(project, feature), 'utf8');
    // A scenario with a gap or with no check could be green for the wrong reason.
    const why = fault || await replay(server.found, project, feature, passwords) || (/# Not recorded/.test(text) || !/^ *Then /m.test(text) ? 'A step or a check is missing.' : '');
    [green, all] = [green + Number(!why), all + 1];
    console.log(`${why ? 'NOT GREEN' : 'green    '} ${feature}: ${flow.name}${why && `\n${why}`}`);
  }
  await server.stop();
}
console.log(`${green} of ${all} replay green with no edit. The features are in ${work}`);
