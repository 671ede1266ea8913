// Starts rote for run() and events().
'use strict';

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { binaryPath, environment } = require('./binary.cjs');
const { RoteError, BAD_INPUT, BLOCKED } = require('./error.cjs');

/**
 * A misspelt option, such as `frozn`, would otherwise run other tests than were meant, and pass.
 * @param {object} unknown
 */
function refuseOptions(unknown) {
  const [name] = Object.keys(unknown);
  if (name) throw new RoteError(`rote has no option "${name}" here.\n  Check its spelling, or pass a command-line flag in args.`, BAD_INPUT);
}

/**
 * @param {Record<string, string | boolean | undefined>} values
 * @returns {string[]}
 */
function flags(values) {
  return Object.entries(values).filter(([, value]) => value !== undefined).map(([name, value]) => `--${name}=${value}`);
}

/**
 * @param {string[]} args
 * @param {Pick<import('./index').Options, 'cwd' | 'env' | 'signal'>} options
 */
function start(args, { cwd, env, signal }) {
  signal?.throwIfAborted();
  const child = spawn(binaryPath(), args, { cwd, env: environment(env), stdio: ['ignore', 'pipe', 'pipe'] });
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => { printed.stdout += text; });
  child.stderr.setEncoding('utf8').on('data', (text) => { printed.stderr += text; });

  // Once only: a second signal would end rote before it has saved its traces.
  const interrupt = () => { if (!child.killed) child.kill('SIGINT'); };
  signal?.addEventListener('abort', interrupt);
  process.on('exit', interrupt);

  const ended = once(child, 'close')
    .catch((error) => {
      printed.stderr = `rote cannot start in ${cwd ?? process.cwd()}: ${error.message}`;
      return [];
    })
    .then(([code, killer]) => {
      signal?.removeEventListener('abort', interrupt);
      process.off('exit', interrupt);
      /** @type {number} */
      const exitCode = code ?? BLOCKED;
      const message = printed.stderr.trim() || `rote ended with no result (${killer ?? `exit code ${code}`})`;
      return { exitCode, ...printed, error: new RoteError(message, exitCode || BLOCKED) }; // an error is never green
    });
  return { stdout: child.stdout, interrupt, ended };
}

module.exports = { refuseOptions, flags, start };
