// Serves Wagtail on loopback from a new copy of its seeded database, and installs it first if need be.
// usage: node serve.mjs [--port N] [--variant base]
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const here = path.dirname(fileURLToPath(import.meta.url));
const cache = path.join(here, 'node_modules', '.cache', 'wagtail');
const site = path.join(cache, 'site');
const seed = path.join(cache, 'seed');
const python = path.join(cache, 'venv', 'bin', 'python');
const env = { ...process.env, DATA: seed, DJANGO_SETTINGS_MODULE: 'settings', PYTHONPATH: site };

/**
 * @param {string} message
 * @returns {never}
 */
function die(message) {
  console.error(`serve.mjs: ${message}`);
  process.exit(1);
}

/**
 * Runs a command that must succeed. It prints to stderr, since stdout is for the address.
 * @param {string} command
 * @param {...string} args
 */
function run(command, ...args) {
  const { status, error } = spawnSync(command, args, { env, stdio: ['ignore', 2, 2] });
  if (status !== 0) die(`${[command, ...args].join(' ')} failed${error ? `: ${error.message}` : ''}`);
}

/** @returns {string} a digest of what the installation is made from */
function digest() {
  const sources = fs.readdirSync(path.join(here, 'site'), { recursive: true, encoding: 'utf8' }).map((name) => path.join('site', name));
  const hash = createHash('sha256');
  for (const name of ['requirements.txt', ...sources.sort()]) {
    const file = path.join(here, name);
    if (fs.statSync(file).isFile()) hash.update(name).update(fs.readFileSync(file));
  }
  return hash.digest('hex');
}

/** Installs Wagtail and seeds its database, unless that was done from the same files. */
function install() {
  const stamp = path.join(cache, 'installed');
  const wanted = digest();
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === wanted) return;
  console.error(`Installing Wagtail into ${cache}`);
  for (const stale of [stamp, site, seed]) fs.rmSync(stale, { recursive: true, force: true });
  fs.mkdirSync(seed, { recursive: true });
  fs.cpSync(path.join(here, 'site'), site, { recursive: true }); // makemigrations writes into it
  run('python3', '-m', 'venv', path.join(cache, 'venv'));
  run(python, '-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '-r', path.join(here, 'requirements.txt'));
  run(python, '-m', 'django', 'makemigrations', '-v0', 'club');
  run(python, '-m', 'django', 'migrate', '-v0');
  run(python, path.join(site, 'seed.py'));
  fs.writeFileSync(stamp, wanted);
}

const { values: options } = parseArgs({ options: { port: { type: 'string', default: '0' }, variant: { type: 'string', default: 'base' } } });
if (options.variant !== 'base') die(`there is no variant ${options.variant}, only base`);
if (!/^\d+$/.test(options.port) || Number(options.port) > 65535) die(`${options.port} is not a port`);

install();

// Django ends when its stdin closes, so it does not outlive this process even after a SIGKILL.
const django = spawn(python, [path.join(site, 'serve.py'), seed, options.port], { env, stdio: ['pipe', 'pipe', 'inherit'] });
django.on('error', (error) => die(error.message));
django.on('exit', (code, signal) => die(`Django ended with ${signal ?? `status ${code}`}`));
const [port] = await once(createInterface({ input: django.stdout }), 'line');
const address = `http://127.0.0.1:${port}`;
const response = await fetch(`${address}/admin/login/`);
await response.arrayBuffer();
if (!response.ok) die(`the sign-in page answered ${response.status}`);
console.log(`listening ${address}`);
