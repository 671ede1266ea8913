// @ts-check
// Stands in for Playwright's cli.js, from a scratch folder of one run, and ties the
// driver's life, its browsers and its temporary files to rote's.
'use strict';

const fs = require('node:fs');
const path = require('node:path');

/** @type {{cli: string, compileCache: string, graceMs: number}} */
const settings = JSON.parse(fs.readFileSync(path.join(__dirname, 'package.json'), 'utf8'));
const scratch = path.dirname(__dirname);

/**
 * Lists a process for rote, which kills what is listed when the driver hangs.
 * @param {'driver' | 'child'} kind
 * @param {number | undefined} pid
 * @returns {() => void} takes it off the list
 */
function list(kind, pid) {
  const file = path.join(scratch, `${kind}.${pid}`);
  fs.writeFileSync(file, '');
  return () => fs.rmSync(file, { force: true });
}

function listChildren() {
  require('node:diagnostics_channel').subscribe('child_process', (message) => {
    const child = /** @type {{process: import('node:child_process').ChildProcess}} */ (message).process;
    child.once('spawn', () => child.once('exit', list('child', child.pid)));
  });
}

// A signal to the process group is meant for rote, which still needs the browser to save
// its traces. The driver ends when its input does, and that happens even on SIGKILL.
function liveAsLongAsRote() {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
  // Playwright would wait 30 s for a hung browser. On exit it kills the browser instead.
  process.stdin.once('close', () => setTimeout(() => process.exit(0), settings.graceMs));
}

// Browser profiles and unscrubbed traces go to the scratch folder, and go with it.
function keepFilesInScratch() {
  require('node:os').tmpdir = () => scratch;
  // Playwright's own subfolder would make a socket's path too long on macOS.
  process.env.PWTEST_SOCKETS_DIR ??= scratch;
  // Added late, so as to come after the exit handler in which Playwright kills the browser.
  const removeOnExit = () => process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 2 }));
  process.stdin.once('close', removeOnExit);
  process.once('uncaughtExceptionMonitor', removeOnExit); // a write to a rote that was killed
}

if (process.argv[2] === '--version') {
  // playwright-go asks before every start, and cli.js would load all of Playwright to answer.
  const manifest = path.join(path.dirname(fs.realpathSync(settings.cli)), 'package.json');
  fs.writeSync(1, `Version ${require(manifest).version}\n`);
} else {
  list('driver', process.pid);
  listChildren();
  liveAsLongAsRote();
  keepFilesInScratch();
  Reflect.get(require('node:module'), 'enableCompileCache')?.(settings.compileCache); // Node 22.8 and newer
  require(settings.cli);
}
