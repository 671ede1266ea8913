import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { Blocked } from './values';

/** That of the Playwright which runs this file, if it can be told. */
function playwrightVersion(): string | undefined {
  try {
    return createRequire(fs.realpathSync(process.argv[1]))('playwright/package.json').version;
  } catch {
    return undefined;
  }
}

/** Stops before an older Playwright fails in words that do not say why. */
export function needPlaywright(oldest: string, what: string): void {
  const version = playwrightVersion();
  if (!version || version.localeCompare(oldest, 'en', { numeric: true }) >= 0) return;
  throw new Blocked(`${what} needs Playwright Test ${oldest} or newer, and this is ${version}. Run: npm install --save-dev @playwright/test@latest`);
}

needPlaywright('1.50', 'An export of rote');
