// Finds the rote binary, and the Node and Playwright driver to hand it.
'use strict';

const path = require('node:path');
const { RoteError, BLOCKED } = require('./error.cjs');

/** @typedef {{ folder: string, version: string, dependencies: Record<string, string> }} Installed */

/**
 * @param {string} name
 * @returns {Installed | undefined}
 */
function installed(name) {
  try {
    const manifest = require.resolve(`${name}/package.json`);
    return { ...require(manifest), folder: path.dirname(manifest) };
  } catch {
    return undefined;
  }
}

const launcher = /** @type {Installed} */ (installed(__dirname));

function binaryPath() {
  const name = `@rote-dev/${process.platform}-${process.arch}`;
  const found = installed(name);
  if (found?.version !== launcher.version) {
    const cause = found ? `is version ${found.version}, but @rote-dev/rote is ${launcher.version}` : 'is not installed';
    const tarball = `rote-dev-${process.platform}-${process.arch}-${launcher.version}.tgz`;
    throw new RoteError(`rote cannot start: the package with its binary, ${name}, ${cause}.\n`
      + `  Install ${tarball} beside @rote-dev/rote, and do not pass --omit=optional to npm.`, BLOCKED);
  }
  return path.join(found.folder, process.platform === 'win32' ? 'rote.exe' : 'rote');
}

/**
 * rote's own download of the driver does not read .npmrc, so it gets the one that npm installed.
 * @param {Record<string, string | undefined>} [extra]
 * @returns {NodeJS.ProcessEnv}
 */
function environment(extra) {
  const env = { ...process.env, ...extra };
  // Under Electron, Bun or Deno, execPath is not a Node.
  if (path.basename(process.execPath, '.exe') === 'node') env.PLAYWRIGHT_NODEJS_PATH ||= process.execPath;
  const driver = installed('playwright-core');
  if (driver?.version === launcher.dependencies['playwright-core'] && !env.PLAYWRIGHT_DRIVER_PATH) {
    env.PLAYWRIGHT_CLI_PATH ||= path.join(driver.folder, 'cli.js');
  }
  return env;
}

module.exports = { binaryPath, environment };
