// @ts-check
// Stands in for Playwright's cli.js, from a scratch folder of one run, and ties the
// driver's life, its browsers and its temporary files to rote's.
'use strict';

const fs = require('node:fs');
const path = require('node:path');

/** @type {{cli: string, compileCache: string, forFirefox: boolean, graceMs: number}} */
const settings = JSON.parse(fs.readFileSync(path.join(__dirname, 'package.json'), 'utf8'));
const scratch = path.dirname(__dirname);
const inPackage = (/** @type {string} */ name) => path.join(path.dirname(fs.realpathSync(settings.cli)), name);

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

// Compiling Playwright's bundles is half of the driver's start, and Node has a cache for that only from 22.8 on.
function cacheCompiledCode() {
  const [vm, crypto, Module] = [require('node:vm'), require('node:crypto'), require('node:module')];
  const digest = (/** @type {string | Buffer} */ data) => crypto.createHash('sha1').update(data).digest();
  const compile = Reflect.get(Module.prototype, '_compile');
  Reflect.set(Module.prototype, '_compile', /** @this {NodeJS.Module} */ function (/** @type {string} */ source, /** @type {string} */ filename, /** @type {unknown[]} */ ...more) {
    if (source.length < 1 << 20) return compile.call(this, source, filename, ...more);
    const file = path.join(settings.compileCache, `${process.version}-${process.arch}-${digest(source).toString('hex')}`);
    // V8 checks neither that the code is whole nor that it is of this source.
    const stored = fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0);
    const cachedData = digest(stored.subarray(20)).equals(stored.subarray(0, 20)) ? stored.subarray(20) : undefined;
    const script = new vm.Script(Module.wrap(source), { filename, cachedData });
    // At the end it holds the functions that a run has used, too.
    if (!cachedData || script.cachedDataRejected) process.on('exit', () => store(file, script.createCachedData()));
    return script.runInThisContext().call(this.exports, this.exports, Module.createRequire(filename), this, filename, path.dirname(filename));
  });
  /** @param {string} file @param {Buffer} code */
  function store(file, code) {
    try {
      fs.mkdirSync(settings.compileCache, { recursive: true });
      fs.writeFileSync(file, Buffer.concat([digest(code), code]));
    } catch {
      // The cache may be read-only, and the next start is then as slow as this one.
    }
  }
}

if (process.argv[2] === '--version') {
  // playwright-go asks before every start, and cli.js would load all of Playwright to answer.
  fs.writeSync(1, `Version ${require(inPackage('package.json')).version}\n`);
} else {
  list('driver', process.pid);
  listChildren();
  liveAsLongAsRote();
  keepFilesInScratch();
  cacheCompiledCode();
  require(settings.cli);
  if (settings.forFirefox) require('./bidi.cjs')(require(inPackage('lib/coreBundle.js')).server);
}
