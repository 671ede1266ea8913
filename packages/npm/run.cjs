// run() is `rote run` with its JSON report.
'use strict';

const fs = require('node:fs/promises');
const os = require('node:os');
const path = require('node:path');
const { flags, refuseOptions, start } = require('./child.cjs');

/**
 * @param {import('./index').Report} report
 * @returns {import('./index').RunStatus}
 */
function statusOf({ exit_code: exitCode, interrupted, summary }) {
  if (interrupted) return 'interrupted';
  if (exitCode !== 0) return exitCode === 1 ? 'failed' : 'blocked';
  if (summary.flaky > 0) return 'flaky';
  return summary.healed > 0 ? 'healed' : 'passed';
}

/** @type {typeof import('./index').run} */
async function run({ featurePath = [], baseUrl, target, frozen, tags, name, args = [], cwd, env, signal, ...unknown } = {}) {
  refuseOptions(unknown);
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), 'rote-report-'));
  try {
    const file = path.join(folder, 'report.json');
    const options = flags({ report: `json=${file}`, 'base-url': baseUrl, target, frozen, tags, name });
    const { exitCode, stdout, stderr, error } = await start(['run', ...options, ...args, '--', ...[featurePath].flat()], { cwd, env, signal }).ended;
    signal?.throwIfAborted();
    /** @type {import('./index').Report | undefined} */
    const report = await fs.readFile(file, 'utf8').then(JSON.parse, () => undefined);
    // The codes differ if something went wrong after the report, such as the writing of another one.
    if (report?.exit_code !== exitCode) throw error;
    return { ok: exitCode === 0, status: statusOf(report), exitCode, report, output: stdout + stderr };
  } finally {
    await fs.rm(folder, { recursive: true, force: true });
  }
}

module.exports = { run };
