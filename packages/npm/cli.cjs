#!/usr/bin/env node
// The rote command: it starts the binary, and passes on its streams, signals and exit code.
'use strict';

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { binaryPath, environment } = require('./binary.cjs');
const { BLOCKED } = require('./error.cjs');

/** @type {NodeJS.Signals[]} */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * Ctrl-C goes to the whole process group, so rote has it already, and a second one would end rote
 * before it has saved its traces. A signal sent to this process alone must be passed on. Node does
 * not say which kind a signal is, so an idle shell in the group bears witness: only the first kind kills it.
 * @param {import('node:child_process').ChildProcess} rote
 */
function forwardSignals(rote) {
  if (process.platform === 'win32') {
    process.on('SIGINT', () => {}); // the console always tells both
    return;
  }
  const witness = spawn('/bin/sh', ['-c', 'read -r line'], { stdio: ['pipe', 'ignore', 'ignore'] });
  const sentToGroup = once(witness, 'exit').then(([, signal]) => signal, () => null);
  for (const signal of SIGNALS) {
    process.on(signal, async () => {
      witness.stdin.destroy();
      if (await sentToGroup !== signal) rote.kill(signal);
    });
  }
}

async function main() {
  const rote = spawn(binaryPath(), process.argv.slice(2), { stdio: 'inherit', env: environment() });
  forwardSignals(rote);
  const [code, signal] = await once(rote, 'exit');
  if (signal) {
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
  process.exit(code ?? BLOCKED); // Node survives some signals, such as SIGPIPE
}

main().catch((error) => {
  console.error(error.message);
  process.exit(BLOCKED);
});
